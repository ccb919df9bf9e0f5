section: "5.6.9.3"
tables:
  - id: signed-zero
    title: '${rule}, ${held}'
    covers: [5.5.1.2.4/negative-zero]
    source: |
      Sub Main()
          Dim a As ${type}, b As ${type}
          a = ${a}
          b = ${b}
          Debug.Print CStr(a ${op} b)
      End Sub
    columns:
      - {id: declared, with: {held: as declared, type: Double}}
      - {id: variant, with: {held: in Variants, type: Variant}}
    rows:
      - {id: times-negative, with: {rule: Zero times a negative Double is a negative zero, a: '0#', op: '*', b: '-2.5'}, expect: '-0'}
      - {id: negative-times, with: {rule: A negative zero times a positive Double keeps its sign, a: Round(-0.5), op: '*', b: '2.5'}, expect: '-0'}
      - {id: two-negatives, with: {rule: A negative Double times a negative zero is a positive zero, a: '-2.5', op: '*', b: Round(-0.5)}, expect: '0'}
      - {id: over-negative, with: {rule: Zero over a negative Double is a negative zero, a: '0#', op: '/', b: '-2.5'}, expect: '-0'}
      - {id: negative-over, with: {rule: A negative zero over a positive Double keeps its sign, a: Round(-0.5), op: '/', b: '2.5'}, expect: '-0'}

cases:
  - id: variant-largest-double
    title: A sum of Variants reaches the largest Double
    covers: [5.6.9.3.2/boundaries]
    source: |
      Sub Main()
          Dim a As Variant, b As Variant
          a = 2 ^ 1023
          b = a - 2 ^ 971
          Debug.Print CStr(a + b)
      End Sub
    expect:
      output: ['1.79769313486232E+308']
