section: "5.4.5"
cases:
  - id: open-path-concatenated
    title: The path of Open may be a concatenation that ends in the variable of its file number
    covers: [5.4.5.1.1/expression]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/reset-statement.md
    source: |
      Sub Main()
          Dim n As Variant
          n = 3
          Open "part" & n For Output As #n
          Close #n
          Debug.Print Dir("part3")
      End Sub
    expect:
      output: [part3]

  - id: close-unmarked-variables
    title: Close takes variables as file numbers without the mark
    covers: [5.4.5.2/listed]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/fileattr-function.md
    source: |
      Sub Main()
          Dim f As Integer, g As Integer
          f = 1
          g = 2
          Open "a.txt" For Output As f
          Open "b.txt" For Output As g
          Close f, g
          Open "c.txt" For Output As g
          Debug.Print CStr(FreeFile)
      End Sub
    expect:
      output: ['1']

  - id: file-number-type-character
    title: A file number may be a name with a type character
    covers: [5.4.5.1.1/expression]
    source: |
      Sub Main()
          Dim f%
          f% = 1
          Open "a.txt" For Output As #f%
          Print #f%, "abc";
          Close #f%
          Debug.Print CStr(FileLen("a.txt"))
      End Sub
    expect:
      output: ['3']

  - id: name-operands-concatenated
    title: Both operands of Name may be concatenations
    covers: [5.4.5.13/rename]
    source: |
      Sub Main()
          Dim ending As String
          ending = ".txt"
          Open "a.txt" For Output As #1
          Close #1
          Name "a" & ending As "b" & ending
          Debug.Print Dir("b.txt")
      End Sub
    expect:
      output: [b.txt]

  - id: seek-statement-holds-function
    title: The position of a Seek statement may call the Seek function
    covers: [5.4.5.3/bytes]
    source: |
      Sub Main()
          Dim n As Long
          Open "a.bin" For Binary As #1
          Put #1, 1, n
          Seek #1, Seek(1) - 2
          Debug.Print CStr(Seek(1))
      End Sub
    expect:
      output: ['3']

  - id: input-dollar-whole-file
    title: Input$ with LOF and a marked file number reads the whole file
    covers: [6.1.2.13/input]
    source: |
      Sub Main()
          Open "a.txt" For Output As #1
          Print #1, "a,b";
          Close #1
          Open "a.txt" For Input As #1
          Debug.Print Input$(LOF(1), #1)
      End Sub
    expect:
      output: ['a,b']

  - id: print-holds-input-function
    title: The marks of a Print statement and of an Input function in it enclose no date
    covers: [6.1.2.13/input]
    source: |
      Sub Main()
          Dim s As String
          Open "b.txt" For Output As #2
          Print #2, "xyz"
          Close #2
          Open "b.txt" For Input As #2
          Open "a.txt" For Output As #1
          Print #1, Input(2, #2)
          Close #1
          Open "a.txt" For Input As #1
          Line Input #1, s
          Debug.Print s
      End Sub
    expect:
      output: [xy]

  - id: input-function-until-loc
    title: The Input function reads a Binary file until Loc reaches LOF
    covers: [6.1.2.13/input]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/loc-function.md
    source: |
      Sub Main()
          Dim s As String
          Open "a.txt" For Output As #1
          Print #1, "abc";
          Close #1
          Open "a.txt" For Binary As #1
          Do While Loc(1) < LOF(1)
              s = s & Input(1, #1) & "."
          Loop
          Debug.Print s
      End Sub
    expect:
      output: [a.b.c.]

  - id: seek-reads-backwards
    title: Seek and the Input function read a file for Input from its last character to its first
    covers: [5.4.5.3/bytes]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/seek-statement.md
    source: |
      Sub Main()
          Dim s As String, i As Long
          Open "a.txt" For Output As #1
          Print #1, "abc";
          Close #1
          Open "a.txt" For Input As #1
          For i = 3 To 1 Step -1
              Seek #1, i
              s = s & Input(1, #1)
          Next
          Debug.Print s
      End Sub
    expect:
      output: [cba]

  - id: print-blank-before-comment
    title: 'A comment may follow the comma of a Print # with no list'
    covers: [5.4.5.8/line-end]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/printstatement.md
    source: |
      Sub Main()
          Open "a.txt" For Output As #1
          Print #1, ' an empty line
          Close #1
          Debug.Print CStr(FileLen("a.txt"))
      End Sub
    expect:
      output: ['2']

  - id: print-spc-before-expression
    title: An expression may follow Spc with no separator
    covers: [5.4.5.8/spc]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/printstatement.md
    source: |
      Sub Main()
          Dim s As String
          Open "a.txt" For Output As #1
          Print #1, "a"; Spc(2) "b"
          Close #1
          Open "a.txt" For Input As #1
          Line Input #1, s
          Debug.Print s
      End Sub
    expect:
      output: [a  b]

  - id: print-tab-before-expression
    title: An expression may follow Tab with no separator
    covers: [5.4.5.8/tab]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/printstatement.md
    source: |
      Sub Main()
          Dim s As String
          Open "a.txt" For Output As #1
          Print #1, "a"; Tab(4) "b"
          Close #1
          Open "a.txt" For Input As #1
          Line Input #1, s
          Debug.Print s
      End Sub
    expect:
      output: [a  b]

  - id: debug-print-separator-alone
    title: Debug.Print with a semicolon alone prints nothing
    covers: [5.4.5.8/line-end]
    source: |
      Sub Main()
          Debug.Print "a";
          Debug.Print ;
          Debug.Print "b"
      End Sub
    expect:
      output: [ab]

  - id: debug-print-touches-parenthesis
    title: A parenthesis may touch Debug.Print
    covers: [5.4.5.8.1/expression]
    source: |
      Sub Main()
          Debug.Print("a") & "b"
      End Sub
    expect:
      output: [ab]
