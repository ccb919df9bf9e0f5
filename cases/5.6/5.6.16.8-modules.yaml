section: "5.6.16.8"
cases:
  - id: addressof-in-each-module
    title: The first procedures of two modules have different addresses, and neither is zero
    covers: [5.6.16.8/address]
    modules:
      - name: Module1
        source: |
          Public Sub First()
          End Sub
          Sub Main()
              Report AddressOf First, AddressOf Other
          End Sub
          Sub Report(ByVal a As LongPtr, ByVal b As LongPtr)
              Debug.Print CStr(a = b) & " " & CStr(a = 0) & " " & CStr(b = 0)
          End Sub
      - name: Module2
        source: |
          Public Sub Other()
          End Sub
    expect:
      output: [False False False]
