# The statements that the axis `statements` leaves out, where a parser must find their end or their next word.
section: "3.0.1"
tables:
  - id: rarer-statement
    title: '${rule}: ${kind}'
    columns:
      - id: static
        with:
          kind: Static
          statement: Static n As Long
          lower: static n as long
          split: |-
            Static _
              n _
              As _
              Long
        source: |
          Sub Main()
              ${line}
              Debug.Print TypeName(n)
          End Sub
        expect: Long
      - id: let
        with:
          kind: Let with its keyword
          statement: Let n = 7
          lower: let n = 7
          split: |-
            Let _
              n _
              = _
              7
        source: |
          Sub Main()
              Dim n As Long
              ${line}
              Debug.Print CStr(n)
          End Sub
        expect: '7'
      - id: set-nothing
        with: {kind: Set to Nothing, statement: 'Set c = Nothing'}
        source: |
          Sub Main()
              Dim c As Collection
              Set c = New Collection
              ${line}
              Debug.Print CStr(c Is Nothing)
          End Sub
        expect: 'True'
      - id: lset
        with:
          kind: LSet
          statement: LSet s = "x"
          lower: lset s = "x"
          split: |-
            LSet _
              s _
              = _
              "x"
        source: |
          Sub Main()
              Dim s As String
              s = "abc"
              ${line}
              Debug.Print s & "."
          End Sub
        expect: x  .
      - id: rset
        with: {kind: RSet, statement: 'RSet s = "x"', lower: 'rset s = "x"'}
        source: |
          Sub Main()
              Dim s As String
              s = "abc"
              ${line}
              Debug.Print "." & s
          End Sub
        expect: '.  x'
      - id: raiseevent
        with:
          kind: RaiseEvent without arguments
          statement: RaiseEvent Rang
          lower: raiseevent rang
          split: |-
            RaiseEvent _
              Rang
        source: |
          Sub Main()
              Dim b As New Bell
              b.Ring
          End Sub
        modules:
          - name: Bell
            kind: class
            source: |
              Public Event Rang()
              Public Sub Ring()
                  ${line}
                  Debug.Print "rang"
              End Sub
        expect: rang
      - id: stop
        with: {kind: Stop, statement: Stop, lower: stop}
        source: |
          Sub Main()
              Debug.Print "before"
              ${line}
              Debug.Print "skipped"
          End Sub
        expect: {outcome: break, output: [before]}
        advisory: {behaviour: R16}
      - id: exit-function
        with:
          kind: Exit Function
          statement: Exit Function
          lower: exit function
          split: |-
            Exit _
              Function
        source: |
          Sub Main()
              Debug.Print CStr(Size)
          End Sub
          Function Size() As Long
              Size = 7
              ${line}
              Size = 8
          End Function
        expect: '7'
      - id: exit-property
        with:
          kind: Exit Property
          statement: Exit Property
          lower: exit property
          split: |-
            Exit _
              Property
        source: |
          Sub Main()
              Debug.Print CStr(Size)
          End Sub
          Property Get Size() As Long
              Size = 7
              ${line}
              Size = 8
          End Property
        expect: '7'
      - id: on-error-zero
        with:
          kind: On Error GoTo 0
          statement: On Error GoTo 0
          split: |-
            On _
              Error _
              GoTo _
              0
        source: |
          Sub Main()
              On Error Resume Next
              ${line}
              Err.Raise 11
          End Sub
        expect: error 11
      - id: resume-label
        with:
          kind: Resume with a label
          statement: Resume Done
          split: |-
            Resume _
              Done
        source: |
          Sub Main()
              On Error GoTo Failed
              Err.Raise 5
          Failed:
              ${line}
              Debug.Print "skipped"
              Done:
              Debug.Print "done"
          End Sub
        expect: done
      - id: on-gosub
        with:
          kind: On...GoSub
          statement: On 2 GoSub One, Two
          lower: on 2 gosub one, two
          split: |-
            On _
              2 _
              GoSub _
              One, _
              Two
        source: |
          Sub Main()
              ${line}
              Exit Sub
          One:
              Debug.Print "one"
          Two:
              Debug.Print "two"
              Return
          End Sub
        expect: two
      - id: print-comma
        with: {kind: Debug.Print with a final comma, statement: 'Debug.Print "x",'}
        source: |
          Sub Main()
              ${line}
              Debug.Print "y"
          End Sub
        expect: x             y
      - id: print-blank
        with: {kind: 'Print # with no list', statement: 'Print #1,'}
        source: |
          Sub Main()
              Open "a.txt" For Output As #1
              ${line}
              Close #1
              Debug.Print CStr(FileLen("a.txt"))
          End Sub
        expect: '2'
      - id: write
        with:
          kind: 'Write #'
          statement: 'Write #1, 1, 2'
          lower: 'write #1, 1, 2'
          split: |-
            Write _
              #1, _
              1, _
              2
        source: |
          Sub Main()
              Dim s As String
              Open "a.txt" For Output As #1
              ${line}
              Close #1
              Open "a.txt" For Input As #1
              Line Input #1, s
              Debug.Print s
          End Sub
        expect: '1,2'
      - id: input
        with:
          kind: 'Input #'
          statement: 'Input #1, m, n'
          lower: 'input #1, m, n'
          split: |-
            Input _
              #1, _
              m, _
              n
        source: |
          Sub Main()
              Dim m As Long, n As Long
              Open "a.txt" For Output As #1
              Print #1, "3,4"
              Close #1
              Open "a.txt" For Input As #1
              ${line}
              Debug.Print CStr(m + n)
          End Sub
        expect: '7'
      - id: get
        with:
          kind: Get
          statement: 'Get #1, 1, n'
          lower: 'get #1, 1, n'
          split: |-
            Get _
              #1, _
              1, _
              n
        source: |
          Sub Main()
              Dim m As Long, n As Long
              m = 7
              Open "a.bin" For Binary As #1
              Put #1, 1, m
              ${line}
              Debug.Print CStr(n)
          End Sub
        expect: '7'
      - id: seek
        with:
          kind: Seek
          statement: 'Seek #1, 2'
          lower: 'seek #1, 2'
          split: |-
            Seek _
              #1, _
              2
        source: |
          Sub Main()
              Dim n As Long
              Open "a.bin" For Binary As #1
              Put #1, 1, n
              ${line}
              Debug.Print CStr(Seek(1))
          End Sub
        expect: '2'
      - id: close-list
        with:
          kind: Close with a file number
          statement: 'Close #1'
          split: |-
            Close _
              #1
        source: |
          Sub Main()
              Open "a.txt" For Output As #1
              ${line}
              Debug.Print CStr(FreeFile)
          End Sub
        expect: '1'
      - id: lock
        with:
          kind: Lock
          statement: 'Lock #1, 1 To 2'
          lower: 'lock #1, 1 to 2'
          split: |-
            Lock _
              #1, _
              1 _
              To _
              2
        source: |
          Sub Main()
              Open "a.bin" For Binary As #1
              ${line}
              Unlock #1, 1 To 2
              Debug.Print "unlocked"
          End Sub
        expect: unlocked
      - id: unlock
        with: {kind: Unlock, statement: 'Unlock #1', lower: 'unlock #1'}
        source: |
          Sub Main()
              Open "a.bin" For Binary As #1
              Lock #1
              ${line}
              Lock #1
              Debug.Print "locked again"
          End Sub
        expect: locked again
      - id: width
        with:
          kind: 'Width #'
          statement: 'Width #1, 2'
          lower: 'width #1, 2'
          split: |-
            Width _
              #1, _
              2
        source: |
          Sub Main()
              Dim s As String
              Open "a.txt" For Output As #1
              ${line}
              Print #1, "ab";
              Print #1, "cd"
              Close #1
              Open "a.txt" For Input As #1
              Line Input #1, s
              Debug.Print s
          End Sub
        expect: ab
      - id: reset
        with: {kind: Reset, statement: Reset, lower: reset}
        source: |
          Sub Main()
              Open "a.txt" For Output As #1
              ${line}
              Debug.Print CStr(FreeFile)
          End Sub
        expect: '1'
      - id: kill
        with: {kind: Kill, statement: 'Kill "a.txt"'}
        source: |
          Sub Main()
              Open "a.txt" For Output As #1
              Close #1
              ${line}
              Debug.Print CStr(Len(Dir("a.txt")))
          End Sub
        expect: '0'
      - id: assert
        with: {kind: Debug.Assert, statement: 'Debug.Assert 1 = 1', lower: 'debug.assert 1 = 1'}
        source: |
          Sub Main()
              ${line}
              Debug.Print "held"
          End Sub
        expect: held
      - id: randomize
        with: {kind: Randomize alone, statement: Randomize}
        source: |
          Sub Main()
              ${line}
              Debug.Print "ran"
          End Sub
        expect: ran
      - id: doevents
        with: {kind: DoEvents, statement: DoEvents}
        source: |
          Sub Main()
              ${line}
              Debug.Print "ran"
          End Sub
        expect: ran
    rows:
      - id: before-else
        with: {rule: It may stand between Then and Else, line: 'If True Then ${statement} Else Debug.Print "else"'}
        covers: [5.4.2.9/any-statement]
      - {id: between-colons, with: {rule: It may stand between two colons, line: 'Dim first: ${statement}: Dim last'}, covers: [3.0.1/colon]}
      - id: continued
        with: {rule: A line continuation may stand at each blank, line: '${split}'}
        covers: [3.0.1/continuation]
        only: [static, let, lset, raiseevent, exit-function, exit-property, on-error-zero, resume-label, on-gosub, write, input, get, seek, close-list, lock, width]
      - id: lower-case
        with: {rule: Letter case means nothing, line: '${lower}'}
        covers: [3.0.1/letter-case]
        only: [static, let, lset, rset, raiseevent, stop, exit-function, exit-property, on-gosub, write, input, get, seek, lock, unlock, width, reset, assert]
