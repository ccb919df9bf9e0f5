# The ways in which a macro asks whether something fails.
section: "5.4.4.1"
tables:
  - id: probe
    title: '${style} tells ${question}'
    source: |
      ${declarations}
      Sub Main()
          ${before}
          Debug.Print CStr(Works(${bad}))
          Debug.Print CStr(Works(${good}))
      End Sub
      Function Works(p As Variant) As Boolean
          ${body}
      End Function
    with: {declarations: '', before: ''}
    expect: ['False', 'True']
    columns:
      - id: number
        covers: [5.4.4.1/resume-next, 5.4.4.1/clears-err]
        with:
          style: Err.Number after a skipped statement
          body: |
            Dim n As Long
            On Error Resume Next
            n = ${x}
            Works = (Err.Number = 0)
      - id: result
        covers: [5.4.4.1/resume-next]
        with:
          style: A result that a skipped statement leaves alone
          body: |
            On Error Resume Next
            Works = (${x} > 0)
      - id: label
        covers: [5.4.4.1/goto]
        with:
          style: A handler at the end of a function
          body: |
            Dim n As Long
            On Error GoTo Failed
            n = ${x}
            Works = True
            Failed:
    rows:
      - id: key
        with:
          question: whether a Collection has a key
          declarations: Private c As Collection
          before: |
            Set c = New Collection
            c.Add 1, "a"
          x: c(p)
          bad: '"b"'
          good: '"a"'
      - id: allocated
        with: {question: whether an array has dimensions, before: 'Dim a() As Long, b(1) As Long', x: UBound(p), bad: a, good: b}
      - id: rank
        with: {question: whether an array has a second dimension, before: 'Dim a(1) As Long, b(1, 1) As Long', x: 'UBound(p, 2)', bad: a, good: b}
      - id: number
        with: {question: whether text is a number, x: CLng(p), bad: '"pear"', good: '"7"'}
      - id: member
        with:
          question: whether a value has a member
          before: |
            Dim c As Collection
            Set c = New Collection
            c.Add 1
          x: p.Count
          bad: '7'
          good: c

  - id: bare-err
    section: "6.1.3.2"
    title: 'Err alone is its Number, ${position}'
    covers: [6.1.3.2/properties]
    source: |
      Sub Main()
          On Error Resume Next
          ${statement}
          ${use}
      End Sub
    columns:
      - {id: raised, with: {statement: Err.Raise 9}}
      - {id: clear, with: {statement: ''}}
    rows:
      - id: condition
        with: {position: as a condition, use: If Err Then Debug.Print "failed" Else Debug.Print "clear"}
        cells: [failed, clear]
      - {id: compared, with: {position: in a comparison, use: Debug.Print CStr(Err <> 0)}, cells: ['True', 'False']}
      - {id: concatenated, with: {position: in a concatenation, use: Debug.Print "number " & Err}, cells: [number 9, number 0]}
      - id: selector
        with:
          position: as a selector
          use: |
            Select Case Err
                Case 0
                    Debug.Print "clear"
                Case 9
                    Debug.Print "nine"
            End Select
        cells: [nine, clear]
      - id: kept
        with:
          position: in a Variant that outlasts the error
          use: |
            Dim v As Variant
            v = Err
            Err.Clear
            Debug.Print CStr(v)
        cells: ['9', ~]
