# Faults of one operator with one type, of spacing and type characters, and of one control transfer in one block (docs/strength.md).

- name: mod-single-truncates
  section: "5.6.9.3.6"
  mistake: Mod truncates a Single operand
  patch:
    - file: sdk/value/operator.go
      old: 'operands := kind'
      new: 'operands := kind; if op == OpMod && a.kind == KindSingle { a = NewDouble(math.Trunc(a.Float())) }; if op == OpMod && b.kind == KindSingle { b = NewDouble(math.Trunc(b.Float())) }'

- name: longlong-divide-through-double
  section: "5.6.9.3.6"
  mistake: Integer division of LongLong values goes through Double
  patch:
    - file: sdk/value/operator.go
      old: 'return x / y, x != math.MinInt64 || y != -1'
      new: 'if magnitude(x) > 1<<53 && magnitude(y) > 1 { return int64(float64(x) / float64(y)), true }; return x / y, x != math.MinInt64 || y != -1'

- name: currency-product-truncates
  section: "5.6.9.3.4"
  mistake: A product of Currency values drops its fifth decimal place
  patch:
    - file: sdk/value/operator.go
      old: 'if r+q&1 > currencyUnit/2 &&'
      new: 'if false && r+q&1 > currencyUnit/2 &&'

- name: eqv-byte-unmasked
  section: "5.6.9.8.5"
  mistake: Eqv of two Bytes gives a negative Integer
  patch:
    - file: sdk/value/operator.go
      old: 'n &= math.MaxUint8'
      new: 'if op == OpEqv { return Value{n: n, kind: KindInteger}, nil }; n &= math.MaxUint8'

- name: concat-single-widened
  section: "5.6.9.4"
  mistake: '& writes a Single on its left with the digits of a Double'
  patch:
    - file: sdk/value/operator.go
      old: 's, t, err := toStrings(a, b)'
      new: 'if a.kind == KindSingle { a = NewDouble(a.Float()) }; s, t, err := toStrings(a, b)'

- name: date-compare-whole-days
  section: "5.6.9.5"
  mistake: A Date is compared with a whole number by its day alone
  patch:
    - file: sdk/value/compare.go
      old: 'y, _ := ToDouble(b)'
      new: 'y, _ := ToDouble(b); if high == KindDate && low.Integral() { x, y = math.Trunc(x), math.Trunc(y) }'

- name: decimal-compare-through-double
  section: "5.6.9.5"
  mistake: Two Decimal values are compared as Doubles
  patch:
    - file: sdk/value/compare.go
      old: 'case high == KindDecimal:'
      new: 'case low == KindDecimal: return cmp.Compare(a.decimal().float(), b.decimal().float()), nil; case high == KindDecimal:'

- name: like-negated-list-binary
  section: "5.6.9.6"
  mistake: A negated list in Like ignores Option Compare Text
  patch:
    - file: sdk/value/like.go
      old: 'found, valid := m.contains(list[1:], int(letter))'
      new: 'found, valid := (&matcher{}).contains(list[1:], int(m.text[t/2]))'

- name: case-range-binary
  section: "5.4.2.10"
  mistake: A Case range of strings ignores Option Compare Text
  patch:
    - file: runtime/stmt_select.go
      old: 'mode := b.mode(declared, k.Type())'
      new: 'mode := b.mode(declared, k.Type()); if op != value.OpEq { mode.CompareText = false }'

- name: for-currency-step-rounded
  section: "5.4.2.3"
  mistake: A For loop with a Currency counter rounds its step
  patch:
    - file: runtime/stmt_for.go
      old: 'if s.Step == nil {'
      new: 'if t.Kind == value.KindCurrency && s.Step != nil { if n, e := value.Coerce(v[2], value.TypeLong); e == nil && n.Int() != 0 { v[2] = n } else if e == nil { v[2] = value.NewInteger(1) } }; if s.Step == nil {'

- name: loop-until-null-ends
  section: "5.4.2.6"
  mistake: A Null condition after Until ends the loop
  patch:
    - file: runtime/stmt_branch.go
      old: 'if c.Until {'
      new: 'if c.Until && c.Test.Type().Kind == value.KindVariant { operand := b.simple(c.Test); return func(f *frame) (int, *value.Error) { v, err := operand(f); if err != nil || v.Kind() == value.KindNull { return otherwise, err }; if holds, err := value.ToBoolean(v); holds || err != nil { return otherwise, err }; return onward, nil } }; if c.Until {'

- name: hex-long-suffix-signed
  section: "3.2.0"
  mistake: A hexadecimal literal with & is still read as 16 bits with a sign
  patch:
    - file: sdk/syntax/literal.go
      old: 'return value.NewLong(int32(n)), n <= math.MaxUint32'
      new: 'if n <= math.MaxUint16 { return value.NewLong(int32(int16(n))), true }; return value.NewLong(int32(n)), n <= math.MaxUint32'

- name: exponent-then-type-character
  section: "3.2.0"
  mistake: A literal with an exponent cannot have a type character
  patch:
    - file: sdk/syntax/scan.go
      old: 's.offset += digits'
      new: 's.offset += digits; s.skipDigits(); t.kind, t.text = tokenNumber, s.src[start:s.offset]; if true { return }'

- name: continuation-trailing-blanks
  section: "3.4.0"
  mistake: A line continuation may not be followed by blanks
  patch:
    - file: sdk/syntax/scan.go
      old: '!s.atLineEnd(s.pastBlanks(s.offset+1))'
      new: '!s.atLineEnd(s.offset+1)'

- name: next-with-type-character
  section: "5.4.2.3"
  mistake: The counter after Next cannot have a type character
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'variables = commaList(p, p.parseVariable)'
      new: 'if p.tok.suffix != 0 { p.expected("a name") }; variables = commaList(p, p.parseVariable)'

- name: const-with-type-character-untyped
  section: "5.4.3.2"
  mistake: The type characters ! and @ do not give a constant its type
  patch:
    - file: sdk/syntax/parse_decl.go
      old: 'c.Type = p.parseSizedType()'
      new: 'c.Type = p.parseSizedType() } else if c.Name.Suffix == 64 || c.Name.Suffix == 33 { c.Name.Suffix = 0'

- name: bare-call-parenthesized-first
  section: "5.4.2.1"
  mistake: A call without Call takes parentheses that start its first argument for the whole list when an operator follows
  patch:
    - file: sdk/syntax/parse_stmt.go
      old: 'if isNamed(callee, "Print") || p.tok.gap'
      new: 'if _, operator := binaryOperators[p.peek(after).key]; operator && !isNamed(callee, "Print") { return false }; if isNamed(callee, "Print") || p.tok.gap'

- name: keyword-as-named-argument
  section: "5.6.13.1"
  mistake: A reserved word cannot name an argument
  patch:
    - file: sdk/syntax/parse_expr.go
      old: 'case p.tok.isWord() && p.peek(1).key == ":=":'
      new: 'case p.tok.isName() && p.peek(1).key == ":=":'

- name: power-negative-exponent
  section: "5.6.9.1"
  mistake: A minus sign cannot follow ^
  patch:
    - file: sdk/syntax/parse_expr.go
      old: 'left := p.height + 1'
      new: 'left := p.height + 1; if o.op == value.OpPow && p.tok.key == "-" { p.expected("an expression") }'

- name: case-is-then-colon
  section: "5.4.2.10"
  mistake: A statement cannot follow Case Is and a colon on the same line
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'r.Op, r.X = o.op, p.parseExpr()'
      new: 'r.Op, r.X = o.op, p.parseExpr(); if p.tok.key == ":" { p.expected("the end of the line") }'

- name: single-line-else-nested
  section: "5.4.2.9"
  mistake: A second Else on one line does not go to the outer If
  patch:
    - file: sdk/syntax/parse_block.go
      old: 's.Else != nil && p.singleLines > 1;'
      new: 's.Else != nil && p.singleLines > 99;'

- name: next-list-with-for-each
  section: "5.4.2.4"
  mistake: Next with several variables cannot close a For Each
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'for _, v := range variables {'
      new: 'for _, v := range variables { if _, each := p.innermost().(*ForEachStmt); each && len(variables) > 1 { p.stray(diag.NextWithoutFor, pos, "") };'

- name: exit-do-keeps-array-locked
  section: "5.4.2.7"
  mistake: Exit Do out of a For Each leaves its array locked
  patch:
    - file: runtime/stmt_foreach.go
      old: 'if left == nil {'
      new: 'if x, ok := b.in.Node.(*syntax.ExitStmt); left == nil || ok && x.Kind == syntax.ExitDo {'

- name: exit-in-with-keeps-object
  section: "5.4.2.21"
  mistake: Leaving a procedure from inside With never releases the object
  patch:
    - file: runtime/activation.go
      old: 'f.setBlock(i, blockState{})'
      new: 'f.blocks[i] = blockState{}'

- name: resume-next-leaves-for-each
  section: "5.4.4.2"
  mistake: Resume Next after an error in the last statement of a For Each body leaves the loop
  patch:
    - file: runtime/stmt_error.go
      old: 'f.runOff(next)'
      new: 'if f.handler.Mode == sdk.HandlerGoTo && next < len(f.procedure.code) { if in := f.procedure.list.At(next); in.Kind.String() == "ForEachNext" { next++ } }; f.runOff(next)'

- name: on-goto-variant-truncates
  section: "5.4.2.13"
  mistake: On…GoTo truncates a selector that is a Variant with a fraction
  patch:
    - file: runtime/stmt_branch.go
      old: 'targets, next := b.in.Targets, b.next'
      new: 'targets, next := b.in.Targets, b.next; if e := b.statement().(*checked.Computed).Selector; e.Type().Kind == value.KindVariant { operand := b.simple(e); selector = func(f *frame) (int64, *value.Error) { v, err := operand(f); if err != nil { return 0, err }; if v.Kind().Floating() { v, _ = value.Fix(v) }; return b.m.toInteger(v, value.KindInteger) } }'

- name: property-handler-keeps-err
  section: "5.4.2.19"
  mistake: Leaving a handler does not clear Err when the procedure is a property
  patch:
    - file: runtime/loop.go
      old: 'if f.handler.Active != nil {'
      new: 'if f.handler.Active != nil && f.procedure.symbol.Kind.String()[0] != 80 {'
