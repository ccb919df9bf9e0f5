section: "6.1.2.11"
cases:
  - id: len-of-record-beyond-integer
    title: Len of a record may be more than an Integer holds
    covers: [6.1.2.11/len-record]
    source: |
      Private Type Block
          Data(1 To 40000) As Byte
      End Type
      Private b As Block
      Sub Main()
          Debug.Print CStr(Len(b))
      End Sub
    expect:
      output: ['40000']
    office: {advisory: {behaviour: R127}}

  - id: len-of-record-result
    title: Len takes a record that a function returns, though that is no variable
    covers: [6.1.2.11/len-variable]
    source: |
      Type Point
          X As Long
          Y As Long
      End Type
      Function Origin() As Point
      End Function
      Sub Main()
          Debug.Print CStr(Len(Origin()))
      End Sub
    expect:
      output: ['8']
