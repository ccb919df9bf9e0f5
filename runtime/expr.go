package runtime

import (
	"fmt"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// value binds the evaluation of e to a data value, which may be an object (§5.6.2.1).
func (b *binder) value(e checked.Expr) valueFn {
	defer b.nest()()
	defer b.pin(false)()
	return b.base(e)
}

// base is value for the array or record that a place lies in: it keeps b.pinning.
func (b *binder) base(e checked.Expr) valueFn {
	defer b.nest()()
	switch e := e.(type) {
	case *checked.Constant:
		return constant(e.Value)
	case *checked.Variable:
		return b.variableValue(e)
	case *checked.Field, *checked.Element:
		return b.read(e)
	case *checked.ObjectField:
		return b.objectField(e)
	case *checked.Me:
		return func(f *frame) (value.Value, *value.Error) { return value.NewObject(f.me), nil }
	case *checked.WithTarget:
		return b.withTarget(e)
	case *checked.Call:
		defer b.pin(false)()
		if typed := b.floatOperator(e); typed != nil {
			return floatingValue(e.T.Kind, typed)
		}
		return b.call(e)
	case *checked.Late:
		late := b.late(e)
		general := func(f *frame) (value.Value, *value.Error) {
			v, _, err := late(f)
			return v, err
		}
		if item := b.variantItem(e); item != nil && !b.pinning {
			return item.read(general)
		}
		return general
	case *checked.Parenthesized:
		return b.parenthesized(e)
	case *checked.Unary, *checked.Binary:
		return b.operator(e)
	case *checked.TypeOf:
		return b.typeOf(e)
	case *checked.New:
		m := b.m
		return func(*frame) (value.Value, *value.Error) { return m.create(e.T) }
	case *checked.AddressOf:
		// Nothing can call back, so any number that tells procedures apart will do.
		return constant(value.NewLongLong(b.m.addressOf(e.Procedure)))
	}
	panic(fmt.Sprintf("runtime: unknown expression %T", e))
}

//go:noinline
func constant(v value.Value) valueFn {
	return func(*frame) (value.Value, *value.Error) { return v, nil }
}

func mayBeObject(t *value.Type) bool {
	return t.Kind == value.KindVariant || t.Kind == value.KindObject
}

// simple binds the evaluation of e to a simple data value (§5.6.2.2).
func (b *binder) simple(e checked.Expr) valueFn {
	if !mayBeObject(e.Type()) {
		return b.value(e)
	}
	m := b.m
	if c, ok := b.cell(e); ok {
		return func(f *frame) (value.Value, *value.Error) { return m.simple(*c.at(f)) }
	}
	switch e.(type) {
	case *checked.Unary, *checked.Binary:
		return b.value(e)
	}
	operand := b.value(e)
	return func(f *frame) (value.Value, *value.Error) {
		v, err := operand(f)
		if err != nil {
			return v, err
		}
		return m.simple(v)
	}
}

// parenthesized reads an object's default member, once for each pair (§5.6.6).
func (b *binder) parenthesized(e *checked.Parenthesized) valueFn {
	m, operand := b.m, b.value(e.Operand)
	if _, computed := e.Operand.(*checked.Binary); computed || !mayBeObject(e.Operand.Type()) {
		return operand
	}
	return func(f *frame) (value.Value, *value.Error) {
		v, err := operand(f)
		if err != nil || v.Kind() != value.KindObject {
			return v, err
		}
		return m.defaultOf(v)
	}
}

// passesAsItIs reports whether no value of one declared type needs coercion to another.
func passesAsItIs(from, to *value.Type) bool {
	return to.Kind == value.KindVariant || to.Kind == from.Kind && to.Kind < value.KindObject && to.Length == 0
}

// coerced binds e as an argument for a declared type: Let-coerced, except that an object
// stays one where the type can hold it.
func (b *binder) coerced(e checked.Expr, to *value.Type) valueFn {
	from := e.Type()
	switch k := to.Kind; {
	case passesAsItIs(from, to):
		return b.value(e)
	case k.Integral():
		return integralValue(k, b.intOperand(e, k))
	case k == value.KindDouble && numeric(from.Kind):
		return floatingValue(k, b.float(e))
	}
	m, operand := b.m, b.value(e)
	return func(f *frame) (value.Value, *value.Error) {
		v, err := operand(f)
		if err != nil {
			return v, err
		}
		return m.coerce(v, to)
	}
}

func (b *binder) mode(left, right *value.Type) value.Mode {
	return value.Mode{
		LeftVariant:  mayBeObject(left),
		RightVariant: mayBeObject(right),
		CompareText:  b.p.symbol.Module.CompareText,
		Office:       b.m.profile.office,
	}
}

// operator binds a unary or binary operator, by a typed path where there is one (§5.6.9).
func (b *binder) operator(e checked.Expr) valueFn {
	if typed := b.integerOperator(e); typed != nil {
		return integralValue(e.Type().Kind, intOperand{eval: typed})
	}
	if typed := b.floatOperator(e); typed != nil {
		return floatingValue(e.Type().Kind, typed)
	}
	if e, ok := e.(*checked.Unary); ok {
		operand, op, mode := b.simple(e.Operand), e.Op, b.mode(e.Operand.Type(), e.Operand.Type())
		if e.Operand.Type().Kind == value.KindArray { // only the office profile compiles Not of an array
			operand = descriptor(operand)
		}
		return func(f *frame) (value.Value, *value.Error) {
			v, err := operand(f)
			if err != nil {
				return v, err
			}
			return value.Unary(op, v, mode)
		}
	}
	return b.binary(e.(*checked.Binary))
}

// identity is the Is operator, which compares references (§5.6.9.7).
type identity struct{ left, right valueOperand }

func (b *binder) is(e *checked.Binary) intFn {
	n := &identity{b.valueOperand(e.Left), b.valueOperand(e.Right)}
	return shaped(n.left.shape, n.right.shape).is(n)
}

//go:noinline
func (shapes[L, R]) is(n *identity) intFn {
	left, right := n.left, n.right
	return func(f *frame) (int64, *value.Error) {
		var l L
		var r R
		x, err := left.read(len(l), f)
		if err != nil {
			return 0, err
		}
		y, err := right.read(len(r), f)
		switch {
		case err != nil:
			return 0, err
		case x.Kind() != value.KindObject || y.Kind() != value.KindObject:
			return 0, value.Raise(value.ObjectRequired)
		case x.Object() == y.Object():
			return vbaTrue, nil
		}
		return vbaFalse, nil
	}
}

// typeOf binds TypeOf…Is (§5.6.7).
func (b *binder) typeOf(e *checked.TypeOf) valueFn {
	operand := b.value(e.Operand)
	return func(f *frame) (value.Value, *value.Error) {
		v, err := operand(f)
		switch {
		case err != nil:
			return v, err
		case v.Kind() == value.KindRecord:
			return value.NewBoolean(v.Record().Type == e.Of), nil
		case v.Kind() == value.KindObject && v.Object() == nil:
			return v, value.Raise(value.ObjectVariableNotSet)
		case e.Of.Kind != value.KindObject:
			return value.NewBoolean(false), nil
		}
		_, err = setCoerce(v, e.Of)
		return value.NewBoolean(err == nil), nil
	}
}
