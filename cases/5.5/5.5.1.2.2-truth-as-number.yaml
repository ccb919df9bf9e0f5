# A test gives a Boolean, however it is computed, and True is -1. In most other languages a test gives 1, or no number.
section: "5.5.1.2.2"
tables:
  - id: truth-as-number
    title: '${test} that holds ${use}'
    covers: [5.5.1.2.2/from-boolean]
    source: |
      Sub Main()
          ${before}
          ${statements}
      End Sub
    columns:
      - {id: product, with: {use: is -1 in a product, statements: 'Debug.Print CStr(${x} * 3)'}, expect: '-3'}
      - {id: difference, with: {use: is -1 in a difference, statements: 'Debug.Print CStr(5 - ${x})'}, expect: '6'}
      - {id: negated, with: {use: is 1 when negated, statements: 'Debug.Print CStr(-${x})'}, expect: '1'}
      - {id: mask, with: {use: has every bit for And, statements: 'Debug.Print CStr(${x} And 6)'}, expect: '6'}
      - {id: compared, with: {use: is less than 0, statements: 'Debug.Print CStr(${x} < 0)'}, expect: 'True'}
      - id: assigned
        with:
          use: is -1 in a Long
          statements: |
            Dim n As Long
            n = ${x}
            Debug.Print CStr(n)
        expect: '-1'
      - id: subscript
        with:
          use: is -1 as a subscript
          statements: |
            Dim a(-1 To 1) As String
            a(-1) = "found"
            Debug.Print a(${x})
        expect: found
      - id: concatenated
        section: "5.6.9.4"
        covers: [5.6.9.4/text]
        with: {use: is the word True in a concatenation, statements: 'Debug.Print "is " & ${x}'}
        expect: is True
    rows:
      - {id: numbers, with: {test: A comparison of numbers, before: Dim k As Long, x: (k < 1)}}
      - {id: strings, with: {test: A comparison of Strings, before: Dim s As String, x: (s <> "a")}}
      - {id: variants, with: {test: A comparison of a Variant, before: Dim v As Variant, x: (v < 1)}}
      - {id: like, with: {test: Like, before: Dim s As String, x: (s Like "*")}}
      - {id: is, with: {test: Is, before: Dim o As Object, x: (o Is Nothing)}}
      - {id: typeof, with: {test: TypeOf, before: "Dim o As Object\nSet o = New Collection", x: (TypeOf o Is Collection)}}
      - {id: not, with: {test: Not of a comparison, before: Dim k As Long, x: (Not k > 1)}}
      - {id: library, with: {test: IsEmpty, before: Dim v As Variant, x: IsEmpty(v)}}
