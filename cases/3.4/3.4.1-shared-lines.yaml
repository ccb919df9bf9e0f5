# Only a block If needs lines of its own: the lines of every other block may be parted by colons (MS-VBAL 3.3.1).
section: "3.4.1"
cases:
  - id: line-holds-do-while
    title: A whole Do While may stand on one line
    covers: [3.0.1/colon]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/error-function.md
    source: |
      Sub Main()
          Dim n As Long
          Do While n < 7: n = n + 1: Loop
          Debug.Print CStr(n)
      End Sub
    expect:
      output: ['7']

  - id: line-holds-loop-until
    title: A whole Do with its test at the end may stand on one line, before another statement
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Dim n As Long
          Do: n = n + 1: Loop Until n = 7: Debug.Print CStr(n)
      End Sub
    expect:
      output: ['7']

  - id: line-holds-while
    title: A whole While may stand on one line
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Dim n As Long
          While n < 7: n = n + 1: Wend: Debug.Print CStr(n)
      End Sub
    expect:
      output: ['7']

  - id: line-holds-for-each
    title: A whole For Each may stand on one line
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Dim v As Variant
          For Each v In Array("a", "b"): Debug.Print v: Next v: Debug.Print "end"
      End Sub
    expect:
      output: [a, b, end]

  - id: line-holds-with
    title: A whole With may stand on one line
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Dim c As New Collection
          With c: .Add "a": .Add "b": End With: Debug.Print CStr(c.Count)
      End Sub
    expect:
      output: ['2']

  - id: line-holds-select
    title: A whole Select Case may stand on one line
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Select Case 2: Case 1: Debug.Print "one": Case 2: Debug.Print "two": Case Else: Debug.Print "other": End Select
      End Sub
    expect:
      output: [two]

  - id: line-holds-two-nexts
    title: Two loops may open on one line and close on another
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Dim i As Long, j As Long
          For i = 1 To 2: For j = 1 To 2
              Debug.Print CStr(10 * i + j)
          Next j: Next i
      End Sub
    expect:
      output: ['11', '12', '21', '22']

  - id: line-holds-loop-without-body
    title: A loop on one line may have no body
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Dim i As Long
          For i = 1 To 6: Next: Debug.Print CStr(i)
      End Sub
    expect:
      output: ['7']

  - id: line-closes-two-blocks
    title: Blocks of two kinds may close on one line
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Dim i As Long
          For i = 1 To 2
              Select Case i
              Case 2
                  Debug.Print "two"
              End Select: Next
      End Sub
    expect:
      output: [two]

  - id: line-goes-on-after-end-if
    title: A statement after End If and a colon is outside the block
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          If False Then
              Debug.Print "then"
          End If: Debug.Print "after"
      End Sub
    expect:
      output: [after]

  - id: line-of-case-exits
    title: A Case and a colon may be followed by Exit For
    covers: [3.0.1/colon]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/exit-statement.md
    source: |
      Sub Main()
          Dim i As Long
          For i = 1 To 3
              Select Case i
              Case 2: Exit For
              End Select
          Next
          Debug.Print CStr(i)
      End Sub
    expect:
      output: ['2']

  - id: line-of-case-names-constant
    title: A name between Case and a colon is no label
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Const Two = 2
          Select Case 2
          Case Two: Debug.Print "two"
          End Select
      End Sub
    expect:
      output: [two]

  - id: line-of-case-calls
    title: A lone name after a Case and its colon is a call
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Select Case 1
          Case 1: Hello: Hello
          End Select
      End Sub
      Sub Hello()
          Debug.Print "hello"
      End Sub
    expect:
      output: [hello, hello]

  - id: line-of-case-holds-if
    title: A single-line If after a Case does not take the Case Else of the next line
    covers: [3.0.1/colon, 5.4.2.9/nearest-else]
    source: |
      Sub Main()
          Select Case 1
          Case 1: If False Then Debug.Print "then"
          Case Else: Debug.Print "other"
          End Select
          Debug.Print "end"
      End Sub
    expect:
      output: [end]

  - id: line-of-for-holds-if
    title: A single-line If may follow the header of a loop that closes on the next line
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Dim i As Long
          For i = 1 To 3: If i = 2 Then Debug.Print "two"
          Next
      End Sub
    expect:
      output: [two]

  - id: line-of-elseif-after-colon
    title: A colon and statements may follow the Then of an ElseIf
    covers: [3.0.1/colon, 5.4.2.8/spellings]
    source: |
      Sub Main()
          If False Then
          ElseIf True Then: Debug.Print "a": Debug.Print "b"
              Debug.Print "c"
          End If
      End Sub
    expect:
      output: [a, b, c]

  - id: line-if-holds-while
    title: A single-line If may hold a whole While
    covers: [5.4.2.9/else-after-colon]
    source: |
      Sub Main()
          Dim n As Long
          If True Then While n < 7: n = n + 1: Wend
          Debug.Print CStr(n)
      End Sub
    expect:
      output: ['7']

  - id: line-if-holds-for-each
    title: The Else part of a single-line If may hold a whole For Each
    covers: [5.4.2.9/else-after-colon]
    source: |
      Sub Main()
          Dim v As Variant
          If False Then Debug.Print "then" Else For Each v In Array("a", "b"): Debug.Print v: Next
      End Sub
    expect:
      output: [a, b]

  - id: line-if-calls-through-me
    title: Me may start the statement after Then and after Else
    covers: [5.4.2.9/any-statement]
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
          Public Size As Long
          Public Sub Work()
              If Me.Size = 0 Then Me.Size = 7 Else Me.Size = 8
              Debug.Print CStr(Size)
          End Sub
    expect:
      output: ['7']

  - id: line-if-compares-mid
    title: Mid is a function before Then and a statement after it
    covers: [5.4.2.9/any-statement]
    source: |
      Sub Main()
          Dim s As String
          s = "abc"
          If Mid$(s, 2, 1) = "b" Then Mid$(s, 2, 1) = "x"
          Debug.Print s
      End Sub
    expect:
      output: [axc]

  - id: line-holds-property
    title: A whole property may stand on one line
    covers: [3.0.1/colon]
    source: |
      Private held As Long
      Sub Main()
          Size = 7
          Debug.Print CStr(Size)
      End Sub
      Property Get Size() As Long: Size = held: End Property
      Property Let Size(ByVal n As Long): held = n: End Property
    expect:
      output: ['7']

  - id: line-holds-empty-sub
    title: A Sub with no body may stand on one line
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Idle
          Debug.Print "ran"
      End Sub
      Private Sub Idle(): End Sub
    expect:
      output: [ran]

  - id: line-holds-sub-without-list
    title: The name of a Sub with no parameter list is no label before a colon
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Hello
      End Sub
      Sub Hello: Debug.Print "hello": End Sub
    expect:
      output: [hello]

  - id: line-holds-options
    title: Two Option statements may share a line
    covers: [3.0.1/colon]
    source: |
      Option Explicit: Option Base 1
      Sub Main()
          Dim a(3) As Long
          Debug.Print CStr(LBound(a))
      End Sub
    expect:
      output: ['1']

  - id: line-holds-module-declarations
    title: Declarations of a module may share a line
    covers: [3.0.1/colon]
    source: |
      Private Const Size = 7: Private a(Size) As Long
      Sub Main()
          Debug.Print CStr(UBound(a))
      End Sub
    expect:
      output: ['7']

  - id: line-holds-three-file-numbers
    title: The marks of file numbers in several statements on a line enclose no date
    covers: [3.0.1/colon]
    source: |
      Sub Main()
          Dim s As String
          Open "a.txt" For Output As #1: Print #1, "x": Close #1
          Open "a.txt" For Input As #1: Line Input #1, s: Close #1
          Debug.Print s
      End Sub
    expect:
      output: [x]

  - id: next-list-of-three
    title: One Next may close three loops
    covers: [5.4.2.3/next-list]
    source: |
      Sub Main()
          Dim i As Long, j As Long, k As Long, n As Long
          For i = 1 To 2
              For j = 1 To 3
                  For k = 1 To 4
                      n = n + 1
                  Next k, j, i
          Debug.Print CStr(n)
      End Sub
    expect:
      output: ['24']
