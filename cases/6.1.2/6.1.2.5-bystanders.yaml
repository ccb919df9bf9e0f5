# What a statement must leave as it was.
section: "6.1.2.5"
cases:
  - id: filecopy-onto-itself
    title: A file that is copied onto itself keeps its text, whether or not that is an error
    covers: [6.1.2.5/filecopy]
    source: |
      Sub Main()
          Dim row As String
          Open "a.txt" For Output As #1
          Print #1, "abc"
          Close #1
          On Error Resume Next
          FileCopy "a.txt", "a.txt"
          On Error GoTo 0
          Open "a.txt" For Input As #1
          Line Input #1, row
          Debug.Print row
      End Sub
    expect:
      output: ['abc']

  - id: setattr-outlasts-name-of-directory
    title: Renaming a directory leaves the attributes of a file whose name starts the same
    covers: [6.1.2.5/setattr]
    source: |
      Sub Main()
          MkDir "old"
          Open "old.txt" For Output As #1
          Close #1
          SetAttr "old.txt", vbHidden
          Name "old" As "new"
          Debug.Print CStr(GetAttr("old.txt"))
      End Sub
    expect:
      output: ['2']
