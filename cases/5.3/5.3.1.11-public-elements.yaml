section: "5.3.1.11"
tables:
  - id: byref-public-element
    title: 'An element of a public Variant, written ${argument}, is ${passed}'
    with: {array: 'Array(1, 2)', element: b.V(0)}
    covers: [5.3.1.11/byref-public-field]
    source: |
      Sub Main()
          Dim b As Box
          Set b = New Box
          b.V = ${array}
          b.Run b
          Debug.Print CStr(${element})
      End Sub
      Public Sub Bump(x As Variant)
          x = x + 1
      End Sub
    modules:
      - name: Box
        kind: class
        source: |
          Public V As Variant
          Public Sub Run(b As Box)
              With b
                  Bump ${argument}
              End With
          End Sub
    columns:
      - id: variant
    rows:
      - {id: with, with: {argument: .V(0), passed: passed as a copy}, expect: '1'}
      - {id: me, with: {argument: Me.V(0), passed: passed as a copy}, expect: '1'}
      - {id: bare, with: {argument: V(0), passed: aliased}, expect: '2'}
      - id: inner
        with: {array: 'Array(Array(1, 2))', element: b.V(0)(0), argument: b.V(0)(0), passed: passed as a copy}
        expect: '1'
