section: "5.4.2.23"
cases:
  - id: debug-has-no-other-member
    title: Only Print and Assert can follow Debug
    covers: [5.4.2.23/debug-name]
    source: |
      Sub Main()
          Debug.Log True
      End Sub
    twin: {'Log': 'Assert'}
    expect:
      diagnostics: [{code: VBC00001, line: 2}]
