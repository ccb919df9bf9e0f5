section: "5.3.1.7"
cases:
  - id: property-optional-index-in-let-alone
    title: An index cannot be Optional in the Let and required in the Get
    covers: [5.3.1.7/optional-index]
    source: |
      Property Get Item(i As Long) As Long
      End Property
      Property Let Item(Optional i As Long, v As Long)
      End Property
      Sub Main()
      End Sub
    twin: {'Optional ': ''}
    expect:
      diagnostics: [{code: VBC09320, line: 3}]
