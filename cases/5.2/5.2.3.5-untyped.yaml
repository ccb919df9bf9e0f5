section: "5.2.3.5"
cases:
  - id: declare-parameter-without-as
    title: A parameter of a Declare needs no As clause
    covers: [5.2.3.5/form]
    source: |
      Private Declare PtrSafe Sub Send Lib "absent" (ByVal count&, item)
      Sub Main()
      End Sub
    expect:
      diagnostics: []
