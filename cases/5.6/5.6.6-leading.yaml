# Parentheses after a keyword belong to the expression, which may go on after them.
section: "5.6.6"
tables:
  - id: leading-parentheses
    title: The expression after ${word} may go on after its first parentheses
    covers: [5.6.6/value]
    source: |
      Sub Main()
          Dim n As Long
          ${statements}
      End Sub
    expect: reached
    columns:
      - {id: if, with: {word: If, statements: 'If (n + 1) * 2 = (2) Then Debug.Print "reached"'}}
      - id: elseif
        with:
          word: ElseIf
          statements: |-
            If False Then
            ElseIf (n = 1) Or (n = 0) Then
                Debug.Print "reached"
            End If
      - id: while
        with:
          word: While
          statements: |-
            While (n) < (1)
                Debug.Print "reached"
                n = 1
            Wend
      - id: until
        with:
          word: Until
          statements: |-
            Do
                n = n + 1
            Loop Until (n = 9) Or (n = 2)
            Debug.Print CStr(n)
        expect: '2'
      - id: select
        with:
          word: Select Case
          statements: |-
            Select Case (n + 1) * 2
            Case 2
                Debug.Print "reached"
            End Select
      - id: case
        with:
          word: Case
          statements: |-
            Select Case 4
            Case (n + 2) * 2
                Debug.Print "reached"
            End Select
      - id: 'on'
        with:
          word: 'On'
          statements: |-
            On (n) + 1 GoTo Done
            Exit Sub
            Done: Debug.Print "reached"
      - {id: error, with: {word: Error, statements: 'Error (5) + 6'}, expect: error 11}
      - {id: raise, with: {word: Err.Raise, statements: 'Err.Raise (5) + 6'}, expect: error 11}
      - id: assert
        with:
          word: Debug.Assert
          statements: |-
            Debug.Assert (n) = 0
            Debug.Print "reached"
      - {id: print, with: {word: Debug.Print, statements: 'Debug.Print ("rea"); ("ched")'}}
      - id: open
        with:
          word: Open
          statements: |-
            Open ("a") & ".txt" For Output As #1
            Close #1
            Debug.Print Dir("a.txt")
        expect: a.txt
      - id: print-file
        with:
          word: the mark of a file number
          statements: |-
            Open "a.txt" For Output As #1
            Print #(n) + 1, "abc";
            Close #1
            Debug.Print CStr(FileLen("a.txt"))
        expect: '3'
    rows:
      - {id: operator}
