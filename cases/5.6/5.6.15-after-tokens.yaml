# After a blank, a dot or an exclamation mark starts a With expression, whatever token comes before it.
section: "5.6.15"
cases:
  - id: with-member-after-with-method
    title: A leading dot may start the argument of a method that has a leading dot
    covers: [5.6.15/innermost]
    source: |
      Sub Main()
          Dim c As New Collection
          With c
              .Add "a"
              .Add .Count
          End With
          Debug.Print CStr(c(2))
      End Sub
    expect:
      output: ['1']

  - id: with-member-after-indexed-method
    title: A leading dot may start the argument of a method of an element
    covers: [5.6.15/innermost]
    source: |
      Sub Main()
          Dim c As New Collection
          c.Add New Collection
          With c
              .Item(1).Add .Count
          End With
          Debug.Print CStr(c(1)(1))
      End Sub
    expect:
      output: ['1']

  - id: with-member-after-let
    title: A leading dot may follow Let
    covers: [5.6.15/innermost]
    source: |
      Type Box
          Size As Long
      End Type
      Sub Main()
          Dim b As Box
          With b
              Let .Size = 7
          End With
          Debug.Print CStr(b.Size)
      End Sub
    expect:
      output: ['7']

  - id: with-member-after-is
    title: A leading dot may follow Is
    covers: [5.6.15/innermost]
    source: |
      Type Box
          First As Collection
          Last As Collection
      End Type
      Sub Main()
          Dim b As Box
          Set b.First = New Collection
          With b
              Debug.Print CStr(.First Is .Last)
          End With
      End Sub
    expect:
      output: ['False']

  - id: with-member-after-continued-then
    title: A leading dot may follow Then and a line continuation
    covers: [5.6.15/innermost]
    source: |
      Sub Main()
          Dim c As New Collection
          With c
              If .Count = 0 Then _
                  .Add "a"
          End With
          Debug.Print c(1)
      End Sub
    expect:
      output: [a]

  - id: with-member-as-path
    title: A leading dot may follow Open and the As of Open
    covers: [5.6.15/innermost]
    source: |
      Type Sheet
          Path As String
          Number As Integer
      End Type
      Sub Main()
          Dim f As Sheet
          f.Path = "a.txt"
          f.Number = 1
          With f
              Open .Path For Output As .Number
              Close .Number
          End With
          Debug.Print Dir("a.txt")
      End Sub
    expect:
      output: [a.txt]

  - id: with-member-renamed
    title: A leading dot may follow Name and its As
    covers: [5.6.15/innermost]
    source: |
      Type Move
          Source As String
          Target As String
      End Type
      Sub Main()
          Dim m As Move
          m.Source = "a.txt"
          m.Target = "b.txt"
          Open "a.txt" For Output As #1
          Close #1
          With m
              Name .Source As .Target
          End With
          Debug.Print Dir("b.txt")
      End Sub
    expect:
      output: [b.txt]

  - id: with-number-is-no-member
    title: In a With block, a point before a digit starts a number
    covers: [5.6.15/innermost]
    source: |
      Type Box
          Size As Long
      End Type
      Sub Main()
          Dim b As Box
          With b
              .Size = .5 * 14
          End With
          Debug.Print CStr(b.Size)
      End Sub
    expect:
      output: ['7']

tables:
  - id: with-after
    title: '${what} may follow ${token}'
    covers: [5.6.15/innermost]
    expect: '7'
    columns:
      - id: dot
        with: {what: A leading dot, x: '.Size'}
        source: |
          Type Box
              Size As Long
          End Type
          Sub Main()
              Dim b As Box, n As Long, list As New Collection
              b.Size = 7
              With b
                  ${statements}
              End With
          End Sub
      - id: bang
        with: {what: A leading exclamation mark, x: '!Size'}
        source: |
          Sub Main()
              Dim c As New Collection, n As Long, list As New Collection
              c.Add 7, "Size"
              With c
                  ${statements}
              End With
          End Sub
    rows:
      - id: equals
        with:
          token: an equals sign
          statements: |-
            n = ${x}
            Debug.Print CStr(n)
        only: [bang]
      - {id: minus, with: {token: a minus sign after a name, statements: 'Debug.Print CStr(n - ${x})'}, expect: '-7'}
      - {id: negation, with: {token: a minus sign that it touches, statements: 'Debug.Print CStr(-${x})'}, expect: '-7'}
      - {id: not, with: {token: Not, statements: 'Debug.Print CStr(Not ${x})'}, expect: '-8'}
      - {id: mod, with: {token: Mod, statements: 'Debug.Print CStr(15 Mod ${x})'}, expect: '1'}
      - {id: semicolon, with: {token: a semicolon, statements: 'Debug.Print "a"; ${x} & "b"'}, expect: a7b}
      - id: method
        with:
          token: the name of a method, as its argument
          statements: |-
            list.Add ${x}
            Debug.Print CStr(list(1))
      - id: 'on'
        with:
          token: 'On'
          statements: |-
            On ${x} - 6 GoTo Done
            Exit Sub
            Done: Debug.Print "7"
      - {id: error, with: {token: Error, statements: 'Error ${x}'}, expect: error 7}
      - id: to
        with:
          token: To in the bounds of an array
          statements: |-
            ReDim a(${x} To ${x})
            Debug.Print CStr(LBound(a))
      - id: continued
        with:
          token: an operator and a line continuation
          statements: |-
            n = n + _
                ${x}
            Debug.Print CStr(n)
