section: "5.5.1.2.1"
rows:
  - {id: longlong-to-greatest-whole-currency, title: 'The greatest whole Currency is in range', covers: [5.5.1.2.1/range],
    expr: 'CCur(922337203685477^)', value: '922337203685477'}
  - {id: double-to-greatest-currency, title: 'The greatest Double in the range of Currency converts', covers: [5.5.1.2.1/range],
    expr: 'CCur(CVar(922337203685477#) + 0.5)', type: Currency}
  - {id: double-just-above-currency, title: 'The next Double is past the range of Currency', covers: [5.5.1.2.1/range],
    expr: 'CCur(CVar(922337203685477#) + 0.625)', error: 6}
  - {id: variant-double-just-above-single, title: 'A Double half a unit above the largest Single overflows, from a Variant', covers: [5.5.1.2.1/range],
    expr: 'CSng(CVar(2 ^ 128 - 2 ^ 103))', error: 6}
