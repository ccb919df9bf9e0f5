section: "5.6.9.2"
tables:
  - id: invalid-opposite
    title: '${operands} raise 13 with ${op}, ${side}'
    source: |
      Sub Main()
          Dim valid As Variant, invalid As Variant, r As Variant
          valid = ${valid}
          invalid = ${invalid}
          r = ${left} ${op} ${right}
      End Sub
    expect: error 13
    columns:
      - {id: left, with: {side: the invalid one first, left: invalid, right: valid}}
      - {id: right, with: {side: the invalid one last, left: valid, right: invalid}}
    rows:
      - id: null-error-add
        section: "5.6.9.3.2"
        covers: [5.6.9.3/invalid-operands]
        with: {operands: Null and an Error, valid: 'Null', invalid: CVErr(5), op: '+'}
      - id: null-array-add
        section: "5.6.9.3.2"
        covers: [5.6.9.3/invalid-operands]
        with: {operands: Null and an array, valid: 'Null', invalid: Array(1), op: '+'}
      - id: text-array-equal
        section: "5.6.9.5.1"
        covers: [5.6.9.5/errors]
        with: {operands: The empty string and an array, valid: '""', invalid: Array(1), op: '='}
