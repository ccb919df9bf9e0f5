section: "5.6.9.3"
tables:
  - id: variant-longlong
    title: '${rule}, with ${held}'
    covers: [5.6.9.3/variant-longlong]
    source: |
      Sub Main()
          Dim a As ${left}, b As ${right}, r As Variant
          a = CLngLng("${a}")
          b = CLngLng("${b}")
          r = a ${op} b
          Debug.Print CStr(r)
      End Sub
    columns:
      - {id: left, with: {held: a Variant on the left, left: Variant, right: LongLong}}
      - {id: right, with: {held: a Variant on the right, left: LongLong, right: Variant}}
      - {id: both, with: {held: two Variants, left: Variant, right: Variant}}
    rows:
      - id: greatest-sum
        with: {rule: A sum reaches the greatest LongLong, a: '9223372036854775806', op: '+', b: '1'}
        expect: '9223372036854775807'
      - id: lowest-difference
        with: {rule: A difference reaches the lowest LongLong, a: '-9223372036854775807', op: '-', b: '1'}
        expect: '-9223372036854775808'

rows:
  - {id: variant-longlong-sum-overflows, title: 'A sum above the greatest LongLong overflows, with a Variant on the left', covers: [5.6.9.3/variant-longlong],
    expr: 'CVar(9223372036854775807^) + 1^', error: 6, office: {error: 6, advisory: {behaviour: R100}}}
  - {id: variant-longlong-difference-overflows, title: 'A difference below the lowest LongLong overflows, with a Variant on the right', covers: [5.6.9.3/variant-longlong],
    expr: '-9223372036854775807^ - CVar(2^)', error: 6, office: {error: 6, advisory: {behaviour: R100}}}
  - {id: variant-longlong-product-overflows, title: 'A product above the greatest LongLong overflows, with two Variants', covers: [5.6.9.3/variant-longlong],
    expr: 'CVar(4294967296^) * CVar(4294967296^)', error: 6, office: {error: 6, advisory: {behaviour: R100}}}
  - {id: variant-longlong-negation-overflows, title: 'Negating the lowest LongLong overflows in a Variant too', covers: [5.6.9.3/variant-longlong],
    expr: '-CVar(-9223372036854775807^ - 1)', error: 6, office: {error: 6, advisory: {behaviour: R100}}}
