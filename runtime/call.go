package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// invokeFn is a bound call. Only a Property Let or Set looks at the assigned value.
type invokeFn func(f *frame, assigned value.Value) (value.Value, *value.Error)

// callSite is an early-bound call of a procedure of the program.
type callSite struct {
	declared *symbol.Procedure
	method   bool
	receiver *valueOperand // of a method; nil where Me is implied
	numbers  []numberByRef
	passes   []passFn // the other arguments, in order
	dispatch
}

// callSite binds e. A procedure that implements an interface's has the same parameters, so the
// same passes serve it.
func (b *binder) callSite(e *checked.Call) *callSite {
	s := &callSite{declared: e.Procedure, method: e.Procedure.Module.Class != nil, dispatch: dispatch{procedure: b.m.procedure(e.Procedure)}}
	if e.Object != nil {
		s.receiver = new(b.valueOperand(e.Object))
	}
	s.numbers, s.passes = b.passes(e)
	return s
}

// call binds an early-bound call that is no assignment.
func (b *binder) call(e *checked.Call) valueFn {
	if e.Procedure.Module.Library {
		return b.libraryCall(e)
	}
	s := b.callSite(e)
	return func(f *frame) (value.Value, *value.Error) { return s.invoke(f, nil) }
}

// programCall returns the site of e, if it calls a procedure of the program. A closure that
// invokes that itself saves the one that value would make.
func (b *binder) programCall(e checked.Expr) *callSite {
	if call, ok := e.(*checked.Call); ok && !call.Procedure.Module.Library {
		defer b.nest()()
		defer b.pin(false)()
		return b.callSite(call)
	}
	return nil
}

func (b *binder) callStatement(s *checked.Invoke) stepFn {
	if site := b.programCall(s.Callee); site != nil {
		return func(f *frame) (int, *value.Error) {
			_, err := site.invoke(f, nil)
			return f.pc + 1, err
		}
	}
	callee := b.value(s.Callee)
	return func(f *frame) (int, *value.Error) {
		_, err := callee(f)
		return f.pc + 1, err
	}
}

// invoke makes the call. For a Property Let or Set, assigned is the value.
func (s *callSite) invoke(f *frame, assigned *value.Value) (_ value.Value, err *value.Error) {
	var me *instance
	switch {
	case !s.method:
	case s.receiver == nil:
		me = f.me
	default:
		v, err := s.receiver.read(anyShape, f)
		if me, _ = v.Object().(*instance); err == nil && (me == nil || me.class != s.class) {
			err = s.update(s.declared, v)
		}
		if err != nil {
			return value.Value{}, err
		}
	}
	if err = f.m.ready(s.procedure); err != nil {
		return value.Value{}, err
	}
	callee := f.m.reserve(s.procedure, me)
	if assigned != nil {
		if err := f.m.passValue(callee, len(s.declared.Parameters)-1, *assigned); err != nil {
			return callee.call(err)
		}
	}
	for i := range s.numbers {
		n := &s.numbers[i]
		callee.near[n.position%nearCount] = n.at(f)
	}
	for _, pass := range s.passes {
		if err := pass(f, callee); err != nil {
			return callee.call(err)
		}
	}
	return callee.call(nil)
}

func (b *binder) propertyTarget(e *checked.Call) putFn {
	var invoke invokeFn
	if e.Procedure.Module.Library {
		invoke = b.libraryAssignment(e)
	} else {
		s := b.callSite(e)
		invoke = func(f *frame, v value.Value) (value.Value, *value.Error) { return s.invoke(f, &v) }
	}
	set := e.Procedure.Kind == syntax.PropertySet
	return func(f *frame, v value.Value) *value.Error {
		if set && v.Kind() != value.KindObject {
			return value.Raise(value.ObjectRequired)
		}
		_, err := invoke(f, v)
		return err
	}
}

// dispatch is what a call ran for the class of its latest object.
type dispatch struct {
	class     *class
	procedure *procedure
}

func (d *dispatch) update(declared *symbol.Procedure, object value.Value) *value.Error {
	me, err := instanceOf(object)
	if err != nil {
		return err
	}
	implementation := me.class.implementing(declared)
	if implementation == nil {
		return value.Raise(value.TypeMismatch)
	}
	*d = dispatch{me.class, me.class.m.procedure(implementation)}
	return nil
}
