# The VBA editor puts blanks in a fixed pattern. Source that it has not formatted has them elsewhere, or lacks them.
section: "3.0.1"
cases:
  - id: blank-after-minus-of-step
    title: A blank may follow the minus sign of a step
    covers: [3.0.1/spacing]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/seek-statement.md
    source: |
      Sub Main()
          Dim i As Long
          For i = 2 To 1 Step - 1
              Debug.Print CStr(i)
          Next
      End Sub
    expect:
      output: ['2', '1']

  - id: blank-before-colon
    title: Blanks may stand on both sides of a colon between statements
    covers: [3.0.1/spacing]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/ifthenelse-statement.md
    source: |
      Sub Main()
          Dim a As Long, b As Long
          a = 3 : b = a + 4 : Debug.Print CStr(b)
      End Sub
    expect:
      output: ['7']

  - id: blank-before-semicolon
    title: Blanks may stand on both sides of a semicolon in an output list
    covers: [3.0.1/spacing]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/printstatement.md
    source: |
      Sub Main()
          Debug.Print "a" ; "b" ; "c"
      End Sub
    expect:
      output: [abc]

  - id: blank-before-comma
    title: A blank may stand before a comma and not after it
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Show "a" ,"b"
      End Sub
      Sub Show(a, b)
          Debug.Print a & b
      End Sub
    expect:
      output: [ab]

  - id: blank-before-label-colon
    title: A blank may stand between a label and its colon
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          GoTo Done
          Debug.Print "skipped"
          Done :
          Debug.Print "done"
      End Sub
    expect:
      output: [done]

  - id: blank-before-field-bounds
    title: A blank may stand before the bounds of a field
    covers: [3.0.1/spacing]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/type-statement.md
    source: |
      Type Box
          Sizes (1 To 7) As Long
      End Type
      Sub Main()
          Dim b As Box
          Debug.Print CStr(UBound(b.Sizes))
      End Sub
    expect:
      output: ['7']

  - id: blank-before-event-arguments
    title: After RaiseEvent and a blank, parentheses hold the argument list and make no copy
    covers: [3.0.1/spacing, 5.4.2.20/byref]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/raiseevent-statement.md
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
          Public Event Rang (n As Long)
          Public Sub Ring()
              Dim n As Long
              RaiseEvent Rang (n)
              Debug.Print CStr(n)
          End Sub
      - name: Ear
        kind: class
        source: |
          Private WithEvents b As Bell
          Public Sub Listen()
              Set b = New Bell
              b.Ring
          End Sub
          Private Sub b_Rang(n As Long)
              n = 7
          End Sub
    expect:
      output: ['7']

  - id: blank-in-empty-parentheses
    title: Empty parentheses may hold a blank
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Dim a( ) As Long
          ReDim a(Size( ))
          Debug.Print CStr(UBound(a))
      End Sub
      Function Size( ) As Long
          Size = 7
      End Function
    expect:
      output: ['7']

  - id: blanks-between-keywords
    title: Several blanks may part the words of Exit For and End If
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Dim i As Long
          For i = 1 To 3
              If i = 2 Then
                  Exit   For
              End   If
          Next
          Debug.Print CStr(i)
      End Sub
    expect:
      output: ['2']

  - id: blanks-in-letter-range
    title: Blanks may stand around the hyphen of a letter range
    covers: [3.0.1/spacing]
    source: |
      DefLng L - N
      Sub Main()
          Dim m
          Debug.Print TypeName(m)
      End Sub
    expect:
      output: [Long]

  - id: label-touches-statement
    title: A statement may touch the colon of its label
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          GoTo Done
          Debug.Print "skipped"
          Done:Debug.Print "done"
      End Sub
    expect:
      output: [done]

  - id: commas-touch-in-put
    title: The two commas around a position that is left out may touch
    covers: [3.0.1/spacing]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/get-statement.md
    source: |
      Sub Main()
          Dim m As Long, n As Long
          m = 7
          Open "a.bin" For Binary As #1
          Put #1,,m
          Seek #1,1
          Get #1,,n
          Debug.Print CStr(n)
      End Sub
    expect:
      output: ['7']

  - id: commas-touch-in-call
    title: Commas in a row leave out one element of a ParamArray for each gap
    covers: [3.0.1/spacing, 5.3.1.11/paramarray]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/a-procedure-with-a-paramarray-argument-cannot-be-called-with-named-arguments.md
    source: |
      Sub Main()
          Show 1,, 3,,,6
      End Sub
      Sub Show(ParamArray items())
          Debug.Print CStr(UBound(items)) & " " & CStr(items(5))
      End Sub
    expect:
      output: ['5 6']

  - id: alias-touches-parameters
    title: The parameter list of a Declare may touch its alias
    covers: [3.0.1/spacing]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/declare-statement.md
    source: |
      Private Declare PtrSafe Function Ticks Lib "kernel32" Alias "GetTickCount"() As Long
      Sub Main()
          Debug.Print "ran"
      End Sub
    expect:
      output: [ran]

  - id: string-length-touches
    title: The asterisk of a fixed-length string needs no blanks
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Dim s As String*7
          Debug.Print CStr(Len(s))
      End Sub
    expect:
      output: ['7']

  - id: record-length-touches
    title: The Len clause of Open needs no blanks around its equals sign
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Dim n As Long
          Open "a.bin" For Random As #1 Len=4
          Put #1, 2, n
          Debug.Print CStr(LOF(1))
      End Sub
    expect:
      output: ['8']

  - id: path-touches-keywords
    title: The path of Open may touch the keywords around it
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Open"a.txt"For Output As #1
          Close #1
          Debug.Print Dir("a.txt")
      End Sub
    expect:
      output: [a.txt]

  - id: case-is-touches
    title: The operator of a Case may touch Is and a negative number
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Select Case 0
          Case Is<-1
              Debug.Print "less"
          Case Is>-1
              Debug.Print "greater"
          End Select
      End Sub
    expect:
      output: [greater]

  - id: directive-touches-parentheses
    title: The condition of a directive may touch If and Then
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          #If(1 < 2)Then
          Debug.Print "chosen"
          #End If
      End Sub
    expect:
      output: [chosen]

  - id: argument-touches-callee
    title: A string may touch the name of the Sub that it is passed to
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Show"a","b"
      End Sub
      Sub Show(a, b)
          Debug.Print a & b
      End Sub
    expect:
      output: [ab]

  - id: minus-touches-callee
    title: A minus sign that touches the name of a Sub starts its argument
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Show-7
      End Sub
      Sub Show(a)
          Debug.Print CStr(a)
      End Sub
    expect:
      output: ['-7']

  - id: assignment-touches
    title: An assignment of a negative number needs no blanks
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Dim n As Long
          n=-7
          Debug.Print CStr(n)
      End Sub
    expect:
      output: ['-7']

tables:
  - id: as-after-parenthesis
    title: 'As may touch the parenthesis before it: ${where}'
    covers: [3.0.1/spacing]
    expect: Long
    columns:
      - id: dim
        with: {where: Dim}
        evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/dim-statement.md
        source: |
          Sub Main()
              Dim a(3, 4)As Long
              Debug.Print TypeName(a(1, 1))
          End Sub
      - id: redim
        with: {where: ReDim}
        source: |
          Sub Main()
              ReDim a(3)As Long
              Debug.Print TypeName(a(1))
          End Sub
      - id: field
        with: {where: a field}
        source: |
          Type Box
              Sizes(3)As Long
          End Type
          Sub Main()
              Dim b As Box
              Debug.Print TypeName(b.Sizes(1))
          End Sub
      - id: function
        with: {where: a result}
        source: |
          Sub Main()
              Debug.Print TypeName(Size)
          End Sub
          Function Size()As Long
          End Function
      - id: parameter
        with: {where: an array parameter}
        source: |
          Sub Main()
              Dim a(1) As Long
              Show a
          End Sub
          Sub Show(a()As Long)
              Debug.Print TypeName(a(1))
          End Sub
    rows:
      - {id: touching}

  - id: file-number-touches
    title: The mark of a file number may touch ${word}
    covers: [3.0.1/spacing]
    expect: '7'
    columns:
      - id: as
        with: {word: As}
        source: |
          Sub Main()
              Open "a.txt" For Output As#6
              Debug.Print CStr(LOF(6) + 7)
          End Sub
      - id: print
        with: {word: Print}
        source: |
          Sub Main()
              Dim s As String
              Open "a.txt" For Output As #1
              Print#1,"7"
              Close #1
              Open "a.txt" For Input As #1
              Line Input #1, s
              Debug.Print s
          End Sub
      - id: write
        with: {word: Write}
        source: |
          Sub Main()
              Dim s As String
              Open "a.txt" For Output As #1
              Write#1,7
              Close #1
              Open "a.txt" For Input As #1
              Line Input #1, s
              Debug.Print s
          End Sub
      - id: input
        with: {word: Input}
        source: |
          Sub Main()
              Dim s As String
              Open "a.txt" For Output As #1
              Print #1, "7"
              Close #1
              Open "a.txt" For Input As #1
              Input#1,s
              Debug.Print s
          End Sub
      - id: line-input
        with: {word: Line Input}
        source: |
          Sub Main()
              Dim s As String
              Open "a.txt" For Output As #1
              Print #1, "7"
              Close #1
              Open "a.txt" For Input As #1
              Line Input#1,s
              Debug.Print s
          End Sub
      - id: put
        with: {word: Put}
        source: |
          Sub Main()
              Dim n As Long
              Open "a.bin" For Binary As #1
              Put#1,4,n
              Debug.Print CStr(LOF(1))
          End Sub
      - id: get
        with: {word: Get}
        source: |
          Sub Main()
              Dim m As Long, n As Long
              m = 7
              Open "a.bin" For Binary As #1
              Put #1, 1, m
              Get#1,1,n
              Debug.Print CStr(n)
          End Sub
      - id: close
        with: {word: Close}
        source: |
          Sub Main()
              Open "a.txt" For Output As #1
              Close#1
              Debug.Print CStr(FreeFile)
          End Sub
        expect: '1'
    rows:
      - {id: keyword}

  - id: number-touches
    title: A number may touch ${word} after it
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Dim n As Long
          ${statements}
          Debug.Print CStr(n)
      End Sub
    expect: '3'
    columns:
      - id: to
        with:
          word: To
          statements: |-
            For n = 1To 2
            Next
      - id: step
        with:
          word: Step
          statements: |-
            For n = 1 To 2Step 2
            Next
      - {id: then, with: {word: Then, statements: 'If n = 0Then n = 3'}}
      - {id: mod, with: {word: Mod, statements: 'n = 7Mod 4'}}
      - {id: and, with: {word: And, statements: 'n = 7And 3'}}
      - {id: or, with: {word: Or, statements: 'n = 1Or 2'}}
    rows:
      - {id: keyword}

  - id: named-spacing
    title: Blanks may stand around :=, in ${where}
    covers: [3.0.1/spacing]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/savesetting-statement.md
    source: |
      Sub Main()
          ${statement}
      End Sub
      Function Show(a, b)
          Debug.Print a & b
      End Function
    expect: ab
    columns:
      - {id: statement, with: {where: a call statement, statement: 'Show b := "b", a := "a"'}}
      - {id: function, with: {where: a function call, statement: 'v = Show(b := "b", a := "a")'}}
      - {id: single-line-if, with: {where: a single-line If, statement: 'If True Then Show a := "a", b := "b" Else Show "x", "y"'}}
    rows:
      - {id: around}

  - id: literal-neighbour
    title: In ${x}, ${rule}
    covers: [3.0.1/spacing]
    source: |
      Sub Main()
          Debug.Print CStr(${x})
      End Sub
    columns:
      - {id: hexadecimal-e-plus, with: {x: '&HE+1', rule: the sign is an operator and no part of an exponent}, expect: '15'}
      - {id: hexadecimal-d-minus, with: {x: '&H1D-1', rule: the sign is an operator and no part of an exponent}, expect: '28'}
      - {id: exponent-plus, with: {x: '1E+1+1', rule: only the first sign belongs to the exponent}, expect: '11'}
      - {id: last-points, with: {x: '1.+2.', rule: each number ends in its point}, expect: '3'}
      - {id: first-points, with: {x: '.5+.5', rule: each number starts with its point}, expect: '1'}
      - {id: minus-point, with: {x: '-.5*2', rule: a point after a sign starts a number}, expect: '-1'}
      - {id: doubles-divided, with: {x: '4#/2#', rule: the number signs enclose no date}, expect: '2'}
      - {id: singles-compared, with: {x: '1!=1!', rule: the exclamation mark is a type character}, expect: 'True'}
      - id: long-then-ampersand
        with: {x: '&HF& & 1', rule: the second ampersand is a type character and the third an operator}
        expect: '151'
      - {id: long-then-keyword, with: {x: '&HF&And 3', rule: the type character ends the number}, expect: '3'}
      - {id: date-plus, with: {x: 'Day(#1/2/2020#+1)', rule: the operator may touch the date}, expect: '3'}
      - {id: ampersand-minus, with: {x: '"a" & -1', rule: the right operand starts with a sign}, expect: a-1}
      - {id: ampersand-not, with: {x: '"a" & Not True', rule: the right operand starts with Not}, expect: aFalse}
      - {id: quotes-alone, with: {x: 'Len(""""&"""""")', rule: each doubled quote is one character}, expect: '3'}
    rows:
      - {id: operator}
