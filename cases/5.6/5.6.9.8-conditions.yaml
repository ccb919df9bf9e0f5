# And and Or evaluate both operands in a condition too, where another language would stop at the first.
section: "5.6.9.8"
tables:
  - id: both-operands
    title: '${rule}, in ${position}'
    covers: [5.6.9.8/both-evaluated]
    source: |
      Sub Main()
          ${before}
          ${use}
      End Sub
      ${procedures}
    with:
      before: ''
      procedures: ''
      noisy: |
        Function Noisy() As Boolean
            Debug.Print "called"
            Noisy = True
        End Function
    # Each row's x is False, where it has a value.
    columns:
      - id: if
        with:
          position: an If
          use: |
            If ${x} Then
                Debug.Print "wrong"
            End If
      - id: elseif
        with:
          position: an ElseIf
          use: |
            If False Then
                Debug.Print "wrong"
            ElseIf ${x} Then
                Debug.Print "wrong"
            End If
      - {id: single-line, with: {position: a single-line If, use: 'If ${x} Then Debug.Print "wrong"'}}
      - id: do-while
        with:
          position: a Do While
          use: |
            Do While ${x}
                Debug.Print "wrong"
                Exit Do
            Loop
      - id: loop-while
        with:
          position: a Loop While
          use: |
            Do
            Loop While ${x}
      - id: while
        with:
          position: a While
          use: |
            While ${x}
                Debug.Print "wrong"
                Exit Sub
            Wend
      - id: case
        with:
          position: a Case
          use: |
            Select Case True
                Case ${x}
                    Debug.Print "wrong"
            End Select
      - id: assigned
        with:
          position: an assignment to a Boolean
          use: |
            Dim b As Boolean
            b = ${x}
    rows:
      - id: and
        with: {rule: And calls a function after a False operand, before: Dim n As Long, x: n > 0 And Noisy(), procedures: '${noisy}'}
        expect: called
      - id: or
        with: {rule: Or calls a function after a True operand, before: Dim n As Long, x: Not (n = 0 Or Noisy()), procedures: '${noisy}'}
        expect: called
      - id: nothing
        with: {rule: A test for Nothing does not guard the next operand, before: Dim c As Collection, x: Not c Is Nothing And c.Count > 0}
        expect: error 91
      - id: subscript
        with:
          rule: A test of a subscript does not guard the next operand
          before: |
            Dim a(1) As Long, i As Long
            i = 2
          x: i <= 1 And a(i) = 0
        expect: error 9

  - id: bit-mask
    title: '${rule}, in ${holder}'
    source: |
      Sub Main()
          Dim x As ${type}, n As Long
          x = CLng(${value})
          n = ${bit}
          Debug.Print CStr(${expression})
      End Sub
    with: {bit: '0'}
    covers: [5.6.9.8/effective-type]
    columns:
      - {id: long, with: {holder: a Long, type: Long}}
      - {id: variant, with: {holder: a Variant, type: Variant}}
    rows:
      - {id: test, with: {rule: And tests the bit of a power of two, value: '12', bit: '2', expression: x And 2 ^ n}, expect: '4'}
      - {id: set, with: {rule: Or with a power of two gives a Long, value: '1', bit: '30', expression: TypeName(x Or 2 ^ n)}, expect: Long}
      - {id: clear, with: {rule: And Not clears the bit of a power of two, value: '12', bit: '2', expression: x And Not 2 ^ n}, expect: '8'}
      - {id: bit-31, with: {rule: The power for bit 31 is no Long, value: '-1', bit: '31', expression: x And 2 ^ n}, expect: error 6}
      - {id: sign, with: {rule: Or with the highest bit gives a negative Long, value: '1', expression: x Or &H80000000}, expect: '-2147483647'}
      - {id: short-mask, with: {rule: A mask of four digits spreads its sign, value: '&H12345', expression: x And &HFF00}, expect: '74496'}
      - {id: long-mask, with: {rule: A mask that is typed as a Long does not, value: '&H12345', expression: x And &HFF00&}, expect: '8960'}
      - {id: low-byte, with: {rule: And takes the low byte of a negative number, value: '-2', expression: x And &HFF}, expect: '254'}
      - id: shift
        with: {rule: A quotient is masked after it is cut towards zero, value: '-257', expression: x \ &H100 And &HFF}
        expect: '255'
