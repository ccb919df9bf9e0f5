section: "5.6.16.8"
tables:
  - id: addressof-target
    title: AddressOf cannot name ${what}
    covers: [5.6.16.8/static]
    source: |
      Property Let Size(ByVal n As Long)
      End Property
      Sub Take(ByVal address As Variant)
      End Sub
      Sub Main()
          Dim o As Object
          Take AddressOf ${target}
      End Sub
    twin: {'AddressOf ${target}': 'AddressOf Main'}
    columns: [{id: argument}]
    rows:
      - {id: let-only, with: {what: a property that has no Get, target: Size}, expect: {outcome: compile-error}}
      - {id: late-member, with: {what: a member of an Object, target: o.Run}, expect: {diagnostics: [{code: VBC09367, line: 7}]}}
