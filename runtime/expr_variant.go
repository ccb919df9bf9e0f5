package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// The operators on values of any type, whose rules are in package value (§5.6.9).

func (b *binder) unary(e *checked.Unary) valueFn {
	operand, mode := b.simple(e.Operand), b.mode(e.Operand.Type(), e.Operand.Type())
	if e.Operand.Type().Kind == value.KindArray { // only the office profile compiles Not of an array
		operand = descriptor(operand)
	}
	return func(f *frame) (value.Value, *value.Error) {
		v, err := operand(f)
		if err != nil {
			return v, err
		}
		return value.Unary(e.Op, v, mode)
	}
}

// binary reads the default member of the left operand before it evaluates the right one.
func (b *binder) binary(e *checked.Binary) valueFn {
	m, mode := b.m, b.mode(e.Left.Type(), e.Right.Type())
	left, right, exposed := b.operand(e.Left), b.operand(e.Right), b.callsProgram(e.Right)
	return func(f *frame) (value.Value, *value.Error) {
		var x, y value.Value
		var err *value.Error
		if left.eval == nil {
			x = *f.addresses[left.slot]
		} else if x, err = left.eval(f); err != nil {
			return x, err
		}
		if x.Kind() == value.KindObject {
			if x, err = m.defaultValue(x); err != nil {
				return x, err
			}
		}
		if exposed {
			m.hold(x)
		}
		if right.eval == nil {
			y = *f.addresses[right.slot]
		} else if y, err = right.eval(f); err != nil {
			return y, err
		}
		if y.Kind() == value.KindObject {
			if y, err = m.defaultValue(y); err != nil {
				return y, err
			}
		}
		result, err := value.Binary(e.Op, x, y, mode)
		if err == nil && !negligible(result) && !result.Extends(x) {
			err = m.adopt(result)
		}
		if x.Kind() == value.KindString && m.cancelled() {
			err = stopping
		}
		return result, err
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
