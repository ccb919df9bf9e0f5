package runtime

import (
	"slices"

	"github.com/vbal/vbal/runtime/internal/library"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// librarySite is one place from which a member of the library is called. Early or late, the
// arguments are put on machine.operands, in the order that library.Func states, for call to take.
type librarySite struct {
	library.Site
	m         *machine
	procedure *symbol.Procedure
	member    library.Member
	operands  []operand // of an early-bound call
}

func libraryMember(p *symbol.Procedure) library.Member {
	member, ok := library.Lookup(p.FullName())
	if !ok {
		panic("runtime: the library lacks " + p.FullName())
	}
	return member
}

func (m *machine) newLibrarySite(p *symbol.Procedure) *librarySite {
	return &librarySite{Site: library.Site{Session: m.library}, m: m, procedure: p, member: libraryMember(p)}
}

// libraryCall binds an early-bound call of the library.
func (b *binder) libraryCall(e *checked.Call) valueFn {
	member := libraryMember(e.Procedure)
	switch member.Intrinsic {
	case library.CallByName:
		return b.callByName(e)
	case library.StrPtr, library.VarPtr:
		return b.pointer(e, member.Intrinsic)
	}
	if argument := floatArgument(e); argument != nil && member.OfIntermediate != nil {
		operand := b.float(argument)
		return func(f *frame) (value.Value, *value.Error) {
			x, err := operand(f)
			if err != nil {
				return value.Value{}, err
			}
			return member.OfIntermediate(x)
		}
	}
	s := b.librarySite(e)
	return func(f *frame) (value.Value, *value.Error) { return s.invoke(f, value.Value{}) }
}

func (b *binder) librarySite(e *checked.Call) *librarySite {
	p, module := e.Procedure, b.p.symbol.Module
	s := b.m.newLibrarySite(p)
	if s.CompareText = module.CompareText; !e.Qualified {
		s.Base = module.Base
	}
	written := slices.Concat(e.Arguments, e.Rest)
	exposed := b.lastCall(written) // the operands before that one must be held
	if e.Object != nil {
		b.addOperand(s, e.Object, value.TypeVariant, exposed >= 0)
	}
	for i, argument := range written {
		to, byDefault := value.TypeVariant, value.Missing()
		if i < len(e.Arguments) {
			to = p.Parameters[i].Type
			byDefault, _ = omitted(p.Parameters[i]) // the library's types all have a plain default
		}
		if argument == nil {
			argument = constantExpr(byDefault)
		}
		b.addOperand(s, argument, to, i < exposed)
	}
	if assigns(p) {
		s.Types = append(s.Types, value.TypeVariant)
	}
	return s
}

func (b *binder) addOperand(s *librarySite, e checked.Expr, to *value.Type, exposed bool) {
	isInstance := s.procedure.Module.Class != nil && len(s.operands) == 0
	needsSimple := to.Kind == value.KindVariant && !s.member.TakesObjects && mayBeObject(e.Type()) && !isInstance
	var o operand
	switch {
	case needsSimple && s.member.Unchained && b.m.profile.conversionsUnchained():
		o.eval = b.unchained(e)
	case needsSimple:
		o.eval = b.simple(e)
	case passesAsItIs(e.Type(), to) && !exposed:
		o = b.operand(e)
	default:
		o.eval = b.coerced(e, to)
	}
	if exposed {
		o.eval = b.m.holding(o.eval)
	}
	s.Types, s.operands = append(s.Types, e.Type()), append(s.operands, o)
}

// unchained is simple, but raises error 51 for a default member that returns an object (§6.1.2.3).
func (b *binder) unchained(e checked.Expr) valueFn {
	const internalError = 51
	operand := b.parenthesized(&checked.Parenthesized{Operand: e})
	return func(f *frame) (value.Value, *value.Error) {
		v, err := operand(f)
		if err == nil && v.Kind() == value.KindObject {
			err = value.Raise(internalError)
		}
		return v, err
	}
}

// invoke is the invokeFn of an early-bound call.
func (s *librarySite) invoke(f *frame, assigned value.Value) (v value.Value, err *value.Error) {
	m, base := s.m, len(s.m.operands)
	for i := 0; i < len(s.operands) && err == nil; i++ {
		if o := s.operands[i]; o.eval == nil {
			v = *f.addresses[o.slot]
		} else {
			v, err = o.eval(f)
		}
		m.operands = append(m.operands, v)
	}
	if p := s.procedure; assigns(p) && err == nil {
		err = s.push(assigned, p.Parameters[len(p.Parameters)-1])
	}
	if err == nil {
		v, err = s.call(m.operands[base:])
	}
	m.operands = m.operands[:base]
	return v, err
}

// lateSite returns the site that all late-bound calls of p share.
func (m *machine) lateSite(p *symbol.Procedure) *librarySite {
	s := m.lateSites[p]
	if s == nil {
		s = m.newLibrarySite(p)
		m.lateSites[p] = s
	}
	return s
}

// invokeMapped is machine.invoke for a member of a library class, with its arguments mapped.
// None has a ParamArray.
func (s *librarySite) invokeMapped(receiver value.Value, mapped []argument) (v value.Value, err *value.Error) {
	m, base := s.m, len(s.m.operands)
	m.operands = append(m.operands, receiver)
	for i := 0; i < len(mapped) && err == nil; i++ {
		parameter, given := s.procedure.Parameters[i], mapped[i].value
		if parameter.Optional && given.IsMissing() {
			given, _ = omitted(parameter)
		}
		err = s.push(given, parameter)
	}
	if err = lateBindingError(err); err == nil {
		v, err = s.call(m.operands[base:])
	}
	m.operands = m.operands[:base]
	return v, err
}

// push adds an argument whose type only run time knows.
func (s *librarySite) push(v value.Value, parameter *symbol.Variable) (err *value.Error) {
	if parameter.Type.Kind != value.KindVariant {
		v, err = s.m.coerce(v, parameter.Type)
	} else if !s.member.TakesObjects {
		v, err = s.m.simple(v)
	}
	s.m.operands = append(s.m.operands, v)
	return err
}

// call runs the member. The result is a temporary.
func (s *librarySite) call(args []value.Value) (v value.Value, err *value.Error) {
	m, p := s.m, s.procedure
	if class := p.Module.Class; class != nil {
		o, err := objectOf(args[0])
		if err != nil {
			return v, err
		}
		if o.Class() != class {
			return m.invokeImplementation(p, args)
		}
	}
	for i := 0; s.member.Keeps && i < len(args) && err == nil; i++ {
		err = m.spend(valueSize + copySize(args[i]))
	}
	if err == nil {
		v, err = s.member.Func(&s.Site, args)
	}
	if err == nil && !negligible(v) {
		err = m.adopt(v)
	}
	if m.cancelled() {
		return v, stopping
	}
	if err == nil && p.Type == value.TypeString && v.Kind() != value.KindString { // a $ form
		return value.Coerce(v, p.Type)
	}
	return v, err
}

// invokeImplementation calls a class of the program that implements a class of the library.
func (m *machine) invokeImplementation(p *symbol.Procedure, operands []value.Value) (value.Value, *value.Error) {
	var d dispatch
	if err := d.update(p, operands[0]); err != nil {
		return value.Value{}, err
	}
	args := make([]argument, len(operands)-1)
	for i := range args {
		args[i].value = operands[i+1]
	}
	return m.invoke(d.procedure.symbol, operands[0], args)
}
