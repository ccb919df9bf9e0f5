package x87

import (
	"cmp"
	"math"

	"github.com/vbal/vbal/sdk/value"
)

// The uses of an intermediate result, which are where its error is raised.

// Double rounds x for storing. With an error it still has a value: an infinity or a NaN (§5.4.3.8).
func (x Float) Double() (float64, *value.Error) {
	if x.scale|x.pending == 0 {
		return x.sum(), nil
	}
	d := math.Ldexp(x.sum(), int(x.scale))
	switch {
	case x.pending != 0:
		return d, value.Raise(x.pending)
	case !finite(d):
		return d, value.Raise(value.Overflow)
	}
	return d, nil
}

// sum keeps the sign of a zero.
func (x Float) sum() float64 {
	if x.lo == 0 {
		return x.hi
	}
	return x.hi + x.lo
}

// Single is Double for a Single.
func (x Float) Single() (float64, *value.Error) {
	const firstTooLarge = math.MaxFloat32 + 0x1p103 // half a unit above the largest
	d, err := x.Double()
	if finite(d) && math.Abs(d) >= firstTooLarge {
		return math.Copysign(math.Inf(1), d), value.Raise(value.Overflow)
	}
	return float64(float32(d)), err
}

// Whole rounds x half to even (§5.5.1.2.1.1), for the caller to fit into a Byte, Integer or Long.
func (x Float) Whole() (int64, *value.Error) {
	d, err := x.Double()
	if err != nil {
		return 0, err
	}
	n := math.RoundToEven(d)
	if beyond := x.hi - d + x.lo; math.Abs(d-n) == 0.5 && beyond != 0 {
		n = d + math.Copysign(0.5, beyond)
	}
	if !(math.Abs(n) < 0x1p62) {
		return 0, value.Raise(value.Overflow)
	}
	return int64(n), nil
}

// Coerce is Let-coercion to Byte, Integer, Long, Single or Double.
func (x Float) Coerce(to value.Kind) (value.Value, *value.Error) {
	switch to {
	case value.KindSingle:
		s, err := x.Single()
		return value.NewSingle(float32(s)), err
	case value.KindDouble:
		d, err := x.Double()
		return value.NewDouble(d), err
	}
	n, err := x.Whole()
	if err != nil {
		return value.Value{}, err
	}
	return value.Coerce(value.NewLongLong(n), to.Type())
}

// Holds reports whether x, as a condition, is not zero. It may be past the range of a Double.
func (x Float) Holds() (bool, *value.Error) {
	if x.pending != 0 || !finite(x.hi) {
		return false, value.Raise(max(x.pending, value.Overflow))
	}
	return x.hi != 0, nil
}

// Compare returns -1, 0 or 1 as x is less than, equal to or greater than y. Both are rounded to the
// precision of a Double first, but keep their range.
func (x Float) Compare(y Float) (int, *value.Error) {
	if pending := max(x.pending, y.pending); pending != 0 {
		return 0, value.Raise(pending)
	}
	a, b := x.sum(), y.sum()
	if x.scale != y.scale {
		a, b = Float{hi: a, scale: x.scale}.Sub(Float{hi: b, scale: y.scale}).hi, 0
	}
	if math.IsNaN(a) || math.IsNaN(b) {
		return 0, value.Raise(value.Overflow) // a NaN has no order
	}
	return cmp.Compare(a, b), nil
}
