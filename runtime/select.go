package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// selectOpener evaluates and stores the selector (§5.4.2.10).
func (b *binder) selectOpener() stepFn {
	selector := b.simple(b.statement().(*checked.Select).Selector)
	m, offset, index := b.m, b.in.Offset, b.newState(&b.p.blocks)
	b.resumeAt(b.in.End)
	return func(f *frame) (int, *value.Error) {
		v, err := selector(f)
		if state := &f.blocks[index]; err == nil && v.Kind().Plain() && state.value.Kind().Plain() {
			state.value, state.set = v, true
			return f.pc + 1, nil
		}
		if err == nil {
			v, err = m.own(v)
		}
		if err == nil {
			f.SetBlockState(offset, v)
		}
		return f.pc + 1, err
	}
}

// caseHeader binds the test of a Case line, whose clauses are tried until one matches.
func (b *binder) caseHeader() stepFn {
	declared := b.statementAt(b.in.Matching).(*checked.Select).Selector.Type()
	index, otherwise := b.p.states[b.in.Matching], b.in.Else
	var clauses []intFn
	for _, c := range b.statement().(*checked.Case).Clauses {
		if c.To == nil {
			clauses = append(clauses, b.clause(index, declared, c.Op, c.Value))
			continue
		}
		from, to := b.clause(index, declared, value.OpGe, c.Value), b.clause(index, declared, value.OpLe, c.To)
		clauses = append(clauses, (&integerOperation{left: intOperand{eval: from}, right: intOperand{eval: to}, op: value.OpAnd}).bind())
	}
	general := func(f *frame) (int, *value.Error) {
		if f.blocks[index].value.Kind() == value.KindNull {
			return otherwise, nil
		}
		for _, clause := range clauses {
			if n, err := clause(f); n != 0 || err != nil {
				return f.pc + 1, err
			}
		}
		return otherwise, nil
	}
	only := b.statement().(*checked.Case).Clauses[0]
	c, ok := only.Value.(*checked.Constant)
	if !ok || len(clauses) > 1 || only.To != nil || only.Op != value.OpEq || c.Value.Kind() != value.KindInteger {
		return general
	}
	// Most Case lines hold one small number.
	n := c.Value.Int()
	return func(f *frame) (int, *value.Error) {
		switch selector := &f.blocks[index].value; {
		case !whole(*selector, c.Value):
			return general(f)
		case selector.Int() == n:
			return f.pc + 1, nil
		}
		return otherwise, nil
	}
}

// clause compares the stored selector with e, which takes the selector's declared type first (R24).
func (b *binder) clause(index int, declared *value.Type, op value.Op, e checked.Expr) intFn {
	k, outcomes := declared.Kind, outcomesOf(op, vbaTrue, vbaFalse)
	if k.Integral() {
		o := b.intOperand(e, k)
		return func(f *frame) (int64, *value.Error) {
			n, err := o.read(anyShape, f)
			return outcomes.of(f.blocks[index].value.Int(), n), err
		}
	}
	if k == value.KindSingle && e.Type().Kind.Integral() {
		// An integer is compared at its exact value.
		selector := func(f *frame) (extended, *value.Error) { return extended{hi: f.blocks[index].value.Float()}, nil }
		return compareFloats(op, selector, b.float(e))
	}
	var operand valueFn
	mode := b.mode(declared, k.Type())
	if k.Floating() || k == value.KindCurrency || k == value.KindString {
		operand = b.coerced(e, k.Type())
	} else {
		operand, mode = b.simple(e), b.mode(value.TypeVariant, e.Type())
	}
	return func(f *frame) (int64, *value.Error) {
		v, err := operand(f)
		if selector := &f.blocks[index].value; whole(*selector, v) {
			return outcomes.of(selector.Int(), v.Int()), err
		} else if err == nil {
			v, err = value.Binary(op, *selector, v, mode)
		}
		return v.Int(), err // 0 for Null
	}
}
