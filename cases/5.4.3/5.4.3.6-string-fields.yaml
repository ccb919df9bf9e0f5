section: "5.4.3.6"
tables:
  - id: lset-string
    title: A String field ${where} is carried to the same place in another type, which Office refuses
    covers: [5.4.3.6/string-field]
    recorded: 'DnaCalc/OxVba:docs/evidence/conformance/vm3_lset_rset_oracle_20260702T_bd57_udt/results.json#LSET-UDT-VARIABLE-STRING'
    source: |
      Type Inner
          Text As String
      End Type
      Type Source
          ${first}
          Count As Long
      End Type
      Type Target
          ${first}
          Total As Long
      End Type
      Sub Main()
          Dim s As Source, t As Target
          s.${path} = "kept"
          LSet t = s
          Debug.Print t.${path}
      End Sub
    twin: {'LSet t = s': 't.${path} = s.${path}'}
    expect: kept
    office:
      diagnostics: [{code: VBC09310, line: 15}]
    columns: [{id: local}]
    rows:
      - {id: before-number, with: {where: before a Long, first: Text As String, path: Text}}
      - {id: nested, with: {where: of a nested record, first: Part As Inner, path: Part.Text}}
