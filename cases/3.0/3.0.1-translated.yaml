# A runtime that translates VBA into another language must keep that language's words and marks out of the way.
section: "3.0.1"
tables:
  - id: foreign-word
    title: '${words} can be ${use}'
    covers: [3.0.1/identifier]
    with: {words: '${a}, ${b} and ${c}'}
    expect: '123'
    columns:
      - {id: javascript, with: {a: var, b: default, c: delete}}
      - {id: javascript-globals, with: {a: arguments, b: undefined, c: eval}}
      - {id: python, with: {a: def, b: lambda, c: pass}}
      - {id: python-globals, with: {a: self, b: None, c: range}}
      - {id: csharp, with: {a: ref, b: out, c: class}}
      - {id: rust, with: {a: fn, b: match, c: mut}}
      - {id: generated, with: {a: tmp, b: result, c: value}}
    rows:
      - id: local
        with: {use: local variables of a function}
        source: |
          Sub Main()
              Debug.Print Work()
          End Sub
          Function Work() As String
              Dim ${a} As String, ${b} As Long, ${c} As String
              Work = "1"
              ${a} = "2"
              ${c} = "3"
              For ${b} = 1 To 1
                  Work = Work & ${a} & ${c}
              Next
          End Function
      - id: parameter
        with: {use: parameters of a method}
        source: |
          Sub Main()
              Dim o As Box
              Set o = New Box
              o.Work "1", "2", "3"
          End Sub
        modules:
          - name: Box
            kind: class
            source: |
              Private shown As String
              Public Sub Work(${a} As String, ByVal ${b} As String, Optional ${c} As String)
                  shown = ${a} & ${b} & ${c}
                  Debug.Print shown
              End Sub
      - id: module-member
        with: {use: 'a constant, a variable and a function of a module'}
        source: |
          Const ${a} As String = "1"
          Private ${b} As String
          Sub Main()
              ${b} = "2"
              Debug.Print ${a} & ${b} & ${c}()
          End Sub
          Function ${c}() As String
              ${c} = "3"
          End Function
      - id: field
        with: {use: fields of a record}
        source: |
          Type Record
              ${a} As String
              ${b} As String
              ${c} As String
          End Type
          Sub Main()
              Dim r As Record
              r.${a} = "1"
              r.${b} = "2"
              r.${c} = "3"
              Debug.Print r.${a} & r.${b} & r.${c}
          End Sub
      - id: class-member
        with: {use: 'a variable, a method and a property of a class'}
        source: |
          Sub Main()
              Dim o As Box
              Set o = New Box
              o.${a} = "1"
              Debug.Print o.${a} & o.${b}() & o.${c}
          End Sub
        modules:
          - name: Box
            kind: class
            source: |
              Public ${a} As String
              Public Function ${b}() As String
                  ${b} = "2"
              End Function
              Public Property Get ${c}() As String
                  ${c} = "3"
              End Property

  - id: foreign-mark
    title: '${marks} in ${place} is plain text'
    columns:
      - id: comment
        covers: [3.0.1/comment]
        with: {place: a comment}
        source: |
          Sub Main()
              ' ${text}
              Debug.Print "after"
          End Sub
        expect: after
      - id: literal
        section: "5.6.5"
        covers: [5.6.5/string]
        with: {place: a string literal}
        source: |
          Sub Main()
              Debug.Print "${text}"
          End Sub
        expect: '${text}'
    rows:
      - {id: block-comment, with: {marks: The end and the start of a C comment, text: 'a */ b /* c'}}
      - {id: line-comment, with: {marks: A pair of slashes or a number sign, text: 'http://a #b'}}
      - {id: last-backslash, with: {marks: A backslash at the end, text: 'C:\users\'}}
      - {id: backquote, with: {marks: A backquote or three apostrophes, text: "a `b''' c"}}

cases:
  - id: name-joins-module-and-member
    title: A name with an underscore is not the member of the module that it spells
    covers: [3.0.1/identifier]
    modules:
      - name: Module1
        source: |
          Private Stock_Count As Long
          Sub Main()
              Stock_Count = 1
              Stock.Count = 2
              Debug.Print CStr(Stock_Count) & CStr(Stock.Count)
          End Sub
      - {name: Stock, source: 'Public Count As Long'}
    expect:
      output: ['12']

  - id: name-joins-procedure-and-static
    title: A name with an underscore is not the Static variable of the procedure that it spells
    covers: [3.0.1/identifier]
    source: |
      Private Main_total As Long
      Sub Main()
          Static total As Long
          Main_total = 1
          total = 2
          Debug.Print CStr(Main_total) & CStr(total)
      End Sub
    expect:
      output: ['12']

  - id: name-joins-accessor-and-property
    title: A method may have the name that another language gives to an accessor
    covers: [3.0.1/identifier]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim o As Box
              Set o = New Box
              Debug.Print o.Size & o.get_Size() & o.GetSize()
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Get Size() As String
              Size = "1"
          End Property
          Public Function get_Size() As String
              get_Size = "2"
          End Function
          Public Function GetSize() As String
              GetSize = "3"
          End Function
    expect:
      output: ['123']
