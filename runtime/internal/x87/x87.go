// Package x87 is the arithmetic of intermediate Single and Double results, which §5.6.9.3 computes
// in the 80-bit format of the x87: a 64-bit significand and a 15-bit exponent.
//
// An operation finds its exact result as a sum of two Doubles, and rounds the smaller to the 64th
// bit. That sum is good to about 105 bits, so a result nearer than that to a tie may round either
// way. Whatever leaves the middle of the Double range goes through math/big instead. Products are
// converted explicitly, so that no compiler fuses them and all machines agree.
package x87

import (
	"math"
	"math/big"

	"github.com/vbal/vbal/sdk/value"
	"github.com/vbal/vbal/sdk/value/fpmath"
)

// Float is an intermediate result. Its value is (hi + lo) × 2^scale, where lo holds the 11 bits
// that hi lacks. An operation that fails still has a result, and its error waits until that is used.
type Float struct {
	hi, lo  float64
	scale   int32
	pending int32 // the number of that error, or 0
}

const (
	exponentBits = 0x7ff << 52
	exponentBias = 1023
	// maxPairExponent is where math/big takes over, well before lo could underflow.
	maxPairExponent = 900
)

// From returns a Double as a Float.
func From(d float64) Float { return Float{hi: d} }

// Neg returns -x.
func (x Float) Neg() Float { return Float{-x.hi, -x.lo, x.scale, x.pending} }

// Add returns x + y.
func (x Float) Add(y Float) Float {
	hi, lo := fpmath.Sum(x.hi, y.hi)
	if lo += x.lo + y.lo; inPairRange(hi+lo) && ordinary(x, y) {
		return rounded(hi, lo)
	}
	return x.general(value.OpAdd, y, hi)
}

// Sub returns x - y.
func (x Float) Sub(y Float) Float { return x.Add(y.Neg()) }

// Mul returns x * y.
func (x Float) Mul(y Float) Float {
	hi, lo := fpmath.Product(x.hi, y.hi)
	if lo += float64(x.hi*y.lo) + float64(x.lo*y.hi); inPairRange(hi) && ordinary(x, y) {
		return rounded(hi, lo)
	}
	return x.general(value.OpMul, y, hi)
}

// Div returns x / y.
func (x Float) Div(y Float) Float {
	hi := x.hi / y.hi
	lo := (math.FMA(-hi, y.hi, x.hi) + (x.lo - float64(hi*y.lo))) / y.hi
	if inPairRange(hi) && inPairRange(x.hi) && ordinary(x, y) {
		return rounded(hi, lo)
	}
	return x.general(value.OpDiv, y, hi)
}

// ordinary reports whether neither operand has a scale or an error.
func ordinary(x, y Float) bool { return x.scale|x.pending|y.scale|y.pending == 0 }

// inPairRange reports whether the exponent of d is within maxPairExponent of zero.
func inPairRange(d float64) bool {
	return math.Float64bits(d)<<1>>53-(exponentBias-maxPairExponent) < 2*maxPairExponent
}

// rounded returns large + small to 64 bits.
func rounded(large, small float64) Float {
	hi := large + small
	lo := small - (hi - large)
	// Adding and subtracting 1.5 × 2^52 units rounds to whole units. Just below a power of two
	// they are half as large.
	bits := math.Float64bits(hi)
	if bits<<12 == 0 {
		bits -= (bits ^ math.Float64bits(lo)) >> 63
	}
	shift := math.Float64frombits(bits&exponentBits - 11<<52 | 1<<51)
	return Float{hi: hi, lo: lo + shift - shift}
}

// general computes an operation on any operands; rough is the operation on hi alone.
func (x Float) general(op value.Op, y Float, rough float64) Float {
	z := Float{hi: rough, pending: max(x.pending, y.pending)} // 11 is raised before 6
	switch {
	case op == value.OpDiv && y.hi == 0 && x.hi != 0 && finite(x.hi):
		z.pending = value.DivisionByZero
	case math.IsNaN(rough) && !math.IsNaN(x.hi) && !math.IsNaN(y.hi):
		z.pending = max(z.pending, value.Overflow)
	case !finite(x.hi) || !finite(y.hi):
	case op != value.OpAdd && (x.hi == 0 || y.hi == 0):
	case op == value.OpAdd && rough == 0 && x.lo == -y.lo && x.scale == y.scale:
	default:
		exact := new(big.Float).SetPrec(64)
		switch op {
		case value.OpAdd:
			exact.Add(x.big(), y.big())
		case value.OpMul:
			exact.Mul(x.big(), y.big())
		default:
			exact.Quo(x.big(), y.big())
		}
		return fromBig(exact, z.pending)
	}
	return z
}

func (x Float) big() *big.Float {
	sum := new(big.Float).SetPrec(64).Add(big.NewFloat(x.hi), big.NewFloat(x.lo))
	return sum.SetMantExp(sum, int(x.scale))
}

func fromBig(x *big.Float, pending int32) Float {
	const maxExponent, minExponent = 16384, -16444
	z := Float{pending: pending}
	switch exponent := x.MantExp(nil); {
	case exponent > maxExponent:
		return Float{hi: math.Inf(x.Sign()), pending: max(pending, value.Overflow)}
	case exponent < minExponent:
		return z
	case exponent > maxPairExponent || exponent < -maxPairExponent:
		z.scale = int32(x.MantExp(x))
	}
	z.hi, _ = x.Float64()
	z.lo, _ = x.Sub(x, big.NewFloat(z.hi)).Float64()
	return z
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// Abs returns x without its sign.
func (x Float) Abs() Float {
	if math.Signbit(x.hi) {
		return x.Neg()
	}
	return x
}

// Int rounds x down, on all 64 bits.
func (x Float) Int() Float {
	switch {
	case x.scale > 0:
		return x
	case x.scale < 0:
		return Float{hi: math.Floor(math.Copysign(0.5, x.hi)), pending: x.pending}
	}
	whole := Float{hi: math.Floor(x.hi), pending: x.pending}
	if whole.hi == x.hi && x.lo != 0 {
		return whole.Add(From(math.Floor(x.lo)))
	}
	return whole
}

// Fix rounds x toward zero.
func (x Float) Fix() Float {
	if math.Signbit(x.hi) {
		return x.Neg().Int().Neg()
	}
	return x.Int()
}
