# A runtime that writes an expression out again, or puts a constant's text in its place, must keep the grouping.
section: "5.6.6"
tables:
  - id: grouping
    title: '${expression} is ${result} for the ${operands} 12, 6 and 2'
    covers: [5.6.6/value]
    expect: '${result}'
    columns:
      - id: variables
        with: {operands: variables}
        source: |
          Sub Main()
              Dim a As Long, b As Long, c As Long
              a = 12
              b = 6
              c = 2
              Debug.Print CStr(${expression})
          End Sub
      - id: constants
        with: {operands: constants}
        source: |
          Const a As Long = 12, b As Long = 6, c As Long = 2
          Const Folded = ${expression}
          Sub Main()
              Debug.Print CStr(Folded)
          End Sub
    rows:
      - {id: difference, with: {expression: a - (b - c), result: '8'}}
      - {id: sum-subtracted, with: {expression: a - (b + c), result: '4'}}
      - {id: quotient, with: {expression: a / (b / c), result: '4'}}
      - {id: product-divisor, with: {expression: a / (b * c), result: '1'}}
      - {id: integer-quotient, with: {expression: (a \ b) * c, result: '4'}}
      - {id: remainder, with: {expression: (b Mod a) * b, result: '36'}}
      - {id: power, with: {expression: c ^ (b ^ c - 33), result: '8'}}
      - {id: negative-base, with: {expression: (-b) ^ c, result: '36'}}
      - {id: negated-sum, with: {expression: -(a + b), result: '-18'}}
      - {id: two-minuses, with: {expression: a - -b, result: '18'}}
      - {id: negated-twice, with: {expression: -(-a), result: '12'}}
      - {id: not, with: {expression: Not (a And b), result: '-5'}}
      - {id: or-in-and, with: {expression: (a Or b) And c, result: '2'}}
      - {id: bits-compared, with: {expression: (a And b) = 4, result: 'True'}}
      - {id: text-in-product, with: {expression: (a & b) * c, result: '252'}}

  - id: constant-operand
    section: "5.2.3.2"
    title: '${rule}, for ${kind}'
    covers: [5.2.3.2/expression]
    source: |
      ${declaration}
      Sub Main()
          ${local}
          Debug.Print CStr(${expression})
      End Sub
    with: {declaration: '', local: ''}
    columns:
      - {id: module, with: {kind: a module's constant, declaration: 'Const K = ${value}'}}
      - {id: local, with: {kind: a local constant, local: 'Const K = ${value}'}}
      - id: enum
        with:
          kind: an Enum member
          declaration: |
            Enum Sizes
                K = ${value}
            End Enum
    rows:
      - {id: sum, with: {rule: A sum is one operand of a product, value: 1 + 2, expression: K * 3}, expect: '9'}
      - {id: negative-base, with: {rule: A negative value is one operand of a power, value: '-2', expression: K ^ 2}, expect: '4'}
      - {id: negated, with: {rule: A negative value can be negated, value: '-2', expression: -K}, expect: '2'}
