package runtime

import (
	"cmp"
	"slices"

	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// instance is an object of one of the program's classes.
type instance struct {
	class      *class
	fields     []value.Value
	references int
	terminated bool
	sinks      []sink
}

func (o *instance) Class() *value.Type { return o.class.module.Class }

func (o *instance) Retain() { o.references++ }

func (o *instance) Release() {
	if o.references--; o.references == 0 {
		o.class.m.destroy(o)
	}
}

func objectOf(v value.Value) (value.Object, *value.Error) {
	if o := v.Object(); o != nil {
		return o, nil
	}
	if v.Kind() == value.KindObject {
		return nil, value.Raise(value.ObjectVariableNotSet)
	}
	return nil, value.Raise(value.ObjectRequired)
}

func instanceOf(v value.Value) (*instance, *value.Error) {
	if i, ok := v.Object().(*instance); ok {
		return i, nil
	}
	_, err := objectOf(v)
	return nil, cmp.Or(err, value.Raise(value.TypeMismatch))
}

// setCoerce is Set-coercion (§5.5.2.2).
func setCoerce(v value.Value, to *value.Type) (value.Value, *value.Error) {
	if v.Kind() != value.KindObject {
		return v, value.Raise(value.ObjectRequired)
	}
	o := v.Object()
	if o == nil || to == value.TypeObject {
		return v, nil
	}
	n := 0
	if class := o.Class(); class != to {
		if n = slices.Index(class.Implements, to) + 1; n == 0 {
			return v, value.Raise(value.TypeMismatch)
		}
	}
	return v.AsInterface(n), nil
}

// create makes an object, as a temporary, and runs its Class_Initialize (§5.6.8).
func (m *machine) create(t *value.Type) (value.Value, *value.Error) {
	v, err := m.allocate(t)
	if err == nil {
		err = m.initialize(v)
	}
	return v, err
}

func (m *machine) allocate(t *value.Type) (value.Value, *value.Error) {
	c := m.class(t)
	if c.module.Library {
		v, err := m.library.New(t)
		if err == nil {
			err = m.adopt(v)
		}
		return v, err
	}
	err := m.spend(c.footprint)
	if err != nil {
		return value.Value{}, err
	}
	o := &instance{class: c, fields: make([]value.Value, len(c.variables)), references: 1}
	for i := 0; i < len(o.fields) && err == nil; i++ {
		o.fields[i], err = c.variables[i].Type.Default()
	}
	o.terminated = err != nil // an object that was never whole is not terminated
	return m.keep(value.NewObject(o)), err
}

func (m *machine) initialize(v value.Value) (err *value.Error) {
	if o, ok := v.Object().(*instance); ok && o.class.module.Initialize != nil {
		_, err = m.invoke(o.class.module.Initialize, v, nil)
		o.terminated = err != nil
	}
	return err
}

// instantiate gives an As New variable an object if it has none. The variable holds it during
// Class_Initialize, where Me Is Widget tells a default instance from the others (§5.2.4.1.2).
func (m *machine) instantiate(ref reference) *value.Error {
	if ref.at.Object() != nil {
		return nil
	}
	base := len(m.temps)
	v, err := m.allocate(ref.typ)
	if err == nil {
		err = m.store(ref, v)
	}
	if err == nil {
		if err = m.initialize(v); err != nil {
			_ = m.store(ref, value.Nothing()) // an object variable always takes it
		}
	}
	m.releaseTemps(base)
	return err
}

// destroy ends an object that has lost its last reference (§5.3.1.10).
func (m *machine) destroy(o *instance) {
	if m.ending != nil {
		return
	}
	if p := o.class.module.Terminate; p != nil && !o.terminated {
		o.terminated = true
		o.Retain()
		m.terminate(o, p)
		if o.references--; o.references > 0 {
			return
		}
	}
	for i, v := range o.class.variables {
		if v.WithEvents {
			detach(o, v, o.fields[i])
		}
	}
	m.dispose(o.fields)
}

// terminate runs Class_Terminate. No handler outside it sees its errors, and it does not
// disturb one that is on its way to a handler.
func (m *machine) terminate(o *instance, p *symbol.Procedure) {
	floor, raised, unwinding, state := m.floor, m.raised, m.unwinding, m.library.Err
	m.floor, m.unwinding = m.current, false
	if _, err := m.invoke(p, value.NewObject(o), nil); err != nil {
		m.endAt(p, err)
	}
	m.floor, m.raised, m.unwinding = floor, raised, unwinding
	if unwinding {
		m.library.Err = state
	}
}

// dispose releases the variables of an object that is gone. Past a certain depth it leaves them
// to the release around it, so that a chain of any length takes little stack.
func (m *machine) dispose(variables []value.Value) {
	const maxDepth = 1000
	if m.disposing == maxDepth {
		m.postponed = append(m.postponed, variables)
		return
	}
	m.disposing++
	value.ReleaseAll(variables)
	for len(m.postponed) > 0 {
		last := len(m.postponed) - 1
		variables, m.postponed[last] = m.postponed[last], nil
		m.postponed = m.postponed[:last]
		value.ReleaseAll(variables)
	}
	m.disposing--
}
