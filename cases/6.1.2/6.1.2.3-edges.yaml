section: "6.1.2.3"
rows:
  - {id: int-whole-decimal, title: 'Int leaves a whole Decimal as it is', covers: [6.1.2.3/int],
    expr: 'Int(CDec(3))', value: '3'}
  - {id: fix-whole-negative-decimal, title: 'Fix leaves a whole negative Decimal as it is', covers: [6.1.2.3/fix],
    expr: 'Fix(CDec(-3))', value: '-3'}
  - {id: error-function-after-last-message, title: 'The number after error 746 has no message of its own', covers: [6.1.2.3/error-text],
    expr: 'Error(747)', value: 'Application-defined or object-defined error',
    evidence: 'MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/trappable-errors.md'}
