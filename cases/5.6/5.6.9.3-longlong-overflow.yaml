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
      - id: sum
        with: {rule: A sum above the greatest LongLong overflows, a: '9223372036854775807', op: '+', b: '1'}
        expect: error 6
      - id: lowest-difference
        with: {rule: A difference reaches the lowest LongLong, a: '-9223372036854775807', op: '-', b: '1'}
        expect: '-9223372036854775808'
      - id: difference
        with: {rule: A difference below the lowest LongLong overflows, a: '-9223372036854775807', op: '-', b: '2'}
        expect: error 6
      - id: product
        with: {rule: A product above the greatest LongLong overflows, a: '4294967296', op: '*', b: '4294967296'}
        expect: error 6

rows:
  - {id: negate-variant-longlong-overflows, title: 'Negating the lowest LongLong overflows in a Variant too',
    covers: [5.6.9.3/variant-longlong], expr: '-CVar(-9223372036854775807^ - 1)', error: 6}
