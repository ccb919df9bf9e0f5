# Arguments that the specifications settle and no recording shows, so that they are advisory under office.
# The argument tables, whose other cells are scored there, leave them to this file.
section: "6.1.2.11"
rows:
  - {id: formatcurrency-of-null, title: FormatCurrency raises 94 for Null, covers: [6.1.2.11/format-function-errors], expr: 'IsNull(FormatCurrency(Null))',
    error: 94, office: {value: 'False', advisory: {behaviour: R131}}}
  - {id: formatpercent-of-null, title: FormatPercent raises 94 for Null, covers: [6.1.2.11/format-function-errors], expr: 'IsNull(FormatPercent(Null))',
    error: 94, office: {value: 'False', advisory: {behaviour: R131}}}

tables:
  - id: unrecorded-whole
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          Debug.Print CStr(${call})
      End Sub
    with: {assign: 'x = ${value}'}
    office: {advisory: {behaviour: R130}}
    columns: whole-arguments
    rows:
      - id: error-errornumber
        section: "6.1.2.3"
        covers: [6.1.2.3/error-text]
        only: ['true', error]
        with: {parameter: ErrorNumber of Error, call: 'Error(x) = Error(-1)', n: '6', minus: 'True'}
      - id: error-dollar-errornumber
        section: "6.1.2.3"
        covers: [6.1.2.3/error-text]
        only: ['true']
        with: {parameter: ErrorNumber of Error$, call: 'Error$(x) = Error$(-1)', minus: 'True'}
      - id: string-character
        covers: [6.1.2.11/repeat]
        only: [object, empty]
        with: {parameter: Character of String, call: 'Asc(String(2, x))', n: '66', result: '66', zero: '0'}
      - id: string-dollar-character
        covers: [6.1.2.11/repeat]
        only: [empty]
        with: {parameter: Character of String$, call: 'Asc(String$(2, x))', zero: '0'}

  - id: unrecorded-text
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          ${saved}
          Dim x${dims} As ${type}
          ${assign}
          ${statement}
          Debug.Print ${call}
          ${cleared}
      End Sub
    with:
      assign: 'x = ${value}'
      t: '121'
      dims: ''
      saved: |
        SaveSetting "vbal-argument", "other", "${t}", "kept"
        SaveSetting "vbal-argument", "${t}", "${t}", "kept"
      cleared: DeleteSetting "vbal-argument"
      call: 'GetSetting("vbal-argument", "${t}", "${t}", "none")'
      result: none
      truth: none
      void: error 94
    office: {advisory: {behaviour: R130}}
    columns: text-arguments
    rows:
      - id: string-character
        covers: [6.1.2.11/repeat]
        only: [object]
        with: {parameter: Character of String, call: 'String(2, x)', result: '11', saved: '', statement: '', cleared: ''}
      - id: deletesetting-section
        section: "6.1.2.8"
        covers: [6.1.2.8/settings]
        only: [bytes, 'true', 'null']
        with: {parameter: Section of DeleteSetting, statement: 'DeleteSetting "vbal-argument", x'}
      - id: deletesetting-key
        section: "6.1.2.8"
        covers: [6.1.2.8/settings]
        only: [bytes, 'true', 'null']
        with: {parameter: Key of DeleteSetting, statement: 'DeleteSetting "vbal-argument", "${t}", x'}
