package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// referentFn evaluates an argument: its value and, if it is a variable, that variable.
type referentFn func(*frame) (value.Value, reference, *value.Error)

// passFn evaluates one argument in the caller, and binds it to its parameter in the callee.
type passFn func(caller, callee *frame) *value.Error

// numberByRef is a variable for a parameter of its own numeric type. Nothing can fail or move it.
type numberByRef struct {
	cell
	position uint32
}

//go:noinline
func copyOf(operand valueFn) referentFn {
	return func(f *frame) (value.Value, reference, *value.Error) {
		v, err := operand(f)
		return v, reference{}, err
	}
}

// referent binds an argument that may be passed by reference. The caller settles its loans.
func (b *binder) referent(e checked.Expr) referentFn {
	if !isVariable(e) {
		return copyOf(b.value(e))
	}
	switch e := e.(type) {
	case *checked.Late:
		defer b.pin(true)()
		return b.late(e)
	case *checked.Variable:
		if e.Symbol.ParamArray {
			return copyOf(b.value(e))
		}
	}
	place := b.pinned(e)
	return func(f *frame) (value.Value, reference, *value.Error) {
		ref, err := place(f)
		if err != nil {
			return value.Value{}, ref, err
		}
		return *ref.at, ref, nil
	}
}

// passes binds the arguments of a call (§5.3.1.11).
func (b *binder) passes(e *checked.Call) (numbers []numberByRef, passes []passFn) {
	parameters := e.Procedure.Parameters
	for i, argument := range e.Arguments {
		p := parameters[i]
		if c, ok := b.cell(argument); ok && p.ByRef && isVariable(argument) && p.Type.Kind < value.KindVariant && p.Type.Same(argument.Type()) {
			numbers = append(numbers, numberByRef{c, uint32(i)})
		} else {
			passes = append(passes, b.pass(i, p, argument))
		}
	}
	if i := len(e.Arguments); i < len(parameters) && parameters[i].ParamArray {
		m, rest := b.m, b.arguments(positional(e.Rest))
		passes = append(passes, func(caller, callee *frame) *value.Error {
			base := len(m.arguments)
			args, err := m.evaluate(caller, rest)
			if err == nil {
				err = m.passParamArray(callee, i, args)
			}
			m.arguments = m.arguments[:base]
			return err
		})
	}
	return numbers, passes
}

func (b *binder) pass(i int, parameter *symbol.Variable, e checked.Expr) passFn {
	m, t := b.m, parameter.Type
	switch {
	case e == nil:
		return func(_, callee *frame) *value.Error { return m.passOmitted(callee, i) }
	case parameter.ByRef && isVariable(e) && t.Kind < value.KindVariant && t.Same(e.Type()):
		place := b.pinned(e)
		return func(caller, callee *frame) *value.Error {
			ref, err := place(caller)
			callee.alias(i, ref.at, t)
			return err
		}
	case parameter.ByRef && isVariable(e):
		referent := b.referent(e)
		return func(caller, callee *frame) *value.Error {
			v, ref, err := referent(caller)
			if err != nil {
				return err
			}
			return m.passArgument(callee, i, v, ref)
		}
	case t.Kind.Integral() && !parameter.ByRef:
		o := b.intOperand(e, t.Kind)
		return shaped(o.shape, isNear).passInteger(uint32(i), o)
	}
	operand := b.coerced(e, t)
	return func(caller, callee *frame) *value.Error {
		v, err := operand(caller)
		if err != nil {
			return err
		}
		return m.passCopy(callee, i, v)
	}
}

//go:noinline
func (shapes[S, _]) passInteger(position uint32, o intOperand) passFn {
	return func(caller, callee *frame) *value.Error {
		var s S
		n, err := o.read(len(s), caller)
		callee.near[position%nearCount].SetInt(n)
		return err
	}
}

func (f *frame) parameter(i int) *symbol.Variable { return f.procedure.symbol.Parameters[i] }

// passArgument binds a parameter to the variable ref where it can, and otherwise to a copy of v.
func (m *machine) passArgument(callee *frame, i int, v value.Value, ref reference) *value.Error {
	parameter := callee.parameter(i)
	t := parameter.Type
	if !parameter.ByRef || ref.at == nil {
		return m.passValue(callee, i, v)
	}
	if t.Kind == value.KindVariant || t.Same(ref.typ) {
		callee.alias(i, ref.at, ref.typ)
		return nil
	}
	if t.Kind == ref.typ.Kind && (t.Kind == value.KindObject || t.Kind == value.KindString) {
		m.loans = append(m.loans, loan{variable: ref, copy: &callee.slots[i]})
	}
	return m.passValue(callee, i, v)
}

func (m *machine) passValue(callee *frame, i int, v value.Value) *value.Error {
	v, err := m.coerce(v, callee.parameter(i).Type)
	if err != nil {
		return err
	}
	return m.passCopy(callee, i, v)
}

// passCopy gives a parameter a value of its type, in the callee's own slot.
func (m *machine) passCopy(callee *frame, i int, v value.Value) *value.Error {
	v, err := m.own(v)
	if err == nil {
		callee.slots[i] = v
		callee.alias(i, &callee.slots[i], callee.parameter(i).Type)
	}
	return err
}

func (m *machine) passOmitted(callee *frame, i int) *value.Error {
	v, err := omitted(callee.parameter(i))
	if err != nil {
		return err
	}
	return m.passValue(callee, i, v)
}

// omitted returns what an Optional parameter gets without an argument, before coercion.
func omitted(parameter *symbol.Variable) (value.Value, *value.Error) {
	switch {
	case parameter.Default != nil:
		return *parameter.Default, nil
	case parameter.Type.Kind == value.KindVariant:
		return value.Missing(), nil
	}
	return parameter.Type.Default()
}
