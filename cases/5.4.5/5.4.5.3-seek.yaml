section: "5.4.5.3"
cases:
  - id: seek-input
    title: Seek moves an Input file forwards and back
    covers: [5.4.5.3/bytes]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/file_statements.json#seek back'
    source: |
      Sub Main()
          Save "abcdef"
          Open "a.txt" For Input As #1
          Seek #1, 4
          Debug.Print Input(2, 1)
          Seek 1, 1
          Debug.Print Input(2, 1)
      End Sub
      Sub Save(text)
          Open "a.txt" For Output As #9
          Print #9, text
          Close #9
      End Sub
    expect:
      output: ["de", "ab"]

  - id: seek-back-from-end
    title: A file read to its end can be read again
    covers: [5.4.5.3/bytes]
    source: |
      Sub Main()
          Dim s As String
          Save "abc"
          Open "a.txt" For Input As #1
          Line Input #1, s
          Seek #1, 2
          Debug.Print CStr(EOF(1))
          Line Input #1, s
          Debug.Print s
      End Sub
      Sub Save(text)
          Open "a.txt" For Output As #9
          Print #9, text
          Close #9
      End Sub
    expect:
      output: ["False", "bc"]

  - id: seek-output
    title: Print overwrites from the position that Seek set
    covers: [5.4.5.3/bytes]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/file_statements.json#seek output'
    source: |
      Sub Main()
          Open "a.txt" For Output As #1
          Print #1, "abcdef"
          Seek #1, 3
          Print #1, "XY";
          Show
      End Sub
      Sub Show()
          Dim row As String
          Close
          Open "a.txt" For Input As #9
          Do Until EOF(9)
              Line Input #9, row
              Debug.Print row
          Loop
      End Sub
    expect:
      output: ["abXYef"]

  - id: seek-random
    title: Seek counts records in a Random file
    covers: [5.4.5.3/records]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/binary_files.json#random seek'
    source: |
      Sub Main()
          Dim n As Long
          Open "a.bin" For Random As #1 Len = 4
          For n = 10 To 30 Step 10
              Put #1, , n
          Next
          Seek #1, 2
          Get #1, , n
          Debug.Print CStr(n)
      End Sub
    expect:
      output: ["20"]

  - id: seek-overridden
    title: The record number of a Put wins over Seek
    covers: [5.4.5.3/override]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/binary_files.json#put then back'
    source: |
      Sub Main()
          Dim chars As String
          Open "a.bin" For Binary As #1
          chars = "abc"
          Put #1, , chars
          Seek #1, 3
          chars = "X"
          Put #1, 1, chars
          Dump
      End Sub
      Sub Dump()
          Dim b As Byte, i As Long, s As String
          Close
          Open "a.bin" For Binary As #9
          For i = 1 To LOF(9)
              Get #9, , b
              s = s & " " & Right("0" & Hex(b), 2)
          Next
          Debug.Print Trim(s)
      End Sub
    expect:
      output: ["58 62 63"]

  - id: seek-past-end
    title: A write past the end extends the file
    covers: [5.4.5.3/past-end]
    source: |
      Sub Main()
          Dim chars As String
          Open "a.bin" For Binary As #1
          Seek #1, 10
          chars = "a"
          Put #1, , chars
          Debug.Print CStr(LOF(1))
      End Sub
    expect:
      output: ["10"]

  - id: seek-position-coerced
    title: A String position is converted
    covers: [5.4.5.3/position]
    source: |
      Sub Main()
          Dim chars As String
          Open "a.bin" For Binary As #1
          chars = "abcdef"
          Put #1, , chars
          Seek #1, "3"
          Debug.Print CStr(Seek(1))
      End Sub
    expect:
      output: ["3"]

  - id: seek-zero
    title: There is no position 0
    covers: [5.4.5.3/position]
    recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-024'
    source: |
      Sub Main()
          Open "a.bin" For Binary As #1
          Seek #1, 0
      End Sub
    expect:
      error: {number: 63, line: 3}

  - id: seek-negative
    title: There is no negative record
    covers: [5.4.5.3/position]
    recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-024'
    source: |
      Sub Main()
          Open "a.bin" For Random As #1
          Seek #1, -1
      End Sub
    expect:
      error: {number: 63, line: 3}

  - id: seek-not-open
    title: Seek needs an open number
    covers: [5.4.5.3/not-open]
    source: |
      Sub Main()
          Seek #1, 1
      End Sub
    expect:
      error: {number: 52, line: 2}

  - id: seek-extends
    title: Seek alone extends a file to its position, in bytes or in records
    covers: [5.4.5.3/extends]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/seek-statement.md
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/binary_files.json#seek past'
    source: |
      Sub Main()
          Open "a.bin" For Binary As #1
          Open "b.bin" For Random As #2 Len = 4
          Seek #1, 10
          Seek #2, 3
          Debug.Print LOF(1) & " " & LOF(2)
      End Sub
    expect:
      output: ["10 12"]
    office:
      output: ["0 0"]

  - id: seek-past-end-reading
    title: Seek does not extend a file whose access is Read
    covers: [5.4.5.3/extends]
    source: |
      Sub Main()
          Save "abc"
          Open "a.txt" For Binary Access Read As #1
          Seek #1, 10
          Debug.Print CStr(LOF(1))
      End Sub
      Sub Save(text)
          Open "a.txt" For Output As #9
          Print #9, text
          Close #9
      End Sub
    expect:
      output: ["5"]

  - id: seek-input-past-end
    title: Seek past the end of an Input file sets the position, and EOF
    covers: [5.4.5.3/bytes]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/file_statements.json#seek back'
    source: |
      Sub Main()
          Save "abc"
          Open "a.txt" For Input As #1
          Seek #1, 50
          Debug.Print Seek(1) & " " & EOF(1)
      End Sub
      Sub Save(text)
          Open "a.txt" For Output As #9
          Print #9, text;
          Close #9
      End Sub
    expect:
      output: ['50 True']

  - id: seek-refused-keeps-position
    title: A Seek that fails leaves the position
    covers: [5.4.5.3/position]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/file_statements.json#seek back'
    source: |
      Sub Main()
          Save "abc"
          Open "a.txt" For Input As #1
          Seek #1, 3
          On Error Resume Next
          Seek #1, 0
          Debug.Print CStr(Seek(1))
      End Sub
      Sub Save(text)
          Open "a.txt" For Output As #9
          Print #9, text;
          Close #9
      End Sub
    expect:
      output: ['3']

  - id: seek-append
    title: Seek moves the place at which an Append file is written
    covers: [5.4.5.3/bytes]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/file_statements.json#measures append'
    source: |
      Sub Main()
          Save "abc"
          Open "a.txt" For Append As #1
          Seek #1, 1
          Print #1, "X";
          Show
      End Sub
      Sub Save(text)
          Open "a.txt" For Output As #9
          Print #9, text;
          Close #9
      End Sub
      Sub Show()
          Dim row As String
          Close
          Open "a.txt" For Input As #9
          Do Until EOF(9)
              Line Input #9, row
              Debug.Print row
          Loop
      End Sub
    expect:
      output: ['Xbc']

  - id: seek-record-out-of-reach
    title: A record that starts beyond the range of Long raises 63
    covers: [5.4.5.3/position]
    recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-024'
    source: |
      Sub Main()
          Open "a.bin" For Random As #1 Len = 4
          Seek #1, 2147483647
      End Sub
    expect:
      error: 63

  - id: seek-zero-not-open
    title: Seek to 0 on a number that is not open
    covers: [5.4.5.3/not-open]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue262_49_runtime'
    source: |
      Sub Main()
          Seek #7, 0
      End Sub
    expect:
      error: 52
    office:
      error: 63

  - id: seek-to-end-then-put
    title: A Put after Seek to the byte after the last adds to the file without a gap
    covers: [5.4.5.3/past-end]
    source: |
      Sub Main()
          Dim chars As String
          Open "a.bin" For Binary As #1
          chars = "abc"
          Put #1, , chars
          Seek #1, LOF(1) + 1
          chars = "d"
          Put #1, , chars
          chars = Space(LOF(1))
          Get #1, 1, chars
          Debug.Print chars
      End Sub
    expect:
      output: ['abcd']
