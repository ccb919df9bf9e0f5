section: "3.0.1"
tables:
  - id: typed-operand
    title: A name with a type character may be ${use}
    covers: [3.0.1/type-character]
    columns:
      - id: erase
        with: {use: the operand of Erase}
        source: |
          Sub Main()
              Dim a&(1)
              a&(1) = 7
              Erase a&
              Debug.Print CStr(a&(1))
          End Sub
        expect: '0'
      - id: preserve
        with: {use: the operand of ReDim Preserve}
        source: |
          Sub Main()
              Dim a$()
              ReDim a$(1)
              a$(1) = "x"
              ReDim Preserve a$(2)
              Debug.Print a$(1)
          End Sub
        expect: x
      - id: for-each
        with: {use: the source of a For Each}
        source: |
          Sub Main()
              Dim a$(0), v
              a$(0) = "x"
              For Each v In a$
                  Debug.Print v
              Next
          End Sub
        expect: x
      - id: mid
        with: {use: the target of the Mid statement}
        source: |
          Sub Main()
              Dim s$
              s$ = "abc"
              Mid$(s$, 2) = "x"
              Debug.Print s$
          End Sub
        expect: axc
      - id: lset
        with: {use: the target of LSet}
        source: |
          Sub Main()
              Dim s$
              s$ = "abc"
              LSet s$ = "x"
              Debug.Print s$ & "."
          End Sub
        expect: x  .
      - id: line-input
        with: {use: the target of Line Input}
        source: |
          Sub Main()
              Dim s$
              Open "a.txt" For Output As #1
              Print #1, "x"
              Close #1
              Open "a.txt" For Input As #1
              Line Input #1, s$
              Debug.Print s$
          End Sub
        expect: x
      - id: put
        with: {use: the data of Put}
        evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/put-statement.md
        source: |
          Sub Main()
              Dim s$
              s$ = "abc"
              Open "a.bin" For Binary As #1
              Put #1, , s$
              Debug.Print CStr(LOF(1))
          End Sub
        expect: '3'
      - id: semicolon
        with: {use: an output item that touches a semicolon}
        source: |
          Sub Main()
              Dim s$
              s$ = "x"
              Debug.Print s$;s$
          End Sub
        expect: xx
      - id: ampersand
        with: {use: an operand that touches an ampersand}
        source: |
          Sub Main()
              Dim s$
              s$ = "x"
              Debug.Print s$&s$
          End Sub
        expect: xx
      - id: case
        with: {use: a bound of a Case}
        source: |
          Sub Main()
              Dim n%
              Select Case n%
              Case n% To 1
                  Debug.Print "matched"
              End Select
          End Sub
        expect: matched
      - id: call
        with: {use: the callee of a Call}
        source: |
          Sub Main()
              Call Show&(7)
          End Sub
          Function Show&(n)
              Debug.Print CStr(n)
          End Function
        expect: '7'
      - id: statement
        with: {use: the callee of a call statement}
        source: |
          Sub Main()
              Show$ 7
          End Sub
          Function Show$(n)
              Debug.Print CStr(n)
          End Function
        expect: '7'
    rows:
      - {id: declared}
