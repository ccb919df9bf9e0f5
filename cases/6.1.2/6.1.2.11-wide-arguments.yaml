section: "6.1.2.11"
rows:
  - {id: mid-function-longlong-length, title: 'A length beyond a Long is not cut to its low 32 bits', covers: [6.1.2.11/variant-arguments],
    expr: 'Mid("abc", 1, CVar(4294967297^))', error: 6}
