section: "5.3.1.7"
tables:
  - id: property-value
    title: 'A property of ${owner} takes and gives ${what}'
    covers: [5.3.1.7/accessor]
    with:
      types: ''
      parens: ''
      accessors: |
        Private kept${parens} As ${type}
        ${scope} Property Get Held() As ${type}${parens}
            Held = kept
        End Property
        ${scope} Property Let Held(p${parens} As ${type})
            kept = p
        End Property
      scope: Friend
      object: |
        Dim o As Box
        Set o = New Box
    source: |
      ${types}
      Sub Main()
          Dim given${parens} As ${type}, taken${parens} As ${type}
          ${object}
          ${fill}
          ${x} = given
          ${change}
          taken = ${x}
          Debug.Print CStr(${shown})
      End Sub
    expect: '7'
    columns:
      - id: module
        with: {owner: a standard module, object: '', scope: Public, x: Held}
        modules: [{name: Store, source: '${accessors}'}]
      - id: class
        with: {owner: a class, x: o.Held}
        modules: [{name: Box, kind: class, source: '${accessors}'}]
    rows:
      - id: array
        with:
          what: a copy of an array
          type: Long
          parens: ()
          fill: |
            ReDim given(1)
            given(1) = 7
          change: given(1) = 8
          shown: taken(1)
      - id: record
        with:
          what: a copy of a record
          types: |
            Public Type Record
                F As Long
            End Type
          type: Record
          fill: given.F = 7
          change: given.F = 8
          shown: taken.F
      - id: enum
        with:
          what: an Enum value
          types: |
            Public Enum Side
                Roof = 7
            End Enum
          type: Side
          fill: given = Roof
          change: ''
          shown: taken
