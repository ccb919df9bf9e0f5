section: "3.2.0"
cases:
  - id: lowest-long-plus-variable-negates
    title: A sum of a variable and the lowest Long is no constant, so it is negated as any Long is
    covers: [3.2.0/negated-lowest]
    source: |
      Sub Main()
          Dim n As Long
          n = 1
          Debug.Print CStr(-(n + &H80000000))
      End Sub
    expect:
      output: ['2147483647']

  - id: literal-currency-huge-exponent
    title: A Currency literal overflows however large its exponent is
    covers: [3.2.0/overflow]
    source: |
      Sub Main()
          v = 1E9999999@
      End Sub
    twin: {'E9999999': 'E9'}
    expect:
      diagnostics: [{code: VBC00042, line: 2}]
