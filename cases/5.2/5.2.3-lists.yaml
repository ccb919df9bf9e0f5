section: "5.2.3"
cases:
  - id: public-applies-to-list
    title: Public applies to every variable of its list, and As to one
    covers: [5.2.3.1.1/access]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/public-statement.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Debug.Print TypeName(Store.Middle) & " " & TypeName(Store.Last)
          End Sub
      - name: Store
        source: |
          Public First, Middle, Last As Integer
    expect:
      output: [Empty Integer]

  - id: public-applies-to-constants
    title: Public applies to every constant of its list
    covers: [5.2.3.2/access]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/const-statement.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Debug.Print CStr(Store.Last)
          End Sub
      - name: Store
        source: |
          Public Const First = "a", Last As Long = 7
    expect:
      output: ['7']

  - id: private-applies-to-constants
    title: Private applies to every constant of its list
    covers: [5.2.3.2/access]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/const-statement.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Debug.Print CStr(Store.Last)
          End Sub
      - name: Store
        source: |
          Private Const First = "a", Last As Long = 7
    twin: {Private: Public}
    expect:
      outcome: compile-error

  - id: type-characters-beside-as
    title: Type characters and an As clause may be mixed in one list
    covers: [5.2.3.1.5/suffix]
    evidence: MicrosoftDocs/VBA-Docs:Language/Concepts/Getting-Started/declaring-variables.md
    source: |
      Sub Main()
          Dim x&, y%, z As Byte
          Debug.Print TypeName(x) & " " & TypeName(y) & " " & TypeName(z)
      End Sub
    expect:
      output: [Long Integer Byte]

  - id: withevents-after-dim
    title: Dim may declare a WithEvents variable
    covers: [5.2.3.1.2/attach]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/dim-statement.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim e As New Ear
              e.Listen
          End Sub
      - name: Bell
        kind: class
        source: |
          Public Event Rang()
          Public Sub Ring()
              RaiseEvent Rang
          End Sub
      - name: Ear
        kind: class
        source: |
          Dim WithEvents b As Bell
          Public Sub Listen()
              Set b = New Bell
              b.Ring
          End Sub
          Private Sub b_Rang()
              Debug.Print "heard"
          End Sub
    expect:
      output: [heard]

  - id: string-length-hexadecimal
    title: The length of a fixed-length string may be hexadecimal
    covers: [5.2.3.1.4/fixed-length]
    source: |
      Sub Main()
          Dim s As String * &H10
          Debug.Print CStr(Len(s))
      End Sub
    expect:
      output: ['16']

  - id: redim-fixed-strings
    title: ReDim may declare an array of fixed-length strings
    covers: [5.4.3.3/declares]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/redim-statement.md
    source: |
      Sub Main()
          ReDim codes(1) As String * 3
          codes(1) = "abcde"
          Debug.Print codes(1)
      End Sub
    expect:
      output: [abc]

  - id: redim-list-with-types
    title: Each array of a ReDim has its own As clause
    covers: [5.4.3.3/declares]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/redim-statement.md
    source: |
      Sub Main()
          ReDim a(1) As Long, b(2) As String
          Debug.Print TypeName(a) & " " & TypeName(b)
      End Sub
    expect:
      output: ['Long() String()']

  - id: enum-values-typed-hexadecimal
    title: The value of an Enum member may be hexadecimal with a type character
    covers: [5.2.3.4/values]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/enum-statement.md
    source: |
      Enum Colour
          Green = &HFF00&
          After
      End Enum
      Sub Main()
          Debug.Print CStr(Green) & " " & CStr(After)
      End Sub
    expect:
      output: ['65280 65281']

  - id: result-array-of-qualified-type
    title: A function may return an array of a qualified type
    covers: [5.3.1.4/array]
    source: |
      Sub Main()
          Debug.Print CStr(UBound(Made))
      End Sub
      Function Made() As VBA.Collection()
          Dim a() As Collection
          ReDim a(7)
          Made = a
      End Function
    expect:
      output: ['7']

  - id: friend-static-function
    title: A Friend function may be Static
    covers: [5.3.1.2/all-locals]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/function-statement.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              b.Tally
              Debug.Print CStr(b.Tally)
          End Sub
      - name: Box
        kind: class
        source: |
          Friend Static Function Tally() As Long
              Dim n As Long
              n = n + 1
              Tally = n
          End Function
    expect:
      output: ['2']

  - id: optional-byref-with-default
    title: An Optional ByRef parameter may have a default value
    covers: [5.3.1.11/optional-default]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/sub-statement.md
    source: |
      Sub Main()
          Show
      End Sub
      Sub Show(Optional ByRef n As Long = 7)
          Debug.Print CStr(n)
      End Sub
    expect:
      output: ['7']

  - id: addressof-named-argument
    title: AddressOf may be the value of a named argument
    covers: [5.6.16.8/address]
    source: |
      Sub Main()
          Take p:=AddressOf Main
      End Sub
      Sub Take(ByVal p As LongPtr)
          Debug.Print CStr(p <> 0)
      End Sub
    expect:
      output: ['True']

tables:
  - id: declare-shape
    title: A Declare may have ${what}
    covers: [5.2.3.5/form]
    source: |
      Private Declare PtrSafe ${header}
      Sub Main()
          Dim s As String, a(1) As Byte
          If False Then ${call}
          Debug.Print "compiled"
      End Sub
    expect: compiled
    columns:
      - id: optional
        with: {what: an Optional parameter, header: 'Sub Work Lib "tools" (Optional ByVal n As Long = 7)', call: Work}
        evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/declare-statement.md
      - id: paramarray
        with: {what: a ParamArray, header: 'Sub Work Lib "tools" (ParamArray items() As Variant)', call: 'Work 1, 2'}
        evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/declare-statement.md
      - {id: any-array, with: {what: an array parameter As Any, header: 'Sub Work Lib "tools" (items() As Any)', call: Work a}}
      - {id: array-result, with: {what: an array as its result, header: 'Function Work Lib "tools" () As Byte()', call: Call Work}}
      - id: byval-literal
        with:
          what: a parameter that is given a literal ByVal
          header: Sub Work Lib "tools" (p As Any, q As Any)
          call: Work ByVal 0&, ByVal "a"
      - id: byval-call
        with:
          what: a parameter that is given a result ByVal, in parentheses
          header: Function Work Lib "tools" (p As Any, q As Any) As Long
          call: s = Work(a(0), ByVal StrPtr(s))
    rows:
      - {id: uncalled}
