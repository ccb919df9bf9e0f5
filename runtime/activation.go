package runtime

import (
	"slices"

	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/value"
)

// The life of an activation (§3.5.4). A caller takes a frame, evaluates the arguments straight
// into it, and activates it. Frames are pooled, so that a call allocates nothing.

// takeFrame returns a frame in its initial state, if a call of p is within the limits.
func (m *machine) takeFrame(p *procedure, me *instance) (*frame, *value.Error) {
	if len(m.frames) >= maxCallDepth || m.stack >= maxStack {
		return nil, outOfStackSpace
	}
	if len(p.spare) == 0 {
		if err := m.addFrame(p); err != nil {
			return nil, err
		}
	}
	f := p.spare[len(p.spare)-1]
	p.spare, m.frames = p.spare[:len(p.spare)-1], append(m.frames, f)
	m.stack += p.weight
	f.loans = len(m.loans)
	if me != nil {
		f.me = me
		me.Retain()
		for _, s := range p.fields {
			f.addresses[s.slot] = &me.fields[s.field]
		}
	}
	return f, nil
}

func (m *machine) addFrame(p *procedure) *value.Error {
	if p.code == nil {
		if err := m.bind(p); err != nil {
			return err
		}
	}
	size := frameSize + len(p.addresses)*addressSize + (len(p.initial)+len(p.blocks)+len(p.fors)+len(p.eaches))*stateSize
	if err := m.spend(size); err != nil {
		return err
	}
	f := &frame{
		m: m, procedure: p,
		addresses: slices.Clone(p.addresses), storage: slices.Clone(p.initial), declared: make([]*value.Type, p.result),
		blocks: make([]blockState, len(p.blocks)), fors: make([]forState, len(p.fors)), eaches: make([]forEachState, len(p.eaches)),
	}
	for slot := range f.storage {
		f.addresses[slot] = &f.storage[slot]
	}
	p.spare, m.pooled = append(p.spare, f), m.pooled+size
	return nil
}

// activate runs a frame, unless passing its arguments failed with err, and gives it back.
// The result is a temporary.
func (f *frame) activate(err *value.Error) (value.Value, *value.Error) {
	m, p := f.m, f.procedure
	f.caller = m.current
	for i := 0; i < len(p.hoisted) && err == nil; i++ {
		err = f.createLocal(p.hoisted[i])
	}
	if err == nil {
		f.depth, f.temps = 1, len(m.temps)
		if f.caller != nil {
			f.depth = f.caller.depth + 1
		}
		m.current = f
		err = f.execute()
	}
	err = m.settle(f.loans, err)
	f.release(err != nil)
	result := f.ReturnValue()
	copy(f.storage[p.result+1:], p.initial[p.result+1:])
	f.SetReturnValue(p.initial[p.result])
	m.current, m.frames, p.spare = f.caller, m.frames[:len(m.frames)-1], append(p.spare, f)
	m.stack -= p.weight
	if m.ending != nil {
		return value.Value{}, stopping
	}
	return m.keep(result), err
}

func (f *frame) createLocal(l local) *value.Error {
	if err := f.m.spend(l.footprint); err != nil {
		return err
	}
	v, err := l.typ.Default()
	if err == nil {
		f.storage[l.slot] = v
	}
	return err
}

// release gives up all that an activation holds, except a result that it returns.
func (f *frame) release(failed bool) {
	p := f.procedure
	for i := range f.fors {
		f.fors[i].set = false
	}
	for i := range f.eaches {
		f.eaches[i].stop()
		f.eaches[i].onArray = false
	}
	for i := range f.blocks {
		f.setBlock(i, blockState{})
	}
	for _, slot := range p.owning {
		if v := f.storage[slot]; slot != p.result || failed {
			f.storage[slot] = p.initial[slot]
			value.Release(v)
		}
	}
	f.gosubs = f.gosubs[:0]
	f.SetErrorHandler(sdk.ErrorHandlerState{})
	if me := f.me; me != nil {
		f.me = nil
		me.Release()
	}
}
