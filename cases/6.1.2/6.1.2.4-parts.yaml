section: "6.1.2.4"
rows:
  - {id: year-result-type, title: Year gives an Integer, covers: [6.1.2.4/parts], expr: 'Year(#3/15/2024#)', type: Integer}
  - {id: month-result-type, title: Month gives an Integer, covers: [6.1.2.4/parts], expr: 'Month(#3/15/2024#)', type: Integer}
  - {id: day-result-type, title: Day gives an Integer, covers: [6.1.2.4/parts], expr: 'Day(#3/15/2024#)', type: Integer}
  - {id: hour-result-type, title: Hour gives an Integer, covers: [6.1.2.4/parts], expr: 'Hour(TimeSerial(14, 5, 9))', type: Integer}
  - {id: minute-result-type, title: Minute gives an Integer, covers: [6.1.2.4/parts], expr: 'Minute(TimeSerial(14, 5, 9))', type: Integer}
  - {id: second-result-type, title: Second gives an Integer, covers: [6.1.2.4/parts], expr: 'Second(TimeSerial(14, 5, 9))', type: Integer}
  - {id: dateserial-plain, covers: [6.1.2.4/dateserial], expr: 'DateSerial(2024, 3, 15)', type: Date, date: '2024-03-15'}
  - {id: dateserial-day-zero, covers: [6.1.2.4/dateserial], expr: 'DateSerial(2024, 3, 0)', type: Date, date: '2024-02-29', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_dateserial_edges'}
  - {id: dateserial-century-not-leap, covers: [6.1.2.4/dateserial], expr: 'DateSerial(1900, 2, 29)', type: Date, date: '1900-03-01'}
  - {id: dateserial-month-over, covers: [6.1.2.4/dateserial], expr: 'DateSerial(2024, 14, 1)', type: Date, date: '2025-02-01', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_dateserial_edges'}
  - {id: dateserial-month-negative, covers: [6.1.2.4/dateserial], expr: 'DateSerial(2024, -1, 1)', type: Date, date: '2023-11-01', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_dateserial_edges'}
  - {id: dateserial-year-0, covers: [6.1.2.4/dateserial], expr: 'DateSerial(0, 1, 1)', type: Date, date: '2000-01-01', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_dateserial_edges'}
  - {id: dateserial-year-29, covers: [6.1.2.4/dateserial], expr: 'DateSerial(29, 1, 1)', type: Date, date: '2029-01-01', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_dateserial_edges'}
  - {id: dateserial-year-30, covers: [6.1.2.4/dateserial], expr: 'DateSerial(30, 1, 1)', type: Date, date: '1930-01-01', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_dateserial_edges', office: {type: Date, date: '2030-01-01'}}
  - {id: dateserial-year-50, covers: [6.1.2.4/dateserial], expr: 'DateSerial(50, 1, 1)', date: '1950-01-01'}
  - {id: dateserial-year-99, covers: [6.1.2.4/dateserial], expr: 'DateSerial(99, 1, 1)', type: Date, date: '1999-01-01', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_dateserial_edges'}
  - {id: dateserial-year-100, covers: [6.1.2.4/dateserial], expr: 'Year(DateSerial(100, 1, 1))', value: '100', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_dateserial_edges'}
  - {id: dateserial-beyond-integer, covers: [6.1.2.4/dateserial], expr: 'DateSerial(2024, 1, 40000)', error: 6}
  - {id: dateserial-named, covers: [6.1.2.4/dateserial], expr: 'DateSerial(Day:=1, Month:=2, Year:=2003)', type: Date, date: '2003-02-01'}

  - {id: timeserial-plain, covers: [6.1.2.4/timeserial], expr: 'TimeSerial(16, 35, 17)', type: Date, date: '1899-12-30 16:35:17'}
  - {id: timeserial-negative-minutes, covers: [6.1.2.4/timeserial], expr: 'TimeSerial(6, -15, 0)', type: Date, date: '1899-12-30 05:45:00'}
  - {id: timeserial-surplus-seconds, covers: [6.1.2.4/timeserial], expr: 'TimeSerial(0, 0, 3661)', type: Date, date: '1899-12-30 01:01:01'}
  - {id: timeserial-next-day, covers: [6.1.2.4/timeserial], expr: 'TimeSerial(25, 0, 0)', type: Date, date: '1899-12-31 01:00:00', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_timeserial_edges'}
  - {id: timeserial-beyond-integer, covers: [6.1.2.4/timeserial], expr: 'TimeSerial(0, 0, 40000)', error: 6, recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_timeserial_edges'}
  - {id: timeserial-named, covers: [6.1.2.4/timeserial], expr: 'TimeSerial(Second:=1, Minute:=2, Hour:=3)', type: Date, date: '1899-12-30 03:02:01'}

  - {id: date-text-datevalue, covers: [6.1.2.4/from-text], expr: 'DateValue("February 12, 1969")', type: Date, date: '1969-02-12'}
  - {id: date-text-datevalue-drops-time, covers: [6.1.2.4/from-text], expr: 'DateValue("3/15/2024 11:00 PM")', type: Date, date: '2024-03-15'}
  - {id: date-text-datevalue-of-date, covers: [6.1.2.4/from-text], expr: 'DateValue(#3/15/2024# + TimeSerial(23, 0, 0))', type: Date, date: '2024-03-15'}
  - {id: date-text-datevalue-word, covers: [6.1.2.4/from-text], expr: 'DateValue("soon")', error: 13}
  - {id: date-text-datevalue-bad-time, covers: [6.1.2.4/from-text], expr: 'DateValue("3/15/2024 89:98")', error: 13}
  - {id: date-text-timevalue, covers: [6.1.2.4/from-text], expr: 'TimeValue("14:24")', type: Date, date: '1899-12-30 14:24:00'}
  - {id: date-text-timevalue-drops-date, covers: [6.1.2.4/from-text], expr: 'TimeValue("3/15/2024 2:24PM")', type: Date, date: '1899-12-30 14:24:00'}
  - {id: date-text-timevalue-of-day, covers: [6.1.2.4/from-text], expr: 'TimeValue("3/15/2024")', type: Date, date: '1899-12-30 00:00:00'}
  - {id: date-text-timevalue-word, covers: [6.1.2.4/from-text], expr: 'TimeValue("soon")', error: 13}
  - {id: date-text-timevalue-null, covers: [6.1.2.4/from-text], expr: 'TimeValue(Null)', error: 94}

  - {id: date-part-year, covers: [6.1.2.4/parts], expr: 'Year(#3/15/2024#)', value: '2024'}
  - {id: date-part-month, covers: [6.1.2.4/parts], expr: 'Month(#3/15/2024#)', value: '3'}
  - {id: date-part-day, covers: [6.1.2.4/parts], expr: 'Day(#3/15/2024#)', value: '15'}
  - {id: date-part-hour, covers: [6.1.2.4/parts], expr: 'Hour(TimeSerial(14, 5, 9))', value: '14'}
  - {id: date-part-minute, covers: [6.1.2.4/parts], expr: 'Minute(TimeSerial(14, 5, 9))', value: '5'}
  - {id: date-part-second, covers: [6.1.2.4/parts], expr: 'Second(TimeSerial(14, 5, 9))', value: '9'}
  - {id: date-part-of-text, covers: [6.1.2.4/parts], expr: 'Month("March 15, 2024")', value: '3', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_parts'}
  - {id: date-part-of-number, covers: [6.1.2.4/parts], expr: 'Hour(0.75)', value: '18'}
  - {id: date-part-of-empty, covers: [6.1.2.4/parts], expr: 'Year(Empty)', value: '1899'}
  - {id: date-part-of-word, covers: [6.1.2.4/parts], expr: 'Day("soon")', error: 13}
  - {id: date-part-rounds-up, covers: [6.1.2.4/parts], expr: 'Second(0.6 / 86400)', value: '1'}
  - {id: date-part-rounds-down, covers: [6.1.2.4/parts], expr: 'Second(0.4 / 86400)', value: '0'}
  - {id: date-part-rounds-into-next-day, covers: [6.1.2.4/parts], expr: 'Day(36526.999999)', value: '2', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_parts'}

  - {id: date-part-null-year, covers: [6.1.2.4/null-part], expr: 'Year(Null)', type: 'Null'}
  - {id: date-part-null-month, covers: [6.1.2.4/null-part], expr: 'Month(Null)', type: 'Null', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_parts'}
  - {id: date-part-null-day, covers: [6.1.2.4/null-part], expr: 'Day(Null)', type: 'Null'}
  - {id: date-part-null-hour, covers: [6.1.2.4/null-part], expr: 'Hour(Null)', type: 'Null'}
  - {id: date-part-null-minute, covers: [6.1.2.4/null-part], expr: 'Minute(Null)', type: 'Null'}
  - {id: date-part-null-second, covers: [6.1.2.4/null-part], expr: 'Second(Null)', type: 'Null'}
  - {id: date-part-null-weekday, covers: [6.1.2.4/null-part], expr: 'Weekday(Null)', type: 'Null', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_weekday_starts'}

  - {id: weekday-sunday, covers: [6.1.2.4/weekday], expr: 'Weekday(#3/17/2024#)', value: '1'}
  - {id: weekday-saturday, covers: [6.1.2.4/weekday], expr: 'Weekday(#3/16/2024#)', value: '7'}
  - {id: weekday-result-type, title: 'Weekday gives an Integer', covers: [6.1.2.4/weekday], expr: 'Weekday(#3/16/2024#)', type: Integer}
  - {id: weekday-first-day, covers: [6.1.2.4/weekday], expr: 'Weekday(#3/18/2024#, vbMonday)', value: '1', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_weekday_starts'}
  - {id: weekday-wraps, covers: [6.1.2.4/weekday], expr: 'Weekday(#3/17/2024#, FirstDayOfWeek:=vbMonday)', value: '7', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_weekday_starts'}
  - {id: weekday-system, covers: [6.1.2.4/weekday], expr: 'Weekday(#3/17/2024#, vbUseSystemDayOfWeek)', value: '1', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_weekday_starts'}
  - {id: weekday-before-day-zero, covers: [6.1.2.4/weekday], expr: 'Weekday(#12/29/1899#)', value: '6'}
  - {id: weekday-from-saturday, covers: [6.1.2.4/weekday], expr: 'Weekday(#3/16/2024#, vbSaturday)', value: '1', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_date_functions.json#dates_weekday_starts'}

cases:
  - id: timeserial-before-midnight
    title: 'One second before day zero is 23:59:59, which Office reads as 00:00:01'
    covers: [6.1.2.4/timeserial]
    recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-047'
    source: |
      Option Explicit

      Sub Main()
          Dim t As Date
          t = TimeSerial(0, 0, -1)
          Debug.Print Hour(t) & ":" & Minute(t) & ":" & Second(t)
      End Sub
    expect:
      output: ["23:59:59"]
    office:
      output: ["0:0:1"]

  - id: timeserial-before-midnight-formatted
    title: Format reads one second before day zero as the parts do
    covers: [6.1.2.4/timeserial]
    recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-047'
    source: |
      Option Explicit

      Sub Main()
          Dim t As Date
          t = TimeSerial(0, 0, -1)
          Debug.Print Format(t, "hh:nn:ss")
      End Sub
    expect:
      output: ["23:59:59"]
    office:
      output: ["00:00:01"]

  - id: date-text-current-year
    title: 'A date with no year is in the clock''s year'
    covers: [6.1.2.4/from-text]
    options: {now: "2021-06-09T14:30:00"}
    source: |
      Sub Main()
          Dim d As Date
          d = DateValue("March 15")
          Debug.Print Year(d) & "-" & Month(d) & "-" & Day(d) & " " & Hour(d) & ":" & Minute(d) & ":" & Second(d)
      End Sub
    expect:
      output: ["2021-3-15 0:0:0"]
