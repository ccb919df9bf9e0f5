# Macros keep a file number in a variable, an element or a field, and write it after the number sign.
section: "5.4.5.1.1"
tables:
  - id: file-number-held
    title: 'A file number for ${statements} can be ${holder}'
    covers: [5.4.5.1.1/expression]
    source: |
      ${declarations}
      Sub Main()
          Dim s As String
          ${before}
          ${x} = FreeFile
          ${use}
          ${after}
          Debug.Print s
      End Sub
    with:
      declarations: ''
      after: ''
      record: |
        Type Record
            F As Integer
        End Type
    expect: abc
    columns:
      - {id: variable, with: {holder: a variable, before: Dim f As Integer, x: f}}
      - {id: element, with: {holder: an element, before: Dim a(1) As Integer, x: a(1)}}
      - {id: field, with: {holder: a field, declarations: '${record}', before: Dim r As Record, x: r.F}}
      - {id: with, with: {holder: a With block's field, declarations: '${record}', before: "Dim r As Record\nWith r", after: End With, x: .F}}
    rows:
      - id: lines
        with:
          statements: 'Print # and Line Input #'
          use: |
            Open "data.txt" For Output As #${x}
            Print #${x}, "abc"
            Close #${x}
            Open "data.txt" For Input As #${x}
            Line Input #${x}, s
            Close #${x}
      - id: bytes
        with:
          statements: Put and Get
          use: |
            Open "data.bin" For Binary As #${x}
            s = "abc"
            Put #${x}, , s
            s = "???"
            Get #${x}, 1, s
            Close #${x}
