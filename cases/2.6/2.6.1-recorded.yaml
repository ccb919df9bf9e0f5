section: "2.6.1"
cases:
  - id: syntax-if-without-then
    title: A block If needs its Then
    covers: [2.6.1/fallback]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#if_statement_missing_then'
    source: |
      Sub Main()
          If 1 = 1
          Debug.Print "a"
      End If
      End Sub
    twin: {'1 = 1': '1 = 1 Then'}
    expect:
      outcome: compile-error

  - id: syntax-word-after-declaration
    title: Nothing may follow the type of a declaration
    covers: [2.6.1/fallback]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#dim_as_type_trailing_identifier_compile'
    source: |
      Sub Main()
          Dim s As String extra
      End Sub
    twin: {'String extra': 'String'}
    expect:
      outcome: compile-error

  - id: syntax-elseif-after-else
    title: No ElseIf can follow the Else
    covers: [2.6.1/else-without-if]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#if_elseif_after_else_compile'
    source: |
      Sub Main()
          If False Then
          Else
          ElseIf True Then
          End If
      End Sub
    twin: {"    Else\n": ''}
    expect:
      outcome: compile-error

  - id: syntax-second-else
    title: A block If has one Else at most
    covers: [2.6.1/else-without-if]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#if_duplicate_else_compile'
    source: |
      Sub Main()
          If False Then
          Else
              Debug.Print "a"
          Else 'again
          End If
      End Sub
    twin: {'Else ''again': ''}
    expect:
      outcome: compile-error

  - id: syntax-name-starts-with-underscore
    title: A name cannot start with an underscore
    covers: [2.6.1/fallback]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#corpus_name_rule_002_compile'
    source: |
      Sub Main()
          Dim _count As Long
      End Sub
    twin: {'_count': 'count_'}
    expect:
      outcome: compile-error

  - id: syntax-statement-after-directive
    title: 'No statement shares the line of an #If'
    covers: [2.6.1/directive-line]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue130_h_compile'
    source: |
      Sub Main()
      #If True Then: Debug.Print 1
      #End If
      End Sub
    twin: {': Debug': "\nDebug"}
    expect:
      outcome: compile-error

  - id: syntax-no-break-space
    title: A no-break space, U+00A0, is no white space
    covers: [2.6.1/fallback]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue132_h_compile'
    source: |
      Sub Main()
          n = 1 + 1
      End Sub
    twin: {'1 + 1': '1 + 1'}
    expect:
      outcome: compile-error

  - id: syntax-longest-line
    title: A line can have 1023 characters
    covers: [2.6.1/line-length]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue133_t_runtime'
    source: |
      Sub Main()
          'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      End Sub
    expect:
      outcome: completed
    advisory: {behaviour: R56}

  - id: syntax-line-too-long
    title: A line can have 1024 characters, which Office refuses
    covers: [2.6.1/line-length]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue133_u_compile'
    source: |
      Sub Main()
          'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx!
      End Sub
    twin: {'!': ''}
    expect:
      diagnostics: []
    office:
      diagnostics: null
      outcome: compile-error
    advisory: {diagnostics: R56}

  - id: syntax-colon-among-declarations
    title: A lone colon may stand among the declarations
    covers: [2.6.1/line-structure]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue234_56_compile'
    source: |
      :
      Sub Main()
      End Sub
    expect:
      diagnostics: []

  - id: syntax-colon-after-procedure
    title: A lone colon cannot follow a procedure
    covers: [2.6.1/after-procedures]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue234_28_compile'
    source: |
      Sub Main()
      End Sub
      :
    twin: {':': ''''}
    expect:
      outcome: compile-error

  - id: syntax-unknown-directive
    title: 'A line that starts with # must be a directive'
    covers: [2.6.1/fallback]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue234_29_compile'
    source: |
      #asdf
      Sub Main()
      End Sub
    twin: {'#asdf': '#Const asdf = 1'}
    expect:
      outcome: compile-error

  - id: syntax-empty-parentheses
    title: Empty parentheses are no expression
    covers: [2.6.1/fallback]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue236_17_compile'
    source: |
      Sub Main()
          v = ()
      End Sub
    twin: {'v = ()': 'v = (0)'}
    expect:
      outcome: compile-error

  - id: syntax-compound-assignment
    title: There is no compound assignment
    covers: [2.6.1/fallback]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue369a_02_compile'
    source: |
      Sub Main()
          Dim n As Long
          n += 1
      End Sub
    twin: {'+=': '= n +'}
    expect:
      outcome: compile-error

  - id: syntax-hex-past-32-bits
    title: A hexadecimal literal of more than 32 bits needs its type character
    covers: [2.6.1/literal-overflow]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue369a_11_compile'
    source: |
      Sub Main()
          v = &H100000000
      End Sub
    twin: {'&H100000000': '&H100000000^'}
    expect:
      outcome: compile-error

  - id: syntax-octal-past-32-bits
    title: An octal literal of more than 32 bits overflows
    covers: [2.6.1/literal-overflow]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue369a_12_compile'
    source: |
      Sub Main()
          v = &O40000000000
      End Sub
    twin: {'&O40000000000': '&O37777777777'}
    expect:
      outcome: compile-error

  - id: syntax-hex-as-double
    title: A hexadecimal literal takes no floating type character
    covers: [2.6.1/fallback]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue369a_13_compile'
    source: |
      Sub Main()
          v = &HFF#
      End Sub
    twin: {'FF#': 'FF&'}
    expect:
      outcome: compile-error

  - id: syntax-long-indentation
    title: A statement may start after 1023 blanks
    covers: [2.6.1/line-length]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue187_10_compile'
    source: |
      Sub Main()
                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                                     Dim n As Long
      End Sub
    expect:
      diagnostics: []
    advisory: {diagnostics: R56}
