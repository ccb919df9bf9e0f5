section: "6.1.2.11"
rows:
  - {id: ascw-result-type, title: AscW gives an Integer, covers: [6.1.2.11/asc], expr: 'AscW("A")', type: Integer}
  - {id: asc-first, covers: [6.1.2.11/asc], expr: 'Asc("Apple")', value: '65'}
  - {id: asc-of-number, covers: [6.1.2.11/asc], expr: 'Asc(42)', value: '52'}
  - {id: asc-result-type, title: 'Asc gives an Integer', covers: [6.1.2.11/asc], expr: 'Asc(42)', type: Integer}
  - {id: asc-code-page, covers: [6.1.2.11/asc], expr: 'Asc(ChrW(&H20AC))', value: '128'}
  - {id: asc-wide, covers: [6.1.2.11/asc], expr: 'AscW(ChrW(&H20AC))', value: '8364'}
  - {id: asc-wide-negative, covers: [6.1.2.11/asc], expr: 'AscW(ChrW(32768))', value: '-32768'}
  - {id: asc-byte, covers: [6.1.2.11/asc], expr: 'CLng(AscB(ChrW(&H20AC)))', type: Long, value: '172'}
  - {id: asc-byte-of-one-byte, covers: [6.1.2.11/asc], expr: 'CLng(AscB(ChrB(65)))', type: Long, value: '65'}
  - {id: asc-empty-text, covers: [6.1.2.11/asc], expr: 'Asc("")', error: 5}
  - {id: asc-wide-empty-text, covers: [6.1.2.11/asc], expr: 'AscW("")', error: 5}
  - {id: asc-byte-empty-text, covers: [6.1.2.11/asc], expr: 'AscB("")', error: 5}
  - {id: asc-of-one-byte, covers: [6.1.2.11/asc], expr: 'Asc(ChrB(65))', error: 5}
  - {id: asc-wide-of-one-byte, covers: [6.1.2.11/asc], expr: 'AscW(ChrB(65))', error: 5}
  - {id: asc-null, covers: [6.1.2.11/asc], expr: 'Asc(Null)', error: 94}

  - {id: chr-ascii, covers: [6.1.2.11/chr], expr: 'Chr(65)', type: String, value: 'A'}
  - {id: chr-dollar, covers: [6.1.2.11/chr], expr: 'Chr$(97)', type: String, value: 'a'}
  - {id: chr-code-page, covers: [6.1.2.11/chr], expr: 'AscW(Chr(128))', value: '8364'}
  - {id: chr-top, covers: [6.1.2.11/chr], expr: 'AscW(Chr(255))', value: '255'}
  - {id: chr-over, covers: [6.1.2.11/chr], expr: 'Chr(256)', error: 5}
  - {id: chr-negative, covers: [6.1.2.11/chr], expr: 'Chr(-1)', error: 5}
  - {id: chr-wide-top, covers: [6.1.2.11/chr], expr: 'AscW(ChrW$(65535))', value: '-1'}
  - {id: chr-wide-bottom, covers: [6.1.2.11/chr], expr: 'ChrW(-32768) = ChrW(32768)', type: Boolean, value: 'True'}
  - {id: chr-wide-over, covers: [6.1.2.11/chr], expr: 'ChrW(65536)', error: 5}
  - {id: chr-wide-under, covers: [6.1.2.11/chr], expr: 'ChrW(-32769)', error: 5}
  - {id: chr-wide-lone-surrogate, covers: [6.1.2.11/chr], expr: 'Hex(AscW(ChrW(&HD800)))', type: String, value: 'D800'}
  - {id: chr-byte-length, covers: [6.1.2.11/chr], expr: 'Len(ChrB(65)) & " " & LenB(ChrB(65))', type: String, value: '0 1'}
  - {id: chr-byte-pair, covers: [6.1.2.11/chr], expr: 'ChrB$(65) & ChrB$(0)', type: String, value: 'A'}
  - {id: chr-byte-over, covers: [6.1.2.11/chr], expr: 'ChrB(256)', error: 6}
  - {id: chr-byte-negative, covers: [6.1.2.11/chr], expr: 'ChrB(-1)', error: 6}

  - {id: letter-case-lower, covers: [6.1.2.11/letter-case], expr: 'LCase("Hello 1!")', type: String, value: 'hello 1!'}
  - {id: letter-case-upper, covers: [6.1.2.11/letter-case], expr: 'UCase("Hello 1!")', type: String, value: 'HELLO 1!'}
  - {id: letter-case-lower-accent, covers: [6.1.2.11/letter-case], expr: 'AscW(LCase$(ChrW(201)))', value: '233'}
  - {id: letter-case-upper-accent, covers: [6.1.2.11/letter-case], expr: 'AscW(UCase$(ChrW(233)))', value: '201'}
  - {id: letter-case-sharp-s-stays, covers: [6.1.2.11/letter-case], expr: 'UCase(ChrW(223)) = ChrW(223)', type: Boolean, value: 'True'}
  - {id: letter-case-of-boolean, covers: [6.1.2.11/letter-case], expr: 'UCase(True)', type: String, value: 'TRUE'}
  - {id: letter-case-lower-null, covers: [6.1.2.11/letter-case], expr: 'LCase(Null)', type: 'Null'}
  - {id: letter-case-upper-null, covers: [6.1.2.11/letter-case], expr: 'UCase(Null)', type: 'Null'}

  - {id: trim-left, covers: [6.1.2.11/trim], expr: 'LTrim("  a b  ")', type: String, value: 'a b  '}
  - {id: trim-right, covers: [6.1.2.11/trim], expr: 'RTrim("  a b  ")', type: String, value: '  a b'}
  - {id: trim-both, covers: [6.1.2.11/trim], expr: 'Trim("  a  b  ")', type: String, value: 'a  b'}
  - {id: trim-all-spaces, covers: [6.1.2.11/trim], expr: 'Trim$("   ")', type: String, value: ''}
  - {id: trim-dollar-forms, covers: [6.1.2.11/trim], expr: 'LTrim$(" a") & RTrim$("b ")', type: String, value: 'ab'}
  - {id: trim-keeps-tab-and-line-feed, covers: [6.1.2.11/trim], expr: 'Len(Trim(vbTab & "a" & vbLf))', value: '3'}
  - {id: trim-keeps-other-spaces, covers: [6.1.2.11/trim], expr: 'Len(Trim(ChrW(160) & "a" & ChrW(&H3000)))', value: '3'}
  - {id: trim-left-null, covers: [6.1.2.11/trim], expr: 'LTrim(Null)', type: 'Null'}
  - {id: trim-right-null, covers: [6.1.2.11/trim], expr: 'RTrim(Null)', type: 'Null'}
  - {id: trim-null, covers: [6.1.2.11/trim], expr: 'Trim(Null)', type: 'Null'}

  - {id: repeat-space, covers: [6.1.2.11/repeat], expr: 'Space(3)', type: String, value: '   '}
  - {id: repeat-space-none, covers: [6.1.2.11/repeat], expr: 'Space$(0)', type: String, value: ''}
  - {id: repeat-space-negative, covers: [6.1.2.11/repeat], expr: 'Space(-1)', error: 5}
  - {id: repeat-first-character, covers: [6.1.2.11/repeat], expr: 'String(3, "xyz")', type: String, value: 'xxx'}
  - {id: repeat-code, covers: [6.1.2.11/repeat], expr: 'String$(2, 65)', type: String, value: 'AA'}
  - {id: repeat-code-wraps, covers: [6.1.2.11/repeat], expr: 'String(2, 321)', type: String, value: 'AA'}
  - {id: repeat-code-page, covers: [6.1.2.11/repeat], expr: 'AscW(String(1, 128))', value: '8364'}
  - {id: repeat-digit-text, covers: [6.1.2.11/repeat], expr: 'String(2, "65")', type: String, value: '66'}
  - {id: repeat-empty-is-zero, covers: [6.1.2.11/repeat], expr: 'Asc(String(1, Empty))', value: '0'}
  - {id: repeat-none, covers: [6.1.2.11/repeat], expr: 'String(0, "x")', type: String, value: ''}
  - {id: repeat-negative-count, covers: [6.1.2.11/repeat], expr: 'String(-1, "x")', error: 5}
  - {id: repeat-negative-code, covers: [6.1.2.11/repeat], expr: 'Len(String(1, True))', error: 5, office: {type: Long, value: '1'}, recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-225'}
  - {id: repeat-empty-text, covers: [6.1.2.11/repeat], expr: 'String(1, "")', error: 5}
  - {id: repeat-null-character, covers: [6.1.2.11/repeat], expr: 'String(-1, Null)', type: 'Null'}
  - {id: repeat-null-count, covers: [6.1.2.11/repeat], expr: 'String(Null, "a")', error: 94}

  - {id: strreverse-text, covers: [6.1.2.11/strreverse], expr: 'StrReverse("abc d")', type: String, value: 'd cba'}
  - {id: strreverse-empty-text, covers: [6.1.2.11/strreverse], expr: 'StrReverse("")', type: String, value: ''}
  - {id: strreverse-surrogates, covers: [6.1.2.11/strreverse], expr: 'Hex(AscW(StrReverse(ChrW(&HD83D) & ChrW(&HDE00))))', type: String, value: 'DE00'}
  - {id: strreverse-null, covers: [6.1.2.11/strreverse], expr: 'StrReverse(Null)', error: 94}

  - {id: strconv-upper, covers: [6.1.2.11/strconv-case], expr: 'StrConv("aB c", vbUpperCase)', type: String, value: 'AB C'}
  - {id: strconv-lower, covers: [6.1.2.11/strconv-case], expr: 'StrConv("aB C", vbLowerCase)', type: String, value: 'ab c'}
  - {id: strconv-proper, covers: [6.1.2.11/strconv-case], expr: 'StrConv("hELLO wORLD", vbProperCase)', type: String, value: 'Hello World'}
  - {id: strconv-proper-punctuation, covers: [6.1.2.11/strconv-case], expr: 'StrConv("o''neil-smith", vbProperCase)', type: String, value: 'O''neil-smith'}
  - {id: strconv-proper-separators, covers: [6.1.2.11/strconv-case], expr: 'StrConv("a" & vbTab & "b" & vbNullChar & "c", vbProperCase) = "A" & vbTab & "B" & vbNullChar & "C"', type: Boolean, value: 'True'}
  - {id: strconv-outside-code-page, covers: [6.1.2.11/strconv-case], expr: 'StrConv(ChrW(&H3B3), vbUpperCase)', type: String, value: '?'}
  - {id: strconv-zero-keeps-odd-byte, covers: [6.1.2.11/strconv-case], expr: 'LenB(StrConv("a" & ChrB(1), 0))', value: '3'}
  - {id: strconv-locale, covers: [6.1.2.11/strconv-case], expr: 'StrConv("a", vbUpperCase, 1033)', type: String, value: 'A'}
  - {id: strconv-null, covers: [6.1.2.11/strconv-case], expr: 'StrConv(Null, vbUpperCase)', type: 'Null'}
  - {id: strconv-reads-macron-as-letter, covers: [6.1.2.11/strconv-case], expr: 'StrConv(ChrW(&H101), vbLowerCase)', type: String, value: 'a'}
  - {id: strconv-reads-em-space-as-space, covers: [6.1.2.11/strconv-case], expr: 'StrConv("a" & ChrW(&H2003) & "b", vbProperCase)', type: String, value: 'A B'}
  - {id: strconv-proper-after-return, covers: [6.1.2.11/strconv-case], expr: 'Right(StrConv("a" & vbCr & "b", vbProperCase), 1)', type: String, value: 'B'}
  - {id: strconv-proper-not-after-other-controls, covers: [6.1.2.11/strconv-case], expr: 'Right(StrConv("a" & Chr(8) & "b", vbProperCase), 1) & Right(StrConv("a" & Chr(14) & "c", vbProperCase), 1)', type: String, value: 'bc'}
  - {id: strconv-proper-after-ideographic-space, covers: [6.1.2.11/strconv-case], expr: 'Right(StrConv("a" & ChrW(&H3000) & "b", vbProperCase, &H411), 1)', type: String, value: 'B'}
  - {id: strconv-micro-sign-stays, covers: [6.1.2.11/strconv-case], expr: 'AscW(StrConv(ChrW(181), vbUpperCase))', value: '181'}

  - {id: strconv-from-unicode-length, covers: [6.1.2.11/strconv-bytes], expr: 'LenB(StrConv("abc", vbFromUnicode))', value: '3'}
  - {id: strconv-from-unicode-code-page, covers: [6.1.2.11/strconv-bytes], expr: 'CLng(AscB(StrConv(ChrW(&H20AC), vbFromUnicode)))', type: Long, value: '128'}
  - {id: strconv-round-trip, covers: [6.1.2.11/strconv-bytes], expr: 'StrConv(StrConv("abc", vbFromUnicode), vbUnicode)', type: String, value: 'abc'}
  - {id: strconv-unicode-widens-bytes, covers: [6.1.2.11/strconv-bytes], expr: 'StrConv("a", vbUnicode) = "a" & vbNullChar', type: Boolean, value: 'True'}

  - {id: strconv-wide-in-english, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv("a", vbWide)', error: 5}
  - {id: strconv-katakana-in-english, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv("a", vbKatakana)', error: 5}
  - {id: strconv-wide, covers: [6.1.2.11/strconv-east-asia], expr: 'Hex(AscW(StrConv("A", vbWide, &H411)))', type: String, value: 'FF21'}
  - {id: strconv-narrow, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv(ChrW(&HFF21), vbNarrow, &H411)', type: String, value: 'A'}
  - {id: strconv-katakana, covers: [6.1.2.11/strconv-east-asia], expr: 'Hex(AscW(StrConv(ChrW(&H3042), vbKatakana, &H411)))', type: String, value: '30A2'}
  - {id: strconv-hiragana, covers: [6.1.2.11/strconv-east-asia], expr: 'Hex(AscW(StrConv(ChrW(&H30A2), vbHiragana, &H411)))', type: String, value: '3042'}
  - {id: strconv-wide-chinese, covers: [6.1.2.11/strconv-east-asia], expr: 'Hex(AscW(StrConv("A", vbWide, &H804)))', type: String, value: 'FF21'}
  - {id: strconv-narrow-korean, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv(ChrW(&HFF21), vbNarrow, &H412)', type: String, value: 'A'}
  - {id: strconv-katakana-chinese, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv("a", vbKatakana, &H804)', error: 5}
  - {id: strconv-wide-with-case, covers: [6.1.2.11/strconv-east-asia], expr: 'Hex(AscW(StrConv("a", vbWide + vbUpperCase, &H411)))', type: String, value: 'FF21'}
  - {id: strconv-wide-keeps-backslash, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv("\", vbWide, &H411)', type: String, value: '\'}
  - {id: strconv-narrow-keeps-backslash, covers: [6.1.2.11/strconv-east-asia], expr: 'Hex(AscW(StrConv(ChrW(&HFF3C), vbNarrow, &H411)))', type: String, value: 'FF3C'}
  - {id: strconv-wide-joins-voiced-mark, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv(ChrW(&HFF76) & ChrW(&HFF9E), vbWide, &H411) = ChrW(&H30AC)', type: Boolean, value: 'True'}
  - {id: strconv-wide-joins-semi-voiced-mark, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv("A" & ChrW(&HFF8A) & ChrW(&HFF9F), vbWide, &H411) = ChrW(&HFF21) & ChrW(&H30D1)', type: Boolean, value: 'True'}
  - {id: strconv-narrow-splits-voiced, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv(ChrW(&H30AC), vbNarrow, &H411) = ChrW(&HFF76) & ChrW(&HFF9E)', type: Boolean, value: 'True'}
  - {id: strconv-narrow-keeps-hiragana, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv(ChrW(&H304C), vbNarrow, &H411) = ChrW(&H304C)', type: Boolean, value: 'True'}
  - {id: strconv-katakana-first-only, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv("A" & ChrW(&H3041) & ChrW(&H30A2), vbKatakana, &H411) = "A" & ChrW(&H30A1) & ChrW(&H30A2)', type: Boolean, value: 'True'}
  - {id: strconv-hiragana-first-only, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv("A" & ChrW(&H30A1) & ChrW(&H4E00), vbHiragana, &H411) = "A" & ChrW(&H3041) & ChrW(&H4E00)', type: Boolean, value: 'True'}
  - {id: strconv-katakana-then-narrow, covers: [6.1.2.11/strconv-east-asia], expr: 'Hex(AscW(StrConv(ChrW(&H3042), vbKatakana + vbNarrow, &H411)))', type: String, value: 'FF71'}
  - {id: strconv-wide-keeps-kana, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv(ChrW(&H3042) & ChrW(&H30A2), vbWide, &H411) = ChrW(&H3042) & ChrW(&H30A2)', type: Boolean, value: 'True'}
  - {id: strconv-last-kana, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv(ChrW(&H3096), vbKatakana, &H411) & StrConv(ChrW(&H30F6), vbHiragana, &H411) = ChrW(&H30F6) & ChrW(&H3096)', type: Boolean, value: 'True'}
  - {id: strconv-case-chinese, covers: [6.1.2.11/strconv-east-asia], expr: 'StrConv("a", vbUpperCase, &H804)', type: String, value: 'A'}

  - {id: strconv-over, covers: [6.1.2.11/strconv-errors], expr: 'StrConv("a", 256)', error: 5}
  - {id: strconv-negative, covers: [6.1.2.11/strconv-errors], expr: 'StrConv("a", -1)', error: 5}
  - {id: strconv-both-directions, covers: [6.1.2.11/strconv-errors], expr: 'StrConv("a", vbUnicode + vbFromUnicode)', error: 5}
  - {id: strconv-both-widths, covers: [6.1.2.11/strconv-errors], expr: 'StrConv("a", vbWide + vbNarrow, &H411)', error: 5}
  - {id: strconv-unicode-with-case, covers: [6.1.2.11/strconv-errors], expr: 'StrConv("a", vbUnicode + vbUpperCase)', error: 5}
  - {id: strconv-unknown-locale, covers: [6.1.2.11/strconv-errors], expr: 'StrConv("a", vbUpperCase, 9999)', error: 5}
  - {id: strconv-both-kana, covers: [6.1.2.11/strconv-errors], expr: 'StrConv("a", vbKatakana + vbHiragana, &H411)', error: 5}
  - {id: strconv-user-default-locale, covers: [6.1.2.11/strconv-errors], expr: 'StrConv("a", vbUpperCase, 1024)', error: 5}
  - {id: strconv-proper-after-line-feed, title: A word starts after a line feed, covers: [6.1.2.11/strconv-case], expr: 'Right(StrConv("a" & Chr(10) & "b", vbProperCase), 1)', type: String, value: 'B'}
  - {id: strconv-proper-after-vertical-tab, title: A word starts after a vertical tab, covers: [6.1.2.11/strconv-case], expr: 'Right(StrConv("a" & Chr(11) & "b", vbProperCase), 1)', type: String, value: 'B'}
  - {id: strconv-proper-after-form-feed, title: A word starts after a form feed, covers: [6.1.2.11/strconv-case], expr: 'Right(StrConv("a" & Chr(12) & "b", vbProperCase), 1)', type: String, value: 'B'}

cases:
  - id: strconv-byte-array
    title: A Byte array carries ANSI text in both directions
    covers: [6.1.2.11/strconv-bytes]
    source: |
      Sub Main()
          Dim b() As Byte
          b = StrConv("Hi!", vbFromUnicode)
          Debug.Print UBound(b) & " " & b(1)
          Debug.Print StrConv(b, vbUnicode)
      End Sub
    expect:
      output: ["2 105", "Hi!"]

  - id: chr-every-code
    title: Each code from 0 to 255 names a character of its own, which Asc gives back
    covers: [6.1.2.11/chr]
    source: |
      Sub Main()
          Dim i As Long, same As Long
          For i = 0 To 255
              If Asc(Chr(i)) = i And AscW(Chr(i)) <> &HFFFD Then same = same + 1
          Next
          Debug.Print CStr(same)
      End Sub
    expect:
      output: ["256"]
