section: "6.1.2.5"
tables:
  # A host may have the drive, so no error passes too.
  - id: drive-letter
    title: '${member} takes ${letter} for a drive letter, and so raises no error but 68'
    source: |
      Sub Main()
          Dim path As String
          On Error Resume Next
          ${statement}
          Debug.Print CStr(Err.Number = 68 Or Err.Number = 0)
      End Sub
    expect: 'True'
    columns:
      - {id: curdir, covers: [6.1.2.5/curdir], with: {member: CurDir, statement: 'path = CurDir("${letter}")'}}
    rows:
      - {id: first, with: {letter: A}}
      - {id: last, with: {letter: z}}
