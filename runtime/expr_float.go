package runtime

import (
	"github.com/vbal/vbal/runtime/internal/x87"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// The typed path for Single and Double, whose intermediate results have 80 bits (§5.6.9.3).

func floatingValue(k value.Kind, operand floatFn) valueFn {
	return func(f *frame) (value.Value, *value.Error) {
		x, err := operand(f)
		if err != nil {
			return value.Value{}, err
		}
		return x.Coerce(k)
	}
}

// float binds an expression whose declared type is integral or floating.
func (b *binder) float(e checked.Expr) floatFn {
	defer b.nest()()
	if k := e.Type().Kind; k.Integral() {
		operand := b.integerAs(e, k)
		return func(f *frame) (x87.Float, *value.Error) {
			n, err := operand(f)
			return x87.From(float64(n)), err
		}
	}
	if e, ok := e.(*checked.Parenthesized); ok && integralOrFloating(e.Operand.Type().Kind) {
		return b.float(e.Operand)
	}
	if typed := b.floatOperator(e); typed != nil {
		return typed
	}
	if slot, ok := b.slot(e); ok {
		return func(f *frame) (x87.Float, *value.Error) { return x87.From(f.addresses[slot].Float()), nil }
	}
	if isPart(e) {
		place := b.place(e, unlocked)
		return func(f *frame) (x87.Float, *value.Error) {
			ref, err := place(f)
			if err != nil {
				return x87.Float{}, err
			}
			return x87.From(ref.at.Float()), nil
		}
	}
	operand := b.value(e)
	return func(f *frame) (x87.Float, *value.Error) {
		v, err := operand(f)
		return x87.From(v.Float()), err
	}
}

// floatOperator binds an operation with a Single or Double result, or returns nil if it has no typed path.
func (b *binder) floatOperator(e checked.Expr) floatFn {
	k := e.Type().Kind
	if k != value.KindSingle && k != value.KindDouble {
		return nil
	}
	switch e := e.(type) {
	case *checked.Unary:
		if e.Operand.Type().Kind.Floating() { // a negation, since Not gives an integer
			return floatFunction(x87.Float.Neg, b.float(e.Operand))
		}
	case *checked.Call:
		if argument := floatArgument(e); argument != nil && argument.Type().Kind == k {
			if function := libraryMember(e.Procedure).Intermediate; function != nil {
				return floatFunction(function, b.float(argument))
			}
		}
	case *checked.Binary:
		if operate := floatOperations[e.Op]; operate != nil && integralOrFloating(e.Left.Type().Kind) && integralOrFloating(e.Right.Type().Kind) {
			return floatOperation(operate, b.float(e.Left), b.float(e.Right))
		}
	}
	return nil
}

// floatArgument returns the only argument of a call of the library, if that is floating.
func floatArgument(e *checked.Call) checked.Expr {
	if !e.Procedure.Module.Library || len(e.Arguments) != 1 || e.Arguments[0] == nil || !e.Arguments[0].Type().Kind.Floating() {
		return nil
	}
	return e.Arguments[0]
}

func floatFunction(function func(x87.Float) x87.Float, operand floatFn) floatFn {
	return func(f *frame) (x87.Float, *value.Error) {
		x, err := operand(f)
		return function(x), err
	}
}

var floatOperations = map[value.Op]func(x, y x87.Float) x87.Float{
	value.OpAdd: x87.Float.Add,
	value.OpSub: x87.Float.Sub,
	value.OpMul: x87.Float.Mul,
	value.OpDiv: x87.Float.Div,
}

func floatOperation(operate func(x, y x87.Float) x87.Float, left, right floatFn) floatFn {
	return func(f *frame) (x87.Float, *value.Error) {
		x, err := left(f)
		if err != nil {
			return x, err
		}
		y, err := right(f)
		if err != nil {
			return y, err
		}
		return operate(x, y), nil
	}
}
