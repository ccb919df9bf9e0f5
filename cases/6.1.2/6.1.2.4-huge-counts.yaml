# A count whose product with the length of its interval wraps to 0 in 64 bits must not give the date back.
section: "6.1.2.4"
tables:
  - id: dateadd-huge-count
    title: 'DateAdd of 2 ^ 62 ${unit} is outside the range of dates'
    covers: [6.1.2.4/range]
    source: |
      Sub Main()
          Debug.Print CStr(Year(DateAdd("${interval}", ${count}, #1/1/2000#)))
      End Sub
    expect: error 5
    # No recording shows which error Office raises for a count beyond a Long.
    office: {error: null, outcome: error}
    columns:
      - {id: forward, with: {count: '2 ^ 62'}}
    rows:
      - {id: years, with: {unit: years, interval: yyyy}}
      - {id: days, with: {unit: days, interval: d}}
