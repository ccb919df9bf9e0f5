section: "5.6.14"
tables:
  - id: bang-owner
    title: An exclamation mark cannot follow ${what}
    covers: [5.6.14/errors]
    source: |
      Sub Main()
          Dim items(1) As Long, c As Collection, v As Variant
          v = ${owner}!key
      End Sub
    twin: {'${owner}!': 'c!'}
    expect: {outcome: compile-error}
    columns: [{id: read}]
    rows:
      - {id: array, with: {what: an array, owner: items}}
      - {id: module, with: {what: the name of a module, owner: Module1}}
