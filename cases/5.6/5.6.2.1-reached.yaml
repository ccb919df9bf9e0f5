# An expression is evaluated when control reaches it, each time, and never before. A runtime that lifts a call or a
# ByRef argument out of its expression, or folds constants, can move it.
section: "5.6.2.1"
tables:
  - id: not-reached
    title: '${what} has no effect in ${place}'
    covers: [5.6.2.1/invoke]
    source: |
      Sub Main()
          Dim k As Long, n As Long
          ${before}
          ${use}
          Debug.Print CStr(k)
      End Sub
      ${procedures}
    with: {before: '', procedures: ''}
    expect: '0'
    columns:
      - id: elseif
        with:
          place: an ElseIf after a branch that is taken
          use: |
            If n = 0 Then
                n = 1
            ElseIf ${x} = 0 Then
                n = 2
            End If
      - id: case
        with:
          place: a Case after the one that matches
          use: |
            Select Case n
                Case 0
                    n = 1
                Case ${x}
                    n = 2
            End Select
      - id: clause
        with:
          place: a clause after the one that matches
          use: |
            Select Case n
                Case 0, ${x}
                    n = 1
            End Select
      - {id: then, with: {place: a Then part that is not taken, use: 'If n = 1 Then n = ${x}'}}
      - {id: else, with: {place: an Else part that is not taken, use: 'If n = 0 Then n = 1 Else n = ${x}'}}
      - id: loop-until
        with:
          place: the test of a loop that is left before it
          use: |
            Do
                Exit Do
            Loop Until ${x} = 0
      - id: for-body
        with:
          place: a For loop with no pass
          use: |
            For n = 1 To 0
                Debug.Print CStr(${x})
            Next
    rows:
      - id: byref-call
        with:
          what: A call that writes its argument
          x: Bump(k)
          procedures: |
            Function Bump(p As Long) As Long
                p = p + 1
            End Function
      - id: bad-element
        with:
          what: A ByRef argument that is out of bounds
          before: Dim a() As Long
          x: Bump(a(5))
          procedures: |
            Function Bump(p As Long) As Long
                p = p + 1
            End Function
      - {id: zero-divisor, with: {what: A division of literals by zero, x: 1 / 0}}
      - {id: bad-text, with: {what: A conversion of a word to a number, x: CLng("pear")}}

  - id: written-back
    section: "5.3.1.11"
    title: '${rule}, as ${position}'
    covers: [5.3.1.11/byref]
    with: {procedures: ''}
    columns: positions
    rows:
      - id: variable
        with: {rule: A function writes its ByRef argument once, x: Pair(k)}
        source: |
          Sub Main()
              Dim k As Long
              ${use}
              Debug.Print CStr(k)
          End Sub
          Function Pair(p As Long) As Long
              p = p + 7
              Pair = 2
          End Function
          ${procedures}
        expect: ['2', '7']

  - id: loop-limit
    section: "5.4.2.3"
    title: '${limit} ${rule}'
    source: |
      Sub Main()
          Dim i As Long
          ${before}
          ${loop}
          Debug.Print CStr(i)
      End Sub
    # Each row's x is 4 at first, and 1 less after each shrink.
    columns:
      - id: for
        covers: [5.4.2.3/evaluate-once]
        with:
          rule: is evaluated once as the end of a For
          loop: |
            For i = 1 To ${x}
                ${shrink}
            Next
        expect: '5'
      - id: do-while
        section: "5.4.2.6"
        covers: [5.4.2.6/pre-test-run]
        with:
          rule: is evaluated before each pass of a Do While
          loop: |
            Do While i < ${x}
                ${shrink}
                i = i + 1
            Loop
        expect: '2'
    rows:
      - id: len
        with: {limit: Len of a String, before: "Dim s As String\ns = \"abcd\"", x: Len(s), shrink: 's = Mid(s, 2)'}
      - id: ubound
        with: {limit: UBound of an array, before: "Dim a() As Long\nReDim a(4)", x: UBound(a), shrink: ReDim a(UBound(a) - 1)}
      - id: difference
        with: {limit: A difference, before: "Dim n As Long\nn = 5", x: n - 1, shrink: n = n - 1}
      - id: count
        with:
          limit: The Count of a Collection
          before: |
            Dim c As Collection
            Set c = New Collection
            c.Add "a"
            c.Add "b"
            c.Add "c"
            c.Add "d"
          x: c.Count
          shrink: c.Remove 1
