# An optional argument that is left out before a later one, and a missing argument of the caller's that is passed on.
# A Variant parameter takes the second for the first; a typed one raises 13 (RD-VBAL 6.1.2.11).
section: "6.1"
tables:
  - id: library-left-out
    title: '${parameter} is ${argument}'
    with: {statement: ''}
    columns:
      - id: left-out
        with: {argument: left out, x: ''}
        source: |
          Sub Main()
              ${statement}
              Debug.Print CStr(${call})
          End Sub
      - id: passed-on
        with: {argument: given a missing argument, x: x}
        source: |
          Sub Main()
              Work
          End Sub
          Sub Work(Optional x As Variant)
              ${statement}
              Debug.Print CStr(${call})
          End Sub
    rows:
      - id: split-delimiter
        section: "6.1.2.11"
        covers: [6.1.2.11/split]
        with: {parameter: Delimiter of Split, call: 'Join(Split("a b c", ${x}, 2), "/")'}
        cells: [a/b c, a/b c]
      - id: split-limit
        section: "6.1.2.11"
        covers: [6.1.2.11/split]
        with: {parameter: Limit of Split, call: 'UBound(Split("1A2a3", "a", ${x}, vbTextCompare))'}
        cells: ['2', error 13]
      - id: replace-start
        section: "6.1.2.11"
        covers: [6.1.2.11/replace]
        with: {parameter: Start of Replace, call: 'Replace("aaa", "a", "b", ${x}, 2)'}
        cells: [bba, error 13]
      - id: replace-count
        section: "6.1.2.11"
        covers: [6.1.2.11/replace]
        with: {parameter: Count of Replace, call: 'Replace("Aa", "a", "b", 1, ${x}, vbTextCompare)'}
        cells: [bb, error 13]
      - id: instrrev-start
        section: "6.1.2.11"
        covers: [6.1.2.11/instrrev]
        with: {parameter: Start of InStrRev, call: 'InStrRev("aA", "a", ${x}, vbTextCompare)'}
        cells: ['2', error 13]
      - id: filter-include
        section: "6.1.2.11"
        covers: [6.1.2.11/filter]
        with: {parameter: Include of Filter, call: 'Join(Filter(Array("A", "b"), "a", ${x}, vbTextCompare))'}
        cells: [A, error 13]
      - id: weekdayname-abbreviate
        section: "6.1.2.11"
        covers: [6.1.2.11/weekdayname]
        with: {parameter: Abbreviate of WeekdayName, call: 'WeekdayName(1, ${x}, vbMonday)'}
        cells: [Monday, error 13]
      - id: format-format
        section: "6.1.2.11"
        covers: [6.1.2.11/format-default]
        with: {parameter: Format of Format, call: 'Format(7, ${x}, vbMonday)'}
        cells: ['7', '7']
      - id: format-firstdayofweek
        section: "6.1.2.11"
        covers: [6.1.2.11/format-arguments]
        with: {parameter: FirstDayOfWeek of Format, call: 'Format(#1/2/2021#, "ww", ${x}, vbFirstFullWeek)'}
        cells: ['52', error 13]
      - id: formatnumber-numdigitsafterdecimal
        section: "6.1.2.11"
        covers: [6.1.2.11/format-functions]
        with: {parameter: NumDigitsAfterDecimal of FormatNumber, call: 'FormatNumber(0.5, ${x}, vbFalse)'}
        cells: ['.50', error 13]
      - id: datepart-firstdayofweek
        section: "6.1.2.4"
        covers: [6.1.2.4/datepart]
        with: {parameter: FirstDayOfWeek of DatePart, call: 'DatePart("ww", #1/2/2021#, ${x}, vbFirstFullWeek)'}
        only: [left-out]
        expect: '52'
      - id: datediff-firstdayofweek
        section: "6.1.2.4"
        covers: [6.1.2.4/datediff]
        with: {parameter: FirstDayOfWeek of DateDiff, call: 'DateDiff("ww", #1/2/2021#, #1/3/2021#, ${x}, vbFirstJan1)'}
        only: [left-out]
        expect: '1'
      - id: fv-pv
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {parameter: PV of FV, call: 'CLng(FV(0.25, 4, -100, ${x}, 1) * 100)'}
        cells: ['72070', '72070']
      - id: pmt-fv
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {parameter: FV of Pmt, call: 'CLng(Pmt(0.25, 4, 1000, ${x}, 1) * 100)'}
        cells: ['-33875', '-33875']
      - id: pv-fv
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {parameter: FV of PV, call: 'CLng(PV(0.25, 4, -100, ${x}, 1) * 100)'}
        cells: ['29520', '29520']
      - id: ipmt-fv
        section: "6.1.2.6"
        covers: [6.1.2.6/period]
        with: {parameter: FV of IPmt, call: 'CLng(IPmt(0.25, 3, 5, 1000, ${x}, 1) * 100)'}
        expect: '-14517'
      - id: ppmt-fv
        section: "6.1.2.6"
        covers: [6.1.2.6/period]
        with: {parameter: FV of PPmt, call: 'CLng(PPmt(0.25, 3, 5, 1000, ${x}, 1) * 100)'}
        expect: '-15231'
      - id: nper-fv
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {parameter: FV of NPer, call: 'CLng(NPer(0.25, -400, 1000, ${x}, 1) * 100)'}
        expect: '311'
      - id: rate-fv
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {parameter: FV of Rate, call: 'CLng(Rate(10, -200, 1000, ${x}, 1, 0.25) * 100)'}
        expect: '20'
      - id: rate-due
        section: "6.1.2.6"
        covers: [6.1.2.6/annuity]
        with: {parameter: Due of Rate, call: 'CLng(Rate(10, -200, 1000, -100, ${x}, 0.25) * 100)'}
        expect: '16'
      - id: ddb-factor
        section: "6.1.2.6"
        covers: [6.1.2.6/optionals]
        with: {parameter: Factor of DDB, call: 'CLng(DDB(1000, 100, 5, 2, x))'}
        cells: [~, '240']
      - id: join-delimiter
        section: "6.1.2.11"
        covers: [6.1.2.11/join]
        with: {parameter: Delimiter of Join, call: 'Join(Array("a", "b"), x)'}
        cells: [~, a b]
      - id: formatnumber-includeleadingdigit
        section: "6.1.2.11"
        covers: [6.1.2.11/format-functions]
        with: {parameter: IncludeLeadingDigit of FormatNumber, call: 'FormatNumber(-5, 0, ${x}, vbTrue)'}
        cells: ['(5)', error 13]
      - id: formatnumber-useparensfornegativenumbers
        section: "6.1.2.11"
        covers: [6.1.2.11/format-functions]
        with: {parameter: UseParensForNegativeNumbers of FormatNumber, call: 'FormatNumber(1200, 0, vbTrue, ${x}, vbFalse)'}
        cells: ['1200', error 13]
      - id: formatcurrency-options
        section: "6.1.2.11"
        covers: [6.1.2.11/format-functions]
        with: {parameter: Each middle option of FormatCurrency, call: 'FormatCurrency(1200, , , , vbFalse)'}
        cells: ['$1200.00', ~]
      - id: formatpercent-options
        section: "6.1.2.11"
        covers: [6.1.2.11/format-functions]
        with: {parameter: Each middle option of FormatPercent, call: 'FormatPercent(12, , , , vbFalse)'}
        cells: ['1200.00%', ~]
      - id: collection-add-key
        section: "6.1.3.1"
        covers: [6.1.3.1/add]
        with:
          parameter: Key of Collection.Add
          call: 'c(1) & c(2) & c(3)'
          statement: |
            Dim c As New Collection
            c.Add "a"
            c.Add "b", ${x}, 1
            c.Add "c", ${x}, 1
        cells: [cba, cba]
      - id: collection-add-before
        section: "6.1.3.1"
        covers: [6.1.3.1/add]
        with:
          parameter: Before of Collection.Add
          call: 'c(1) & c(2)'
          statement: |
            Dim c As New Collection
            c.Add "a"
            c.Add "b", "k", ${x}, 1
        cells: [ab, ab]
      - id: err-raise-source
        section: "6.1.3.2"
        covers: [6.1.3.2/raise]
        with:
          parameter: Source of Err.Raise
          call: Err.Description
          statement: |
            On Error Resume Next
            Err.Raise 1000, ${x}, "hot"
        cells: [hot, hot]
      - id: err-raise-description
        section: "6.1.3.2"
        covers: [6.1.3.2/raise-omitted]
        with:
          parameter: Description of Err.Raise
          call: 'Err.Description = Error(6)'
          statement: |
            On Error Resume Next
            Err.Raise 6, "Kiln", ${x}, "kiln.chm"
        cells: ['True', 'True']
