# Each parameter with each kind of argument, the ties of Round, and each way to write a call.
section: "6.1.2.10"
tables:
  - id: math-argument
    title: '${parameter} is given ${argument}'
    source: |
      Sub Main()
          Dim x As ${type}, r As Variant
          ${assign}
          r = ${call}
          Debug.Print ${printed}
      End Sub
    with: {assign: 'x = ${value}', printed: 'TypeName(r) & " " & ${shown}', shown: 'CStr(r)', dated: 'CStr(r)'}
    columns: any-arguments
    rows:
      - id: abs-number
        covers: [6.1.2.10/abs]
        with: {parameter: Number of Abs, call: 'Abs(x)', dated: 'CDbl(r)'}
        cells:
          {byte: Byte 200, 'true': Integer 1, integer: Integer 300, long: Long 70000, single: Single 2.5,
           double: Double 3.5, currency: Currency 2.5, decimal: Decimal 3.5, date: Date 2.75, variant: Single 1.5,
           text: Double 12, text-fraction: Double 4.5, text-exponent: Double 100, word: error 13, zero-length: error 13,
           empty: Integer 0, 'null': 'Null', error: error 13, array: error 13, object: Double 6.5}
      - id: sgn-number
        covers: [6.1.2.10/sgn]
        with: {parameter: Number of Sgn, call: 'Sgn(x)'}
        cells:
          {byte: Integer 1, 'true': Integer -1, integer: Integer -1, long: Integer 1, single: Integer 1,
           double: Integer -1, currency: Integer -1, decimal: Integer 1, date: Integer 1, variant: Integer -1,
           text: Integer -1, text-fraction: Integer 1, text-exponent: Integer 1, word: error 13, zero-length: error 13,
           empty: Integer 0, 'null': error 94, error: error 13, array: error 13, object: Integer 1}
      # No source gives the type for Empty, and no recording that for a Boolean, so those cells show the value alone.
      - id: round-number
        covers: [6.1.2.10/round]
        with: {parameter: Number of Round, call: 'Round(x)', dated: 'CDbl(r)'}
        cells:
          {byte: Byte 200, integer: Integer -300, long: Long 70000, single: Single 2, double: Double -4,
           currency: Currency -2, decimal: Decimal 4, date: Date 3, variant: Single -2, text: Double -12,
           text-fraction: Double 4, text-exponent: Double 100, word: error 13, zero-length: error 13, 'null': 'Null',
           error: error 13, array: error 13, object: Double 6, 'true': {with: {printed: 'CStr(CLng(r))'}, expect: '-1'},
           empty: {with: {printed: 'CStr(CLng(r))'}, expect: '0'}}

  - id: math-real-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          ${before}
          Dim x As ${type}
          ${assign}
          ${statement}
          Debug.Print ${show}(${scaled})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, scaled: 'CLng(${call} * 1000)', before: '', statement: '', number: '${n}#'}
    columns: real-arguments
    rows:
      - id: sqr-number
        covers: [6.1.2.10/exp-log-sqr]
        with: {parameter: Number of Sqr, call: 'Sqr(x)', scaled: '${call}', n: '4', result: '2', zero: '0', minus: error 5}
      - id: exp-number
        covers: [6.1.2.10/exp-log-sqr]
        with: {parameter: Number of Exp, call: 'Exp(x)', n: '4', result: '54598', zero: '1000', minus: '368'}
      - id: log-number
        covers: [6.1.2.10/exp-log-sqr]
        with: {parameter: Number of Log, call: 'Log(x)', n: '4', result: '1386', zero: error 5, minus: error 5}
      - id: sin-number
        covers: [6.1.2.10/trigonometry]
        with: {parameter: Number of Sin, call: 'Sin(x)', n: '4', result: '-757', zero: '0', minus: '-841'}
      - id: cos-number
        covers: [6.1.2.10/trigonometry]
        with: {parameter: Number of Cos, call: 'Cos(x)', n: '4', result: '-654', zero: '1000', minus: '540'}
      - id: tan-number
        covers: [6.1.2.10/trigonometry]
        with: {parameter: Number of Tan, call: 'Tan(x)', n: '4', result: '1158', zero: '0', minus: '-1557'}
      - id: atn-number
        covers: [6.1.2.10/trigonometry]
        with: {parameter: Number of Atn, call: 'Atn(x)', n: '4', result: '1326', zero: '0', minus: '-785'}
      - id: rnd-number
        covers: [6.1.2.10/rnd]
        with:
          parameter: Number of Rnd
          call: 'Rnd(x) = first'
          scaled: '${call}'
          n: '4'
          result: 'False'
          minus: 'False'
          zero: 'True'
          before: |
            Dim first As Single
            first = Rnd
      - id: randomize-number
        covers: [6.1.2.10/randomize]
        with:
          parameter: Number of Randomize
          call: 'Rnd = first'
          scaled: '${call}'
          n: '4'
          result: 'True'
          zero: 'True'
          minus: 'True'
          before: Dim first As Single
          statement: |
            Rnd -1
            Randomize ${number}
            first = Rnd
            Rnd -1
            Randomize x

  - id: math-whole-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, half: '0.5', huge: '2147483648#'}
    columns: whole-arguments
    rows:
      - id: round-numdigitsafterdecimal
        covers: [6.1.2.10/round]
        with: {parameter: NumDigitsAfterDecimal of Round, call: 'Round(1.23456, x)', n: '2', result: '1.23', zero: '1', minus: error 5}

  - id: math-round
    title: 'Round of a ${type} ${edge}'
    covers: [6.1.2.10/round]
    source: |
      Sub Main()
          Debug.Print CStr(Round(${convert}(${n}), ${digits}))
      End Sub
    columns:
      - {id: down, with: {edge: that rounds down, n: '1.24', digits: '1'}, expect: '1.2'}
      - {id: up, with: {edge: that rounds up, n: '1.26', digits: '1'}, expect: '1.3'}
      - {id: tie-down, with: {edge: at a tie above an even digit, n: '0.125', digits: '2'}, expect: '0.12'}
      - {id: tie-up, with: {edge: at a tie above an odd digit, n: '0.375', digits: '2'}, expect: '0.38'}
      - {id: negative-tie, with: {edge: at a negative tie, n: '-0.125', digits: '2'}, expect: '-0.12'}
      - {id: carry, with: {edge: that carries into the whole part, n: '9.96', digits: '1'}, expect: '10'}
      - {id: short, with: {edge: with fewer digits than it keeps, n: '1.5', digits: '3'}, expect: '1.5'}
      - {id: half, with: {edge: at one half, n: '0.5', digits: '0'}, expect: '0'}
      - {id: beyond-integer, with: {edge: at a tie beyond an Integer, n: '40001.5', digits: '0'}, expect: '40002'}
    rows:
      - {id: single, with: {type: Single, convert: CSng}}
      - {id: double, with: {type: Double, convert: CDbl}}
      - {id: currency, with: {type: Currency, convert: CCur}}
      - {id: decimal, with: {type: Decimal, convert: CDec}}
      - {id: text, with: {type: String, convert: CStr}}

  - id: math-form
    title: '${member} is called ${form}'
    covers: [6.1/present]
    source: |
      Sub Main()
          Debug.Print ${show}(${call})
      End Sub
    with: {module: Math, show: CStr}
    columns: library-forms
    rows:
      - {id: abs, covers: [6.1.2.10/abs], only: [project, module], with: {member: Abs, arguments: '-2'}, expect: '2'}
      - {id: sgn, covers: [6.1.2.10/sgn], only: [project, module], with: {member: Sgn, arguments: '-2'}, expect: '-1'}
      - id: round
        covers: [6.1.2.10/round]
        except: [dollar, qualified-dollar]
        with: {member: Round, arguments: '1.26, 1', named: 'NumDigitsAfterDecimal:=1, Number:=1.26', mixed: '1.26, NumDigitsAfterDecimal:=1'}
        expect: '1.3'
      - id: sqr
        covers: [6.1.2.10/exp-log-sqr]
        only: [project, module, named]
        with: {member: Sqr, arguments: '4', named: 'Number:=4'}
        expect: '2'
      - id: exp
        covers: [6.1.2.10/exp-log-sqr]
        only: [project, module, named]
        with: {member: Exp, arguments: '0', named: 'Number:=0'}
        expect: '1'
      - id: log
        covers: [6.1.2.10/exp-log-sqr]
        only: [project, module, named]
        with: {member: Log, arguments: '1', named: 'Number:=1'}
        expect: '0'
      - id: sin
        covers: [6.1.2.10/trigonometry]
        only: [project, module, named]
        with: {member: Sin, arguments: '0', named: 'Number:=0'}
        expect: '0'
      - id: cos
        covers: [6.1.2.10/trigonometry]
        only: [project, module, named]
        with: {member: Cos, arguments: '0', named: 'Number:=0'}
        expect: '1'
      - id: tan
        covers: [6.1.2.10/trigonometry]
        only: [project, module, named]
        with: {member: Tan, arguments: '0', named: 'Number:=0'}
        expect: '0'
      - id: atn
        covers: [6.1.2.10/trigonometry]
        only: [project, module, named]
        with: {member: Atn, arguments: '0', named: 'Number:=0'}
        expect: '0'
      - id: rnd
        covers: [6.1.2.10/rnd]
        only: [project, module, named]
        with: {member: Rnd, arguments: '1', show: TypeName, named: 'Number:=1'}
        expect: Single

  - id: math-round-exact
    title: 'Round of a ${type} ${edge} keeps more digits than a Double has'
    covers: [6.1.2.10/round]
    source: |
      Sub Main()
          Debug.Print CStr(Round(${convert}("${whole}${fraction}"), 3))
      End Sub
    columns:
      - {id: down, with: {edge: that rounds down, fraction: '.1234'}, expect: '${whole}.123'}
      - {id: up, with: {edge: that rounds up, fraction: '.1236'}, expect: '${whole}.124'}
    rows:
      - {id: currency, with: {type: Currency, convert: CCur, whole: '123456789012345'}}
      - {id: decimal, with: {type: Decimal, convert: CDec, whole: '12345678901234567890'}}
