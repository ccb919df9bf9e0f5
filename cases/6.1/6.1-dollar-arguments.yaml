# A $ form takes its arguments as its Variant twin does (RD-VBAL 6.1.2.11), but a runtime often implements it apart.
# Each table keeps the columns in which a second implementation goes wrong: by its own rounding, or by coercing nothing.
section: "6.1.2.11"
tables:
  - id: dollar-whole-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          ${before}
          Dim x As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with:
      assign: 'x = ${value}'
      show: CStr
      half: '0.5'
      minus: error 5
      before: ''
      opened: |
        Open "data.txt" For Output As #2
        Print #2, "abcd"
        Close #2
        Open "data.txt" For Input As #2
    columns: whole-arguments
    only: [double, currency, text, 'true', empty, 'null']
    rows:
      - id: chr-dollar-charcode
        covers: [6.1.2.11/chr]
        with: {parameter: CharCode of Chr$, call: 'Asc(Chr$(x))', n: '66', result: '66', zero: '0'}
      - id: chrw-dollar-charcode
        covers: [6.1.2.11/chr]
        with: {parameter: CharCode of ChrW$, call: 'AscW(ChrW$(x))', n: '66', result: '66', zero: '0', minus: '-1'}
      - id: chrb-dollar-charcode
        covers: [6.1.2.11/chr]
        except: ['true']
        with: {parameter: CharCode of ChrB$, call: 'AscB(ChrB$(x))', n: '66', result: '66', zero: '0'}
      - id: space-dollar-number
        covers: [6.1.2.11/repeat]
        with: {parameter: Number of Space$, call: 'Len(Space$(x))', n: '2', result: '2', zero: '0'}
      - id: string-dollar-number
        covers: [6.1.2.11/repeat]
        with: {parameter: Number of String$, call: 'String$(x, "a")', n: '2', result: aa, zero: ''}
      - id: string-dollar-character
        covers: [6.1.2.11/repeat]
        except: [text, 'true', empty, 'null']
        with: {parameter: Character of String$, call: 'String$(2, x)', n: '66', result: BB}
      - id: leftb-dollar-length
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Length of LeftB$, call: 'LenB(LeftB$("abcdef", x))', n: '4', result: '4', zero: '0'}
      - id: rightb-dollar-length
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Length of RightB$, call: 'LenB(RightB$("abcdef", x))', n: '4', result: '4', zero: '0'}
      - id: midb-dollar-start
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Start of MidB$, call: 'LenB(MidB$("abcdef", x))', n: '4', result: '9', zero: error 5}
      - id: midb-dollar-length
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Length of MidB$, call: 'LenB(MidB$("abcdef", 3, x))', n: '4', result: '4', zero: '0'}
      - id: format-dollar-firstdayofweek
        covers: [6.1.2.11/format-arguments]
        except: [empty]
        with: {parameter: FirstDayOfWeek of Format$, call: 'Format$(#1/1/2021#, "w", x)', n: '4', result: '3'}
      - id: format-dollar-firstweekofyear
        covers: [6.1.2.11/format-arguments]
        except: [empty]
        with: {parameter: FirstWeekOfYear of Format$, call: 'Format$(#1/1/2021#, "ww", vbMonday, x)', n: '2', result: '53'}
      - id: error-dollar-errornumber
        section: "6.1.2.3"
        covers: [6.1.2.3/error-text]
        except: ['true']
        with: {parameter: ErrorNumber of Error$, call: 'Error$(x) = Error$(6)', n: '6', result: 'True', zero: 'False'}
      - id: input-dollar-number
        section: "6.1.2.13"
        covers: [6.1.2.13/input]
        with: {parameter: Number of Input$, before: '${opened}', call: 'Input$(x, 2)', n: '2', result: ab, zero: ''}
      - id: input-dollar-filenumber
        section: "6.1.2.13"
        covers: [6.1.2.13/input]
        with: {parameter: FileNumber of Input$, before: '${opened}', call: 'Input$(3, x)', n: '2', result: abc, zero: error 52, minus: error 52}
      - id: inputb-dollar-number
        section: "6.1.2.13"
        covers: [6.1.2.13/inputb]
        except: ['true']
        with: {parameter: Number of InputB$, before: '${opened}', call: 'LenB(InputB$(x, 2))', n: '2', result: '2', zero: '0'}
      - id: inputb-dollar-filenumber
        section: "6.1.2.13"
        covers: [6.1.2.13/inputb]
        with: {parameter: FileNumber of InputB$, before: '${opened}', call: 'LenB(InputB$(3, x))', n: '2', result: '3', zero: error 52, minus: error 52}
      - id: environ-dollar-expression
        section: "6.1.2.8"
        covers: [6.1.2.8/environment]
        only: [double, currency]
        with: {parameter: Expression of Environ$, call: 'Environ$(x) = Environ$(2)', n: '2', result: 'True'}

  - id: dollar-text-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x${dims} As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, t: '121', blank: '', dims: ''}
    columns: text-arguments
    only: [long, bytes, object, 'true', zero-length, empty]
    rows:
      - id: ltrim-dollar-string
        covers: [6.1.2.11/trim]
        with: {parameter: String of LTrim$, call: 'LTrim$(x)', result: '121', truth: 'True'}
      - id: rtrim-dollar-string
        covers: [6.1.2.11/trim]
        with: {parameter: String of RTrim$, call: 'RTrim$(x)', result: '121', truth: 'True'}
      - id: leftb-dollar-string
        covers: [6.1.2.11/byte-forms]
        with: {parameter: String of LeftB$, call: 'LeftB$(x, 4)', result: '12', truth: Tr}
      - id: rightb-dollar-string
        covers: [6.1.2.11/byte-forms]
        with: {parameter: String of RightB$, call: 'RightB$(x, 4)', result: '21', truth: ue}
      - id: midb-dollar-string
        covers: [6.1.2.11/byte-forms]
        with: {parameter: String of MidB$, call: 'MidB$(x, 3, 2)', result: '2', truth: r}
      - id: format-dollar-format
        covers: [6.1.2.11/format-arguments]
        except: ['true']
        with: {parameter: Format of Format$, call: 'Format$(7, x)', result: '007', blank: '7', t: '000', digits: '10', for-digits: '17'}
      - id: curdir-dollar-drive
        section: "6.1.2.5"
        covers: [6.1.2.5/curdir]
        only: [zero-length]
        with: {parameter: Drive of CurDir$, call: 'CurDir$(x) = CurDir$', blank: 'True'}

  - id: dollar-real-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          Debug.Print CStr(${call})
      End Sub
    with: {assign: 'x = ${value}'}
    columns: real-arguments
    only: [single, currency, date, text, object, 'true']
    rows:
      - id: format-dollar-expression
        covers: [6.1.2.11/format-values]
        with: {parameter: Expression of Format$, call: 'Format$(x, "0.0")', n: '4', result: '4.0', minus: '-1.0'}

  - id: dollar-any-argument
    section: "6.1.2.3"
    title: '${parameter} is given ${argument}'
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          Debug.Print "[" & ${call} & "]"
      End Sub
    with: {assign: 'x = ${value}'}
    columns: any-arguments
    only: ['true', integer, single, text-fraction, word, empty, object]
    rows:
      - id: hex-dollar-number
        covers: [6.1.2.3/hex]
        with: {parameter: Number of Hex$, call: 'Hex$(x)'}
        cells: {'true': '[FFFF]', integer: '[FED4]', single: '[2]', text-fraction: '[4]', word: error 13, empty: '[0]', object: '[6]'}
      - id: oct-dollar-number
        covers: [6.1.2.3/oct]
        with: {parameter: Number of Oct$, call: 'Oct$(x)'}
        cells: {'true': '[177777]', integer: '[177324]', single: '[2]', text-fraction: '[4]', word: error 13, empty: '[0]', object: '[6]'}
      - id: str-dollar-number
        covers: [6.1.2.3/str]
        with: {parameter: Number of Str$, call: 'Str$(x)'}
        cells: {integer: '[-300]', single: '[ 2.5]', text-fraction: '[ 4.5]', word: error 13, empty: '[ 0]', object: '[ 6.5]'}
