# Each parameter with each kind of argument. No source says what Raise makes of a Source, Description or HelpFile that is not text.
section: "6.1.3.2"
tables:
  - id: err-whole-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          ${statement}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, half: '0.5', huge: '2147483648#', statement: ''}
    columns: whole-arguments
    rows:
      - id: errobject-raise-number
        covers: [6.1.3.2/raise]
        except: [byte, 'true']
        with: {parameter: Number of Err.Raise, call: '"not raised"', n: '1000', result: error 1000, zero: error 5, statement: Err.Raise x}
      - id: errobject-raise-helpcontext
        covers: [6.1.3.2/raise]
        only: [byte, long]
        with:
          parameter: HelpContext of Err.Raise
          call: Err.HelpContext
          n: '4'
          result: '4'
          statement: |
            On Error Resume Next
            Err.Raise 1000, , , , x
      - id: errobject-number-value
        covers: [6.1.3.2/properties]
        with: {parameter: Value of Err.Number, call: Err.Number, n: '4', result: '4', zero: '0', minus: '-1', statement: 'Err.Number = x'}
      - id: errobject-helpcontext-value
        covers: [6.1.3.2/properties]
        with: {parameter: Value of Err.HelpContext, call: Err.HelpContext, n: '4', result: '4', statement: 'Err.HelpContext = x', zero: '0', minus: '-1'}

  - id: err-text-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x${dims} As ${type}
          ${assign}
          ${statement}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, t: '121', size: '3', void: error 94, statement: '', dims: ''}
    columns: text-arguments
    rows:
      - id: errobject-raise-source
        covers: [6.1.3.2/raise]
        only: [variant, fixed]
        with:
          parameter: Source of Err.Raise
          call: Err.Source
          result: '121'
          statement: |
            On Error Resume Next
            Err.Raise 1000, x
      - id: errobject-raise-description
        covers: [6.1.3.2/raise]
        only: [variant, fixed]
        with:
          parameter: Description of Err.Raise
          call: Err.Description
          result: '121'
          statement: |
            On Error Resume Next
            Err.Raise 1000, , x
      - id: errobject-raise-helpfile
        covers: [6.1.3.2/raise]
        only: [variant, fixed]
        with:
          parameter: HelpFile of Err.Raise
          call: Err.HelpFile
          result: '121'
          statement: |
            On Error Resume Next
            Err.Raise 1000, , , x
      - id: errobject-description-value
        covers: [6.1.3.2/properties]
        with: {parameter: Value of Err.Description, call: Err.Description, result: '121', truth: 'True', blank: '', statement: 'Err.Description = x'}
      - id: errobject-source-value
        covers: [6.1.3.2/properties]
        with: {parameter: Value of Err.Source, call: Err.Source, result: '121', blank: '', statement: 'Err.Source = x', truth: 'True'}
      - id: errobject-helpfile-value
        covers: [6.1.3.2/properties]
        with: {parameter: Value of Err.HelpFile, call: Err.HelpFile, result: '121', blank: '', statement: 'Err.HelpFile = x', truth: 'True'}

  - id: err-number
    title: '${parameter} is ${x}'
    source: |
      Sub Main()
          Err.Raise ${x}
      End Sub
    columns:
      - {id: '1', with: {x: '1'}}
      - {id: '512', with: {x: '512'}}
      - {id: '513', with: {x: '513'}}
      - {id: '32768', with: {x: '32768'}}
      - {id: '65535', with: {x: '65535'}}
      - {id: object-error, with: {x: 'vbObjectError + 513'}}
    rows:
      - id: errobject-raise-number
        covers: [6.1.3.2/raise]
        with: {parameter: Number of Err.Raise}
        cells: [error 1, error 512, error 513, error 32768, error 65535, error -2147220991]
