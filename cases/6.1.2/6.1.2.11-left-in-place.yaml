section: "6.1.2.11"
cases:
  - id: left-into-itself-zero
    title: A String can be cut to nothing and assigned to itself
    covers: [6.1.2.11/left-right]
    source: |
      Sub Main()
          Dim s As String, n As Long
          s = "abc"
          s = Left$(s, n)
          Debug.Print "[" & s & "]"
      End Sub
    expect:
      output: ['[]']

  - id: left-into-itself-negative
    title: A negative length raises 5 where the result replaces the argument too
    covers: [6.1.2.11/left-right]
    source: |
      Sub Main()
          Dim s As String, n As Long
          s = "abc"
          n = -1
          s = Left$(s, n)
      End Sub
    expect:
      error: 5

  - id: left-into-itself-unassigned
    title: A String that was never assigned can be cut and assigned to itself
    covers: [6.1.2.11/left-right]
    source: |
      Sub Main()
          Dim s As String
          s = Left$(s, 2)
          Debug.Print "[" & s & "]"
      End Sub
    expect:
      output: ['[]']
