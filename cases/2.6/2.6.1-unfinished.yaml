section: "2.6.1"
tables:
  - id: unfinished-statement
    title: '${statement} is no statement: ${why}'
    covers: [2.6.1/fallback]
    source: |
      Sub Main()
      End Sub
      Sub Other(o As Object, v As Variant)
          ${statement}
      End Sub
    twin: {'${statement}': '${mended}'}
    expect:
      diagnostics: [{code: VBC00001, line: 4}]
    columns: [{id: body}]
    rows:
      - {id: dot, with: {statement: 'o.Item.', mended: 'o.Item', why: a name must follow a dot}}
      - {id: string-member, with: {statement: 'v = o."Item"', mended: 'v = o.Item', why: a string names no member}}
      - {id: string-key, with: {statement: 'v = o.Item("Key":=1)', mended: 'v = o.Item(Key:=1)', why: a string names no argument}}
      - {id: open-date, with: {statement: 'v = #1/2/2020', mended: 'v = #1/2/2020#', why: a date needs its closing sign}}
      - {id: on-word-error, with: {statement: 'On Remote Error Resume Next', mended: 'On Error Resume Next', why: only Local may stand between On and Error}}

cases:
  - id: unfinished-module-ends-in-equals
    title: A module cannot end at the equals sign of a constant
    covers: [2.6.1/fallback]
    modules:
      - {name: Module1, source: "Sub Main()\nEnd Sub\n"}
      - {name: Limits, source: 'Public Const Most ='}
    twin: {'Most =': 'Most = 1'}
    expect:
      diagnostics: [{code: VBC00001, line: 1, module: Limits}]

  - id: unfinished-module-ends-in-date
    title: The end of a module does not close a date
    covers: [2.6.1/fallback]
    modules:
      - {name: Module1, source: "Sub Main()\nEnd Sub\n"}
      - {name: Limits, source: 'Public Const Latest = #1/2/2020'}
    twin: {'2020': '2020#'}
    expect:
      diagnostics: [{code: VBC00001, line: 1, module: Limits}]

  - id: directive-ends-module
    title: '#End If may be the last line of a module, with no line end'
    covers: [3.0.1/line-end]
    source: "#If True Then\nSub Main()\nDebug.Print \"a\"\nEnd Sub\n#End If"
    expect:
      output: [a]
