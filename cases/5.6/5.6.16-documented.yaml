section: "5.6.16"
cases:
  - id: cc-const-in-procedure
    title: 'A #Const in a procedure holds for the rest of the module'
    covers: [5.6.16.2/scope]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/const-directive.md
    source: |
      Sub Other()
          #Const Level = 2
      End Sub
      Sub Main()
          #If Level = 2 Then
          Debug.Print "two"
          #End If
      End Sub
    expect:
      output: [two]

  - id: cc-ignores-option-compare
    title: A directive compares text without letter case under Option Compare Binary too
    covers: [5.6.16.2/operators]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/ifthenelse-directive.md
    source: |
      Option Compare Binary
      Sub Main()
          #If "a" = "A" Then
          Debug.Print "equal"
          #End If
      End Sub
    expect:
      output: [equal]

tables:
  - id: null-compared
    title: '${x} is Null, so its If takes the Else part'
    covers: [5.6.16.3/coerced]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/isnull-function.md
    source: |
      Sub Main()
          Dim v As Variant
          v = Null
          If ${x} Then
              Debug.Print "then"
          Else
              Debug.Print "else"
          End If
      End Sub
    expect: else
    columns:
      - {id: equal, with: {x: 'v = Null'}}
      - {id: unequal, with: {x: 'v <> Null'}}
    rows:
      - {id: if}
