# Both sides of each boundary of a position, a count, a code and a pattern; and what Len measures.
section: "6.1.2.11"
tables:
  - id: strings-position
    title: '${parameter} is ${x}'
    source: |
      Sub Main()
          Debug.Print CStr(${call})
      End Sub
    columns:
      - {id: minus-2, with: {x: '-2'}}
      - {id: minus-1, with: {x: '-1'}}
      - {id: '0', with: {x: '0'}}
      - {id: '1', with: {x: '1'}}
      - {id: '4', with: {x: '4'}}
      - {id: '5', with: {x: '5'}}
      - {id: '6', with: {x: '6'}}
      - {id: '7', with: {x: '7'}}
      - {id: '32768', with: {x: '32768'}}
      - {id: '2147483647', with: {x: '2147483647'}}
    rows:
      - id: left-length
        covers: [6.1.2.11/left-right]
        with: {parameter: Length of Left, call: 'Left("abcab", ${x})'}
        cells: [error 5, error 5, '', a, abca, abcab, abcab, ~, abcab, ~]
      - id: right-length
        covers: [6.1.2.11/left-right]
        with: {parameter: Length of Right, call: 'Right("abcab", ${x})'}
        cells: [error 5, error 5, '', b, bcab, abcab, abcab, ~, abcab, ~]
      - id: mid-start
        covers: [6.1.2.11/mid]
        with: {parameter: Start of Mid, call: 'Mid("abcab", ${x})'}
        cells: [error 5, error 5, error 5, abcab, ab, b, '', '', '', '']
      - id: mid-length
        covers: [6.1.2.11/mid]
        with: {parameter: Length of Mid, call: 'Mid("abcab", 2, ${x})'}
        cells: [error 5, error 5, '', b, bcab, bcab, ~, ~, bcab, ~]
      - id: leftb-length
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Length of LeftB, call: 'LenB(LeftB("abc", ${x}))'}
        cells: [~, error 5, '0', '1', '4', '5', '6', '6', '6', ~]
      - id: rightb-length
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Length of RightB, call: 'LenB(RightB("abc", ${x}))'}
        cells: [~, error 5, '0', '1', '4', '5', '6', '6', '6', ~]
      - id: midb-start
        covers: [6.1.2.11/byte-forms]
        with: {parameter: Start of MidB, call: 'LenB(MidB("abc", ${x}))'}
        cells: [~, error 5, error 5, '6', '3', '2', '1', '0', '0', ~]
      - id: instr-arg1
        covers: [6.1.2.11/instr]
        with: {parameter: Arg1 of InStr, call: 'InStr(${x}, "abcab", "b")'}
        cells: [error 5, error 5, error 5, '2', '5', '5', '0', '0', '0', '0']
      - id: instrrev-start
        covers: [6.1.2.11/instrrev]
        with: {parameter: Start of InStrRev, call: 'InStrRev("abcab", "b", ${x})'}
        cells: [error 5, '5', error 5, '0', '2', '5', '0', '0', '0', '0']
      - id: replace-start
        covers: [6.1.2.11/replace]
        with: {parameter: Start of Replace, call: 'Replace("abcab", "b", "-", ${x})'}
        cells: [error 5, error 5, error 5, 'a-ca-', 'a-', '-', '', '', '', ~]
      - id: replace-count
        covers: [6.1.2.11/replace]
        with: {parameter: Count of Replace, call: 'Replace("aaaaa", "a", "b", 1, ${x})'}
        cells: [error 5, bbbbb, aaaaa, baaaa, bbbba, bbbbb, bbbbb, ~, bbbbb, ~]
      - id: split-limit
        covers: [6.1.2.11/split]
        with: {parameter: Limit of Split, call: 'Join(Split("a b c d e", " ", ${x}), "/")'}
        cells: [error 5, a/b/c/d/e, '', a b c d e, a/b/c/d e, a/b/c/d/e, a/b/c/d/e, ~, a/b/c/d/e, ~]
      - id: space-number
        covers: [6.1.2.11/repeat]
        with: {parameter: Number of Space, call: 'Len(Space(${x}))'}
        cells: [~, error 5, '0', '1', ~, ~, ~, ~, '32768', ~]
      - id: string-number
        covers: [6.1.2.11/repeat]
        with: {parameter: Number of String, call: 'Len(String(${x}, "a"))'}
        cells: [~, error 5, '0', '1', ~, ~, ~, ~, '32768', ~]

  - id: strings-code
    title: '${parameter} is ${x}'
    source: |
      Sub Main()
          Debug.Print CStr(${call})
      End Sub
    columns:
      - {id: minus-32769, with: {x: '-32769'}}
      - {id: minus-32768, with: {x: '-32768'}}
      - {id: minus-1, with: {x: '-1'}}
      - {id: '0', with: {x: '0'}}
      - {id: '127', with: {x: '127'}}
      - {id: '255', with: {x: '255'}}
      - {id: '256', with: {x: '256'}}
      - {id: '32767', with: {x: '32767'}}
      - {id: '32768', with: {x: '32768'}}
      - {id: '65535', with: {x: '65535'}}
      - {id: '65536', with: {x: '65536'}}
    rows:
      - id: chr-charcode
        covers: [6.1.2.11/chr]
        with: {parameter: CharCode of Chr, call: 'Asc(Chr(${x}))'}
        cells: [error 5, ~, error 5, '0', '127', '255', error 5, ~, ~, ~, error 5]
      - id: chrw-charcode
        covers: [6.1.2.11/chr]
        with: {parameter: CharCode of ChrW, call: 'AscW(ChrW(${x}))'}
        cells: [error 5, '-32768', '-1', '0', '127', '255', '256', '32767', '-32768', '-1', error 5]
      - id: chrb-charcode
        covers: [6.1.2.11/chr]
        with: {parameter: CharCode of ChrB, call: 'AscB(ChrB(${x}))'}
        cells: [~, ~, error 6, '0', '127', '255', error 6, ~, ~, ~, ~]
      - id: string-character
        covers: [6.1.2.11/repeat]
        with: {parameter: Character of String, call: 'Asc(String(1, ${x}))'}
        cells: [~, ~, ~, '0', '127', '255', '0', ~, ~, ~, ~]

  # A pattern and its replacement are plain text, whatever they would mean to Like or a regular expression.
  - id: strings-pattern
    title: '${member} is given a pattern ${pattern}, ${mode}'
    source: |
      Sub Main()
          Debug.Print CStr(${call})
      End Sub
    layers:
      - {id: binary, with: {mode: in binary mode, compare: vbBinaryCompare}}
      - {id: text, with: {mode: in text mode, compare: vbTextCompare}}
    columns:
      - {id: at-start, with: {pattern: at the start, s: '"abxx"', p: '"ab"'}}
      - {id: at-end, with: {pattern: at the end, s: '"xxab"', p: '"ab"'}}
      - {id: whole, with: {pattern: that is the whole text, s: '"ab"', p: '"ab"'}}
      - {id: longer, with: {pattern: longer than the text, s: '"a"', p: '"ab"'}}
      - {id: adjacent, with: {pattern: twice in a row, s: '"xababx"', p: '"ab"'}}
      - {id: after-partial, with: {pattern: after a partial match, s: '"aaabx"', p: '"aab"'}}
      - {id: dot, with: {pattern: that is a dot, s: '"ab.c"', p: '"."'}}
      - {id: star, with: {pattern: that is an asterisk, s: '"ab*c"', p: '"*"'}}
      - {id: backslash, with: {pattern: that is a backslash, s: '"ab\c"', p: '"\"'}}
      - {id: bracket, with: {pattern: that is a bracket, s: '"ab[c"', p: '"["'}}
    rows:
      - id: instr
        covers: [6.1.2.11/instr]
        with: {member: InStr, call: 'InStr(1, ${s}, ${p}, ${compare})'}
        cells: ['1', '3', '1', '0', '2', '2', '3', '3', '3', '3']
      - id: instrrev
        covers: [6.1.2.11/instrrev]
        with: {member: InStrRev, call: 'InStrRev(${s}, ${p}, -1, ${compare})'}
        cells: ['1', '3', '1', '0', '4', '2', '3', '3', '3', '3']
      - id: replace
        covers: [6.1.2.11/replace]
        with: {member: Replace, call: 'Replace(${s}, ${p}, "$&", 1, -1, ${compare})'}
        cells: ['$&xx', 'xx$&', '$&', a, 'x$&$&x', 'a$&x', 'ab$&c', 'ab$&c', 'ab$&c', 'ab$&c']
      - id: split
        covers: [6.1.2.11/split]
        with: {member: Split, call: 'Join(Split(${s}, ${p}, -1, ${compare}), "/")'}
        cells: ['/xx', 'xx/', '/', a, x//x, a/x, ab/c, ab/c, ab/c, ab/c]

  - id: len-argument
    title: '${parameter} is given ${argument}${held}'
    source: |
      Sub Main()
          Dim x As ${type}
          ${assign}
          Debug.Print ${show}(${call})
      End Sub
    with: {assign: 'x = ${value}', show: CStr, held: ''}
    columns:
      - {id: byte, with: {argument: a Byte, type: Byte, value: 'CByte(121)'}}
      - {id: boolean, with: {argument: a Boolean, type: Boolean, value: 'False'}}
      - {id: integer, with: {argument: an Integer, type: Integer, value: '-121'}}
      - {id: long, with: {argument: a Long, type: Long, value: 'CLng(121)'}}
      - {id: single, with: {argument: a Single, type: Single, value: 'CSng(121)'}}
      - {id: double, with: {argument: a Double, type: Double, value: 'CDbl(121)'}}
      - {id: currency, with: {argument: a Currency, type: Currency, value: 'CCur(121)'}}
      - {id: date, with: {argument: a Date, type: Date, value: 'CDate(121)'}}
      - {id: string, with: {argument: a String, type: String, value: '"pears"'}}
    rows:
      - id: len-expression
        covers: [6.1.2.11/len]
        with: {parameter: Expression of Len, call: 'Len(x)'}
        cells: ['1', '2', '2', '4', '4', '8', '8', '8', '5']
      - id: len-expression-variant
        covers: [6.1.2.11/len]
        with: {parameter: Expression of Len, call: 'Len(x)', type: Variant, held: ' in a Variant'}
        cells: ['3', '5', '4', '3', '3', '3', '3', {with: {call: 'Len(x) = Len(CStr(x))'}, expect: 'True'}, '5']
      - id: lenb-expression
        covers: [6.1.2.11/len]
        with: {parameter: Expression of LenB, call: 'LenB(x)'}
        cells: ['1', '2', '2', '4', '4', '8', '8', '8', '10']
      - id: lenb-expression-variant
        covers: [6.1.2.11/len]
        with: {parameter: Expression of LenB, call: 'LenB(x)', type: Variant, held: ' in a Variant'}
        cells: ['6', '10', '8', '6', '6', '6', '6', {with: {call: 'LenB(x) = LenB(CStr(x))'}, expect: 'True'}, '10']
