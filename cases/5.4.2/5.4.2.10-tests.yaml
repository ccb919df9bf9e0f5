# Select Case True, and other clauses that are expressions and not plain values.
section: "5.4.2.10"
tables:
  - id: case-test
    title: 'Select Case ${selector} takes the clause for which ${test} is ${selector}'
    covers: [5.4.2.10/clause-forms]
    source: |
      Sub Main()
          ${before}
          Select Case ${selector}
              Case ${miss}
                  Debug.Print "wrong"
              Case ${hit}
                  Debug.Print "matched"
          End Select
      End Sub
    expect: matched
    columns:
      - {id: 'true', with: {selector: 'True', hit: '${yes}', miss: '${no}'}}
      - {id: 'false', with: {selector: 'False', hit: '${no}', miss: '${yes}'}}
    rows:
      - {id: library, with: {test: a library function, before: Dim v As Variant, yes: IsEmpty(v), no: IsNull(v)}}
      - {id: not, with: {test: a Not, before: Dim n As Long, yes: Not n = 1, no: Not n = 0}}
      - {id: and, with: {test: an And, before: Dim n As Long, yes: n >= 0 And n < 5, no: n >= 5 And n < 9}}
      - {id: or, with: {test: an Or, before: Dim n As Long, yes: n = 1 Or n = 0, no: n = 1 Or n = 2}}

cases:
  - id: case-or-is-one-value
    title: Or in a clause gives one value, and no list
    covers: [5.4.2.10/clause-forms]
    source: |
      Sub Main()
          Dim n As Long
          For n = 1 To 3
              Select Case n
                  Case 1 Or 2
                      Debug.Print CStr(n)
              End Select
          Next
      End Sub
    expect:
      output: ['3']

  - id: case-value-repeated
    title: Two clauses may have one value, and the first is taken
    covers: [5.4.2.10/first-match]
    source: |
      Sub Main()
          Dim s As String
          s = "a"
          Select Case s
              Case "a"
                  Debug.Print "first"
              Case "b", "a"
                  Debug.Print "second"
          End Select
      End Sub
    expect:
      output: [first]

  - id: select-in-case-keeps-selector
    title: A Select Case in a function that a clause calls leaves the caller's selector alone
    covers: [5.4.2.10/selector-once]
    source: |
      Sub Main()
          Select Case 2
              Case Pick(5)
                  Debug.Print "wrong"
              Case 2
                  Debug.Print "two"
          End Select
      End Sub
      Function Pick(ByVal n As Long) As Long
          Select Case n
              Case 5
                  Pick = 5
          End Select
      End Function
    expect:
      output: [two]
