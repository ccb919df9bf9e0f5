section: "3.0.1"
cases:
  - id: continuation-onto-empty-line
    title: A continuation may join an empty line, which ends the statement
    covers: [3.0.1/continuation]
    source: |
      Sub Main()
          Debug.Print "a" _

          Debug.Print "b"
      End Sub
    expect:
      output: [a, b]

  - id: continuation-onto-comment
    title: A continuation may join a line that holds only a comment
    covers: [3.0.1/continuation]
    source: |
      Sub Main()
          Debug.Print "a" _
              ' note
          Debug.Print "b"
      End Sub
    expect:
      output: [a, b]

  - id: continuation-after-colon
    title: A continuation may follow a colon
    covers: [3.0.1/continuation]
    source: |
      Sub Main()
          Debug.Print "a": _
              Debug.Print "b"
      End Sub
    expect:
      output: [a, b]

  - id: continuation-keeps-single-line-if
    title: Statements joined by colons and continuations all belong to a single-line If
    covers: [3.0.1/continuation, 5.4.2.9/colon-list]
    source: |
      Sub Main()
          If False Then _
              Debug.Print "a": _
              Debug.Print "b"
          Debug.Print "c"
      End Sub
    expect:
      output: [c]

  - id: continuation-before-number-argument
    title: A number that starts a continued line is no line number
    covers: [3.0.1/continuation]
    source: |
      Sub Main()
          Show _
              7
      End Sub
      Sub Show(a)
          Debug.Print CStr(a)
      End Sub
    expect:
      output: ['7']

  - id: comment-continued-twice
    title: A comment after a statement may be continued over several lines
    covers: [3.0.1/comment]
    source: |
      Sub Main()
          Debug.Print "a" ' one _
              two _
              Debug.Print "three"
          Debug.Print "b"
      End Sub
    expect:
      output: [a, b]

  - id: comment-after-label
    title: A comment may follow a label
    covers: [3.0.1/comment]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/on-error-statement.md
    source: |
      Sub Main()
          GoTo Done
          Debug.Print "skipped"
          Done: ' the end
          Debug.Print "done"
      End Sub
    expect:
      output: [done]

  - id: comment-after-line-number
    title: A comment may follow a line number
    covers: [3.0.1/comment]
    source: |
      Sub Main()
          GoTo 10
          Debug.Print "skipped"
      10 ' the end
          Debug.Print "done"
      End Sub
    expect:
      output: [done]

  - id: comment-before-first-case
    title: Comments and empty lines may stand between Select Case and its first Case
    covers: [3.0.1/comment, 5.4.2.10/before-first-case]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/statements-or-labels-invalid-between-select-case-and-first-case.md
    source: |
      Sub Main()
          Select Case 1
              ' the choices

          Case 1
              Debug.Print "one"
          End Select
      End Sub
    expect:
      output: [one]

  - id: comment-between-fields
    title: Comments and empty lines may stand first and last in a Type
    covers: [3.0.1/comment]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/statement-invalid-inside-type-block.md
    source: |
      Type Box
          ' first

          Size As Long

          ' last
      End Type
      Sub Main()
          Dim b As Box
          Debug.Print TypeName(b.Size)
      End Sub
    expect:
      output: [Long]

  - id: comment-between-members
    title: A comment or an empty line in an Enum takes no value
    covers: [3.0.1/comment]
    source: |
      Enum Level
          ' first
          Low

          ' Middle
          High
      End Enum
      Sub Main()
          Debug.Print CStr(High)
      End Sub
    expect:
      output: ['1']

  - id: comment-is-empty
    title: An apostrophe may end its line
    covers: [3.0.1/comment]
    source: |
      Sub Main()
          Debug.Print "a" '
          '
          Debug.Print "b"
      End Sub
    expect:
      output: [a, b]
