section: "5.3.1.6"
tables:
  - id: own-name-called
    title: 'A function of type ${type} calls itself in ${form}'
    covers: [5.3.1.6/result-read]
    source: |
      Sub Main()
          Walk 1
      End Sub
      Function Walk(ByVal n As Long) As ${type}
          Debug.Print CStr(n)
          If n > 0 Then
              ${call}
          End If
      End Function
    expect: ['1', '0']
    columns:
      - {id: bare, with: {form: a call statement, call: Walk n - 1}}
      - {id: parenthesized, with: {form: a call statement whose argument is in parentheses, call: Walk (n - 1)}}
      - {id: call, with: {form: a Call statement, call: Call Walk(n - 1)}}
    rows:
      - {id: long, with: {type: Long}}
      - {id: variant, with: {type: Variant}}
      # Without Call, the name could also be the result variable, whose default member is called (RD-VBAL 5.4.2.1).
      - {id: object, only: [call], with: {type: Collection}}

  - id: result-indexed
    title: '${rule}, from ${form}'
    covers: [5.6.13.2/in-order]
    source: |
      Sub Main()
          Dim o As ${declared}
          Set o = New Worker
          Debug.Print CStr(${call}(1))
      End Sub
    expect: '7'
    columns:
      - id: interface
        with: {form: a call through an interface, declared: Contract, call: o.Work(7), name: Contract_Work}
        modules:
          - name: Contract
            kind: class
            source: |
              Public Function Work(ByVal n As Long) As ${type}
              End Function
          - name: Worker
            kind: class
            source: |
              Implements Contract
              Private Function Contract_Work(ByVal n As Long) As ${type}
                  ${body}
              End Function
      - id: default-member
        with: {form: a default member, declared: Worker, call: o(7), name: Work}
        modules:
          - name: Worker
            kind: class
            source: |
              Public Function Work(ByVal n As Long) As ${type}
              Attribute Work.VB_UserMemId = 0
                  ${body}
              End Function
    rows:
      - id: array
        with:
          rule: A second list indexes an array
          type: Long()
          body: |
            Dim numbers(1) As Long
            numbers(1) = n
            ${name} = numbers
      - id: variant
        with: {rule: A second list indexes a Variant's array, type: Variant, body: '${name} = Array(0, n)'}
      - id: object
        with:
          rule: A second list goes to an object's default member
          type: Collection
          body: |
            Dim made As Collection
            Set made = New Collection
            made.Add n
            Set ${name} = made
