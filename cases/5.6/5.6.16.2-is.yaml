section: "5.6.16.2"
tables:
  - id: cc-is
    title: 'In a directive too, ${test} is refused, since a number is no object'
    covers: [5.6.16.2/operators]
    source: |
      #If ${test} Then
      #End If
      Sub Main()
      End Sub
    twin: {'${test}': 'Nothing Is Nothing'}
    expect: {outcome: compile-error}
    columns: [{id: if}]
    rows:
      - {id: number-left, with: {test: 1 Is Nothing}}
      - {id: number-right, with: {test: Nothing Is 1}}
