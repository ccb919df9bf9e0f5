# A Variant's type is known only when the code runs. Each program runs one statement on values of several types, so a
# runtime cannot infer a type from the first call, or keep what it learnt there.
section: "5.6.9.2"
tables:
  - id: same-site
    title: '${rule}, ${how}'
    columns:
      - id: calls
        with: {how: from one call to the next}
        source: |
          Sub Main()
              Work ${first}
              Work ${second}
              Work ${third}
          End Sub
          Sub Work(x)
              ${statement}
          End Sub
      - id: passes
        with: {how: from one pass of a loop to the next}
        source: |
          Sub Main()
              Dim x, i As Long
              x = ${first}
              For i = 1 To 3
                  ${statement}
                  If i = 1 Then x = ${second}
                  If i = 2 Then x = ${third}
              Next
          End Sub
    rows:
      - id: sum
        section: "5.6.9.3.2"
        covers: [5.6.9.3.2/strings]
        with: {rule: A sum follows its operands' type, first: '1', second: '"1"', third: '1.25', statement: Debug.Print CStr(x + x)}
        expect: ['2', '11', '2.5']
      - id: product
        section: "5.6.9.3"
        covers: [5.6.9.3/variant-widens]
        with: {rule: A product widens only when it must, first: '200', second: '2', third: '70000', statement: Debug.Print TypeName(x * x)}
        expect: [Long, Integer, Double]
      - id: quotient
        section: "5.6.9.3.6"
        covers: [5.6.9.3.6/quotient]
        with: {rule: Integer division rounds what needs it, first: '7', second: '7.5', third: '"9"', statement: Debug.Print CStr(x \ 2)}
        expect: ['3', '4', '4']
      - id: not
        section: "5.6.9.8.1"
        covers: [5.6.9.8.1/result]
        with: {rule: Not follows its operand's type, first: 'True', second: '1', third: CByte(1), statement: Debug.Print CStr(Not x)}
        expect: ['False', '-2', '254']
      - id: comparison
        section: "5.6.9.5"
        covers: [5.6.9.5/strings]
        with:
          rule: A comparison is of numbers or of text
          first: Array(9, 10)
          second: Array("9", "10")
          third: Array(9.5, 10)
          statement: Debug.Print CStr(x(0) < x(1))
        expect: ['True', 'False', 'True']
      - id: condition
        section: "5.6.16.3"
        covers: [5.6.16.3/coerced]
        with:
          rule: A condition is coerced from its present type
          first: 'True'
          second: '"0"'
          third: '0.5'
          statement: If x Then Debug.Print "yes" Else Debug.Print "no"
        expect: ['yes', 'no', 'yes']
      - id: element
        section: "5.6.13"
        covers: [5.6.13/variant-array]
        with:
          rule: An element has the type of the present array
          first: Array(1)
          second: Split("a")
          third: Array(1.5)
          statement: Debug.Print TypeName(x(0))
        expect: [Integer, String, Double]

  - id: same-site-source
    title: '${rule}'
    source: |
      Sub Main()
          Dim c As Collection
          Set c = New Collection
          c.Add "member"
          Work Array("a", "b")
          Work c
          Work Array("c", "d")
      End Sub
      Sub Work(x)
          ${statement}
      End Sub
    columns:
      - {id: array-collection}
    rows:
      - id: index
        section: "5.6.13"
        covers: [5.6.13/variant-array, 5.6.13/default-member]
        with: {rule: One expression indexes an array and then a Collection, statement: Debug.Print x(1)}
        expect: [b, member, d]
      - id: for-each
        section: "5.4.2.4"
        covers: [5.4.2.4/evaluate-once]
        with:
          rule: One For Each runs over an array and then a Collection
          statement: |
            Dim item
            For Each item In x
                Debug.Print item
            Next
        expect: [a, b, member, c, d]
