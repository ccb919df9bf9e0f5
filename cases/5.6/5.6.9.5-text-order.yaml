section: "5.6.9.5"
tables:
  - id: text-order
    title: In text mode ${rule}
    covers: [5.6.9.5/text-order]
    evidence: MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/option-compare-statement.md
    source: |
      Option Compare Text
      Sub Main()
          Dim low As String, high As String
          low = ${low}
          high = ${high}
          Debug.Print CStr(${test})
      End Sub
    expect: 'True'
    columns:
      - {id: less, with: {test: low < high}}
      - {id: greater, with: {test: high > low}}
    rows:
      - {id: plain-before-grave, with: {rule: a is before A grave, low: '"a"', high: ChrW(192)}}
      - {id: grave-before-next, with: {rule: a grave is before B, low: ChrW(224), high: '"B"'}}
      - {id: plain-before-circumflex, with: {rule: E is before e circumflex, low: '"E"', high: ChrW(234)}}
      - {id: circumflex-before-last, with: {rule: E circumflex is before z, low: ChrW(202), high: '"z"'}}
      - {id: letter-before-later-accent, with: {rule: b is before E circumflex, low: '"b"', high: ChrW(202)}}
      - {id: two-accents, with: {rule: a grave is before E circumflex, low: ChrW(224), high: ChrW(202)}}
      - {id: accent-in-word, with: {rule: an accent orders words that are otherwise equal, low: '"tete"', high: '"t" & ChrW(234) & "te"'}}

  - id: text-equal
    title: In text mode ${rule}
    covers: [5.6.9.5/text-order]
    source: |
      Option Compare Text
      Sub Main()
          Debug.Print CStr(${text} = ${other})
      End Sub
    columns:
      - {id: strings}
    rows:
      - {id: accented-case, with: {rule: A grave equals a grave, text: ChrW(192), other: ChrW(224)}, expect: 'True'}
      - {id: ae, with: {rule: the ligature of a and e equals its letters, text: ChrW(230), other: '"ae"'}, expect: 'True'}
      - {id: sharp-s, with: {rule: a sharp s equals ss, text: '"Stra" & ChrW(223) & "e"', other: '"STRASSE"'}, expect: 'True'}
      - {id: capital-sharp-s, with: {rule: a capital sharp s equals ss, text: ChrW(&H1E9E), other: '"ss"'}, expect: 'True'}
      - {id: ij, with: {rule: the ligature of i and j equals its letters, text: ChrW(&H133), other: '"ij"'}, expect: 'True'}
      - {id: ffi, with: {rule: a ligature of three letters equals them, text: ChrW(&HFB03), other: '"ffi"'}, expect: 'True'}
      - {id: other-letters, with: {rule: a ligature differs from other letters, text: ChrW(230), other: '"af"'}, expect: 'False'}
      - {id: first-letter, with: {rule: a ligature differs from its first letter, text: ChrW(230), other: '"a"'}, expect: 'False'}
      - {id: symbol-after, with: {rule: what follows a ligature still counts, text: 'ChrW(230) & "+"', other: '"ae="'}, expect: 'False'}
      - {id: hyphen, with: {rule: a hyphen makes a word differ, text: '"co-op"', other: '"coop"'}, expect: 'False'}
      - {id: apostrophe, with: {rule: an apostrophe makes a word differ, text: '"we''ll"', other: '"well"'}, expect: 'False'}
      - {id: surrogates, with: {rule: two ideographs beyond U+FFFF differ, text: ChrW(&HD840) & ChrW(&HDC00), other: ChrW(&HD840) & ChrW(&HDC01)}, expect: 'False'}
      - {id: hyphen-apostrophe, with: {rule: a hyphen differs from an apostrophe, text: '"o-clock"', other: '"o''clock"'}, expect: 'False'}

cases:
  - id: text-order-hyphen-either-side
    title: Wherever text mode sorts a hyphen, the order is the same from either side
    covers: [5.6.9.5/strings]
    source: |
      Option Compare Text
      Sub Main()
          Dim a As String, b As String
          a = "co-op"
          b = "coat"
          Debug.Print CStr((a < b) = (b > a))
      End Sub
    expect:
      output: ['True']
