section: "5.4.2.9"
cases:
  - id: line-if-second-else-in-block-if
    title: A second Else after a single-line If does not pass to the block If around it
    covers: [5.4.2.9/else-after-colon]
    source: |
      Sub Main()
          If a Then
              If b Then n = 1 Else n = 2 Else n = 3
          End If
      End Sub
    twin: {' Else n = 3': ''}
    expect:
      outcome: compile-error
