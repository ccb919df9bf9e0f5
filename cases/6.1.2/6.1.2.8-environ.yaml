# A key that names no environment string. MS-VBAL answers each with "", and Office refuses some.
section: "6.1.2.8"
covers: [6.1.2.8/environment]
recorded: 'WilliamSmithEdward/pyOpenVBA:tests/fixtures/file_statements.json#environ'
rows:
  - {id: environment-empty-name, expr: 'Environ("")', value: '', office: {error: 5}}
  - {id: environment-number-zero, expr: 'Environ(0)', value: '', office: {error: 5}}
  - {id: environment-number-negative, expr: 'Environ(-1)', value: '', office: {error: 5}}
  - {id: environment-number-beyond-integer, expr: 'Environ(100000)', value: '', office: {error: 6}}
