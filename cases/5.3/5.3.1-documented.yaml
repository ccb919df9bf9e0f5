section: "5.3.1"
cases:
  - id: implementing-property-called-by-name
    title: A class may use its implementation of a property by its prefixed name
    covers: [5.3.1.9/variable]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/implements-statement.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim c As New Customer
              c.Rename "Ada"
          End Sub
      - name: Person
        kind: class
        source: |
          Public Title As String
      - name: Customer
        kind: class
        source: |
          Implements Person
          Private held As String
          Private Property Get Person_Title() As String
              Person_Title = held
          End Property
          Private Property Let Person_Title(ByVal s As String)
              held = s
          End Property
          Public Sub Rename(ByVal s As String)
              Person_Title = s
              Debug.Print Person_Title
          End Sub
    expect:
      output: [Ada]

  - id: let-keyword-before-indexed-property
    title: Let may stand before a late-bound property with several indexes
    covers: [5.3.1.7/accessor]
    evidence: MicrosoftDocs/VBA-Docs:Language/Concepts/Getting-Started/calling-property-procedures.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim o As Object
              Set o = New Grid
              Let o.Cell("a", "b", "c") = "d"
          End Sub
      - name: Grid
        kind: class
        source: |
          Property Let Cell(w, x, y, z)
              Debug.Print w & x & y & z
          End Property
    expect:
      output: [abcd]

  - id: me-assigned
    title: An assignment to Me assigns its default property
    covers: [5.4.3.8/default-member]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-use-of-me-keyword.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              b.Work
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Get Value() As Long
          Attribute Value.VB_UserMemId = 0
          End Property
          Public Property Let Value(ByVal n As Long)
              Debug.Print CStr(n)
          End Property
          Public Sub Work()
              Me = 7
          End Sub
    expect:
      output: ['7']

  - id: me-assigned-with-let
    title: Let before Me assigns its default property
    covers: [5.4.3.8/default-member]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-use-of-me-keyword.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              b.Work
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Get Value() As Long
          Attribute Value.VB_UserMemId = 0
          End Property
          Public Property Let Value(ByVal n As Long)
              Debug.Print CStr(n)
          End Property
          Public Sub Work()
              Let Me = 7
          End Sub
    expect:
      output: ['7']

  - id: qualified-use-before-local
    title: A module variable may be used through its module above a local of the same name
    covers: [2.3.1.3/qualified]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/ambiguous-name-detected.md
    source: |
      Dim Tag As String
      Sub Main()
          Module1.Tag = "module"
          Dim Tag As String
          Tag = "local"
          Debug.Print Tag & " " & Module1.Tag
      End Sub
    expect:
      output: [local module]

  - id: as-new-in-loop-after-nothing
    title: A variable declared As New in a loop gives a new object in each pass that set it to Nothing
    covers: [5.2.3.1.1/as-new]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/collection-object.md
    source: |
      Sub Main()
          Dim all As New Collection, i As Long
          For i = 1 To 2
              Dim one As New Collection
              one.Add i
              all.Add one
              Set one = Nothing
          Next
          Debug.Print CStr(all(1) Is all(2)) & " " & CStr(all(2).Count)
      End Sub
    expect:
      output: [False 1]

  - id: function-returns-error-value
    title: A function may return an Error value, which raises nothing
    covers: [5.3.1.6/result-assign]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/cverr-function.md
    source: |
      Sub Main()
          Dim v As Variant
          v = Checked()
          Debug.Print CStr(IsError(v)) & " " & CStr(Err.Number)
      End Sub
      Function Checked()
          Checked = CVErr(2001)
      End Function
    expect:
      output: [True 0]

  - id: missing-parameter-sizes-array
    title: A parameter that was left out may be assigned in a single-line If, and then size an array
    covers: [5.3.1.11/optional-missing]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/command-function.md
    source: |
      Sub Main()
          Work
      End Sub
      Sub Work(Optional most)
          If IsMissing(most) Then most = 7
          ReDim a(most)
          Debug.Print CStr(UBound(a))
      End Sub
    expect:
      output: ['7']

  - id: byval-recursion-keeps-each-copy
    title: After a recursive call, a ByVal parameter that was passed to it is unchanged
    covers: [5.3.1.11/byval]
    evidence: MicrosoftDocs/VBA-Docs:Language/Concepts/Getting-Started/passing-arguments-efficiently.md
    source: |
      Sub Main()
          Debug.Print CStr(Product(4))
      End Sub
      Function Product(ByVal n As Integer)
          n = n - 1
          Product = 1
          If n > 0 Then Product = Product(n) * (n + 1)
      End Function
    expect:
      output: ['24']
