# Hex and Oct Let-coerce their argument to Long (MS-VBAL 6.1.2.3.1.17, 6.1.2.3.1.19), which rounds half to even.
section: "6.1.2.3"
tables:
  - id: radix-rounds
    title: '${function} rounds ${rule}, in a ${type}'
    source: |
      Sub Main()
          Debug.Print ${function}(${convert}(${value}))
      End Sub
    columns:
      - {id: single, with: {type: Single, convert: CSng}}
      - {id: double, with: {type: Double, convert: CDbl}}
      - {id: currency, with: {type: Currency, convert: CCur}}
    rows:
      - {id: hex-up, covers: [6.1.2.3/hex], with: {function: Hex, rule: up, value: '10.75'}, expect: B}
      - {id: hex-tie, covers: [6.1.2.3/hex], with: {function: Hex, rule: a tie up to even, value: '11.5'}, expect: C}
      - {id: oct-up, covers: [6.1.2.3/oct], with: {function: Oct, rule: up, value: '7.75'}, expect: '10'}
      - {id: oct-tie, covers: [6.1.2.3/oct], with: {function: Oct, rule: a tie up to even, value: '9.5'}, expect: '12'}
