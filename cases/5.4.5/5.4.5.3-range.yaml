section: "5.4.5.3"
cases:
  - id: seek-greatest-position
    title: The greatest position is the greatest Long
    covers: [5.4.5.3/position]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/seek-statement.md
    source: |
      Sub Main()
          Open "a.bin" For Binary As #1
          Close #1
          Open "a.bin" For Binary Access Read As #1
          Seek #1, 2147483647
          Debug.Print CStr(Seek(1))
      End Sub
    expect:
      output: ['2147483647']

tables:
  # The file holds 12 bytes, which are 3 records.
  - id: seek-size
    title: 'The length of a ${mode} file after Seek to ${place}'
    covers: [5.4.5.3/extends]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/seek-statement.md
    source: |
      Sub Main()
          Open "a.bin" For Output As #1
          Print #1, "abcdefghijkl";
          Close #1
          Open "a.bin" For ${mode} As #1${clause}
          Seek #1, ${position}
          Debug.Print CStr(LOF(1))
      End Sub
    columns:
      - {id: binary, with: {mode: Binary, clause: '', unit: byte, last: '12', next: '13', grown: '13'}}
      - {id: random, with: {mode: Random, clause: ' Len = 4', unit: record, last: '3', next: '4', grown: '16'}}
    rows:
      - {id: last, with: {place: 'its last ${unit}', position: '${last}'}, expect: '12'}
      - id: next
        with: {place: 'the ${unit} after its last', position: '${next}'}
        expect: '${grown}'
        office: {output: ['12']}
