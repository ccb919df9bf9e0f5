section: "5.4.5.8"
cases:
  - id: print-spc-to-last-column
    title: Spc stays on its line when it reaches the last column and no further
    covers: [5.4.5.8/spc]
    source: |
      Sub Main()
          Dim row As String
          Open "a.txt" For Output As #1
          Width #1, 10
          Print #1, "ab"; Spc(7); "c";
          Close #1
          Open "a.txt" For Input As #1
          Line Input #1, row
          Debug.Print row
      End Sub
    expect:
      output: ['ab       c']

  - id: print-spc-of-width
    title: Spc of exactly the width is not taken Mod the width
    covers: [5.4.5.8/spc]
    source: |
      Sub Main()
          Dim row As String
          Open "a.txt" For Output As #1
          Width #1, 10
          Print #1, "ab"; Spc(10); "c"
          Close #1
          Open "a.txt" For Input As #1
          Do Until EOF(1)
              Line Input #1, row
              Debug.Print row
          Loop
      End Sub
    expect:
      output: ['ab', '   c']
    office: {advisory: {behaviour: R127}}

  - id: print-line-end-in-item
    title: The characters after a line end inside an item count towards the width of the new line
    covers: [5.4.5.8/column, 5.4.5.7/wrap]
    source: |
      Sub Main()
          Dim row As String
          Open "a.txt" For Output As #1
          Width #1, 5
          Print #1, "a" & vbCrLf & "bc"; "d"; "e"; "f"; "g"
          Close #1
          Open "a.txt" For Input As #1
          Do Until EOF(1)
              Line Input #1, row
              Debug.Print row
          Loop
      End Sub
    expect:
      output: ['a', 'bcdef', 'g']
    # No recording shows whether Office looks for line ends inside an item: the program need only end.
    office:
      output: null
      outcome: completed
