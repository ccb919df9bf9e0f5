section: "5.4.2.4"
tables:
  - id: for-each-enumerator-fails
    title: 'An error in ${member} of an enumerator, ${when}, reaches the handler of the loop''s procedure'
    covers: [5.4.2.4/enumerator]
    with: {moving: '', reading: ''}
    source: |
      Sub Main()
          Dim source As Counter, x As Variant
          Set source = New Counter
          On Error GoTo Failed
          For Each x In source
          Next
          Exit Sub
      Failed:
          Debug.Print CStr(Err.Number)
      End Sub
    modules:
      - name: Counter
        kind: class
        source: |
          Private n As Long
          Public Property Get NewEnum() As Object
          Attribute NewEnum.VB_UserMemId = -4
              Set NewEnum = Me
          End Property
          Public Function MoveNext() As Boolean
              n = n + 1
              ${moving}
              MoveNext = n <= 3
          End Function
          Public Property Get Current() As Variant
              ${reading}
              Current = n
          End Property
    expect: '1000'
    office: {advisory: {behaviour: R127}}
    columns:
      - {id: first, with: {when: for the first member, pass: '1'}}
      - {id: later, with: {when: for a later member, pass: '2'}}
    rows:
      - {id: move-next, with: {member: MoveNext, moving: 'If n = ${pass} Then Err.Raise 1000'}}
      - {id: current, with: {member: Current, reading: 'If n = ${pass} Then Err.Raise 1000'}}
