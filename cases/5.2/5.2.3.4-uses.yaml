# An Enum is a Long in every use. In other languages it is a type of its own, with a name for its text.
section: "5.2.3.4"
tables:
  - id: enum-use
    title: '${rule}, as ${form}'
    covers: [5.2.3.4/as-long]
    source: |
      Enum Side
          Front = 1
          Back
          Roof = 4
      End Enum
      Sub Main()
          ${before}
          ${use}
      End Sub
    with: {before: ''}
    columns:
      - {id: member, with: {form: a member, x: Back}}
      - {id: qualified, with: {form: a qualified member, x: Side.Back}}
      - {id: variable, with: {form: a variable, before: "Dim s As Side\ns = Back", x: s}}
    rows:
      - {id: text, with: {rule: An Enum value is its digits in a concatenation, use: 'Debug.Print "side " & ${x}'}, expect: side 2}
      - {id: quotient, with: {rule: An Enum value can be divided, use: 'Debug.Print CStr(${x} / 4)'}, expect: '0.5'}
      - id: flags
        with:
          rule: Enum values combine into one that no member has
          use: |
            Dim both As Side
            both = ${x} Or Roof
            Debug.Print CStr(both) & " " & CStr(both And Not ${x})
        expect: 6 4
      - id: counter
        with:
          rule: An Enum counter passes through values that no member has
          use: |
            Dim k As Side
            For k = ${x} To Roof
                Debug.Print CStr(k)
            Next
        expect: ['2', '3', '4']
      - id: subscript
        with:
          rule: An Enum value is a subscript
          use: |
            Dim a(Front To Roof) As String
            a(2) = "found"
            Debug.Print a(${x})
        expect: found
      - id: position
        with:
          rule: An Enum value is a position in a Collection, and no key
          use: |
            Dim c As Collection
            Set c = New Collection
            c.Add "first", "Back"
            c.Add "second"
            Debug.Print c(${x})
        expect: second
      - id: case
        with:
          rule: An Enum value matches a Case of its number
          use: |
            Select Case ${x}
                Case Front
                    Debug.Print "front"
                Case 2
                    Debug.Print "two"
            End Select
        expect: two
