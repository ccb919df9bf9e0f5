section: "5.6.9.3"
cases:
  - id: intermediate-sign-after-cancelling
    title: What is left when the high bits cancel has its own sign
    covers: [5.6.9.3/extended-intermediates]
    source: |
      Sub Main()
          Dim t As Double
          t = 2 ^ -60
          Debug.Print CStr(Abs(1 + t - 1) / t)
          Debug.Print CStr(Abs(1 - t - 1) / t)
      End Sub
    expect:
      output: ['1', '1']

  - id: intermediate-large-cancels-to-low-bits
    title: Intermediates past the Double range that differ only in their low bits have a difference
    covers: [5.6.9.3/extended-intermediates]
    source: |
      Sub Main()
          Dim d As Double, e As Double
          d = 2 ^ 1023
          e = 2 ^ 965
          Debug.Print CStr(((d * 3 + e) - (d * 3 - e)) / e)
      End Sub
    expect:
      output: ['2']

  - id: intermediate-int-back-in-range
    title: Int rounds down a quotient of intermediates that are past the Double range
    covers: [5.6.9.3/extended-intermediates]
    source: |
      Sub Main()
          Dim d As Double
          d = 2 ^ 1023
          Debug.Print CStr(Int((d * 5) / (d * 2)))
      End Sub
    expect:
      output: ['2']
