# Around 30 December 1899, where the serial number of a Date is not a line of time.
section: "6.1.2.4"
covers: [6.1.2.4/datediff]
rows:
  - {id: datediff-seconds-from-day-before-zero, expr: 'DateDiff("s", CDate(-1), CDate(0))', value: '86400'}
  - {id: datediff-seconds-from-morning-before-zero, title: The Date -1.25 is 6:00 on 29 December, expr: 'DateDiff("s", CDate(-1.25), CDate(0))', value: '64800',
    office: {value: '64800', advisory: {behaviour: R127}}}

cases:
  - id: datediff-seconds-to-negative-fraction
    title: The Date -0.25 is 6:00 on day zero, and so after its midnight
    covers: [6.1.2.4/datediff]
    source: |
      Sub Main()
          Debug.Print CStr(DateDiff("s", CDate(0), CDate(-0.25)))
      End Sub
    expect:
      output: ['21600']
    # Office counts otherwise, and is recorded only for one second: the program need only end.
    office:
      output: null
      outcome: completed
