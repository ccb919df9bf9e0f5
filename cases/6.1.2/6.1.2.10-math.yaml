section: "6.1.2.10"
rows:
  - {id: abs-integer, covers: [6.1.2.10/abs], expr: 'Abs(-5)', type: Integer, value: '5'}
  - {id: abs-positive-long, covers: [6.1.2.10/abs], expr: 'Abs(5&)', type: Long, value: '5'}
  - {id: abs-longlong, covers: [6.1.2.10/abs], expr: 'Abs(-9007199254740993^)', type: LongLong, value: '9007199254740993'}
  - {id: abs-byte, covers: [6.1.2.10/abs], expr: 'Abs(CByte(200))', type: Byte, value: '200'}
  - {id: abs-single, covers: [6.1.2.10/abs], expr: 'Abs(-1.5!)', type: Single, value: '1.5'}
  - {id: abs-double, covers: [6.1.2.10/abs], expr: 'Abs(-1.5)', type: Double, value: '1.5'}
  - {id: abs-decimal, covers: [6.1.2.10/abs], expr: 'Abs(CDec("-1.0000000000000000001"))', type: Decimal, value: '1.0000000000000000001'}
  - {id: abs-date, covers: [6.1.2.10/abs], expr: 'Abs(CDate(-2))', type: Date, date: '1900-01-01'}
  - {id: abs-true, covers: [6.1.2.10/abs], expr: 'Abs(True)', type: Integer, value: '1'}
  - {id: abs-text, covers: [6.1.2.10/abs], expr: 'Abs("-1.5")', type: Double, value: '1.5'}
  - {id: abs-word, covers: [6.1.2.10/abs], expr: 'Abs("x")', error: 13}
  - {id: abs-null, covers: [6.1.2.10/abs], expr: 'Abs(Null)', type: 'Null'}
  - {id: abs-positive-decimal, covers: [6.1.2.10/abs], expr: 'Abs(CDec("2.5"))', type: Decimal, value: '2.5'}
  - {id: abs-zero-byte, covers: [6.1.2.10/abs], expr: 'Abs(CByte(0))', type: Byte, value: '0'}

  - {id: abs-least-variant, covers: [6.1.2.10/abs-least], expr: 'Abs(CVar(&H80000000))', type: Double, value: '2147483648'}
  - {id: abs-least-constant, covers: [6.1.2.10/abs-least], expr: 'Abs(&H80000000)', type: Long, value: '-2147483648'}

  - {id: abs-variant-product, covers: [6.1.2.10/abs-declared-type], expr: 'Abs(CVar(5)) * 7000', type: Long, value: '35000'}

  - {id: trig-sin, covers: [6.1.2.10/trigonometry], expr: 'Round(Sin(1), 12)', value: '0.841470984808'}
  - {id: trig-cos, covers: [6.1.2.10/trigonometry], expr: 'Round(Cos(1), 12)', value: '0.540302305868'}
  - {id: trig-tan, covers: [6.1.2.10/trigonometry], expr: 'Round(Tan(1), 12)', value: '1.557407724655'}
  - {id: trig-atn, covers: [6.1.2.10/trigonometry], expr: '4 * Atn(1)', type: Double, value: '3.14159265358979'}
  - {id: trig-atn-large, covers: [6.1.2.10/trigonometry], expr: 'Atn(-1E+300)', type: Double, value: '-1.5707963267949'}
  - {id: trig-below-limit, covers: [6.1.2.10/trigonometry], expr: 'Abs(Sin(2 ^ 62)) <= 1', type: Boolean, value: 'True'}
  - {id: trig-sin-limit, covers: [6.1.2.10/trigonometry], expr: 'Sin(2 ^ 63)', error: 5}
  - {id: trig-cos-limit, covers: [6.1.2.10/trigonometry], expr: 'Cos(-(2 ^ 63))', error: 5}
  - {id: trig-tan-limit, covers: [6.1.2.10/trigonometry], expr: 'Tan(2 ^ 63)', error: 5}

  - {id: math-exp, covers: [6.1.2.10/exp-log-sqr], expr: 'Round(Exp(1), 12)', value: '2.718281828459'}
  - {id: math-exp-large, covers: [6.1.2.10/exp-log-sqr], expr: 'Exp(709) > 8E+307', type: Boolean, value: 'True'}
  - {id: math-exp-overflows, covers: [6.1.2.10/exp-log-sqr], expr: 'Exp(710)', error: 6}
  - {id: math-exp-underflows, covers: [6.1.2.10/exp-log-sqr], expr: 'Exp(-1000)', type: Double, value: '0'}
  - {id: math-log-is-natural, covers: [6.1.2.10/exp-log-sqr], expr: 'Round(Log(10), 12)', value: '2.302585092994'}
  - {id: math-log-one, covers: [6.1.2.10/exp-log-sqr], expr: 'Log(1)', type: Double, value: '0'}
  - {id: math-log-zero, covers: [6.1.2.10/exp-log-sqr], expr: 'Log(0)', error: 5}
  - {id: math-log-negative, covers: [6.1.2.10/exp-log-sqr], expr: 'Log(-1)', error: 5}
  - {id: math-sqr, covers: [6.1.2.10/exp-log-sqr], expr: 'Sqr(2)', type: Double, value: '1.4142135623731'}
  - {id: math-sqr-zero, covers: [6.1.2.10/exp-log-sqr], expr: 'Sqr(0)', type: Double, value: '0'}
  - {id: math-sqr-negative, covers: [6.1.2.10/exp-log-sqr], expr: 'Sqr(-0.01)', error: 5}

  - {id: math-argument-null, covers: [6.1.2.10/arguments], expr: 'Sqr(Null)', error: 94}
  - {id: math-argument-atn-null, covers: [6.1.2.10/arguments], expr: 'Atn(Null)', error: 94}
  - {id: math-argument-word, covers: [6.1.2.10/arguments], expr: 'Sin("x")', error: 13}
  - {id: math-argument-text, covers: [6.1.2.10/arguments], expr: 'Sqr(Number:="16")', type: Double, value: '4'}
  - {id: math-argument-empty, covers: [6.1.2.10/arguments], expr: 'Cos(Empty)', type: Double, value: '1'}

  - {id: sgn-positive, covers: [6.1.2.10/sgn], expr: 'Sgn(0.001)', value: '1'}
  - {id: sgn-zero, covers: [6.1.2.10/sgn], expr: 'Sgn(0)', value: '0'}
  - {id: sgn-zero-result-type, title: 'Sgn gives its 0 as an Integer', covers: [6.1.2.10/sgn], expr: 'Sgn(0)', type: Integer}
  - {id: sgn-negative-currency, covers: [6.1.2.10/sgn], expr: 'Sgn(-CCur(0.0001))', value: '-1'}
  - {id: sgn-decimal, covers: [6.1.2.10/sgn], expr: 'Sgn(CDec("-1E-20"))', value: '-1'}
  - {id: sgn-longlong, covers: [6.1.2.10/sgn], expr: 'Sgn(4294967296^)', value: '1'}
  - {id: sgn-true, covers: [6.1.2.10/sgn], expr: 'Sgn(True)', value: '-1'}
  - {id: sgn-date, covers: [6.1.2.10/sgn], expr: 'Sgn(#3/15/2024#)', value: '1'}
  - {id: sgn-text, covers: [6.1.2.10/sgn], expr: 'Sgn("-3")', value: '-1'}
  - {id: sgn-result-type, title: 'Sgn gives an Integer', covers: [6.1.2.10/sgn], expr: 'Sgn("-3")', type: Integer}
  - {id: sgn-null, covers: [6.1.2.10/sgn], expr: 'Sgn(Null)', error: 94}

  - {id: round-tie-down, covers: [6.1.2.10/round], expr: 'Round(2.5)', value: '2'}
  - {id: round-result-type, title: 'Round gives a Double', covers: [6.1.2.10/round], expr: 'Round(2.5)', type: Double}
  - {id: round-tie-up, covers: [6.1.2.10/round], expr: 'Round(3.5)', value: '4'}
  - {id: round-negative-tie, covers: [6.1.2.10/round], expr: 'Round(-2.5)', value: '-2'}
  - {id: round-scaled-above-tie, covers: [6.1.2.10/round], expr: 'Round(2.345, 2)', value: '2.35'}
  - {id: round-scaled-below-tie, covers: [6.1.2.10/round], expr: 'Round(1.005, 2)', value: '1'}
  - {id: round-decimal-tie, covers: [6.1.2.10/round], expr: 'Round(CDec("2.355"), 2)', type: Decimal, value: '2.36'}
  - {id: round-single, covers: [6.1.2.10/round], expr: 'Round(1.25!, 1)', type: Single, value: '1.2'}
  - {id: round-long, covers: [6.1.2.10/round], expr: 'Round(7&, 2)', type: Long, value: '7'}
  - {id: round-date, covers: [6.1.2.10/round], expr: 'Round(#3/15/2024# + TimeSerial(18, 0, 0))', type: Date, date: '2024-03-16'}
  - {id: round-true, covers: [6.1.2.10/round], expr: 'Round(True)', type: Integer, value: '-1'}
  - {id: round-text, covers: [6.1.2.10/round], expr: 'Round("2.5")', value: '2'}
  - {id: round-word, covers: [6.1.2.10/round], expr: 'Round("x")', error: 13}
  - {id: round-null, covers: [6.1.2.10/round], expr: 'Round(Null)', type: 'Null'}

  - {id: round-negative-digits, covers: [6.1.2.10/round-errors], expr: 'Round(15, -1)', error: 5}
  - {id: round-negative-digits-null, covers: [6.1.2.10/round-errors], expr: 'Round(Null, -1)', error: 5}
  - {id: round-digits-22, covers: [6.1.2.10/round-errors], expr: 'Round(1.5, 22)', value: '1.5'}
  - {id: round-digits-23, covers: [6.1.2.10/round-errors], expr: 'Round(1.5, 23)', error: 5}
  - {id: round-digits-40-decimal, covers: [6.1.2.10/round-errors], expr: 'Round(CDec(1.5), 40)', type: Decimal, value: '1.5'}
  - {id: round-digits-23-integer, covers: [6.1.2.10/round-errors], expr: 'Round(7, 23)', type: Integer, value: '7'}
  - {id: round-currency-overflows, covers: [6.1.2.10/round-errors], expr: 'Round(922337203685477.5807@)', error: 6}

  - {id: rnd-first, covers: [6.1.2.10/rnd], expr: 'Rnd', type: Single, value: '0.7055475'}
  - {id: rnd-positive-argument, covers: [6.1.2.10/rnd], expr: 'Rnd(5)', type: Single, value: '0.7055475'}
  - {id: rnd-null, covers: [6.1.2.10/rnd], expr: 'Rnd(Null)', error: 94}

cases:
  - id: abs-currency
    title: Abs(-CCur(1.5)) is the Currency 1.5
    covers: [6.1.2.10/abs]
    source: |
      Sub Main()
          Dim v As Variant
          v = Abs(-CCur(1.5))
          Debug.Print TypeName(v) & " " & CStr(CDbl(v))
      End Sub
    expect:
      output: ["Currency 1.5"]

  - id: round-currency-tie
    title: Round(CCur(2.345), 2) is the Currency 2.34
    covers: [6.1.2.10/round]
    source: |
      Sub Main()
          Dim v As Variant
          v = Round(CCur(2.345), 2)
          Debug.Print TypeName(v) & " " & CStr(CDbl(v))
      End Sub
    expect:
      output: ["Currency 2.34"]

  - id: round-digits-23-currency
    title: Round(CCur(1.5), 23) is the Currency 1.5
    covers: [6.1.2.10/round-errors]
    source: |
      Sub Main()
          Dim v As Variant
          v = Round(CCur(1.5), 23)
          Debug.Print TypeName(v) & " " & CStr(CDbl(v))
      End Sub
    expect:
      output: ["Currency 1.5"]

  - id: abs-least-default-member
    title: The Variant that a default member returns widens as any other does
    covers: [6.1.2.10/abs-least]
    modules:
      - name: Module1
        source: |
          Sub Main()
              Dim b As New Box
              Debug.Print CStr(Abs(b))
          End Sub
      - name: Box
        kind: class
        source: |
          Public Property Get Value() As Variant
          Attribute Value.VB_UserMemId = 0
              Value = &H80000000
          End Property
    expect:
      output: ['2147483648']

  - id: abs-least-integer
    title: Abs of the least Integer overflows
    covers: [6.1.2.10/abs-least]
    source: |
      Sub Main()
          Dim n As Integer
          n = -32768
          Debug.Print CStr(Abs(n))
      End Sub
    expect:
      error: 6

  - id: abs-least-long
    title: Abs of the least Long overflows
    covers: [6.1.2.10/abs-least]
    source: |
      Sub Main()
          Dim n As Long
          n = &H80000000
          Debug.Print CStr(Abs(n))
      End Sub
    expect:
      error: 6

  - id: abs-typed-product
    title: Abs of an Integer overflows as an Integer
    covers: [6.1.2.10/abs-declared-type]
    source: |
      Sub Main()
          Dim n As Integer
          n = 5
          Debug.Print CStr(Abs(n) * 7000)
      End Sub
    expect:
      error: 6

  - id: math-argument-object
    title: The functions read the default member
    covers: [6.1.2.10/arguments]
    modules:
      - name: Module1
        kind: standard
        source: |
          Sub Main()
              Dim b As New Box
              b.Held = -2.5
              Debug.Print Abs(b) & " " & Sgn(b) & " " & Round(b)
              b.Held = Null
              Debug.Print TypeName(Abs(b))
          End Sub
      - name: Box
        kind: class
        source: |
          Public Held As Variant
          Public Property Get Value() As Variant
          Attribute Value.VB_UserMemId = 0
              Value = Held
          End Property
    expect:
      output: ["2.5 -1 -2", "Null"]

  - id: math-argument-nothing
    title: Abs of Nothing raises 91
    covers: [6.1.2.10/arguments]
    source: |
      Sub Main()
          Dim o As Object
          Debug.Print CStr(Abs(o))
      End Sub
    expect:
      error: 91

  - id: rnd-sequence
    title: The first states of the generator
    covers: [6.1.2.10/rnd]
    source: |
      Sub Main()
          Debug.Print CStr(Rnd * 16777216#)
          Debug.Print CStr(Rnd * 16777216#)
      End Sub
    expect:
      output: ["11837123", "8949370"]

  - id: rnd-zero-repeats
    title: Rnd(0) repeats the last number and does not advance
    covers: [6.1.2.10/rnd]
    source: |
      Sub Main()
          Dim first As Single
          first = Rnd
          Debug.Print CStr(Rnd(0) = first)
          Debug.Print CStr(Rnd)
      End Sub
    expect:
      output: ["True", "0.533424"]

  - id: rnd-negative-seeds
    title: A negative argument restarts the sequence that belongs to it
    covers: [6.1.2.10/rnd]
    source: |
      Sub Main()
          Dim a As Single, b As Single
          a = Rnd(-3): b = Rnd
          Debug.Print (Rnd(-3) = a) & " " & (Rnd = b) & " " & (Rnd(-4) = a)
      End Sub
    expect:
      output: ["True True False"]

  - id: rnd-negative-recorded
    title: A negative argument gives Office's number for that seed
    covers: [6.1.2.10/rnd]
    evidence: 'https://bettersolutions.com/vba/functions/rnd-function.htm'
    source: |
      Sub Main()
          Debug.Print CStr(Rnd(-10))
      End Sub
    expect:
      output: ["0.3276443"]

  - id: randomize-zero
    title: Randomize 0 clears the upper bytes of the starting state
    covers: [6.1.2.10/randomize]
    source: |
      Sub Main()
          Randomize 0
          Debug.Print CStr(Rnd * 16777216#)
      End Sub
    expect:
      output: ["12820163"]

  - id: randomize-empty
    title: Empty seeds as 0 does, not from the clock
    covers: [6.1.2.10/randomize]
    source: |
      Sub Main()
          Randomize Empty
          Debug.Print CStr(Rnd * 16777216#)
      End Sub
    expect:
      output: ["12820163"]

  - id: randomize-keeps-low-byte
    title: The same argument alone does not repeat a sequence
    covers: [6.1.2.10/randomize]
    source: |
      Sub Main()
          Dim a As Single
          Randomize 42: a = Rnd
          Randomize 42
          Debug.Print CStr(Rnd = a)
      End Sub
    expect:
      output: ["False"]

  - id: randomize-after-negative-rnd
    title: Rnd with a negative argument and then Randomize repeats a sequence
    covers: [6.1.2.10/randomize]
    source: |
      Sub Main()
          Dim a As Single
          Rnd -1: Randomize 42: a = Rnd
          Rnd -1: Randomize 42
          Debug.Print CStr(Rnd = a)
          Rnd -1: Randomize 43
          Debug.Print CStr(Rnd = a)
      End Sub
    expect:
      output: ["True", "False"]

  - id: randomize-from-clock
    title: With no argument Randomize leaves the starting sequence
    covers: [6.1.2.10/randomize]
    options: {now: "2021-06-09T14:30:00"}
    source: |
      Sub Main()
          Randomize
          Debug.Print CStr(Rnd = 0.7055475!)
      End Sub
    expect:
      output: ["False"]

  - id: randomize-recorded
    title: A seed gives Office's sequence
    covers: [6.1.2.10/randomize]
    evidence: 'https://bettersolutions.com/vba/functions/rnd-function.htm'
    source: |
      Sub Main()
          Rnd -10: Randomize 10
          Debug.Print Rnd & " " & Rnd & " " & Rnd
      End Sub
    expect:
      output: ["0.2077829 0.4407803 0.6152623"]
