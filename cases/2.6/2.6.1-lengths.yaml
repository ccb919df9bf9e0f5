section: "2.6.1"
cases:
  - id: continuations-at-limit
    title: A logical line may have 24 continuations
    covers: [2.6.1/continuation-limit]
    evidence: https://github.com/MicrosoftDocs/VBA-Docs/blob/main/Language/Reference/User-Interface-Help/too-many-line-continuations.md
    source: |
      Sub Main()
          Dim n As Long
          n = 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1
          Debug.Print CStr(n)
      End Sub
    expect:
      output: ['25']

  - id: continuations-past-limit
    title: The 25th continuation of a logical line is refused where it stands
    covers: [2.6.1/continuation-limit]
    evidence: https://github.com/MicrosoftDocs/VBA-Docs/blob/main/Language/Reference/User-Interface-Help/too-many-line-continuations.md
    source: |
      Sub Main()
          Dim n As Long
          n = 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1 _
              + 1
      End Sub
    twin: {"n = 1 _\n": 'n = 1'}
    expect:
      diagnostics: [{code: VBC00001, line: 27}]
    advisory: {diagnostics: R125, behaviour: R125}

tables:
  - id: name-length
    covers: [2.6.1/name-length]
    evidence: https://github.com/MicrosoftDocs/VBA-Docs/blob/main/Language/Reference/User-Interface-Help/identifier-too-long.md
    with:
      fifty: abcdefghijabcdefghijabcdefghijabcdefghijabcdefghij
      stem: '${fifty}${fifty}${fifty}${fifty}${fifty}klmn'
    columns: [{id: variable}]
    rows:
      - id: longest
        title: A name may have 255 characters, and the last of them counts
        source: |
          Sub Main()
              Dim ${stem}1 As Long
              Dim ${stem}2 As String
              Debug.Print TypeName(${stem}1)
          End Sub
        expect: Long
      - id: too-long
        title: A name cannot have 256 characters
        source: |
          Sub Main()
              Dim ${stem}12 As Long
          End Sub
        twin: {'12 As': '1 As'}
        expect: {outcome: compile-error}
        advisory: {behaviour: R125}
