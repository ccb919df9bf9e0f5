# Statements that name the With block's object more than once.
section: "5.6.15"
tables:
  - id: with-twice
    title: '${rule}, ${binding}'
    covers: [5.6.15/innermost]
    source: |
      Sub Main()
          Dim c As ${type}
          Set c = New Collection
          c.Add "a"
          c.Add "b"
          With c
              ${statements}
          End With
      End Sub
      ${procedures}
    with: {procedures: ''}
    columns:
      - {id: early, with: {binding: bound early, type: Collection}}
      - {id: late, with: {binding: bound late, type: Object}}
    rows:
      - id: index
        with: {rule: A member is the index of another, statements: Debug.Print .Item(.Count)}
        expect: b
      - id: argument
        with:
          rule: A member is the first argument of another's call statement
          statements: |
            .Remove .Count
            Debug.Print CStr(c.Count)
        expect: '1'
      - id: arguments
        with:
          rule: Members are the arguments of a call statement
          statements: Show .Item(1), .Count
          procedures: |
            Sub Show(ByVal s As String, ByVal n As Long)
                Debug.Print s & CStr(n)
            End Sub
        expect: a2
      - id: operands
        with: {rule: Members are both operands, statements: Debug.Print .Item(1) & .Item(2)}
        expect: ab
      - id: loop
        with:
          rule: A member starts a For, and another follows Then
          statements: |
            Dim i As Long
            For i = .Count To 1 Step -1
                If .Item(i) = "a" Then .Remove i
            Next
            Debug.Print c(1)
        expect: b
      - id: inner-target
        with:
          rule: An inner target and its index are both members of the outer one
          statements: |
            .Add New Collection
            With .Item(.Count)
                Debug.Print CStr(.Count)
            End With
        expect: '0'
