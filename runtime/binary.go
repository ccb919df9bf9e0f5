package runtime

import (
	"math"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// binaryOperation is an operator whose operands' value types are known only at run time (§5.6.9).
type binaryOperation struct {
	left, right valueOperand
	m           *machine
	op          value.Op
	mode        value.Mode
	outcomes    outcomes
}

func (b *binder) binary(e *checked.Binary) valueFn {
	n := &binaryOperation{
		b.valueOperand(e.Left), b.valueOperand(e.Right),
		b.m, e.Op, b.mode(e.Left.Type(), e.Right.Type()), outcomesOf(e.Op, vbaTrue, vbaFalse),
	}
	return shaped(n.left.shape, n.right.shape).binary(n)
}

// widerWhole is 0 for two Integers, 1 for a Long with an Integer or a Long, and more for all else.
func widerWhole(x, y value.Value) value.Kind {
	return (x.Kind() - value.KindInteger) | (y.Kind() - value.KindInteger)
}

// whole reports whether each value is an Integer or a Long.
func whole(x, y value.Value) bool { return widerWhole(x, y) <= 1 }

// asDouble returns an Integer, Long or Double as a Double, and anything else as a NaN.
func asDouble(v value.Value) float64 {
	switch {
	case v.Kind() == value.KindDouble:
		return v.Float()
	case v.Kind()-value.KindInteger <= 1:
		return float64(v.Int())
	}
	return math.NaN()
}

func (shapes[L, R]) binary(n *binaryOperation) valueFn {
	switch op := n.op; {
	case op == value.OpAdd:
		return operateValues[[value.OpAdd]bool, L, R](n)
	case op == value.OpSub:
		return operateValues[[value.OpSub]bool, L, R](n)
	case op == value.OpMul:
		return operateValues[[value.OpMul]bool, L, R](n)
	case op == value.OpMod:
		return operateValues[[value.OpMod]bool, L, R](n)
	case op.Relational():
		return operateValues[[value.OpEq]bool, L, R](n)
	}
	return operateValues[[value.OpConcat]bool, L, R](n)
}

// operateValues answers at once where the operands are of the commonest types and the result is
// in range. All else, and so every error, is left to apply. OpConcat stands for the other operators.
//
//go:noinline
func operateValues[O operator, L, R shape](n *binaryOperation) valueFn {
	left, right := n.left, n.right
	return func(f *frame) (value.Value, *value.Error) {
		var o O
		var l L
		var r R
		x, err := left.read(len(l), f)
		if err != nil {
			return x, err
		}
		if x.Kind() == value.KindObject {
			return n.applyToObject(f, x)
		}
		y, err := right.read(len(r), f)
		if err != nil {
			return y, err
		}
		switch op, wider := value.Op(len(o)), widerWhole(x, y); {
		case op == value.OpConcat:
		case wider <= 1:
			k, p, q := value.KindInteger+wider, x.Int(), y.Int()
			switch divisor := int32(q); op {
			case value.OpEq:
				return value.NewIntegral(value.KindBoolean, n.outcomes.of(p, q)), nil
			case value.OpMod:
				if divisor > 0 {
					return value.NewIntegral(k, int64(remainder(int32(p), divisor))), nil
				}
			default:
				if r := simply(op, p, q); r == int64(int32(r)) && (k == value.KindLong || r == int64(int16(r))) {
					return value.NewIntegral(k, r), nil
				}
			}
		case max(x.Kind(), y.Kind()) != value.KindDouble:
		case op == value.OpMod:
			// Only whole numbers need no rounding.
			if p, q := asDouble(x), asDouble(y); float64(int32(p)) == p && float64(int32(q)) == q && q > 0 {
				return value.NewLong(int32(p) % int32(q)), nil
			}
		default:
			switch p, q := asDouble(x), asDouble(y); {
			case op != value.OpEq:
				if r := simply(op, p, q); finite(r) {
					return value.NewDouble(r), nil
				}
			case p < q:
				return value.NewIntegral(value.KindBoolean, n.outcomes.less), nil
			case p > q:
				return value.NewIntegral(value.KindBoolean, n.outcomes.greater), nil
			}
		}
		return n.apply(x, y)
	}
}

// applyToObject reads the default member of the left operand before it evaluates the right one.
func (n *binaryOperation) applyToObject(f *frame, x value.Value) (value.Value, *value.Error) {
	x, err := n.m.simple(x)
	if err != nil {
		return x, err
	}
	y, err := n.right.read(anyShape, f)
	if err != nil {
		return y, err
	}
	return n.apply(x, y)
}

// simply is + - or *.
func simply[N int64 | float64](op value.Op, x, y N) N {
	switch op {
	case value.OpAdd:
		return x + y
	case value.OpSub:
		return x - y
	}
	return x * y
}

func (n *binaryOperation) apply(x, y value.Value) (_ value.Value, err *value.Error) {
	switch {
	case n.op == value.OpConcat && x.Kind() == value.KindString && y.Kind() == value.KindString:
		s, err := x.Str().Concat(y.Str())
		return s.Value(), err
	case x.Kind() == value.KindObject || y.Kind() == value.KindObject:
		if x, err = n.m.simple(x); err == nil {
			y, err = n.m.simple(y)
		}
		if err != nil {
			return value.Value{}, err
		}
	}
	return value.Binary(n.op, x, y, n.mode)
}
