section: "5.6.9.6"
tables:
  - id: like-ligature-list
    title: In text mode ${rule}
    covers: [5.6.9.6/expansion]
    source: |
      Option Compare Text
      Sub Main()
          Dim ash As String
          ash = ChrW(230) ' the ligature of a and e
          Debug.Print CStr(${text} Like ${pattern})
      End Sub
    columns:
      - {id: text}
    rows:
      - {id: whole, with: {rule: a list takes a whole ligature that is in it, text: 'ash & "x"', pattern: '"[a-" & ash & "]x"'}, expect: 'True'}
      - {id: whole-first, with: {rule: a list that has taken a whole ligature does not try its letter, text: ash, pattern: '"[" & ash & "a]e"'}, expect: 'False'}
      - {id: whole-later, with: {rule: a list takes a whole ligature after other text, text: '"x" & ash', pattern: '"x[a-" & ash & "]"'}, expect: 'True'}
      - {id: second-letter, with: {rule: a list at the second letter of a ligature takes that letter alone, text: 'ash & "x"', pattern: '"a[e" & ash & "]x"'}, expect: 'True'}
      - {id: other-first, with: {rule: a ligature in a list needs its first letter, text: '"oe"', pattern: '"[" & ash & "]"'}, expect: 'False'}
      - {id: other-second, with: {rule: a ligature in a list needs its second letter, text: '"ab"', pattern: '"[" & ash & "]"'}, expect: 'False'}
      - {id: plain-list, with: {rule: a list without a ligature does not take two letters, text: '"ae"', pattern: '"[xy]"'}, expect: 'False'}
      - {id: negated, with: {rule: a negated list tests the first letter of a ligature, text: ash, pattern: '"[!a]e"'}, expect: 'False'}

rows:
  - {id: like-list-miss-then-rest, title: A character that is not in a list fails the match whatever follows, covers: [5.6.9.6/lists],
    expr: '"ab" Like "[xy]*"', value: 'False'}
  - {id: like-negated-hit-then-rest, title: A character in a negated list fails the match whatever follows, covers: [5.6.9.6/lists],
    expr: '"ab" Like "[!a]*"', value: 'False'}
  - {id: like-star-then-two-lists, title: Two lists side by side after a star are valid, covers: [5.6.9.6/lists],
    expr: '"xb2" Like "*[a-c][1-3]"', value: 'True'}
  - {id: like-star-then-bracket-list, title: A list of an opening bracket after a star is valid, covers: [5.6.9.6/lists],
    expr: '"x[" Like "*[[]"', value: 'True'}
  - {id: like-star-then-empty-list, title: An empty list after a star is valid, covers: [5.6.9.6/lists],
    expr: '"xa" Like "*[]a"', value: 'True'}
  - {id: like-star-checks-whole-list, title: 'A star finds a reversed range behind a range of control characters', covers: [5.6.9.6/invalid-pattern],
    expr: '"ab" Like "a*c[" & Chr(1) & "-" & Chr(31) & "z-a]"', error: 93}
  - {id: like-star-then-negated-hyphen, title: A hyphen that starts a negated list after a star is no range, covers: [5.6.9.6/lists],
    expr: '"xa" Like "*[!- ]"', value: 'True'}
  - {id: like-star-checks-second-list, title: A star finds a reversed range in a list that follows another, covers: [5.6.9.6/invalid-pattern],
    expr: '"ab" Like "*[x][z-a]"', error: 93}
  - {id: like-star-checks-last-bracket, title: A star finds an opening bracket that ends the pattern, covers: [5.6.9.6/invalid-pattern],
    expr: '"ab" Like "*x["', error: 93}
  - {id: like-digit-fullwidth-ends, title: The fullwidth 0 and 9 are digits, covers: [5.6.9.6/wildcards],
    expr: 'ChrW(&HFF10) & ChrW(&HFF19) Like "##"', value: 'True'}
