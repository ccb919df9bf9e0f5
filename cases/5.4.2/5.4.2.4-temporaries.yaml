# An array or a Collection that no variable holds lasts as long as the loop over it, and so do its objects.
section: "5.4.2.4"
tables:
  - id: for-each-temporary
    title: 'A loop reaches each object of ${array}'
    covers: [5.4.2.4/evaluate-once, 5.4.2.4/assignment]
    with: {types: ''}
    source: |
      ${types}
      Sub Main()
          Dim x As Variant
          For Each x In ${collection}
              Debug.Print TypeName(x)
          Next
      End Sub
      ${function}
    modules:
      - name: Box
        kind: class
        source: |
          Public Items As Variant
    expect: [Box, Box]
    columns:
      - id: objects
    rows:
      - id: result
        with:
          array: an array that a function returns
          collection: Make()
          function: |
            Function Make() As Box()
                Dim a() As Box
                ReDim a(1)
                Set a(0) = New Box
                Set a(1) = New Box
                Make = a
            End Function
      - id: element
        with:
          array: an array inside one that a function returns
          collection: Make()(0)
          function: |
            Function Make() As Variant
                Make = Array(Array(New Box, New Box))
            End Function
      - id: field
        with:
          array: an array inside a record that a function returns
          collection: Make().Items
          types: |
            Type Shelf
                Items As Variant
            End Type
          function: |
            Function Make() As Shelf
                Make.Items = Array(New Box, New Box)
            End Function
      - id: member
        with:
          array: an array inside an object that a function returns
          collection: Make().Items
          function: |
            Function Make() As Box
                Dim b As Box
                Set b = New Box
                b.Items = Array(New Box, New Box)
                Set Make = b
            End Function

  - id: for-each-new-collection
    title: 'A loop reaches each member of a new Collection that ${member} of ${holder} returns'
    covers: [5.4.2.4/evaluate-once, 5.4.2.4/step]
    source: |
      Sub Main()
          Dim o As ${type}, x As Variant
          Set o = New Maker
          For Each x In ${collection}
              Debug.Print x
          Next
      End Sub
    modules:
      - name: Maker
        kind: class
        source: |
          Public Function Pair(ByVal first As String) As Collection
          Attribute Pair.VB_UserMemId = 0
              Dim c As Collection
              Set c = New Collection
              c.Add first
              c.Add "b"
              Set Pair = c
          End Function
    expect: [a, b]
    columns:
      - {id: object, with: {holder: an Object, type: Object}}
      - {id: variant, with: {holder: a Variant, type: Variant}}
    rows:
      - {id: method, with: {member: a method, collection: 'o.Pair("a")'}}
      - {id: default, with: {member: the default member, collection: 'o("a")'}}
