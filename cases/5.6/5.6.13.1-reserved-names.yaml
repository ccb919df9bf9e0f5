# The methods of hosts have parameters with reserved names. A method written in VBA has none, so error 448 shows that
# the word was read as the name of an argument.
section: "5.6.13.1"
tables:
  - id: reserved-argument
    title: '${word} can name ${rule}'
    covers: [5.6.13.1/forms, 5.3.1.11/unknown-name]
    source: |
      Sub Main()
          Dim o As Object
          Set o = New Worker
          ${statement}
      End Sub
    modules:
      - name: Worker
        kind: class
        source: |
          Public Function Work(Optional a, Optional b)
          End Function
    expect: error 448
    columns:
      - {id: date, with: {word: Date}}
      - {id: end, with: {word: End}}
      - {id: in, with: {word: In}}
      - {id: input, with: {word: Input}}
      - {id: next, with: {word: Next}}
      - {id: select, with: {word: Select}}
      - {id: string, with: {word: String}}
      - {id: to, with: {word: To}}
      - {id: type, with: {word: Type}}
    rows:
      - {id: first, with: {rule: the first argument of a call statement, statement: 'o.Work ${word}:=1'}}
      - {id: later, with: {rule: a later argument of a function, statement: 'v = o.Work(1, ${word}:=2)'}, only: [end, to, type]}
