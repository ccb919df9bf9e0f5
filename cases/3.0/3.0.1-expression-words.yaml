section: "3.0.1"
tables:
  - id: expression-word-case
    title: '${word} means the same in lower case'
    covers: [3.0.1/letter-case]
    source: |
      Sub Main()
          Dim a(7) As Long, c As Collection
          Debug.Print CStr(${x})
      End Sub
    columns:
      - {id: mod, with: {word: Mod, x: '7 mod 4'}, expect: '3'}
      - {id: logical, with: {word: Each logical operator, x: '(not 7 and -1 or 0 xor 1) eqv (0 imp 0)'}, expect: '-7'}
      - {id: like, with: {word: Like, x: '"ab" like "a*"'}, expect: 'True'}
      - {id: is-nothing, with: {word: Is Nothing, x: c is nothing}, expect: 'True'}
      - id: typeof
        with: {word: TypeOf, x: typeof c is collection}
        source: |
          Sub Main()
              Dim c As New Collection
              Debug.Print CStr(${x})
          End Sub
        expect: 'True'
      - {id: empty-null, with: {word: A Variant literal, x: 'TypeName(empty) & TypeName(null)'}, expect: EmptyNull}
      - {id: ubound, with: {word: A bound function, x: 'ubound(a) + lbound(a)'}, expect: '7'}
      - {id: array, with: {word: Array, x: 'array(6, 7)(1)'}, expect: '7'}
      - {id: dollar, with: {word: A function with a dollar sign, x: 'mid$("abc", 2, 1)'}, expect: b}
    rows:
      - {id: lower}
