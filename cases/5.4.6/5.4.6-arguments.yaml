section: "5.4.6"
tables:
  - id: graphics-arguments
    title: 'Line ${written} passes its flags and then ${passed}'
    covers: [5.4.6/arguments]
    advisory: {behaviour: R126}
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim o As Object
              Set o = New Canvas
              o.Line ${written}
          End Sub
      - name: Canvas
        kind: class
        source: |
          Public Sub Line(ByVal flags As Integer, ByVal x1 As Single, ByVal y1 As Single, _
                  ByVal x2 As Single, ByVal y2 As Single, ByVal colour As Long)
              Debug.Print CStr(x1) & " " & CStr(y1) & " " & CStr(x2) & " " & CStr(y2) & " " & CStr(colour)
          End Sub
    expect: '${passed}'
    columns: [{id: line}]
    rows:
      - {id: all, with: {written: '(1, 2)-(3, 4), 5', passed: '1 2 3 4 5'}}
      - {id: no-colour, with: {written: '(1, 2)-(3, 4)', passed: '1 2 3 4 0'}}
      - {id: no-first-point, with: {written: '-(3, 4), 5', passed: '0 0 3 4 5'}}
      - {id: box, with: {written: '(1, 2)-(3, 4), , BF', passed: '1 2 3 4 0'}}

  # No source gives the values of the flags, so these cases ask only that they differ.
  - id: graphics-flags
    title: 'The flags of Line ${first} differ from those of Line ${second}'
    covers: [5.4.6/flags]
    advisory: {behaviour: R126}
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim o As Object, before As Integer
              Set o = New Canvas
              o.Line ${first}
              before = o.Latest
              o.Line ${second}
              Debug.Print CStr(o.Latest <> before)
          End Sub
      - name: Canvas
        kind: class
        source: |
          Public Latest As Integer
          Public Sub Line(ByVal flags As Integer, ByVal x1 As Single, ByVal y1 As Single, _
                  ByVal x2 As Single, ByVal y2 As Single, ByVal colour As Long)
              Latest = flags
          End Sub
    expect: 'True'
    columns: [{id: line}]
    rows:
      - {id: step, with: {first: '(1, 2)-(3, 4)', second: '(1, 2)-Step(3, 4)'}}
      - {id: which-step, with: {first: 'Step(1, 2)-(3, 4)', second: '(1, 2)-Step(3, 4)'}}
      - {id: colour, with: {first: '(1, 2)-(3, 4)', second: '(1, 2)-(3, 4), 0'}}
      - {id: first-point, with: {first: '-(3, 4)', second: '(0, 0)-(3, 4)'}}
      - {id: box, with: {first: '(1, 2)-(3, 4), 5', second: '(1, 2)-(3, 4), 5, B'}}
      - {id: filled, with: {first: '(1, 2)-(3, 4), 5', second: '(1, 2)-(3, 4), 5, BF'}}
      - {id: which-box, with: {first: '(1, 2)-(3, 4), 5, B', second: '(1, 2)-(3, 4), 5, BF'}}

cases:
  - id: graphics-line-ends-in-other-name
    title: Only B or BF can follow the colour of a Line
    covers: [5.4.6/operands]
    source: |
      Sub Main()
          Dim o As Object, style As Long
          o.Line (1, 2)-(3, 4), 5, style
      End Sub
    twin: {'5, style': '5, BF'}
    expect:
      outcome: compile-error
