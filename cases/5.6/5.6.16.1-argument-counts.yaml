section: "5.6.16.1"
tables:
  - id: constant-call
    title: '${call} is no constant expression, ${place}'
    expect: {outcome: compile-error}
    twin: {'${call}': 'Abs(1)'}
    columns:
      - id: bound
        with: {place: in the bound of an array}
        covers: [5.6.16.1/functions]
        source: |
          Sub Main()
              Dim a(${call}) As Long
          End Sub
      - id: directive
        section: "5.6.16.2"
        with: {place: in a directive}
        covers: [5.6.16.2/functions]
        source: |
          #If ${call} Then
          #End If
          Sub Main()
          End Sub
    rows:
      - {id: no-argument, with: {call: Abs()}}
      - {id: two-arguments, with: {call: 'Abs(1, 2)'}}
