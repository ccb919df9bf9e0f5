# An array that the library or a coercion makes, stored where a macro passes it on.
section: "5.5.1.2.7"
tables:
  - id: made-array
    title: '${made} can be assigned to ${target}'
    covers: [5.5.1.2.7/copy]
    with: {show: 'Debug.Print CStr(UBound(a)) & " " & CStr(a(0))'}
    expect: 1 97
    columns:
      - id: result
        with: {target: a function's array result}
        source: |
          Sub Main()
              Dim a() As ${type}
              a = Make()
              ${show}
          End Sub
          Function Make() As ${type}()
              Make = ${value}
          End Function
      - id: parameter
        with: {target: an array parameter}
        source: |
          Sub Main()
              Dim a() As ${type}
              Fill a
              ${show}
          End Sub
          Sub Fill(p() As ${type})
              p = ${value}
          End Sub
      - id: field
        with: {target: a record's array, show: 'Debug.Print CStr(UBound(r.F)) & " " & CStr(r.F(0))'}
        source: |
          Type Record
              F() As ${type}
          End Type
          Sub Main()
              Dim r As Record
              r.F = ${value}
              ${show}
          End Sub
    rows:
      - {id: split, with: {made: The result of Split, type: String, value: Split("97 b")}}
      - {id: array, with: {made: The result of Array, type: Variant, value: 'Array(97, "b")'}}
      - {id: bytes, section: "5.5.1.2.6", covers: [5.5.1.2.6/from-string], with: {made: A String's bytes, type: Byte, value: '"a"'}}
