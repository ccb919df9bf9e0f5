# Faults of one storage place, call form, operand type, spelling or block (docs/strength.md).

- name: let-element-field-truncates
  section: "5.4.3.8"
  mistake: Let truncates a Double into a whole-number field of an array element
  patch:
    - file: runtime/stmt_let.go
      old: 'source, next := b.integerAs(s.Value, s.Target.Type().Kind), b.next'
      new: 'source, next := b.integerAs(s.Value, s.Target.Type().Kind), b.next; if x, ok := s.Target.(*checked.Field); ok && s.Value.Type().Kind == value.KindDouble { if _, ok := x.Record.(*checked.Element); ok { whole, plain := source, b.value(s.Value); source = func(f *frame) (int64, *value.Error) { if v, err := plain(f); err != nil || v.Float() != float64(int64(v.Float())) { return int64(v.Float()), err }; return whole(f) } } }'

- name: single-result-keeps-double
  section: "5.4.3.8"
  mistake: The result of a function As Single keeps the precision of a Double
  patch:
    - file: runtime/stmt_let.go
      old: 'if s.Target.Type().Kind == value.KindSingle {'
      new: 'if s.Target.Type().Kind == value.KindSingle && !names(s.Target, b.p.symbol.Result) {'

- name: variant-field-keeps-subtype
  section: "5.4.3.8"
  mistake: A Variant field that holds a number coerces the next number to that type
  patch:
    - file: runtime/stmt_let.go
      old: 'if ref.typ.Kind == value.KindVariant && v.Kind().Plain()'
      new: 'if _, ok := s.Target.(*checked.Field); ok && ref.at.Kind().Numeric() && v.Kind().Numeric() { v, _ = value.Coerce(v, ref.at.Kind().Type()) }; if ref.typ.Kind == value.KindVariant && v.Kind().Plain()'

- name: let-grid-element-stores-object
  section: "5.4.3.8"
  mistake: Let stores the object, not its default value, in a Variant element of two dimensions
  patch:
    - file: runtime/stmt_let.go
      old: 'if shortening := b.shortening(s)'
      new: 'if x, ok := s.Target.(*checked.Element); ok && len(x.Subscripts) > 1 && t.Kind == value.KindVariant && from == value.KindObject { return b.assignment(s.Target, b.value(s.Value), true) }; if shortening := b.shortening(s)'

- name: set-with-field-unchecked
  section: "5.4.3.9"
  mistake: Set does not check the class for a record field named through With
  patch:
    - file: runtime/stmt_assign.go
      old: 'return m.put(ref, v, set)'
      new: 'if x, ok := e.(*checked.Field); ok && set { if _, ok := x.Record.(*checked.WithTarget); ok { ref.typ = value.TypeVariant } }; return m.put(ref, v, set)'

- name: redim-field-same-size-keeps
  section: "5.4.3.3"
  mistake: ReDim of an array in a record keeps the elements when the bounds are the same
  patch:
    - file: runtime/stmt_redim.go
      old: 'return next, m.resize(ref, elem,'
      new: 'if _, ok := s.Array.(*checked.Field); ok && ref.at.Array() != nil && slices.Equal(ref.at.Array().Bounds, bounds) { return next, nil }; return next, m.resize(ref, elem,'

- name: preserve-middle-dimension
  section: "5.4.3.3"
  mistake: ReDim Preserve compares only the first dimension of three
  patch:
    - file: runtime/stmt_redim.go
      old: 'a.Bounds[:last], bounds[:last]'
      new: 'a.Bounds[:min(last, 1)], bounds[:min(last, 1)]'

- name: preserve-variant-forgets-type
  section: "5.4.3.3"
  mistake: ReDim Preserve of a typed array in a Variant makes it an array of Variants
  patch:
    - file: runtime/stmt_redim.go
      old: 'return next, m.resizePreserving('
      new: 'if !declaredArray && elem.Kind.Scalar() { ref.at.Array().Elem = value.TypeVariant }; return next, m.resizePreserving('

- name: erase-later-field-skipped
  section: "5.4.3.4"
  mistake: Erase skips a field that is not first in its list
  patch:
    - file: runtime/stmt_redim.go
      old: 'targets[i] = b.place(e, unlocked)'
      new: 'targets[i] = b.place(e, unlocked); if _, ok := e.(*checked.Field); ok && i > 0 { targets[i] = targets[0] }'

- name: mid-variant-ignores-length
  section: "5.4.3.5"
  mistake: The Mid statement ignores its length when its variable is a Variant
  patch:
    - file: runtime/stmt_mid.go
      old: 'if ref.at.Kind() == value.KindString && !s.Bytes'
      new: 'if s.Target.Type().Kind == value.KindVariant && count > 0 { count = math.MaxInt32 }; if ref.at.Kind() == value.KindString && !s.Bytes'

- name: rset-fixed-cuts-left
  section: "5.4.3.7"
  mistake: RSet keeps the end of a long text when its variable has a fixed length
  patch:
    - file: runtime/stmt_align.go
      old: 'if v, err = m.aligned('
      new: 'if n := int(ref.typ.Length); s.Right && n > 0 && v.Kind() == value.KindString && v.Str().Len() > n { v = value.FromUnits(slices.Clone(v.Str().Units()[v.Str().Len()-n:])).Value() }; if v, err = m.aligned('

- name: foreach-variant-grid-first-column
  section: "5.4.2.4"
  mistake: For Each covers only the first dimension of an array of two in a Variant
  patch:
    - file: runtime/stmt_foreach.go
      old: 'if more {'
      new: 'if a := state.Source.Array(); a != nil && s.Source.Type().Kind == value.KindVariant && len(a.Bounds) > 1 && state.Index > int(a.Bounds[0].Len()) { more = false }; if more {'

- name: paramarray-later-by-value
  section: "5.3.1.11"
  mistake: Only the first two elements of a ParamArray are passed by reference
  patch:
    - file: runtime/call_paramarray.go
      old: '|| ref.typ.Length > 0'
      new: '|| ref.typ.Length > 0 || j > 1'

- name: paramarray-nothing-is-empty
  section: "5.3.1.11"
  mistake: Nothing in a ParamArray becomes Empty
  patch:
    - file: runtime/call_paramarray.go
      old: 'ref := args[j].ref'
      new: 'if v := args[j].value; v.Kind() == value.KindObject && v.Object() == nil { args[j] = argument{} }; ref := args[j].ref'

- name: late-mixed-positional-by-value
  section: "5.3.1.11"
  mistake: A late-bound call passes its positional arguments by value when a named one follows
  patch:
    - file: runtime/call_argument.go
      old: 'list[i].evaluate = b.argument(a.Value)'
      new: 'list[i].evaluate = b.argument(a.Value); if a.Name == "" && written[len(written)-1].Name != "" { list[i].evaluate = byValue(b.value(a.Value)) }'

- name: late-named-in-name-order
  section: "5.3.1.11"
  mistake: A late-bound call takes named arguments by position when there are three or more
  patch:
    - file: runtime/call_argument.go
      old: 'args := slices.Clip(m.arguments[base:])'
      new: 'if len(list) >= 3 && list[0].name != "" { for i := range list { m.arguments[base+i].name = "" } }; args := slices.Clip(m.arguments[base:])'

- name: qualified-dollar-passes-null
  section: "6.1.2.11"
  mistake: A $ function qualified with VBA returns Null for Null
  patch:
    - file: runtime/call_library.go
      old: 'return func(f *frame) (value.Value, *value.Error) { return s.invoke('
      new: 'if e.Qualified && e.Procedure.Type == value.TypeString { p := *s.procedure; p.Type = value.TypeVariant; s.procedure = &p }; return func(f *frame) (value.Value, *value.Error) { return s.invoke('

- name: late-library-skips-empty-position
  section: "6.1.3.1"
  mistake: A late-bound Add takes After for Before when the key is left out
  patch:
    - file: runtime/call_library.go
      old: 'm.operands = append(m.operands, receiver)'
      new: 'if s.procedure.Name == "Add" && len(mapped) == 4 && mapped[1].value.IsMissing() && mapped[2].value.IsMissing() { mapped[2], mapped[3] = mapped[3], mapped[2] }; m.operands = append(m.operands, receiver)'

- name: negate-date-is-double
  section: "5.6.9.3.1"
  mistake: Negating a Date gives a Double
  patch:
    - file: sdk/value/operator.go
      old: 'return floatValue(-x, kind, m)'
      new: 'if kind == KindDate { kind = KindDouble }; return floatValue(-x, kind, m)'

- name: intdiv-text-truncates
  section: "5.6.9.3.6"
  mistake: Integer division truncates a divisor that is text with a fraction
  patch:
    - file: sdk/value/operator.go
      old: 'x, y, err := convertBoth(a, b, operands)'
      new: 'if op == OpIntDiv && b.kind == KindString { if d, err := ToDouble(b); err == nil { b = NewDouble(math.Trunc(d)) } }; x, y, err := convertBoth(a, b, operands)'

- name: mod-longlong-sign
  section: "5.6.9.3.6"
  mistake: Mod of a negative LongLong in a Variant is never negative
  patch:
    - file: sdk/value/operator.go
      old: 'return widen(n, kind, m)'
      new: 'if op == OpMod && kind == KindLongLong && m.variant() && n < 0 && y > 0 { n += y }; return widen(n, kind, m)'

- name: and-currency-truncates
  section: "5.6.9.8.2"
  mistake: And truncates a Currency operand
  patch:
    - file: sdk/value/operator.go
      old: 'leftNull, rightNull := a.kind'
      new: 'if op == OpAnd && a.kind == KindCurrency { a.n -= a.n % currencyUnit }; leftNull, rightNull := a.kind'

- name: concat-null-boolean
  section: "5.6.9.4"
  mistake: Null & a Boolean or a Date is Null
  patch:
    - file: sdk/value/operator.go
      old: 'case a.kind == KindNull && b.kind == KindNull:'
      new: 'case a.kind == KindNull && (b.kind == KindBoolean || b.kind == KindDate): return a, nil; case a.kind == KindNull && b.kind == KindNull:'

- name: currency-compared-as-double
  section: "5.6.9.5"
  mistake: Two Currency values are compared as Doubles
  patch:
    - file: sdk/value/compare.go
      old: 'case high <= KindLongLong:'
      new: 'case low == KindCurrency && high == low: return cmp.Compare(float64(a.n), float64(b.n)), nil; case high <= KindLongLong:'

- name: select-currency-is-rounds
  section: "5.4.2.10"
  mistake: Case Is with a Currency selector compares whole numbers
  patch:
    - file: runtime/stmt_select.go
      old: 'var operand valueFn'
      new: 'if k == value.KindCurrency && op != value.OpEq { o := b.integerAs(e, value.KindLongLong); return func(f *frame) (int64, *value.Error) { n, err := o(f); v, _ := value.Coerce(f.blocks[index].value, value.TypeLongLong); return relation(op, cmp.Compare(v.Int(), n)), err } }; var operand valueFn'

- name: for-date-counts-up
  section: "5.4.2.3"
  mistake: A For loop with a Date counter takes a negative step for a positive one
  patch:
    - file: runtime/stmt_for.go
      old: 'if step.Kind().Integral() {'
      new: 'if step.Kind() == value.KindDate { return false }; if step.Kind().Integral() {'

- name: condition-currency-rounds
  section: "5.4.2.8"
  mistake: A Currency condition is rounded before it is tested
  patch:
    - file: runtime/stmt_branch.go
      old: 'if err == nil && !v.Kind().Integral()'
      new: 'if v.Kind() == value.KindCurrency { v, _ = value.Coerce(v, value.TypeLongLong) }; if err == nil && !v.Kind().Integral()'

- name: resume-before-else
  section: "5.4.4.2"
  mistake: A bare Resume cannot stand before Else on one line
  patch:
    - file: sdk/syntax/parse_stmt.go
      old: 'if !s.Next && !p.atEnd() {'
      new: 'if !s.Next && p.tok.key == "Else" { p.expected("a label") }; if !s.Next && !p.atEnd() {'

- name: redim-second-typed-name
  section: "5.4.3.3"
  mistake: An array after the first in a ReDim cannot have a type character
  patch:
    - file: sdk/syntax/parse_stmt.go
      old: 'case p.accept("ReDim"):'
      new: 'case p.tok.key == "ReDim" && func() bool { for n := 1; !endsStatement(p.peek(n)); n++ { if p.peek(n).key == ")" && p.peek(n+1).key == "," && p.peek(n+2).suffix != 0 && p.peek(n+3).key == "(" { return true } }; return false }(): p.expected("an array"); case p.accept("ReDim"):'

- name: mid-dollar-b-statement
  section: "5.4.3.5"
  mistake: The statement MidB$ counts characters
  patch:
    - file: sdk/syntax/parse_stmt.go
      old: 'if len(call.Args) == 3 {'
      new: 'if name, ok := call.X.(*Ident); ok && name.Suffix != 0 { s.Bytes = false }; if len(call.Args) == 3 {'

- name: member-type-character
  section: "5.6.12"
  mistake: A member after a dot in a With block cannot have a type character
  patch:
    - file: sdk/syntax/parse_expr.go
      old: 'return &MemberExpr{expr: at, X: x,'
      new: 'if x == nil && p.tok.suffix != 0 { p.expected("a name") }; return &MemberExpr{expr: at, X: x,'

- name: named-argument-with-dot
  section: "5.6.13.1"
  mistake: A named argument cannot start with the dot of a With block
  patch:
    - file: sdk/syntax/parse_expr.go
      old: 'arg.ByVal = p.accept("ByVal")'
      new: 'if arg.Name != nil && p.tok.key == "." { p.expected("an expression") }; arg.ByVal = p.accept("ByVal")'

- name: not-after-comparison
  section: "5.6.9.1"
  mistake: Not cannot follow a relational operator
  patch:
    - file: sdk/syntax/parse_expr.go
      old: 'left := p.height + 1'
      new: 'if o.prec == precCompare && p.tok.key == "Not" { p.expected("an expression") }; left := p.height + 1'

- name: call-with-dot
  section: "5.4.2.1"
  mistake: Call cannot be followed by the dot of a With block
  patch:
    - file: sdk/syntax/parse_stmt.go
      old: 's := &CallStmt{stmt: at, Keyword: true,'
      new: 'if p.tok.key == "." { p.expected("a name") }; s := &CallStmt{stmt: at, Keyword: true,'

- name: bare-call-minus-is-subtraction
  section: "5.4.2.1"
  mistake: A method called without Call cannot have a first argument that starts with a minus sign
  patch:
    - file: sdk/syntax/parse_stmt.go
      old: 's := &CallStmt{stmt: at, Callee: callee}'
      new: 'if _, ok := callee.(*MemberExpr); ok && p.tok.key == "-" { p.expected("the end of the statement") }; s := &CallStmt{stmt: at, Callee: callee}'

- name: return-into-foreach-ends-loop
  section: "5.4.2.16"
  mistake: On…GoSub inside a For Each ends the enumeration
  patch:
    - file: runtime/stmt_branch.go
      old: 'return f.goSub(targets[n-1], next)'
      new: 'for i := range f.eaches { f.eaches[i].Index += 1 << 20 }; return f.goSub(targets[n-1], next)'

- name: on-error-repeated-keeps-err
  section: "5.4.4.1"
  mistake: On Error Resume Next does not clear Err when it is already in force
  patch:
    - file: runtime/stmt_error.go
      old: 'state.Mode, state.Target = mode, target'
      new: 'if mode == sdk.HandlerResumeNext && state.Mode == mode { return next, nil }; state.Mode, state.Target = mode, target'

- name: for-reentered-keeps-direction
  section: "5.4.2.3"
  mistake: A For loop that runs again in one call keeps the direction of its first step
  patch:
    - file: runtime/stmt_for.go
      old: 'CountsDown: negative(step)'
      new: 'CountsDown: state.set && state.CountsDown || !state.set && negative(step)'

- name: exit-for-leaves-outer-foreach
  section: "5.4.2.5"
  mistake: Exit For out of an inner For Each ends the outer For Each too
  patch:
    - file: runtime/stmt_foreach.go
      old: 'if left == nil {'
      new: 'if left != nil && len(b.loops) > len(left) { left = append(left, b.p.eaches.index(b.loops[0])) }; if left == nil {'
