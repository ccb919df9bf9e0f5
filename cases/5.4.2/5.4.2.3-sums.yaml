section: "5.4.2.3"
cases:
  - id: for-starts-at-own-counter
    title: A For may start where the last one left its counter
    covers: [5.4.2.3/evaluate-once]
    source: |
      Sub Main()
          Dim i As Long
          For i = 1 To 2
          Next
          For i = i To 4
              Debug.Print CStr(i)
          Next
      End Sub
    expect:
      output: ['3', '4']

  - id: for-tenths-miss-end
    title: Three steps of a Double's tenth pass 0.3, so the loop has no pass there
    covers: [5.4.2.3/range-test]
    source: |
      Sub Main()
          Dim x As Double, passes As Long
          For x = 0 To 0.3 Step 0.1
              passes = passes + 1
          Next
          Debug.Print CStr(passes)
      End Sub
    expect:
      output: ['3']

  - id: for-currency-tenths-reach-end
    title: Three steps of a Currency's tenth reach 0.3 exactly
    covers: [5.4.2.3/range-test, 5.4.2.3/typed-counter]
    source: |
      Sub Main()
          Dim x As Currency, passes As Long
          For x = 0 To 0.3 Step 0.1
              passes = passes + 1
          Next
          Debug.Print CStr(passes)
      End Sub
    expect:
      output: ['4']
