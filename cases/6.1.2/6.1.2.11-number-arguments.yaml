# Each parameter that takes a number or a Boolean, with each kind of argument. The axes say what the texts mean.
section: "6.1.2.11"
tables:
  # RD-VBAL does not say whether a Date is a number for a Variant parameter, so those cells are left out.
  - id: strings-whole-argument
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
      - id: left-length
        covers: [6.1.2.11/left-right]
        with: {parameter: Length of Left, call: 'Left("abcdef", x)', n: '2', result: ab, zero: '', minus: error 5}
      - id: right-length
        covers: [6.1.2.11/left-right]
        with: {parameter: Length of Right, call: 'Right("abcdef", x)', n: '2', result: ef, zero: '', minus: error 5}
      - id: mid-start
        covers: [6.1.2.11/mid]
        with: {parameter: Start of Mid, call: 'Mid("abcdef", x)', n: '4', result: def, zero: error 5, minus: error 5}
      - id: mid-length
        covers: [6.1.2.11/mid]
        except: [date]
        with: {parameter: Length of Mid, call: 'Mid("abcdef", 3, x)', n: '2', result: cd, zero: '', minus: error 5}
      - id: left-dollar-length
        covers: [6.1.2.11/left-right]
        with: {parameter: 'Length of Left$', call: 'Left$("abcdef", x)', n: '2', result: ab, zero: '', minus: error 5}
      - id: right-dollar-length
        covers: [6.1.2.11/left-right]
        with: {parameter: 'Length of Right$', call: 'Right$("abcdef", x)', n: '2', result: ef, zero: '', minus: error 5}
      - id: mid-dollar-start
        covers: [6.1.2.11/mid]
        with: {parameter: 'Start of Mid$', call: 'Mid$("abcdef", x)', n: '4', result: def, zero: error 5, minus: error 5}
      - id: mid-dollar-length
        covers: [6.1.2.11/mid]
        except: [date]
        with: {parameter: 'Length of Mid$', call: 'Mid$("abcdef", 3, x)', n: '2', result: cd, zero: '', minus: error 5}
      - id: leftb-length
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Length of LeftB, call: 'LeftB("abcdef", x)', n: '4', result: ab, zero: '', minus: error 5}
      - id: rightb-length
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Length of RightB, call: 'RightB("abcdef", x)', n: '4', result: ef, zero: '', minus: error 5}
      - id: midb-start
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Start of MidB, call: 'MidB("abcdef", x)', n: '5', result: cdef, zero: error 5, half: '0.4', minus: error 5}
      - id: midb-length
        covers: [6.1.2.11/byte-forms]
        except: [date]
        with: {parameter: Length of MidB, call: 'MidB("abcdef", 3, x)', n: '4', result: bc, zero: '', minus: error 5}
      - id: instr-arg1
        covers: [6.1.2.11/instr]
        except: [date]
        with: {parameter: Arg1 of InStr, call: 'InStr(x, "aaaaaa", "a")', n: '4', result: '4', zero: error 5, minus: error 5}
      - id: instrb-arg1
        covers: [6.1.2.11/instrb]
        except: [date]
        with: {parameter: Arg1 of InStrB, call: 'InStrB(x, "aaaaaa", "a")', n: '4', result: '5', zero: error 5, minus: error 5}
      - id: instrrev-start
        covers: [6.1.2.11/instrrev]
        with: {parameter: Start of InStrRev, call: 'InStrRev("aaaaaa", "a", x)', n: '4', result: '4', zero: error 5, minus: '6'}
      - id: replace-start
        covers: [6.1.2.11/replace]
        with: {parameter: Start of Replace, call: 'Replace("abcabc", "b", "-", x)', n: '4', result: a-c, zero: error 5, minus: error 5}
      - id: replace-count
        covers: [6.1.2.11/replace]
        with: {parameter: Count of Replace, call: 'Replace("aaaa", "a", "b", 1, x)', n: '2', result: bbaa, zero: aaaa, minus: bbbb}
      - id: split-limit
        covers: [6.1.2.11/split]
        with: {parameter: Limit of Split, call: 'UBound(Split("a b c d", " ", x))', n: '2', result: '1', zero: '-1', minus: '3'}
      - id: chr-charcode
        covers: [6.1.2.11/chr]
        with: {parameter: CharCode of Chr, call: 'Asc(Chr(x))', n: '66', result: '66', zero: '0', minus: error 5}
      - id: chrw-charcode
        covers: [6.1.2.11/chr]
        with: {parameter: CharCode of ChrW, call: 'AscW(ChrW(x))', n: '66', result: '66', zero: '0', minus: '-1'}
      - id: chrb-charcode
        covers: [6.1.2.11/chr]
        except: ['true']
        with: {parameter: CharCode of ChrB, call: 'AscB(ChrB(x))', n: '66', result: '66', zero: '0'}
      - id: space-number
        covers: [6.1.2.11/repeat]
        with: {parameter: Number of Space, call: 'Len(Space(x))', n: '2', result: '2', zero: '0', minus: error 5}
      - id: string-number
        covers: [6.1.2.11/repeat]
        with: {parameter: Number of String, call: 'String(x, "a")', n: '2', result: aa, zero: '', minus: error 5}
      # Text is a character here, and Null is passed on.
      - id: string-character
        covers: [6.1.2.11/repeat]
        except: [text, variant, object, 'true', empty, word]
        with: {parameter: Character of String, call: 'String(2, x)', n: '66', result: BB, void: 'Null'}
      - id: strconv-conversion
        covers: [6.1.2.11/strconv-case]
        with: {parameter: Conversion of StrConv, call: 'StrConv("aB cD", x)', n: '2', result: ab cd, zero: aB cD, minus: error 5}
      - id: strconv-localeid
        covers: [6.1.2.11/strconv-case]
        except: [byte]
        with: {parameter: LocaleID of StrConv, call: 'StrConv("aB", vbUpperCase, x)', n: '1033', result: AB, zero: AB, half: '0.4', minus: error 5}
      - id: monthname-month
        covers: [6.1.2.11/monthname]
        with: {parameter: Month of MonthName, call: 'MonthName(x)', n: '4', result: April, zero: error 5, minus: error 5}
      - id: weekdayname-weekday
        covers: [6.1.2.11/weekdayname]
        with: {parameter: Weekday of WeekdayName, call: 'WeekdayName(x, False, vbSunday)', n: '4', result: Wednesday, zero: error 5, minus: error 5}
      - id: weekdayname-firstdayofweek
        covers: [6.1.2.11/weekdayname]
        except: [empty]
        with: {parameter: FirstDayOfWeek of WeekdayName, call: 'WeekdayName(1, False, x)', n: '4', result: Wednesday, minus: error 5}

  - id: strings-compare-argument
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
      - id: instr-compare
        covers: [6.1.2.11/compare-values]
        except: ['true']
        with: {parameter: Compare of InStr, call: 'InStr(1, "Aa", "a", x)', n: '1', result: '1', zero: '2', half: '0.4'}
      - id: instrb-compare
        covers: [6.1.2.11/instrb]
        with: {parameter: Compare of InStrB, call: 'InStrB(1, "Aa", "a", x)', n: '0', result: '3', zero: '3', minus: '3'}
      - id: instrrev-compare
        covers: [6.1.2.11/compare-values]
        except: ['true']
        with: {parameter: Compare of InStrRev, call: 'InStrRev("aA", "a", -1, x)', n: '1', result: '2', zero: '1', half: '0.4'}
      - id: replace-compare
        covers: [6.1.2.11/compare-values]
        except: ['true']
        with: {parameter: Compare of Replace, call: 'Replace("Aa", "a", "b", 1, -1, x)', n: '1', result: bb, zero: Ab, half: '0.4'}
      - id: split-compare
        covers: [6.1.2.11/compare-values]
        except: ['true']
        with: {parameter: Compare of Split, call: 'UBound(Split("1A2a3", "a", -1, x))', n: '1', result: '2', zero: '1', half: '0.4'}
      - id: filter-compare
        covers: [6.1.2.11/compare-values]
        except: ['true']
        with: {parameter: Compare of Filter, call: 'UBound(Filter(Array("A", "a"), "a", True, x))', n: '1', result: '1', zero: '0', half: '0.4'}
      - id: strcomp-compare
        covers: [6.1.2.11/compare-values]
        except: ['true']
        with: {parameter: Compare of StrComp, call: 'StrComp("A", "a", x)', n: '1', result: '0', zero: '-1', half: '0.4'}

  - id: strings-truth-argument
    title: '${parameter} is given ${argument}'
    covers: [6.1/arguments]
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, void: error 94}
    columns: truth-arguments
    rows:
      - id: filter-include
        covers: [6.1.2.11/filter]
        with: {parameter: Include of Filter, call: 'Join(Filter(Array("a", "b"), "a", x))', yes: a, no: b}
      - id: monthname-abbreviate
        covers: [6.1.2.11/monthname]
        with: {parameter: Abbreviate of MonthName, call: 'MonthName(4, x)', yes: Apr, no: April}
      - id: weekdayname-abbreviate
        covers: [6.1.2.11/weekdayname]
        with: {parameter: Abbreviate of WeekdayName, call: 'WeekdayName(2, x, vbSunday)', yes: Mon, no: Monday}
