package runtime

import (
	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

type forState struct {
	sdk.ForLoopState
	set    bool
	limits integerRange // of a Byte, Integer or Long that End and Step both are; otherwise empty
}

// forOpener binds the header of a counted loop (§5.4.2.3).
func (b *binder) forOpener() stepFn {
	s := b.statement().(*checked.For)
	m, offset, index, body, end := b.m, b.in.Offset, b.p.fors.add(b.in.Offset), b.next, b.in.End
	header, counter := b.forHeader(s), b.place(s.Counter, unlocked)
	return func(f *frame) (int, *value.Error) {
		state := &f.fors[index]
		start, limit, step, err := header(f)
		var ref reference
		if err == nil {
			ref, err = counter(f)
		}
		if err == nil {
			err = m.assign(ref, start)
		}
		if err != nil {
			state.openAnyway(s, s.Step == nil)
			return 0, err
		}
		f.SetForLoopState(offset, sdk.ForLoopState{Counter: s.Counter, End: limit, Step: step, CountsDown: negative(step)})
		return state.choose(start, body, end)
	}
}

// openAnyway gives a state to a loop that has none, whose header failed or was jumped past.
func (s *forState) openAnyway(loop *checked.For, stepsByOne bool) {
	if s.set {
		return
	}
	state := sdk.ForLoopState{Counter: loop.Counter, End: value.NewInteger(0), Step: value.NewInteger(0)}
	if stepsByOne {
		state.Step = value.NewInteger(1)
	}
	s.open(state)
}

func (s *forState) open(state sdk.ForLoopState) {
	s.ForLoopState, s.set, s.limits = state, true, integerRange{1, 0}
	if k := state.Step.Kind(); narrow(k) && state.End.Kind() == k {
		s.limits = rangeOf(k)
	}
}

type headerFn func(*frame) (start, end, step value.Value, _ *value.Error)

// forHeader evaluates start, end and step, in the type that the loop counts in.
func (b *binder) forHeader(s *checked.For) headerFn {
	declared, startIsDate := s.Counter.Type(), b.m.profile.decimalStartCountsDates()
	var operands []valueFn
	written := []checked.Expr{s.Start, s.End, s.Step}
	for i, e := range written {
		if e != nil {
			operands = append(operands, b.held(b.simple(e), written[i+1:]))
		}
	}
	return func(f *frame) (start, end, step value.Value, err *value.Error) {
		var v [3]value.Value
		for i, operand := range operands {
			if v[i], err = operand(f); err != nil {
				return
			}
		}
		t := declared
		if t.Kind == value.KindVariant {
			t = countingKind(v[0], v[1], v[2]).Type()
			if startIsDate && t.Kind == value.KindDecimal && v[1].Kind() != t.Kind && v[2].Kind() != t.Kind {
				t = value.TypeDate
			}
		}
		if s.Step == nil {
			v[2] = value.NewInteger(1)
		}
		for i := 0; i < len(v) && err == nil; i++ {
			if v[i].Kind() != t.Kind {
				v[i], err = counted(v[i], t)
			}
		}
		return v[0], v[1], v[2], err
	}
}

func counted(v value.Value, t *value.Type) (value.Value, *value.Error) {
	if t.Kind.Integral() && widens(v.Kind(), t.Kind) {
		return value.NewIntegral(t.Kind, v.Int()), nil
	}
	if t.Kind == value.KindDate && v.Kind() == value.KindString {
		if _, ok := value.ParseDate(v.Str().String()); !ok {
			return v, value.Raise(value.TypeMismatch)
		}
	}
	return value.Coerce(v, t)
}

// countingKind ranks the operands of a loop with a Variant counter.
func countingKind(start, end, step value.Value) value.Kind {
	best, bestRank := value.KindByte, 0
	for _, k := range [...]value.Kind{end.Kind(), start.Kind(), step.Kind()} {
		rank := 0
		switch k {
		case value.KindBoolean, value.KindInteger:
			k, rank = value.KindInteger, 1
		case value.KindLong:
			rank = 2
		case value.KindLongLong:
			rank = 3
		case value.KindSingle, value.KindDouble, value.KindString:
			k, rank = value.KindDouble, 4
		case value.KindCurrency:
			rank = 5
		case value.KindDate, value.KindDecimal:
			rank = 6
		}
		if rank > bestRank {
			best, bestRank = k, rank
		}
	}
	return best
}

func negative(step value.Value) bool {
	if step.Kind().Integral() {
		return step.Int() < 0
	}
	less, _ := value.Binary(value.OpLt, step, value.NewInteger(0), value.Mode{})
	return less.Bool()
}

// choose makes the range test, and returns body while the counter is in range.
func (s *forState) choose(counter value.Value, body, end int) (int, *value.Error) {
	if counter.Kind().Integral() && s.End.Kind().Integral() {
		if s.passed(counter.Int()) {
			return end, nil
		}
		return body, nil
	}
	op := value.OpGt
	if s.CountsDown {
		op = value.OpLt
	}
	over, err := value.Binary(op, counter, s.End, value.Mode{})
	if err == nil && over.Kind() == value.KindNull {
		err = value.Raise(value.InvalidUseOfNull)
	}
	if over.Bool() {
		return end, err
	}
	return body, err
}

func (s *forState) passed(counter int64) bool {
	if s.CountsDown {
		return counter < s.End.Int()
	}
	return counter > s.End.Int()
}

// forNext binds the closer of a counted loop.
func (b *binder) forNext() stepFn {
	s := b.statementAt(b.in.Matching).(*checked.For)
	m, index, body, end := b.m, b.p.fors.index(b.in.Matching), b.in.Target, b.next
	counter, declared := b.place(s.Counter, unlocked), s.Counter.Type()
	mode := b.mode(declared, declared)
	needsOpener := declared.Kind == value.KindVariant || !m.profile.typedForNeedsNone()
	// Without its header, Office knows the unwritten step only of a signed integer.
	stepsByOne := s.Step == nil && declared.Kind.Integral() && declared.Kind != value.KindByte
	general := func(f *frame) (int, *value.Error) {
		state := &f.fors[index]
		if !state.set && needsOpener {
			return 0, value.Raise(value.ForLoopNotInitialized)
		}
		state.openAnyway(s, stepsByOne)
		ref, err := counter(f)
		if err != nil {
			return 0, err
		}
		sum, err := m.simple(*ref.at)
		if err == nil {
			sum, err = value.Binary(value.OpAdd, sum, state.Step, mode)
		}
		if err == nil {
			err = m.assign(ref, sum)
		}
		if err != nil {
			return 0, err
		}
		return state.choose(*ref.at, body, end)
	}
	slot, plain := b.slot(s.Counter)
	if !plain {
		return general
	}
	// The typed path, which leaves other counters and overflow to general.
	return func(f *frame) (int, *value.Error) {
		counter, state := f.addresses[slot], &f.fors[index]
		n := counter.Int() + state.Step.Int()
		if !state.set || counter.Kind() != state.End.Kind() || !state.limits.holds(n) {
			return general(f)
		}
		if counter.SetInt(n); state.passed(n) {
			return end, nil
		}
		return body, nil
	}
}
