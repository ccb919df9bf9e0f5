section: "6.1.2.7"
tables:
  - id: ismissing-array
    title: 'An Optional that is given ${array} is not Missing'
    covers: [6.1.2.7/ismissing]
    source: |
      Sub Main()
          Dim a() As ${type}
          ${sizing}
          Check a
      End Sub
      Sub Check(Optional x)
          Debug.Print CStr(IsMissing(x))
      End Sub
    expect: 'False'
    columns:
      - {id: variant, with: {type: Variant}}
      - {id: long, with: {type: Long}}
    rows:
      - id: no-dimensions
        with: {array: 'an array of ${type} without dimensions', sizing: ''}
        cells: {variant: {office: {advisory: {behaviour: R127}}}}
      - {id: one-element, with: {array: 'an array of one ${type}', sizing: ReDim a(0)}}
