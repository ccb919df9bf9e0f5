section: "6.1.2.10"
# The values are the exact ones, rounded to 15 digits. None lies near a tie.
rows:
  - {id: sin-many-turns, title: 'The sine of many turns keeps 15 digits', covers: [6.1.2.10/trigonometry],
    expr: 'Sin(100)', value: '-0.506365641109759'}
  - {id: cos-many-turns, title: 'The cosine of many turns keeps 15 digits', covers: [6.1.2.10/trigonometry],
    expr: 'Cos(100)', value: '0.862318872287684'}
  - {id: tan-many-turns, title: 'The tangent of many turns keeps 15 digits', covers: [6.1.2.10/trigonometry],
    expr: 'Tan(50)', value: '-0.271900611997631'}
  - {id: exp-near-least, title: 'An exponential near the least Double keeps 15 digits', covers: [6.1.2.10/exp-log-sqr],
    expr: 'Exp(-700)', value: '9.85967654375977E-305'}
  - {id: exp-far-too-large, title: 'An exponential far above the greatest Double overflows', covers: [6.1.2.10/exp-log-sqr],
    expr: 'Exp(1E+300)', error: 6}
  - {id: log-of-huge, title: 'The logarithm of a huge number keeps 15 digits', covers: [6.1.2.10/exp-log-sqr],
    expr: 'Log(1E+300)', value: '690.775527898214'}
  - {id: atn-above-one, title: 'The arctangent of a number above one keeps 15 digits', covers: [6.1.2.10/trigonometry],
    expr: 'Atn(2)', value: '1.10714871779409'}
  - {id: log-just-below-one, title: 'The logarithm of a number just below one keeps 15 digits', covers: [6.1.2.10/exp-log-sqr],
    expr: 'Log(1 - 1 / 1048576)', value: '-9.5367477115389E-07'}
  - {id: log-of-minus-ten, title: 'A negative number other than -1 has no logarithm either', covers: [6.1.2.10/exp-log-sqr],
    expr: 'Log(-10)', error: 5}
