section: "5.6.3"
cases:
  - id: late-site-class-after-interface
    title: A late-bound name finds the class's own member, although the same statement last had the object as an interface
    covers: [5.6.3/by-name]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim d As Disc, s As IShape, ignored As String
              Set d = New Disc
              Set s = New Disc
              ignored = KindOf(s)
              Debug.Print KindOf(d)
          End Sub
          Function KindOf(ByVal o As Object) As String
              KindOf = o.Kind()
          End Function
      - name: IShape
        kind: class
        source: |
          Public Function Kind() As String
          End Function
      - name: Disc
        kind: class
        source: |
          Implements IShape
          Public Function Kind() As String
              Kind = "own"
          End Function
          Private Function IShape_Kind() As String
              IShape_Kind = "interface"
          End Function
    expect:
      output: [own]

  - id: late-missing-member-indexed
    title: A member that a Collection lacks raises 438 before its result is indexed
    covers: [5.6.3/missing]
    source: |
      Sub Main()
          Dim c As Object, i As Long
          Set c = New Collection
          c.Add "a"
          Debug.Print c.Keys()(i)
      End Sub
    expect:
      error: 438

  - id: late-member-of-array-assigned
    title: Assigning an indexed member of a Variant that holds an array raises 424
    covers: [5.6.3/no-target]
    source: |
      Sub Main()
          Dim v As Variant
          v = Array(1, 2)
          v.Item(0) = 3
      End Sub
    expect:
      error: 424
