section: "5.4.2.13"
cases:
  - id: on-goto-selector-named-local
    title: A variable named Local can be the selector, except in Office, which reserves the word
    covers: [5.4.2.13/branch]
    source: |
      Sub Main()
          Dim Local As Long
          Local = 1
          On Local GoTo First
          Exit Sub
      First:
          Debug.Print "first"
      End Sub
    twin: {'Dim Local': 'Dim n', 'Local = 1': 'n = 1', 'On Local': 'On n'}
    expect:
      output: [first]
    office:
      output: []
      outcome: compile-error
