# Forms of Visual Basic .NET and other languages, which the grammar of MS-VBAL does not derive.
section: "2.6.1"
tables:
  - id: other-dialect
    title: VBA has no ${what}
    covers: [2.6.1/fallback]
    source: |
      Sub Main()
          Dim n As Long, c As Collection
          ${statements}
      End Sub
    expect:
      outcome: compile-error
    columns:
      - {id: initializer, with: {what: initial value in a Dim, statements: 'Dim m As Long = 7'}, twin: {' = 7': ''}}
      - id: constant-without-value
        with: {what: constant without a value, statements: Const Size As Long}
        twin: {Size As Long: 'Size As Long = 7'}
      - {id: andalso, with: {what: AndAlso, statements: 'n = True AndAlso False'}, twin: {AndAlso: And}}
      - {id: isnot, with: {what: IsNot, statements: 'n = c IsNot Nothing'}, twin: {IsNot: Is}}
      - {id: double-equals, with: {what: operator of two equals signs, statements: 'If n == 0 Then n = 1'}, twin: {'==': '='}}
      - id: end-while
        with:
          what: End While
          statements: |-
            While False
            End While
        twin: {End While: Wend}
      - id: counter-type
        with:
          what: As clause in a For
          statements: |-
            For i As Long = 1 To 2
            Next
        twin: {i As Long: i}
      - id: new-arguments
        with: {what: argument list after New, statements: 'Set c = New Collection()'}
        twin: {'Collection()': Collection}
      - id: continue
        with:
          what: Continue For
          statements: |-
            For n = 1 To 2
                Continue For
            Next
        twin: {Continue: Exit}
    rows:
      - {id: refused}
