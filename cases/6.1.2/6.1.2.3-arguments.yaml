# Each parameter with each kind of argument, and each way to write a call.
section: "6.1.2.3"
tables:
  - id: conversion-argument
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
      - id: cbool-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CBool, call: 'CBool(x)'}
        cells:
          {byte: Boolean True, 'true': Boolean True, integer: Boolean True, long: Boolean True, single: Boolean True,
           double: Boolean True, currency: Boolean True, decimal: Boolean True, date: Boolean True,
           variant: Boolean True, text: Boolean True, text-fraction: Boolean True, text-exponent: Boolean True,
           word: error 13, zero-length: error 13, empty: Boolean False, 'null': error 94, error: Boolean True,
           array: error 13, object: Boolean True}
      - id: cbyte-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CByte, call: 'CByte(x)'}
        cells:
          {byte: Byte 200, 'true': Byte 255, integer: error 6, long: error 6, single: Byte 2, double: error 6,
           currency: error 6, decimal: Byte 4, date: Byte 3, variant: error 6, text: error 6, text-fraction: Byte 4,
           text-exponent: Byte 100, word: error 13, zero-length: error 13, empty: Byte 0, 'null': error 94,
           error: Byte 7, array: error 13, object: Byte 6}
      - id: cint-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CInt, call: 'CInt(x)'}
        cells:
          {byte: Integer 200, 'true': Integer -1, integer: Integer -300, long: error 6, single: Integer 2,
           double: Integer -4, currency: Integer -2, decimal: Integer 4, date: Integer 3, variant: Integer -2,
           text: Integer -12, text-fraction: Integer 4, text-exponent: Integer 100, word: error 13,
           zero-length: error 13, empty: Integer 0, 'null': error 94, error: Integer 7, array: error 13,
           object: Integer 6}
      - id: clng-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CLng, call: 'CLng(x)'}
        cells:
          {byte: Long 200, 'true': Long -1, integer: Long -300, long: Long 70000, single: Long 2, double: Long -4,
           currency: Long -2, decimal: Long 4, date: Long 3, variant: Long -2, text: Long -12, text-fraction: Long 4,
           text-exponent: Long 100, word: error 13, zero-length: error 13, empty: Long 0, 'null': error 94,
           error: Long 7, array: error 13, object: Long 6}
      - id: clnglng-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CLngLng, call: 'CLngLng(x)'}
        cells:
          {byte: LongLong 200, 'true': LongLong -1, integer: LongLong -300, long: LongLong 70000, single: LongLong 2,
           double: LongLong -4, currency: LongLong -2, decimal: LongLong 4, date: LongLong 3, variant: LongLong -2,
           text: LongLong -12, text-fraction: LongLong 4, text-exponent: LongLong 100, word: error 13,
           zero-length: error 13, empty: LongLong 0, 'null': error 94, error: LongLong 7, array: error 13,
           object: LongLong 6}
      - id: csng-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CSng, call: 'CSng(x)'}
        cells:
          {byte: Single 200, 'true': Single -1, integer: Single -300, long: Single 70000, single: Single 2.5,
           double: Single -3.5, currency: Single -2.5, decimal: Single 3.5, date: Single 2.75, variant: Single -1.5,
           text: Single -12, text-fraction: Single 4.5, text-exponent: Single 100, word: error 13,
           zero-length: error 13, empty: Single 0, 'null': error 94, error: Single 7, array: error 13,
           object: Single 6.5}
      - id: cdbl-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CDbl, call: 'CDbl(x)'}
        cells:
          {byte: Double 200, 'true': Double -1, integer: Double -300, long: Double 70000, single: Double 2.5,
           double: Double -3.5, currency: Double -2.5, decimal: Double 3.5, date: Double 2.75, variant: Double -1.5,
           text: Double -12, text-fraction: Double 4.5, text-exponent: Double 100, word: error 13,
           zero-length: error 13, empty: Double 0, 'null': error 94, error: Double 7, array: error 13,
           object: Double 6.5}
      - id: ccur-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CCur, call: 'CCur(x)', shown: 'CStr(CDbl(r))', dated: 'CStr(CDbl(r))'}
        cells:
          {byte: Currency 200, 'true': Currency -1, integer: Currency -300, long: Currency 70000, single: Currency 2.5,
           double: Currency -3.5, currency: Currency -2.5, decimal: Currency 3.5, date: Currency 2.75,
           variant: Currency -1.5, text: Currency -12, text-fraction: Currency 4.5, text-exponent: Currency 100,
           word: error 13, zero-length: error 13, empty: Currency 0, 'null': error 94, error: Currency 7,
           array: error 13, object: Currency 6.5}
      - id: cdec-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CDec, call: 'CDec(x)'}
        cells:
          {byte: Decimal 200, 'true': Decimal -1, integer: Decimal -300, long: Decimal 70000, single: Decimal 2.5,
           double: Decimal -3.5, currency: Decimal -2.5, decimal: Decimal 3.5, date: Decimal 2.75,
           variant: Decimal -1.5, text: Decimal -12, text-fraction: Decimal 4.5, text-exponent: Decimal 100,
           word: error 13, zero-length: error 13, empty: Decimal 0, 'null': error 94, array: error 13,
           object: Decimal 6.5}
      - id: cstr-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CStr, call: 'CStr(x)'}
        cells:
          {byte: String 200, 'true': String True, integer: String -300, long: String 70000, single: String 2.5,
           double: String -3.5, currency: String -2.5, decimal: String 3.5, variant: String -1.5, text: 'String  -12 ',
           text-fraction: String 4.5, text-exponent: String 1E2, word: String pear, zero-length: 'String ',
           empty: 'String ', 'null': error 94, error: String Error 7, array: error 13, object: String 6.5,
           date: {with: {printed: 'CStr(r = "" & x)'}, expect: 'True'}}
      - id: clngptr-expression
        covers: [6.1.2.3/longptr]
        with: {parameter: Expression of CLngPtr, call: 'CLngPtr(x)'}
        cells:
          {byte: LongLong 200, 'true': LongLong -1, integer: LongLong -300, long: LongLong 70000, single: LongLong 2,
           double: LongLong -4, currency: LongLong -2, decimal: LongLong 4, date: LongLong 3, variant: LongLong -2,
           text: LongLong -12, text-fraction: LongLong 4, text-exponent: LongLong 100, word: error 13,
           zero-length: error 13, empty: LongLong 0, 'null': error 94, error: LongLong 7, array: error 13,
           object: LongLong 6}
      # Numeric text may read as a date or a time in some locale.
      - id: cdate-expression
        covers: [6.1.2.3/explicit, 6.1.2.3/error-argument]
        with: {parameter: Expression of CDate, call: 'CDate(x)', shown: 'CDbl(r)'}
        cells:
          {byte: Date 200, 'true': Date -1, integer: Date -300, long: Date 70000, single: Date 2.5, double: Date -3.5,
           currency: Date -2.5, decimal: Date 3.5, date: Date 2.75, variant: Date -1.5, word: error 13,
           zero-length: error 13, empty: Date 0, 'null': error 94, error: error 13, array: error 13, object: Date 6.5}
      # Null is left out: MS-VBAL gives error 94, but Office is reputed to return Null, and no recording decides.
      - id: cvdate-expression
        covers: [6.1.2.3/explicit]
        with: {parameter: Expression of CVDate, call: 'CVDate(x)', shown: 'CDbl(r)'}
        cells:
          {byte: Date 200, 'true': Date -1, integer: Date -300, long: Date 70000, single: Date 2.5, double: Date -3.5,
           currency: Date -2.5, decimal: Date 3.5, date: Date 2.75, variant: Date -1.5, word: error 13,
           zero-length: error 13, empty: Date 0, error: error 13, array: error 13, object: Date 6.5}
      - id: cvar-expression
        covers: [6.1.2.3/cvar]
        with: {parameter: Expression of CVar, call: 'CVar(x)', dated: 'CDbl(r)'}
        cells:
          {byte: Byte 200, 'true': Boolean True, integer: Integer -300, long: Long 70000, single: Single 2.5,
           double: Double -3.5, currency: Currency -2.5, decimal: Decimal 3.5, date: Date 2.75, variant: Single -1.5,
           text: 'String  -12 ', text-fraction: String 4.5, text-exponent: String 1E2, word: String pear,
           zero-length: 'String ', empty: 'Empty ', 'null': 'Null', error: Error Error 7,
           array: {with: {printed: 'TypeName(r)'}, expect: 'Variant()'}, object: Double 6.5}
      - id: cverr-expression
        covers: [6.1.2.3/cverr]
        with: {parameter: Expression of CVErr, call: 'CVErr(x)'}
        cells:
          {byte: Error Error 200, 'true': error 5, integer: error 5, long: error 5, single: Error Error 2,
           double: error 5, currency: error 5, decimal: Error Error 4, date: Error Error 3, variant: error 5,
           text: error 5, text-fraction: Error Error 4, text-exponent: Error Error 100, word: error 13,
           zero-length: error 13, empty: Error Error 0, 'null': error 94, error: Error Error 7, array: error 13,
           object: Error Error 6}
      - id: int-number
        covers: [6.1.2.3/int]
        with: {parameter: Number of Int, call: 'Int(x)', dated: 'CDbl(r)'}
        cells:
          {byte: Byte 200, 'true': Integer -1, integer: Integer -300, long: Long 70000, single: Single 2,
           double: Double -4, currency: Currency -3, decimal: Decimal 3, date: Date 2, variant: Single -2,
           text: Double -12, text-fraction: Double 4, text-exponent: Double 100, word: error 13, zero-length: error 13,
           empty: Integer 0, 'null': 'Null', error: error 13, array: error 13, object: Double 6}
      - id: fix-number
        covers: [6.1.2.3/fix]
        with: {parameter: Number of Fix, call: 'Fix(x)', dated: 'CDbl(r)'}
        cells:
          {byte: Byte 200, 'true': Integer -1, integer: Integer -300, long: Long 70000, single: Single 2,
           double: Double -3, currency: Currency -2, decimal: Decimal 3, date: Date 2, variant: Single -1,
           text: Double -12, text-fraction: Double 4, text-exponent: Double 100, word: error 13, zero-length: error 13,
           empty: Integer 0, 'null': 'Null', error: error 13, array: error 13, object: Double 6}
      # The width of a negative number that is not of a whole type depends on the platform.
      - id: hex-number
        covers: [6.1.2.3/hex]
        with: {parameter: Number of Hex, call: 'Hex(x)'}
        cells:
          {byte: String C8, 'true': String FFFF, integer: String FED4, long: String 11170, single: String 2,
           decimal: String 4, date: String 3, text-fraction: String 4, text-exponent: String 64, word: error 13,
           zero-length: error 13, empty: String 0, 'null': 'Null', error: error 13, array: error 13, object: String 6}
      - id: oct-number
        covers: [6.1.2.3/oct]
        with: {parameter: Number of Oct, call: 'Oct(x)'}
        cells:
          {byte: String 310, 'true': String 177777, integer: String 177324, long: String 210560, single: String 2,
           decimal: String 4, date: String 3, text-fraction: String 4, text-exponent: String 144, word: error 13,
           zero-length: error 13, empty: String 0, 'null': 'Null', error: error 13, array: error 13, object: String 6}
      - id: hex-positive
        covers: [6.1.2.3/hex]
        with: {parameter: 'Number of Hex, negated,', call: 'Hex(-x)'}
        cells: {double: String 4, currency: String 2, variant: String 2}
      - id: oct-positive
        covers: [6.1.2.3/oct]
        with: {parameter: 'Number of Oct, negated,', call: 'Oct(-x)'}
        cells: {double: String 4, currency: String 2, variant: String 2}
      # No recording confirms MS-VBAL for a Boolean.
      - id: str-number
        covers: [6.1.2.3/str]
        with: {parameter: Number of Str, call: 'Str(x)'}
        cells:
          {byte: String  200, integer: String -300, long: String  70000, single: String  2.5, double: String -3.5,
           currency: String -2.5, decimal: String  3.5, variant: String -1.5, text: String -12,
           text-fraction: String  4.5, text-exponent: String  100, word: error 13, zero-length: error 13,
           empty: String  0, 'null': 'Null', error: error 13, array: error 13, object: String  6.5,
           date: {with: {printed: 'CStr(r = CStr(x))'}, expect: 'True'}}

  - id: conversion-whole-argument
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
      - id: error-errornumber
        covers: [6.1.2.3/error-text]
        except: ['true', error]
        with: {parameter: ErrorNumber of Error, call: 'Error(x) = Error(6)', n: '6', result: 'True', zero: 'False'}

  - id: conversion-text-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x${dims} As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, t: '121', size: '3', void: error 94, dims: ''}
    columns: text-arguments
    rows:
      - id: val-string
        covers: [6.1.2.3/val]
        with: {parameter: String of Val, call: 'Val(x)', result: '121', truth: '0', blank: '0'}

  - id: conversion-form
    title: '${member} is called ${form}'
    covers: [6.1/present]
    source: |
      Sub Main()
          Debug.Print ${show}(${call})
      End Sub
    with: {module: Conversion, show: CStr}
    columns: library-forms
    rows:
      - {id: cbool, covers: [6.1.2.3/explicit], only: [project, module], with: {member: CBool, arguments: '2'}, expect: 'True'}
      - {id: cbyte, covers: [6.1.2.3/explicit], only: [project, module], with: {member: CByte, arguments: '"2"'}, expect: '2'}
      - {id: ccur, covers: [6.1.2.3/explicit], only: [project, module], with: {member: CCur, arguments: '"2"'}, expect: '2'}
      - {id: cdbl, covers: [6.1.2.3/explicit], only: [project, module], with: {member: CDbl, arguments: '"2"'}, expect: '2'}
      - {id: cint, covers: [6.1.2.3/explicit], only: [project, module], with: {member: CInt, arguments: '1.5'}, expect: '2'}
      - {id: clng, covers: [6.1.2.3/explicit], only: [project, module], with: {member: CLng, arguments: '1.5'}, expect: '2'}
      - {id: csng, covers: [6.1.2.3/explicit], only: [project, module], with: {member: CSng, arguments: '"2"'}, expect: '2'}
      - {id: cstr, covers: [6.1.2.3/explicit], only: [project, module], with: {member: CStr, arguments: '2'}, expect: '2'}
      - id: cdate
        covers: [6.1.2.3/explicit]
        only: [project, module]
        with: {member: CDate, arguments: '2', show: TypeName}
        expect: Date
      - id: cdec
        covers: [6.1.2.3/explicit]
        only: [project, module, named]
        with: {member: CDec, arguments: '2', show: TypeName, named: 'Expression:=2'}
        expect: Decimal
      - id: cverr
        covers: [6.1.2.3/cverr]
        only: [project, module]
        with: {member: CVErr, arguments: '7', show: TypeName}
        expect: Error
      - id: error
        covers: [6.1.2.3/error-text]
        except: [mixed]
        with: {member: Error, arguments: '11', named: 'ErrorNumber:=11'}
        expect: Division by zero
      - {id: fix, covers: [6.1.2.3/fix], only: [project, module], with: {member: Fix, arguments: '-1.5'}, expect: '-1'}
      - {id: int, covers: [6.1.2.3/int], only: [project, module], with: {member: Int, arguments: '-1.5'}, expect: '-2'}
      - {id: hex, covers: [6.1.2.3/hex], except: [mixed], with: {member: Hex, arguments: '255', named: 'Number:=255'}, expect: FF}
      - {id: oct, covers: [6.1.2.3/oct], except: [mixed], with: {member: Oct, arguments: '8', named: 'Number:=8'}, expect: '10'}
      - {id: str, covers: [6.1.2.3/str], except: [mixed], with: {member: Str, arguments: '5', named: 'Number:=5'}, expect: ' 5'}
      - {id: val, covers: [6.1.2.3/val], only: [project, module], with: {member: Val, arguments: '"12x"'}, expect: '12'}
