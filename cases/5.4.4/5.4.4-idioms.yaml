section: "5.4.4"
cases:
  - id: error-statement-of-error-value
    title: The Error statement refuses an Error value
    covers: [5.4.4.3/operand]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/type-mismatch-error-13.md
    source: |
      Sub Main()
          Error CVErr(11)
      End Sub
    expect:
      error: 13

  - id: error-statement-of-err
    title: In a handler, the Error statement with Err passes the error to the caller
    covers: [5.4.4.3/raise]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/err-object.md
    source: |
      Sub Main()
          On Error GoTo Failed
          Err.Raise 11
          Exit Sub
      Failed:
          Error Err
      End Sub
    expect:
      error: 11

  - id: raise-touches-parenthesis
    title: The only argument of Err.Raise may stand in parentheses that touch it
    covers: [5.4.2.1/parentheses]
    source: |
      Sub Main()
          Err.Raise(11)
      End Sub
    expect:
      error: 11

  - id: err-number-assigned-object-error
    title: Assigning an object error to Err.Number raises nothing
    covers: [6.1.3.2/properties]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/on-error-statement.md
    source: |
      Sub Main()
          Err.Number = vbObjectError + 1052
          Debug.Print CStr(Err.Number - vbObjectError)
      End Sub
    expect:
      output: ['1052']

  - id: resume-repeats-kill
    title: Resume repeats a Kill that failed, once the handler has closed the file
    covers: [5.4.4.2/retry]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/resume-statement.md
    source: |
      Sub Main()
          On Error GoTo Failed
          Open "a.txt" For Output As #1
          Kill "a.txt"
          Debug.Print CStr(Len(Dir("a.txt")))
          Exit Sub
      Failed:
          Debug.Print CStr(Err.Number)
          Close #1
          Resume
      End Sub
    expect:
      output: ['55', '0']
