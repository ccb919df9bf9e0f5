package runtime

import (
	"slices"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/instruction"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// with binds the opener of a With block (§5.4.2.21). The block holds an object; a record
// variable it only names, and the arrays around that record stay locked.
func (b *binder) with() stepFn {
	s := b.statement().(*checked.With)
	m, offset, next := b.m, b.in.Offset, b.next
	index := b.p.blocks.add(offset)
	if b.withs == nil {
		b.withs, b.p.withsEnding = map[*checked.With]int{}, map[int][]int{}
	}
	b.withs[s] = index
	b.p.withsEnding[b.in.End] = slices.Insert(b.p.withsEnding[b.in.End], 0, index)

	if s.Target.Type().Kind != value.KindRecord || !namesVariable(s.Target) {
		target := b.value(s.Target)
		return func(f *frame) (int, *value.Error) {
			v, err := target(f)
			if err == nil {
				v, err = m.own(v)
			}
			if err == nil {
				f.SetBlockState(offset, v)
			}
			return next, err
		}
	}
	target := b.place(s.Target, locked)
	return func(f *frame) (int, *value.Error) {
		loans := len(m.loans)
		ref, err := target(f)
		if err != nil {
			return 0, m.settle(loans, err)
		}
		f.setBlock(index, blockState{locked: f.blocks[index].locked[:0]})
		state := &f.blocks[index]
		state.value, state.set, state.borrowed = *ref.at, true, true
		for _, l := range m.loans[loans:] {
			state.locked = append(state.locked, l.locked)
		}
		m.loans = m.loans[:loans]
		return next, nil
	}
}

func (b *binder) withTarget(e *checked.WithTarget) valueFn {
	index := b.withs[e.With]
	return func(f *frame) (value.Value, *value.Error) {
		if state := &f.blocks[index]; state.set {
			return state.value, nil
		}
		return value.Value{}, value.Raise(value.ObjectVariableNotSet)
	}
}

// runOff ends the With blocks that control leaves by going on to an offset.
func (f *frame) runOff(next int) {
	for _, index := range f.procedure.withsEnding[next] {
		f.endWith(index)
	}
}

func (f *frame) endWith(index int) { f.setBlock(index, blockState{locked: f.blocks[index].locked[:0]}) }

// endWiths makes the instructions that can run off the end of a With block end it. End With has
// no instruction (R11), and shares its offset with what follows, so for a jump to that offset the
// label's place in the source tells running off the end from jumping out.
func (p *procedure) endWiths(code []stepFn) {
	if p.withsEnding == nil {
		return
	}
	labels := labelPositions(p.symbol)
	for offset := range code {
		in := p.list.At(offset)
		if in.Kind == instruction.Return {
			code[offset] = returnPastWiths
		}
		opener := in.EnclosingWith
		if in.Kind == instruction.With {
			opener = offset
		}
		for opener != instruction.None {
			with := p.list.At(opener)
			end := with.Node.(*syntax.WithStmt).End
			inside := func(l *syntax.Label) bool { return labels[symbol.Key(l.Name)].Compare(end) < 0 }
			if runsOffAt(in, with.End, inside) {
				step, index := code[offset], p.blocks.index(opener)
				code[offset] = func(f *frame) (int, *value.Error) {
					next, err := step(f)
					if err == nil && next == with.End {
						f.endWith(index)
					}
					return next, err
				}
			}
			opener = with.EnclosingWith
		}
	}
}

// returnPastWiths is Return where the GoSub may have been the last statement of a With block.
func returnPastWiths(f *frame) (int, *value.Error) {
	back, err := goSubReturn(f)
	if err == nil {
		f.runOff(back)
	}
	return back, err
}

// runsOffAt reports whether in, by going to the offset end, runs off the block that ends there.
func runsOffAt(in instruction.Instruction, end int, inside func(*syntax.Label) bool) bool {
	fallsThrough := in.Offset+1 == end
	switch s := in.Node.(type) {
	case *syntax.GoToStmt:
		return in.Target == end && inside(s.Label)
	case *syntax.GoSubStmt:
		return in.Target == end && inside(s.Label)
	case *syntax.ResumeStmt:
		return in.Target == end && inside(s.Label)
	case *syntax.OnGoToStmt:
		i := slices.Index(in.Targets, end)
		return fallsThrough || i >= 0 && inside(s.Labels[i])
	case *syntax.ReturnStmt:
		return false
	}
	return fallsThrough || in.Target == end || in.Else == end || in.End == end
}

func labelPositions(p *symbol.Procedure) map[string]diag.Pos {
	positions := map[string]diag.Pos{}
	syntax.Walk(p.Syntax, func(n syntax.Node) bool {
		if l, ok := n.(*syntax.LabelStmt); ok {
			positions[symbol.Key(l.Label.Name)] = l.Pos()
		}
		return true
	})
	return positions
}
