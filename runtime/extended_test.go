package runtime

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/vbal/vbal/sdk/value"
)

// The quick path must give what a 64-bit significand gives, through chains of operations,
// cancellation, exact ties and both ends of the Double range.
func TestExtendedAgreesWithBigFloat(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	operand := func() float64 {
		switch random.IntN(5) {
		case 0:
			return float64(random.IntN(33) - 16)
		case 1:
			return math.Ldexp(float64(random.IntN(2)*2-1), random.IntN(140)-70)
		case 2:
			return math.Ldexp(random.Float64()-0.5, random.IntN(2000)-1000)
		}
		return float64(random.IntN(2001)-1000) / 100
	}
	var pair func(depth int) (extended, *big.Float)
	pair = func(depth int) (extended, *big.Float) {
		if depth == 0 {
			x := operand()
			return extended{hi: x}, big.NewFloat(x)
		}
		x, exactX := pair(depth - 1)
		y, exactY := pair(random.IntN(depth))
		got, exact := x.apply(value.OpAdd, y), new(big.Float).SetPrec(4400).Add(exactX, exactY)
		switch op := random.IntN(4); {
		case op == 0:
			got, exact = x.apply(value.OpSub, y), exact.Sub(exactX, exactY)
		case op == 1:
			got, exact = x.apply(value.OpMul, y), exact.Mul(exactX, exactY)
		case op == 2 && exactY.Sign() != 0:
			got, exact = x.apply(value.OpDiv, y), exact.Quo(exactX, exactY)
		}
		want := new(big.Float).SetPrec(64).Set(exact)
		nearTie := exact.MinPrec() > 100 && new(big.Float).SetPrec(100).Set(exact).MinPrec() == 65
		if got.pending != 0 || got.big().Cmp(want) != 0 && !nearTie {
			t.Fatalf("%+v and %+v gave %s, want %s", x, y, got.big().Text('p', 0), want.Text('p', 0))
		}
		return got, got.big()
	}
	for range 20_000 {
		pair(3)
	}
}

func operation(op value.Op, x, y extended) *floatOperation {
	yielding := func(z extended) floatOperand {
		return floatOperand{eval: func(*frame) (extended, *value.Error) { return z, nil }}
	}
	return &floatOperation{left: yielding(x), right: yielding(y), op: op}
}

func (x extended) apply(op value.Op, y extended) extended {
	z, _ := operation(op, x, y).bind()(nil)
	return z
}

func TestLetStoresWhatTheOperationYields(t *testing.T) {
	random, stored := rand.New(rand.NewPCG(3, 4)), value.NewDouble(0)
	number := func() extended {
		x := extended{hi: math.Ldexp(random.Float64()-0.5, random.IntN(24))}
		return x.apply(value.OpMul, extended{hi: [...]float64{0, 1, 1, 0.1, 1e300, 1e-300}[random.IntN(6)]})
	}
	for range 100_000 {
		op, x, y := value.Op(random.IntN(int(value.OpDiv)+1)), number(), number()
		want, wantErr := x.apply(op, y).double()
		_, err := operation(op, x, y).let(cell{fixed: &stored, kind: fixedCell}.storage())(new(frame))
		if math.Float64bits(stored.Float()) != math.Float64bits(want) || err != wantErr {
			t.Fatalf("%+v %v %+v stored %v (%v), want %v (%v)", x, op, y, stored.Float(), err, want, wantErr)
		}
	}
}
