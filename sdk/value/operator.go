package value

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/vbal/vbal/sdk/value/fpmath"
)

// Binary applies any binary operator but Is (§5.6.9). An object is a type mismatch, so the
// caller evaluates default members first.
func Binary(op Op, a, b Value, m Mode) (Value, *Error) {
	low, high := min(a.kind, b.kind), max(a.kind, b.kind)
	switch {
	case low >= KindInteger && high <= KindLong:
		switch {
		case op == OpAdd:
			return widen(a.n+b.n, high, m)
		case op == OpSub:
			return widen(a.n-b.n, high, m)
		case op == OpMul:
			return widen(a.n*b.n, high, m)
		case op.Relational():
			return op.holds(cmp.Compare(a.n, b.n)), nil
		case op == OpDiv && b.n != 0:
			return NewDouble(float64(a.n) / float64(b.n)), nil
		case op == OpIntDiv || op == OpMod:
			return wholeArithmetic(op, a.n, b.n, high, m)
		case op.logical():
			return Value{n: bitwise(op, a.n, b.n), kind: high}, nil
		}
	case high == KindDouble && op <= OpDiv && low >= KindInteger:
		if x := floatResult(op, a.asFloat(), b.asFloat()); finite(x) {
			return NewDouble(x), nil
		}
	case high == KindBoolean && low == high && op.logical():
		return Value{n: bitwise(op, a.n, b.n), kind: high}, nil
	case low == KindString && high == KindString && op == OpConcat:
		s, err := a.Str().Concat(b.Str())
		return s.Value(), err
	case low == KindString && high == KindString && op.Relational():
		return op.holds(Compare(a.Str(), b.Str(), m.CompareText)), nil
	}
	switch {
	case op == OpConcat:
		return concatenate(a, b)
	case op.Relational():
		return relate(op, a, b, m)
	case op == OpLike:
		return like(a, b, m.CompareText)
	case op.logical():
		return logic(op, a, b, m)
	}
	return arithmetic(op, a, b, m)
}

// Unary applies OpNeg (§5.6.9.3.1) or OpNot (§5.6.9.8.1).
func Unary(op Op, a Value, m Mode) (Value, *Error) {
	if op == OpNot {
		return logic(op, a, a, m)
	}
	kind := effective(op, a.kind, a.kind)
	if !kind.Floating() {
		return arithmetic(OpSub, Value{kind: kind}, a, m)
	}
	x, err := ToDouble(a)
	if err != nil {
		return Value{}, err
	}
	return floatValue(-x, kind, m)
}

func (m Mode) variant() bool { return m.LeftVariant || m.RightVariant }

// asFloat returns an integral or floating value as a float64.
func (v Value) asFloat() float64 {
	if v.kind.Floating() {
		return v.Float()
	}
	return float64(v.n)
}

func concatenate(a, b Value) (Value, *Error) {
	switch {
	case a.kind == KindString && b.kind.number() && !b.farDate() && a.Str().LenB()%2 == 0:
		s, err := a.Str().concatNumber(b)
		return s.Value(), err
	case a.kind == KindNull && b.kind == KindNull:
		return a, nil
	case a.kind == KindNull:
		a = Value{}
	case b.kind == KindNull:
		b = Value{}
	}
	s, t, err := toStrings(a, b)
	if err == nil {
		s, err = s.Concat(t)
	}
	return s.Value(), err
}

func toStrings(a, b Value) (s, t String, err *Error) {
	if s, err = ToString(a); err == nil {
		t, err = ToString(b)
	}
	return s, t, err
}

func convertBoth(a, b Value, to Kind) (_, _ Value, err *Error) {
	if a, err = convert(a, to); err == nil {
		b, err = convert(b, to)
	}
	return a, b, err
}

func arithmetic(op Op, a, b Value, m Mode) (Value, *Error) {
	kind := effective(op, a.kind, b.kind)
	operands := kind
	switch kind {
	case mismatch:
		return Value{}, Raise(TypeMismatch)
	case KindNull:
		return Null(), nil
	case KindString:
		return concatenate(a, b)
	case KindDate:
		operands = KindDouble
		if op == OpAdd && max(a.kind, b.kind) == KindString && m.textBesideDateIsDate() {
			operands = KindDate
		}
	}
	x, y, err := convertBoth(a, b, operands)
	switch {
	case err != nil:
		return Value{}, err
	case kind.Integral():
		return wholeArithmetic(op, x.n, y.n, kind, m)
	case kind == KindCurrency:
		return currencyArithmetic(op, x.n, y.n)
	case kind == KindDecimal:
		return decimalArithmetic(op, x.decimal(), y.decimal())
	case op == OpDiv && b.kind == KindEmpty && (a.kind.Floating() || a.kind == KindString):
		return Value{}, Raise(DivisionByZero) // even of zero (MS-VBAL §5.6.9.3.5)
	case kind == KindDate && a.kind != KindDate && m.farDates():
		sum, err := floatArithmetic(op, x.Float(), y.Float(), KindDouble, m)
		return NewDate(sum.Float()), err
	}
	return floatArithmetic(op, x.Float(), y.Float(), kind, m)
}

// widen returns n in its effective type or, for Variant operands, the first wider one that holds it.
func widen(n int64, kind Kind, m Mode) (Value, *Error) {
	for !kind.holds(n) {
		switch {
		case !m.variant():
			return Value{}, Raise(Overflow)
		case kind == KindLong:
			return NewDouble(float64(n)), nil
		}
		kind++
	}
	return Value{n: n, kind: kind}, nil
}

func multiply(x, y int64) (int64, bool) {
	high, low := bits.Mul64(magnitude(x), magnitude(y))
	n, err := withSign(low, x^y < 0)
	return n, high == 0 && err == nil
}

// wholeResult applies an operator to integers, and reports whether 64 bits hold the result.
func wholeResult(op Op, x, y int64) (int64, bool) {
	switch op {
	case OpAdd:
		return x + y, (x+y > x) == (y > 0)
	case OpSub:
		return x - y, (x-y < x) == (y > 0)
	case OpMul:
		return multiply(x, y)
	case OpIntDiv:
		return x / y, x != math.MinInt64 || y != -1
	}
	return x % y, true
}

func wholeArithmetic(op Op, x, y int64, kind Kind, m Mode) (Value, *Error) {
	if y == 0 && op >= OpIntDiv {
		return Value{}, Raise(DivisionByZero)
	}
	if n, ok := wholeResult(op, x, y); ok {
		return widen(n, kind, m)
	}
	return Value{}, Raise(Overflow) // a LongLong does not widen (edition ruling R100)
}

func currencyArithmetic(op Op, x, y int64) (Value, *Error) {
	if op != OpMul {
		if n, ok := wholeResult(op, x, y); ok {
			return NewCurrency(n), nil
		}
		return Value{}, Raise(Overflow)
	}
	high, low := bits.Mul64(magnitude(x), magnitude(y))
	if high >= currencyUnit {
		return Value{}, Raise(Overflow)
	}
	q, r := bits.Div64(high, low, currencyUnit)
	if r+q&1 > currencyUnit/2 && q <= 1<<63 {
		q++
	}
	n, err := withSign(q, x^y < 0)
	return NewCurrency(n), err
}

func floatResult(op Op, x, y float64) float64 {
	switch op {
	case OpAdd:
		return x + y
	case OpSub:
		return x - y
	case OpMul:
		return float64(x * y)
	case OpDiv:
		return x / y
	}
	return fpmath.Pow(x, y)
}

func floatArithmetic(op Op, x, y float64, kind Kind, m Mode) (Value, *Error) {
	r := floatResult(op, x, y)
	switch {
	case finite(r):
	case op == OpDiv && y == 0 && x != 0:
		return Value{}, Raise(DivisionByZero)
	case op == OpPow && (x == 0 || math.IsNaN(r)):
		return Value{}, Raise(InvalidProcedureCall)
	case finite(x) && finite(y), math.IsNaN(r) && !math.IsNaN(x) && !math.IsNaN(y), m.variant() && kind != KindSingle:
		return Value{}, Raise(Overflow)
	}
	return floatValue(r, kind, m)
}

// floatValue stores x as a Single, Double or Date. Variant operands widen to Double.
func floatValue(x float64, kind Kind, m Mode) (Value, *Error) {
	if m.variant() && (kind == KindSingle && !fitsSingle(x) || kind == KindDate && !validDate(x)) {
		kind = KindDouble
	}
	return convert(NewDouble(x), kind)
}

func bitwise(op Op, x, y int64) int64 {
	switch op {
	case OpAnd:
		return x & y
	case OpOr:
		return x | y
	case OpXor:
		return x ^ y
	case OpEqv:
		return ^(x ^ y)
	case OpImp:
		return ^x | y
	}
	return ^x
}

// logic applies a logical operator (§5.6.9.8). With one Null operand, the result is Null
// unless the other decides it.
func logic(op Op, a, b Value, m Mode) (Value, *Error) {
	kind := effective(op, a.kind, b.kind)
	switch kind {
	case mismatch:
		return Value{}, Raise(TypeMismatch)
	case KindNull:
		return Null(), nil
	}
	leftNull, rightNull := a.kind == KindNull, b.kind == KindNull
	if leftNull {
		a = b
	} else if rightNull {
		b = a
	}
	a, b, err := convertBoth(a, b, kind)
	if err != nil {
		return Value{}, err
	}
	n := a.n
	switch {
	case !leftNull && !rightNull:
		n = bitwise(op, a.n, b.n)
	case op == OpImp && rightNull && n != -1:
		n = ^n
	case op == OpAnd && n == 0, op == OpOr && (n != 0 || !m.zeroOrNullIsNull()), op == OpImp && leftNull && n != 0:
	default:
		return Null(), nil
	}
	if kind == KindByte {
		n &= math.MaxUint8
	}
	return Value{n: n, kind: kind}, nil
}
