package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// isVariable reports whether e names storage that a ByRef parameter can alias (§5.3.1.11).
// For a late-bound index expression that is so only if it turns out to be an array's element.
func isVariable(e checked.Expr) bool {
	switch e := e.(type) {
	case *checked.Variable:
		return !e.Symbol.WithEvents
	case *checked.Field:
		return isVariable(e.Record)
	case *checked.Element:
		return isVariable(e.Array)
	case *checked.WithTarget:
		return e.T.Kind == value.KindRecord
	case *checked.Late:
		return e.Name == "" && e.Target.Type().Kind == value.KindVariant && isVariable(e.Target)
	}
	return false
}

// autoNew reports whether e is an As New variable, or an element of one (§5.2.3.1.1).
func autoNew(e checked.Expr) bool {
	switch e := e.(type) {
	case *checked.Variable:
		return e.Symbol.AutoNew
	case *checked.Field:
		return e.Record.Type().Fields[e.Index].AutoNew
	case *checked.Element:
		return autoNew(e.Array)
	}
	return false
}

// pin sets b.pinning until the returned function is called.
func (b *binder) pin(pinning bool) func() {
	old := b.pinning
	b.pinning = pinning
	return func() { b.pinning = old }
}

// pinned binds a place that is lent to a call or a With block: it takes a loan on each array around it.
func (b *binder) pinned(e checked.Expr) placeFn {
	defer b.pin(true)()
	return b.instantiated(e)
}

// place binds the storage that e names. Anything else is evaluated into storage of its own.
func (b *binder) place(e checked.Expr) placeFn {
	switch e := e.(type) {
	case *checked.Variable:
		return b.variable(e.Symbol)
	case *checked.Field, *checked.Element:
		return b.partPlace(e)
	case *checked.ObjectField:
		return b.objectFieldPlace(e)
	}
	m, t, operand := b.m, e.Type(), b.referentOf(e)
	return func(f *frame) (reference, *value.Error) {
		v, ref, err := operand(f)
		if err != nil || ref.at != nil {
			return ref, err
		}
		return m.temporary(v, t)
	}
}

// temporary puts a copy of v in a variable that lasts as long as the instruction.
func (m *machine) temporary(v value.Value, t *value.Type) (reference, *value.Error) {
	v, err := m.own(v)
	if err != nil {
		return reference{}, err
	}
	cell := value.NewList(value.TypeVariant, 0, []value.Value{v})
	m.keep(cell.Value())
	return reference{&cell.Items[0], t}, nil
}

// referentOf binds an expression that has no place of its own, unless it is a late-bound element.
func (b *binder) referentOf(e checked.Expr) referentFn {
	if late, ok := e.(*checked.Late); ok {
		return b.late(late)
	}
	return copyOf(b.value(e))
}

func (b *binder) variable(v *symbol.Variable) placeFn {
	c := b.variableCell(v)
	if c.retyped {
		return func(f *frame) (reference, *value.Error) { return reference{c.at(f), f.declared[c.slot]}, nil }
	}
	return func(f *frame) (reference, *value.Error) { return reference{c.at(f), v.Type}, nil }
}

func (b *binder) variableValue(e *checked.Variable) valueFn {
	if c, ok := b.cell(e); ok {
		return func(f *frame) (value.Value, *value.Error) { return *c.at(f), nil }
	}
	if e.Symbol.AutoNew && e.T.Kind == value.KindObject {
		c, instantiate := b.variableCell(e.Symbol), b.read(e)
		return func(f *frame) (value.Value, *value.Error) {
			if v := *c.at(f); v.Object() != nil {
				return v, nil
			}
			return instantiate(f)
		}
	}
	if e.Symbol.ParamArray {
		m, slot := b.m, b.p.slots[e.Symbol]
		return func(f *frame) (value.Value, *value.Error) { return f.slots[slot], m.refreshParamArray(f, slot) }
	}
	return b.read(e)
}

// read binds the value of a place.
func (b *binder) read(e checked.Expr) valueFn {
	if !b.pinning {
		if s, ok := b.stored(e); ok {
			o := &valueOperand{storage: s}
			return func(f *frame) (value.Value, *value.Error) { return o.read(anyShape, f) }
		}
	}
	place := b.instantiated(e)
	return func(f *frame) (value.Value, *value.Error) {
		ref, err := place(f)
		if err != nil {
			return value.Value{}, err
		}
		return *ref.at, nil
	}
}

// instantiated binds a place that is about to be used, which creates an As New variable's object.
func (b *binder) instantiated(e checked.Expr) placeFn {
	place := b.place(e)
	if e.Type().Kind != value.KindObject || !autoNew(e) {
		return place
	}
	m := b.m
	return func(f *frame) (reference, *value.Error) {
		ref, err := place(f)
		if err == nil {
			err = m.instantiate(ref)
		}
		return ref, err
	}
}

func (b *binder) partPlace(e checked.Expr) placeFn {
	find, t := b.part(e), e.Type()
	if find == nil {
		index := e.(*checked.Element)
		return b.paramArrayElement(index.Array.(*checked.Variable).Symbol, b.integerAs(index.Subscripts[0], value.KindLong))
	}
	return func(f *frame) (reference, *value.Error) {
		at, err := find(f)
		return reference{at, t}, err
	}
}
