# Loops that share a variable with an earlier or an outer loop.
section: "5.4.2.4"
cases:
  - id: for-each-over-outer-element
    title: An inner For Each runs over the array in the outer loop's variable
    covers: [5.4.2.4/evaluate-once]
    source: |
      Sub Main()
          Dim row As Variant, cell As Variant
          For Each row In Array(Array("a", "b"), Array("c"))
              For Each cell In row
                  Debug.Print cell
              Next
          Next
      End Sub
    expect:
      output: [a, b, c]

  - id: for-each-over-outer-member
    title: An inner For Each runs over the Collection in the outer loop's variable
    covers: [5.4.2.4/evaluate-once, 5.4.2.4/assignment]
    source: |
      Sub Main()
          Dim groups As Collection, group As Variant, cell As Variant
          Set groups = New Collection
          groups.Add New Collection
          groups(1).Add "a"
          For Each group In groups
              For Each cell In group
                  Debug.Print cell
              Next
          Next
      End Sub
    expect:
      output: [a]

  - id: for-each-variable-object-then-text
    title: A Variant that an earlier loop left on an object takes text in the next loop
    covers: [5.4.2.4/assignment]
    source: |
      Sub Main()
          Dim c As Collection, v As Variant
          Set c = New Collection
          c.Add New Collection
          For Each v In c
              Exit For
          Next
          For Each v In Array("a")
              Debug.Print v
          Next
      End Sub
    expect:
      output: [a]

  - id: for-each-variable-then-counter
    title: One Variant is the variable of a For Each and then the counter of a For
    covers: [5.4.2.4/step]
    source: |
      Sub Main()
          Dim v As Variant
          For Each v In Array("a")
              Debug.Print v
          Next
          For v = 1 To 2
              Debug.Print CStr(v)
          Next
      End Sub
    expect:
      output: [a, '1', '2']
