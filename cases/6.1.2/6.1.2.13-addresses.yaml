section: "6.1.2.13"
cases:
  - id: varptr-two-arrays
    title: The elements of two arrays have different addresses
    covers: [6.1.2.13/varptr]
    source: |
      Sub Main()
          Dim a(1) As Long, b(1) As Long
          Debug.Print CStr(VarPtr(a(0)) = VarPtr(b(0)))
      End Sub
    expect:
      output: ['False']

  - id: varptr-resizable-field
    title: The elements of a resizable field lie outside the record
    covers: [6.1.2.13/varptr]
    source: |
      Type Row
          Cells() As Long
          Last As Long
      End Type
      Sub Main()
          Dim r As Row, first As LongPtr
          ReDim r.Cells(3)
          first = VarPtr(r.Cells(0))
          Debug.Print CStr(first < VarPtr(r) Or first > VarPtr(r.Last))
      End Sub
    expect:
      output: ['True']
