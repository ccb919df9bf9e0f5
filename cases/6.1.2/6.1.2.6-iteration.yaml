section: "6.1.2.6"
cases:
  # From the default guess the secant method overshoots, and later takes a tiny step far from the root.
  - id: irr-small-step-is-no-result
    title: IRR raises 5 or gives a rate at which the flows are worth 0, and not one at which its steps stalled
    covers: [6.1.2.6/irr]
    source: |
      Sub Main()
          Dim f(8) As Double, i As Long, r As Double
          f(0) = -100
          For i = 1 To 8
              f(i) = 5
          Next
          On Error Resume Next
          r = IRR(f)
          Debug.Print CStr(Err.Number = 5 Or Abs(NPV(r, f)) < 0.001)
      End Sub
    expect:
      output: ['True']
