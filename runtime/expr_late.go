package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// Late binding: member access and index expressions whose target is known only at run
// time (§5.6.12, §5.6.13).

// late binds a late-bound read. Where it finds an array's element it returns that variable too.
func (b *binder) late(e *checked.Late, lock locking) argumentFn {
	if e.Name == "" {
		return b.listElement(e, b.lateIndex(e, lock))
	}
	return b.listElement(e, b.lateMember(e))
}

func (b *binder) lateMember(e *checked.Late) argumentFn {
	m, name := b.m, memberName{key: symbol.Key(e.Name)}
	target, arguments := b.lateOperands(e, unlocked)
	direct := b.directCall(e, syntax.PropertyGet, arguments)
	return func(f *frame) (value.Value, reference, *value.Error) {
		v, err := target(f)
		if err != nil {
			return v, reference{}, err
		}
		if direct.fits(v) {
			v, err = direct.invoke(f, v, value.Value{})
			return v, reference{}, err
		}
		base, loans := len(m.arguments), len(m.loans)
		args, err := m.evaluate(f, arguments)
		var member *symbol.Member
		if err == nil {
			member, err = name.find(m, v)
		}
		if err == nil {
			v, err = m.getMember(v, member, args)
		}
		m.arguments = m.arguments[:base]
		return v, reference{}, m.settle(loans, err)
	}
}

// lateIndex binds an argument list or a dictionary access, which names no member.
func (b *binder) lateIndex(e *checked.Late, lock locking) argumentFn {
	m := b.m
	target, arguments := b.lateOperands(e, lock)
	direct := b.directCall(e, syntax.PropertyGet, arguments)
	return func(f *frame) (v value.Value, ref reference, err *value.Error) {
		if v, err = target(f); err != nil {
			return v, ref, err
		}
		if a := v.Array(); a != nil {
			if ref, err = m.subscripted(f, a, arguments); err != nil {
				return v, ref, err
			}
			if lock {
				m.lock(a)
			}
			return *ref.at, ref, nil
		}
		if direct.fits(v) {
			v, err = direct.invoke(f, v, value.Value{})
			return v, ref, err
		}
		base, loans := len(m.arguments), len(m.loans)
		args, err := m.evaluate(f, arguments)
		if err == nil && e.Bang && v.Kind() != value.KindObject {
			err = value.Raise(value.ObjectRequired)
		}
		if err == nil {
			v, err = m.getIndexed(v, args)
		}
		m.arguments = m.arguments[:base]
		return v, ref, m.settle(loans, err)
	}
}

func (b *binder) lateOperands(e *checked.Late, lock locking) (target valueFn, _ argumentList) {
	target = b.held(b.container(e.Target, lock), argumentValues(e.Arguments))
	return target, b.arguments(e.Arguments)
}

// lateTarget binds a late-bound left side of Let or Set.
func (b *binder) lateTarget(e *checked.Late, set bool) targetFn {
	m, name := b.m, memberName{key: symbol.Key(e.Name)}
	target, arguments := b.lateOperands(e, unlocked)
	direct := b.directCall(e, syntax.PropertyLet, arguments)
	return func(f *frame, v value.Value) *value.Error {
		owner, err := target(f)
		if err != nil {
			return err
		}
		if a := owner.Array(); a != nil && e.Name == "" {
			ref, err := m.subscripted(f, a, arguments)
			if err != nil {
				return err
			}
			return m.put(ref, v, set)
		}
		if !set && direct.fits(owner) {
			_, err = direct.invoke(f, owner, v)
			return err
		}
		base, loans := len(m.arguments), len(m.loans)
		args, err := m.evaluate(f, arguments)
		switch {
		case err != nil:
		case e.Name == "":
			err = m.putIndexed(owner, args, v, set)
		default:
			var member *symbol.Member
			if member, err = name.find(m, owner); err == nil {
				err = m.putMember(owner, member, args, v, set)
			}
		}
		m.arguments = m.arguments[:base]
		return m.settle(loans, err)
	}
}

// subscripted finds an element of an array that a Variant holds.
func (m *machine) subscripted(f *frame, a *value.Array, list argumentList) (reference, *value.Error) {
	var few [3]int64
	subscripts, loans := few[:0], len(m.loans)
	for i := range list {
		var n int64
		v, _, err := list[i].evaluate(f)
		if err == nil {
			n, err = m.toInteger(v, value.KindLong)
		}
		if err = m.settle(loans, err); err != nil {
			return reference{}, err
		}
		subscripts = append(subscripts, n)
	}
	return elementAt(a, subscripts...)
}

// memberName is the name in one late-bound access, and what it meant the last time.
type memberName struct {
	key    string
	class  *value.Type
	iface  int
	member *symbol.Member
}

func (n *memberName) find(m *machine, v value.Value) (*symbol.Member, *value.Error) {
	if o := v.Object(); o != nil && o.Class() == n.class && v.Interface() == n.iface {
		return n.member, nil
	}
	member, err := m.named(v, n.key)
	if err == nil {
		n.class, n.iface, n.member = v.Object().Class(), v.Interface(), member
	}
	return member, err
}
