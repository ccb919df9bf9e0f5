package library

import (
	"math"

	"github.com/vbal/vbal/runtime/internal/x87"
	"github.com/vbal/vbal/sdk/value"
	"github.com/vbal/vbal/sdk/value/fpmath"
)

// mathMembers is §6.1.2.10.
func mathMembers() members {
	return members{
		"Abs":       {Func: abs, Intermediate: x87.Float.Abs},
		"Atn":       elementary(fpmath.Atan),
		"Cos":       elementary(fpmath.Cos),
		"Exp":       elementary(fpmath.Exp),
		"Log":       elementary(fpmath.Log),
		"Randomize": {Func: randomize},
		"Rnd":       {Func: rnd},
		"Round":     {Func: round},
		"Sgn":       {Func: unary(value.Sgn), OfIntermediate: sign},
		"Sin":       elementary(fpmath.Sin),
		"Sqr":       elementary(math.Sqrt),
		"Tan":       elementary(fpmath.Tan),
	}.unchained()
}

// elementary raises error 5 outside the domain of f, and error 6 past the range of a Double.
func elementary(f func(float64) float64) Member {
	return Member{Func: func(_ *Site, args []value.Value) (value.Value, *value.Error) {
		switch y := f(args[0].Float()); {
		case math.Abs(y) <= math.MaxFloat64:
			return value.NewDouble(y), nil
		case y > 0:
			return fail(value.Overflow)
		}
		return invalid()
	}}
}

// declared returns the kind of an argument's declared type, with Variant for an object.
func (s *Site) declared(i int) value.Kind {
	if s.Types == nil || s.Types[i].Kind == value.KindObject {
		return value.KindVariant
	}
	return s.Types[i].Kind
}

func abs(site *Site, args []value.Value) (value.Value, *value.Error) {
	return value.Abs(args[0], value.Mode{LeftVariant: site.declared(0) == value.KindVariant})
}

func sign(x x87.Float) (value.Value, *value.Error) {
	order, err := x.Compare(x87.From(0))
	return integer(order), err
}

func round(_ *Site, args []value.Value) (value.Value, *value.Error) {
	const exactPowersOfTen = 22
	places := int(args[1].Int())
	v, err := value.ToNumber(args[0])
	switch {
	case err != nil:
		return value.Value{}, err
	case places < 0 || places > exactPowersOfTen && v.Kind().Floating():
		return invalid()
	}
	return value.Round(v, places)
}

// generator is the 24-bit linear congruential generator of §6.1.2.10.1.6. It holds the
// difference from the first state, so that its zero value is ready for use.
type generator uint32

const (
	firstState = 0x50000
	stateCount = 1 << 24
)

func (g *generator) state() uint32 { return uint32(*g) ^ firstState }

func (g *generator) set(state uint32) { *g = generator(state%stateCount ^ firstState) }

func rnd(site *Site, args []value.Value) (value.Value, *value.Error) {
	g, x := &site.random, 1.0
	if !args[0].IsMissing() {
		v, err := value.Coerce(args[0], value.TypeSingle)
		if err != nil {
			return value.Value{}, err
		}
		x = v.Float()
	}
	if x < 0 {
		bits := math.Float32bits(float32(x))
		g.set(bits + bits>>24)
	}
	if x != 0 {
		g.set(g.state()*0x43FD43FD + 0xC39EC3)
	}
	return value.NewSingle(float32(g.state()) / stateCount), nil
}

func randomize(site *Site, args []value.Value) (value.Value, *value.Error) {
	var r reader
	high := uint32(math.Float64bits(r.double(args[0], float64(site.timer()))) >> 32)
	if r.err == nil {
		site.random.set((high^high>>16)<<8 | site.random.state()&0xFF)
	}
	return value.Void(), r.err
}
