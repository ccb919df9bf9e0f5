section: "5.6.16.6"
cases:
  - id: bound-variable-late-bound-counter
    title: A late-bound member cannot be a For counter
    covers: [5.6.16.6/late-bound]
    source: |
      Sub Main()
          Dim o As Object, n As Long
          For o.Size = 1 To 2
          Next
      End Sub
    twin: {'o.Size': 'n'}
    expect:
      outcome: compile-error

  - id: bound-variable-late-bound-mid
    title: A late-bound member cannot be the target of Mid
    covers: [5.6.16.6/late-bound]
    source: |
      Sub Main()
          Dim o As Object, s As String
          s = "ab"
          Mid(o.Text, 1, 1) = "x"
      End Sub
    twin: {'o.Text': 's'}
    expect:
      outcome: compile-error

  - id: bound-variable-late-bound-lset
    title: A late-bound member cannot be the target of LSet
    covers: [5.6.16.6/late-bound]
    source: |
      Sub Main()
          Dim o As Object, s As String
          s = "ab"
          LSet o.Text = "x"
      End Sub
    twin: {'o.Text': 's'}
    expect:
      outcome: compile-error

  - id: bound-variable-late-bound-rset
    title: A late-bound member cannot be the target of RSet
    covers: [5.6.16.6/late-bound]
    source: |
      Sub Main()
          Dim o As Object, s As String
          s = "ab"
          RSet o.Text = "x"
      End Sub
    twin: {'o.Text': 's'}
    expect:
      outcome: compile-error
