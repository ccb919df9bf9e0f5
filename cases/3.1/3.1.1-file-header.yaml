section: "3.1.1"
cases:
  - id: file-header-of-class
    title: A class may start with the header that the VBA editor exports
    covers: [3.1.1/file-header]
    evidence: https://github.com/MicrosoftDocs/VBA-Docs/blob/main/Language/Concepts/Getting-Started/using-for-eachnext-statements.md
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim g As New Gadget
              Debug.Print g.Label()
          End Sub
      - name: Gadget
        kind: class
        source: |
          VERSION 1.0 CLASS
          BEGIN
            MultiUse = -1  'True
          END
          Attribute VB_Name = "Gadget"
          Attribute VB_GlobalNameSpace = False
          Attribute VB_Creatable = False
          Attribute VB_PredeclaredId = False
          Attribute VB_Exposed = False
          Public Function Label() As String
              Label = "gadget"
          End Function
    expect:
      output: [gadget]
    advisory: {behaviour: R106}

  - id: file-header-words-in-body
    title: In a procedure, Version and Begin are calls, and End is the End statement
    covers: [3.0.1/identifier]
    source: |
      Sub Main()
          Version 1
          Begin
          End
      End Sub
      Sub Version(ByVal n As Long)
          Debug.Print "version"
      End Sub
      Sub Begin()
          Debug.Print "begin"
      End Sub
    expect:
      output: [version, begin]
      outcome: halted
