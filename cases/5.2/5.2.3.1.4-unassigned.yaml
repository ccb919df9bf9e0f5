# A value that was never assigned is an ordinary "" or Empty to every operation. A runtime that stores its own
# language's null there can print it rightly, and still fail on these.
section: "5.2.3.1.4"
tables:
  - id: unassigned
    title: '${rule}, in ${place}'
    covers: [5.2.3.1.4/initial-value]
    source: |
      ${declarations}
      Sub Main()
          ${before}
          Debug.Print CStr(${expression})
      End Sub
      ${procedures}
    with: {declarations: '', before: '', procedures: ''}
    columns:
      - {id: local, with: {place: a local variable, before: 'Dim v As ${type}', x: v}}
      - {id: element, with: {place: an element, before: 'Dim a(1) As ${type}', x: a(1)}}
      - id: grown
        with:
          place: an element that ReDim Preserve adds
          before: |
            Dim a() As ${type}
            ReDim a(0)
            ReDim Preserve a(2)
          x: a(2)
      - id: field
        with:
          place: a field of a record in an array
          declarations: |
            Type Record
                F As ${type}
            End Type
          before: Dim a(1) As Record
          x: a(1).F
      - id: object-field
        with:
          place: an object's public variable
          before: |
            Dim o As Box
            Set o = New Box
          x: o.F
        modules: [{name: Box, kind: class, source: 'Public F As ${type}'}]
      - id: result
        with:
          place: a function's result
          procedures: |
            Function Idle() As ${type}
            End Function
          x: Idle()
    rows:
      - {id: string-equal, with: {rule: A String equals "", type: String, expression: '${x} = ""'}, expect: 'True'}
      - {id: string-like, with: {rule: A String matches a star, type: String, expression: '${x} Like "*"'}, expect: 'True'}
      - {id: string-library, with: {rule: A String can be trimmed and searched, type: String, expression: 'InStr(Trim(${x}), "a")'}, expect: '0'}
      - {id: variant-sum, with: {rule: A Variant is 0 in a sum, type: Variant, expression: '${x} + 1'}, expect: '1'}
      - {id: variant-text, with: {rule: A Variant is "" in a concatenation, type: Variant, expression: '${x} & "a"'}, expect: a}
      - {id: variant-equal, with: {rule: A Variant equals both 0 and "", type: Variant, expression: '${x} = 0 And ${x} = ""'}, expect: 'True'}
      - {id: date-sum, with: {rule: A Date is day zero in a sum, type: Date, expression: 'CDbl(${x} + 1)'}, expect: '1'}

  - id: blank-place
    section: "5.4.3.8"
    title: '${rule}, in ${place}'
    covers: [5.5.1.2.12/copy]
    columns: places
    with:
      types: ''
      procedures: ''
      dims: ''
      parens: ''
      set: ''
      accessor: Let
      type: Variant
      result: r As Variant
      do: |
        ${x} = 7
        ${x} = False
      check: Debug.Print TypeName(${y})
    rows:
      - {id: 'false', with: {rule: 'A Variant keeps False, which is not Empty'}, expect: Boolean}
