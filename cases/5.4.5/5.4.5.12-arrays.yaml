# Arrays at the edges of the descriptor: no dimensions, no elements, the most dimensions.
section: "5.4.5.12"
cases:
  - id: get-array-field-without-dimensions
    title: An array field without dimensions is its two-byte count of dimensions and no more
    covers: [5.4.5.12/record]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/get-statement.md
    source: |
      Type Entry
          items() As Long
          after As Long
      End Type
      Sub Main()
          Dim a As Entry, b As Entry
          a.after = 7
          Open "a.bin" For Binary As #1
          Put #1, , a
          Get #1, 1, b
          Debug.Print b.after & " " & Seek(1)
      End Sub
    expect:
      output: ['7 7']

  - id: get-array-without-elements
    title: An array of no elements is its descriptor alone, and is read back with its bounds
    covers: [5.4.5.12/array]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/get-statement.md
    source: |
      Sub Main()
          Dim a() As Byte, b() As Byte
          a = ""
          Open "a.bin" For Random As #1 Len = 10
          Put #1, 1, a
          Get #1, 1, b
          Debug.Print LBound(b) & " " & UBound(b)
      End Sub
    expect:
      output: ['0 -1']

  - id: get-array-sixty-dimensions
    title: A descriptor holds the 60 dimensions that an array can have
    covers: [5.4.5.12/array]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/get-statement.md
    source: |
      Sub Main()
          Dim a() As Byte, b() As Byte
          ReDim a(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, _
                  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, _
                  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2)
          Open "a.bin" For Random As #1 Len = 500
          Put #1, 1, a
          Get #1, 1, b
          Debug.Print CStr(UBound(b, 60))
      End Sub
    expect:
      output: ['2']

  - id: get-empty-replaces-element
    title: A stored Empty replaces what an element of a Variant array held
    covers: [5.4.5.12/array, 5.4.5.12/variant]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/get-statement.md
    source: |
      Sub Main()
          Dim a(1), b(1)
          a(1) = 2
          b(0) = 8: b(1) = 9
          Open "a.bin" For Binary As #1
          Put #1, , a
          Get #1, 1, b
          Debug.Print TypeName(b(0)) & " " & b(1)
      End Sub
    expect:
      output: ['Empty 2']

tables:
  - id: get-array-in-variant
    title: 'A Variant is read back as the array of ${type} that it held'
    covers: [5.4.5.12/variant]
    advisory: {behaviour: R111}
    source: |
      Sub Main()
          Dim a(1 To 2) As ${type}, v, w
          a(2) = 7
          v = a
          Open "a.bin" For ${mode} As #1
          Put #1, 1, v
          Get #1, 1, w
          Debug.Print TypeName(w) & " " & LBound(w) & " " & w(2)
      End Sub
    expect: '${type}() 1 7'
    columns:
      - {id: binary, with: {mode: Binary}}
    rows:
      - {id: long, with: {type: Long}}
      - {id: string, with: {type: String}}
      - {id: variant, with: {type: Variant}}
