# A library function with no parentheses, before a token that could start its arguments or another statement.
section: "6.1"
tables:
  - id: bare-library
    title: '${member} with no parentheses is called ${position}'
    covers: [6.1/present]
    options: {now: '2000-03-14T06:00:00'}
    source: |
      Sub Main()
          Dim r As Double
          ${use}
          Debug.Print CStr(r)
      End Sub
      ${procedures}
    with: {procedures: ''}
    expect: '1'
    # Each row's member has the value n.
    columns:
      - {id: minus, with: {position: before a minus sign, use: 'r = ${member} - ${n} + 1'}}
      - {id: compared, with: {position: before an equals sign, use: 'If ${member} = ${n} Then r = 1'}}
      - {id: after-minus, with: {position: after a minus sign, use: 'r = ${n} + 1 - ${member}'}}
      - id: argument
        with:
          position: as the first argument of a call statement
          use: Keep ${member}, r
          procedures: |
            Sub Keep(ByVal given As Double, r As Double)
                r = given - ${n} + 1
            End Sub
    rows:
      - {id: date, section: "6.1.2.4", covers: [6.1.2.4/clock], with: {member: Date, n: '36599'}}
      - {id: now, section: "6.1.2.4", covers: [6.1.2.4/clock], with: {member: Now, n: '36599.25'}}
      - {id: time, section: "6.1.2.4", covers: [6.1.2.4/clock], with: {member: Time, n: '0.25'}}
      - {id: timer, section: "6.1.2.4", covers: [6.1.2.4/clock], with: {member: Timer, n: '21600'}}
      - {id: freefile, section: "6.1.2.5", covers: [6.1.2.5/freefile], with: {member: FreeFile, n: '1'}}
