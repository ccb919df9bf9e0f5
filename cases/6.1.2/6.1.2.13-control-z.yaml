section: "6.1.2.13"
cases:
  - id: input-function-control-z
    title: Input reads character 26 as text, though in Office the file ends there
    covers: [6.1.2.13/input]
    recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/file_statements.json#input past ctrl z'
    source: |
      Sub Main()
          Open "a.txt" For Output As #1
          Print #1, "a" & Chr(26) & "b";
          Close #1
          Open "a.txt" For Input As #1
          Debug.Print Input(1, #1)
          Debug.Print CStr(Asc(Input(1, #1)))
      End Sub
    expect:
      output: ['a', '26']
    office:
      output: ['a']
      error: 62
