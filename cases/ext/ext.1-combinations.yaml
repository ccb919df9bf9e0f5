# Each operation with the keys and items that the maps of a host language treat specially, and in each comparison mode.
section: "ext.1"
tables:
  - id: dictionary-odd-key
    title: 'The key ${key} ${rule}'
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          ${statements}
      End Sub
    columns:
      - {id: proto, with: {key: '__proto__'}}
      - {id: constructor, with: {key: constructor}}
      - {id: length, with: {key: length}}
    rows:
      - id: absent
        covers: [ext.1/exists]
        with: {rule: is not there until it is added, statements: 'Debug.Print CStr(d.Exists("${key}"))'}
        expect: 'False'
      - id: added
        covers: [ext.1/add, ext.1/arrays]
        with:
          rule: can be added
          statements: |
            d.Add "${key}", "a"
            Debug.Print Join(d.Keys) & " " & d("${key}")
        expect: '${key} a'

  - id: dictionary-key-pair
    title: '${member} takes ${first} and ${second} for ${verdict}'
    covers: [ext.1/key-types]
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          d.Add ${first}, "a"
          ${statements}
      End Sub
    columns:
      - {id: exists, with: {member: Exists, statements: 'Debug.Print CStr(d.Exists(${second}))'}, expect: '${same}'}
      - id: assign
        with:
          member: An assignment
          statements: |
            d(${second}) = "b"
            Debug.Print CStr(d.Count)
        expect: '${count}'
    rows:
      - {id: integer-long, with: {first: '1', second: 'CLng(1)', verdict: one key, same: 'True', count: '1'}}
      - {id: byte-integer, with: {first: 'CByte(1)', second: '1', verdict: one key, same: 'True', count: '1'}}
      - {id: long-double, with: {first: '70000', second: 'CDbl(70000)', verdict: one key, same: 'True', count: '1'}}
      - {id: equal-dates, with: {first: '#1/2/2000#', second: 'DateSerial(2000, 1, 2)', verdict: one key, same: 'True', count: '1'}}
      - {id: joined-text, with: {first: '"ab"', second: '"a" & "b"', verdict: one key, same: 'True', count: '1'}}
      - {id: number-text, with: {first: '1', second: '"1"', verdict: two keys, same: 'False', count: '2'}}
      - {id: boolean-text, with: {first: 'True', second: '"True"', verdict: two keys, same: 'False', count: '2'}}
      - {id: leading-zero, with: {first: '"1"', second: '"01"', verdict: two keys, same: 'False', count: '2'}}
      - {id: trailing-space, with: {first: '"a"', second: '"a "', verdict: two keys, same: 'False', count: '2'}}
      - {id: times, with: {first: 'CDate(2.25)', second: 'CDate(2.5)', verdict: two keys, same: 'False', count: '2'}}
      - {id: huge-opposites, with: {first: '2 ^ 63', second: '-(2 ^ 63)', verdict: two keys, same: 'False', count: '2'}}

  - id: dictionary-mode
    title: '${rule} in ${mode} mode'
    covers: [ext.1/compare-mode]
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          d.CompareMode = vb${mode}Compare
          d.Add "Key", "a"
          ${statements}
      End Sub
    columns:
      - {id: binary, with: {mode: Binary}}
      - {id: text, with: {mode: Text}}
    rows:
      - id: add
        with:
          rule: Add of a key in another case
          statements: |
            d.Add "KEY", "b"
            Debug.Print CStr(d.Count)
        cells: ['2', error 457]
      - {id: exists, with: {rule: Exists of a key in another case, statements: 'Debug.Print CStr(d.Exists("kEY"))'}, cells: ['False', 'True']}
      - {id: read, with: {rule: Reading a key in another case, statements: 'Debug.Print "<" & d("KEY") & "> " & d.Count'}, cells: ['<> 2', '<a> 1']}
      - id: set
        with:
          rule: Set of a key in another case
          statements: |
            Set d("KEY") = New Collection
            Debug.Print CStr(d.Count)
        cells: ['2', '1']
      - id: remove
        with:
          rule: Remove of a key in another case
          statements: |
            d.Remove "KEY"
            Debug.Print CStr(d.Count)
        cells: [~, '0']
      - id: rename
        with:
          rule: Renaming a key in another case
          statements: |
            d.Key("KEY") = "New"
            Debug.Print Join(d.Keys) & " " & d("NEW")
        cells: [~, New a]
      - id: added-again
        with:
          rule: The spelling of a key that is removed and added again
          statements: |
            d.Remove "Key"
            d.Add "KEY", "b"
            Debug.Print Join(d.Keys)
        cells: [~, KEY]
      - id: number
        with:
          rule: Exists of a number as text
          statements: |
            d.Add 1, "b"
            Debug.Print CStr(d.Exists("1"))
        cells: [~, 'False']
      - id: accent
        with:
          rule: Exists of an accented letter in another case
          statements: |
            d.Add ChrW(233), "b"
            Debug.Print CStr(d.Exists(ChrW(201)))
        cells: ['False', 'True']
      - {id: read-mode, with: {rule: Reading CompareMode, statements: 'Debug.Print CStr(d.CompareMode)'}, cells: ['0', '1']}

  - id: dictionary-blank-item
    title: 'An item that is ${member} ${rule}'
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          d.Add "k", ${member}
          ${statements}
      End Sub
    columns:
      - {id: zero, with: {member: '0', type: Integer}}
      - {id: zero-length, with: {member: '""', type: String}}
      - {id: 'false', with: {member: 'False', type: Boolean}}
      - {id: empty, with: {member: Empty, type: Empty}}
      - {id: 'null', with: {member: 'Null', type: 'Null'}}
      - {id: nothing, with: {member: Nothing, type: Nothing}}
    rows:
      - {id: exists, covers: [ext.1/exists], with: {rule: has its key, statements: 'Debug.Print CStr(d.Exists("k"))'}, expect: 'True'}
      - id: key-in-use
        covers: [ext.1/add]
        only: [zero, empty, nothing]
        with: {rule: keeps its key in use, statements: 'd.Add "k", 1'}
        expect: error 457
      - id: removed
        covers: [ext.1/remove]
        only: [zero, empty, nothing]
        with:
          rule: can be removed
          statements: |
            d.Remove "k"
            Debug.Print CStr(d.Count)
        expect: '0'

  - id: dictionary-listing
    title: '${route} ${rule}'
    source: |
      Sub Main()
          Dim d As Object, v As Variant
          Set d = CreateObject("Scripting.Dictionary")
          ${fill}
          For Each v In ${list}
              Debug.Print ${shown}
          Next
      End Sub
    columns:
      - {id: loop, covers: [ext.1/for-each], with: {route: For Each, list: d}}
      - {id: keys, covers: [ext.1/arrays], with: {route: Keys, list: d.Keys}}
      - {id: items, covers: [ext.1/arrays], with: {route: Items, list: d.Items}}
    rows:
      - id: numbers
        with:
          rule: does not sort numbers
          fill: |
            d.Add 2, 2
            d.Add 1, 1
          shown: 'CStr(v)'
        expect: ['2', '1']
      - id: digits
        with:
          rule: does not put digits first
          fill: |
            d.Add "b", "b"
            d.Add "1", "1"
          shown: v
        expect: [b, '1']
      - id: types
        with:
          rule: keeps each type
          fill: |
            d.Add CLng(1), CLng(1)
            d.Add #1/2/2000#, #1/2/2000#
          shown: 'TypeName(v)'
        expect: [Long, Date]
      - id: objects
        with:
          rule: gives an object as itself
          fill: |
            Dim c As Collection
            Set c = New Collection
            d.Add c, c
          shown: 'TypeName(v)'
        expect: Collection

cases:
  - id: dictionary-counts-from-missing
    title: A missing key counts from Empty
    covers: [ext.1/item]
    evidence: 'MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/item-property-dictionary-object.md'
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          d("k") = d("k") + 1
          d("k") = d("k") + 1
          Debug.Print CStr(d("k"))
      End Sub
    expect: {output: ['2']}

  - id: dictionary-number-is-no-position
    title: 'A number is a key, and no position'
    covers: [ext.1/item]
    evidence: 'MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/item-property-dictionary-object.md'
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          d.Add "k", "a"
          Debug.Print TypeName(d(1)) & " " & d.Count
      End Sub
    expect: {output: [Empty 2]}

  - id: dictionary-read-key-in-use
    title: A key that reading has added is in use
    covers: [ext.1/item, ext.1/add]
    evidence: 'MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/item-property-dictionary-object.md'
    source: |
      Sub Main()
          Dim d As Object, v As Variant
          Set d = CreateObject("Scripting.Dictionary")
          v = d("k")
          d.Add "k", 1
      End Sub
    expect: {error: 457}

  - id: dictionary-value-replaces-object
    title: Let replaces an item that is an object
    covers: [ext.1/item]
    evidence: 'MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/item-property-dictionary-object.md'
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          d.Add "k", New Collection
          d("k") = "a"
          Debug.Print d("k")
      End Sub
    expect: {output: [a]}

  - id: dictionary-keys-is-copy
    title: Changing the array of Keys leaves the keys
    covers: [ext.1/arrays]
    source: |
      Sub Main()
          Dim d As Object, v As Variant
          Set d = CreateObject("Scripting.Dictionary")
          d.Add "k", "a"
          v = d.Keys
          v(0) = "x"
          Debug.Print Join(d.Keys)
      End Sub
    expect: {output: [k]}

  - id: dictionary-items-is-snapshot
    title: The array of Items does not follow later changes
    covers: [ext.1/arrays]
    source: |
      Sub Main()
          Dim d As Object, v As Variant
          Set d = CreateObject("Scripting.Dictionary")
          d.Add "k", "a"
          v = d.Items
          d("k") = "b"
          d.Add "j", "c"
          Debug.Print Join(v)
      End Sub
    expect: {output: [a]}

  - id: dictionary-assigned-array-is-copy
    title: An array is copied as it is assigned
    covers: [ext.1/item]
    source: |
      Sub Main()
          Dim d As Object, v As Variant
          Set d = CreateObject("Scripting.Dictionary")
          v = Array("a")
          d("k") = v
          v(0) = "b"
          Debug.Print Join(d("k"))
      End Sub
    expect: {output: [a]}

  - id: dictionary-read-array-is-copy
    title: An array that is read from a dictionary is a copy
    covers: [ext.1/item]
    source: |
      Sub Main()
          Dim d As Object, v As Variant
          Set d = CreateObject("Scripting.Dictionary")
          d.Add "k", Array("a")
          v = d("k")
          v(0) = "b"
          Debug.Print Join(d("k"))
      End Sub
    expect: {output: [a]}

  - id: dictionary-inner-collection
    title: A collection in a dictionary is changed in place
    covers: [ext.1/item]
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          d.Add "k", New Collection
          d("k").Add "a"
          Debug.Print CStr(d("k").Count)
      End Sub
    expect: {output: ['1']}

  - id: dictionary-object-key-changes
    title: An object is the same key after it has changed
    covers: [ext.1/key-types]
    source: |
      Sub Main()
          Dim d As Object, c As New Collection
          Set d = CreateObject("Scripting.Dictionary")
          d.Add c, "a"
          c.Add 1
          Debug.Print CStr(d.Exists(c))
      End Sub
    expect: {output: ['True']}

  - id: dictionary-mode-after-emptying
    title: CompareMode can be changed once the keys are gone
    covers: [ext.1/compare-mode]
    evidence: 'MicrosoftDocs/VBA-Docs:Language/Reference/User-Interface-Help/comparemode-property.md'
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          d.Add "k", 1
          d.RemoveAll
          d.CompareMode = vbTextCompare
          Debug.Print CStr(d.CompareMode)
      End Sub
    expect: {output: ['1']}

  - id: dictionary-mode-is-own
    title: Each dictionary has its own CompareMode
    covers: [ext.1/compare-mode]
    source: |
      Sub Main()
          Dim d As Object, v As Variant
          Set d = CreateObject("Scripting.Dictionary")
          d.CompareMode = vbTextCompare
          Set v = CreateObject("Scripting.Dictionary")
          Debug.Print CStr(v.CompareMode)
      End Sub
    expect: {output: ['0']}

  - id: dictionary-in-with
    title: 'A With block reaches Add, Item and Count'
    covers: [ext.1/add, ext.1/item]
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          With d
              .Add "k", "a"
              .Item("j") = "b"
              Debug.Print .Item("k") & .Item("j") & .Count
          End With
      End Sub
    expect: {output: [ab2]}

  - id: dictionary-member-in-any-case
    title: A member is named in any letter case
    covers: [ext.1/add, ext.1/exists]
    source: |
      Sub Main()
          Dim d As Object
          Set d = CreateObject("Scripting.Dictionary")
          d.ADD "k", "a"
          Debug.Print d.exists("k") & " " & d.COUNT
      End Sub
    expect: {output: [True 1]}
