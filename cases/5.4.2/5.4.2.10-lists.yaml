section: "5.4.2.10"
tables:
  - id: case-list
    title: A Case may hold ${what}
    covers: [5.4.2.10/clause-forms]
    source: |
      Sub Main()
          Dim last As String
          last = "z"
          Select Case ${selector}
          Case ${clauses}
              Debug.Print "matched"
          Case Else
              Debug.Print "other"
          End Select
      End Sub
    expect: matched
    columns:
      - {id: two-comparisons, with: {what: two comparisons, selector: '12', clauses: 'Is < 0, Is > 9'}}
      - {id: comparison-then-range, with: {what: a range after a comparison, selector: '4', clauses: 'Is > 9, 3 To 5'}}
      - id: strings
        with: {what: 'a string, a range of strings and a variable', selector: '"z"', clauses: '"all", "nuts" To "soup", last'}
        evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/select-case-statement.md
      - {id: dates, with: {what: a range of date literals, selector: '#3/15/2024#', clauses: '#3/1/2024# To #3/31/2024#'}}
      - {id: negatives, with: {what: a list of negative numbers, selector: '-2', clauses: '-1, -2'}}
      - {id: radix, with: {what: a range of hexadecimal numbers, selector: '200', clauses: '&H80 To &HFF&'}}
      - {id: qualified, with: {what: a range of qualified constants, selector: '3', clauses: VbDayOfWeek.vbMonday To VbDayOfWeek.vbFriday}}
      - {id: calls, with: {what: a range of calls that hold commas, selector: '"b"', clauses: 'Left("ax", 1) To Left("cx", 1)'}}
      - {id: concatenation, with: {what: a concatenation, selector: '"az"', clauses: '"a" & last'}}
      - {id: like, with: {what: Like tests, selector: 'True', clauses: 'last Like "#", last Like "[x-z]"'}}
      - {id: separators, with: {what: strings that hold a colon and a comma, selector: '","', clauses: '":", ","'}}
    rows:
      - {id: matching}
