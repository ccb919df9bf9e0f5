section: "2.6.1"
cases:
  - id: inside-procedure-private
    title: A Private variable cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-inside-procedure.md
    source: |
      Sub Main()
          Private n As Long
      End Sub
    twin: {"Sub Main()\n    Private n As Long": "Private n As Long\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-public
    title: A Public variable cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-inside-procedure.md
    source: |
      Sub Main()
          Public n As Long
      End Sub
    twin: {"Sub Main()\n    Public n As Long": "Public n As Long\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-public-const
    title: A Public constant cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/const-statement.md
    source: |
      Sub Main()
          Public Const Size = 7
      End Sub
    twin: {"Sub Main()\n    Public Const Size = 7": "Public Const Size = 7\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-private-const
    title: A Private constant cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/const-statement.md
    source: |
      Sub Main()
          Private Const Size = 7
      End Sub
    twin: {"Sub Main()\n    Private Const Size = 7": "Private Const Size = 7\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-type
    title: A Type cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-inside-procedure.md
    source: |
      Sub Main()
          Type Box
              Size As Long
          End Type
      End Sub
    twin: {"Sub Main()\n    Type Box\n        Size As Long\n    End Type": "Type Box\n    Size As Long\nEnd Type\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-enum
    title: An Enum cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-inside-procedure.md
    source: |
      Sub Main()
          Enum Level
              Low
          End Enum
      End Sub
    twin: {"Sub Main()\n    Enum Level\n        Low\n    End Enum": "Enum Level\n    Low\nEnd Enum\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-declare
    title: A Declare cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-inside-procedure.md
    source: |
      Sub Main()
          Declare PtrSafe Sub Work Lib "tools" ()
      End Sub
    twin: {"Sub Main()\n    Declare PtrSafe Sub Work Lib \"tools\" ()": "Declare PtrSafe Sub Work Lib \"tools\" ()\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-option-base
    title: Option Base cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-inside-procedure.md
    source: |
      Sub Main()
          Option Base 1
      End Sub
    twin: {"Sub Main()\n    Option Base 1": "Option Base 1\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-option-explicit
    title: Option Explicit cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-inside-procedure.md
    source: |
      Sub Main()
          Option Explicit
      End Sub
    twin: {"Sub Main()\n    Option Explicit": "Option Explicit\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-option-compare
    title: Option Compare cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-inside-procedure.md
    source: |
      Sub Main()
          Option Compare Text
      End Sub
    twin: {"Sub Main()\n    Option Compare Text": "Option Compare Text\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-sub
    title: A Sub cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/sub-statement.md
    source: |
      Sub Main()
          Sub Inner()
          End Sub
      End Sub
    twin: {"Sub Main()\n    Sub Inner()\n    End Sub": "Sub Inner()\nEnd Sub\nSub Main()"}
    expect:
      outcome: compile-error

  - id: inside-procedure-function
    title: A Function cannot stand in a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/function-statement.md
    source: |
      Sub Main()
          Function Inner()
          End Function
      End Sub
    twin: {"Sub Main()\n    Function Inner()\n    End Function": "Function Inner()\nEnd Function\nSub Main()"}
    expect:
      outcome: compile-error

  - id: outside-procedure-static
    title: A Static variable cannot be declared outside a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-outside-procedure.md
    source: |
      Static n As Long
      Sub Main()
      End Sub
    twin: {Static: Private}
    expect:
      outcome: compile-error

  - id: outside-procedure-redim
    title: ReDim cannot stand outside a procedure
    covers: [5.1/sections]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-outside-procedure.md
    source: |
      ReDim a(3) As Long
      Sub Main()
      End Sub
    twin: {ReDim: Dim}
    expect:
      outcome: compile-error

  - id: outside-type-field
    title: A name with an As clause declares nothing outside a Type
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/statement-invalid-outside-type-block.md
    source: |
      Sub Main()
          n As Long
      End Sub
    twin: {n As Long: Dim n As Long}
    expect:
      outcome: compile-error

  - id: stray-end-type
    title: End Type needs a Type
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/statement-invalid-outside-type-block.md
    source: |
      Private Size As Long
      End Type
      Sub Main()
      End Sub
    twin: {Private Size: "Type Box\nSize"}
    expect:
      outcome: compile-error

  - id: stray-end-enum
    title: End Enum needs an Enum
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/invalid-outside-enum.md
    source: |
      End Enum
      Sub Main()
      End Sub
    twin: {End Enum: "Enum Level\nLow\nEnd Enum"}
    expect:
      outcome: compile-error

  - id: inside-type-dim
    title: A field is not declared with Dim
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/statement-invalid-inside-type-block.md
    source: |
      Type Box
          Dim Size As Long
      End Type
      Sub Main()
      End Sub
    twin: {'Dim ': ''}
    expect:
      outcome: compile-error

  - id: stray-wend
    title: Wend needs a While
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/wend-without-while.md
    source: |
      Sub Main()
          Wend
      End Sub
    twin: {Wend: "While False\nWend"}
    expect:
      outcome: compile-error

  - id: open-while
    title: While needs a Wend
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/while-without-wend.md
    source: |
      Sub Main()
          While False
      End Sub
    twin: {While False: "While False\nWend"}
    expect:
      outcome: compile-error

  - id: stray-end-select
    title: End Select needs a Select Case
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/end-select-without-select-case.md
    source: |
      Sub Main()
          End Select
      End Sub
    twin: {End Select: "Select Case 1\nEnd Select"}
    expect:
      outcome: compile-error

  - id: stray-case-else
    title: Case Else needs a Select Case
    covers: [2.6.1/case-without-select]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/case-else-outside-select-case.md
    source: |
      Sub Main()
          Case Else
      End Sub
    twin: {Case Else: "Select Case 1\nCase Else\nEnd Select"}
    expect:
      diagnostics: [{code: VBC00050, line: 2}]

  - id: sub-never-closed
    title: A Sub needs its End Sub
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/expected-end-sub.md
    source: |
      Sub Main()
          Debug.Print "a"
    twin: {'"a"': "\"a\"\nEnd Sub"}
    expect:
      outcome: compile-error

  - id: bracket-never-closed
    title: A name in brackets needs its closing bracket
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/missing-end-bracket.md
    source: |
      Sub Main()
          Dim n As Long
          [n = 7
      End Sub
    twin: {'[n': '[n]'}
    expect:
      outcome: compile-error

  - id: friend-variable
    title: Friend cannot declare a variable
    covers: [5.3.1.1/friend]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/friend-keyword.md
    modules:
      - name: Module1
        source: |
          Sub Main()
          End Sub
      - name: Box
        kind: class
        source: |
          Friend Size As Long
    twin: {Friend: Public}
    expect:
      outcome: compile-error

  - id: function-of-fixed-string
    title: A function cannot return a fixed-length string
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/function-statement.md
    source: |
      Sub Main()
      End Sub
      Function Code() As String * 3
      End Function
    twin: {' * 3': ''}
    expect:
      outcome: compile-error

  - id: raiseevent-without-parentheses
    title: The arguments of RaiseEvent need parentheses
    covers: [2.6.1/fallback]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/raiseevent-statement.md
    modules:
      - name: Module1
        source: |
          Sub Main()
          End Sub
      - name: Bell
        kind: class
        source: |
          Public Event Rang(ByVal n As Long)
          Public Sub Ring()
              RaiseEvent Rang 7
          End Sub
    twin: {Rang 7: 'Rang(7)'}
    expect:
      outcome: compile-error

  - id: record-type-called
    title: The name of a Type cannot be called
    covers: [2.6.2/procedure-not-defined]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/expected-procedure-not-user-defined-type.md
    source: |
      Type Box
          Size As Long
      End Type
      Sub Main()
          Box 1
      End Sub
      Sub Work(n)
      End Sub
    twin: {Box 1: Work 1}
    expect:
      outcome: compile-error

  - id: project-called
    title: The name of a project cannot be called
    covers: [2.6.2/not-project]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/expected-procedure-not-project-or-library.md
    source: |
      Sub Main()
          Call VBA
      End Sub
      Sub Work()
      End Sub
    twin: {VBA: Work}
    expect:
      outcome: compile-error

  - id: new-of-intrinsic-type
    title: New cannot make a value of an intrinsic type
    covers: [5.6.8/class]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/set-statement.md
    source: |
      Sub Main()
          Dim v As Variant
          Set v = New Long
      End Sub
    twin: {Long: Collection}
    expect:
      outcome: compile-error
