# A function's own name with subscripts is a call, so the rows that index x leave out its result.
section: "5.4.3.3"
tables:
  - id: array-place
    title: '${rule}, in ${place} that ${holds}'
    columns: places
    with:
      types: ''
      procedures: ''
      parens: ${dims}
      set: ''
      accessor: Let
      result: r As Variant
      fill: |
        Dim other() As Long
        ReDim other(1 To 2)
        other(1) = 7
        ${x} = other
      check: Debug.Print CStr(LBound(${y})) & " " & CStr(UBound(${y})) & " " & CStr(${y}(1))
    layers:
      - id: typed
        with: {holds: is a resizable array, type: Long, dims: ()}
        except: [element, matrix, variant-array, jagged, field-element, object-field, late-field, with-member, property,
                 byval, byref-element, paramarray]
      - id: variant
        with: {holds: is a Variant, type: Variant, dims: ''}
        except: [byref-variant]
    rows:
      - id: copied-in
        section: "5.4.3.8"
        covers: [5.4.3.8/copy]
        with:
          rule: An array that is stored is a copy with its bounds
          do: |
            ${fill}
            other(1) = 8
        expect: 1 2 7
      - id: copied-out
        section: "5.4.3.8"
        covers: [5.4.3.8/copy]
        with:
          rule: An array that is read is a copy
          do: |
            Dim taken() As Long
            ${fill}
            taken = ${x}
            taken(1) = taken(1) + 1
            Debug.Print CStr(taken(1))
        expect: ['8', 1 2 7]
      - id: element-assigned
        section: "5.4.3.8"
        covers: [5.4.3.8/coerce]
        except: [object-field, late-field, with-member, property, result]
        with:
          rule: An element is coerced and written in place
          do: |
            ${fill}
            ${x}(1) = 1.75
        expect: 1 2 2
      - id: out-of-bounds
        section: "5.4.3.8"
        covers: [5.4.3.8/element]
        except: [object-field, late-field, with-member, property, result]
        with:
          rule: An element past the bounds cannot be written
          do: |
            ${fill}
            ${x}(3) = 1
        expect: error 9
      - id: for-each
        section: "5.4.2.4"
        covers: [5.4.2.4/step]
        with:
          rule: For Each visits the elements
          do: |
            Dim member As Variant
            ${fill}
            For Each member In ${x}
                Debug.Print TypeName(member) & " " & CStr(member)
            Next
          check: ''
        expect: [Long 7, Long 0]
      - id: redim
        covers: [5.4.3.3/resize]
        except: [element, matrix, variant-array, jagged, field-element, object-field, late-field, with-member, property, paramarray]
        with:
          rule: ReDim sets the bounds and resets the elements
          do: |
            ${fill}
            ReDim ${x}(0 To 3)
          check: Debug.Print CStr(LBound(${y})) & " " & CStr(UBound(${y})) & " " & CStr(${y}(1) = 0)
        expect: 0 3 True
      - id: redim-same-bounds
        covers: [5.4.3.3/resize]
        except: [element, matrix, variant-array, jagged, field-element, object-field, late-field, with-member, property, paramarray]
        with:
          rule: ReDim to the same bounds resets the elements
          do: |
            ${fill}
            ReDim ${x}(1 To 2)
          check: Debug.Print CStr(${y}(1) = 0)
        expect: 'True'
      - id: redim-preserve
        covers: [5.4.3.3/preserve]
        except: [element, matrix, variant-array, jagged, field-element, object-field, late-field, with-member, property, paramarray]
        with:
          rule: ReDim Preserve keeps the elements and their type
          do: |
            ${fill}
            ReDim Preserve ${x}(1 To 3)
          check: Debug.Print CStr(${y}(1)) & " " & TypeName(${y}(3))
        expect: 7 Long
      - id: preserve-lower-bound
        covers: [5.4.3.3/preserve]
        except: [element, matrix, variant-array, jagged, field-element, object-field, late-field, with-member, property, paramarray]
        with:
          rule: ReDim Preserve cannot move the lower bound
          do: |
            ${fill}
            ReDim Preserve ${x}(0 To 2)
        expect: error 9
      - id: erase
        section: "5.4.3.4"
        covers: [5.4.3.4/resizable]
        except: [variant-array, jagged, object-field, late-field, with-member, property]
        with:
          rule: Erase takes the dimensions away
          do: |
            ${fill}
            Erase ${x}
            Debug.Print "erased"
          check: Debug.Print CStr(UBound(${y}))
        expect: {output: [erased], error: 9}
      - id: resized-by-callee
        covers: [5.4.3.3/through-parameter]
        except: [object-field, late-field, with-member, property]
        with:
          rule: A callee resizes the array that it is passed
          do: |
            ${fill}
            Grow ${x}
          procedures: |
            Sub Grow(target As Variant)
                ReDim Preserve target(1 To 3)
            End Sub
        expect: 1 3 7

  - id: fixed-array-place
    section: "5.4.3.4"
    title: '${rule}, in ${place}'
    columns: places
    only: [local, static, module, other-module, qualified, field, nested-field, element-field, deep-field, with-field,
           own-field, byref]
    with:
      types: ''
      procedures: ''
      type: Long
      dims: (1 To 2)
      parens: ()
      check: Debug.Print CStr(LBound(${y})) & " " & CStr(UBound(${y})) & " " & CStr(${y}(1))
    rows:
      - id: erase
        covers: [5.4.3.4/fixed]
        with:
          rule: Erase resets a fixed-size array and keeps its bounds
          do: |
            ${x}(1) = 7
            Erase ${x}
        expect: 1 2 0
      - id: erase-releases
        covers: [5.4.3.4/fixed, 5.3.1.10/terminate]
        with:
          rule: Erase releases the objects of a fixed-size array
          type: Box
          do: |
            Set ${x}(1) = New Box
            Debug.Print "held"
            Erase ${x}
            Debug.Print "after"
          check: Debug.Print CStr(${y}(1) Is Nothing)
        modules:
          - name: Box
            kind: class
            source: |
              Private Sub Class_Terminate()
                  Debug.Print "released"
              End Sub
        expect: [held, released, after, 'True']
      - id: passed
        section: "5.3.1.11"
        covers: [5.3.1.11/array-argument]
        with:
          rule: An array parameter aliases a fixed-size array
          do: Fill ${x}
          procedures: |
            Sub Fill(target() As Long)
                target(1) = 7
            End Sub
        expect: 1 2 7
      - id: stays-fixed
        section: "5.4.3.3"
        covers: [5.4.3.3/locked]
        with:
          rule: A callee cannot resize a fixed-size array
          do: Grow ${x}
          procedures: |
            Sub Grow(target() As Long)
                ReDim target(1 To 3)
            End Sub
        expect: error 10
