package runtime

import (
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

func defaultMember(module *symbol.Module) *symbol.Member { return module.Default }

// simple evaluates an object's default member, as often as it takes (§5.6.2.2).
func (m *machine) simple(v value.Value) (value.Value, *value.Error) {
	if v.Kind() != value.KindObject {
		return v, nil
	}
	return m.defaultValue(v)
}

func (m *machine) defaultValue(v value.Value) (_ value.Value, err *value.Error) {
	for steps := 0; v.Kind() == value.KindObject && err == nil; steps++ {
		if steps == maxCallDepth {
			err = outOfStackSpace
		} else if v, err = m.defaultOf(v); steps > 0 && hasNoValue(err) {
			err = value.Raise(value.TypeMismatch) // §5.6.2.3
		}
	}
	return v, err
}

func hasNoValue(err *value.Error) bool {
	return err != nil && (err.Number == value.MemberNotSupported || err.Number == value.WrongArguments)
}

// defaultOf reads an object's default member, where no arguments were written. A missing
// argument is error 450 for a class of the library.
func (m *machine) defaultOf(v value.Value) (value.Value, *value.Error) {
	result, err := m.getIndexed(v, nil)
	if err != nil && err.Number == value.ArgumentNotOptional && m.classOf(v.Object()).module.Library {
		err = value.Raise(value.WrongArguments)
	}
	return result, err
}

// letValue returns what Let assigns of an object to a variable of the given type (§5.4.3.8).
func (m *machine) letValue(object value.Value, to *value.Type) (value.Value, *value.Error) {
	if to.Kind == value.KindVariant && m.profile.variantEndsChain() {
		return m.defaultOf(object)
	}
	return m.defaultValue(object)
}

// getIndexed applies an argument list to an array, or to an object's default member.
func (m *machine) getIndexed(v value.Value, args []argument) (value.Value, *value.Error) {
	switch {
	case v.Kind() == value.KindArray:
		ref, err := m.elementOf(v.Array(), args)
		if err != nil {
			return v, err
		}
		return *ref.at, nil
	case v.Kind() != value.KindObject:
		return v, value.Raise(value.TypeMismatch)
	}
	member, err := m.member(v, defaultMember)
	if err == nil {
		err = m.descend()
	}
	if err != nil {
		return v, err
	}
	defer m.ascend()
	return m.getMember(v, member, args)
}

// putIndexed assigns an array's element, or an object's default member.
func (m *machine) putIndexed(owner value.Value, args []argument, v value.Value, set bool) *value.Error {
	if owner.Kind() != value.KindObject && len(args) > 0 {
		if owner.Kind() != value.KindArray {
			return value.Raise(value.TypeMismatch)
		}
		ref, err := m.elementOf(owner.Array(), args)
		if err != nil {
			return err
		}
		return m.put(ref, v, set)
	}
	member, err := m.member(owner, defaultMember)
	if err == nil {
		err = m.descend()
	}
	if err != nil {
		return err
	}
	defer m.ascend()
	return m.putMember(owner, member, args, v, set)
}

const defaultMemberWeight = 16

// descend accounts for one step along a chain of default members, which may be a cycle (§5.6.2.3).
func (m *machine) descend() *value.Error {
	if m.stack >= maxStack {
		return outOfStackSpace
	}
	m.stack += defaultMemberWeight
	return nil
}

func (m *machine) ascend() { m.stack -= defaultMemberWeight }
