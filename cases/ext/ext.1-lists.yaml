section: ext.1
cases:
  - id: dictionary-listed-object-lives
    title: An object that is read out of the array of Items stays in the dictionary
    covers: [ext.1/lifetime, ext.1/arrays]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim d As Object, i As Long
              Set d = CreateObject("Scripting.Dictionary")
              d.Add "a", New Box
              Debug.Print TypeName(d.Items()(i))
              Debug.Print "kept"
              d.RemoveAll
          End Sub
      - name: Box
        kind: class
        source: |
          Private Sub Class_Terminate()
              Debug.Print "gone"
          End Sub
    expect:
      output: [Box, kept, gone]

  - id: dictionary-keys-one-dimension
    title: The array of Keys takes no second subscript
    covers: [ext.1/arrays]
    source: |
      Sub Main()
          Dim d As Object, i As Long
          Set d = CreateObject("Scripting.Dictionary")
          d.Add "a", 1
          Debug.Print d.Keys()(i, i)
      End Sub
    expect:
      error: 9
