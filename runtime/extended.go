package runtime

import (
	"math"
	"math/big"

	"github.com/vbal/vbal/sdk/value"
)

// extended is an intermediate result of Single and Double arithmetic, which §5.6.9.3 computes in
// the x87's format: a 64-bit significand and a 15-bit exponent.
//
// Its value is (hi + lo) × 2^scale, where lo holds the 11 bits that hi lacks. An operation finds
// its exact result as a sum of two Doubles (Dekker, 1971), and rounds the smaller to the 64th bit.
// That sum is good to about 105 bits, so a result nearer than that to a tie may round either way.
// Whatever leaves the middle of the Double range takes a slow path through math/big.
// Products are converted explicitly, so that no compiler fuses them and all machines agree.
type extended struct {
	hi, lo  float64
	scale   int32
	pending int32 // the error to raise where the value is stored, or 0
}

const (
	exponentBits = 0x7ff << 52
	exponentBias = 1023
	// The slow path takes over beyond this exponent, well before lo could underflow.
	quickExponent = 900
)

func (x extended) neg() extended { return extended{-x.hi, -x.lo, x.scale, x.pending} }

// total, product and quotient return the operation on hi alone, and what that leaves out.
// Unless long is set, both operands are mere Doubles.

func (x extended) total(y extended, long bool) (plain, rest float64) {
	plain = x.hi + y.hi
	part := plain - x.hi
	if rest = (x.hi - (plain - part)) + (y.hi - part); long {
		rest += x.lo + y.lo
	}
	return plain, rest
}

func (x extended) product(y extended, long bool) (plain, rest float64) {
	plain = float64(x.hi * y.hi)
	if rest = math.FMA(x.hi, y.hi, -plain); long {
		rest += float64(x.hi*y.lo) + float64(x.lo*y.hi)
	}
	return plain, rest
}

func (x extended) quotient(y extended) (plain, rest float64) {
	plain = x.hi / y.hi
	return plain, (math.FMA(-plain, y.hi, x.hi) + (x.lo - float64(plain*y.lo))) / y.hi
}

// middling reports whether x is in the range of the quick path.
func middling(x float64) bool {
	return math.Float64bits(x)<<1>>53-(exponentBias-quickExponent) < 2*quickExponent
}

// rounded returns plain+rest to 64 bits.
func rounded(plain, rest float64) extended {
	hi := plain + rest
	lo := rest - (hi - plain)
	// Adding and subtracting 1.5 × 2^52 units rounds to whole units. Just below a power of two
	// they are half as large.
	bits := math.Float64bits(hi)
	if bits<<12 == 0 {
		bits -= (bits ^ math.Float64bits(lo)) >> 63
	}
	shift := math.Float64frombits(bits&exponentBits - 11<<52 | 1<<51)
	return extended{hi: hi, lo: lo + shift - shift}
}

// slowly computes what the quick path could not; plain is the operation on hi alone.
func (x extended) slowly(op value.Op, y extended, plain float64) extended {
	z := extended{hi: plain, pending: max(x.pending, y.pending)} // 11 is raised before 6
	switch {
	case op == value.OpDiv && y.hi == 0 && x.hi != 0 && finite(x.hi):
		z.pending = value.DivisionByZero
	case math.IsNaN(plain) && !math.IsNaN(x.hi) && !math.IsNaN(y.hi):
		z.pending = max(z.pending, value.Overflow)
	case !finite(x.hi) || !finite(y.hi):
	case op != value.OpAdd && (x.hi == 0 || y.hi == 0):
	case op == value.OpAdd && plain == 0 && x.lo == -y.lo && x.scale == y.scale:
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

func (x extended) big() *big.Float {
	sum := new(big.Float).SetPrec(64).Add(big.NewFloat(x.hi), big.NewFloat(x.lo))
	return sum.SetMantExp(sum, int(x.scale))
}

func fromBig(x *big.Float, pending int32) extended {
	const maxExponent, minExponent = 16384, -16444
	z := extended{pending: pending}
	switch exponent := x.MantExp(nil); {
	case exponent > maxExponent:
		return extended{hi: math.Inf(x.Sign()), pending: max(pending, value.Overflow)}
	case exponent < minExponent:
		return z
	case exponent > quickExponent || exponent < -quickExponent:
		z.scale = int32(x.MantExp(x))
	}
	z.hi, _ = x.Float64()
	z.lo, _ = x.Sub(x, big.NewFloat(z.hi)).Float64()
	return z
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

// double rounds x for storing. With an error it still has a value: an infinity or a NaN (§5.4.3.8).
func (x extended) double() (float64, *value.Error) {
	if x.scale|x.pending == 0 {
		return x.sum(), nil
	}
	return x.unusualDouble()
}

// sum keeps the sign of a zero.
func (x extended) sum() float64 {
	if x.lo == 0 {
		return x.hi
	}
	return x.hi + x.lo
}

func (x extended) unusualDouble() (float64, *value.Error) {
	d := math.Ldexp(x.sum(), int(x.scale))
	switch {
	case x.pending != 0:
		return d, value.Raise(x.pending)
	case !finite(d):
		return d, overflow
	}
	return d, nil
}

// single is double for a Single.
func (x extended) single() (float64, *value.Error) {
	const firstTooLarge = math.MaxFloat32 + 0x1p103 // half a unit above the largest
	d, err := x.double()
	if finite(d) && math.Abs(d) >= firstTooLarge {
		return math.Copysign(math.Inf(1), d), overflow
	}
	return float64(float32(d)), err
}

// integer rounds x half to even (§5.5.1.2.1.1), to a Byte, Integer or Long.
func (x extended) integer(limits integerRange) (int64, *value.Error) {
	d, err := x.double()
	if err != nil {
		return 0, err
	}
	n := math.RoundToEven(d)
	if rest := x.hi - d + x.lo; math.Abs(d-n) == 0.5 && rest != 0 {
		n = d + math.Copysign(0.5, rest)
	}
	if !(math.Abs(n) < 0x1p62) {
		return 0, overflow
	}
	return limits.check(int64(n))
}

// floor is Int, on all 64 bits.
func (x extended) floor() extended {
	switch {
	case x.scale > 0:
		return x
	case x.scale < 0:
		return extended{hi: math.Floor(math.Copysign(0.5, x.hi)), pending: x.pending}
	}
	whole := extended{hi: math.Floor(x.hi), pending: x.pending}
	if whole.hi == x.hi && x.lo != 0 {
		return whole.slowly(value.OpAdd, extended{hi: math.Floor(x.lo)}, whole.hi+math.Floor(x.lo))
	}
	return whole
}

// difference has the sign of x - y, where both are rounded to the precision of a Double but
// keep their range.
func (x extended) difference(y extended) (float64, *value.Error) {
	a, b := x.sum(), y.sum()
	if pending := max(x.pending, y.pending); pending != 0 {
		return 0, value.Raise(pending)
	}
	switch {
	case x.scale != y.scale:
		return extended{hi: a, scale: x.scale}.slowly(value.OpAdd, extended{hi: -b, scale: y.scale}, a-b).hi, nil
	case a == b:
		return 0, nil
	}
	return a - b, nil
}
