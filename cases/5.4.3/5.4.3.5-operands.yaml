section: "5.4.3.5"
tables:
  - id: mid-operand
    title: An operand of the Mid statement cannot be ${how}
    covers: [5.4.3.5/operands]
    source: |
      Sub Main()
          Dim s As String
          s = "abc"
          Mid$(${operands}) = "x"
      End Sub
    twin: {'${operands}': 's, 1, 1'}
    expect: {outcome: compile-error}
    columns: [{id: string}]
    rows:
      - {id: left-out, with: {how: left out before the length, operands: 's, , 1'}}
      - {id: named, with: {how: named, operands: 's, Start:=1'}}
      - {id: byval, with: {how: marked ByVal, operands: 'ByVal s, 1'}}
