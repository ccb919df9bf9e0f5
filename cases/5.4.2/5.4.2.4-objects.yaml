section: "5.4.2.4"
cases:
  - id: for-each-object-over-empty-array
    title: A loop with an object variable over an empty Variant array runs no step, and leaves Nothing
    covers: [5.4.2.4/empty]
    source: |
      Sub Main()
          Dim v As Variant, o As Object
          v = Array()
          Set o = New Collection
          For Each o In v
              Debug.Print "step"
          Next
          Debug.Print TypeName(o)
      End Sub
    expect:
      output: [Nothing]
    office: {advisory: {behaviour: R132}}

  - id: for-each-holds-members
    title: The members that a loop has not reached stay alive although the collection's variable is cleared, but not in Office
    covers: [5.4.2.4/holds-source]
    modules:
      - name: Module1
        source: |
          Public Ended As Long
          Sub Main()
              Dim v As Variant, c As Collection
              Set c = New Collection
              c.Add New Box
              c.Add New Box
              For Each v In c
                  Set c = Nothing
                  Debug.Print CStr(Ended)
              Next
          End Sub
      - name: Box
        kind: class
        source: |
          Private Sub Class_Terminate()
              Ended = Ended + 1
          End Sub
    expect:
      output: ['0', '0']
    office:
      output: ['1']
