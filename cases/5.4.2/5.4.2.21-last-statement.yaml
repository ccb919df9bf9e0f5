# Control can reach End With from the header of the last block inside it.
section: "5.4.2.21"
tables:
  - id: with-ends-in
    title: 'A block that ends in ${last} releases its object'
    covers: [5.4.2.21/release]
    source: |
      Sub Main()
          Dim n As Variant, b As Box
          Set b = New Box
          With b
              Set b = Nothing
              ${statement}
          End With
          Debug.Print "after"
      End Sub
    modules:
      - name: Box
        kind: class
        source: |
          Private Sub Class_Terminate()
              Debug.Print "gone"
          End Sub
    expect: [gone, after]
    columns:
      - id: object
    rows:
      - id: for
        with:
          last: a For loop that never runs
          statement: |
            For n = 1 To 0
                Debug.Print "skipped"
            Next
      - id: for-each
        with:
          last: a For Each that never runs
          statement: |
            For Each n In Array()
                Debug.Print "skipped"
            Next
      - id: while
        with:
          last: a While loop that never runs
          statement: |
            While n = 1
                Debug.Print "skipped"
            Wend
      - id: else-if
        with:
          last: an ElseIf that is not taken
          statement: |
            If n = 1 Then
                Debug.Print "skipped"
            ElseIf n = 2 Then
                Debug.Print "skipped"
            End If
      - id: select
        with:
          last: a Select Case that nothing matches
          statement: |
            Select Case n
            Case 1
                Debug.Print "skipped"
            End Select
      - id: gosub
        with:
          last: the label of a GoSub
          statement: |
            GoSub Last
            Debug.Print "skipped"
            Last:
