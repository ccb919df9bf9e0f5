# A later operand runs code that clears the last variable of an earlier one. The statement may see the old object or
# Nothing, since no source says which, but it must not reach an object that has been terminated.
section: "5.3.1.10"
tables:
  - id: terminate-in-use
    title: '${operand} is not used after ${cause} has terminated it'
    covers: [5.3.1.10/in-use]
    with: {prepare: ''}
    source: |
      Public Item As Object, Gone As Boolean
      Sub Main()
          Dim helper As Object
          Set helper = New Helper
          Set Item = New Box
          ${prepare}
          On Error Resume Next
          ${statement}
          Debug.Print "end"
      End Sub
      Function Drop() As Long
          Set Item = Nothing
          Drop = 1
      End Function
    modules:
      - name: Box
        kind: class
        source: |
          Public Sub Show(ByVal ignored As Variant)
              If Gone Then Debug.Print "used after Terminate"
          End Sub
          Private Sub Class_Terminate()
              Gone = True
          End Sub
      - name: Helper
        kind: class
        source: |
          Public Function Run() As Long
              Run = Drop()
          End Function
    expect: end
    columns:
      - {id: function, with: {cause: a function, later: Drop()}}
      - {id: operand, with: {cause: a function inside an expression, later: 1 * Drop()}}
      - {id: late-method, with: {cause: a late-bound method, later: helper.Run()}}
      - {id: call-by-name, with: {cause: CallByName, later: 'CallByName(helper, "Run", vbMethod)'}}
    rows:
      - id: receiver
        with: {operand: The object of a late-bound call, statement: 'Item.Show ${later}'}
      - id: dictionary-key
        section: ext.1
        covers: [ext.1/lifetime]
        only: [function]
        with:
          operand: The key for a late-bound Dictionary
          prepare: |
            Dim d As Object, k As Variant
            Set d = CreateObject("Scripting.Dictionary")
          statement: |
            d.Add Item, ${later}
            For Each k In d
                k.Show 0
            Next

cases:
  - id: terminate-in-use-public-variable
    title: An argument that is an object's public variable is not passed after a later argument has terminated it
    covers: [5.3.1.10/in-use]
    modules:
      - name: Module1
        source: |
          Public Gone As Boolean
          Sub Main()
              Dim late As Object
              Set late = New Owner
              Set late.Child = New Box
              late.Take late.Child, late.Drop()
              Debug.Print "end"
          End Sub
      - name: Owner
        kind: class
        source: |
          Public Child As Box
          Public Function Drop() As Long
              Set Child = Nothing
          End Function
          Public Sub Take(ByVal b As Box, ByVal n As Long)
              If Gone And Not b Is Nothing Then Debug.Print "passed after Terminate"
          End Sub
      - name: Box
        kind: class
        source: |
          Private Sub Class_Terminate()
              Gone = True
          End Sub
    expect:
      output: [end]

  - id: terminate-in-use-collection
    title: A Collection is not emptied under a call whose argument clears its variable
    covers: [5.3.1.10/in-use]
    source: |
      Private Items As Collection
      Sub Main()
          Dim s As String
          Set Items = New Collection
          Items.Add "a"
          On Error Resume Next
          s = Items.Item(Drop())
          Debug.Print CStr(s = "a" Or Err.Number = 91)
      End Sub
      Function Drop() As Long
          Set Items = Nothing
          Drop = 1
      End Function
    expect:
      output: ['True']

  - id: terminate-through-late-byref
    title: A late-bound method that clears its ByRef argument terminates the object there, although a later argument was a call
    covers: [5.3.1.10/terminate, 5.3.1.11/byref]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim late As Object, b As Box
              Set late = New Helper
              Set b = New Box
              late.Clear b, One()
          End Sub
          Function One() As Long
              One = 1
          End Function
      - name: Helper
        kind: class
        source: |
          Public Sub Clear(b As Box, ByVal n As Long)
              Set b = Nothing
              Debug.Print "cleared"
          End Sub
      - name: Box
        kind: class
        source: |
          Private Sub Class_Terminate()
              Debug.Print "gone"
          End Sub
    expect:
      output: [gone, cleared]
    office: {advisory: {behaviour: R127}}
