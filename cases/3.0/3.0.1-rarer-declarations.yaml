# The declarations that the axis `module-lines` leaves out.
section: "3.0.1"
tables:
  - id: rarer-declaration
    title: '${rule}: ${kind}'
    columns:
      - id: option-explicit
        with:
          kind: Option Explicit
          plain: Option Explicit
          lower: option explicit
          split: |-
            Option _
              Explicit
        source: |
          ${line}
          Sub Main()
              Debug.Print "ran"
          End Sub
        expect: ran
      - id: option-private
        with:
          kind: Option Private Module
          plain: Option Private Module
          lower: option private module
          split: |-
            Option _
              Private _
              Module
        source: |
          ${line}
          Sub Main()
              Debug.Print "ran"
          End Sub
        expect: ran
      - id: global
        with:
          kind: a Global variable
          plain: Global Total As Long
          lower: global total as long
          split: |-
            Global _
              Total _
              As _
              Long
        source: |
          ${line}
          Sub Main()
              Debug.Print TypeName(Total)
          End Sub
        expect: Long
      - id: fixed-string
        with:
          kind: a fixed-length string
          plain: Private Code As String * 7
          lower: private code as string * 7
          split: |-
            Private _
              Code _
              As _
              String _
              * _
              7
        source: |
          ${line}
          Sub Main()
              Debug.Print CStr(Len(Code))
          End Sub
        expect: '7'
      - id: implements
        with:
          kind: Implements
          plain: Implements Shape
          lower: implements shape
          split: |-
            Implements _
              Shape
        source: |
          Sub Main()
              Dim o As Object
              Set o = New Square
              Debug.Print CStr(TypeOf o Is Shape)
          End Sub
        modules:
          - name: Shape
            kind: class
            source: |
              Public Sub Show()
              End Sub
          - name: Square
            kind: class
            source: |
              ${line}
              Private Sub Shape_Show()
              End Sub
        expect: 'True'
      - id: event
        with:
          kind: an Event
          plain: Public Event Rang(ByVal n As Long)
          lower: public event rang(byval n as long)
          split: |-
            Public _
              Event _
              Rang(ByVal _
              n _
              As _
              Long)
        source: |
          Sub Main()
              Dim e As New Ear
              e.Listen
          End Sub
        modules:
          - name: Bell
            kind: class
            source: |
              ${line}
              Public Sub Ring()
                  RaiseEvent Rang(7)
              End Sub
          - name: Ear
            kind: class
            source: |
              Private WithEvents b As Bell
              Public Sub Listen()
                  Set b = New Bell
                  b.Ring
              End Sub
              Private Sub b_Rang(ByVal n As Long)
                  Debug.Print CStr(n)
              End Sub
        expect: '7'
      - id: withevents
        with:
          kind: a WithEvents variable
          plain: Private WithEvents b As Bell
          lower: private withevents b as bell
          split: |-
            Private _
              WithEvents _
              b _
              As _
              Bell
        source: |
          Sub Main()
              Dim e As New Ear
              e.Listen
          End Sub
        modules:
          - name: Bell
            kind: class
            source: |
              Public Event Rang(ByVal n As Long)
              Public Sub Ring()
                  RaiseEvent Rang(7)
              End Sub
          - name: Ear
            kind: class
            source: |
              ${line}
              Public Sub Listen()
                  Set b = New Bell
                  b.Ring
              End Sub
              Private Sub b_Rang(ByVal n As Long)
                  Debug.Print CStr(n)
              End Sub
        expect: '7'
      - id: property-let
        with:
          kind: the header of a Friend Property Let
          plain: Friend Property Let Size(ByVal n As Long)
          lower: friend property let size(byval n as long)
          split: |-
            Friend _
              Property _
              Let _
              Size(ByVal _
              n _
              As _
              Long)
        source: |
          Sub Main()
              Dim b As New Box
              b.Size = 7
          End Sub
        modules:
          - name: Box
            kind: class
            source: |
              ${line}
                  Debug.Print CStr(n)
              End Property
        expect: '7'
      - id: optional
        with:
          kind: a header with an Optional parameter
          plain: Static Sub Show(Optional ByVal n As Long = 7)
          lower: static sub show(optional byval n as long = 7)
          split: |-
            Static _
              Sub _
              Show(Optional _
              ByVal _
              n _
              As _
              Long _
              = _
              7)
        source: |
          Sub Main()
              Show
          End Sub
          ${line}
              Debug.Print CStr(n)
          End Sub
        expect: '7'
      - id: paramarray
        with:
          kind: a header with a ParamArray
          plain: Sub Show(ParamArray items() As Variant)
          lower: sub show(paramarray items() as variant)
          split: |-
            Sub _
              Show(ParamArray _
              items() _
              As _
              Variant)
        source: |
          Sub Main()
              Show 7
          End Sub
          ${line}
              Debug.Print CStr(items(0))
          End Sub
        expect: '7'
    rows:
      - {id: continued, with: {rule: A line continuation may stand at each blank, line: '${split}'}, covers: [3.0.1/continuation]}
      - {id: before-comment, with: {rule: 'A comment may follow, without a blank', line: '${plain}''note: "a'}, covers: [3.0.1/comment]}
      - {id: lower-case, with: {rule: Letter case means nothing, line: '${lower}'}, covers: [3.0.1/letter-case]}
