# A class written in VBA cannot declare these members, but the objects of hosts have them. A Collection has none, so
# error 438 shows that the statement was read as a call.
section: "5.6.12"
tables:
  - id: reserved-method
    title: '${word} can name ${rule}'
    covers: [5.6.12/reserved-member, 5.6.3/missing]
    expect: error 438
    columns:
      - {id: close, with: {word: Close}}
      - {id: end, with: {word: End}}
      - {id: exit, with: {word: Exit}}
      - {id: get, with: {word: Get}}
      - {id: goto, with: {word: GoTo}}
      - {id: input, with: {word: Input}}
      - {id: lock, with: {word: Lock}}
      - {id: next, with: {word: Next}}
      - {id: open, with: {word: Open}}
      - {id: put, with: {word: Put}}
      - {id: resume, with: {word: Resume}}
      - {id: seek, with: {word: Seek}}
      - {id: select, with: {word: Select}}
      - {id: stop, with: {word: Stop}}
      - {id: write, with: {word: Write}}
    rows:
      - id: argument
        with: {rule: a method that is called with an argument}
        source: |
          Sub Main()
              Dim o As Object
              Set o = New Collection
              o.${word} "a"
          End Sub
      - id: with
        with: {rule: a method that stands alone after a leading dot}
        source: |
          Sub Main()
              Dim o As Object
              Set o = New Collection
              With o
                  .${word}
              End With
          End Sub

  - id: reserved-field
    title: '${word} can name a field'
    covers: [5.6.12/reserved-member]
    source: |
      Type Box
          ${word} As Long
      End Type
      Sub Main()
          Dim b As Box
          b.${word} = 6
          Debug.Print CStr(b.${word} + 1)
      End Sub
    expect: '7'
    columns:
      - {id: const, with: {word: Const}}
      - {id: dim, with: {word: Dim}}
      - {id: enum, with: {word: Enum}}
      - {id: event, with: {word: Event}}
      - {id: exit, with: {word: Exit}}
      - {id: 'null', with: {word: 'Null'}}
      - {id: option, with: {word: Option}}
      - {id: or, with: {word: Or}}
      - {id: private, with: {word: Private}}
      - {id: public, with: {word: Public}}
      - {id: return, with: {word: Return}}
      - {id: static, with: {word: Static}}
      - {id: tab, with: {word: Tab}}
      - {id: while, with: {word: While}}
      - {id: write, with: {word: Write}}
    rows:
      - {id: assigned}
