package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// comparison binds a relational operator (§5.6.9.5), or returns nil if it has no typed path.
func (b *binder) comparison(e *checked.Binary) intFn {
	l, r := e.Left.Type().Kind, e.Right.Type().Kind
	switch wider := max(l, r); {
	case l.Integral() && r.Integral() && widens(l, wider) && widens(r, wider):
		return b.integerOperation(e)
	case comparesAsDouble(l) && comparesAsDouble(r) && wider.Floating():
		return compareFloats(e.Op, b.float(e.Left), b.float(e.Right))
	case l == value.KindString && r == value.KindString && !b.callsProgram(e.Right):
		return b.compareStrings(e)
	}
	return nil
}

func comparesAsDouble(k value.Kind) bool {
	return integralOrFloating(k) && k != value.KindSingle && k != value.KindLongLong
}

func compareFloats(op value.Op, left, right floatFn) intFn {
	return func(f *frame) (int64, *value.Error) {
		x, err := left(f)
		if err != nil {
			return 0, err
		}
		y, err := right(f)
		if err != nil {
			return 0, err
		}
		order, err := x.Compare(y)
		return relation(op, order), err
	}
}

func (b *binder) compareStrings(e *checked.Binary) intFn {
	op, left, right, asText := e.Op, b.value(e.Left), b.value(e.Right), b.p.symbol.Module.CompareText
	return func(f *frame) (int64, *value.Error) {
		x, err := left(f)
		if err != nil {
			return 0, err
		}
		y, err := right(f)
		if err != nil {
			return 0, err
		}
		if asText && f.m.cancelled() {
			return 0, stopping
		}
		if (op == value.OpEq || op == value.OpNe) && !asText && x.Str().LenB() != y.Str().LenB() {
			return truth(op == value.OpNe), nil
		}
		return relation(op, value.Compare(x.Str(), y.Str(), asText)), nil
	}
}

// truth returns True or False as a number.
func truth(holds bool) int64 { return value.NewBoolean(holds).Int() }

// relation returns the result of a relational operator whose operands are in this order.
func relation(op value.Op, order int) int64 {
	switch {
	case order < 0:
		return truth(op == value.OpLt || op == value.OpLe || op == value.OpNe)
	case order > 0:
		return truth(op == value.OpGt || op == value.OpGe || op == value.OpNe)
	}
	return truth(op == value.OpEq || op == value.OpLe || op == value.OpGe)
}
