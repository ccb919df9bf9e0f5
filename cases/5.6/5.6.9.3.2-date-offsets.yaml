section: "5.6.9.3.2"
tables:
  - id: date-far-offset
    title: '${what} takes a number that is itself outside the range of dates, ${held}'
    covers: [5.6.9.3.2/result-type]
    source: |
      Sub Main()
          Dim d As ${date}, n As ${number}
          d = CDate(2500000)
          n = -1000000
          Debug.Print CStr(CDbl(${sum}))
      End Sub
    expect: '1500000'
    columns:
      - {id: declared, with: {held: as declared, date: Date, number: Long}}
      - {id: variant, with: {held: in Variants, date: Variant, number: Variant}}
    rows:
      - {id: right, with: {what: A Date plus a Long, sum: d + n}}
      - {id: left, with: {what: A Long plus a Date, sum: n + d}}
