section: "5.4.2.1"
cases:
  - id: call-late-bound-result
    title: What a late-bound index yields can be called with Call, which runs its default member
    covers: [5.4.2.1/default-member]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim v As Variant
              v = Array(New Speaker)
              Call v(0)("hello")
          End Sub
      - name: Speaker
        kind: class
        source: |
          Public Sub Say(ByVal text As String)
          Attribute Say.VB_UserMemId = 0
              Debug.Print text
          End Sub
    expect:
      output: [hello]

  - id: call-library-property
    title: A call statement can name a property of Err, which Office refuses
    covers: [5.4.2.1/forms]
    source: |
      Sub Main()
          Err.Number
      End Sub
    twin: {'Err.Number': 'Debug.Print Err.Number'}
    expect:
      diagnostics: []
    office:
      diagnostics: null
      outcome: compile-error

  - id: call-local-reported-at-name
    title: A local that is called is reported at its name
    covers: [5.4.2.1/local-callee]
    evidence: https://github.com/rubberduck-vba/RDCore/blob/333429d4a21a9908afb8d3157174cf71b3372333/docs/diagnostics/vbc09364.md
    source: |
      Sub Main()
          Dim n As Long
          Call _
              n
      End Sub
      Sub Other()
      End Sub
    twin: {"n\nEnd": "Other\nEnd"}
    expect:
      diagnostics: [{code: VBC09364, line: 4}]

tables:
  - id: call-record-field
    title: A ${type} field of a record cannot be called
    covers: [5.4.2.1/field-callee]
    source: |
      Type Job
          Action As ${type}
      End Type
      Sub Main()
          Dim j As Job
          j.Action 1
      End Sub
    twin: {'Action 1': 'Action = 1'}
    expect: {outcome: compile-error}
    columns: [{id: bare}]
    rows:
      - {id: long, with: {type: Long}}
      - {id: variant, with: {type: Variant}}
