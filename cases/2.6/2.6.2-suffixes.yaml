section: "2.6.2"
cases:
  - id: semantic-suffix-on-enum-function
    title: A function of an Enum takes the type character of Long, which Office refuses
    covers: [2.6.2/suffix-mismatch]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_semantics/type_characters.json#enum_function_reference'
    source: |
      Enum Style
          Low = 1
      End Enum
      Function Usual() As Style
      End Function
      Sub Main()
          Debug.Print TypeName(Usual&())
      End Sub
    twin: {'Usual&': 'Usual'}
    expect:
      output: [Long]
    office:
      diagnostics: [{code: VBC09335, line: 7}]

  - id: semantic-suffix-on-set-only-property
    title: A property that has only a Set takes no type character
    covers: [2.6.2/suffix-mismatch]
    source: |
      Property Set Owner(ByVal o As Object)
      End Property
      Sub Main()
          Set Owner$ = Nothing
      End Sub
    twin: {'Owner$': 'Owner'}
    expect:
      diagnostics: [{code: VBC09335, line: 4}]
