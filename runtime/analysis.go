package runtime

import (
	"slices"

	"github.com/vbal/vbal/runtime/internal/library"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// What the binder asks of checked expressions and declared types.

// lastCall returns the index of the last operand that calls a procedure of the program, or -1.
func (b *binder) lastCall(operands []checked.Expr) int {
	for i, e := range slices.Backward(operands) {
		if b.callsProgram(e) {
			return i
		}
	}
	return -1
}

// callsProgram reports whether e, or any part of it, calls a procedure of the program.
func (b *binder) callsProgram(e checked.Expr) bool {
	calls, known := b.calls[e]
	if known {
		return calls
	}
	switch e := e.(type) {
	case *checked.Call:
		calls = !e.Procedure.Module.Library || libraryMember(e.Procedure).Intrinsic == library.CallByName
	case *checked.Late:
		calls = e.Name != ""
	case *checked.New:
		calls = true
	}
	if operands := operandsOf(e); operands != nil {
		calls = calls || slices.ContainsFunc(operands, b.callsProgram)
		b.calls[e] = calls
	}
	return calls
}

// operandsOf returns the operands of e. An omitted one is nil.
func operandsOf(e checked.Expr) []checked.Expr {
	switch e := e.(type) {
	case *checked.Call:
		return slices.Concat([]checked.Expr{e.Object}, e.Arguments, e.Rest)
	case *checked.Late:
		return append([]checked.Expr{e.Target}, argumentValues(e.Arguments)...)
	case *checked.Element:
		return append(slices.Clip(e.Subscripts), e.Array)
	case *checked.Field:
		return []checked.Expr{e.Record}
	case *checked.ObjectField:
		return []checked.Expr{e.Object}
	case *checked.Parenthesized:
		return []checked.Expr{e.Operand}
	case *checked.Unary:
		return []checked.Expr{e.Operand}
	case *checked.Binary:
		return []checked.Expr{e.Left, e.Right}
	case *checked.TypeOf:
		return []checked.Expr{e.Operand}
	}
	return nil
}

func argumentValues(arguments []checked.Argument) []checked.Expr {
	values := make([]checked.Expr, len(arguments))
	for i, a := range arguments {
		values[i] = a.Value
	}
	return values
}

// namesVariable reports whether e names storage that a ByRef parameter can alias (§5.3.1.11).
// For a late-bound index expression that is so only if it turns out to be an array's element.
func namesVariable(e checked.Expr) bool {
	switch e := e.(type) {
	case *checked.Variable:
		return !e.Symbol.WithEvents
	case *checked.Field:
		return namesVariable(e.Record)
	case *checked.Element:
		return namesVariable(e.Array)
	case *checked.WithTarget:
		return e.T.Kind == value.KindRecord
	case *checked.Late:
		return e.Name == "" && e.Target.Type().Kind == value.KindVariant && namesVariable(e.Target)
	}
	return false
}

// createsOnUse reports whether using e gives it an object if it has none.
func createsOnUse(e checked.Expr) bool { return e.Type().Kind == value.KindObject && autoNew(e) }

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

func namesParamArray(e checked.Expr) bool {
	v, ok := e.(*checked.Variable)
	return ok && v.Symbol.ParamArray
}

func mayBeObject(t *value.Type) bool {
	return t.Kind == value.KindVariant || t.Kind == value.KindObject
}

// passesAsItIs reports whether no value of one declared type needs coercion to another.
func passesAsItIs(from, to *value.Type) bool {
	return to.Kind == value.KindVariant || to.Kind == from.Kind && to.Kind.Scalar() && to.Length == 0
}

func indexable(t *value.Type) bool { return mayBeObject(t) || t.Kind == value.KindArray }

func constantExpr(v value.Value) *checked.Constant {
	return &checked.Constant{Typed: checked.Typed{T: v.Kind().Type()}, Value: v}
}

// assigns reports whether p is a Property Let or Set.
func assigns(p *symbol.Procedure) bool {
	return p.Kind == syntax.PropertyLet || p.Kind == syntax.PropertySet
}

// integralOrFloating reports whether values of a kind reach Double by a plain conversion.
func integralOrFloating(k value.Kind) bool { return k.Integral() || k.Floating() }

// names reports whether e is just the variable v.
func names(e checked.Expr, v *symbol.Variable) bool {
	variable, ok := e.(*checked.Variable)
	return ok && variable.Symbol == v
}

// isPart reports whether e is an element or a field.
func isPart(e checked.Expr) bool {
	switch e.(type) {
	case *checked.Element, *checked.Field:
		return true
	}
	return false
}

func isLate(e checked.Expr) bool {
	_, ok := e.(*checked.Late)
	return ok
}
