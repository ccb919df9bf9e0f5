package library

import (
	"math"

	"github.com/vbal/vbal/runtime/internal/x87"
	"github.com/vbal/vbal/sdk/value"
	"github.com/vbal/vbal/sdk/value/fpmath"
)

// financialMembers is §6.1.2.6. A product that is then added to is wrapped in float64, which
// keeps the compiler from fusing the two.
func financialMembers() members {
	return members{
		"DDB": formula(func(f figures) (float64, bool) { return ddb(f[0], f[1], f[2], f[3], f[4]) }, optionals{last: 2}),
		"FV": formula(func(f figures) (float64, bool) {
			return annuity{rate: f[0], periods: f[1], payment: f[2], present: f[3], due: f[4]}.solveFuture(), true
		}, optionals{due: 4}),
		"IPmt": formula(func(f figures) (float64, bool) {
			return annuity{rate: f[0], periods: f[2], present: f[3], future: f[4], due: f[5]}.interest(f[1])
		}, optionals{due: 5}),
		"NPer": formula(func(f figures) (float64, bool) {
			return annuity{rate: f[0], payment: f[1], present: f[2], future: f[3], due: f[4]}.solvePeriods()
		}, optionals{due: 4}),
		"Pmt": formula(func(f figures) (float64, bool) {
			return annuity{rate: f[0], periods: f[1], present: f[2], future: f[3], due: f[4]}.solvePayment(), f[1] != 0
		}, optionals{due: 4}),
		"PPmt": formula(func(f figures) (float64, bool) {
			a := annuity{rate: f[0], periods: f[2], present: f[3], future: f[4], due: f[5]}
			interest, ok := a.interest(f[1])
			return a.solvePayment() - interest, ok
		}, optionals{due: 5}),
		"Rate": formula(func(f figures) (float64, bool) {
			return annuity{periods: f[0], payment: f[1], present: f[2], future: f[3], due: f[4]}.solveRate(f[5])
		}, optionals{due: 4, last: defaultGuess}),
		"SLN": formula(func(f figures) (float64, bool) {
			return narrow(wide(f[0]).Sub(wide(f[1])).Div(wide(f[2]))), f[2] != 0
		}, optionals{}),
		"SYD": formula(func(f figures) (float64, bool) {
			cost, salvage, life, period := f[0], f[1], f[2], f[3]
			share := wide(cost).Sub(wide(salvage)).Mul(wide(life + 1 - period)).Mul(wide(2)).Div(wide(life).Mul(wide(life + 1)))
			return narrow(share), salvage >= 0 && 0 < period && period <= life
		}, optionals{}),
		"IRR":  {Func: irr},
		"MIRR": {Func: mirr},
		"NPV":  {Func: npv},
		"PV":   {Func: pv},
	}
}

// The iteration of Rate and IRR.
const (
	defaultGuess = 0.1
	secantSteps  = 40
	sidestep     = 1e-5
	tolerance    = 1e-7
)

type figures [6]float64

// optionals describes the optional arguments of a function.
type optionals struct {
	due  int     // the position of Due, or 0 if there is none
	last float64 // what the last stands for when omitted; any other stands for 0
}

func readFigures(site *Site, args []value.Value, o optionals) (given figures, err *value.Error) {
	var r reader
	given[len(args)-1] = o.last
	for i, arg := range args {
		if i == o.due && i > 0 && site.dueIsWhole() {
			given[i] = float64(r.long(arg, 0))
		} else {
			given[i] = r.double(arg, given[i])
		}
	}
	return given, r.err
}

func formula(f func(figures) (float64, bool), o optionals) Member {
	return Member{Func: func(site *Site, args []value.Value) (value.Value, *value.Error) {
		given, err := readFigures(site, args, o)
		if err != nil {
			return value.Value{}, err
		}
		return amount(f(given))
	}}
}

func pv(site *Site, args []value.Value) (value.Value, *value.Error) {
	f, err := readFigures(site, args, optionals{due: 4})
	if err != nil {
		return value.Value{}, err
	}
	owed := annuity{rate: f[0], periods: f[1], payment: f[2], future: f[3], due: f[4]}.discounted()
	if _, err := owed.Double(); err != nil && site.presentValueDivides() {
		return value.Value{}, err
	}
	return amount(-narrow(owed), true)
}

func amount(x float64, ok bool) (value.Value, *value.Error) {
	switch {
	case !ok:
		return invalid()
	case !(math.Abs(x) <= math.MaxFloat64):
		return fail(value.Overflow)
	case x == 0:
		x = 0 // without its sign
	}
	return value.NewDouble(x), nil
}

// wide starts an intermediate result. As in Office, it may pass the range of Double on the way.
func wide(x float64) x87.Float { return x87.From(x) }

// narrow ends one, with NaN if it has failed.
func narrow(x x87.Float) float64 {
	if d, err := x.Double(); err == nil {
		return d
	}
	return math.NaN()
}

// annuity is the equation present·(1+r)ⁿ + payment·(1+r·due)·((1+r)ⁿ−1)/r + future = 0.
type annuity struct{ rate, periods, payment, present, future, due float64 }

func (a annuity) growth() x87.Float { return wide(fpmath.Pow(1+a.rate, a.periods)) }

// advance is what a payment gains by being made at the start of its period.
func (a annuity) advance() float64 {
	if a.due != 0 {
		return 1 + a.rate
	}
	return 1
}

// accrual is what a payment of 1 in each period is worth at the end.
func (a annuity) accrual() x87.Float {
	if a.rate == 0 {
		return wide(a.periods)
	}
	return wide(a.advance()).Mul(a.growth().Sub(wide(1))).Div(wide(a.rate))
}

// grown is what the present value and the payments are worth at the end. It does not use
// accrual, since §6.1.2.6 multiplies by the payment before it divides by the rate.
func (a annuity) grown() x87.Float {
	paid := wide(a.payment).Mul(wide(a.periods))
	if a.rate != 0 {
		paid = wide(a.payment).Mul(wide(a.advance())).Mul(a.growth().Sub(wide(1))).Div(wide(a.rate))
	}
	return wide(a.present).Mul(a.growth()).Add(paid)
}

func (a annuity) solveFuture() float64 { return -narrow(a.grown()) }

// discounted is what the payments and the future value are worth at the start.
func (a annuity) discounted() x87.Float {
	return wide(a.future).Add(wide(a.payment).Mul(a.accrual())).Div(a.growth())
}

func (a annuity) solvePayment() float64 {
	return -narrow(wide(a.future).Add(wide(a.present).Mul(a.growth())).Div(a.accrual()))
}

func (a annuity) solvePeriods() (float64, bool) {
	if a.rate == 0 {
		return -(a.present + a.future) / a.payment, a.payment != 0
	}
	perpetuity := a.payment * a.advance() / a.rate
	end, start := perpetuity-a.future, perpetuity+a.present
	if start < 0 {
		end, start = -end, -start
	}
	return (fpmath.Log(end) - fpmath.Log(start)) / fpmath.Log(1+a.rate), a.rate > -1 && end > 0 && start > 0
}

// interest is the rate times the balance before a period.
func (a annuity) interest(period float64) (float64, bool) {
	ok := 0 < period && period < a.periods+1 && a.periods != 0
	before := annuity{rate: a.rate, periods: period - 1, payment: a.solvePayment(), present: a.present}
	if a.due != 0 {
		if period == 1 {
			return 0, ok
		}
		before.periods, before.present = period-2, a.present+before.payment
	}
	return float64(before.solveFuture() * a.rate), ok
}

// secant holds the last two points of the secant method on f.
type secant struct {
	f              func(float64) float64
	x0, y0, x1, y1 float64
}

// next returns where the line through the points meets zero, and false if it is level.
func (s *secant) next() (float64, bool) {
	if s.y0 == s.y1 {
		s.x0 -= math.Copysign(sidestep, s.x1-s.x0)
		s.y0 = s.f(s.x0)
	}
	x0, y0, x1, y1 := wide(s.x0), wide(s.y0), wide(s.x1), wide(s.y1)
	return narrow(x1.Sub(x1.Sub(x0).Mul(y1).Div(y1.Sub(y0)))), s.y0 != s.y1
}

func (s *secant) move(x float64) { s.x0, s.y0, s.x1, s.y1 = s.x1, s.y1, x, s.f(x) }

func (a annuity) solveRate(guess float64) (float64, bool) {
	s := secant{f: func(rate float64) float64 {
		a.rate = rate
		return narrow(a.grown().Add(wide(a.future)))
	}}
	if s.move(guess); s.y1 > 0 {
		s.move(guess / 2)
	} else {
		s.move(guess * 2)
	}
	for range secantSteps {
		rate, ok := s.next()
		if s.move(rate); !ok || math.Abs(s.y1) < tolerance || math.IsNaN(rate) { // NaN is an overflow
			return rate, ok && a.periods > 0
		}
	}
	return 0, false
}

// ddb follows §6.1.2.6.1.1.
func ddb(cost, salvage, life, period, factor float64) (float64, bool) {
	switch {
	case factor <= 0 || salvage < 0 || period <= 0 || period > life:
		return 0, false
	case cost <= 0 || life == 2 && period > 1:
		return 0, true
	case life <= 2:
		return cost - salvage, true
	case period <= 1:
		return min(cost*factor/life, cost-salvage), true
	}
	kept := (life - factor) / life
	depreciation := float64(factor * cost / life * fpmath.Pow(kept, period-1))
	excess := float64(cost*(1-fpmath.Pow(kept, period))) - cost + salvage
	return max(depreciation-max(excess, 0), 0), true
}

// flows is a series of cash flows, one a period.
type flows []value.Value

// flowsOf returns nil for anything but an array of one dimension.
func flowsOf(v value.Value) flows {
	if a := v.Array(); a != nil && len(a.Bounds) == 1 {
		return a.Items
	}
	return nil
}

// present discounts the flows, from one period before the first. It leaves out those whose
// sign is that of skip.
func (f flows) present(rate, skip float64) x87.Float {
	total, discount, growth := wide(0), wide(1), wide(1).Add(wide(rate))
	for _, flow := range f {
		if discount = discount.Mul(growth); flow.Float()*skip <= 0 {
			total = total.Add(wide(flow.Float()).Div(discount))
		}
	}
	return total
}

func npv(_ *Site, args []value.Value) (value.Value, *value.Error) {
	rate, f := args[0].Float(), flowsOf(args[1])
	return amount(narrow(f.present(rate, 0)), rate != -1 && len(f) > 0)
}

func mirr(_ *Site, args []value.Value) (value.Value, *value.Error) {
	f, finance, reinvest := flowsOf(args[0]), args[1].Float(), args[2].Float()
	if len(f) < 2 || finance == -1 || reinvest == -1 {
		return invalid()
	}
	paid, n := f.present(finance, 1), float64(len(f))
	if narrow(paid) == 0 {
		return fail(value.DivisionByZero)
	}
	gained := f.present(reinvest, -1).Mul(wide(fpmath.Pow(1+reinvest, n)))
	ratio := -narrow(gained.Div(paid.Mul(wide(1).Add(wide(finance)))))
	return amount(fpmath.Pow(ratio, 1/(n-1))-1, ratio >= 0)
}

func irr(_ *Site, args []value.Value) (value.Value, *value.Error) {
	var r reader
	f, guess := flowsOf(args[0]), r.double(args[1], defaultGuess)
	switch {
	case r.err != nil:
		return value.Value{}, r.err
	case guess <= -1 || len(f) < 2:
		return invalid()
	}
	largest := 0.0
	for _, flow := range f {
		largest = max(largest, math.Abs(flow.Float()))
	}
	s := secant{f: func(rate float64) float64 { return narrow(f.present(rate, 0)) }}
	s.move(guess)
	s.move(guess + math.Copysign(sidestep, s.y1))
	for range secantSteps {
		rate, ok := s.next()
		if rate <= -1 {
			rate = (s.x1 - 1) / 2
		}
		if s.move(rate); !ok || math.Abs(s.x1-s.x0) < tolerance && math.Abs(s.y1) < largest*tolerance/100 {
			return amount(rate, ok)
		}
	}
	return invalid()
}
