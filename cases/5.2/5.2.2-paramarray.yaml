section: "5.2.2"
cases:
  - id: deftype-paramarray-elements
    title: The elements of an untyped ParamArray stay Variant, where Office refuses it
    covers: [5.2.2/reach]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_semantics/default_types.json#extra_paramarray'
    source: |
      DefInt A
      Sub Main()
          Take "text"
      End Sub
      Sub Take(ParamArray args())
          Debug.Print args(0) + "s"
      End Sub
    twin: {'args())': 'args() As Variant)'}
    expect:
      output: [texts]
    office:
      output: []
      outcome: compile-error
