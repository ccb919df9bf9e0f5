section: "5.6.2.1"
cases:
  - id: late-library-sub-is-empty
    title: A late-bound Sub of the library is called in an expression, and its value is Empty
    covers: [5.6.2.1/late-sub]
    source: |
      Sub Main()
          Dim c As Object, v As Variant
          Set c = New Collection
          v = c.Add("a")
          Debug.Print TypeName(v) & " " & c.Count
      End Sub
    expect:
      output: [Empty 1]

  - id: variant-array-empty-list
    title: An empty argument list on a Variant that holds an array has too few subscripts
    covers: [5.6.13/bounds]
    source: |
      Sub Main()
          Dim v As Variant, w As Variant
          v = Array(1, 2)
          w = v()
      End Sub
    expect:
      error: 9
