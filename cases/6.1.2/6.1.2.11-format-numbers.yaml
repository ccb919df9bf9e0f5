section: "6.1.2.11"
rows:
  - {id: format-default-number, covers: [6.1.2.11/format-default], expr: 'Format(1.5)', type: String, value: '1.5'}
  - {id: format-default-empty-format, covers: [6.1.2.11/format-default], expr: 'Format$(-23, "")', type: String, value: '-23', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-default-boolean, covers: [6.1.2.11/format-default], expr: 'Format(True)', type: String, value: 'True', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-default-date, covers: [6.1.2.11/format-default], expr: 'Format(#3/15/2024# + TimeSerial(14, 5, 9))', type: String, value: '3/15/2024 2:05:09 PM', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-default-empty, covers: [6.1.2.11/format-default], expr: 'Format(Empty)', type: String, value: '', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-default-null, covers: [6.1.2.11/format-default], expr: 'Format(Null)', type: 'Null', office: {type: String, value: ''}, recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}

  - {id: format-argument-null-format, covers: [6.1.2.11/format-arguments], expr: 'Format(1, Null)', error: 94}
  - {id: format-argument-error, covers: [6.1.2.11/format-arguments], expr: 'Format(CVErr(5), "0")', error: 13}
  - {id: format-argument-array, covers: [6.1.2.11/format-arguments], expr: 'Format(Array(1), "0")', error: 13}
  - {id: format-argument-first-day, covers: [6.1.2.11/format-arguments], expr: 'Format(1, "0", 8)', error: 5}
  - {id: format-argument-first-week, covers: [6.1.2.11/format-arguments], expr: 'Format(1, "0", vbSunday, 4)', error: 5}
  - {id: format-argument-long-format, covers: [6.1.2.11/format-arguments], expr: 'Len(Format(1, String(300, "0")))', value: '257'}
  - {id: format-argument-named, covers: [6.1.2.11/format-arguments], expr: 'Format(Format:="0.0", Expression:=2)', type: String, value: '2.0'}

  - {id: format-named-general, covers: [6.1.2.11/format-named-numbers], expr: 'Format(1234.5, "General Number")', type: String, value: '1234.5', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-currency, covers: [6.1.2.11/format-named-numbers], expr: 'Format(1234.5, "Currency")', type: String, value: '$1,234.50', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-fixed, covers: [6.1.2.11/format-named-numbers], expr: 'Format(1234.5, "Fixed")', type: String, value: '1234.50', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-standard, covers: [6.1.2.11/format-named-numbers], expr: 'Format(-1234.5, "Standard")', type: String, value: '-1,234.50', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-percent, covers: [6.1.2.11/format-named-numbers], expr: 'Format(12.345, "Percent")', type: String, value: '1234.50%', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-scientific, covers: [6.1.2.11/format-named-numbers], expr: 'Format(1234.5, "Scientific")', type: String, value: '1.23E+03', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-any-case, covers: [6.1.2.11/format-named-numbers], expr: 'Format(0.5, "fIXED")', type: String, value: '0.50', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-yes, covers: [6.1.2.11/format-named-numbers], expr: 'Format(-0.1, "Yes/No")', type: String, value: 'Yes', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-no, covers: [6.1.2.11/format-named-numbers], expr: 'Format(0, "Yes/No")', type: String, value: 'No', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-true, covers: [6.1.2.11/format-named-numbers], expr: 'Format(2, "True/False")', type: String, value: 'True', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-false, covers: [6.1.2.11/format-named-numbers], expr: 'Format(0, "True/False")', type: String, value: 'False'}
  - {id: format-named-on, covers: [6.1.2.11/format-named-numbers], expr: 'Format(True, "On/Off")', type: String, value: 'On', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-named-off, covers: [6.1.2.11/format-named-numbers], expr: 'Format(0, "On/Off")', type: String, value: 'Off', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}

  - {id: format-digit-zeros-pad, covers: [6.1.2.11/format-digits], expr: 'Format(5.5, "000.00")', type: String, value: '005.50', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-digit-hashes-do-not-pad, covers: [6.1.2.11/format-digits], expr: 'Format(5.5, "###.##")', type: String, value: '5.5'}
  - {id: format-digit-no-leading-zero, covers: [6.1.2.11/format-digits], expr: 'Format(0.5, "#.0")', type: String, value: '.5', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-digit-zero-in-hashes, covers: [6.1.2.11/format-digits], expr: 'Format(0, "#")', type: String, value: '', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-digit-bare-point, covers: [6.1.2.11/format-digits], expr: 'Format(5, "#.##")', type: String, value: '5.', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-digit-optional-place, covers: [6.1.2.11/format-digits], expr: 'Format(1.234, "0.0#")', type: String, value: '1.23', recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-129'}
  - {id: format-digit-surplus, covers: [6.1.2.11/format-digits], expr: 'Format(12345, "0")', type: String, value: '12345', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-digit-surplus-at-first, covers: [6.1.2.11/format-digits], expr: 'Format(12345, "0-00")', type: String, value: '123-45'}
  - {id: format-digit-between-literals, covers: [6.1.2.11/format-digits], expr: 'Format(5551234567#, "(000) 000-0000")', type: String, value: '(555) 123-4567'}
  - {id: format-digit-large-double, covers: [6.1.2.11/format-digits], expr: 'Format(1E+20, "0")', type: String, value: '100000000000000000000', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}

  - {id: format-round-tie, covers: [6.1.2.11/format-rounding], expr: 'Format(2.5, "0")', type: String, value: '3', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-round-negative-tie, covers: [6.1.2.11/format-rounding], expr: 'Format(-2.5, "0")', type: String, value: '-3', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-round-decimal-digits, covers: [6.1.2.11/format-rounding], expr: 'Format(1.005, "0.00")', type: String, value: '1.01', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-round-carries, covers: [6.1.2.11/format-rounding], expr: 'Format(999.996, "#,##0.00")', type: String, value: '1,000.00'}
  - {id: format-round-up-from-nothing, covers: [6.1.2.11/format-rounding], expr: 'Format(0.005, "0.00")', type: String, value: '0.01'}
  - {id: format-round-double-digits, covers: [6.1.2.11/format-rounding], expr: 'Format(1 / 3, "0.00000000000000000")', type: String, value: '0.33333333333333300'}
  - {id: format-round-single-digits, covers: [6.1.2.11/format-rounding], expr: 'Format(0.1!, "0.0000000000")', type: String, value: '0.1000000000'}
  - {id: format-round-currency, covers: [6.1.2.11/format-rounding], expr: 'Format(922337203685477.5807@, "0.0000")', type: String, value: '922337203685477.5807'}
  - {id: format-round-longlong, covers: [6.1.2.11/format-rounding], expr: 'Format(9007199254740993^, "0")', type: String, value: '9007199254740993'}
  - {id: format-round-decimal, covers: [6.1.2.11/format-rounding], expr: 'Format(CDec("0.12345678901234567895"), "0.0000000000000000000")', type: String, value: '0.1234567890123456790'}

  - {id: format-scale-groups, covers: [6.1.2.11/format-scaling], expr: 'Format(1234567, "#,##0")', type: String, value: '1,234,567', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-scale-no-group-needed, covers: [6.1.2.11/format-scaling], expr: 'Format(999, "#,##0")', type: String, value: '999', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-scale-groups-wherever-comma-is, covers: [6.1.2.11/format-scaling], expr: 'Format(1234567, "#,0")', type: String, value: '1,234,567', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-scale-groups-padding, covers: [6.1.2.11/format-scaling], expr: 'Format(5, "0,000")', type: String, value: '0,005'}
  - {id: format-scale-thousands, covers: [6.1.2.11/format-scaling], expr: 'Format(1234567, "#,##0,")', type: String, value: '1,235', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-scale-millions, covers: [6.1.2.11/format-scaling], expr: 'Format(100000000, "##0,,")', type: String, value: '100', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-scale-before-point, covers: [6.1.2.11/format-scaling], expr: 'Format(1250, "0,.0")', type: String, value: '1.3', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-scale-percent, covers: [6.1.2.11/format-scaling], expr: 'Format(5, "0.00%")', type: String, value: '500.00%', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-scale-percent-first, covers: [6.1.2.11/format-scaling], expr: 'Format(0.256, "%0")', type: String, value: '%26', office: {type: String, value: '%0'}, recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}

  - {id: format-exponent-plus, covers: [6.1.2.11/format-exponent], expr: 'Format(12345.6, "0.00E+00")', type: String, value: '1.23E+04', recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-119'}
  - {id: format-exponent-negative, covers: [6.1.2.11/format-exponent], expr: 'Format(0.0012, "0.0E+00")', type: String, value: '1.2E-03', recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-120'}
  - {id: format-exponent-minus-form, covers: [6.1.2.11/format-exponent], expr: 'Format(12345.6, "0.0E-0")', type: String, value: '1.2E4', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-exponent-minus-form-negative, covers: [6.1.2.11/format-exponent], expr: 'Format(0.0012, "0.0E-0")', type: String, value: '1.2E-3', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-exponent-lower-case, covers: [6.1.2.11/format-exponent], expr: 'Format(12345.6, "0.0e+0")', type: String, value: '1.2e+4'}
  - {id: format-exponent-zero, covers: [6.1.2.11/format-exponent], expr: 'Format(0, "0.00E+00")', type: String, value: '0.00E+00', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-exponent-wide, covers: [6.1.2.11/format-exponent], expr: 'Format(1E+100, "0E+0")', type: String, value: '1E+100'}
  - {id: format-exponent-negative-number, covers: [6.1.2.11/format-exponent], expr: 'Format(-99999, "0.0E+00")', type: String, value: '-1.0E+05'}
  - {id: format-largest-double, covers: [6.1.2.11/format-exponent], expr: 'Format(1.79769313486231E+308 + 5.8E+293, "0.0E+00")', type: String, value: '1.8E+308'}

  - {id: format-literal-dollar, covers: [6.1.2.11/format-literals], expr: 'Format(5, "$0.00")', type: String, value: '$5.00', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-literal-backslash, covers: [6.1.2.11/format-literals], expr: 'Format(5, "\#0\h")', type: String, value: '#5h'}
  - {id: format-literal-two-backslashes, covers: [6.1.2.11/format-literals], expr: 'Format(5, "0\\")', type: String, value: '5\'}
  - {id: format-literal-quoted, covers: [6.1.2.11/format-literals], expr: 'Format(5, "0"" days""")', type: String, value: '5 days', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-literal-quoted-percent, covers: [6.1.2.11/format-literals], expr: 'Format(5, "0""%""")', type: String, value: '5%'}
  - {id: format-literal-quoted-semicolon, covers: [6.1.2.11/format-literals], expr: 'Format(-5, "0"";""0")', type: String, value: '-0;5', recorded: 'jca02266/vba-runner:tests/excel/queue/FormatMatrix.result#XL-147-NEG'}

  - {id: format-section-positive, covers: [6.1.2.11/format-sections], expr: 'Format(5, "0.0;(0)")', type: String, value: '5.0', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-section-negative, covers: [6.1.2.11/format-sections], expr: 'Format(-5, "0.0;(0)")', type: String, value: '(5)', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-section-zero-of-two, covers: [6.1.2.11/format-sections], expr: 'Format(0, "0.0;(0)")', type: String, value: '0.0', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-section-zero, covers: [6.1.2.11/format-sections], expr: 'Format(0, "#,##0;(#,##0);-")', type: String, value: '-', recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-123'}
  - {id: format-section-empty-negative, covers: [6.1.2.11/format-sections], expr: 'Format(-5, "$0;;\Z")', type: String, value: '-$5', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-section-empty-zero, covers: [6.1.2.11/format-sections], expr: 'Format(0, "0.0;(0);")', type: String, value: '0.0', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-section-sign-before-literals, covers: [6.1.2.11/format-sections], expr: 'Format(-5, "$0")', type: String, value: '-$5', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-section-negative-rounds-to-zero, covers: [6.1.2.11/format-sections], expr: 'Format(-0.001, "0.00")', type: String, value: '-0.00', office: {type: String, value: '0.00'}, recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-section-negative-zero, title: A negative zero takes the section for zero, covers: [6.1.2.11/format-sections], expr: 'Format(Round(-0.5), "0;(0);Z")', value: 'Z'}
  - {id: format-section-chosen-before-rounding, covers: [6.1.2.11/format-sections], expr: 'Format(0.001, "0.0;(0);\Z")', type: String, value: '0.0', office: {type: String, value: 'Z'}, recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-section-null, covers: [6.1.2.11/format-sections], expr: 'Format(Null, "0;(0);0;""none""")', type: String, value: 'none', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-section-null-without-section, covers: [6.1.2.11/format-sections], expr: 'Format(Null, "0;(0)")', type: 'Null', office: {type: String, value: ''}, recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-null-three-sections, covers: [6.1.2.11/format-sections], expr: 'Format(Null, "0;(0);0")', type: 'Null', office: {type: String, value: ''}, recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}

  - {id: format-value-number-text, covers: [6.1.2.11/format-values], expr: 'Format("1234.5", "#,##0.00")', type: String, value: '1,234.50', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-value-date-text, covers: [6.1.2.11/format-values], expr: 'Format("March 15, 2024", "yyyy-mm-dd")', type: String, value: '2024-03-15', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-value-word, covers: [6.1.2.11/format-values], expr: 'Format("gravel", "0.00")', type: String, value: 'gravel', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-value-word-as-date, covers: [6.1.2.11/format-values], expr: 'Format("gravel", "yyyy")', type: String, value: 'gravel', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-value-true, covers: [6.1.2.11/format-values], expr: 'Format(True, "0")', type: String, value: '-1', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-value-date-as-number, covers: [6.1.2.11/format-values], expr: 'Format(#1/1/2000# + TimeSerial(6, 0, 0), "0.00")', type: String, value: '36526.25', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-value-number-as-date, covers: [6.1.2.11/format-values], expr: 'Format(36526, "yyyy")', type: String, value: '2000', recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}
  - {id: format-value-beyond-dates, covers: [6.1.2.11/format-values], expr: 'Format(3000000, "yyyy")', error: 6, recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/vba_format.json'}

  - {id: format-function-number, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(1234.5)', type: String, value: '1,234.50'}
  - {id: format-function-number-negative, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(-1234.5)', type: String, value: '-1,234.50'}
  - {id: format-function-no-places, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(2.5, 0)', type: String, value: '3'}
  - {id: format-function-more-places, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(1.5, NumDigitsAfterDecimal:=4)', type: String, value: '1.5000'}
  - {id: format-function-leading-digit, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(0.5)', type: String, value: '0.50'}
  - {id: format-function-no-leading-digit, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(0.5, 1, vbFalse)', type: String, value: '.5'}
  - {id: format-function-parentheses, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(-5, 1, , vbTrue)', type: String, value: '(5.0)'}
  - {id: format-function-parentheses-positive, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(5, 1, , vbTrue)', type: String, value: '5.0'}
  - {id: format-function-no-groups, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(1234.5, GroupDigits:=vbFalse)', type: String, value: '1234.50'}
  - {id: format-function-unsigned-zero, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(-0.001)', type: String, value: '0.00'}
  - {id: format-function-exact-longlong, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(9007199254740993^, 0)', type: String, value: '9,007,199,254,740,993'}
  - {id: format-function-text, covers: [6.1.2.11/format-functions], expr: 'FormatNumber("1.5")', type: String, value: '1.50'}
  - {id: format-function-empty, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(Empty)', type: String, value: '0.00'}
  - {id: format-function-date, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(#1/1/2000#, 0)', type: String, value: '36,526'}
  - {id: format-function-currency, covers: [6.1.2.11/format-functions], expr: 'FormatCurrency(1234.567)', type: String, value: '$1,234.57'}
  - {id: format-function-currency-parentheses, covers: [6.1.2.11/format-functions], expr: 'FormatCurrency(-5, , , vbTrue)', type: String, value: '($5.00)'}
  - {id: format-function-currency-minus, covers: [6.1.2.11/format-functions], expr: 'FormatCurrency(-5, , , vbFalse)', type: String, value: '-$5.00'}
  - {id: format-function-percent, covers: [6.1.2.11/format-functions], expr: 'FormatPercent(12.345)', type: String, value: '1,234.50%'}
  - {id: format-function-percent-negative, covers: [6.1.2.11/format-functions], expr: 'FormatPercent(-0.5)', type: String, value: '-50.00%'}
  - {id: format-function-percent-parentheses, covers: [6.1.2.11/format-functions], expr: 'FormatPercent(-0.5, UseParensForNegativeNumbers:=vbTrue)', type: String, value: '(50.00%)'}
  - {id: formatnumber-decimal-digits, covers: [6.1.2.11/format-functions], expr: 'FormatNumber(CDec("12345678901234567890.5"), 1)', type: String, value: '12,345,678,901,234,567,890.5'}

  - {id: format-function-null, covers: [6.1.2.11/format-function-errors], expr: 'IsNull(FormatNumber(Null))', error: 94, recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-041', office: {type: Boolean, value: 'False'}}
  - {id: format-function-word, covers: [6.1.2.11/format-function-errors], expr: 'FormatCurrency("x")', error: 13}
  - {id: format-function-places, covers: [6.1.2.11/format-function-errors], expr: 'FormatPercent(1, -2)', error: 5}
  - {id: format-function-bad-leading-digit, covers: [6.1.2.11/format-function-errors], expr: 'FormatNumber(1, 2, 1)', error: 5}
  - {id: format-function-bad-parentheses, covers: [6.1.2.11/format-function-errors], expr: 'FormatNumber(1, 2, , 2)', error: 5}
  - {id: format-function-bad-groups, covers: [6.1.2.11/format-function-errors], expr: 'FormatNumber(1, 2, , , -3)', error: 5}

cases:
  - id: format-named-rounding
    title: Named formats round the decimal digits, half upward
    covers: [6.1.2.11/format-named-numbers]
    evidence: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result'
    source: |
      Option Explicit

      Public Sub Main()
          Debug.Print Format(2.675, "Fixed")
          Debug.Print Format(2.675, "Standard")
          Debug.Print Format(2.675, "Scientific")
          Debug.Print Format(0.09995, "Scientific")
          Debug.Print Format(0.125, "Percent")
      End Sub
    expect:
      output: ["2.68", "2.68", "2.68E+00", "1.00E-01", "12.50%"]

  - id: format-section-colour
    title: Office drops a colour in brackets, whatever its letters
    covers: [6.1.2.11/format-worksheet]
    recorded: 'jca02266/vba-runner:tests/excel/queue/ExcelQueueVerification.result#XL-108'
    source: |
      Sub Main()
          Debug.Print Format(-12.5, "0.00;[Red](0.00)")
      End Sub
    expect:
      outcome: completed
    office:
      output: ['(12.50)']

tables:
  - id: format-exponent-sign
    title: 'Format with ${symbol} writes ${exponent}'
    covers: [6.1.2.11/format-exponent]
    source: |
      Sub Main()
          Debug.Print Format(${n}, "0${symbol}0")
      End Sub
    columns:
      - {id: positive, with: {exponent: a positive exponent, n: '300'}}
      - {id: negative, with: {exponent: a negative exponent, n: '0.03'}}
    rows:
      - {id: lower-minus, with: {symbol: e-}, cells: ['3e2', '3e-2']}
      - {id: lower-plus, with: {symbol: e+}, cells: [~, '3e-2']}
