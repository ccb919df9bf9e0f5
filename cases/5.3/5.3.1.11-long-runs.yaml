# What a call takes is given back when it ends, so no number of calls in turn raises error 28.
section: "5.3.1.11"
tables:
  - id: calls-in-turn
    title: 'The call depth does not grow with ${calls} that have ended'
    covers: [5.3.1.11/depth]
    with: {prepare: ''}
    source: |
      Sub Main()
          Dim i As Long, n As Long, o As Counter
          Set o = New Counter
          ${prepare}
          For i = 1 To 20000
              ${statement}
          Next
          Debug.Print CStr(n)
      End Sub
    modules:
      - name: Counter
        kind: class
        source: |
          ${member}
    expect: '20000'
    columns:
      - id: loop
    rows:
      - id: returned
        with:
          calls: calls
          statement: n = n + o.One()
          member: |
            Public Function One() As Long
                One = 1
            End Function
      - id: failed
        with:
          calls: failed calls
          prepare: On Error Resume Next
          statement: |
            o.Fail
            If Err.Number = 5 Then n = n + 1
            Err.Clear
          member: |
            Public Sub Fail()
                Err.Raise 5
            End Sub
      - id: default-member
        with:
          calls: reads of a default member
          statement: n = n + o
          member: |
            Public Property Get Value() As Long
            Attribute Value.VB_UserMemId = 0
                Value = 1
            End Property
