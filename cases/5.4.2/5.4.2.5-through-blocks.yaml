# Leaving a loop, or going on to its next pass, from another block inside it. In many languages the inner block would
# take the break or the continue for itself.
section: "5.4.2.5"
tables:
  - id: exit-through
    title: '${rule} from ${kind} inside it'
    columns: blocks
    source: |
      Sub Main()
          ${declarations}
          Dim k As Variant
          ${opener}
              ${block}
              Debug.Print "skipped"
          ${closer}
          Debug.Print "after"
      End Sub
    with:
      body: |
        Debug.Print CStr(k)
        ${leave}
      opener: For k = 1 To 2
      closer: Next
    expect: ['1', after]
    rows:
      - id: for
        covers: [5.4.2.5/branch]
        only: [while, do-while, loop-until, do, elseif, else, case, case-else, with, case-in-do]
        with: {rule: Exit For leaves a For loop, leave: Exit For}
      - id: for-each
        covers: [5.4.2.5/branch]
        only: [while, do-while, loop-until, do, elseif, else, case, case-else, with, case-in-do]
        with: {rule: Exit For leaves a For Each, leave: Exit For, opener: 'For Each k In Array(1, 2)'}
      - id: do
        section: "5.4.2.7"
        covers: [5.4.2.7/branch]
        only: [for, for-each, for-each-collection, while, elseif, else, case, case-else, with, with-in-for-each]
        with:
          rule: Exit Do leaves a Do loop
          leave: Exit Do
          opener: |
            Do
                k = k + 1
          closer: Loop Until k = 2
      - id: next-pass
        section: "5.4.2.12"
        covers: [5.4.2.12/branch]
        only: [for, for-each, for-each-collection, while, do-while, if, else, case, with, if-in-for]
        with:
          rule: GoTo reaches the Next of a For loop
          leave: GoTo Continue
          closer: |
            Continue:
            Next
        expect: ['1', '2', after]
      - id: next-test
        section: "5.4.2.12"
        covers: [5.4.2.12/branch]
        only: [for, for-each, do-while, if, case, with]
        with:
          rule: GoTo reaches the test at the end of a Do loop
          leave: GoTo Continue
          opener: |
            Do
                k = k + 1
          closer: |
            Continue:
            Loop Until k = 2
        expect: ['1', '2', after]
      - id: resumed-pass
        section: "5.4.4.2"
        covers: [5.4.4.2/label]
        only: [for, for-each, do-while, if, case, with]
        with:
          rule: A handler resumes at the Next of a For loop, after an error
          leave: Err.Raise 5
        source: |
          Sub Main()
              ${declarations}
              Dim k As Long
              On Error GoTo Failed
              For k = 1 To 2
                  ${block}
                  Debug.Print "skipped"
          Continue:
              Next
              Debug.Print "after"
              Exit Sub
          Failed:
              Resume Continue
          End Sub
        expect: ['1', '2', after]

  - id: exit-property-block
    section: "5.4.2.19"
    title: '${rule}, from ${kind}'
    covers: [5.4.2.19/result]
    columns: blocks
    only: [for, for-each, for-each-collection, while, do-while, loop-until, elseif, case, with]
    rows:
      - id: get
        with:
          rule: Exit Property keeps the result of a Property Get
          body: |
            Size = 7
            Exit Property
        source: |
          Sub Main()
              Debug.Print CStr(Size)
          End Sub
          Property Get Size() As Long
              ${declarations}
              ${block}
              Size = 0
          End Property
        expect: '7'
