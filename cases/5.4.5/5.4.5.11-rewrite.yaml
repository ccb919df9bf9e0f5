section: "5.4.5.11"
cases:
  - id: put-rewrites-far-record
    title: A record far into a file can be rewritten again and again without the file growing
    covers: [5.4.5.11/position]
    source: |
      Sub Main()
          Dim i As Long, n As Long
          Open "a.bin" For Random As #1 Len = 4
          For i = 1 To 1000
              Put #1, 250000, i
          Next
          Get #1, 250000, n
          Debug.Print n & " " & LOF(1)
      End Sub
    expect:
      output: ['1000 1000000']
