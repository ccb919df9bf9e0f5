# Each parameter of the Format functions that takes a number, with each kind of argument.
section: "6.1.2.11"
tables:
  - id: format-option-argument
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
      - id: format-firstdayofweek
        covers: [6.1.2.11/format-arguments]
        except: [empty]
        with: {parameter: FirstDayOfWeek of Format, call: 'Format(#1/1/2021#, "w", x)', n: '4', result: '3', minus: error 5}
      - id: format-firstweekofyear
        covers: [6.1.2.11/format-arguments]
        except: [empty]
        with: {parameter: FirstWeekOfYear of Format, call: 'Format(#1/1/2021#, "ww", vbMonday, x)', n: '2', result: '53', minus: error 5}
      - id: formatdatetime-namedformat
        covers: [6.1.2.11/formatdatetime]
        except: [empty]
        with: {parameter: NamedFormat of FormatDateTime, call: 'FormatDateTime(TimeSerial(14, 5, 9), x)', n: '4', result: '14:05', minus: error 5}
      - id: formatnumber-numdigitsafterdecimal
        covers: [6.1.2.11/format-functions]
        with: {parameter: NumDigitsAfterDecimal of FormatNumber, call: 'FormatNumber(1, x)', n: '4', result: '1.0000', zero: '1', minus: '1.00'}
      - id: formatnumber-includeleadingdigit
        covers: [6.1.2.11/format-functions]
        with: {parameter: IncludeLeadingDigit of FormatNumber, call: 'FormatNumber(0.5, 1, x)', n: '0', result: '.5', zero: '.5', minus: '0.5'}
      - id: formatnumber-useparensfornegativenumbers
        covers: [6.1.2.11/format-functions]
        with: {parameter: UseParensForNegativeNumbers of FormatNumber, call: 'FormatNumber(-5, 0, vbTrue, x)', n: '0', result: '-5', zero: '-5', minus: '(5)'}
      - id: formatnumber-groupdigits
        covers: [6.1.2.11/format-functions]
        with: {parameter: GroupDigits of FormatNumber, call: 'FormatNumber(1200, 0, vbTrue, vbFalse, x)', n: '0', result: '1200', zero: '1200', minus: '1,200'}
      - id: formatcurrency-numdigitsafterdecimal
        covers: [6.1.2.11/format-functions]
        with: {parameter: NumDigitsAfterDecimal of FormatCurrency, call: 'FormatCurrency(1, x)', n: '4', result: '$1.0000', zero: '$1', minus: '$1.00'}
      - id: formatcurrency-includeleadingdigit
        covers: [6.1.2.11/format-functions]
        with: {parameter: IncludeLeadingDigit of FormatCurrency, call: 'FormatCurrency(0.5, 1, x)', n: '0', result: '$.5', zero: '$.5', minus: '$0.5'}
      - id: formatcurrency-useparensfornegativenumbers
        covers: [6.1.2.11/format-functions]
        with: {parameter: UseParensForNegativeNumbers of FormatCurrency, call: 'FormatCurrency(-5, 0, vbTrue, x)', n: '0', result: '-$5', zero: '-$5', minus: '($5)'}
      - id: formatcurrency-groupdigits
        covers: [6.1.2.11/format-functions]
        with: {parameter: GroupDigits of FormatCurrency, call: 'FormatCurrency(1200, 0, vbTrue, vbFalse, x)', n: '0', result: '$1200', zero: '$1200', minus: '$1,200'}
      - id: formatpercent-numdigitsafterdecimal
        covers: [6.1.2.11/format-functions]
        with: {parameter: NumDigitsAfterDecimal of FormatPercent, call: 'FormatPercent(0.01, x)', n: '4', result: '1.0000%', zero: '1%', minus: '1.00%'}
      - id: formatpercent-includeleadingdigit
        covers: [6.1.2.11/format-functions]
        with: {parameter: IncludeLeadingDigit of FormatPercent, call: 'FormatPercent(0.005, 1, x)', n: '0', result: '.5%', zero: '.5%', minus: '0.5%'}
      - id: formatpercent-useparensfornegativenumbers
        covers: [6.1.2.11/format-functions]
        with: {parameter: UseParensForNegativeNumbers of FormatPercent, call: 'FormatPercent(-0.05, 0, vbTrue, x)', n: '0', result: '-5%', zero: '-5%', minus: '(5%)'}
      - id: formatpercent-groupdigits
        covers: [6.1.2.11/format-functions]
        with: {parameter: GroupDigits of FormatPercent, call: 'FormatPercent(12, 0, vbTrue, vbFalse, x)', n: '0', result: '1200%', zero: '1200%', minus: '1,200%'}

  # Null and text that is no number have rules of their own.
  - id: format-value-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr}
    columns: real-arguments
    rows:
      - id: format-expression
        covers: [6.1.2.11/format-values]
        except: [empty, 'null', word]
        with: {parameter: Expression of Format, call: 'Format(x, "0.0")', n: '4', result: '4.0', minus: '-1.0'}
      - id: formatnumber-expression
        covers: [6.1.2.11/format-functions]
        except: ['null']
        with: {parameter: Expression of FormatNumber, call: 'FormatNumber(x, 1)', n: '4', result: '4.0', zero: '0.0', minus: '-1.0'}
      - id: formatcurrency-expression
        covers: [6.1.2.11/format-functions]
        except: ['true', 'null']
        with: {parameter: Expression of FormatCurrency, call: 'FormatCurrency(x, 1)', n: '4', result: '$4.0', zero: '$0.0'}
      - id: formatpercent-expression
        covers: [6.1.2.11/format-functions]
        except: ['null']
        with: {parameter: Expression of FormatPercent, call: 'FormatPercent(x, 1)', n: '4', result: '400.0%', zero: '0.0%', minus: '-100.0%'}

rows:
  - id: formatcurrency-of-true
    title: FormatCurrency reads True as -1
    covers: [6.1.2.11/format-functions]
    expr: 'FormatCurrency(True, 1, vbTrue, vbTrue)'
    value: '($1.0)'
