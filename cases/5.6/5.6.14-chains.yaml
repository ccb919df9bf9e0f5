section: "5.6.14"
cases:
  - id: bang-set-target
    title: Set through an exclamation mark calls the default Property Set
    covers: [5.6.14/default-member]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              Set b!list = New Collection
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Get Item(ByVal key As String) As Object
          Attribute Item.VB_UserMemId = 0
          End Property
          Public Property Set Item(ByVal key As String, ByVal o As Object)
              Debug.Print key & " " & TypeName(o)
          End Property
    expect:
      output: [list Collection]

  - id: bang-leading-assigned
    title: A statement may start with an exclamation mark and assign the default property
    covers: [5.6.14/default-member, 5.6.15/innermost]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              With b
                  !size = "7"
                  ![unit price] = "8"
              End With
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Get Item(ByVal key As String) As String
          Attribute Item.VB_UserMemId = 0
          End Property
          Public Property Let Item(ByVal key As String, ByVal s As String)
              Debug.Print key & " " & s
          End Property
    expect:
      output: [size 7, unit price 8]

  - id: bang-beside-single
    title: One line may have an exclamation mark as a type character and as an access
    covers: [5.6.14/default-member]
    source: |
      Sub Main()
          Dim c As New Collection, x!
          c.Add 7, "key"
          x! = c!key + 1!
          Debug.Print CStr(x!)
      End Sub
    expect:
      output: ['8']

tables:
  - id: bang-before
    title: A dictionary access may be ${use}
    covers: [5.6.14/default-member]
    source: |
      Sub Main()
          Dim c As New Collection, inner As New Collection, v As Variant
          inner.Add "a"
          c.Add inner, "list"
          ${statements}
      End Sub
    expect: a
    columns:
      - {id: member, with: {use: followed by a member, statements: 'Debug.Print c!list.Item(1)'}}
      - {id: index, with: {use: indexed, statements: 'Debug.Print c!list(1)'}}
      - id: statement
        with:
          use: the start of a call statement
          statements: |-
            c!list.Add "b"
            Debug.Print inner(2)
        expect: b
      - id: call
        with:
          use: the start of a Call
          statements: |-
            Call c!list.Add("b")
            Debug.Print inner(2)
        expect: b
      - id: set
        with:
          use: the value of a Set
          statements: |-
            Set v = c!list
            Debug.Print v(1)
      - id: with
        with:
          use: the target of a With
          statements: |-
            With c!list
                Debug.Print .Item(1)
            End With
      - id: for-each
        with:
          use: the source of a For Each
          statements: |-
            For Each v In c!list
                Debug.Print v
            Next
      - id: leading
        with:
          use: the start of a call statement in a With block
          statements: |-
            With c
                !list.Add "b"
            End With
            Debug.Print inner(2)
        expect: b
    rows:
      - {id: object}

  - id: bang-after
    title: An exclamation mark may follow ${owner}
    covers: [5.6.14/default-member]
    expect: a
    columns:
      - id: element
        with: {owner: an element}
        source: |
          Sub Main()
              Dim c(1) As Collection
              Set c(1) = New Collection
              c(1).Add "a", "key"
              Debug.Print c(1)!key
          End Sub
      - id: call
        with: {owner: a call}
        source: |
          Sub Main()
              Debug.Print Made()!key
          End Sub
          Function Made() As Collection
              Set Made = New Collection
              Made.Add "a", "key"
          End Function
      - id: member
        with: {owner: a member}
        source: |
          Sub Main()
              Dim b As New Box
              b.Items.Add "a", "key"
              Debug.Print b.Items!key
          End Sub
        modules:
          - name: Box
            kind: class
            source: |
              Public Items As New Collection
      - id: with-member
        with: {owner: a With member}
        source: |
          Sub Main()
              Dim b As New Box
              b.Items.Add "a", "key"
              With b
                  Debug.Print .Items!key
              End With
          End Sub
        modules:
          - name: Box
            kind: class
            source: |
              Public Items As New Collection
      - id: me
        with: {owner: Me}
        source: |
          Sub Main()
              Dim b As New Box
              b.Work
          End Sub
        modules:
          - name: Box
            kind: class
            source: |
              Public Function Item(ByVal key As String) As String
              Attribute Item.VB_UserMemId = 0
                  Item = key
              End Function
              Public Sub Work()
                  Debug.Print Me!a
              End Sub
    rows:
      - {id: read}
