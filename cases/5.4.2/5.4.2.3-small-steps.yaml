# The sign of the step chooses the test (MS-VBAL 5.4.2.3), even where the step would round to 0.
section: "5.4.2.3"
tables:
  - id: small-step
    title: 'A ${type} counter goes ${way} by a quarter'
    covers: [5.4.2.3/range-test]
    source: |
      Sub Main()
          Dim x As ${type}
          For x = ${header}
              Debug.Print CStr(CLng(x * 4))
          Next
      End Sub
    columns:
      - {id: single, with: {type: Single}}
      - {id: double, with: {type: Double}}
      - {id: currency, with: {type: Currency}}
      - {id: date, with: {type: Date}}
      - {id: variant, with: {type: Variant}}
    rows:
      - {id: up, with: {way: up, header: 1 To 1.5 Step 0.25}, expect: ['4', '5', '6']}
      - {id: down, with: {way: down, header: 1.5 To 1 Step -0.25}, expect: ['6', '5', '4']}
