# A character outside code page 1252 takes the code that Windows maps it to, or else that of a question mark.
section: "6.1.2.11"
tables:
  - id: best-fit
    title: '${member} reads ${character} as code ${code}'
    evidence: unicode-org/icu-data:charset/data/ucm/windows-1252-2000.ucm
    source: |
      Sub Main()
          Debug.Print CStr(${call})
      End Sub
    expect: '${code}'
    columns:
      - {id: asc, covers: [6.1.2.11/asc], with: {member: Asc, call: 'Asc(ChrW(${unit}))'}}
      - id: from-unicode
        covers: [6.1.2.11/strconv-bytes]
        with: {member: StrConv with vbFromUnicode, call: 'AscB(StrConv(ChrW(${unit}), vbFromUnicode))'}
    rows:
      - {id: stroke, with: {character: L with a stroke, unit: '&H141', code: '76'}}
      - {id: minus, with: {character: the minus sign, unit: '&H2212', code: '45'}}
      - {id: first-wide, with: {character: the full-width exclamation mark, unit: '&HFF01', code: '33'}}
      - {id: last-wide, with: {character: the full-width tilde, unit: '&HFF5E', code: '126'}}
      - {id: none, with: {character: a half-width katakana, unit: '&HFF71', code: '63'}}
