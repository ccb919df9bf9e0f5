# A block whose lines do nothing is not empty in the source, but is once it is lowered or translated.
section: "3.4.1"
tables:
  - id: idle-block
    title: 'Nothing but ${content} can be in ${kind}'
    covers: [3.4.1/nesting]
    columns: blocks
    only: [for, for-each, if, elseif, else, case, case-else]
    source: |
      Sub Main()
          ${declarations}
          ${block}
          Debug.Print "after"
      End Sub
    expect: after
    rows:
      - {id: comment, with: {content: a comment, body: "' nothing to do"}}
      - {id: dim, with: {content: a Dim, body: Dim unused As Long}}
      - {id: label, with: {content: a label, body: 'Unused:'}}
      - id: excluded
        with:
          content: excluded lines
          body: |
            #If False Then
            Debug.Print "excluded"
            #End If
