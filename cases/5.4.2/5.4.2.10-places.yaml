section: "5.4.2.10"
tables:
  - id: selector-place
    title: 'Select Case keeps the selector that it read first, in ${place}'
    covers: [5.4.2.10/selector-once]
    columns: places
    # The Case expression changes the place through a ByRef parameter.
    only: [local, module, qualified, element, matrix, variant-array, field, element-field, with-field, byref]
    with:
      types: ''
      dims: ''
      parens: ''
      type: Long
      check: ''
      procedures: |
        Function Spoil(target As Variant) As Long
            target = 2
        End Function
    rows:
      - id: changed
        with:
          do: |
            ${x} = 1
            Select Case ${x}
            Case Spoil(${x})
            Case 2
                Debug.Print "read again"
            Case 1
                Debug.Print "kept"
            End Select
        expect: kept
