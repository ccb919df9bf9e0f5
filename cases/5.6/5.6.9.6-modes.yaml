section: "5.6.9.6"
tables:
  - id: like-mode
    title: '${element} meets the other letter case in ${mode} mode'
    covers: [5.6.9.6/compare-mode]
    source: |
      Option Compare ${mode}
      Sub Main()
          Debug.Print CStr("${text}" Like "${pattern}")
      End Sub
    columns:
      - {id: binary, with: {mode: Binary}}
      - {id: text, with: {mode: Text}}
    rows:
      - {id: letter, with: {element: A letter, text: b, pattern: B}, cells: ['False', 'True']}
      - {id: after-star, with: {element: A letter after *, text: aB, pattern: '*b'}, cells: ['False', 'True']}
      - {id: list, with: {element: A list, text: B, pattern: '[abc]'}, cells: ['False', 'True']}
      - {id: range, with: {element: A range, text: b, pattern: '[A-C]'}, cells: ['False', 'True']}
      - {id: negated-list, with: {element: A negated list, text: B, pattern: '[!abc]'}, cells: ['True', 'False']}
      - {id: negated-range, with: {element: A negated range, text: b, pattern: '[!A-C]'}, cells: ['True', 'False']}

  - id: like-accented-case
    title: '${letter} meets its other letter case in ${mode} mode'
    covers: [5.6.9.6/compare-mode]
    source: |
      Option Compare ${mode}
      Sub Main()
          Debug.Print CStr(ChrW(${upper}) Like ChrW(${lower}))
      End Sub
    columns:
      - {id: binary, with: {mode: Binary}, expect: 'False'}
      - {id: text, with: {mode: Text}, expect: 'True'}
    rows:
      - {id: latin, with: {letter: A grave, upper: '192', lower: '224'}}
      - {id: cyrillic, with: {letter: The Cyrillic Zhe, upper: '1046', lower: '1078'}}
