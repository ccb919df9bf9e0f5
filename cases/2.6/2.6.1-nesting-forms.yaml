section: "2.6.1"
tables:
  # Each chain has 2,490 links and then those of its row. Its twin has one link fewer, and is as deep as an expression can be.
  - id: nesting
    title: '${rule}, so this chain is one level too deep'
    covers: [2.6.1/nesting-limit]
    evidence: https://github.com/rubberduck-vba/RDCore/blob/0c6dca0bade2a4b529112770d4ad474c46bb2fbf/docs/diagnostics/vbc00060.md
    with:
      ten: '${link}${link}${link}${link}${link}${link}${link}${link}${link}${link}'
      fifty: '${ten}${ten}${ten}${ten}${ten}'
      line: '${fifty}${fifty}${fifty}${fifty}${fifty} _'
    source: |
      Sub Main()
      End Sub
      Function Pass(ByVal v As Variant) As Variant
      End Function
      Sub Other(o As Object, v As Variant)
          v = ${start}${link} _
              ${line}
              ${line}
              ${line}
              ${line}
              ${line}
              ${line}
              ${line}
              ${line}
              ${line}
              ${fifty}${fifty}${fifty}${fifty}${ten}${ten}${ten}${ten}${rest}
      End Sub
    twin: {'= ${start}${link}': '= ${start}'}
    expect:
      diagnostics: [{code: VBC00060, line: 6}]
    advisory: {diagnostics: R128, behaviour: R128}
    columns: [{id: assigned}]
    rows:
      - {id: members, with: {rule: Each dot nests what stands before it, start: o, link: .a, rest: '${ten}'}}
      - {id: indexes, with: {rule: Each argument list nests what stands before it, start: o, link: (1), rest: '${ten}'}}
      - {id: parentheses, with: {rule: Parentheses around the first term count as a level, start: (1), link: '+1', rest: '+1+1+1+1+1+1+1+1+1'}}
      - {id: argument, with: {rule: A call nests its argument, start: Pass(1), link: '+1', rest: '+1+1+1+1+1+1+1+1+1'}}
      - {id: addressof, with: {rule: AddressOf and its call each nest the procedure's name, start: Pass(AddressOf Main), link: '+1', rest: '+1+1+1+1+1+1+1+1'}}
