section: "6.1.2"
rows:
  - id: isdate-time-with-points
    title: Three numbers with points between them are a time
    covers: [6.1.2.7/isdate]
    expr: IsDate("04.28.14")
    value: 'True'
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/isdate-function.md

  - id: isdate-points-with-year
    title: Three numbers with points between them are no date
    covers: [6.1.2.7/isdate]
    expr: IsDate("04.28.2014")
    value: 'False'
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/isdate-function.md

  - id: dateadd-text-with-month-name
    title: DateAdd reads a day, a short month name and a short year between hyphens
    covers: [6.1.2.4/dateadd]
    expr: DateAdd("m", 1, "31-Jan-96")
    date: '1996-02-29 00:00:00'
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/dateadd-function.md

  - id: literal-date-hyphens-short-year
    title: A date literal may have hyphens and a year of two digits
    covers: [5.6.5/date]
    expr: '#2-21-69#'
    date: '1969-02-21 00:00:00'
    evidence: MicrosoftDocs/VBA-Docs:Language/Concepts/Getting-Started/understanding-named-arguments-and-optional-arguments.md

  - id: literal-date-blanks-short-year
    title: A date literal may have a day, a month name and a year of two digits
    covers: [5.6.5/date]
    expr: '#1 Jan 93#'
    date: '1993-01-01 00:00:00'
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/date-data-type.md

  - id: round-fifth-place-odd-up
    title: Round takes 0.12335 to the even fourth place
    covers: [6.1.2.10/round]
    expr: Round(0.12335, 4)
    value: '0.1234'
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/round-function.md

  - id: round-fifth-place-even-down
    title: Round takes 0.12345 to the even fourth place
    covers: [6.1.2.10/round]
    expr: Round(0.12345, 4)
    value: '0.1234'
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/round-function.md

  - id: round-fifth-place-to-zero
    title: Round takes 0.00005 to the even fourth place
    covers: [6.1.2.10/round]
    expr: Round(0.00005, 4)
    value: '0'
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/round-function.md

  - id: csng-rounds-seventh-digit
    title: CSng keeps seven digits, and the last is rounded
    covers: [6.1.2.3/explicit]
    expr: CSng(75.3421555)
    value: '75.34216'
    evidence: MicrosoftDocs/VBA-Docs:Language/Concepts/Getting-Started/type-conversion-functions.md

  - id: switch-value-is-null
    title: Switch gives Null when that is the value of the first true test
    covers: [6.1.2.8/switch]
    expr: Switch(True, Null, True, 1)
    type: 'Null'
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/switch-function.md

  - id: doevents-with-parentheses
    title: DoEvents with empty parentheses gives zero
    covers: [6.1.2.8/no-desktop]
    expr: DoEvents()
    value: '0'
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/doevents-function.md

  - id: format-literal-zero-section
    title: A section of escaped letters prints them for zero
    covers: [6.1.2.11/format-sections]
    expr: 'Format(0, "$#,##0;;\Z\e\r\o")'
    value: Zero
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/format-function-visual-basic-for-applications.md

  - id: midb-of-ansi-text
    title: MidB cuts text that StrConv has narrowed, and StrConv widens the part again
    covers: [6.1.2.11/byte-forms]
    expr: StrConv(MidB(StrConv("abcdefg", vbFromUnicode), 3, 4), vbUnicode)
    value: cdef
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/mid-function.md
