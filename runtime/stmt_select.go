package runtime

import (
	"cmp"

	"github.com/vbal/vbal/runtime/internal/x87"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// selectOpener evaluates and stores the selector (§5.4.2.10).
func (b *binder) selectOpener() stepFn {
	selector := b.simple(b.statement().(*checked.Select).Selector)
	m, offset, next := b.m, b.in.Offset, b.next
	b.p.blocks.add(b.in.Offset)
	b.resumeAt(b.in.End)
	return func(f *frame) (int, *value.Error) {
		v, err := selector(f)
		if err == nil {
			v, err = m.own(v)
		}
		if err == nil {
			f.SetBlockState(offset, v)
		}
		return next, err
	}
}

// caseHeader binds the test of a Case line, whose clauses are tried until one matches.
func (b *binder) caseHeader() stepFn {
	declared := b.statementAt(b.in.Matching).(*checked.Select).Selector.Type()
	index, body, otherwise := b.p.blocks.index(b.in.Matching), b.next, b.in.Else
	var clauses []intFn
	for _, c := range b.statement().(*checked.Case).Clauses {
		if c.To == nil {
			clauses = append(clauses, b.clause(index, declared, c.Op, c.Value))
			continue
		}
		from, to := b.clause(index, declared, value.OpGe, c.Value), b.clause(index, declared, value.OpLe, c.To)
		clauses = append(clauses, both(from, to))
	}
	return func(f *frame) (int, *value.Error) {
		if f.blocks[index].value.Kind() == value.KindNull {
			return otherwise, nil
		}
		for _, clause := range clauses {
			if n, err := clause(f); n != 0 || err != nil {
				return body, err
			}
		}
		return otherwise, nil
	}
}

// both is And, which evaluates its right operand whatever the left one is.
func both(left, right intFn) intFn {
	return func(f *frame) (int64, *value.Error) {
		x, err := left(f)
		if err != nil {
			return 0, err
		}
		y, err := right(f)
		return x & y, err
	}
}

// clause compares the stored selector with e, which takes the selector's declared type first (R24).
func (b *binder) clause(index int, declared *value.Type, op value.Op, e checked.Expr) intFn {
	k := declared.Kind
	if k.Integral() {
		o := b.integerAs(e, k)
		return func(f *frame) (int64, *value.Error) {
			n, err := o(f)
			return relation(op, cmp.Compare(f.blocks[index].value.Int(), n)), err
		}
	}
	if k == value.KindSingle && e.Type().Kind.Integral() {
		// An integer is compared at its exact value.
		selector := func(f *frame) (x87.Float, *value.Error) { return x87.From(f.blocks[index].value.Float()), nil }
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
		if err == nil {
			v, err = value.Binary(op, f.blocks[index].value, v, mode)
		}
		return v.Int(), err // 0 for Null
	}
}
