package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// Most operands are variables, constants, and elements or fields of variables. Calling a closure
// for each would take half of a program's time, so closures read those themselves.

type intOperand struct {
	storage
	eval intFn
}

// intOperand binds e, Let-coerced to an integral kind.
func (b *binder) intOperand(e checked.Expr, k value.Kind) intOperand {
	if widens(e.Type().Kind, k) {
		if s, ok := b.stored(e); ok {
			return intOperand{storage: s}
		}
		if s, ok := b.sum(e); ok {
			return intOperand{storage: s}
		}
	}
	return intOperand{eval: b.computedInteger(e, k)}
}

// read takes the shape of o as a constant, or anyShape.
func (o intOperand) read(shape int, f *frame) (n int64, err *value.Error) {
	func() {
		var at *value.Value
		switch shape := o.known(shape); shape {
		case isNear:
			at = f.near[o.slot%nearCount]
		case isComputed:
			n, err = o.eval(f)
			return
		case isSum:
			var ok bool
			if n, ok = o.rest.sum.of(f.near[o.slot%nearCount].Int(), f.near[o.second%nearCount].Int()); !ok {
				err = overflow
			}
			return
		case isFixed:
			at = o.fixed
		default:
			if at, err = o.locate(shape, f); err != nil {
				return
			}
		}
		n = at.Int()
	}()
	return
}

type floatOperand struct {
	storage
	eval floatFn
}

// floatOperand binds an expression whose declared type is numeric.
func (b *binder) floatOperand(e checked.Expr) floatOperand {
	if c, ok := e.(*checked.Constant); ok && c.T.Kind.Integral() {
		e = constantExpr(value.NewDouble(float64(c.Value.Int())))
	}
	if e.Type().Kind.Floating() {
		if s, ok := b.stored(e); ok {
			return floatOperand{storage: s}
		}
	}
	return floatOperand{eval: b.computedFloat(e)}
}

func (o floatOperand) read(shape int, f *frame) (x extended, err *value.Error) {
	func() {
		var at *value.Value
		switch shape := o.known(shape); shape {
		case isNear:
			at = f.near[o.slot%nearCount]
		case isComputed:
			x, err = o.eval(f)
			return
		case isFixed:
			at = o.fixed
		default:
			if at, err = o.locate(shape, f); err != nil {
				return
			}
		}
		x = extended{hi: at.Float()}
	}()
	return
}

type valueOperand struct {
	storage
	eval valueFn
}

// valueOperand is value as an operand.
func (b *binder) valueOperand(e checked.Expr) valueOperand {
	if s, ok := b.stored(e); ok {
		return valueOperand{storage: s}
	}
	return valueOperand{eval: b.value(e)}
}

func (o valueOperand) read(shape int, f *frame) (v value.Value, err *value.Error) {
	func() {
		var at *value.Value
		switch shape := o.known(shape); shape {
		case isNear:
			at = f.near[o.slot%nearCount]
		case isComputed:
			v, err = o.eval(f)
			return
		case isFixed:
			at = o.fixed
		default:
			if at, err = o.locate(shape, f); err != nil {
				return
			}
		}
		v = *at
	}()
	return
}
