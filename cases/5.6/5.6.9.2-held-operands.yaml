# The left operand is the result of an operator, so it is a value, whatever the right one then does to the variable.
section: "5.6.9.2"
tables:
  - id: left-operand-kept
    title: 'Text that was joined from a variable is not changed when a later operand ${edit}'
    covers: [5.6.9.2/order]
    source: |
      Private s As String
      Sub Main()
          s = "snow"
          Mid(s, 2) = "h"
          Debug.Print (s & "n") & Edit()
      End Sub
      Function Edit() As String
          ${statement}
          Edit = "!"
      End Function
    expect: shown!
    columns:
      - id: concatenation
    rows:
      - {id: mid, with: {edit: overwrites it, statement: 'Mid(s, 1) = "XXXX"'}}
      - id: append
        with:
          edit: shortens it and appends to it
          statement: |
            s = Left$(s, 1)
            s = s & "XXX"
