# Each parameter with each kind of argument, and each way to write a call.
# The serial 36599.7890625 is 14 March 2000 at 18:56:15.
section: "6.1.2.4"
tables:
  # Where the profiles differ (Null for DateAdd, DateDiff and DatePart; a number for DateValue), 6.1.2.4-edges.yaml has the cases.
  - id: datetime-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          ${statement}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, statement: ''}
    columns:
      - {id: date, with: {argument: a Date, type: Date, value: 'CDate(36599.7890625)'}}
      - {id: variant, with: {argument: a Date in a Variant, type: Variant, value: 'CDate(36599.7890625)'}}
      - {id: long, with: {argument: a Long, type: Long, value: '36599'}}
      - {id: double, with: {argument: a Double, type: Double, value: '36599.7890625'}}
      - {id: currency, with: {argument: a Currency, type: Currency, value: 'CCur(36599.7891)'}}
      - {id: text, with: {argument: the text of a date, type: String, value: '"2000-03-14 18:56:15"'}}
      - id: object
        with:
          argument: an object with a default member
          type: Box
          assign: |
            Set x = New Box
            x.Held = CDate(36599.7890625)
        modules:
          - name: Box
            kind: class
            source: |
              Public Held As Variant
              Public Property Get Value() As Variant
              Attribute Value.VB_UserMemId = 0
                  Value = Held
              End Property
      - {id: 'true', with: {argument: 'True', type: Boolean, value: 'True'}}
      - {id: empty, with: {argument: Empty, type: Variant, value: Empty}}
      - {id: 'null', with: {argument: 'Null', type: Variant, value: 'Null', show: TypeName}}
      - {id: word, with: {argument: a word, type: String, value: '"pear"'}}
      - {id: zero-length, with: {argument: a zero-length String, type: String, value: '""'}}
      - {id: error, with: {argument: an Error, type: Variant, value: 'CVErr(5)'}}
      - {id: array, with: {argument: an array, type: Variant, value: 'Array(1)'}}
    rows:
      - id: year-date
        covers: [6.1.2.4/parts, 6.1.2.4/null-part]
        with: {parameter: Date of Year, call: 'Year(x)'}
        cells:
          {date: '2000', variant: '2000', long: '2000', double: '2000', currency: '2000', text: '2000', object: '2000',
           'true': '1899', empty: '1899', 'null': 'Null', word: error 13, zero-length: error 13, error: error 13,
           array: error 13}
      - id: month-date
        covers: [6.1.2.4/parts, 6.1.2.4/null-part]
        with: {parameter: Date of Month, call: 'Month(x)'}
        cells:
          {date: '3', variant: '3', long: '3', double: '3', currency: '3', text: '3', object: '3', 'true': '12',
           empty: '12', 'null': 'Null', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: day-date
        covers: [6.1.2.4/parts, 6.1.2.4/null-part]
        with: {parameter: Date of Day, call: 'Day(x)'}
        cells:
          {date: '14', variant: '14', long: '14', double: '14', currency: '14', text: '14', object: '14', 'true': '29',
           empty: '30', 'null': 'Null', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: hour-time
        covers: [6.1.2.4/parts, 6.1.2.4/null-part]
        with: {parameter: Time of Hour, call: 'Hour(x)'}
        cells:
          {date: '18', variant: '18', long: '0', double: '18', currency: '18', text: '18', object: '18', 'true': '0',
           empty: '0', 'null': 'Null', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: minute-time
        covers: [6.1.2.4/parts, 6.1.2.4/null-part]
        with: {parameter: Time of Minute, call: 'Minute(x)'}
        cells:
          {date: '56', variant: '56', long: '0', double: '56', currency: '56', text: '56', object: '56', 'true': '0',
           empty: '0', 'null': 'Null', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: second-time
        covers: [6.1.2.4/parts, 6.1.2.4/null-part]
        with: {parameter: Time of Second, call: 'Second(x)'}
        cells:
          {date: '15', variant: '15', long: '0', double: '15', currency: '18', text: '15', object: '15', 'true': '0',
           empty: '0', 'null': 'Null', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: weekday-date
        covers: [6.1.2.4/weekday, 6.1.2.4/null-part]
        with: {parameter: Date of Weekday, call: 'Weekday(x)'}
        cells:
          {date: '3', variant: '3', long: '3', double: '3', currency: '3', text: '3', object: '3', 'true': '6',
           empty: '7', 'null': 'Null', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: dateadd-date
        covers: [6.1.2.4/dateadd, 6.1.2.4/bad-date]
        with: {parameter: Date of DateAdd, call: 'Day(DateAdd("d", 1, x))'}
        cells:
          {date: '15', variant: '15', long: '15', double: '15', currency: '15', text: '15', object: '15', 'true': '30',
           empty: '31', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: datediff-date1
        covers: [6.1.2.4/datediff, 6.1.2.4/bad-date]
        with: {parameter: Date1 of DateDiff, call: 'DateDiff("d", x, #3/20/2000#)'}
        cells:
          {date: '6', variant: '6', long: '6', double: '6', currency: '6', text: '6', object: '6', 'true': '36606',
           empty: '36605', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: datediff-date2
        covers: [6.1.2.4/datediff, 6.1.2.4/bad-date]
        with: {parameter: Date2 of DateDiff, call: 'DateDiff("d", #3/10/2000#, x)'}
        cells:
          {date: '4', variant: '4', long: '4', double: '4', currency: '4', text: '4', object: '4', 'true': '-36596',
           empty: '-36595', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: datepart-date
        covers: [6.1.2.4/datepart, 6.1.2.4/bad-date]
        with: {parameter: Date of DatePart, call: 'DatePart("y", x)'}
        cells:
          {date: '74', variant: '74', long: '74', double: '74', currency: '74', text: '74', object: '74', 'true': '363',
           empty: '364', word: error 13, zero-length: error 13, error: error 13, array: error 13}
      - id: datevalue-date
        covers: [6.1.2.4/from-text]
        with: {parameter: Date of DateValue, call: 'CDbl(DateValue(x))'}
        cells:
          {date: '36599', variant: '36599', text: '36599', object: '36599', word: error 13, zero-length: error 13,
           error: error 13, array: error 13,
           'true': {expect: error 13, office: {advisory: {behaviour: R130}}},
           empty: {expect: error 13, office: {advisory: {behaviour: R130}}},
           'null': {with: {call: DateValue(x)}, expect: error 94, office: {advisory: {behaviour: R130}}}}
      - id: timevalue-time
        covers: [6.1.2.4/from-text]
        with: {parameter: Time of TimeValue, call: 'CLng(CDbl(TimeValue(x)) * 86400)'}
        cells:
          {date: '68175', variant: '68175', text: '68175', object: '68175', word: error 13, zero-length: error 13,
           error: error 13, array: error 13,
           'true': {expect: error 13, office: {advisory: {behaviour: R130}}},
           empty: {expect: error 13, office: {advisory: {behaviour: R130}}}}
      - id: time-value
        covers: [6.1.2.4/set-clock]
        with: {parameter: Value of Time, call: 'Hour(Time)', statement: 'Time = x'}
        cells:
          {date: '18', variant: '18', long: '0', double: '18', currency: '18', text: '18', object: '18', word: error 13,
           zero-length: error 13, error: error 13, array: error 13,
           'true': {expect: '0', office: {advisory: {behaviour: R130}}},
           empty: {expect: '0', office: {advisory: {behaviour: R130}}},
           'null': {expect: error 94, office: {advisory: {behaviour: R130}}}}
        options: {now: '2021-06-09T14:30:00'}
      - id: formatdatetime-expression
        section: "6.1.2.11"
        covers: [6.1.2.11/formatdatetime]
        with: {parameter: Expression of FormatDateTime, call: 'FormatDateTime(x, vbShortTime)'}
        cells:
          {date: '18:56', variant: '18:56', long: '00:00', double: '18:56', currency: '18:56', text: '18:56',
           object: '18:56', 'true': '00:00', empty: '00:00', word: error 13, zero-length: error 13, error: error 13,
           array: error 13}

  - id: datetime-whole-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          ${statement}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, half: '0.5', huge: '2147483648#', statement: ''}
    columns: whole-arguments
    rows:
      - id: dateserial-year
        covers: [6.1.2.4/dateserial]
        except: [byte]
        with: {parameter: Year of DateSerial, call: 'Year(DateSerial(x, 1, 1))', n: '2004', result: '2004', zero: '2000', huge: '32768', minus: '1999'}
      - id: dateserial-month
        covers: [6.1.2.4/dateserial]
        with: {parameter: Month of DateSerial, call: 'Month(DateSerial(2004, x, 1))', n: '4', result: '4', zero: '12', minus: '11', huge: '32768'}
      - id: dateserial-day
        covers: [6.1.2.4/dateserial]
        with: {parameter: Day of DateSerial, call: 'Day(DateSerial(2004, 4, x))', n: '4', result: '4', zero: '31', minus: '30', huge: '32768'}
      - id: timeserial-hour
        covers: [6.1.2.4/timeserial]
        except: ['true']
        with: {parameter: Hour of TimeSerial, call: 'Hour(TimeSerial(x, 0, 0))', n: '4', result: '4', zero: '0', huge: '32768'}
      - id: timeserial-minute
        covers: [6.1.2.4/timeserial]
        with: {parameter: Minute of TimeSerial, call: 'Minute(TimeSerial(1, x, 0))', n: '4', result: '4', zero: '0', minus: '59', huge: '32768'}
      - id: timeserial-second
        covers: [6.1.2.4/timeserial]
        with: {parameter: Second of TimeSerial, call: 'Second(TimeSerial(1, 0, x))', n: '4', result: '4', zero: '0', minus: '59', huge: '32768'}
      - id: weekday-firstdayofweek
        covers: [6.1.2.4/weekday]
        except: [empty]
        with: {parameter: FirstDayOfWeek of Weekday, call: 'Weekday(#1/1/2021#, x)', n: '4', result: '3', minus: error 5}
      - id: datepart-firstdayofweek
        covers: [6.1.2.4/datepart]
        except: [empty]
        with: {parameter: FirstDayOfWeek of DatePart, call: 'DatePart("w", #1/1/2021#, x)', n: '4', result: '3', minus: error 5}
      - id: datepart-firstweekofyear
        covers: [6.1.2.4/datepart]
        except: [empty]
        with: {parameter: FirstWeekOfYear of DatePart, call: 'DatePart("ww", #1/1/2021#, vbMonday, x)', n: '2', result: '53', minus: error 5}
      - id: datediff-firstdayofweek
        covers: [6.1.2.4/datediff]
        except: [empty]
        with: {parameter: FirstDayOfWeek of DateDiff, call: 'DateDiff("ww", #1/5/2021#, #1/6/2021#, x)', n: '4', result: '1', minus: error 5}
      - id: datediff-firstweekofyear
        covers: [6.1.2.4/datediff]
        except: ['true']
        with: {parameter: FirstWeekOfYear of DateDiff, call: 'DateDiff("d", #1/5/2021#, #1/6/2021#, vbSunday, x)', n: '2', result: '1', zero: '1'}
      - id: calendar-value
        covers: [6.1.2.4/calendar]
        with: {parameter: Value of Calendar, call: Calendar, n: '1', result: '1', zero: '0', statement: 'Calendar = x', half: '0.4', minus: error 5}

  - id: datetime-real-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr}
    columns: real-arguments
    rows:
      - id: dateadd-number
        covers: [6.1.2.4/dateadd]
        with: {parameter: Number of DateAdd, call: 'Day(DateAdd("d", x, #3/14/2000#))', n: '4', result: '18', zero: '14', minus: '13'}

  - id: datetime-text-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x${dims} As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, size: '1', truth: error 5, blank: error 5, void: error 94, dims: ''}
    columns: text-arguments
    rows:
      - id: dateadd-interval
        covers: [6.1.2.4/dateadd]
        with: {parameter: Interval of DateAdd, call: 'Day(DateAdd(x, 1, #3/14/2000#))', result: '15', t: d, digits: '1', for-digits: error 5}
      - id: datediff-interval
        covers: [6.1.2.4/datediff]
        with: {parameter: Interval of DateDiff, call: 'DateDiff(x, #3/14/2000#, #3/16/2000#)', result: '2', t: d, digits: '1', for-digits: error 5}
      - id: datepart-interval
        covers: [6.1.2.4/datepart]
        with: {parameter: Interval of DatePart, call: 'DatePart(x, #3/14/2000#)', result: '14', t: d, digits: '1', for-digits: error 5}

  - id: datetime-form
    title: '${member} is called ${form}'
    covers: [6.1/present]
    source: |
      Sub Main()
          Debug.Print CStr(CDbl(${call}))
      End Sub
    with: {module: DateTime}
    columns: library-forms
    rows:
      - id: dateadd
        covers: [6.1.2.4/dateadd]
        except: [dollar, qualified-dollar]
        with: {member: DateAdd, arguments: '"d", 2, #3/14/2000#', named: 'Date:=#3/14/2000#, Number:=2, Interval:="d"', mixed: '"d", Date:=#3/14/2000#, Number:=2'}
        expect: '36601'
      - id: datediff
        covers: [6.1.2.4/datediff]
        except: [dollar, qualified-dollar]
        with: {member: DateDiff, arguments: '"d", #3/14/2000#, #3/16/2000#', named: 'Date2:=#3/16/2000#, Date1:=#3/14/2000#, Interval:="d"', mixed: '"d", Date2:=#3/16/2000#, Date1:=#3/14/2000#'}
        expect: '2'
      - id: datepart
        covers: [6.1.2.4/datepart]
        only: [project, module]
        with: {member: DatePart, arguments: '"d", #3/14/2000#'}
        expect: '14'
      - id: dateserial
        covers: [6.1.2.4/dateserial]
        except: [dollar, qualified-dollar]
        with: {member: DateSerial, arguments: '2000, 3, 14', named: 'Day:=14, Month:=3, Year:=2000', mixed: '2000, Day:=14, Month:=3'}
        expect: '36599'
      - id: datevalue
        covers: [6.1.2.4/from-text]
        only: [project, module, named]
        with: {member: DateValue, arguments: '"2000-03-14"', named: 'Date:="2000-03-14"'}
        expect: '36599'
      - id: timeserial
        covers: [6.1.2.4/timeserial]
        except: [dollar, qualified-dollar]
        with: {member: TimeSerial, arguments: '17, 59, 60', named: 'Second:=60, Minute:=59, Hour:=17', mixed: '17, Second:=60, Minute:=59'}
        expect: '0.75'
      - id: timevalue
        covers: [6.1.2.4/from-text]
        only: [project, module, named]
        with: {member: TimeValue, arguments: '"18:00:00"', named: 'Time:="18:00:00"'}
        expect: '0.75'
      - id: year
        covers: [6.1.2.4/parts]
        only: [project, module, named]
        with: {member: Year, arguments: 'CDate(36599.7890625)', named: 'Date:=CDate(36599.7890625)'}
        expect: '2000'
      - id: month
        covers: [6.1.2.4/parts]
        only: [project, module, named]
        with: {member: Month, arguments: 'CDate(36599.7890625)', named: 'Date:=CDate(36599.7890625)'}
        expect: '3'
      - id: day
        covers: [6.1.2.4/parts]
        only: [project, module, named]
        with: {member: Day, arguments: 'CDate(36599.7890625)', named: 'Date:=CDate(36599.7890625)'}
        expect: '14'
      - id: hour
        covers: [6.1.2.4/parts]
        only: [project, module, named]
        with: {member: Hour, arguments: 'CDate(36599.7890625)', named: 'Time:=CDate(36599.7890625)'}
        expect: '18'
      - id: minute
        covers: [6.1.2.4/parts]
        only: [project, module, named]
        with: {member: Minute, arguments: 'CDate(36599.7890625)', named: 'Time:=CDate(36599.7890625)'}
        expect: '56'
      - id: second
        covers: [6.1.2.4/parts]
        only: [project, module, named]
        with: {member: Second, arguments: 'CDate(36599.7890625)', named: 'Time:=CDate(36599.7890625)'}
        expect: '15'
      - id: weekday
        covers: [6.1.2.4/weekday]
        except: [dollar, qualified-dollar]
        with: {member: Weekday, arguments: '#3/14/2000#, vbMonday', named: 'FirstDayOfWeek:=vbMonday, Date:=#3/14/2000#', mixed: '#3/14/2000#, FirstDayOfWeek:=vbMonday'}
        expect: '2'
