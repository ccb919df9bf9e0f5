section: "5.4.2.1"
tables:
  - id: argument-start
    title: '${what} may start the first argument of a call statement'
    covers: [5.4.2.1/syntax]
    source: |
      Sub Main()
          Dim c As New Collection
          Show ${x}
      End Sub
      Sub Show(a)
          Debug.Print TypeName(a)
      End Sub
    columns:
      - {id: not, with: {what: Not, x: Not True}, expect: Boolean}
      - {id: typeof, with: {what: TypeOf, x: TypeOf c Is Collection}, expect: Boolean}
      - {id: date-literal, with: {what: A date literal, x: '#1/2/2020#'}, expect: Date}
      - {id: date, with: {what: The word Date, x: Date}, options: {now: '2021-06-09T14:30:00'}, expect: Date}
      - {id: string, with: {what: The word String, x: 'String(2, "a")'}, expect: String}
      - {id: mid, with: {what: A comparison of Mid, x: 'Mid("ab", 2) = "b"'}, expect: Boolean}
      - {id: plus, with: {what: A plus sign, x: '+1'}, expect: Integer}
    rows:
      - {id: bare}

  - id: library-statement
    title: '${name} is a procedure of the library, and may be called ${form}'
    covers: [5.4.2.1/forms]
    columns:
      - id: kill
        with: {name: Kill, arguments: '"a.txt"'}
        source: |
          Sub Main()
              Open "a.txt" For Output As #1
              Close #1
              ${call}
              Debug.Print CStr(Len(Dir("a.txt")))
          End Sub
        expect: '0'
      - id: filecopy
        with: {name: FileCopy, arguments: '"a.txt", "b.txt"'}
        source: |
          Sub Main()
              Open "a.txt" For Output As #1
              Close #1
              ${call}
              Debug.Print Dir("b.txt")
          End Sub
        expect: b.txt
      - id: mkdir
        with: {name: MkDir, arguments: '"box"'}
        source: |
          Sub Main()
              ${call}
              Debug.Print Dir("box", vbDirectory)
          End Sub
        expect: box
      - id: setattr
        with: {name: SetAttr, arguments: '"a.txt", vbReadOnly'}
        source: |
          Sub Main()
              Open "a.txt" For Output As #1
              Close #1
              ${call}
              Debug.Print CStr(GetAttr("a.txt") And vbReadOnly)
          End Sub
        expect: '1'
      - id: savesetting
        with: {name: SaveSetting, arguments: '"vbal-call", "Part", "Key", "7"'}
        source: |
          Sub Main()
              ${call}
              Debug.Print GetSetting("vbal-call", "Part", "Key")
          End Sub
        expect: '7'
      - id: randomize
        with: {name: Randomize, arguments: '7'}
        source: |
          Sub Main()
              Dim first As Single
              first = Rnd(-1)
              Randomize 7
              first = Rnd
              v = Rnd(-1)
              ${call}
              Debug.Print CStr(Rnd = first)
          End Sub
        expect: 'True'
    rows:
      - {id: call, with: {form: with Call, call: 'Call ${name}(${arguments})'}}
      - {id: qualified, with: {form: through VBA, call: 'VBA.${name} ${arguments}'}}
      - id: parenthesized
        with: {form: with its one argument in parentheses, call: '${name} (${arguments})'}
        only: [kill, mkdir, randomize]

  - id: library-result-dropped
    title: A function of the library may be called as a statement, ${form}
    covers: [5.4.2.1/forms]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/call-statement.md
    source: |
      Sub Main()
          Dim s As String
          s = "ab"
          ${call}
          Debug.Print s
      End Sub
    expect: ab
    columns:
      - {id: bare, with: {form: without Call, call: 'Replace s, "a", "x"'}}
      - {id: call, with: {form: with Call, call: 'Call Replace(s, "a", "x")'}}
      - {id: dollar, with: {form: with its dollar sign, call: 'Call UCase$(s)'}}
    rows:
      - {id: variable-kept}
