package runtime

import (
	"slices"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// let is a Let statement whose target is a variable, an element or a field that holds no object.
type let[Operand intOperand | floatOperand | valueOperand] struct {
	source   Operand
	target   storage
	declared *value.Type
	retyped  bool // see cell
}

// let binds the Let statement (§5.4.3.8). The value is evaluated before any part of the target.
func (b *binder) let(s *checked.Let) stepFn {
	if item := b.variantItem(s.Target); item != nil {
		return item.let(b.value(s.Value), b.target(s.Target, false))
	}
	t := s.Target.Type()
	var target storage
	ok := t.Kind != value.KindObject
	if ok {
		target, ok = b.stored(s.Target)
	}
	if !ok {
		return b.assignment(s.Target, b.value(s.Value), false)
	}
	c, inCell := b.cell(s.Target)
	if target.shape == isFixed {
		target = b.p.bringNear(c).storage()
	}
	switch operation, _ := s.Value.(*checked.Binary); {
	case target.shape == isNear && operation != nil && t.Kind.Integral() && computesIntegers(operation) && widens(operation.T.Kind, t.Kind):
		return b.integerOperation(operation).let(target.slot)
	case inCell && operation != nil && b.appends(c, t, operation):
		return appendTo(c, b.value(operation.Right))
	case operation != nil && t.Kind == value.KindDouble && computesFloats(operation):
		n := b.floatOperation(operation)
		n.inPlace = n.left.shape != isComputed && samePart(s.Target, operation.Left) && calm(operation.Right)
		return n.let(target)
	case t.Kind.Integral():
		n := &let[intOperand]{b.intOperand(s.Value, t.Kind), target, t, c.retyped}
		return shaped(n.source.shape, target.shape).letInteger(n)
	case (t.Kind == value.KindDouble || t.Kind == value.KindSingle) && numeric(s.Value.Type().Kind):
		n := &let[floatOperand]{b.floatOperand(s.Value), target, t, c.retyped}
		return shaped(n.source.shape, target.shape).letFloat(n)
	}
	n := &let[valueOperand]{b.valueOperand(s.Value), target, t, c.retyped}
	return shaped(n.source.shape, target.shape).letValue(n)
}

// samePart reports whether two expressions name the same variable, or the same part of one.
func samePart(x, y checked.Expr) bool {
	switch x := x.(type) {
	case *checked.Field:
		y, ok := y.(*checked.Field)
		return ok && x.Index == y.Index && samePart(x.Record, y.Record)
	case *checked.Element:
		y, ok := y.(*checked.Element)
		return ok && samePart(x.Array, y.Array) && slices.EqualFunc(x.Subscripts, y.Subscripts, samePart)
	case *checked.Variable:
		y, ok := y.(*checked.Variable)
		return ok && x.Symbol == y.Symbol && !mayBeObject(x.T)
	}
	return false
}

// calm reports whether evaluating e can run no code of the program, not even a default member.
func calm(e checked.Expr) bool {
	return e == nil || !mayBeObject(e.Type()) && !mayCallProgram(e) && !slices.ContainsFunc(operandsOf(e), func(o checked.Expr) bool { return !calm(o) })
}

// appends reports whether e, assigned to the variable in c, is that String followed by another.
func (b *binder) appends(c cell, t *value.Type, e *checked.Binary) bool {
	left, ok := b.cell(e.Left)
	return ok && left == c && e.Op == value.OpConcat && t.Same(value.TypeString) && e.Right.Type().Kind == value.KindString
}

//go:noinline
func appendTo(c cell, tail valueFn) stepFn {
	return func(f *frame) (int, *value.Error) {
		at := c.at(f)
		s := at.Str()
		v, err := tail(f)
		if err != nil {
			return 0, err
		}
		if s, err = s.Concat(v.Str()); err != nil {
			return 0, err
		}
		*at = s.Shared().Value()
		return f.pc + 1, nil
	}
}

//go:noinline
func (shapes[S, T]) letInteger(n *let[intOperand]) stepFn {
	source, target := n.source, n.target
	return func(f *frame) (int, *value.Error) {
		var s S
		var t T
		x, err := source.read(len(s), f)
		if err != nil {
			return 0, err
		}
		at, err := target.locate(len(t), f)
		if err != nil {
			return 0, err
		}
		at.SetInt(x)
		return f.pc + 1, nil
	}
}

// letFloat stores an infinity or a NaN even though its operation raised an error.
//
//go:noinline
func (shapes[S, T]) letFloat(n *let[floatOperand]) stepFn {
	source, target := n.source, n.target
	return func(f *frame) (int, *value.Error) {
		var s S
		var t T
		x, err := source.read(len(s), f)
		if err != nil {
			return 0, err
		}
		at, err := target.locate(len(t), f)
		if err != nil {
			return 0, err
		}
		d := x.sum()
		if n.declared.Kind == value.KindSingle {
			d, err = x.single()
		} else if x.scale|x.pending != 0 {
			d, err = x.double()
		}
		at.SetFloat(d)
		return f.pc + 1, err
	}
}

//go:noinline
func (shapes[S, T]) letValue(n *let[valueOperand]) stepFn {
	source, target := n.source, n.target
	return func(f *frame) (int, *value.Error) {
		var s S
		var t T
		v, err := source.read(len(s), f)
		if err != nil {
			return 0, err
		}
		if v.Kind() == value.KindObject {
			if v, err = f.m.defaultValue(v); err != nil {
				return 0, err
			}
		}
		at, err := target.locate(len(t), f)
		if err != nil {
			return 0, err
		}
		if v.Kind() == at.Kind() && v.Kind() < value.KindDecimal {
			at.SetInt(v.Int()) // the bits of any such number
			return f.pc + 1, nil
		}
		to := n.declared
		if n.retyped {
			to = f.declared[target.slot] // a Variant parameter may stand for a typed variable
		}
		if max(v.Kind(), at.Kind()) > value.KindString || to.Kind != value.KindVariant && (to.Kind != v.Kind() || to.Length > 0) {
			return f.pc + 1, f.m.assign(reference{at, to}, v)
		}
		if v.Kind() == value.KindString {
			v = v.Str().Shared().Value()
		}
		*at = v
		return f.pc + 1, nil
	}
}
