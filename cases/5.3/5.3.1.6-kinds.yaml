# The result of each kind of procedure that has one.
section: "5.3.1.6"
tables:
  - id: result-kind
    title: '${rule}, in ${kind}'
    with: {types: '', procedures: '', name: Work}
    columns:
      - id: module-get
        with: {kind: a standard module's Property Get, x: Work(1), exit: Exit Property}
        source: |
          ${types}
          Sub Main()
              ${use}
          End Sub
          Public Property Get Work(ByVal n As Long) As ${type}
              ${body}
          End Property
          ${procedures}
      - id: method
        with: {kind: a class's function, x: o.Work(1), exit: Exit Function}
        source: |
          ${types}
          Sub Main()
              Dim o As Worker
              Set o = New Worker
              ${use}
          End Sub
          ${procedures}
        modules:
          - name: Worker
            kind: class
            source: |
              Public Function Work(ByVal n As Long) As ${type}
                  ${body}
              End Function
      - id: get
        with: {kind: a class's Property Get, x: o.Work(1), exit: Exit Property}
        source: |
          ${types}
          Sub Main()
              Dim o As Worker
              Set o = New Worker
              ${use}
          End Sub
          ${procedures}
        modules:
          - name: Worker
            kind: class
            source: |
              Public Property Get Work(ByVal n As Long) As ${type}
                  ${body}
              End Property
      - id: interface
        covers: [5.3.1.9/dispatch]
        with: {kind: an implemented function, x: o.Work(1), exit: Exit Function, name: Face_Work}
        source: |
          ${types}
          Sub Main()
              Dim o As Face
              Set o = New Worker
              ${use}
          End Sub
          ${procedures}
        modules:
          - name: Face
            kind: class
            source: |
              Public Function Work(ByVal n As Long) As ${type}
              End Function
          - name: Worker
            kind: class
            source: |
              Implements Face
              Private Function Face_Work(ByVal n As Long) As ${type}
                  ${body}
              End Function
    rows:
      - id: no-string
        covers: [5.3.1.6/result-default]
        with: {rule: A String that is not assigned is a String, type: String, body: '', use: 'Debug.Print TypeName(${x})'}
        expect: String
      - id: no-object
        covers: [5.3.1.6/result-default]
        with:
          rule: An object that is not assigned is Nothing
          type: Collection
          body: ''
          use: Debug.Print CStr(${x} Is Nothing)
        expect: 'True'
      - id: no-variant
        covers: [5.3.1.6/result-default]
        with: {rule: A Variant that is not assigned is Empty, type: Variant, body: '', use: 'Debug.Print CStr(IsEmpty(${x}))'}
        expect: 'True'
      - id: boolean
        covers: [5.3.1.6/result-assign]
        with: {rule: A number becomes a Boolean, type: Boolean, body: '${name} = n', use: 'Debug.Print CStr(${x})'}
        expect: 'True'
      - id: overflows
        covers: [5.3.1.6/result-assign]
        with: {rule: A Long overflows an Integer, type: Integer, body: '${name} = n + 32767', use: 'Debug.Print CStr(${x})'}
        expect: error 6
      - id: mismatch
        covers: [5.3.1.6/result-assign]
        with: {rule: A word is no Long, type: Long, body: '${name} = "pear"', use: 'Debug.Print CStr(${x})'}
        expect: error 13
      - id: 'null'
        covers: [5.3.1.6/result-assign]
        with: {rule: Null is no String, type: String, body: '${name} = Null', use: 'Debug.Print TypeName(${x})'}
        expect: error 94
      - id: early
        covers: [5.3.1.6/result-assign]
        with:
          rule: Exit keeps the coerced result
          type: Long
          body: |
            ${name} = 1.75
            ${exit}
            ${name} = 9
          use: Debug.Print CStr(${x})
        expect: '2'
      - id: accumulates
        covers: [5.3.1.6/result-read]
        with:
          rule: The result is read back, and starts anew at each call
          type: Long
          body: |
            ${name} = ${name} + n
            ${name} = ${name} + n
          use: |
            Debug.Print CStr(${x})
            Debug.Print CStr(${x})
        expect: ['2', '2']
      - id: byref
        covers: [5.3.1.6/result-read, 5.3.1.11/byref]
        with:
          rule: The result is passed by reference
          type: Long
          body: Fill ${name}
          use: Debug.Print CStr(${x})
          procedures: |
            Public Sub Fill(p As Long)
                p = 7
            End Sub
        expect: '7'
      - id: recursion
        covers: [5.3.1.6/result-read]
        with:
          rule: The name with arguments is a call
          type: Long
          body: |
            ${name} = 4
            If n > 0 Then ${name} = ${name}(n - 1) + 3
          use: Debug.Print CStr(${x})
        expect: '7'
      - id: record
        section: "5.3.1.4"
        covers: [5.3.1.4/type]
        with:
          rule: A record is filled field by field
          types: |
            Public Type Record
                F As Long
            End Type
          type: Record
          body: '${name}.F = 7'
          use: |
            Dim r As Record
            r = ${x}
            Debug.Print CStr(r.F)
        expect: '7'
      - id: array
        section: "5.3.1.4"
        covers: [5.3.1.4/array]
        with:
          rule: A typed array is returned
          type: Long()
          body: |
            Dim a() As Long
            ReDim a(2)
            a(1) = 7
            ${name} = a
          use: |
            Dim r() As Long
            r = ${x}
            Debug.Print CStr(UBound(r)) & " " & CStr(r(1))
        expect: '2 7'
      - id: with
        covers: [5.3.1.6/result-read]
        with:
          rule: With on the result reaches its object
          type: Collection
          body: |
            Set ${name} = New Collection
            With ${name}
                .Add "a"
            End With
          use: Debug.Print CStr(${x}.Count)
        expect: '1'
      - id: variant-object
        covers: [5.3.1.6/result-lifetime]
        with:
          rule: A Variant returns an object
          type: Variant
          body: Set ${name} = New Collection
          use: |
            Dim r As Collection
            Set r = ${x}
            Debug.Print CStr(r.Count)
        expect: '0'
