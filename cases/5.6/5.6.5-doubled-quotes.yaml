# A doubled quotation mark does not end a string (MS-VBAL 3.3.4), so what follows it is text to every pass of a scanner.
section: "5.6.5"
tables:
  - id: beside-quote
    title: '${name} is text ${position}'
    covers: [5.6.5/string]
    source: |
      Sub Main()
          Debug.Print ${literal}
      End Sub
    columns:
      - {id: after, with: {position: after a doubled quotation mark, literal: '"a""${text}b"'}, expect: 'a"${text}b'}
      - {id: between, with: {position: between doubled quotation marks, literal: '"""${text}"""'}, expect: '"${text}"'}
    rows:
      - {id: apostrophe, with: {name: An apostrophe, text: "'"}}
      - {id: colon, with: {name: A colon, text: ':'}}
      - {id: comma, with: {name: A comma, text: ','}}
      - {id: parenthesis, with: {name: A parenthesis, text: ')'}}
      - {id: underscore, with: {name: An underscore after a blank, text: ' _'}}
      - {id: rem, with: {name: Rem, text: ': Rem '}}
