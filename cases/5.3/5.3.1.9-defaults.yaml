section: "5.3.1.9"
tables:
  - id: implemented-lone-default
    title: '${rule}, where it is ${side}'
    covers: [5.3.1.9/defaults]
    modules: [{name: Module1, source: "Sub Main()\nEnd Sub\n"}]
    expect:
      diagnostics: [{code: VBC09330, line: 2, module: Tree}]
    columns:
      - id: interface
        with: {side: the interface's}
        modules:
          - {name: IGrow, kind: class, source: "Public Sub Grow(Optional ByVal v As ${type} = ${default})\nEnd Sub\n"}
          - {name: Tree, kind: class, source: "Implements IGrow\nPrivate Sub IGrow_Grow(Optional ByVal v As ${type})\nEnd Sub\n"}
      - id: implementation
        with: {side: the implementation's}
        modules:
          - {name: IGrow, kind: class, source: "Public Sub Grow(Optional ByVal v As ${type})\nEnd Sub\n"}
          - {name: Tree, kind: class, source: "Implements IGrow\nPrivate Sub IGrow_Grow(Optional ByVal v As ${type} = ${default})\nEnd Sub\n"}
    twin: {' = ${default}': ''}
    advisory: {diagnostics: R105, behaviour: R105}
    rows:
      - {id: long, with: {rule: A Long's default of 3 does not match an unwritten one, type: Long, default: '3'}}
      - {id: string, with: {rule: A String's default of "a" does not match an unwritten one, type: String, default: '"a"'}}
      - {id: variant-zero, with: {rule: A Variant's default of 0 does not match Missing, type: Variant, default: '0'}}
      - {id: variant-nothing, with: {rule: A Variant's default of Nothing does not match Missing, type: Variant, default: Nothing}}

  - id: implemented-same-default
    title: A default of ${first} matches one of ${second}
    covers: [5.3.1.9/defaults]
    modules:
      - name: Module1
        source: |
          Public Const Three = 3
          Sub Main()
          End Sub
      - name: IGrow
        kind: class
        source: |
          Public Sub Grow(Optional ByVal v As Variant = ${first})
          End Sub
      - name: Tree
        kind: class
        source: |
          Implements IGrow
          Private Sub IGrow_Grow(Optional ByVal v As Variant = ${second})
          End Sub
    expect: {diagnostics: []}
    columns: [{id: variant}]
    rows:
      - {id: constant, with: {first: '3', second: Three}}
      - {id: expression, with: {first: '1 + 2', second: '3'}}
      - {id: 'null', with: {first: 'Null', second: 'Null'}}
