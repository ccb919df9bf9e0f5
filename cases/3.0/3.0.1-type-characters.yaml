section: "3.0.1"
tables:
  # A caret before a parenthesis could be the operator (R55).
  - id: typed-name
    title: '${c} on ${rule}'
    covers: [3.0.1/type-character]
    expect: '${type}'
    columns: type-characters
    rows:
      - id: local
        with: {rule: a local variable}
        source: |
          Sub Main()
              Dim a${c}, b${c}
              Debug.Print TypeName(b${c})
          End Sub
      - id: static
        with: {rule: a Static variable}
        source: |
          Sub Main()
              Static n${c}
              Debug.Print TypeName(n${c})
          End Sub
      - id: module-variable
        with: {rule: a module variable}
        source: |
          Private n${c}
          Sub Main()
              Debug.Print TypeName(n${c})
          End Sub
      - id: implicit
        with: {rule: an undeclared variable}
        source: |
          Sub Main()
              n${c} = 1
              Debug.Print TypeName(n)
          End Sub
      - id: declared-with-as
        with: {rule: a variable declared with As}
        source: |
          Sub Main()
              Dim n As ${type}
              n${c} = 1
              Debug.Print TypeName(n${c})
          End Sub
      - id: array
        with: {rule: an array}
        source: |
          Sub Main()
              Dim a${c}(2)
              a${c}(1) = 1
              Debug.Print TypeName(a${c}(1))
          End Sub
        except: [longlong]
      - id: redim
        with: {rule: an array in ReDim}
        source: |
          Sub Main()
              Dim a${c}()
              ReDim a${c}(2)
              Debug.Print TypeName(a(1))
          End Sub
        except: [longlong]
      - id: redim-declares
        with: {rule: an array that ReDim declares}
        source: |
          Sub Main()
              ReDim a${c}(2)
              Debug.Print TypeName(a(1))
          End Sub
        except: [longlong]
      - id: constant
        with: {rule: a constant}
        source: |
          Sub Main()
              Const k${c} = 1
              Debug.Print TypeName(k${c})
          End Sub
      - id: parameter
        with: {rule: a parameter}
        source: |
          Sub Main()
              Show 1
          End Sub
          Sub Show(ByVal n${c})
              Debug.Print TypeName(n${c})
          End Sub
      - id: optional
        with: {rule: an Optional parameter}
        source: |
          Sub Main()
              Show
          End Sub
          Sub Show(Optional n${c} = 1)
              Debug.Print TypeName(n)
          End Sub
      - id: array-parameter
        with: {rule: an array parameter}
        source: |
          Sub Main()
              Dim a(1) As ${type}
              Show a
          End Sub
          Sub Show(a${c}())
              Debug.Print TypeName(a(1))
          End Sub
        except: [longlong]
      - id: function
        with: {rule: a function and its result}
        source: |
          Sub Main()
              Debug.Print TypeName(One${c}(1))
          End Sub
          Function One${c}(n)
              One${c} = n
          End Function
        except: [longlong]
      - id: property
        with: {rule: a Property Get}
        source: |
          Sub Main()
              Debug.Print TypeName(One${c})
          End Sub
          Property Get One${c}()
              One = 1
          End Property
        except: [longlong]
      - id: declare
        with: {rule: a Declare Function}
        source: |
          Private Declare PtrSafe Function Ticks${c} Lib "kernel32" ()
          Sub Main()
              Debug.Print "ran"
          End Sub
        expect: ran
      - id: counter
        with: {rule: a For counter}
        source: |
          Sub Main()
              For n${c} = 1 To 2
              Next n${c}
              Debug.Print TypeName(n)
          End Sub
        except: [string]
      - id: next-list
        with: {rule: the counters that one Next lists}
        source: |
          Sub Main()
              For i${c} = 1 To 2
                  For j${c} = 1 To 2
              Next j${c}, i${c}
              Debug.Print TypeName(j)
          End Sub
        except: [string]
      - id: field
        with: {rule: a field of a record}
        source: |
          Type Box
              Size As ${type}
          End Type
          Sub Main()
              Dim b As Box
              b.Size${c} = 1
              Debug.Print TypeName(b.Size${c})
          End Sub
      - id: with-member
        with: {rule: a With member}
        source: |
          Type Box
              Size As ${type}
          End Type
          Sub Main()
              Dim b As Box
              With b
                  .Size${c} = 1
                  Debug.Print TypeName(.Size${c})
              End With
          End Sub
      - id: class-member
        with: {rule: 'a class''s variable'}
        source: |
          Sub Main()
              Dim b As New Box
              b.Size${c} = 1
              Debug.Print TypeName(b.Size${c})
          End Sub
        modules:
          - name: Box
            kind: class
            source: |
              Public Size${c}
      - id: qualified
        with: {rule: a name qualified by its module}
        source: |
          Sub Main()
              Module2.Size${c} = 1
              Debug.Print TypeName(Module2.Size${c})
          End Sub
        modules:
          - name: Module2
            source: |
              Public Size${c}
      - id: directive
        with: {rule: 'a directive constant, where it is ignored'}
        source: |
          #Const Level${c} = 2
          Sub Main()
              #If Level = 2 Then
              Debug.Print "two"
              #End If
          End Sub
        expect: two

  - id: typed-name-before
    title: '${c} directly before ${rule}'
    covers: [3.0.1/type-character, 3.0.1/spacing]
    source: |
      Sub Main()
          Dim n As ${type}, v As Variant
          n = 6
          ${use}
      End Sub
    columns: type-characters
    rows:
      - {id: plus, with: {rule: a plus sign, use: 'Debug.Print CStr(n${c}+1)'}, expect: '7'}
      - {id: spaced-plus, with: {rule: a blank and a plus sign, use: 'Debug.Print CStr(n${c} + 1)'}, expect: '7'}
      - {id: minus, with: {rule: a minus sign, use: 'Debug.Print CStr(n${c}-1)'}, expect: '5', except: [longlong]}
      - {id: spaced-minus, with: {rule: a blank and a minus sign, use: 'Debug.Print CStr(n${c} - 1)'}, expect: '5'}
      - {id: times, with: {rule: an asterisk, use: 'Debug.Print CStr(n${c}*n${c})'}, expect: '36'}
      - {id: backslash, with: {rule: a backslash, use: 'Debug.Print CStr(n${c}\2)'}, expect: '3'}
      - {id: power, with: {rule: a blank and a caret, use: 'Debug.Print CStr(n${c} ^ 2)'}, expect: '36'}
      - {id: ampersand, with: {rule: a blank and an ampersand, use: 'Debug.Print n${c} & n${c}'}, expect: '66'}
      - {id: less, with: {rule: a comparison, use: 'Debug.Print CStr(n${c}<7)'}, expect: 'True'}
      - id: assign
        with:
          rule: 'the = of an assignment'
          use: |
            n${c}=7
            Debug.Print CStr(n)
        expect: '7'
      - {id: keyword, with: {rule: a blank and a keyword, use: 'If n${c} Then Debug.Print CStr(n${c} Mod 4)'}, expect: '2'}
      - {id: comma, with: {rule: a comma, use: 'Debug.Print Join(Array(n${c},n${c}), "-")'}, expect: '6-6'}
      - {id: colon, with: {rule: a colon, use: 'v = n${c}:Debug.Print CStr(v)'}, expect: '6'}
      - id: comment
        with:
          rule: a comment
          use: |
            v = n${c}'note
            Debug.Print CStr(v)
        expect: '6'
      - id: continuation
        with:
          rule: a line continuation
          use: |
            Debug.Print CStr(n${c} _
                + 1)
        expect: '7'
