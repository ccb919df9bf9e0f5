# Enumerating a Collection, and changing it meanwhile.
section: "6.1.3.1"
cases:
  - id: collection-enumerator-lent
    title: A class enumerates by handing out its collection's enumerator
    covers: [6.1.3.1/enumerator]
    modules:
      - name: Module1
        kind: standard
        source: |
          Sub Main()
              Dim b As New Bag, v
              For Each v In b
                  Debug.Print v
              Next
          End Sub
      - name: Bag
        kind: class
        source: |
          Private items As New Collection
          Private Sub Class_Initialize()
              items.Add "b": items.Add "a", Before:=1
          End Sub
          Function NewEnum() As IUnknown
              Attribute NewEnum.VB_UserMemId = -4
              Set NewEnum = items.[_NewEnum]
          End Function
    expect:
      output: ["a", "b"]

  - id: collection-enumerator-driven
    title: MoveNext walks the members, and Reset starts again
    covers: [6.1.3.1/enumerator]
    source: |
      Sub Main()
          Dim c As New Collection, e As Object
          c.Add "a": c.Add "b"
          Set e = c.[_NewEnum]
          Do While e.MoveNext
              Debug.Print e.Current
          Loop
          e.Reset
          If e.MoveNext Then Debug.Print e.Current
      End Sub
    expect:
      output: ["a", "b", "a"]

  - id: collection-enumerator-current-stays
    title: Current reads the member that MoveNext reached, and does not move on
    covers: [6.1.3.1/enumerator]
    source: |
      Sub Main()
          Dim c As New Collection, e As Object
          c.Add "a": c.Add "b": c.Add "c"
          Set e = c.[_NewEnum]
          Do While e.MoveNext
              Debug.Print e.Current & e.Current
          Loop
      End Sub
    expect:
      output: ["aa", "bb", "cc"]
    office: {advisory: {behaviour: R127}}

  - id: collection-remove-current-member
    title: For Each reaches every member when each is removed at its turn
    covers: [6.1.3.1/enumerator]
    source: |
      Sub Main()
          Dim c As New Collection, v, s As String
          For Each v In Split("a b c d e")
              c.Add v, v
          Next
          For Each v In c
              s = s & v
              If v <> "b" Then c.Remove v
          Next
          Debug.Print s & " " & c.Count & c(1)
      End Sub
    expect:
      output: ["abcde 1b"]

  - id: collection-add-behind-enumerator
    title: For Each neither visits nor repeats when members are added before it
    covers: [6.1.3.1/enumerator]
    source: |
      Sub Main()
          Dim c As New Collection, v, s As String
          c.Add "a": c.Add "b": c.Add "c"
          For Each v In c
              s = s & v
              c.Add UCase(v), Before:=1
          Next
          Debug.Print s
          List c
      End Sub
      Sub List(c As Collection)
          Dim i As Long, s As String
          For i = 1 To c.Count
              s = s & c(i)
          Next
          Debug.Print s
      End Sub
    expect:
      output: ["abc", "CBAabc"]

  - id: collection-nested-enumerators
    title: Two loops over one collection each have their own position
    covers: [6.1.3.1/enumerator]
    source: |
      Sub Main()
          Dim c As New Collection, v, w, s As String
          c.Add "a": c.Add "b"
          For Each v In c
              For Each w In c
                  s = s & " " & v & w
              Next
          Next
          Debug.Print Trim(s)
      End Sub
    expect:
      output: ["aa ab ba bb"]

  - id: collection-enumerator-outlives-variables
    title: An enumerator works while any variable holds it, whatever else is let go
    covers: [6.1.3.1/enumerator]
    source: |
      Sub Main()
          Dim c As Collection, first As Object, other As Object, kept As Object
          Set c = New Collection: c.Add "a"
          Set other = c.[_NewEnum]: Set first = c.[_NewEnum]: Set kept = first
          Set other = Nothing: Set first = Nothing: Set c = Nothing
          If kept.MoveNext Then Debug.Print kept.Current
      End Sub
    expect:
      output: ["a"]

  - id: collection-add-at-last-member
    title: A member added at the last turn of For Each is not visited, though it is in Office
    covers: [6.1.3.1/enumerator]
    evidence: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result'
    source: |
      Sub Main()
          Dim c As New Collection, v
          c.Add "a"
          For Each v In c
              Debug.Print v
              If v = "a" Then c.Add "b"
          Next
      End Sub
    expect:
      output: ["a"]
    office:
      output: ["a", "b"]

  - id: collection-remove-ahead
    title: For Each still visits a member that was removed before its turn
    covers: [6.1.3.1/enumerator]
    source: |
      Sub Main()
          Dim c As New Collection, v
          c.Add "a": c.Add "b": c.Add "c"
          For Each v In c
              Debug.Print v
              If v = "a" Then c.Remove 2
          Next
      End Sub
    expect:
      output: ["a", "b", "c"]
    # Office takes no snapshot, and no recording shows where its enumerator goes on: the loop need only end.
    office:
      output: null
      outcome: completed

  - id: collection-remove-ahead-in-inner-loop
    title: The end of an inner For Each leaves the outer one its removed members
    covers: [6.1.3.1/enumerator]
    source: |
      Sub Main()
          Dim c As New Collection, v, w
          c.Add "a": c.Add "b"
          For Each v In c
              Debug.Print v
              For Each w In c
                  If w = "b" Then c.Remove 2
              Next
          Next
      End Sub
    expect:
      output: ["a", "b"]
    # Office takes no snapshot, and no recording shows where its enumerator goes on: the loop need only end.
    office:
      output: null
      outcome: completed

  - id: collection-releases-members-removed-in-loop
    title: An object that was removed during For Each is released by the time the loop has ended
    covers: [6.1.3.1/members]
    modules:
      - name: Module1
        kind: standard
        source: |
          Public Released As Long
          Sub Main()
              Dim c As New Collection, v
              c.Add New Thing: c.Add New Thing: c.Add "last"
              For Each v In c
                  If IsObject(v) Then c.Remove 1
              Next
              Debug.Print Released & " " & c.Count
          End Sub
      - name: Thing
        kind: class
        source: |
          Private Sub Class_Terminate()
              Released = Released + 1
          End Sub
    expect:
      output: ["2 1"]

  - id: collection-releases-member-removed-after-loop
    title: Once For Each has ended, Remove releases an object at once
    covers: [6.1.3.1/members]
    modules:
      - name: Module1
        kind: standard
        source: |
          Sub Main()
              Dim c As New Collection, v
              c.Add New Thing: c.Add "last"
              For Each v In c
              Next
              c.Remove 1
              Debug.Print "removed"
          End Sub
      - name: Thing
        kind: class
        source: |
          Private Sub Class_Terminate()
              Debug.Print "released"
          End Sub
    expect:
      output: ["released", "removed"]
