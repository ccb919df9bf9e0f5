# A file statement reads into a variable. A late-bound member and an element of a Variant are none, and an object's
# public variable has a table of its own, in 5.4.5-object-variables.yaml.
section: "5.4.5.10"
tables:
  - id: read-place
    title: '${rule}, in ${place}'
    columns: places
    except: [variant-array, jagged, object-field, late-field, with-member, property]
    with:
      types: ''
      procedures: ''
      dims: ''
      parens: ''
      set: ''
      result: r As Variant
      do: |
        Open "data.txt" For Output As #1
        Print #1, "12,ab"
        Close #1
        Open "data.txt" For Input As #1
        ${statement}
        Close #1
      check: Debug.Print TypeName(${y}) & " " & CStr(${y})
    rows:
      - id: input
        covers: [5.4.5.10/number]
        with: {rule: 'Input # reads a number', type: Long, statement: 'Input #1, ${x}'}
        expect: Long 12
      - id: line-input
        section: "5.4.5.6"
        covers: [5.4.5.6/assign]
        with: {rule: 'Line Input # reads a line', type: String, statement: 'Line Input #1, ${x}'}
        expect: String 12,ab
      # The declared type decides how many bytes Get reads, so a Variant that aliases the variable is left out.
      - id: get
        section: "5.4.5.12"
        covers: [5.4.5.12/scalars]
        except: [byref-variant, byref-element, paramarray]
        with:
          rule: Get reads the bytes of an Integer
          type: Integer
          do: |
            Dim written As Long
            written = 65543
            Open "data.bin" For Binary As #1
            Put #1, 1, written
            Get #1, 1, ${x}
            Close #1
        expect: Integer 7
      - id: get-string
        section: "5.4.5.12"
        covers: [5.4.5.12/string]
        except: [byref-variant, byref-element, paramarray]
        with:
          rule: Get reads as many characters as a String has
          type: String
          do: |
            Dim written As String
            written = "abcd"
            ${x} = "??"
            Open "data.bin" For Binary As #1
            Put #1, 1, written
            Get #1, 1, ${x}
            Close #1
        expect: String ab
