section: "6.1.2.6"
rows:
  - {id: annuity-fv, covers: [6.1.2.6/annuity], expr: 'Round(FV(0.05, 10, -100), 4)', value: '1257.7893'}
  - {id: annuity-fv-all-arguments, covers: [6.1.2.6/annuity], expr: 'Round(FV(0.05, 10, -100, -1000, 1), 4)', value: '2949.5733'}
  - {id: annuity-fv-due-two, covers: [6.1.2.6/annuity], expr: 'Round(FV(0.05, 10, -100, Due:=2), 4)', value: '1320.6787'}
  - {id: annuity-pv, covers: [6.1.2.6/annuity], expr: 'Round(PV(0.05, 10, -100), 4)', value: '772.1735'}
  - {id: annuity-pv-all-arguments, covers: [6.1.2.6/annuity], expr: 'Round(PV(0.05, 10, -100, 500, 1), 4)', value: '503.8255'}
  - {id: annuity-pmt, covers: [6.1.2.6/annuity], expr: 'Round(Pmt(0.01, 12, 1000), 4)', value: '-88.8488'}
  - {id: annuity-pmt-all-arguments, covers: [6.1.2.6/annuity], expr: 'Round(Pmt(0.01, 12, 1000, -200, True), 4)', value: '-72.3555'}
  - {id: annuity-pmt-named, covers: [6.1.2.6/annuity], expr: 'Round(Pmt(PV:=1000, NPer:=24, Rate:=0.01), 4)', value: '-47.0735'}
  - {id: annuity-nper, covers: [6.1.2.6/annuity], expr: 'Round(NPer(0.01, -100, 1000), 4)', value: '10.5886'}
  - {id: annuity-nper-all-arguments, covers: [6.1.2.6/annuity], expr: 'Round(NPer(0.01, -100, 1000, -200, 1), 4)', value: '8.4681'}
  - {id: annuity-rate, covers: [6.1.2.6/annuity], expr: 'Round(Rate(10, -200, 1000), 4)', value: '0.151'}
  - {id: annuity-rate-all-arguments, covers: [6.1.2.6/annuity], expr: 'Round(Rate(10, -200, 1000, -100, 1, 0.2), 4)', value: '0.2084'}
  - {id: annuity-nper-receipts, covers: [6.1.2.6/annuity], expr: 'Round(NPer(0.01, 100, -1000), 4)', value: '10.5886'}

  - {id: annuity-zero-rate-fv, covers: [6.1.2.6/zero-rate], expr: 'FV(0, 10, -100, -50)', type: Double, value: '1050'}
  - {id: annuity-zero-rate-pv, covers: [6.1.2.6/zero-rate], expr: 'PV(0, 10, -100, 50)', type: Double, value: '950'}
  - {id: annuity-zero-rate-pmt, covers: [6.1.2.6/zero-rate], expr: 'Pmt(0, 10, 1000, 50)', type: Double, value: '-105'}
  - {id: annuity-zero-rate-nper, covers: [6.1.2.6/zero-rate], expr: 'NPer(0, -100, 1000, 50)', type: Double, value: '10.5'}
  - {id: annuity-greatest-result, title: The greatest Double is no overflow, covers: [6.1.2.6/errors], expr: 'FV(0, 1, 0, -(2 ^ 1023) * (2 - 2 ^ -52)) > 1.7E+308', value: 'True'}

  - {id: annuity-period-ipmt-first, covers: [6.1.2.6/period], expr: 'Round(IPmt(0.01, 1, 12, 1000), 4)', value: '-10'}
  - {id: annuity-period-ipmt-last, covers: [6.1.2.6/period], expr: 'Round(IPmt(0.01, 12, 12, 1000), 4)', value: '-0.8797'}
  - {id: annuity-period-ipmt-first-in-advance, covers: [6.1.2.6/period], expr: 'IPmt(0.01, 1, 12, 1000, 0, 1)', type: Double, value: '0'}
  - {id: annuity-period-ipmt-later-in-advance, covers: [6.1.2.6/period], expr: 'Round(IPmt(0.01, 3, 12, 1000, -200, 1), 4)', value: '-8.6457'}
  - {id: annuity-period-ipmt-fraction-past-end, covers: [6.1.2.6/period], expr: 'Round(IPmt(0.01, 12.5, 12, 1000), 4)', value: '-0.4409'}
  - {id: annuity-period-ipmt-zero, covers: [6.1.2.6/period], expr: 'IPmt(0.01, 0, 12, 1000)', error: 5}
  - {id: annuity-period-ipmt-past-end, covers: [6.1.2.6/period], expr: 'IPmt(0.01, 13, 12, 1000)', error: 5}
  - {id: annuity-period-ppmt, covers: [6.1.2.6/period], expr: 'Round(PPmt(0.01, 3, 12, 1000), 4)', value: '-80.4336'}
  - {id: annuity-period-ppmt-first-in-advance, covers: [6.1.2.6/period], expr: 'Round(PPmt(0.01, 1, 12, 1000, 0, 1), 4)', value: '-87.9691'}
  - {id: annuity-period-ppmt-all-rounding, covers: [6.1.2.6/period], expr: 'PPmt(0.5, 1, 100, -1000)', type: Double, value: '0'}
  - {id: annuity-period-ppmt-zero, covers: [6.1.2.6/period], expr: 'PPmt(0.01, 0, 12, 1000)', error: 5}
  - {id: annuity-period-ppmt-past-end, covers: [6.1.2.6/period], expr: 'PPmt(0.01, 13, 12, 1000)', error: 5}

  - {id: financial-pmt-no-periods, covers: [6.1.2.6/errors], expr: 'Pmt(0.01, 0, 1000)', error: 5}
  - {id: financial-rate-no-periods, covers: [6.1.2.6/errors], expr: 'Rate(0, -100, 1000)', error: 5}
  - {id: financial-nper-rate-minus-one, covers: [6.1.2.6/errors], expr: 'NPer(-1, -100, 1000)', error: 5}
  - {id: financial-pv-overflows, covers: [6.1.2.6/errors], expr: 'PV(0.05, 20000, -100)', error: 6}
  - {id: financial-pmt-overflows, covers: [6.1.2.6/errors], expr: 'Pmt(0.05, 20000, 1000)', error: 6}
  - {id: financial-fv-overflows, covers: [6.1.2.6/errors], expr: 'FV(0.05, 20000, -100)', error: 6}
  - {id: annuity-nper-never-repaid, covers: [6.1.2.6/errors], expr: 'NPer(0.1, -100, 2000)', error: 5}
  - {id: annuity-nper-interest-only, covers: [6.1.2.6/errors], expr: 'NPer(0.5, 100, -200)', error: 5}
  - {id: annuity-nper-no-payment, covers: [6.1.2.6/errors], expr: 'NPer(0.1, 0, 1000)', error: 5}

  - {id: financial-optional-text, covers: [6.1.2.6/optionals], expr: 'Pmt(0.1, 12, -1000, "0", "1") = Pmt(0.1, 12, -1000, 0, 1)', type: Boolean, value: 'True'}
  - {id: financial-optional-null, covers: [6.1.2.6/optionals], expr: 'Pmt(0.1, 12, -1000, Null)', error: 94}
  - {id: financial-optional-word, covers: [6.1.2.6/optionals], expr: 'Pmt(0.1, 12, -1000, "x")', error: 13}
  - {id: financial-optional-empty-factor, covers: [6.1.2.6/optionals], expr: 'DDB(1000, 100, 5, 1, Empty)', error: 5}

  - {id: rate-iteration-no-result, covers: [6.1.2.6/iteration], expr: 'Rate(10, -100, 1000)', error: 5}
  - {id: rate-iteration-far-root, covers: [6.1.2.6/iteration], expr: 'Round(Rate(12, -1000, 500, 800, 0, 3), 2)', value: '-1.25'}
  - {id: rate-iteration-within-tolerance, covers: [6.1.2.6/iteration], expr: 'Round(Rate(10, 0, 1000), 3)', value: '-0.906'}
  - {id: rate-iteration-doubles-guess, covers: [6.1.2.6/iteration], expr: 'Round(Rate(12, -100, 400, 100), 4)', value: '0.2226'}
  - {id: rate-iteration-guess-zero, covers: [6.1.2.6/iteration], expr: 'Round(Rate(12, -100, 1150, 0, 0, 0), 4)', value: '0.0066'}
  - {id: rate-iteration-level, covers: [6.1.2.6/iteration], expr: 'Rate(10, 0, 0, 100)', error: 5}
  - {id: annuity-pv-rate-minus-one, covers: [6.1.2.6/errors], expr: 'PV(-1, 10, 100)', error: 6, office: {error: 11}, recorded: 'WilliamSmithEdward/xlide_vscode:syntax_corpus/oracle/vbe_oracle_cases.json#runtime_argument_bounds_41_runtime'}

cases:
  - id: financial-optional-missing-passed-on
    title: 'A caller''s missing argument counts as left out'
    covers: [6.1.2.6/optionals]
    source: |
      Sub Main()
          Debug.Print CStr(FirstYear())
      End Sub
      Function FirstYear(Optional factor) As Double
          FirstYear = Round(DDB(1000, 100, 5, 1, factor), 4)
      End Function
    expect:
      output: ["400"]
