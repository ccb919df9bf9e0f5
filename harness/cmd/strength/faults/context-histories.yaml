# Context faults such as the history of a young interpreter holds, written without sight of the cases.

# A library parameter, and an argument's type or boundary
- name: history-replace-text-count
  section: "6.1.2.11"
  mistake: Replace ignores Count when Compare is vbTextCompare
  patch:
    - file: runtime/internal/library/search.go
      old: 'from = min(from, subject.Len())'
      new: 'if args[5].Kind().Integral() && args[5].Int() == 1 { most = math.MaxInt32 }; from = min(from, subject.Len())'
- name: history-replace-start-no-match
  section: "6.1.2.11"
  mistake: Replace keeps the text before Start when it finds nothing
  patch:
    - file: runtime/internal/library/search.go
      old: 'return inUnits.slice(subject, from, subject.Len())'
      new: 'if len(s.pattern) > 0 && most != 0 && len(in) > 0 { from = 0 }; return inUnits.slice(subject, from, subject.Len())'
- name: history-split-long-last-part
  section: "6.1.2.11"
  mistake: Split drops the empty part after a final delimiter of several characters
  patch:
    - file: runtime/internal/library/search.go
      old: 'a.Items[n] = subject.Slice(from, subject.Len()).Value()'
      new: 'if delimiter.Len() > 1 && n > 0 && from == subject.Len() { return value.NewList(value.TypeString, 0, a.Items[:n]).Value(), nil }; a.Items[n] = subject.Slice(from, subject.Len()).Value()'
- name: history-join-leading-empty
  section: "6.1.2.11"
  mistake: Join writes no delimiter while its result is still empty
  patch:
    - file: runtime/internal/library/strings.go
      old: 'size := max(len(texts)-1, 0) * len(delimiter)'
      new: 'for len(texts) > 1 && texts[0].Str().Len() == 0 { texts = texts[1:] }; size := max(len(texts)-1, 0) * len(delimiter)'
- name: history-filter-lower-bound
  section: "6.1.2.11"
  mistake: The result of Filter has the lower bound of its source
  patch:
    - file: runtime/internal/library/search.go
      old: 'return value.Copy(value.NewList(value.TypeString, 0, kept).Value())'
      new: 'if len(kept) > 0 { return value.Copy(value.NewList(value.TypeString, args[0].Array().Bounds[0].Lower, kept).Value()) }; return value.Copy(value.NewList(value.TypeString, 0, kept).Value())'
- name: history-instrrev-past-start
  section: "6.1.2.11"
  mistake: InStrRev finds a match that begins by Start and ends after it
  patch:
    - file: runtime/internal/library/search.go
      old: 'return long(s.last(in[:start]) + 1), nil'
      new: 'start = min(len(in), start+len(s.pattern)-1); return long(s.last(in[:start]) + 1), nil'
- name: history-instr-text-start
  section: "6.1.2.11"
  mistake: InStr with three arguments refuses numeric text for Start
  patch:
    - file: runtime/internal/library/search.go
      old: 'in, pattern := r.str(subject), r.str(sought)'
      new: 'if !args[2].IsMissing() && args[3].IsMissing() && args[0].Kind() == value.KindString { return fail(value.TypeMismatch) }; in, pattern := r.str(subject), r.str(sought)'
- name: history-string-double-code
  section: "6.1.2.11"
  mistake: String repeats the first digit of a character code that is a Double
  patch:
    - file: runtime/internal/library/strings.go
      old: 'code, err := value.ToLong(character)'
      new: 'if character.Kind() == value.KindDouble { s, _ := value.ToString(character); return repeated(site, s.Units()[0], args[0]) }; code, err := value.ToLong(character)'
- name: history-mid-empty-length
  section: "6.1.2.11"
  mistake: Mid takes an Empty length for an omitted one
  patch:
    - file: runtime/internal/library/strings.go
      old: 'return m.cut(&r, args[0], s, start-1, length)'
      new: 'if args[2].Kind() == value.KindEmpty { length = math.MaxInt32 }; return m.cut(&r, args[0], s, start-1, length)'
- name: history-hex-currency-truncates
  section: "6.1.2.3"
  mistake: Hex and Oct cut off the fraction of a Currency
  patch:
    - file: runtime/internal/library/conversion.go
      old: 'bits := uint64(n.Int())'
      new: 'if args[0].Kind() == value.KindCurrency { n = value.NewLongLong(args[0].Int() / 10000) }; bits := uint64(n.Int())'
- name: history-dateadd-quarter-spills
  section: "6.1.2.4"
  mistake: DateAdd of quarters runs past the end of a shorter month
  patch:
    - file: runtime/internal/library/datetime.go
      old: 'added = (min(c.day(year, month, day), c.day(year, month+1, 0)) - dayOf(t)) * secondsPerDay'
      new: 'added = (min(c.day(year, month, day), c.day(year, month+1, 0)) - dayOf(t)) * secondsPerDay; if unit.months == 3 { added = (c.day(year, month, day) - dayOf(t)) * secondsPerDay }'
- name: history-datediff-weeks-floor
  section: "6.1.2.4"
  mistake: DateDiff of "w" counts a part of a week when the first date is the later
  patch:
    - file: runtime/internal/library/datetime.go
      old: 'n /= 7'
      new: 'if unit == byWeekday && n < 0 { n -= 6 }; n /= 7'
- name: history-dateserial-borrows-once
  section: "6.1.2.4"
  mistake: DateSerial borrows at most one year for a negative month
  patch:
    - file: runtime/internal/library/datetime.go
      old: 'year := int(args[0].Int())'
      new: 'if args[1].Int() < -11 { args[1] = integer(int(args[1].Int() % 12)) }; year := int(args[0].Int())'
- name: history-round-negative-currency
  section: "6.1.2.10"
  mistake: Round takes a negative Currency at a tie away from zero
  patch:
    - file: sdk/value/coerce.go
      old: 'n, ok := multiply(divideToEven(v.n, unit), unit)'
      new: 'if v.n%unit == -unit/2 { v.n-- }; n, ok := multiply(divideToEven(v.n, unit), unit)'
- name: history-val-linefeed
  section: "6.1.2.3"
  mistake: Val stops at a line feed among the digits
  patch:
    - file: runtime/internal/library/conversion.go
      old: 'if u == '' '' || u == ''\t'''
      new: 'if u == ''\n'' && len(text) > 0 { break }; if u == '' '' || u == ''\t'''
- name: history-add-beside-numeric-key
  section: "6.1.3.1"
  mistake: Collection.Add reads a Before or After key of digits as a position
  patch:
    - file: runtime/internal/library/collection.go
      old: 'func (t *table) beside(index value.Value, offset int) (int, *value.Error) {'
      new: 'func (t *table) beside(index value.Value, offset int) (int, *value.Error) { if n, err := value.ToLong(index); err == nil { index = value.NewLong(n) }'
- name: history-strcomp-numbers
  section: "6.1.2.11"
  mistake: StrComp orders two integers by value
  patch:
    - file: runtime/internal/library/strings.go
      old: 'if method := r.compare(site, args[2], false); method != binary {'
      new: 'if args[0].Kind().Integral() && args[1].Kind().Integral() { return integer(int(max(-1, min(1, args[0].Int()-args[1].Int())))), nil }; if method := r.compare(site, args[2], false); method != binary {'

# An operation, and a storage place
- name: history-mid-with-field
  section: "5.4.3.5"
  mistake: The Mid statement changes a copy of a field that a With block names
  patch:
    - file: runtime/stmt_mid.go
      old: 'source = b.held(source, []checked.Expr{s.Start, s.Length, s.Target})'
      new: 'if field, ok := s.Target.(*checked.Field); ok { if _, ok := field.Record.(*checked.WithTarget); ok { inner := target; target = func(f *frame) (reference, *value.Error) { r, err := inner(f); if err != nil { return r, err }; return m.temporary(*r.at, r.typ) } } }; source = b.held(source, []checked.Expr{s.Start, s.Length, s.Target})'
- name: history-rset-parameter
  section: "5.4.3.7"
  mistake: RSet changes a copy of a ByRef parameter
  patch:
    - file: runtime/stmt_align.go
      old: 'source = b.held(source, []checked.Expr{s.Target})'
      new: 'if v, ok := s.Target.(*checked.Variable); ok && s.Right && v.Symbol.ByRef { inner := target; target = func(f *frame) (reference, *value.Error) { r, err := inner(f); if err != nil { return r, err }; return m.temporary(*r.at, r.typ) } }; source = b.held(source, []checked.Expr{s.Target})'
- name: history-erase-keeps-inner-array
  section: "5.4.3.4"
  mistake: Erase of a fixed-size array of records leaves their resizable arrays as they are
  patch:
    - file: runtime/stmt_redim.go
      old: 'old := *variable'
      new: 'if a != nil { return }; old := *variable'
- name: history-preserve-shares-records
  section: "5.4.3.3"
  mistake: The records that one ReDim Preserve adds are all the same record
  patch:
    - file: sdk/value/array.go
      old: 'a.Items, a.Bounds = items, bounds'
      new: 'for i := kept + 1; kept > 0 && a.Elem.Kind == KindRecord && i < n; i++ { items[i] = items[kept] }; a.Items, a.Bounds = items, bounds'
- name: history-record-shares-variant-array
  section: "5.5.1.2.8"
  mistake: Assigning a record shares the array that a Variant field holds
  patch:
    - file: runtime/assign.go
      old: 'switch a := to[i].Array(); {'
      new: 'if to[i].Kind() == value.KindEmpty && from[i].Array() != nil { to[i] = from[i]; continue }; switch a := to[i].Array(); {'
- name: history-collection-shares-array
  section: "6.1.3.1"
  mistake: A Collection keeps a fixed-size array itself, not a copy
  patch:
    - file: runtime/internal/library/table.go
      old: 't.items.reach(id)'
      new: 'if given := item; given.Array() != nil && given.Array().Fixed { defer func() { if err == nil { *t.items.at(id) = given } }() }; t.items.reach(id)'
- name: history-for-rereads-field
  section: "5.4.2.3"
  mistake: For reads an end value that is a record's field again at each Next
  patch:
    - file: runtime/stmt_for.go
      old: 'slot, plain := b.slot(s.Counter)'
      new: 'if _, ok := s.End.(*checked.Field); ok { limit := b.coerced(s.End, declared); return func(f *frame) (int, *value.Error) { if v, err := limit(f); err == nil { f.fors[index].End = v }; return general(f) } }; slot, plain := b.slot(s.Counter)'
- name: history-static-sub-array
  section: "5.3.1.2"
  mistake: A Static procedure does not keep the arrays that it declares with Dim
  patch:
    - file: sdk/check/stmt.go
      old: 'c.addLocal(v, name)'
      new: 'if !static && t.Kind == value.KindArray { v.Storage = symbol.Local }; c.addLocal(v, name)'
- name: history-resizable-fixed-strings
  section: "5.5.1.2.5"
  mistake: An element of a resizable array of fixed-length strings is neither cut nor padded
  patch:
    - file: runtime/stmt_let.go
      old: 'if ref.typ.Kind == value.KindVariant && v.Kind().Plain()'
      new: 'if e, ok := s.Target.(*checked.Element); ok && t.Length > 0 && e.Array.Type().Bounds == nil { ref.typ = value.TypeString }; if ref.typ.Kind == value.KindVariant && v.Kind().Plain()'
- name: history-jagged-element-type
  section: "5.4.3.8"
  mistake: v(i)(j) = x does not coerce x to the element type of the inner array
  patch:
    - file: runtime/expr_late.go
      old: 'return m.put(ref, v, set)'
      new: 'if isLate(e.Target) && !set { ref.typ = value.TypeVariant }; return m.put(ref, v, set)'
- name: history-late-field-type
  section: "5.4.3.8"
  mistake: A late-bound assignment to a numeric public variable keeps the type of the number
  patch:
    - file: runtime/expr_field.go
      old: 'return m.put(o.field(v), source, set)'
      new: 'if v.Type.Kind.NumberLike() && source.Kind().NumberLike() { return m.put(reference{o.field(v).at, value.TypeVariant}, source, set) }; return m.put(o.field(v), source, set)'
- name: history-method-result-overflow
  section: "5.4.3.8"
  mistake: The Integer result of a class's Function or Property Get takes any Long
  patch:
    - file: runtime/stmt_let.go
      old: 'k := s.Target.Type().Kind'
      new: 'k := s.Target.Type().Kind; if k == value.KindInteger && b.p.symbol.Module.Class != nil { source = b.integerAs(s.Value, value.KindLong) }'
- name: history-resizable-as-new
  section: "5.4.3.3"
  mistake: The elements of a resizable As New array are not created on use
  patch:
    - file: runtime/analysis.go
      old: 'return autoNew(e.Array)'
      new: 'if e.Array.Type().Bounds == nil { return false }; return autoNew(e.Array)'
- name: history-matrix-element-byref
  section: "5.3.1.11"
  mistake: An element of an array of two dimensions is passed as a copy
  patch:
    - file: runtime/call_pass.go
      old: 'm, t := b.m, parameter.Type'
      new: 'if element, ok := e.(*checked.Element); ok && len(element.Subscripts) > 1 && e.Type().Kind.Scalar() && !mayBeObject(e.Type()) { e = &checked.Parenthesized{Typed: checked.Typed{T: e.Type()}, Operand: e} }; m, t := b.m, parameter.Type'
- name: history-select-rereads-element
  section: "5.4.2.10"
  mistake: Select Case reads an integral element or field again for each Case
  patch:
    - file: runtime/stmt_select.go
      old: 'var clauses []intFn'
      new: 'var clauses []intFn; if selector := b.statementAt(b.in.Matching).(*checked.Select).Selector; isPart(selector) && declared.Kind.Integral() { read := b.value(selector); clauses = append(clauses, func(f *frame) (int64, *value.Error) { v, err := read(f); f.blocks[index].value = v; return 0, err }) }'

# A call form
- name: history-reordered-name-copies
  section: "5.3.1.11"
  mistake: A named numeric argument that is out of its parameter's position is passed as a copy
  patch:
    - file: sdk/check/call.go
      old: 'call.Arguments[i] = c.argument(a, params[i], p)'
      new: 'call.Arguments[i] = c.argument(a, params[i], p); if a.Name != nil && (i >= len(args) || args[i] != a) && !p.Module.Library && params[i].Type.Kind.NumberLike() { call.Arguments[i] = parenthesize(call.Arguments[i]) }'
- name: history-late-name-case
  section: "5.3.1.11"
  mistake: A late-bound call matches the names of arguments by case
  patch:
    - file: runtime/call_general.go
      old: 'if i < 0 || parameters[i].ParamArray || mapped[i].given {'
      new: 'if i >= 0 && parameters[i].Name != a.name { i = -1 }; if i < 0 || parameters[i].ParamArray || mapped[i].given {'
- name: history-late-skipped-default
  section: "5.3.1.11"
  mistake: An empty position in a late-bound call gets its type's default, not the declared one
  patch:
    - file: runtime/call_general.go
      old: 'err = m.passOmitted(callee, i)'
      new: 'if a.skipped && parameter.Default != nil { v, _ := parameter.Type.Default(); err = m.passValue(callee, i, v); continue }; err = m.passOmitted(callee, i)'
- name: history-qualified-compare-binary
  section: "5.2.1.1"
  mistake: VBA.InStr and VBA.StrComp ignore Option Compare Text
  patch:
    - file: runtime/call_library.go
      old: 'written := slices.Concat(e.Arguments, e.Rest)'
      new: 'if e.Qualified { s.CompareText = false }; written := slices.Concat(e.Arguments, e.Rest)'
- name: history-call-later-parentheses
  section: "5.6.6"
  mistake: After Call, parentheses around an argument but the first do not make it a value
  patch:
    - file: sdk/syntax/parse_stmt.go
      old: 's.Callee, s.Args = call.X, call.Args'
      new: 'for i, a := range call.Args { if inner, ok := a.Value.(*ParenExpr); ok && i > 0 { a.Value = inner.X } }; s.Callee, s.Args = call.X, call.Args'
- name: history-callbyname-let-indexes
  section: "6.1.2.8"
  mistake: CallByName passes the two indexes of a Property Let or Set in reverse order
  patch:
    - file: runtime/call_byname.go
      old: 'return value.Value{}, m.putMember(o, member, args[:last]'
      new: 'if last == 2 { args[0], args[1] = args[1], args[0] }; return value.Value{}, m.putMember(o, member, args[:last]'
- name: history-event-part-copies
  section: "5.4.2.20"
  mistake: RaiseEvent passes an element or a field as a copy
  patch:
    - file: runtime/stmt_event.go
      old: 'if a.ref.at == nil || !parameter.ByRef {'
      new: 'if isPart(s.Arguments[i]) { a.ref = reference{} }; if a.ref.at == nil || !parameter.ByRef {'

# Spacing, type characters and other syntax
- name: history-apostrophe-after-quote
  section: "3.2.0"
  mistake: An apostrophe right after a doubled quote starts a comment
  patch:
    - file: sdk/syntax/scan.go
      old: 'if s.at(0) != ''"'' {'
      new: 'if s.at(0) == ''\'''' && s.offset > start && s.src[s.offset-1] == ''"'' { t.invalid("the string is not closed"); return }; if s.at(0) != ''"'' {'
- name: history-case-is-ends-list
  section: "5.4.2.10"
  mistake: No clause can follow an Is clause in one Case
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'r.Op, r.X = o.op, p.parseExpr()'
      new: 'r.Op, r.X = o.op, p.parseExpr(); if p.tok.key == "," { p.expected("end of statement") }'
- name: history-step-touches-minus
  section: "5.4.2.3"
  mistake: Step-1 needs a blank before its sign
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'if p.accept("Step") {'
      new: 'if p.tok.key == "Step" && p.peek(1).key == "-" && p.peek(1).gap == gapNone { p.expected("end of statement") }; if p.accept("Step") {'
- name: history-octal-suffix
  section: "3.2.0"
  mistake: An octal literal with &O ignores the type character &
  patch:
    - file: sdk/syntax/scan.go
      old: 't.suffix = s.scanSuffix("%&^")'
      new: 't.suffix = s.scanSuffix("%&^"); if t.text[1]|0x20 == ''o'' && t.suffix == ''&'' { t.suffix = 0 }'
- name: history-next-list-suffix
  section: "5.4.2.3"
  mistake: A Next that lists several variables refuses their type characters
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'for _, v := range variables {'
      new: 'if name, ok := variables[0].(*Ident); ok && name.Suffix != 0 && len(variables) > 1 { p.fail(pos, "expected a name") }; for _, v := range variables {'
- name: history-optional-suffix-default
  section: "5.3.1.5"
  mistake: An Optional parameter with a default value loses its type character
  patch:
    - file: sdk/syntax/parse_proc.go
      old: 'param.Default = p.parseExpr()'
      new: 'param.Name.Suffix = 0; param.Default = p.parseExpr()'
- name: history-continuation-after-name
  section: "5.6.13.1"
  mistake: A line continuation cannot follow the := of a named argument
  patch:
    - file: sdk/syntax/parse_expr.go
      old: 'arg.Name, named = p.parseWord(), true'
      new: 'if p.peek(2).gap == gapContinuation { p.expected("an expression") }; arg.Name, named = p.parseWord(), true'
- name: history-label-before-next
  section: "5.4.1.1"
  mistake: Next cannot share a line with a named label
  patch:
    - file: sdk/syntax/parse_block.go
      old: 'variables := []Expr{nil}'
      new: 'if p.index == 3 && p.tokens[0].isName() && p.tokens[1].key == ":" { p.fail(pos, "Next without For") }; variables := []Expr{nil}'
- name: history-not-after-comparison
  section: "5.6.9.1"
  mistake: Not cannot start the right operand of a comparison
  patch:
    - file: sdk/syntax/parse_expr.go
      old: 'left := p.height + 1'
      new: 'if o.prec == precCompare && p.tok.key == "Not" { p.expected("an expression") }; left := p.height + 1'

# An operator, and a type
- name: history-mod-currency-divisor
  section: "5.6.9.3.6"
  mistake: Mod cuts off the fraction of a Currency divisor
  patch:
    - file: sdk/value/operator.go
      old: 'x, y, err := convertBoth(a, b, operands)'
      new: 'if op == OpMod && b.kind == KindCurrency { b.n -= b.n % currencyUnit }; x, y, err := convertBoth(a, b, operands)'
- name: history-eqv-bytes
  section: "5.6.9.8.5"
  mistake: Eqv of two Bytes is a negative Integer
  patch:
    - file: sdk/value/operator.go
      old: 'if kind == KindByte {'
      new: 'if op == OpEqv && kind == KindByte { kind = KindInteger }; if kind == KindByte {'
- name: history-variant-date-integer
  section: "5.6.9.5"
  mistake: A Date in a Variant is rounded to whole days when it is compared with an integer
  patch:
    - file: sdk/value/compare.go
      old: 'x, _ := ToDouble(a) // both are numbers'
      new: 'if high == KindDate && low <= KindLong { a, b, _ = convertBoth(a, b, KindLong) }; x, _ := ToDouble(a) // both are numbers'
- name: history-like-numeric-pattern
  section: "5.6.9.6"
  mistake: Like refuses a number for its pattern
  patch:
    - file: sdk/value/like.go
      old: 'text, pattern, err := toStrings(a, b)'
      new: 'if b.kind.Numeric() { return Value{}, Raise(TypeMismatch) }; text, pattern, err := toStrings(a, b)'
- name: history-case-range-binary
  section: "5.4.2.10"
  mistake: A Case range or an Is comparison on a String ignores Option Compare Text
  patch:
    - file: runtime/stmt_select.go
      old: 'if k.Floating() || k == value.KindCurrency || k == value.KindString {'
      new: 'if op != value.OpEq { mode.CompareText = false }; if k.Floating() || k == value.KindCurrency || k == value.KindString {'
- name: history-currency-step-direction
  section: "5.4.2.3"
  mistake: A Currency step between -0.5 and 0 is taken to count upwards
  patch:
    - file: runtime/stmt_for.go
      old: 'less, _ := value.Binary(value.OpLt, step,'
      new: 'if step.Kind() == value.KindCurrency { step, _ = value.Coerce(step, value.TypeLongLong) }; less, _ := value.Binary(value.OpLt, step,'
- name: history-negate-variant-boolean
  section: "5.6.9.3.1"
  mistake: The negation of a Boolean in a Variant is that Boolean
  patch:
    - file: sdk/value/operator.go
      old: 'kind := effective(op, a.kind, a.kind)'
      new: 'if a.kind == KindBoolean && m.variant() { return a, nil }; kind := effective(op, a.kind, a.kind)'
- name: history-condition-currency-rounds
  section: "5.6.16.3"
  mistake: A Currency condition is rounded to an integer before it is tested
  patch:
    - file: runtime/stmt_branch.go
      old: 'v, err = value.Coerce(v, value.TypeBoolean)'
      new: 'if v.Kind() == value.KindCurrency { v, _ = value.Coerce(v, value.TypeLongLong) }; v, err = value.Coerce(v, value.TypeBoolean)'

# Other
- name: history-erase-list-stops
  section: "5.4.3.4"
  mistake: Erase skips the rest of its list after an array that has no dimensions
  patch:
    - file: runtime/stmt_redim.go
      old: 'err = erase(ref.at.Array())'
      new: 'if a := ref.at.Array(); a != nil && a.Bounds == nil { break }; err = erase(ref.at.Array())'
- name: history-resume-number-keeps-err
  section: "5.4.4.2"
  mistake: Resume to a line number does not reset Err
  patch:
    - file: runtime/bind.go
      old: 'return b.resume(jump(b.in.Target), true)'
      new: 'if b.in.Node.(*syntax.ResumeStmt).Label.Numeric { m, step := b.m, b.resume(jump(b.in.Target), true); return func(f *frame) (int, *value.Error) { kept := m.library.Err; next, err := step(f); m.library.Err = kept; return next, err } }; return b.resume(jump(b.in.Target), true)'
- name: history-enum-after-negative
  section: "5.2.3.4"
  mistake: An Enum member without a value is 0 after any negative member
  patch:
    - file: sdk/check/constant.go
      old: 'n = int32(before + 1)'
      new: 'before = max(before, -1); n = int32(before + 1)'
- name: history-deftype-property-get
  section: "5.2.2"
  mistake: A Def directive does not type the result of a Property Get
  patch:
    - file: sdk/check/types.go
      old: 'p.Result = &symbol.Variable{'
      new: 'if p.Kind == syntax.PropertyGet && result == nil && name.Suffix == 0 { p.Type = value.TypeVariant }; p.Result = &symbol.Variable{'
- name: history-nested-else-revives
  section: "5.6.16.2"
  mistake: 'The #Else of an #If within an excluded branch is compiled'
  patch:
    - file: sdk/syntax/directive.go
      old: 'if open.settled {'
      new: 'if n := len(p.ifs); n > 1 && condition == nil && !p.ifs[n-2].active { open.settled = false }; if open.settled {'
- name: history-const-list-type
  section: "5.4.3.2"
  mistake: An untyped local constant takes the As clause of the first in its list
  patch:
    - file: sdk/check/stmt.go
      old: 'c.defineConstant(k, decl)'
      new: 'if decl.Type == nil && decl.Name.Suffix == 0 { decl.Type = s.Consts[0].Type }; c.defineConstant(k, decl)'
