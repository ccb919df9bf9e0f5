# The assignments with which a macro builds lists and trees of objects.
section: "5.4.3.9"
tables:
  - id: linked
    title: '${rule}, with ${binding}'
    covers: [5.4.3.9/reference]
    source: |
      Sub Main()
          Dim head As ${type}, n As ${type}
          Set head = New Node
          ${statements}
      End Sub
      ${procedures}
    with: {procedures: '', members: ''}
    modules:
      - name: Node
        kind: class
        source: |
          Public Link As ${type}
          Public Tag As String
          ${members}
    columns:
      - {id: early, with: {binding: variables of the class, type: Node}}
      - {id: late, with: {binding: Object variables, type: Object}}
    rows:
      - id: walk
        with:
          rule: A variable walks a list until it is Nothing, and leaves the list whole
          statements: |
            Set head.Link = New Node
            head.Tag = "a"
            head.Link.Tag = "b"
            Set n = head
            Do Until n Is Nothing
                Debug.Print n.Tag
                Set n = n.Link
            Loop
            Debug.Print head.Link.Tag
        expect: [a, b, b]
      - id: unlink
        with:
          rule: A link takes the link of the object that it alone holds
          statements: |
            Set head.Link = New Node
            Set head.Link.Link = New Node
            head.Link.Link.Tag = "c"
            Set head.Link = head.Link.Link
            Debug.Print head.Link.Tag
        expect: c
      - id: push
        with:
          rule: Each pass of a loop links a new object to the last
          statements: |
            Dim i As Long
            For i = 1 To 2
                Set n = New Node
                n.Tag = CStr(i)
                Set n.Link = head
                Set head = n
            Next
            Debug.Print head.Tag & head.Link.Tag
        expect: '21'
      - id: parent
        with:
          rule: An object stores Me in another, and knows itself there
          members: |
            Public Sub Adopt(ByVal child As ${type})
                Set child.Link = Me
                Debug.Print CStr(child.Link Is Me) & " " & CStr(child Is Me)
            End Sub
          statements: |
            Set n = New Node
            head.Adopt n
        expect: True False
      - id: insert
        with:
          rule: A recursive function gives each link its object back
          procedures: |
            Function Insert(ByVal p As ${type}, ByVal label As String) As ${type}
                If p Is Nothing Then
                    Set p = New Node
                    p.Tag = label
                Else
                    Set p.Link = Insert(p.Link, label)
                End If
                Set Insert = p
            End Function
          statements: |
            Set head = Insert(head, "a")
            Set head = Insert(head, "b")
            Debug.Print head.Link.Tag & head.Link.Link.Tag
        expect: ab
      - id: delegate
        with:
          rule: A method calls itself on the next object, and then has its own variables again
          members: |
            Public Function Trail() As String
                If Not Link Is Nothing Then Trail = Link.Trail()
                Trail = Trail & Tag
            End Function
          statements: |
            Set head.Link = New Node
            head.Tag = "a"
            head.Link.Tag = "b"
            Debug.Print head.Trail()
        expect: ba
      - id: clone
        with:
          rule: A method copies its object into a new one of its own class
          members: |
            Public Function Clone() As ${type}
                Set Clone = New Node
                Clone.Tag = Tag
            End Function
          statements: |
            head.Tag = "a"
            Set n = head.Clone()
            head.Tag = "b"
            Debug.Print n.Tag
        expect: a
