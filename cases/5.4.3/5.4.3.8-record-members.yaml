# A record is copied and reset member by member (MS-VBAL 5.5.1.2.8, 2.3), and a runtime has a path for each kind of member.
section: "5.4.3.8"
tables:
  - id: record-member
    title: '${rule}, with ${member}'
    source: |
      Type Part
          N As Long
      End Type
      Type Record
          ${field}
      End Type
      Sub Main()
          ${statements}
      End Sub
    with: {size: '', probe: 'CStr(a(0).F${part})', initial: '0'}
    columns:
      - {id: fixed-array, with: {member: a fixed-size array, field: F(1) As Long, part: (1)}}
      - id: resizable-array
        with:
          member: a resizable array
          field: F() As Long
          part: (1)
          size: ReDim a(0).F(1)
          probe: CStr(UBound(a(0).F))
      - id: variant-array
        with:
          member: an array in a Variant
          field: F As Variant
          part: (1)
          size: a(0).F = Array(5, 6)
          probe: TypeName(a(0).F)
          initial: Empty
      - id: jagged
        with:
          member: an array in a fixed-size array of Variants
          field: F(1) As Variant
          part: (1)(1)
          size: a(0).F(1) = Array(5, 6)
          probe: TypeName(a(0).F(1))
          initial: Empty
      - {id: record, with: {member: a record, field: F As Part, part: .N}}
      - {id: fixed-records, with: {member: a fixed-size array of records, field: F(1) As Part, part: (1).N}}
      - id: resizable-records
        with:
          member: a resizable array of records
          field: F() As Part
          part: (1).N
          size: ReDim a(0).F(1)
          probe: CStr(UBound(a(0).F))
    rows:
      - id: let
        covers: [5.4.3.8/copy]
        with:
          rule: Let copies a record
          statements: |
            Dim a(0) As Record, b As Record
            ${size}
            a(0).F${part} = 7
            b = a(0)
            b.F${part} = 8
            Debug.Print CStr(a(0).F${part})
        expect: '7'
      - id: let-array
        covers: [5.4.3.8/copy]
        with:
          rule: Let copies an array of records
          statements: |
            Dim a() As Record, b() As Record
            ReDim a(0)
            ${size}
            a(0).F${part} = 7
            b = a
            b(0).F${part} = 8
            Debug.Print CStr(a(0).F${part})
        expect: '7'
      - id: let-blank
        covers: [5.4.3.8/copy]
        with:
          rule: Let of an unused record resets a record
          statements: |
            Dim a(0) As Record, blank As Record
            ${size}
            a(0).F${part} = 7
            a(0) = blank
            Debug.Print ${probe}
        expect: '${initial}'
        cells: {resizable-array: error 9, resizable-records: error 9}
      - id: erase
        section: "5.4.3.4"
        covers: [5.4.3.4/fixed]
        with:
          rule: Erase resets a record in a fixed-size array
          statements: |
            Dim a(0) As Record
            ${size}
            a(0).F${part} = 7
            Erase a
            Debug.Print ${probe}
        expect: '${initial}'
        cells: {resizable-array: error 9, resizable-records: error 9}
