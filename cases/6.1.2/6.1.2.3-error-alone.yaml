section: "6.1.2.3"
cases:
  - id: error-function-bare-name
    title: The word Error alone, in an expression, is the message of the latest error
    covers: [6.1.2.3/error-text]
    source: |
      Sub Main()
          On Error GoTo Failed
          Err.Raise 11
      Failed:
          Debug.Print CStr(Error = Error(11))
      End Sub
    expect:
      output: ['True']
