section: "5.6.9.3"
cases:
  - id: intermediate-right-of-sum
    title: The right operand of a sum keeps its 64 bits
    covers: [5.6.9.3/extended-intermediates]
    source: |
      Sub Main()
          Dim one As Double, tiny As Double, result As Double
          one = 1
          tiny = 2 ^ -60
          result = one + (one + tiny) - 2
          Debug.Print CStr(result / tiny)
      End Sub
    expect:
      output: ['1']

  - id: intermediate-right-of-product
    title: The right operand of a product keeps its 64 bits
    covers: [5.6.9.3/extended-intermediates]
    source: |
      Sub Main()
          Dim one As Double, tiny As Double, result As Double
          one = 1
          tiny = 2 ^ -60
          result = 3 * (one + tiny) - 3
          Debug.Print CStr(result / tiny)
      End Sub
    expect:
      output: ['3']

  - id: intermediate-both-of-product
    title: Both operands of a product keep their 64 bits
    covers: [5.6.9.3/extended-intermediates]
    source: |
      Sub Main()
          Dim one As Double, tiny As Double, result As Double
          one = 1
          tiny = 2 ^ -60
          result = (one + tiny) * (one + tiny) - one
          Debug.Print CStr(result / tiny)
      End Sub
    expect:
      output: ['2']

  - id: intermediate-divisor
    title: A divisor keeps its 64 bits
    covers: [5.6.9.3/extended-intermediates]
    source: |
      Sub Main()
          Dim one As Double, tiny As Double, result As Double
          one = 1
          tiny = 2 ^ -60
          result = one / (one + tiny) - one
          Debug.Print CStr(result / tiny)
      End Sub
    expect:
      output: ['-1']

  - id: intermediate-cancels
    title: Equal intermediates cancel exactly
    covers: [5.6.9.3/extended-intermediates]
    source: |
      Sub Main()
          Dim one As Double, tiny As Double, result As Double
          one = 1
          tiny = 2 ^ -60
          result = (one + tiny) - (one + tiny)
          Debug.Print CStr(result / tiny)
      End Sub
    expect:
      output: ['0']

  - id: intermediate-negated
    title: The operand of a negation keeps its 64 bits
    covers: [5.6.9.3/extended-intermediates]
    source: |
      Sub Main()
          Dim one As Double, tiny As Double, result As Double
          one = 1
          tiny = 2 ^ -60
          result = -(one + tiny) + one
          Debug.Print CStr(result / tiny)
      End Sub
    expect:
      output: ['-1']
