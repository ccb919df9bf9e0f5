section: "5.6.10"
tables:
  - id: bracketed-use
    title: Brackets may stand around the name of ${what}
    covers: [5.6.10/foreign-name]
    expect: '7'
    columns:
      - id: sub
        with: {what: a Sub that is called}
        source: |
          Sub Main()
              [Show] 7
          End Sub
          Sub Show(a)
              Debug.Print CStr(a)
          End Sub
      - id: call
        with: {what: a Sub after Call}
        source: |
          Sub Main()
              Call [Show](7)
          End Sub
          Sub Show(a)
              Debug.Print CStr(a)
          End Sub
      - id: function
        with: {what: a function}
        source: |
          Sub Main()
              Debug.Print CStr([More](6))
          End Sub
          Function More(n)
              More = n + 1
          End Function
      - id: array
        with: {what: an array}
        source: |
          Sub Main()
              Dim a(1) As Long
              [a](1) = 7
              Debug.Print CStr([a](1))
          End Sub
      - id: module
        with: {what: a module that qualifies a call}
        evidence: MicrosoftDocs/VBA-Docs:Language/Concepts/Getting-Started/calling-procedures-with-the-same-name.md
        source: |
          Sub Main()
              [Module1].Show 7
          End Sub
          Sub Show(a)
              Debug.Print CStr(a)
          End Sub
      - id: object
        with: {what: an object and its method}
        source: |
          Sub Main()
              Dim c As New Collection
              [c].[Add] 7
              Debug.Print CStr(c(1))
          End Sub
      - id: with-member
        with: {what: a With member}
        source: |
          Sub Main()
              Dim c As New Collection
              With c
                  .[Add] 7
              End With
              Debug.Print CStr(c(1))
          End Sub
      - id: field
        with: {what: a field}
        source: |
          Type Box
              Size As Long
          End Type
          Sub Main()
              Dim b As Box
              b.[Size] = 7
              Debug.Print CStr(b.Size)
          End Sub
      - id: argument
        with: {what: an argument}
        source: |
          Sub Main()
              Show [a]:=7
          End Sub
          Sub Show(a)
              Debug.Print CStr(a)
          End Sub
      - id: first-argument
        with: {what: a variable that is the first argument}
        source: |
          Sub Main()
              Dim n As Long
              n = 7
              Show [n]
          End Sub
          Sub Show(a)
              Debug.Print CStr(a)
          End Sub
      - id: class
        with: {what: a class}
        source: |
          Sub Main()
              Dim c As [Collection]
              Set c = New [Collection]
              Debug.Print TypeName(c)
          End Sub
        expect: Collection
    rows:
      - {id: plain}

  - id: bracketed-text
    title: A name in brackets may hold ${what}
    covers: [5.6.10/foreign-name]
    source: |
      Enum Kind
          [${text}] = 7
      End Enum
      Sub Main()
          Debug.Print CStr(Kind.[${text}])
      End Sub
    expect: '7'
    columns:
      - {id: blank, with: {what: a blank, text: two words}}
      - {id: keyword, with: {what: a reserved word, text: End}}
      - {id: digit, with: {what: a digit first, text: '1st'}}
      - {id: apostrophe, with: {what: an apostrophe, text: 'it''s'}}
      - {id: colon, with: {what: a colon, text: 'A1:B2'}}
      - {id: operators, with: {what: operators and parentheses, text: 'a-b (c)'}}
      - {id: number-signs, with: {what: number signs, text: '#1/2#'}}
    rows:
      - {id: member}
