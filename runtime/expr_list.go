package runtime

import (
	"github.com/vbal/vbal/runtime/internal/library"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// listElement binds d.Keys()(i), d.Items(i) and the like, where d is a variable. If the member turns
// out to have library.Member.Element, that finds the element without making the list. All else is
// left to general.
func (b *binder) listElement(e *checked.Late, general argumentFn) argumentFn {
	owner, key := listOwner(e)
	if owner == nil || len(e.Arguments) != 1 || e.Arguments[0].Value == nil || e.Arguments[0].Name != "" {
		return general
	}
	variable, isVariable := owner.(*checked.Variable)
	index, indexIsVariable := b.slot(e.Arguments[0].Value)
	if !isVariable || !indexIsVariable {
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

// listOwner returns the object and the member's key, if e applies its arguments to a member.
func listOwner(e *checked.Late) (owner checked.Expr, key string) {
	if e.Name != "" {
		return e.Target, symbol.Key(e.Name)
	}
	switch list := e.Target.(type) {
	case *checked.Call:
		if list.Procedure.Module.Library && len(list.Arguments) == 0 {
			return list.Object, symbol.Key(list.Procedure.Name)
		}
	case *checked.Late:
		if list.Name != "" && len(list.Arguments) == 0 {
			return list.Target, symbol.Key(list.Name)
		}
	}
	return nil, ""
}
