# Directives are resolved before any line is parsed, so they can choose a line of any kind (MS-VBAL 3.4).
section: "5.6.16.2"
cases:
  - id: cc-chooses-declare
    title: Each branch may declare the same external procedure, and an excluded one needs no PtrSafe
    covers: [5.6.16.2/branches]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/declare-statement.md
    source: |
      #If True Then
      Private Declare PtrSafe Sub Nap Lib "kernel32" (ByVal ms As LongPtr)
      #Else
      Private Declare Sub Nap Lib "kernel32" (ByVal ms As Long)
      #End If
      Sub Main()
          Debug.Print "ran"
      End Sub
    expect:
      output: [ran]

  - id: cc-chooses-option
    title: A directive may choose an Option statement
    covers: [5.6.16.2/branches]
    source: |
      #If False Then
      Option Base 0
      #Else
      Option Base 1
      #End If
      Sub Main()
          Dim a(3) As Long
          Debug.Print CStr(LBound(a))
      End Sub
    expect:
      output: ['1']

  - id: cc-chooses-local
    title: Each branch may declare the same local variable
    covers: [5.6.16.2/branches]
    source: |
      Sub Main()
          #If False Then
          Dim n As Long
          #Else
          Dim n As Byte
          #End If
          Debug.Print TypeName(n)
      End Sub
    expect:
      output: [Byte]

  - id: cc-chooses-constant
    title: Each branch may declare the same constant of a module
    covers: [5.6.16.2/branches]
    source: |
      #If False Then
      Private Const Size = 4
      #Else
      Private Const Size = 8
      #End If
      Sub Main()
          Debug.Print CStr(Size)
      End Sub
    expect:
      output: ['8']

  - id: cc-chooses-type
    title: Each branch may declare the same Type
    covers: [5.6.16.2/branches]
    source: |
      #If False Then
      Type Box
          Size As Long
      End Type
      #Else
      Type Box
          Size As Byte
      End Type
      #End If
      Sub Main()
          Dim b As Box
          Debug.Print TypeName(b.Size)
      End Sub
    expect:
      output: [Byte]

  - id: cc-excludes-implements
    title: A class need not implement an interface whose Implements is excluded
    covers: [5.6.16.2/branches]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim o As Object
              Set o = New Square
              Debug.Print CStr(TypeOf o Is Shape)
          End Sub
      - name: Shape
        kind: class
        source: |
          Public Sub Show()
          End Sub
      - name: Square
        kind: class
        source: |
          #If False Then
          Implements Shape
          #End If
    expect:
      output: ['False']

  - id: cc-excludes-elseif
    title: A directive may exclude an ElseIf of a block If
    covers: [5.6.16.2/splits-block]
    source: |
      Sub Main()
          If False Then
              Debug.Print "then"
          #If False Then
          ElseIf True Then
              Debug.Print "elseif"
          #End If
          Else
              Debug.Print "else"
          End If
      End Sub
    expect:
      output: [else]

  - id: cc-excludes-later-case
    title: A directive may exclude a Case between two others
    covers: [5.6.16.2/splits-block]
    source: |
      Sub Main()
          Select Case 2
          Case 1
              Debug.Print "one"
          #If False Then
          Case 2
              Debug.Print "two"
          #End If
          Case Else
              Debug.Print "other"
          End Select
      End Sub
    expect:
      output: [other]

  - id: cc-chooses-with-target
    title: Each branch may give its own With line to one block
    covers: [5.6.16.2/splits-block]
    source: |
      Sub Main()
          Dim a As New Collection, b As New Collection
          #If False Then
          With a
          #Else
          With b
          #End If
              .Add 1
          End With
          Debug.Print CStr(a.Count) & " " & CStr(b.Count)
      End Sub
    expect:
      output: ['0 1']

  - id: cc-chooses-continued-statement
    title: Each branch may hold a statement that is continued
    covers: [5.6.16.2/branches]
    source: |
      Sub Main()
          #If False Then
          Debug.Print "a" & _
              "b"
          #Else
          Debug.Print "c" & _
              "d"
          #End If
      End Sub
    expect:
      output: [cd]
