# Attribute lines in the places where the VBA editor exports them.
section: "3.1.1"
cases:
  - id: attribute-after-withevents
    title: An attribute with a negative value may follow a WithEvents variable
    covers: [3.1.1/inert]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim e As New Ear
              e.Listen
          End Sub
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
          Private WithEvents b As Bell
          Attribute b.VB_VarHelpID = -1
          Public Sub Listen()
              Set b = New Bell
              b.Ring
          End Sub
          Private Sub b_Rang(ByVal n As Long)
              Debug.Print CStr(n)
          End Sub
    expect:
      output: ['7']

  - id: attribute-after-event
    title: An attribute may follow an Event
    covers: [3.1.1/inert]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim e As New Ear
              e.Listen
          End Sub
      - name: Bell
        kind: class
        source: |
          Public Event Rang(ByVal n As Long)
          Attribute Rang.VB_Description = "It rang."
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
    expect:
      output: ['7']

  - id: attribute-after-constant
    title: An attribute may follow a constant, between declarations
    covers: [3.1.1/inert]
    source: |
      Public Const Size = 3
      Attribute Size.VB_VarDescription = "Its size."
      Public Const Extra = 4
      Sub Main()
          Debug.Print CStr(Size + Extra)
      End Sub
    expect:
      output: ['7']

  - id: attribute-default-among-others
    title: VB_UserMemId marks the default member among other attributes
    covers: [3.1.1/default-member]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              Debug.Print CStr(b + 0)
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Get Value() As Long
          Attribute Value.VB_Description = "Its value."
          Attribute Value.VB_UserMemId = 0
          Attribute Value.VB_MemberFlags = "200"
              Value = 7
          End Property
    expect:
      output: ['7']

  - id: attribute-after-continued-header
    title: An attribute follows the last line of a continued header
    covers: [3.1.1/default-member]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              Debug.Print CStr(b + 0)
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Get Value() _
                  As Long
          Attribute Value.VB_UserMemId = 0
              Value = 7
          End Property
    expect:
      output: ['7']

  - id: attribute-after-commented-header
    title: An attribute may follow a header that ends in a comment
    covers: [3.1.1/default-member]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              Debug.Print CStr(b + 0)
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Get Value() As Long ' the default
          Attribute Value.VB_UserMemId = 0
              Value = 7
          End Property
    expect:
      output: ['7']

  - id: attribute-description-is-text
    title: A description may hold quotes, an apostrophe and a colon
    covers: [3.1.1/inert]
    source: |
      Sub Main()
      Attribute Main.VB_Description = "It's ""first"": End Sub"
          Debug.Print "ran"
      End Sub
    expect:
      output: [ran]

  - id: attribute-name-before-options
    title: Option statements may follow the name of a standard module
    covers: [3.1.1/name]
    source: |
      Attribute VB_Name = "Module1"
      Option Base 1
      Sub Main()
          Dim a(3) As Long
          Debug.Print CStr(LBound(a))
      End Sub
    expect:
      output: ['1']
