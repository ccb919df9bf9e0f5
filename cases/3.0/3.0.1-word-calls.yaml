# Line and Property are not reserved (MS-VBAL 3.3.5.2), so a call statement may start with them.
section: "3.0.1"
cases:
  - id: call-sub-named-line
    title: Line and a negative number is a call, since a graphics statement would have a point there
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Line -1
      End Sub
      Sub Line(ByVal n As Long)
          Debug.Print CStr(n)
      End Sub
    expect:
      output: ['-1']
    office: {advisory: {behaviour: R132}}

  - id: call-sub-named-property
    title: Property and a variable's name is a call, not the start of a procedure
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim s As String
          s = "called"
          Property s
      End Sub
      Sub Property(ByVal message As String)
          Debug.Print message
      End Sub
    expect:
      output: [called]
    office: {advisory: {behaviour: R132}}
