# MS-VBAL 3.3.5.2 lists every reserved word. The keywords of other dialects of Basic are not among them.
section: "3.0.1"
cases:
  - id: word-step-in-for
    title: A variable named Step may be the end and the step of a For
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim Step As Long, i As Long
          Step = 2
          For i = 0 To Step Step Step
              Debug.Print CStr(i)
          Next
      End Sub
    expect:
      output: ['0', '2']

  - id: word-output-in-open
    title: A variable named Output may be the path of a file that is opened for Output
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim Output As String
          Output = "a.txt"
          Open Output For Output As #1
          Close #1
          Debug.Print Dir("a.txt")
      End Sub
    expect:
      output: [a.txt]

  - id: word-binary-in-open
    title: A variable named Binary may be the number of a file that is opened for Binary
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim Binary As Integer
          Binary = 1
          Open "a.bin" For Binary As Binary
          Debug.Print CStr(FreeFile)
      End Sub
    expect:
      output: ['2']

  - id: word-name-in-name
    title: A variable named Name may be an operand of the Name statement
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim Name As String
          Name = "b.txt"
          Open "a.txt" For Output As #1
          Close #1
          Name "a.txt" As Name
          Debug.Print Dir("b.txt")
      End Sub
    expect:
      output: [b.txt]

  - id: word-line-in-line-input
    title: Line Input may read into a variable named Line
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim Line As String
          Open "a.txt" For Output As #1
          Print #1, "text"
          Close #1
          Open "a.txt" For Input As #1
          Line Input #1, Line
          Debug.Print Line
      End Sub
    expect:
      output: [text]

  - id: word-line-in-for-each
    title: A variable named Line may follow For Each and Next
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim Line As Variant
          For Each Line In Array("a", "b")
              Debug.Print Line
          Next Line
      End Sub
    expect:
      output: [a, b]

  - id: word-lib-in-declare
    title: Lib and Alias may name the parameters of a Declare
    covers: [3.0.1/identifier]
    source: |
      Private Declare PtrSafe Sub Work Lib "tools" Alias "Run" (ByVal Lib As Long, ByVal Alias As Long)
      Sub Main()
          Debug.Print "ran"
      End Sub
    expect:
      output: [ran]

  - id: word-object-as-object
    title: A variable named Object may be declared As Object
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim Object As Object
          Set Object = New Collection
          Debug.Print TypeName(Object)
      End Sub
    expect:
      output: [Collection]

  - id: word-name-after-then
    title: After Then, Name and an equals sign start an assignment
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim Name As String
          If Name = "" Then Name = "a" Else Name = "b"
          Debug.Print Name
      End Sub
    expect:
      output: [a]

  - id: word-starts-with-rem-after-colon
    title: A name that starts with Rem is no comment after a colon or a dot
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Dim c As New Collection, Remaining As Long
          c.Add 1: c.Add 2: c.Remove 1: Remaining = c.Count
          Debug.Print CStr(Remaining)
      End Sub
    expect:
      output: ['1']

tables:
  - id: dialect-word
    title: '${word} is not reserved, and can name ${rule}'
    covers: [3.0.1/identifier]
    expect: '7'
    columns:
      - {id: andalso, with: {word: AndAlso}}
      - {id: assert, with: {word: Assert}}
      - {id: begin, with: {word: Begin}}
      - {id: catch, with: {word: Catch}}
      - {id: char, with: {word: Char}}
      - {id: class, with: {word: Class}}
      - {id: continue, with: {word: Continue}}
      - {id: database, with: {word: Database}}
      - {id: default, with: {word: Default}}
      - {id: finally, with: {word: Finally}}
      - {id: handles, with: {word: Handles}}
      - {id: inherits, with: {word: Inherits}}
      - {id: interface, with: {word: Interface}}
      - {id: namespace, with: {word: Namespace}}
      - {id: of, with: {word: Of}}
      - {id: readonly, with: {word: ReadOnly}}
      - {id: short, with: {word: Short}}
      - {id: structure, with: {word: Structure}}
      - {id: system, with: {word: System}}
      - {id: throw, with: {word: Throw}}
      - {id: try, with: {word: Try}}
      - {id: using, with: {word: Using}}
      - {id: version, with: {word: Version}}
    rows:
      - id: variable
        with: {rule: a variable}
        source: |
          Sub Main()
              Dim ${word} As Long
              ${word} = 6
              Debug.Print CStr(${word} + 1)
          End Sub

  - id: handler-word
    title: '${word} can name the label of an error handler'
    covers: [3.0.1/identifier, 5.4.1.1/own-namespace]
    source: |
      Sub Main()
          On Error GoTo ${word}
          Err.Raise 5
          Exit Sub
      ${word}:
          Debug.Print CStr(Err.Number)
      End Sub
    expect: '5'
    columns:
      - {id: err, with: {word: Err}}
      - {id: error, with: {word: Error}}
      - {id: catch, with: {word: Catch}}
      - {id: finally, with: {word: Finally}}
      - {id: exit-sub, with: {word: 'Exit_Sub'}}
    rows:
      - {id: label}

  - id: declared-word
    title: '${word} can name ${rule}'
    covers: [3.0.1/identifier]
    expect: '7'
    columns:
      - {id: base, with: {word: Base}}
      - {id: lib, with: {word: Lib}}
      - {id: name, with: {word: Name}}
      - {id: output, with: {word: Output}}
      - {id: step, with: {word: Step}}
      - {id: text, with: {word: Text}}
      - {id: width, with: {word: Width}}
    rows:
      - id: function
        with: {rule: a function and its result}
        source: |
          Sub Main()
              Debug.Print CStr(${word}(6))
          End Sub
          Function ${word}(n)
              ${word} = n + 1
          End Function
      - id: method
        with: {rule: a method that is called with an argument}
        source: |
          Sub Main()
              Dim b As New Box
              b.${word} 7
          End Sub
        modules:
          - name: Box
            kind: class
            source: |
              Public Sub ${word}(n)
                  Debug.Print CStr(n)
              End Sub
      - id: type
        with: {rule: a Type}
        source: |
          Type ${word}
              Size As Long
          End Type
          Sub Main()
              Dim r As ${word}
              r.Size = 7
              Debug.Print CStr(r.Size)
          End Sub
