# Faults in the proportions of the bugs that other runtimes have fixed, each in one context (docs/strength.md).

- name: right-number-has-sign-space
  section: "6.1.2.11"
  mistake: Right reads a positive number with the leading space of Str
  patch:
    - file: runtime/internal/library/strings.go
      old: 's, count := r.str(args[0]), m.count(site, int(args[1].Int()))'
      new: 's, count := r.str(args[0]), m.count(site, int(args[1].Int())); if args[0].Kind().Numeric() && s.Units()[0] != 45 { s = value.FromText(" " + s.String()) }'

- name: mid-null-with-length-is-empty
  section: "6.1.2.11"
  mistake: Mid of Null gives an empty text when it has a length
  patch:
    - file: runtime/internal/library/strings.go
      old: 'length = m.count(site, length)'
      new: 'length = m.count(site, length); if isNull(args[0]) && r.err == nil { return value.NewText(""), nil }'

- name: join-drops-leading-empties
  section: "6.1.2.11"
  mistake: Join writes no delimiter after empty elements at the start
  patch:
    - file: runtime/internal/library/strings.go
      old: 'delimiter := r.delimiter(args[1]).Units()'
      new: 'for len(texts) > 1 && texts[0].Str().Len() == 0 { texts = texts[1:] }; delimiter := r.delimiter(args[1]).Units()'

- name: strcomp-text-returns-length-gap
  section: "6.1.2.11"
  mistake: StrComp that ignores case gives the difference of the lengths for a prefix
  patch:
    - file: runtime/internal/library/strings.go
      old: 'order, err := site.compare(method, s, t)'
      new: 'order, err := site.compare(method, s, t); if n := min(s.Len(), t.Len()); order != 0 && value.Compare(s.Slice(0, n), t.Slice(0, n), true) == 0 { order = s.Len() - t.Len() }'

- name: instr-text-counts-from-start
  section: "6.1.2.11"
  mistake: InStr that ignores case counts its result from the start position
  patch:
    - file: runtime/internal/library/search.go
      old: 'i, _ := s.first(in.Units(), start-1)'
      new: 'i, _ := s.first(in.Units(), start-1); if method != binary && i >= 0 { i -= start - 1 }'

- name: replace-no-match-keeps-head
  section: "6.1.2.11"
  mistake: Replace keeps the text before its start when nothing matches
  patch:
    - file: runtime/internal/library/search.go
      old: 'return inUnits.slice(subject, from, subject.Len())'
      new: 'if from < subject.Len() { from = 0 }; return inUnits.slice(subject, from, subject.Len())'

- name: split-text-compare-lowers-parts
  section: "6.1.2.11"
  mistake: Split that ignores case returns its last part in lower case
  patch:
    - file: runtime/internal/library/search.go
      old: 'a.Items[n] = subject.Slice(from, subject.Len()).Value()'
      new: 'a.Items[n] = subject.Slice(from, subject.Len()).Value(); if args[3].Int() == 1 { a.Items[n], _ = mapUnits(a.Items[n].Str(), value.Fold) }'

- name: filter-drops-repeats
  section: "6.1.2.11"
  mistake: Filter keeps only one of two equal elements that follow each other
  patch:
    - file: runtime/internal/library/search.go
      old: 'if found == args[2].Bool() {'
      new: 'if found == args[2].Bool() && (len(kept) == 0 || value.Compare(kept[len(kept)-1].Str(), text.Str(), false) != 0) {'

- name: ucase-boolean-unchanged
  section: "6.1.2.11"
  mistake: UCase and LCase leave the letters of a Boolean as they are
  patch:
    - file: runtime/internal/library/characters.go
      old: 'return mapUnits(s, f)'
      new: 'if args[0].Kind() == value.KindBoolean { return s.Value(), nil }; return mapUnits(s, f)'

- name: hex-currency-is-scaled
  section: "6.1.2.3"
  mistake: Hex and Oct of a Currency write its scaled whole number
  patch:
    - file: runtime/internal/library/conversion.go
      old: 'bits := uint64(n.Int())'
      new: 'bits := uint64(n.Int()); if args[0].Kind() == value.KindCurrency { bits *= 10000 }'

- name: val-negative-without-whole-part
  section: "6.1.2.3"
  mistake: Val gives 0 for a sign that a decimal point follows
  patch:
    - file: runtime/internal/library/conversion.go
      old: 'whole := accept(digits, len(text))'
      new: 'whole := accept(digits, len(text)); if !whole && end > 0 { return value.NewDouble(0), nil }'

- name: cbool-text-fraction-rounded
  section: "6.1.2.3"
  mistake: CBool rounds numeric text before it tests it
  patch:
    - file: runtime/internal/library/conversion.go
      old: 'return value.Coerce(args[0], to)'
      new: 'if to.Kind == value.KindBoolean && args[0].Kind() == value.KindString { if n, err := value.ToLong(args[0]); err == nil { return value.NewBoolean(n != 0), nil } }; return value.Coerce(args[0], to)'

- name: dateadd-months-drops-time
  section: "6.1.2.4"
  mistake: DateAdd of months, quarters or years drops the time of day
  patch:
    - file: runtime/internal/library/datetime.go
      old: 'year, month, day := c.date(t)'
      new: 't = wholeDays(t); year, month, day := c.date(t)'

- name: datediff-days-elapsed-backwards
  section: "6.1.2.4"
  mistake: DateDiff counts whole days elapsed when the first date is the later
  patch:
    - file: runtime/internal/library/datetime.go
      old: 'n := ordinal(to) - ordinal(from)'
      new: 'n := ordinal(to) - ordinal(from); if unit == byDay && n < 0 { n = int(to.Unix()-from.Unix()) / secondsPerDay }'

- name: datepart-weekday-ignores-first-day
  section: "6.1.2.4"
  mistake: DatePart of the weekday ignores its first day of the week
  patch:
    - file: runtime/internal/library/datetime.go
      old: 't, unit, w := r.date(site, args[1]), r.interval(args[0]), r.weeks(args[2:])'
      new: 't, unit, w := r.date(site, args[1]), r.interval(args[0]), r.weeks(args[2:]); if unit == byWeekday { w.firstDay = 1 }'

- name: round-text-ignores-places
  section: "6.1.2.10"
  mistake: Round ignores its places when the number is text
  patch:
    - file: runtime/internal/library/math.go
      old: 'return value.Round(v, places)'
      new: 'if args[0].Kind() == value.KindString { places = 0 }; return value.Round(v, places)'

- name: choose-returns-no-array
  section: "6.1.2.8"
  mistake: Choose refuses an array as the choice that it returns
  patch:
    - file: runtime/internal/library/interaction.go
      old: 'return value.Copy(args[int(index)])'
      new: 'if args[int(index)].Array() != nil { return fail(value.TypeMismatch) }; return value.Copy(args[int(index)])'

- name: collection-byte-index-refused
  section: "6.1.3.1"
  mistake: A Collection refuses a position that is a Byte
  patch:
    - file: runtime/internal/library/collection.go
      old: 'case !kind.NumberLike():'
      new: 'case !kind.NumberLike(), kind == value.KindByte:'

- name: raise-negative-drops-source
  section: "6.1.3.2"
  mistake: Err.Raise drops its source when the number has vbObjectError
  patch:
    - file: runtime/internal/library/err.go
      old: 'helpFile := r.text(args[4], e.helpFile)'
      new: 'helpFile := r.text(args[4], e.helpFile); if number < 0 { source = projectName }'

- name: foreach-skips-nothing
  section: "5.4.2.4"
  mistake: For Each skips the elements of an array of objects that are Nothing
  patch:
    - file: runtime/stmt_foreach.go
      old: 'if more = s.Index < len(a.Items); more {'
      new: 'for a.Elem.Kind == value.KindObject && s.Index < len(a.Items) && a.Items[s.Index].Object() == nil { s.Index++ }; if more = s.Index < len(a.Items); more {'

- name: foreach-unwraps-array-item
  section: "5.4.2.4"
  mistake: For Each over a Collection gives the first element of an item that is an array
  patch:
    - file: runtime/stmt_foreach.go
      old: 'v, more = s.members.Next()'
      new: 'v, more = s.members.Next(); if a := v.Array(); a != nil && len(a.Items) > 0 { v = a.Items[0] }'

- name: preserve-fills-dates-with-empty
  section: "5.4.3.3"
  mistake: ReDim Preserve fills the new elements of an array of Dates with Empty
  patch:
    - file: runtime/stmt_redim.go
      old: 'trim(a, before)'
      new: 'trim(a, before); for i := before; a.Elem.Kind == value.KindDate && before > 0 && i < len(a.Items); i++ { a.Items[i] = value.Value{} }'

- name: preserve-records-share-new
  section: "5.4.3.3"
  mistake: The records that ReDim Preserve adds are all one record
  patch:
    - file: runtime/stmt_redim.go
      old: 'trim(a, before)'
      new: 'trim(a, before); for i := before + 1; a.Elem.Kind == value.KindRecord && i < len(a.Items); i++ { a.Items[i] = a.Items[before] }'

- name: preserve-shrink-matrix-clears
  section: "5.4.3.3"
  mistake: ReDim Preserve that shrinks an array of two dimensions discards its elements
  patch:
    - file: runtime/stmt_redim.go
      old: 'before := len(a.Items)'
      new: 'if len(bounds) == 2 && value.Count(bounds) < len(a.Items) { a.Clear() }; before := len(a.Items)'

- name: erase-fixed-two-dimensions-partial
  section: "5.4.3.4"
  mistake: Erase resets only the first column of a fixed array of two dimensions
  patch:
    - file: runtime/stmt_redim.go
      old: 'v, err := a.Elem.Default()'
      new: 'if i >= a.Bounds[0].Len() { break }; v, err := a.Elem.Default()'

- name: record-copy-skips-fixed-records
  section: "5.4.3.8"
  mistake: Assigning a record does not copy its fixed array of records
  patch:
    - file: runtime/assign.go
      old: 'err = m.storeAll(a.Items, from[i].Array().Items)'
      new: 'if a.Elem.Kind != value.KindRecord { err = m.storeAll(a.Items, from[i].Array().Items) }'

- name: record-copy-keeps-old-array
  section: "5.4.3.8"
  mistake: Assigning a record keeps the old array of a field when the source has none allocated
  patch:
    - file: runtime/assign.go
      old: 'case a != nil && a.Fixed:'
      new: 'case a != nil && !a.Fixed && from[i].Array() != nil && from[i].Array().Bounds == nil:; case a != nil && a.Fixed:'

- name: array-assign-keeps-old-bounds
  section: "5.4.3.8"
  mistake: Assigning an array to one of the same size keeps the old bounds
  patch:
    - file: runtime/assign.go
      old: 'v.Array().Elem = to.typ.Elem'
      new: 'v.Array().Elem = to.typ.Elem; if a, b := old.Array(), v.Array(); a != nil && len(a.Bounds) == 1 && len(b.Bounds) == 1 && len(a.Items) == len(b.Items) { b.Bounds = a.Bounds }'

- name: late-element-takes-any-type
  section: "5.4.3.8"
  mistake: Let does not coerce into an element of a String array that a Variant holds
  patch:
    - file: runtime/expr_late.go
      old: 'return m.put(ref, v, set)'
      new: 'if ref.typ.Kind == value.KindString && v.Kind().Numeric() { ref.typ = value.TypeVariant }; return m.put(ref, v, set)'

- name: set-nothing-in-variant-element
  section: "5.4.3.9"
  mistake: Set of Nothing into an element of an array in a Variant leaves Empty
  patch:
    - file: runtime/expr_late.go
      old: 'return m.put(ref, v, set)'
      new: 'if set && ref.typ.Kind == value.KindVariant && v.Kind() == value.KindObject && v.Object() == nil { return m.store(ref, value.Value{}) }; return m.put(ref, v, set)'

- name: mid-statement-lengthens-result
  section: "5.4.3.5"
  mistake: The Mid statement lengthens a text that is the result variable of a function
  patch:
    - file: runtime/stmt_mid.go
      old: 'if ref.at.Kind() == value.KindString && !s.Bytes {'
      new: 'if ref.at.Kind() == value.KindString && !s.Bytes { if names(s.Target, f.procedure.symbol.Result) && from >= 1 && int(from) <= ref.at.Str().Len() && s.Length == nil && int(from)-1+with.Str().Len() > ref.at.Str().Len() { return next, m.assign(ref, value.NewText(ref.at.Str().Slice(0, int(from)-1).String()+with.Str().String())) };'

- name: late-byval-shares-typed-array
  section: "5.3.1.11"
  mistake: A ByVal Variant parameter shares a typed array with a late-bound caller
  patch:
    - file: runtime/call_pass.go
      old: 'if !parameter.ByRef || ref.at == nil {'
      new: 'if a := v.Array(); !parameter.ByRef && ref.at != nil && t.Kind == value.KindVariant && a != nil && a.Elem.Kind != value.KindVariant { callee.PushByRef(i, ref.at, ref.typ); return nil }; if !parameter.ByRef || ref.at == nil {'

- name: optional-byref-string-by-value
  section: "5.3.1.11"
  mistake: An Optional ByRef String with a default is passed by value
  patch:
    - file: runtime/call_pass.go
      old: 'if !parameter.ByRef || ref.at == nil {'
      new: 'if !parameter.ByRef || ref.at == nil || parameter.Default != nil && t.Kind == value.KindString {'

- name: for-byte-overflows-early
  section: "5.4.2.3"
  mistake: A For loop whose counter is a Byte overflows on reaching 255, before that pass
  patch:
    - file: runtime/stmt_for.go
      old: 'if counter.SetInt(n); state.passed(n) {'
      new: 'if n == 255 && counter.Kind() == value.KindByte { return 0, value.Raise(value.Overflow) }; if counter.SetInt(n); state.passed(n) {'

- name: paramarray-spreads-lone-array
  section: "5.3.1.11"
  mistake: An array that is the only argument of a ParamArray becomes the list itself
  patch:
    - file: runtime/call_paramarray.go
      old: 'items := make([]value.Value, len(args))'
      new: 'if len(args) == 1 && args[0].value.Array() != nil { list := args[0].value.Array().Items; args = nil; for _, v := range list { args = append(args, argument{value: v}) } }; items := make([]value.Value, len(args))'

- name: late-let-named-index-refused
  section: "5.6.13"
  mistake: A late-bound property assignment refuses a named index
  patch:
    - file: runtime/expr_late.go
      old: 'if !set && direct.fits(owner) {'
      new: 'for _, a := range arguments { if a.name != "" { return value.Raise(value.NamedArgumentNotFound) } }; if !set && direct.fits(owner) {'

- name: callbyname-passes-two-arguments
  section: "6.1.2.8"
  mistake: CallByName passes on no more than two arguments
  patch:
    - file: runtime/call_byname.go
      old: 'return m.getMember(o, member, args)'
      new: 'return m.getMember(o, member, args[:min(len(args), 2)])'

- name: empty-argument-takes-default
  section: "5.3.1.11"
  mistake: An Optional parameter takes its default when the argument is Empty
  patch:
    - file: runtime/call_pass.go
      old: 'operand := b.coerced(e, t)'
      new: 'operand := b.coerced(e, t); if raw := b.value(e); parameter.Default != nil && t.Kind == value.KindVariant { operand = func(f *frame) (value.Value, *value.Error) { v, err := raw(f); if err == nil && v.Kind() == value.KindEmpty { v = *parameter.Default }; return v, err } }'

- name: byref-object-set-not-returned
  section: "5.3.1.11"
  mistake: Set on a ByRef parameter As Object does not reach a variable of a class
  patch:
    - file: runtime/call_pass.go
      old: '(t.Kind == value.KindObject || t.Kind == value.KindString) {'
      new: 't.Kind == value.KindString {'

- name: method-arguments-reversed
  section: "5.3.1.11"
  mistake: A method called on another object evaluates three or more arguments from the right
  patch:
    - file: runtime/call.go
      old: 'err = s.passes[i](f, callee)'
      new: 'if s.receiver != nil && len(s.passes) > 2 { err = s.passes[len(s.passes)-1-i](f, callee) } else { err = s.passes[i](f, callee) }'

- name: chained-index-target-refused
  section: "5.4.3.8"
  mistake: An assignment cannot have three argument lists in a row on its left
  patch:
    - file: sdk/syntax/parse_stmt.go
      old: 'n, _ = p.group(n)'
      new: 'n, _ = p.group(n); if p.peek(n).key == "(" { if after, _ := p.group(n); p.peek(after).key == "(" { return false } }'

- name: concat-before-h-is-hex
  section: "3.0.1"
  mistake: An ampersand between a string literal and a name that starts with h needs a space after it
  patch:
    - file: sdk/syntax/scan.go
      old: 'if n == prefix || isNamePart(s.runeAt(n)) {'
      new: 'if s.at(1)|0x20 == 104 && s.previous().kind == tokenString && (n == prefix || isNamePart(s.runeAt(n))) { t.invalid("bad number"); return true }; if n == prefix || isNamePart(s.runeAt(n)) {'

- name: step-minus-needs-space
  section: "5.4.2.3"
  mistake: A minus sign cannot follow Step without a space
  patch:
    - file: sdk/syntax/parse_block.go
      old: 's.Step = p.parseExpr()'
      new: 'if p.tok.key == "-" && p.tok.gap == gapNone { p.expected("a step") }; s.Step = p.parseExpr()'

- name: foreach-no-continuation-before-in
  section: "5.4.2.4"
  mistake: A line continuation cannot stand before the In of For Each
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'p.expect("In")'
      new: 'if p.tok.gap == gapContinuation { p.expected("In") }; p.expect("In")'

- name: optional-default-no-suffix
  section: "5.3.1.5"
  mistake: An Optional parameter with a type character cannot have a default
  patch:
    - file: sdk/syntax/parse_proc.go
      old: 'if param.Optional && p.accept("=") {'
      new: 'if param.Optional && param.Name.Suffix == 0 && p.accept("=") {'

- name: label-takes-call-after-then
  section: "5.4.2.9"
  mistake: A call with no arguments between Then and a colon is taken for a label
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'p.singleLines++'
      new: 'p.singleLines++; if p.tok.isName() && p.peek(1).key == ":" { p.next() }'

- name: elseif-needs-space-before-then
  section: "5.4.2.8"
  mistake: A condition in parentheses needs a space before Then in ElseIf
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'c := &ElseIfClause{node: at, Cond: p.parseExpr()}'
      new: 'c := &ElseIfClause{node: at, Cond: p.parseExpr()}; if p.tok.gap == gapNone { p.expected("Then") }'

- name: case-range-negative-end
  section: "5.4.2.10"
  mistake: The end of a Case range cannot start with a minus sign
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'r.To = p.parseExpr()'
      new: 'if p.tok.key == "-" { p.expected("a value") }; r.To = p.parseExpr()'

- name: date-minus-text-mismatch
  section: "5.6.9.3"
  mistake: Subtracting numeric text from a Date is a type mismatch
  patch:
    - file: sdk/value/operator.go
      old: 'operands = KindDouble'
      new: 'operands = KindDouble; if op == OpSub && a.kind == KindDate && b.kind == KindString { return Value{}, Raise(TypeMismatch) }'

- name: power-negative-base-currency
  section: "5.6.9.3"
  mistake: A negative number cannot be raised to a whole power that is a Currency or a Single
  patch:
    - file: sdk/value/operator.go
      old: 'x, y, err := convertBoth(a, b, operands)'
      new: 'x, y, err := convertBoth(a, b, operands); if err == nil && op == OpPow && x.Float() < 0 && (b.kind == KindCurrency || b.kind == KindSingle) { err = Raise(InvalidProcedureCall) }'

- name: empty-less-than-negative
  section: "5.6.9.5"
  mistake: Empty is less than a negative Double
  patch:
    - file: sdk/value/compare.go
      old: 'order, err = compareNumbers(a, b)'
      new: 'order, err = compareNumbers(a, b); if a.kind == KindEmpty && b.kind == KindDouble && order > 0 { order = -1 }'

- name: like-refuses-number-pattern
  section: "5.6.9.6"
  mistake: Like refuses a pattern that is a number
  patch:
    - file: sdk/value/like.go
      old: 'text, pattern, err := toStrings(a, b)'
      new: 'text, pattern, err := toStrings(a, b); if b.kind.Numeric() { err = Raise(TypeMismatch) }'

- name: case-true-takes-any-number
  section: "5.4.2.10"
  mistake: Select Case True in a Variant matches any number that is not zero
  patch:
    - file: runtime/stmt_select.go
      old: 'v, err = value.Binary(op, f.blocks[index].value, v, mode)'
      new: 'if f.blocks[index].value.Kind() == value.KindBoolean && v.Kind().Numeric() { v, _ = value.Coerce(v, value.TypeBoolean) }; v, err = value.Binary(op, f.blocks[index].value, v, mode)'

- name: exit-do-in-while-leaves-while
  section: "5.4.2.7"
  mistake: Exit Do inside While and Wend leaves only the While loop
  patch:
    - file: runtime/stmt_foreach.go
      old: 'var left []int'
      new: 'var left []int; if e, ok := b.in.Node.(*syntax.ExitStmt); ok && e.Kind == syntax.ExitDo { for o := b.in.Offset + 1; o < target; o++ { in := b.p.list.At(o); if in.Target >= 0 && in.Target < b.in.Offset && b.p.list.At(in.Target).Else == o+1 { if _, ok := b.p.list.At(in.Target).Node.(*syntax.WhileStmt); ok { return jump(o + 1) } } } }'

- name: resume-in-with-loses-object
  section: "5.4.4.2"
  mistake: Resume into a With block finds its object gone
  patch:
    - file: runtime/stmt_error.go
      old: 'f.handler.Active = nil'
      new: 'f.handler.Active = nil; if needsError { if w := f.procedure.list.At(f.handler.Fault).EnclosingWith; w >= 0 { f.endWith(f.procedure.blocks.index(w)) } }'

- name: return-turns-for-upwards
  section: "5.4.2.15"
  mistake: Return into a For loop with a negative step makes it count up
  patch:
    - file: runtime/stmt_branch.go
      old: 'back, ok := f.PopGoSubReturn()'
      new: 'back, ok := f.PopGoSubReturn(); for i := range f.fors { f.fors[i].CountsDown = false }'

- name: on-error-in-gosub-ignored
  section: "5.4.4.1"
  mistake: On Error sets no handler inside a GoSub routine
  patch:
    - file: runtime/stmt_error.go
      old: 'state := f.ErrorHandler()'
      new: 'if f.GoSubDepth() > 0 && mode != sdk.HandlerOff { m.library.Err.Clear(); return next, nil }; state := f.ErrorHandler()'

- name: format-groups-only-own-digits
  section: "6.1.2.11"
  mistake: Format writes no thousands separator among the zeros that it pads with
  patch:
    - file: runtime/internal/library/format_number.go
      old: 'n.writeWhole(out, next, grouped)'
      new: 'n.writeWhole(out, next, grouped && next < n.wholeLength())'

- name: format-three-sections-keep-minus
  section: "6.1.2.11"
  mistake: Format keeps the minus sign with a second section when there is a third
  patch:
    - file: runtime/internal/library/format.go
      old: 'chosen, minus = sections[1], false'
      new: 'chosen, minus = sections[1], len(sections) > 2'

- name: input-drops-negative-exponent
  section: "5.4.5.10"
  mistake: Input stops at a negative exponent when the variable has a numeric type
  patch:
    - file: runtime/internal/files/input.go
      old: 'return fromANSI(digits)'
      new: 'if i := bytes.Index(digits, []byte("E-")); i > 0 { digits = digits[:i] }; return fromANSI(digits)'

- name: put-boolean-field-one-byte
  section: "5.4.5.11"
  mistake: Put writes a Boolean field of a record as one byte
  patch:
    - file: runtime/internal/files/put.go
      old: 'err = e.value(r.Fields[i], r.Type.Fields[i].Type, false)'
      new: 'err = e.value(r.Fields[i], r.Type.Fields[i].Type, false); if r.Type.Fields[i].Type.Kind == value.KindBoolean { e.bytes = e.bytes[:len(e.bytes)-1] }'

- name: line-input-skips-blank-lines
  section: "5.4.5.6"
  mistake: Line Input skips an empty line that follows the line it reads
  patch:
    - file: runtime/internal/files/input.go
      old: 's.until("\r")'
      new: 's.until("\r"); s.endLine()'
