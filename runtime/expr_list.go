package runtime

import (
	"github.com/vbal/vbal/runtime/internal/library"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// listElement binds d.Keys()(i) and d.Items()(i), where d and i are variables. If the member turns out
// to have library.Member.Element, that finds the element without making the list. All else is left to general.
func (b *binder) listElement(e *checked.Late, general argumentFn) argumentFn {
	owner, key := listOwner(e.Target)
	variable, ok := owner.(*checked.Variable)
	if !ok || len(e.Arguments) != 1 {
		return general
	}
	index, ok := b.slot(e.Arguments[0].Value)
	if !ok {
		return general
	}
	m, slot, name := b.m, b.variableSlot(variable.Symbol), memberName{key: key}
	return func(f *frame) (value.Value, reference, *value.Error) {
		o, i := *f.addresses[slot], f.addresses[index]
		if _, ok := o.Object().(library.Container); ok && narrow(i.Kind()) {
			if member, err := name.find(m, o); err == nil && member.Get != nil {
				if element := m.lateSite(member.Get).member.Element; element != nil {
					v, err := element(o, i.Int())
					if err == nil {
						v, err = m.own(v) // the list would have held a copy
					}
					return m.keep(v), reference{}, err
				}
			}
		}
		return general(f)
	}
}

// listOwner returns the object and the member's key, if list may read Keys or Items.
func listOwner(list checked.Expr) (owner checked.Expr, key string) {
	switch list := list.(type) {
	case *checked.Call:
		return list.Object, symbol.Key(list.Procedure.Name)
	case *checked.Late:
		if len(list.Arguments) == 0 {
			return list.Target, symbol.Key(list.Name)
		}
	}
	return nil, ""
}
