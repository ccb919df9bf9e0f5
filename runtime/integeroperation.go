package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// computesIntegers reports whether e is an integerOperation that is no comparison.
func computesIntegers(e *checked.Binary) bool {
	k := e.T.Kind
	return k.Integral() && widens(e.Left.Type().Kind, k) && widens(e.Right.Type().Kind, k) &&
		(e.Op == value.OpAnd || e.Op == value.OpOr || e.Op == value.OpXor || narrow(k) && e.Op <= value.OpMod)
}

// comparesIntegers reports whether e is a comparison that both operands enter as they are.
func comparesIntegers(e *checked.Binary) bool {
	l, r := e.Left.Type().Kind, e.Right.Type().Kind
	return e.Op.Relational() && l.Integral() && r.Integral() && widens(l, max(l, r)) && widens(r, max(l, r))
}

// integerOperation is + - * \ Mod And Or Xor or a comparison.
type integerOperation struct {
	left, right intOperand
	op          value.Op
	limits      integerRange
	yes, no     int   // what a comparison yields
	target      uint8 // in frame.near, where the operation is a whole Let statement
}

func (b *binder) integerOperation(e *checked.Binary) *integerOperation {
	left, right := b.intOperand(e.Left, e.Left.Type().Kind), b.intOperand(e.Right, e.Right.Type().Kind)
	return &integerOperation{left: left, right: right, op: e.Op, limits: rangeOf(e.T.Kind), yes: int(vbaTrue), no: int(vbaFalse)}
}

func (n *integerOperation) bind() intFn { return shaped(n.left.shape, n.right.shape).integer(n) }

// branch binds a comparison as a whole instruction, whose outcomes are offsets.
func (n *integerOperation) branch(ifTrue, ifFalse int) stepFn {
	n.yes, n.no = ifTrue, ifFalse
	return shaped(n.left.shape, n.right.shape).integerStep(n)
}

// let binds any other operation as a whole instruction, which stores its result.
func (n *integerOperation) let(target uint8) stepFn {
	n.target = target
	return shaped(n.left.shape, n.right.shape).integerStep(n)
}

func (shapes[L, R]) integer(n *integerOperation) intFn {
	return byOperator[int64, [asOperand]bool, L, R](n)
}

func (shapes[L, R]) integerStep(n *integerOperation) stepFn {
	return byOperator[int, [asStep]bool, L, R](n)
}

func byOperator[N int | int64, U use, L, R shape](n *integerOperation) func(*frame) (N, *value.Error) {
	switch n.op {
	case value.OpAdd:
		return operate[N, U, [value.OpAdd]bool, L, R](n)
	case value.OpSub:
		return operate[N, U, [value.OpSub]bool, L, R](n)
	case value.OpMul:
		return operate[N, U, [value.OpMul]bool, L, R](n)
	case value.OpIntDiv:
		return operate[N, U, [value.OpIntDiv]bool, L, R](n)
	case value.OpMod:
		return operate[N, U, [value.OpMod]bool, L, R](n)
	case value.OpAnd:
		return operate[N, U, [value.OpAnd]bool, L, R](n)
	case value.OpOr:
		return operate[N, U, [value.OpOr]bool, L, R](n)
	case value.OpXor:
		return operate[N, U, [value.OpXor]bool, L, R](n)
	case value.OpNe, value.OpGe, value.OpLe: // the opposites of the three below
		n.yes, n.no = n.no, n.yes
	}
	switch n.op {
	case value.OpLt, value.OpGe:
		return operate[N, U, [value.OpLt]bool, L, R](n)
	case value.OpGt, value.OpLe:
		return operate[N, U, [value.OpGt]bool, L, R](n)
	}
	return operate[N, U, [value.OpEq]bool, L, R](n)
}

//go:noinline
func operate[N int | int64, U use, O operator, L, R shape](n *integerOperation) func(*frame) (N, *value.Error) {
	left, right, yes, no, target := n.left, n.right, N(n.yes), N(n.no), n.target
	return func(f *frame) (N, *value.Error) {
		var l L
		var r R
		var o O
		var u U
		var x, y int64
		var err *value.Error
		// The first three cases repeat read, whose inlining leaves no-ops that count in so short a closure.
		switch len(l) {
		case isComputed:
			x, err = left.eval(f)
		case isNear:
			x = f.near[left.slot%nearCount].Int()
		case isFixed:
			x = left.fixed.Int()
		default:
			x, err = left.read(len(l), f)
		}
		if err != nil {
			return 0, err
		}
		switch len(r) {
		case isComputed:
			y, err = right.eval(f)
		case isNear:
			y = f.near[right.slot%nearCount].Int()
		case isFixed:
			y = right.fixed.Int()
		default:
			y, err = right.read(len(r), f)
		}
		if err != nil {
			return 0, err
		}
		op := value.Op(len(o))
		switch op {
		case value.OpEq, value.OpLt, value.OpGt:
			if op == value.OpEq && x == y || op == value.OpLt && x < y || op == value.OpGt && x > y {
				return yes, nil
			}
			return no, nil
		case value.OpAnd:
			x &= y
		case value.OpOr:
			x |= y
		case value.OpXor:
			x ^= y
		case value.OpAdd:
			x += y
		case value.OpSub:
			x -= y
		case value.OpMul:
			x *= y
		default:
			// A division of 64 bits takes longer, and only a negative divisor can need it.
			switch dividend, divisor := int32(x), int32(y); {
			case divisor > 0 && op == value.OpMod:
				x = int64(remainder(dividend, divisor))
			case divisor > 0:
				x = int64(dividend / divisor)
			case y == 0:
				return 0, divisionByZero
			case op == value.OpMod:
				x %= y
			default:
				x /= y
			}
		}
		if op < value.OpMod && !n.limits.holds(x) {
			return 0, overflow
		}
		if len(u) == asStep {
			f.near[target%nearCount].SetInt(x)
			return N(f.pc + 1), nil
		}
		return N(x), nil
	}
}

// remainder is Mod by a positive number. A power of two needs no division, which is slow.
func remainder(dividend, divisor int32) int32 {
	if dividend >= 0 && divisor&(divisor-1) == 0 {
		return dividend & (divisor - 1)
	}
	return dividend % divisor
}
