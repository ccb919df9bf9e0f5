section: "5.4.5.8"
cases:
  - id: print-owner-parenthesized-item
    title: The output list of an object's Print may start with an item in parentheses
    covers: [5.4.5.8/owner]
    source: |
      Sub Main()
          Dim o As Object
          Set o = New Collection
          o.Print (1); 2
      End Sub
    expect:
      error: {number: 438, line: 4}

  - id: print-owner-touching-parenthesis
    title: A parenthesis that touches an object's Print starts its first item
    covers: [5.4.5.8/owner]
    source: |
      Sub Main()
          Dim o As Object
          Set o = New Collection
          o.Print(1); 2
      End Sub
    expect:
      error: {number: 438, line: 4}
