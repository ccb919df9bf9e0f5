# Every form of Resume resets Err (MS-VBAL 5.4.4.2). The statement that fails does so only once.
section: "5.4.4.2"
tables:
  - id: resume-form
    title: '${statement} ${rule}'
    source: |
      Sub Main()
          Dim divisor As Long, n As Long, tries As Long
          On Error GoTo Handler
          n = 1 \ divisor
      ${label}
          ${after}
          Exit Sub
      Handler:
          tries = tries + 1
          divisor = 1
          If tries = 2 Then Debug.Print "caught again": Exit Sub
          ${statement}
      End Sub
    with: {label: ''}
    columns:
      - {id: bare, with: {statement: Resume}}
      - {id: zero, with: {statement: Resume 0}}
      - {id: next, with: {statement: Resume Next}}
      - {id: name, with: {statement: Resume Onward, label: 'Onward:'}}
      - {id: number, with: {statement: Resume 10, label: '10'}}
    rows:
      - {id: number, covers: [5.4.4.2/clears], with: {rule: resets Err.Number, after: Debug.Print CStr(Err.Number)}, expect: '0'}
      - id: description
        covers: [5.4.4.2/clears]
        with: {rule: resets Err.Description, after: Debug.Print CStr(Len(Err.Description))}
        expect: '0'
      - {id: rearms, covers: [5.4.4.2/rearms], with: {rule: lets the handler catch another error, after: Error 5}, expect: caught again}
