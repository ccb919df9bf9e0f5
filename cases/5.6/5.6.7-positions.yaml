section: "5.6.7"
cases:
  - id: typeof-me
    title: Me may be the operand of TypeOf
    covers: [5.6.7/result]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              b.Work
          End Sub
      - name: Box
        kind: class
        source: |
          Public Sub Work()
              Debug.Print CStr(TypeOf Me Is Box) & " " & CStr(TypeOf Me Is Collection)
          End Sub
    expect:
      output: [True False]

tables:
  - id: typeof-position
    title: TypeOf may stand ${where}
    covers: [5.6.7/result]
    source: |
      Sub Main()
          Dim c As New Collection, b As Boolean
          ${statements}
          Debug.Print CStr(b)
      End Sub
    expect: 'True'
    columns:
      - {id: assigned, with: {where: on the right of an assignment, statements: 'b = TypeOf c Is Collection'}}
      - {id: argument, with: {where: before a comma in an argument list, statements: 'b = IIf(TypeOf c Is Collection, True, False)'}}
      - id: twice
        with:
          where: on both sides of And in a single-line If
          statements: If TypeOf c Is Collection And TypeOf c Is Object Then b = True
    rows:
      - {id: collection}
