section: "5.5.1.2.4"
rows:
  - {id: from-string-nine-digits, title: 'Nine digits are read whole', covers: [5.5.1.2.4/number-text],
    expr: 'CLng("999999999")', value: '999999999'}
  - {id: from-string-many-whole-digits, title: 'Digits beyond the precision of a Double still count towards its magnitude', covers: [5.5.1.2.4/number-text],
    expr: 'CDbl("1" & String(50, "0"))', value: '1E+50'}
  - {id: from-string-many-leading-zeros, title: 'Leading zeros take nothing from the precision', covers: [5.5.1.2.4/number-text],
    expr: 'CDbl(String(50, "0") & "12.5")', value: '12.5'}
  - {id: from-string-exact-tie, title: 'A tie with zeros after it rounds to even', covers: [5.5.1.2.4/number-text],
    expr: 'CLng("2.500")', value: '2'}
  - {id: from-string-above-tie, title: 'A digit after a 5 makes it no tie', covers: [5.5.1.2.4/number-text],
    expr: 'CLng("2.501")', value: '3'}
  - {id: from-string-above-tie-then-zero, title: 'A zero after that digit does not make it a tie again', covers: [5.5.1.2.4/number-text],
    expr: 'CLng("2.510")', value: '3'}
  - {id: from-string-small-to-whole, title: 'A number far below one rounds to zero', covers: [5.5.1.2.4/number-text],
    expr: 'CLng("0.006")', value: '0'}
  - {id: from-string-zero-large-exponent, title: 'Zero with a large exponent is zero as a Long', covers: [5.5.1.2.4/number-text],
    expr: 'CLng("0E30")', value: '0'}
  - {id: from-string-zero-large-exponent-decimal, title: 'Zero with a large exponent is zero as a Decimal', covers: [5.5.1.2.4/number-text],
    expr: 'CDec("0E40")', value: '0'}
  - {id: from-string-rounds-to-least-decimal, title: 'Text that is nearer the least Decimal than zero gives that Decimal', covers: [5.5.1.2.4/number-text],
    expr: 'CDec("9E-29")', value: '0.0000000000000000000000000001'}
  - {id: from-string-positive-exponent-few-digits, title: 'A few digits with a positive exponent give the nearest Double', covers: [5.5.1.2.4/number-text],
    expr: 'CDbl("1E5") = 100000#', value: 'True'}
  - {id: from-string-twenty-digits, title: 'More digits than 64 bits hold give the nearest Double', covers: [5.5.1.2.4/number-text],
    expr: 'CDbl("98765432109876543210.5")', value: '9.87654321098765E+19'}
  - {id: from-string-hex-letter-a, title: 'A is the hexadecimal digit for ten', covers: [5.5.1.2.4/radix-text],
    expr: 'CLng("&HA0")', value: '160'}
  - {id: from-string-hex-above-long, title: 'Hexadecimal text of 33 bits does not fit a Long', covers: [5.5.1.2.4/radix-text],
    expr: 'CLng("&H100000000")', error: 6}
  - {id: from-string-tab-around, title: 'Tabs around a number are white space', covers: [5.5.1.2.4/number-text],
    expr: 'CLng(vbTab & "12" & vbTab)', value: '12'}
  - {id: to-string-exponent-ten, title: 'An exponent of two digits takes no zero before it', covers: [5.5.1.2.4/significant-digits],
    expr: 'CStr(CSng(1E+10))', value: '1E+10'}
  - {id: to-string-currency-zero, title: 'A Currency zero has no sign', covers: [5.5.1.2.4/fixed-point-digits],
    expr: 'CStr(CCur(0))', value: '0'}
  - {id: to-string-thirtieth-of-december, title: 'Only in 1899 is 30 December left out of the text of a Date', covers: [5.5.1.2.4/boolean-and-date-text],
    expr: 'CStr(#12/30/2020#)', value: '12/30/2020'}
  - {id: to-string-day-before-zero, title: 'The other days of December 1899 keep their date', covers: [5.5.1.2.4/boolean-and-date-text],
    expr: 'CStr(#12/29/1899#)', value: '12/29/1899'}
  - {id: to-string-thirtieth-of-november, title: 'The 30th of another month of 1899 keeps its date', covers: [5.5.1.2.4/boolean-and-date-text],
    expr: 'CStr(#11/30/1899#)', value: '11/30/1899'}
  - {id: from-string-year-100, title: 'The year 100 is not a two-digit year', covers: [5.5.1.2.4/date-text],
    expr: 'CDate("1/2/100")', date: '0100-01-02 00:00:00'}
  - {id: from-string-four-time-parts, title: 'A time has no fourth part', covers: [5.5.1.2.4/date-text],
    expr: 'CDate("1:02:03:04")', error: 13}
  - {id: from-string-month-and-three-numbers, title: 'A date with a month name has at most two numbers', covers: [5.5.1.2.4/date-text],
    expr: 'CDate("Jan 2 3 2004")', error: 13}
  - {id: from-string-long-tie, title: 'A tie with fifty zeros after it still rounds to even', covers: [5.5.1.2.4/number-text],
    expr: 'CLng("2.5" & String(50, "0"))', value: '2'}
  - {id: from-string-far-above-tie, title: 'A digit fifty places after a 5 makes it no tie', covers: [5.5.1.2.4/number-text],
    expr: 'CLng("2.5" & String(50, "0") & "1")', value: '3'}
  - {id: from-string-tiny-with-all-digits, title: 'Fifteen digits near the least Double are all kept', covers: [5.5.1.2.4/number-text],
    expr: 'CDbl("1.23456789012345E-300")', value: '1.23456789012345E-300'}
  - {id: from-string-octal-32-bits, title: 'Eleven octal digits fill the 32 bits of a Long', covers: [5.5.1.2.4/radix-text],
    expr: 'CLng("&O37777777777")', value: '-1', recorded: 'jca02266/vba-runner:tests/excel/queue/RadixMatrix.result#XL-175'}
  - {id: from-string-hex-above-longlong, title: 'Hexadecimal text of 65 bits does not fit a LongLong', covers: [5.5.1.2.4/radix-text],
    expr: 'CLngLng("&H10000000000000000")', error: 6, recorded: 'jca02266/vba-runner:tests/excel/queue/RadixMatrix.result#XL-179'}
