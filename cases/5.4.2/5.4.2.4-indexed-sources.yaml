# After In, v(0) may be an element of a variable, or what a default member returns. Only the run can tell.
section: "5.4.2.4"
tables:
  - id: for-each-indexed-variant
    title: 'A loop reaches each object of ${array}'
    covers: [5.4.2.4/evaluate-once, 5.4.2.4/assignment]
    source: |
      Sub Main()
          Dim v As Variant, x As Variant
          ${assign}
          For Each x In ${collection}
              Debug.Print TypeName(x)
          Next
      End Sub
      Function Make() As Box
          Set Make = New Box
      End Function
    modules:
      - name: Box
        kind: class
        source: |
          Public Index As Long
          Public Function Item(ByVal depth As Long) As Variant
          Attribute Item.VB_UserMemId = 0
              If depth = 1 Then
                  Item = Array(New Box, New Box)
              Else
                  Item = Array(Array(New Box, New Box))
              End If
          End Function
    with: {assign: Set v = New Box}
    expect: [Box, Box]
    columns:
      - id: objects
    rows:
      - {id: result, with: {array: an array that a default member returns, collection: v(1)}}
      - {id: element, with: {array: an array inside one that a default member returns, collection: v(2)(0)}}
      - id: chosen
        with:
          array: an element whose index comes from an object that a function returns
          assign: 'v = Array(Array(New Box, New Box))'
          collection: v(Make().Index)
