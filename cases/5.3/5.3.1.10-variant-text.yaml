section: "5.3.1.10"
tables:
  - id: variant-text-and-object
    title: '${rule} ${text}'
    covers: [5.3.1.10/terminate]
    source: |
      Sub Main()
          Dim v As Variant, s As String
          ${fill}
          Debug.Print "held"
          ${drop}
          Debug.Print "after"
      End Sub
    modules:
      - name: Box
        kind: class
        source: |
          Private Sub Class_Terminate()
              Debug.Print "released"
          End Sub
    expect: [held, released, after]
    columns:
      - {id: literal, with: {text: a literal, value: '"text"'}}
      - {id: unassigned, with: {text: a String that was never assigned, value: s}}
    rows:
      - id: text-replaces-object
        with: {rule: A Variant releases its object when it is given, fill: Set v = New Box, drop: 'v = ${value}'}
      - id: object-replaces-text
        with:
          rule: A Variant keeps alive the object that replaces
          fill: |
            v = ${value}
            Set v = New Box
          drop: Set v = Nothing
