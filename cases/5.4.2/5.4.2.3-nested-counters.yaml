section: "5.4.2.3"
tables:
  - id: for-nested-counters
    title: A loop that counts in ${outer} may hold one that counts in ${inner}
    covers: [5.4.2.3/counter-forms]
    source: |
      Sub Main()
          Dim a(1) As Long, b(1) As Long, i As Long, passes As Long
          For ${outer} = 1 To 2
              For ${inner} = 1 To 3
                  passes = passes + 1
              Next
          Next
          Debug.Print CStr(passes)
      End Sub
    expect: '6'
    columns:
      - {id: in-element, with: {outer: a(0)}}
    rows:
      - {id: variable, with: {inner: i}}
      - {id: other-array, with: {inner: b(0)}}
