# The VBA reference often writes a whole array with empty parentheses after its name.
section: "5.6.13"
cases:
  - id: whole-array-after-call
    title: An array with empty parentheses is passed by reference after Call
    covers: [5.6.13/empty-list]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/call-statement.md
    source: |
      Sub Main()
          Dim a() As Long
          Call Grow(a())
          Debug.Print CStr(UBound(a))
      End Sub
      Sub Grow(a() As Long)
          ReDim a(7)
      End Sub
    expect:
      output: ['7']

  - id: whole-array-named
    title: An array with empty parentheses may be a named argument
    covers: [5.6.13/empty-list]
    source: |
      Sub Main()
          Dim b() As Long
          Grow a:=b()
          Debug.Print CStr(UBound(b))
      End Sub
      Sub Grow(a() As Long)
          ReDim a(7)
      End Sub
    expect:
      output: ['7']

  - id: whole-array-field
    title: An array field with empty parentheses is passed by reference
    covers: [5.6.13/empty-list]
    source: |
      Type Box
          Sizes() As Long
      End Type
      Sub Main()
          Dim b As Box
          Grow b.Sizes()
          Debug.Print CStr(UBound(b.Sizes()))
      End Sub
      Sub Grow(a() As Long)
          ReDim a(7)
      End Sub
    expect:
      output: ['7']

  - id: whole-array-as-result
    title: An array with empty parentheses may be assigned to the result of a function
    covers: [5.6.13/empty-list]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/command-function.md
    source: |
      Sub Main()
          Debug.Print CStr(UBound(Made))
      End Sub
      Function Made() As Variant
          Dim a(7) As Long
          Made = a()
      End Function
    expect:
      output: ['7']

  - id: whole-array-paramarray
    title: A ParamArray may be written with empty parentheses
    covers: [5.6.13/empty-list]
    evidence: MicrosoftDocs/VBA-Docs:Language/Concepts/Getting-Started/understanding-parameter-arrays.md
    source: |
      Sub Main()
          Show "a", "b", "c"
      End Sub
      Sub Show(ParamArray items() As Variant)
          Debug.Print CStr(UBound(items()))
      End Sub
    expect:
      output: ['2']

  - id: whole-array-cash-flows
    title: An array with empty parentheses may be passed to NPV
    covers: [5.6.13/empty-list]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/npv-function.md
    source: |
      Sub Main()
          Dim flows(1) As Double
          flows(0) = -2
          flows(1) = 32
          Debug.Print CStr(NPV(1, flows()))
      End Sub
    expect:
      output: ['7']

  - id: whole-array-from-string
    title: A Byte array with empty parentheses may be assigned a string, and assigned to one
    covers: [5.6.13/empty-list]
    source: |
      Sub Main()
          Dim b() As Byte, s As String
          b() = "ab"
          s = b()
          Debug.Print s
      End Sub
    expect:
      output: [ab]

  - id: whole-array-put-and-get
    title: An array with empty parentheses may be written by Put and read by Get
    covers: [5.6.13/empty-list]
    source: |
      Sub Main()
          Dim a(1) As Byte, b(1) As Byte
          a(1) = 7
          Open "a.bin" For Binary As #1
          Put #1, 1, a()
          Get #1, 1, b()
          Debug.Print CStr(b(1))
      End Sub
    expect:
      output: ['7']

tables:
  - id: whole-array
    title: An array with empty parentheses may be ${use}
    covers: [5.6.13/empty-list]
    source: |
      Sub Main()
          Dim a() As String
          ReDim a(1)
          a(0) = "x"
          a(1) = "y"
          ${statements}
      End Sub
    columns:
      - id: to-variant
        with:
          use: assigned to a Variant
          statements: |-
            Dim v As Variant
            v = a()
            Debug.Print v(1)
        evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/can-t-assign-to-an-array.md
        expect: 'y'
      - id: from-split
        with:
          use: assigned the result of Split
          statements: |-
            a() = Split("a b c")
            Debug.Print a(2)
        expect: c
      - id: erased
        with:
          use: erased
          statements: |-
            Erase a()
            Debug.Print a(0)
        expect: error 9
      - id: for-each
        with:
          use: the source of a For Each
          statements: |-
            Dim v As Variant
            For Each v In a()
                Debug.Print v
            Next
        expect: [x, 'y']
      - {id: join, with: {use: passed to Join, statements: 'Debug.Print Join(a(), "-")'}, expect: x-y}
      - {id: isarray, with: {use: passed to IsArray, statements: 'Debug.Print CStr(IsArray(a()))'}, expect: 'True'}
      - {id: dimension, with: {use: passed to LBound with a dimension, statements: 'Debug.Print CStr(LBound(a(), 1))'}, expect: '0'}
      - id: method
        with:
          use: passed to a method
          statements: |-
            Dim c As New Collection
            c.Add a()
            Debug.Print c(1)(1)
        expect: 'y'
    rows:
      - {id: local}
