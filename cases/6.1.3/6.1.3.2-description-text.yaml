section: "6.1.3.2"
cases:
  - id: err-description-keeps-surrogate-pair
    title: Description keeps a character beyond U+FFFF
    covers: [6.1.3.2/properties]
    source: |
      Sub Main()
          Dim text As String
          text = "a" & ChrW(&HD840) & ChrW(&HDC00) & "b"
          Err.Description = text
          Debug.Print CStr(Err.Description = text)
      End Sub
    expect:
      output: ['True']
