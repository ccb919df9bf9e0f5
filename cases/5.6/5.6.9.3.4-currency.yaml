section: "5.6.9.3.4"
rows:
  - {id: multiply-currency-tie-down, title: 'A Currency product that is a tie rounds down to even', covers: [5.6.9.3.4/result-type],
    expr: 'CDbl(CCur(0.0005) * CCur(0.5))', value: '0.0002'}
  - {id: multiply-currency-tie-up, title: 'A Currency product that is a tie rounds up to even', covers: [5.6.9.3.4/result-type],
    expr: 'CDbl(CCur(0.0007) * CCur(0.5))', value: '0.0004'}
  - {id: multiply-currency-two-to-the-64, title: 'A Currency product of 2^64 ten-thousandths overflows', covers: [5.6.9.3.4/boundaries],
    expr: 'CCur(429496.7296) * CCur(4294967296#)', error: 6}
  - {id: multiply-currency-rounds-past-lowest, title: 'A Currency product that rounds to below the lowest Currency overflows', covers: [5.6.9.3.4/boundaries],
    expr: 'CCur("-838488366986797.8008") * CCur(1.1)', error: 6}
