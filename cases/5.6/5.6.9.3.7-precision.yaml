section: "5.6.9.3.7"
# The values are the exact powers, rounded to 15 digits. None lies near a tie.
rows:
  - {id: power-large-whole-exponent, title: 'A large whole exponent keeps 15 digits', covers: [5.6.9.3.7/double],
    expr: '1.5 ^ 100', value: '4.06561177535215E+17'}
  - {id: power-large-negative-exponent, title: 'A large negative exponent keeps 15 digits', covers: [5.6.9.3.7/double],
    expr: '3 ^ -40', value: '8.22526333996996E-20'}
  - {id: power-near-greatest, title: 'A power near the greatest Double keeps 15 digits', covers: [5.6.9.3.7/double],
    expr: '10 ^ 300.5', value: '3.16227766016838E+300'}
  - {id: power-base-near-one, title: 'A base near one with a huge exponent keeps 15 digits', covers: [5.6.9.3.7/double],
    expr: '(1 + 1 / 1048576) ^ 1000000.5', value: '2.5952279077816'}
  - {id: power-far-too-large, title: 'A power far above the greatest Double overflows', covers: [5.6.9.3.7/errors],
    expr: '10 ^ 1E+300', error: 6}
  - {id: power-of-two-far-too-large, title: 'Two to a power that no integer type holds overflows', covers: [5.6.9.3.7/errors],
    expr: '2 ^ 1E+300', error: 6}
  - {id: power-huge-base, title: 'A huge base with a small whole exponent overflows', covers: [5.6.9.3.7/errors],
    expr: '1E+200 ^ 3', error: 6}
