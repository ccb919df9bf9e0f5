# The order of the keys as they come and go, as in a cache or a queue.
section: "ext.1"
tables:
  - id: dictionary-turnover
    title: '${reading} gives the keys in order after each addition and removal'
    source: |
      Sub Main()
          Dim d As Object, edit, key, s As String
          Set d = CreateObject("Scripting.Dictionary")
          For Each edit In Array("a", "b", "c", "d", "a", "e", "f", "e", "b", "b", "f")
              If d.Exists(edit) Then d.Remove edit Else d.Add edit, 0
              ${statements}
              Debug.Print s
          Next
      End Sub
    columns:
      - id: for-each
        covers: [ext.1/for-each]
        with:
          reading: For Each
          statements: |
            s = ""
            For Each key In d
                s = s & key
            Next
      - {id: keys, covers: [ext.1/arrays], with: {reading: Keys, statements: 's = Join(d.Keys, "")'}}
    rows:
      - {id: toggle, expect: [a, ab, abc, abcd, bcd, bcde, bcdef, bcdf, cdf, cdfb, cdb]}
