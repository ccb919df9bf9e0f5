section: "5.4.4.3"
cases:
  - id: error-statement-lowest
    title: Error 1 raises the lowest number there is
    covers: [5.4.4.3/raise]
    source: |
      Sub Main()
          Error 1
      End Sub
    expect:
      error: 1
