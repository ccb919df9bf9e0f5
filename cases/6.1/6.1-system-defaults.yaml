# Arguments whose result the locale decides, in calls that are true in every locale.
section: "6.1"
tables:
  - id: library-system-default
    title: '${parameter} takes Empty for ${constant}, which is 0'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As Variant
          Debug.Print CStr(${before}x) = ${before}${constant}))
      End Sub
    with: {constant: vbUseSystemDayOfWeek}
    expect: 'True'
    columns:
      - {id: empty}
    rows:
      - id: weekday-firstdayofweek
        section: "6.1.2.4"
        covers: [6.1.2.4/weekday]
        with: {parameter: FirstDayOfWeek of Weekday, before: 'Weekday(#1/1/2021#, '}
      - id: datepart-firstdayofweek
        section: "6.1.2.4"
        covers: [6.1.2.4/datepart]
        with: {parameter: FirstDayOfWeek of DatePart, before: 'DatePart("w", #1/1/2021#, '}
      - id: datepart-firstweekofyear
        section: "6.1.2.4"
        covers: [6.1.2.4/datepart]
        with: {parameter: FirstWeekOfYear of DatePart, before: 'DatePart("ww", #1/1/2021#, vbMonday, ', constant: vbUseSystem}
      - id: datediff-firstdayofweek
        section: "6.1.2.4"
        covers: [6.1.2.4/datediff]
        with: {parameter: FirstDayOfWeek of DateDiff, before: 'DateDiff("ww", #1/2/2021#, #1/3/2021#, '}
      - id: weekdayname-firstdayofweek
        section: "6.1.2.11"
        covers: [6.1.2.11/weekdayname]
        with: {parameter: FirstDayOfWeek of WeekdayName, before: 'WeekdayName(1, False, '}
      - id: format-firstdayofweek
        section: "6.1.2.11"
        covers: [6.1.2.11/format-arguments]
        with: {parameter: FirstDayOfWeek of Format, before: 'Format(#1/1/2021#, "w", '}
      - id: format-firstweekofyear
        section: "6.1.2.11"
        covers: [6.1.2.11/format-arguments]
        with: {parameter: FirstWeekOfYear of Format, before: 'Format(#1/1/2021#, "ww", vbMonday, ', constant: vbUseSystem}
      - id: formatdatetime-namedformat
        section: "6.1.2.11"
        covers: [6.1.2.11/formatdatetime]
        with: {parameter: NamedFormat of FormatDateTime, before: 'FormatDateTime(#1/1/2021#, ', constant: vbGeneralDate}
