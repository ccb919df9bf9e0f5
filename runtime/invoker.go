package runtime

import (
	"context"
	"errors"
	"slices"

	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// RuntimeProcedureInvoker is the reference's sdk.ProcedureInvoker (§5.3.1.11).
type RuntimeProcedureInvoker struct{ m *machine }

// Invoke runs a procedure of a standard module to its end, with copies of args. Module-level
// storage comes from resolver, which must be the same for every call of a session.
func (r *RuntimeProcedureInvoker) Invoke(p *symbol.Procedure, resolver symbol.SymbolResolver, args []value.Value) (value.Value, error) {
	m := r.m
	if p.Module.Class != nil || p.Syntax == nil {
		return value.Value{}, errors.New(p.FullName() + " is not a procedure of a standard module")
	}
	m.resolver, m.ending = resolver, nil
	m.attention.Store(0)
	if m.session.Observer != nil {
		m.attention.Store(1)
	}
	defer context.AfterFunc(m.session.Context, func() { m.attention.Store(1) })()
	defer func() { _ = m.closeFiles() }() // has work to do only after a panic

	arguments := make([]argument, len(args))
	for i, v := range args {
		arguments[i].value = v
	}
	result, err := m.invoke(p, value.Value{}, arguments)
	if err == nil {
		result, err = m.own(result)
	}
	if err != nil && err != stopping {
		m.endAt(p, err)
	}
	m.releaseTemps(0)
	if err := m.closeFiles(); err != nil {
		m.endAt(p, err)
	}
	return result, m.ending
}

// ready makes sure that a call of p is within the limits, and has a frame to take.
func (m *machine) ready(p *procedure) *value.Error {
	if m.taken >= maxCallDepth || m.stack >= maxStack {
		return outOfStackSpace
	}
	if p.spare != nil {
		return nil
	}
	return m.addFrame(p)
}

// reserve takes a frame for a call of p, which is ready. Arguments are evaluated straight into it.
func (m *machine) reserve(p *procedure, me *instance) *frame {
	f := p.spare
	p.spare, f.me, f.loans = f.caller, me, len(m.loans)
	m.taken++
	m.stack += p.weight
	if me != nil {
		me.Retain()
	}
	return f
}

func (m *machine) addFrame(p *procedure) *value.Error {
	if p.code == nil {
		if err := m.bind(p); err != nil {
			return err
		}
	}
	const bytesEach, overhead = 100, 9
	if err := value.Reserve((len(p.initial) + p.blocks + p.fors + p.eaches + overhead) * bytesEach); err != nil {
		return err
	}
	f := &frame{
		m: m, procedure: p, code: p.code, slots: slices.Clone(p.initial), declared: make([]*value.Type, p.result),
		blocks: make([]blockState, p.blocks), fors: make([]forState, p.fors), eaches: make([]forEachState, p.eaches),
		far: make([]*value.Value, max(len(p.initial)-nearCount, 0)),
	}
	for slot := range f.slots {
		*f.address(slot) = &f.slots[slot]
	}
	if p.symbol.Module.Class == nil {
		f.bring()
	}
	f.locals, p.spare = f.slots[p.result:], f
	return nil
}

// call runs a reserved frame, unless binding its arguments failed with err, and gives it back.
// The result is a temporary.
func (f *frame) call(err *value.Error) (value.Value, *value.Error) {
	if f.procedure.prepares && err == nil {
		err = f.prepare()
	}
	if m := f.m; err == nil {
		f.depth, f.temps = 1, len(m.temps)
		if m.current != nil {
			f.depth = m.current.depth + 1
		}
		f.caller, m.current = m.current, f
		err = f.execute()
	} else {
		f.caller = m.current
	}
	if f.procedure.holds || len(f.m.loans) > f.loans || f.handler.Mode != "" || f.handler.Active != nil {
		err = f.letGo(err)
	}
	if me := f.me; me != nil {
		f.me = nil
		me.Release()
	}
	m, p, result := f.m, f.procedure, f.locals[0]
	if initial := &p.initial[p.result]; result.Kind() != initial.Kind() || !result.Kind().Plain() {
		f.locals[0] = *initial
	}
	f.release()
	m.current, f.caller, p.spare = f.caller, p.spare, f
	m.taken--
	m.stack -= p.weight
	if m.ending != nil {
		return value.Value{}, stopping
	}
	return m.keep(result), err
}

// prepare brings the fields of a new Me near, and creates the locals whose initial value is
// storage of its own (§5.4.3.1).
func (f *frame) prepare() (err *value.Error) {
	if f.me != f.broughtFor {
		f.bring()
	}
	for _, local := range f.procedure.hoisted {
		at := &f.slots[local.slot]
		if a := at.Array(); a != nil {
			for i := range a.Items {
				a.Items[i].SetInt(0)
			}
		} else if *at, err = local.typ.Default(); err != nil {
			*at = value.Value{}
			break
		}
	}
	return err
}

// reusable reports whether a local is an array of a few numbers, which a frame keeps for its next call.
func reusable(v *symbol.Variable) bool {
	const few = 256
	t := v.Type
	return v.Storage == symbol.Local && t.Bounds != nil && t.Elem.Kind < value.KindVariant && value.Count(t.Bounds) <= few
}

// release puts the rest of a frame back in its initial state.
func (f *frame) release() {
	f.gosubs = f.gosubs[:0]
	locals := f.locals
	for i := range locals {
		locals[i].SetInt(0)
	}
}

// letGo releases all that an activation holds, except a result to return. Assigning a loan back may fail.
func (f *frame) letGo(err *value.Error) *value.Error {
	if len(f.m.loans) > f.loans {
		err = f.m.settle(f.loans, err)
	}
	for i := range f.fors {
		f.fors[i].set, f.fors[i].count = false, 0
	}
	for i := range f.eaches {
		f.eaches[i].stop()
	}
	for i := range f.blocks {
		f.setBlock(i, blockState{})
	}
	for _, slot := range f.procedure.owning {
		if v := f.slots[slot]; slot != f.procedure.result || err != nil {
			f.slots[slot] = f.procedure.initial[slot]
			value.Release(v)
		}
	}
	f.handler = sdk.ErrorHandlerState{}
	return err
}

// A loan is something that lasts as long as the call whose argument needed it: the lock on an
// array that holds the argument (§5.4.3.3), or the copy of a variable whose type differs from
// the parameter's, which is assigned back.
type loan struct {
	locked   *value.Array
	variable reference
	copy     *value.Value
}

func (m *machine) lock(a *value.Array) {
	a.Locks++
	m.loans = append(m.loans, loan{locked: a})
}

// settle ends the loans above base, after a call that ended with err.
func (m *machine) settle(base int, err *value.Error) *value.Error {
	for len(m.loans) > base {
		last := len(m.loans) - 1
		l := m.loans[last]
		m.loans[last] = loan{}
		m.loans = m.loans[:last]
		if l.locked != nil {
			l.locked.Locks--
		} else if err == nil {
			err = m.assign(l.variable, *l.copy)
		}
	}
	return err
}
