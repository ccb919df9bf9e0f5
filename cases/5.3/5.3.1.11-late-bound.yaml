section: "5.3.1.11"
cases:
  - id: late-let-omits-optional-index
    title: A late-bound Let without an index gives its value to the last parameter
    covers: [5.3.1.11/optional-default, 5.3.1.7/accessor]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim o As Object
              Set o = New Box
              o.Size = 5
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Let Size(Optional ByVal i As Long = 1, ByVal v As Long)
              Debug.Print i & " " & v
          End Property
    expect:
      output: ['1 5']

  - id: late-optional-omitted-inside-argument
    title: A late-bound Add may leave out its optional arguments while another call's arguments are being evaluated
    covers: [5.3.1.11/optional-missing]
    source: |
      Sub Main()
          Debug.Print Left$("abc", Counted())
      End Sub
      Function Counted() As Long
          Dim c As Object
          Set c = New Collection
          c.Add "a"
          Counted = c.Count
      End Function
    expect:
      output: [a]

tables:
  # Office raises 13 and makes no call, which leaves the variable as it was too.
  - id: late-byref-mismatch-not-written
    title: 'A late-bound call does not write an Integer variable through a ByRef ${type}'
    covers: [5.3.1.11/byref-value]
    source: |
      Sub Main()
          Dim o As Object, n As Integer
          Set o = New Box
          n = 1
          On Error Resume Next
          o.Change n
          Debug.Print CStr(n)
      End Sub
    modules:
      - name: Box
        kind: class
        source: |
          Public Sub Change(x As ${type})
              x = 2
          End Sub
    expect: '1'
    columns:
      - {id: long, with: {type: Long}}
      - {id: string, with: {type: String}}
    rows:
      - id: integer
