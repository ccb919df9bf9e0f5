section: "6.1.3.2"
cases:
  - id: err-raise-all-arguments
    title: Raise stores all five arguments
    covers: [6.1.3.2/raise]
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise 1000, "Kiln", "too hot", "kiln.chm", 7
          Debug.Print Err.Number & "/" & Err.Source & "/" & Err.Description & "/" & Err.HelpFile & "/" & Err.HelpContext
      End Sub
    expect:
      output: ["1000/Kiln/too hot/kiln.chm/7"]

  - id: err-raise-named
    title: Raise takes named arguments, and a number above vbObjectError
    covers: [6.1.3.2/raise]
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise Description:="too hot", Number:=vbObjectError + 513
          Debug.Print Err.Number & "/" & Err.Description
      End Sub
    expect:
      output: ["-2147220991/too hot"]

  - id: err-raise-number-coerced
    title: The number is Let-coerced to Long
    covers: [6.1.3.2/raise]
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise "1000": Report
          Err.Raise "many": Report
      End Sub
      Sub Report()
          Debug.Print CStr(Err.Number)
          Err.Clear
      End Sub
    expect:
      output: ["1000", "13"]

  - id: err-raise-keeps-omitted
    title: A second Raise keeps what it does not give
    covers: [6.1.3.2/raise-omitted, 6.1.3.2/source]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/raise-method.md
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise 5, "Kiln", "too hot", "kiln.chm", 7
          Err.Raise 6
          Debug.Print Err.Number & "/" & Err.Source & "/" & Err.Description & "/" & Err.HelpFile & "/" & Err.HelpContext
      End Sub
    expect:
      output: ["6/Kiln/too hot/kiln.chm/7"]

  - id: err-raise-after-clear
    title: After Clear the description comes from the number
    covers: [6.1.3.2/raise-omitted]
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise 5, "Kiln", "too hot"
          Err.Clear
          Err.Raise 6
          Debug.Print Err.Description
      End Sub
    expect:
      output: ["Overflow"]

  - id: err-raise-again-in-handler
    title: An error raised again by number reaches the caller with its text
    covers: [6.1.3.2/raise-omitted]
    source: |
      Sub Main()
          On Error Resume Next
          Fire
          Debug.Print Err.Source & "/" & Err.Description
      End Sub
      Sub Fire()
          On Error GoTo Handler
          Err.Raise 1000, "Kiln", "too hot"
      Handler:
          Err.Raise Err.Number
      End Sub
    expect:
      output: ["Kiln/too hot"]

  - id: err-clear-all
    title: Clear resets every property
    covers: [6.1.3.2/clear]
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise 1000, "Kiln", "too hot", "kiln.chm", 7
          Err.Clear
          Debug.Print Err.Number & "/" & Err.Source & "/" & Err.Description & "/" & Err.HelpFile & "/" & Err.HelpContext
      End Sub
    expect:
      output: ["0////0"]

  - id: err-assign-properties
    title: Assigning the properties raises no error
    covers: [6.1.3.2/properties]
    source: |
      Sub Main()
          Err.Number = 1000
          Err.Source = "Kiln"
          Err.Description = "too hot"
          Err.HelpFile = "kiln.chm"
          Err.HelpContext = 7
          Debug.Print Err.Number & "/" & Err.Source & "/" & Err.Description & "/" & Err.HelpFile & "/" & Err.HelpContext
      End Sub
    expect:
      output: ["1000/Kiln/too hot/kiln.chm/7"]

  - id: err-default-member
    title: A bare Err reads and assigns Number
    covers: [6.1.3.2/properties]
    source: |
      Sub Main()
          Err = 11
          Debug.Print Err.Number & " " & (Err + 1) & " " & TypeName(Err.Number)
      End Sub
    expect:
      output: ["11 12 Long"]

  - id: err-assign-text-to-number
    title: Number takes only a number
    covers: [6.1.3.2/properties]
    source: |
      Sub Main()
          Err.Number = "many"
      End Sub
    expect:
      error: {number: 13, line: 2}

  - id: err-source-of-fault
    title: A fault and a plain Raise have the same source, whatever came before
    covers: [6.1.3.2/source]
    source: |
      Sub Main()
          Dim project As String, zero As Long
          On Error Resume Next
          Err.Raise 1000
          project = Err.Source
          Err.Raise 1000, "Kiln"
          zero = 1 \ zero
          Debug.Print (project <> "") & " " & (Err.Source = project)
      End Sub
    expect:
      output: ["True True"]

  - id: err-source-of-error-statement
    title: The Error statement does not keep an earlier source
    covers: [6.1.3.2/source]
    source: |
      Sub Main()
          Dim project As String
          On Error Resume Next
          Err.Raise 1000
          project = Err.Source
          Err.Source = "Kiln"
          Error 5
          Debug.Print CStr(Err.Source = project)
      End Sub
    expect:
      output: ["True"]

  - id: err-help-context-of-fault
    title: A fault's help context follows from its number
    covers: [6.1.3.2/help-context]
    source: |
      Sub Main()
          Dim zero As Long
          On Error Resume Next
          zero = 1 \ zero
          Debug.Print CStr(Err.HelpContext)
      End Sub
    expect:
      output: ["1000011"]

  - id: err-help-context-of-raise
    title: Defined, undefined and out-of-range numbers have their own help contexts
    covers: [6.1.3.2/help-context]
    source: |
      Sub Main()
          Dim n
          On Error Resume Next
          For Each n In Array(6, 1000, vbObjectError + 1)
              Err.Clear
              Err.Raise n
              Debug.Print CStr(Err.HelpContext)
          Next
      End Sub
    expect:
      output: ["1000006", "1000095", "1000440"]

  - id: err-help-context-zero
    title: A help context of 0 asks for the number's own
    covers: [6.1.3.2/help-context]
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise 5, HelpContext:=7
          Err.Raise 6, HelpContext:=0
          Debug.Print CStr(Err.HelpContext)
      End Sub
    expect:
      output: ["1000006"]

  - id: err-raise-highest-number
    title: 65535 is the highest number of an error of the program
    covers: [6.1.3.2/help-context]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/raise-method.md
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise 65535
          Debug.Print Err.Number & " " & Err.HelpContext
      End Sub
    expect:
      output: ["65535 1000095"]

  - id: err-last-dll-error
    title: An error of the program's own does not set LastDllError
    covers: [6.1.3.2/last-dll-error]
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise 1000
          Debug.Print TypeName(Err.LastDllError) & " " & Err.LastDllError
      End Sub
    expect:
      output: ["Long 0"]

  - id: err-last-dll-error-assigned
    title: LastDllError cannot be assigned
    covers: [6.1.3.2/last-dll-error]
    source: |
      Sub Main()
          Err.LastDllError = 1
      End Sub
    twin: {'Err.LastDllError = 1': 'n = Err.LastDllError'}
    expect:
      diagnostics: [{code: VBC09341, line: 2}]

  - id: err-stack-trace-order
    title: The trace names the procedure that raised before its caller
    covers: [6.1.3.2/stack-trace]
    source: |
      Sub Main()
          Dim e As Object, trace As String
          Set e = Err
          On Error GoTo Handler
          Inner
          Handler:
          trace = e.StackTrace
          Debug.Print CStr(InStr(trace, "Inner") > 0 And InStr(trace, "Inner") < InStr(trace, "Main"))
      End Sub
      Sub Inner()
          Err.Raise 1000
      End Sub
    expect:
      output: ["True"]
    office:
      output: []
      error: 438

  - id: err-stack-trace-location
    title: The trace tells two places of one procedure apart
    covers: [6.1.3.2/stack-trace]
    source: |
      Sub Main()
          Dim e As Object, first As String
          Set e = Err
          On Error Resume Next
          Err.Raise 1000
          first = e.StackTrace
          Err.Raise 1000
          Debug.Print CStr(e.StackTrace <> first)
      End Sub
    expect:
      output: ["True"]
    office:
      output: []

  - id: err-stack-trace-caller-location
    title: The trace does not tell two places of a caller apart
    covers: [6.1.3.2/stack-trace]
    source: |
      Sub Main()
          Dim e As Object, first As String
          Set e = Err
          On Error Resume Next
          Inner
          first = e.StackTrace
          Inner
          Debug.Print CStr(e.StackTrace = first)
      End Sub
      Sub Inner()
          Err.Raise 1000
      End Sub
    expect:
      output: ["True"]
    office:
      output: []

  - id: err-stack-trace-empty
    title: There is no trace without an error, or for a number that was only assigned
    covers: [6.1.3.2/stack-trace]
    source: |
      Sub Main()
          Dim e As Object
          Set e = Err
          Debug.Print CStr(Len(e.StackTrace))
          Err.Number = 5
          Debug.Print CStr(Len(e.StackTrace))
      End Sub
    expect:
      output: ["0", "0"]
    office:
      output: []
      error: 438

  - id: err-stack-trace-number-assigned
    title: Assigning Number drops the trace of an earlier error
    covers: [6.1.3.2/stack-trace]
    source: |
      Sub Main()
          Dim e As Object
          Set e = Err
          On Error GoTo Handler
          Err.Raise 1000
          Handler:
          Err.Number = 5
          Debug.Print CStr(Len(e.StackTrace))
      End Sub
    expect:
      output: ["0"]
    office:
      output: []
      error: 438

  - id: err-raise-com-status
    title: Raise with COM's code for a missing interface
    covers: [6.1.3.2/raise]
    recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#issue142_a_runtime'
    source: |
      Sub Main()
          On Error Resume Next
          Err.Raise &H80004002
          Debug.Print CStr(Err.Number)
      End Sub
    expect:
      output: ['-2147467262']
    office:
      output: ['430']
