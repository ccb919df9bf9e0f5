# An object's public variable is a variable (MS-VBAL 5.6.12), so a file statement can read into it.
# Office makes it a property, and may refuse these statements.
section: "5.4.5.10"
tables:
  - id: read-object-variable
    title: '${rule}, in ${place}'
    source: |
      Sub Main()
          Dim b As Box
          Set b = New Box
          ${prepare}
          ${read}
          Close #1
          Debug.Print CStr(b.Held)
      End Sub
    modules:
      - name: Box
        kind: class
        source: |
          Public Held As ${type}
    with:
      prepare: |
        Open "data.txt" For Output As #1
        Print #1, "012,ab"
        Close #1
        Open "data.txt" For Input As #1
    office: {advisory: {behaviour: R132}}
    columns:
      - {id: member, with: {place: "an object's public variable", read: '${statement} b.Held'}}
      - id: with
        with:
          place: a public variable of the With object
          read: |
            With b
                ${statement} .Held
            End With
    rows:
      - id: input
        covers: [5.4.5.10/number]
        with: {rule: 'Input # reads a number', type: Long, statement: 'Input #1,'}
        expect: '12'
      - id: input-string
        covers: [5.4.5.10/string]
        with: {rule: 'Input # reads digits as text for a String', type: String, statement: 'Input #1,'}
        expect: '012'
      - id: line-input
        section: "5.4.5.6"
        covers: [5.4.5.6/assign]
        with: {rule: 'Line Input # reads a line', type: String, statement: 'Line Input #1,'}
        expect: '012,ab'
      - id: get
        section: "5.4.5.12"
        covers: [5.4.5.12/scalars]
        with:
          rule: Get reads the bytes of an Integer
          type: Integer
          statement: 'Get #1, 1,'
          prepare: |
            Dim written As Long
            written = 65543
            Open "data.bin" For Binary As #1
            Put #1, 1, written
        expect: '7'
