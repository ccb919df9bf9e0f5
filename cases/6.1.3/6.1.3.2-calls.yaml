section: "6.1.3.2"
tables:
  - id: raise-form
    title: 'Err.Raise is called ${form}, with ${number}'
    covers: [6.1.3.2/raise]
    source: |
      ${declaration}
      Sub Main()
          On Error Resume Next
          ${call}
          Debug.Print CStr(${read}) & " " & Err.Description
      End Sub
    expect: 513 hot
    columns:
      - {id: call, with: {form: after Call, call: 'Call Err.Raise(${n}, , "hot")'}}
      - {id: qualified, with: {form: through the project, call: 'VBA.Err.Raise ${n}, , "hot"'}}
      - {id: inline, with: {form: in a single-line If, call: 'If True Then Err.Raise ${n}, , "hot"'}}
    rows:
      - id: constant
        with: {number: a constant above vbObjectError, declaration: Const Overheated = vbObjectError + 513, n: Overheated, read: Err.Number - vbObjectError}
      - id: enum
        with:
          number: an Enum member above vbObjectError
          declaration: |
            Enum Faults
                Cold = vbObjectError + 512
                Overheated
            End Enum
          n: Faults.Overheated
          read: Err.Number And 65535
