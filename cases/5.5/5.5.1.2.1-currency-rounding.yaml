section: "5.5.1.2.1"
tables:
  - id: double-to-currency
    title: '${rule}, ${route}'
    covers: [5.5.1.2.1/to-currency]
    source: |
      Sub Main()
          Dim d As Double, c As Currency
          d = ${number}
          c = ${converted}
          Debug.Print CStr(CDbl(c))
      End Sub
    columns:
      - {id: assigned, with: {route: when assigned to a Currency, converted: d}}
      - {id: ccur, with: {route: in CCur, converted: CCur(d)}}
    rows:
      - {id: up, with: {rule: A fifth place above 5 rounds up, number: '0.12347'}, expect: '0.1235'}
      - {id: down, with: {rule: A fifth place below 5 rounds down, number: '0.12343'}, expect: '0.1234'}
      # A Double holds 1/32 and 3/32 exactly.
      - {id: tie-down, with: {rule: An exact tie rounds down to even, number: '0.03125'}, expect: '0.0312'}
      - {id: tie-up, with: {rule: An exact tie rounds up to even, number: '0.09375'}, expect: '0.0938'}
      - {id: above-tie, with: {rule: The Double 0.00025 lies above the tie and rounds up, number: '0.00025'}, expect: '0.0003', advisory: {behaviour: R101}}
      - {id: below-tie, with: {rule: The Double 0.00035 lies below the tie and rounds down, number: '0.00035'}, expect: '0.0003', advisory: {behaviour: R101}}
