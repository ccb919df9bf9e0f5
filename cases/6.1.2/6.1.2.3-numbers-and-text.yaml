section: "6.1.2.3"
rows:
  - {id: fix-positive, covers: [6.1.2.3/fix], expr: 'Fix(99.8)', type: Double, value: '99'}
  - {id: fix-negative, covers: [6.1.2.3/fix], expr: 'Fix(-99.8)', type: Double, value: '-99'}
  - {id: fix-single, covers: [6.1.2.3/fix], expr: 'Fix(-2.5!)', type: Single, value: '-2'}
  - {id: fix-decimal, covers: [6.1.2.3/fix], expr: 'Fix(CDec("-12345678901234567890.9"))', type: Decimal, value: '-12345678901234567890'}
  - {id: fix-longlong, covers: [6.1.2.3/fix], expr: 'Fix(9007199254740993^)', type: LongLong, value: '9007199254740993'}
  - {id: fix-beyond-longlong, covers: [6.1.2.3/fix], expr: 'Fix(1E+20)', type: Double, value: '1E+20'}
  - {id: fix-date, covers: [6.1.2.3/fix], expr: 'Fix(#3/15/2024# + TimeSerial(23, 0, 0))', type: Date, date: '2024-03-15'}
  - {id: fix-text, covers: [6.1.2.3/fix], expr: 'Fix("-2.7")', type: Double, value: '-2'}
  - {id: fix-true, covers: [6.1.2.3/fix], expr: 'Fix(True)', type: Integer, value: '-1'}
  - {id: fix-empty, covers: [6.1.2.3/fix], expr: 'Fix(Empty)', type: Integer, value: '0'}
  - {id: fix-null, covers: [6.1.2.3/fix], expr: 'Fix(Null)', type: 'Null'}
  - {id: fix-word, covers: [6.1.2.3/fix], expr: 'Fix("x")', error: 13}
  - {id: fix-positive-decimal, covers: [6.1.2.3/fix], expr: 'Fix(CDec("2.6"))', type: Decimal, value: '2'}

  - {id: int-positive, covers: [6.1.2.3/int], expr: 'Int(99.8)', type: Double, value: '99'}
  - {id: int-negative, covers: [6.1.2.3/int], expr: 'Int(-99.2)', type: Double, value: '-100'}
  - {id: int-negative-whole, covers: [6.1.2.3/int], expr: 'Int(-99#)', type: Double, value: '-99'}
  - {id: int-single, covers: [6.1.2.3/int], expr: 'Int(-2.5!)', type: Single, value: '-3'}
  - {id: int-currency-under, covers: [6.1.2.3/int], expr: 'Int(-922337203685477.5@)', error: 6}
  - {id: int-decimal, covers: [6.1.2.3/int], expr: 'Int(CDec("-12345678901234567890.1"))', type: Decimal, value: '-12345678901234567891'}
  - {id: int-byte, covers: [6.1.2.3/int], expr: 'Int(CByte(7))', type: Byte, value: '7'}
  - {id: int-long, covers: [6.1.2.3/int], expr: 'Int(-7&)', type: Long, value: '-7'}
  - {id: int-date, covers: [6.1.2.3/int], expr: 'Int(#3/15/2024# + TimeSerial(23, 0, 0))', type: Date, date: '2024-03-15'}
  - {id: int-text, covers: [6.1.2.3/int], expr: 'Int("-2.2")', type: Double, value: '-3'}
  - {id: int-null, covers: [6.1.2.3/int], expr: 'Int(Null)', type: 'Null'}
  - {id: int-error, covers: [6.1.2.3/int], expr: 'Int(CVErr(5))', error: 13}
  - {id: int-positive-decimal, covers: [6.1.2.3/int], expr: 'Int(CDec("2.4"))', type: Decimal, value: '2'}

  - {id: whole-part-variant-widens, covers: [6.1.2.3/declared-type], expr: 'Fix(CVar(5)) * 7000', type: Long, value: '35000'}

  - {id: hex-positive, covers: [6.1.2.3/hex], expr: 'Hex(459)', type: String, value: '1CB'}
  - {id: hex-zero, covers: [6.1.2.3/hex], expr: 'Hex(0)', type: String, value: '0'}
  - {id: hex-byte, covers: [6.1.2.3/hex], expr: 'Hex(CByte(255))', type: String, value: 'FF'}
  - {id: hex-negative-integer, covers: [6.1.2.3/hex], expr: 'Hex(-1)', type: String, value: 'FFFF'}
  - {id: hex-least-integer, covers: [6.1.2.3/hex], expr: 'Hex$(CInt(-32768))', type: String, value: '8000'}
  - {id: hex-true, covers: [6.1.2.3/hex], expr: 'Hex(True)', type: String, value: 'FFFF'}
  - {id: hex-negative-long, covers: [6.1.2.3/hex], expr: 'Hex$(CLng(-7))', type: String, value: 'FFFFFFF9'}
  - {id: hex-negative-longlong, covers: [6.1.2.3/hex], expr: 'Hex(-1^)', type: String, value: 'FFFFFFFFFFFFFFFF'}
  - {id: hex-negative-double, covers: [6.1.2.3/hex], expr: 'Hex$(-7.5)', type: String, value: 'FFFFFFFFFFFFFFF8'}
  - {id: hex-beyond-long, covers: [6.1.2.3/hex], expr: 'Hex$(4294967296#)', type: String, value: '100000000'}
  - {id: hex-beyond-longlong, covers: [6.1.2.3/hex], expr: 'Hex(1E+19)', error: 6}
  - {id: hex-variant-long, covers: [6.1.2.3/hex], expr: 'Hex(CVar(-7&))', type: String, value: 'FFFFFFF9'}
  - {id: hex-text, covers: [6.1.2.3/hex], expr: 'Hex("255")', type: String, value: 'FF'}
  - {id: hex-word, covers: [6.1.2.3/hex], expr: 'Hex("FF")', error: 13}
  - {id: hex-empty, covers: [6.1.2.3/hex], expr: 'Hex(Empty)', type: String, value: '0'}
  - {id: hex-null, covers: [6.1.2.3/hex], expr: 'Hex(Null)', type: 'Null'}
  - {id: hex-dollar-null, covers: [6.1.2.3/hex], expr: 'Hex$(Null)', error: 94}

  - {id: oct-positive, covers: [6.1.2.3/oct], expr: 'Oct(459)', type: String, value: '713'}
  - {id: oct-rounds, covers: [6.1.2.3/oct], expr: 'Oct(8.5)', type: String, value: '10'}
  - {id: oct-negative-integer, covers: [6.1.2.3/oct], expr: 'Oct(-1)', type: String, value: '177777'}
  - {id: oct-negative-long, covers: [6.1.2.3/oct], expr: 'Oct$(CLng(-7))', type: String, value: '37777777771'}
  - {id: oct-negative-longlong, covers: [6.1.2.3/oct], expr: 'Oct(-1^)', type: String, value: '1777777777777777777777'}
  - {id: oct-empty, covers: [6.1.2.3/oct], expr: 'Oct(Empty)', type: String, value: '0'}
  - {id: oct-word, covers: [6.1.2.3/oct], expr: 'Oct("x")', error: 13}
  - {id: oct-null, covers: [6.1.2.3/oct], expr: 'Oct(Null)', type: 'Null'}
  - {id: oct-dollar-null, covers: [6.1.2.3/oct], expr: 'Oct$(Null)', error: 94}

  - {id: str-positive, covers: [6.1.2.3/str], expr: 'Str(459)', type: String, value: ' 459'}
  - {id: str-zero, covers: [6.1.2.3/str], expr: 'Str(0)', type: String, value: ' 0'}
  - {id: str-negative, covers: [6.1.2.3/str], expr: 'Str(-459.65)', type: String, value: '-459.65'}
  - {id: str-single, covers: [6.1.2.3/str], expr: 'Str$(1.5!)', type: String, value: ' 1.5'}
  - {id: str-currency, covers: [6.1.2.3/str], expr: 'Str(CCur(1234.5))', type: String, value: ' 1234.5'}
  - {id: str-longlong, covers: [6.1.2.3/str], expr: 'Str(9007199254740993^)', type: String, value: ' 9007199254740993'}
  - {id: str-exponent, covers: [6.1.2.3/str], expr: 'Str(1E+20)', type: String, value: ' 1E+20'}
  - {id: str-date, covers: [6.1.2.3/str], expr: 'Str(#3/15/2024#)', type: String, value: '3/15/2024'}
  - {id: str-error, covers: [6.1.2.3/str], expr: 'Str(CVErr(5))', error: 13}
  - {id: str-word, covers: [6.1.2.3/str], expr: 'Str("x")', error: 13}
  - {id: str-null, covers: [6.1.2.3/str], expr: 'Str(Null)', type: 'Null'}
  - {id: str-dollar-null, covers: [6.1.2.3/str], expr: 'Str$(Null)', error: 94}

  - {id: val-whole, covers: [6.1.2.3/val], expr: 'Val("2457")', value: '2457'}
  - {id: val-inner-blanks, covers: [6.1.2.3/val], expr: 'Val(" 2 45 7")', value: '2457'}
  - {id: val-tab-and-line-feed, covers: [6.1.2.3/val], expr: 'Val("1" & vbTab & "2" & vbLf & "3")', value: '123'}
  - {id: val-stops-at-letter, covers: [6.1.2.3/val], expr: 'Val("24 and 57")', value: '24'}
  - {id: val-stops-at-comma, covers: [6.1.2.3/val], expr: 'Val("1,000")', value: '1'}
  - {id: val-stops-at-second-point, covers: [6.1.2.3/val], expr: 'Val("1.2.3")', value: '1.2'}
  - {id: val-signed-fraction, covers: [6.1.2.3/val], expr: 'Val("-.5")', value: '-0.5'}
  - {id: val-plus, covers: [6.1.2.3/val], expr: 'Val("+5")', value: '5'}
  - {id: val-result-type, title: 'Val gives a Double', covers: [6.1.2.3/val], expr: 'Val("+5")', type: Double}
  - {id: val-exponent, covers: [6.1.2.3/val], expr: 'Val("1.5e-1x")', value: '0.15'}
  - {id: val-currency-symbol, covers: [6.1.2.3/val], expr: 'Val("$5")', value: '0'}
  - {id: val-empty-text, covers: [6.1.2.3/val], expr: 'Val("")', value: '0'}
  - {id: val-zero-result-type, title: 'Val gives its 0 as a Double', covers: [6.1.2.3/val], expr: 'Val("")', type: Double}
  - {id: val-percent-on-whole, covers: [6.1.2.3/val], expr: 'Val("50%")', value: '50'}
  - {id: val-percent-on-fraction, covers: [6.1.2.3/val], expr: 'Val("50.5%")', error: 13}
  - {id: val-null, covers: [6.1.2.3/val], expr: 'Val(Null)', error: 94}
  - {id: val-two-signs, covers: [6.1.2.3/val], expr: 'Val("--5")', value: '0'}
  - {id: val-two-points, covers: [6.1.2.3/val], expr: 'Val("1..5")', value: '1'}

  - {id: val-radix-hex, covers: [6.1.2.3/val-radix], expr: 'Val("&H1Fz")', value: '31'}
  - {id: val-radix-octal, covers: [6.1.2.3/val-radix], expr: 'Val("&O178")', value: '15'}
  - {id: val-radix-integer-wraps, covers: [6.1.2.3/val-radix], expr: 'Val("&HFFFF")', value: '-1'}
  - {id: val-radix-seventeen-bits, covers: [6.1.2.3/val-radix], expr: 'Val("&H10000")', value: '65536'}
  - {id: val-radix-long-wraps, covers: [6.1.2.3/val-radix], expr: 'Val("&HFFFFFFFF")', value: '-1'}
  - {id: val-radix-low-32-bits, covers: [6.1.2.3/val-radix], expr: 'Val("&H123456789")', value: '591751049'}
  - {id: val-radix-percent-overflows, covers: [6.1.2.3/val-radix], expr: 'Val("&H10000%")', error: 6}
  - {id: val-radix-ampersand, covers: [6.1.2.3/val-radix], expr: 'Val("&HFFFF&")', value: '65535'}
  - {id: val-radix-caret, covers: [6.1.2.3/val-radix], expr: 'Val("&HFFFFFFFF^")', value: '4294967295'}
  - {id: val-radix-bang, covers: [6.1.2.3/val-radix], expr: 'Val("&H8000!")', value: '32768'}
  - {id: val-radix-bang-wraps, covers: [6.1.2.3/val-radix], expr: 'Val("&HFFFFFFFF!")', value: '-1'}
  - {id: val-radix-hash-wide, covers: [6.1.2.3/val-radix], expr: 'Val("&H100000000#")', value: '4294967296'}
  - {id: val-radix-wide-single, covers: [6.1.2.3/val-radix], expr: 'Val("&H100000000!")', value: '4294967296'}
  - {id: val-radix-wide-currency, covers: [6.1.2.3/val-radix], expr: 'Val("&H100000000@")', value: '4294967296'}
  - {id: val-radix-stops-after-suffix, covers: [6.1.2.3/val-radix], expr: 'Val("&H1&2")', value: '1'}
  - {id: val-radix-over-64-bits, covers: [6.1.2.3/val-radix], expr: 'Val("&H10000000000000000")', error: 6}
  - {id: val-hex-integer-suffix, covers: [6.1.2.3/val-radix], expr: 'Val("&HFFFF%")', value: '-1'}

cases:
  - id: fix-currency
    title: Fix(-CCur(2.9)) is the Currency -2
    covers: [6.1.2.3/fix]
    source: |
      Sub Main()
          Dim v As Variant
          v = Fix(-CCur(2.9))
          Debug.Print TypeName(v) & " " & CStr(CDbl(v))
      End Sub
    expect:
      output: ["Currency -2"]

  - id: int-currency
    title: Int(-CCur(2.0001)) is the Currency -3
    covers: [6.1.2.3/int]
    source: |
      Sub Main()
          Dim v As Variant
          v = Int(-CCur(2.0001))
          Debug.Print TypeName(v) & " " & CStr(CDbl(v))
      End Sub
    expect:
      output: ["Currency -3"]

  - id: int-whole-currency
    title: Int(-CCur(2)) is the Currency -2
    covers: [6.1.2.3/int]
    source: |
      Sub Main()
          Dim v As Variant
          v = Int(-CCur(2))
          Debug.Print TypeName(v) & " " & CStr(CDbl(v))
      End Sub
    expect:
      output: ["Currency -2"]

  - id: whole-part-fix-both-signs
    title: Fix rounds a positive Decimal down and a negative one up
    covers: [6.1.2.3/fix]
    source: |
      Sub Main()
          Debug.Print CStr(Fix(CDec("2.9")))
          Debug.Print CStr(Fix(CDec("-2.9")))
      End Sub
    expect:
      output: ["2", "-2"]

  - id: whole-part-fix-overflows
    title: Fix of an Integer overflows as an Integer
    covers: [6.1.2.3/declared-type]
    source: |
      Sub Main()
          Dim n As Integer
          n = 5
          Debug.Print CStr(Fix(n) * 7000)
      End Sub
    expect:
      error: 6

  - id: whole-part-int-overflows
    title: Int of an Integer overflows as an Integer
    covers: [6.1.2.3/declared-type]
    source: |
      Sub Main()
          Dim n As Integer
          n = 5
          Debug.Print CStr(Int(n) * 7000)
      End Sub
    expect:
      error: 6
