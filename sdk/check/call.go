package check

// Mapping the arguments of an early-bound call to parameters (§5.3.1.11).

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// maxArguments bounds the memory of calls, since one token can stand for 60 omitted arguments.
const maxArguments = 4_000_000

// call binds a call of p. That of a Property Let or Set has the type of the assigned value.
func (c *checker) call(p *symbol.Procedure, r referent, args []*syntax.Arg) checked.Expr {
	params := indexes(p)
	gathers := len(params) > 0 && params[len(params)-1].ParamArray
	if gathers {
		params = params[:len(params)-1]
	}
	if c.arguments += len(params); c.arguments > maxArguments {
		return c.fail(diag.OutOfMemory, c.item, fmt.Sprintf("the calls of the project have more than %d arguments, omitted ones included", maxArguments))
	}
	call := &checked.Call{
		Typed: c.typed(valueType(p)), Procedure: p, Object: r.object, Qualified: r.qualified,
		Arguments: make([]checked.Expr, len(params)),
	}
	for i, a := range args {
		switch {
		case a.Name != nil && inLine.of(p) && !r.qualified && c.profile.noNamesForIntrinsics():
			return c.fail(diag.SyntaxError, a.Name, p.Name+" takes no named argument, though VBA."+p.Name+" does")
		case a.Name != nil && gathers && c.profile.noNamesWithParamArray():
			return c.fail(diag.InvalidParamArrayUse, a.Name, p.Name+" has a ParamArray, so no argument can be named")
		case a.Name != nil && (len(params) > 0 || gathers):
			i = slices.IndexFunc(params, func(v *symbol.Variable) bool { return strings.EqualFold(c.parameterName(v), a.Name.Name) })
			if i < 0 {
				return c.fail(diag.NamedArgumentNotFound, a.Name, a.Name.Name)
			}
			if call.Arguments[i] != nil {
				return c.fail(diag.NamedArgumentRepeated, a.Name, a.Name.Name)
			}
		case i < len(params):
		case gathers:
			call.Rest = append(call.Rest, c.argument(a, gathered, p))
			continue
		default:
			return c.fail(diag.WrongNumberOfArguments, r.at, p.Name)
		}
		call.Arguments[i] = c.argument(a, params[i], p)
	}
	for i, v := range params {
		if call.Arguments[i] == nil && !v.Optional {
			return c.fail(diag.ArgumentNotOptional, r.at, v.Name+" of "+p.Name)
		}
	}
	if p.Module.Library {
		return c.libraryCall(call, r, len(args))
	}
	return call
}

func (c *checker) parameterName(v *symbol.Variable) string {
	if name, ok := library().officeNames[v]; ok && c.profile.officeParameterNames() {
		return name
	}
	return v.Name
}

// gathered stands for the parameter that an argument of a ParamArray is given to.
var gathered = &symbol.Variable{Type: value.TypeVariant}

// argumentValue binds what is written as an argument. ByVal makes a value of a variable.
func (c *checker) argumentValue(a *syntax.Arg) checked.Expr {
	e := c.expr(a.Value)
	if a.ByVal && !mayBeObject(e.Type()) {
		return parenthesize(e)
	}
	return e
}

func (c *checker) argument(a *syntax.Arg, param *symbol.Variable, p *symbol.Procedure) checked.Expr {
	if a.Value == nil {
		return nil
	}
	to := c.typed(param.Type).T
	if a.ByVal {
		c.byVal(a, param, p)
	}
	if param == p.Parameters[0] {
		if e := c.specialArgument(a, p); e != nil {
			return e
		}
	}
	e := c.argumentValue(a)
	switch {
	case to == anyType:
		c.anyArgument(e, a)
	case p.External && to.Kind == value.KindArray:
	case param.ByRef && !p.External && !p.Module.Library && isParamArray(e):
		c.report(diag.InvalidParamArrayUse, a, nameOf(unparenthesized(a.Value)))
	default:
		c.pass(e, param, a, diag.ByRefTypeMismatch)
	}
	return e
}

// byVal checks an argument that is written with ByVal (§5.6.13.1).
func (c *checker) byVal(a *syntax.Arg, param *symbol.Variable, p *symbol.Procedure) {
	switch {
	case param.Type.Kind == value.KindArray:
		c.report(diag.ArrayMustBeByRef, a, param.Name)
	case p.External || takesAny.of(p):
	case !c.profile.byValAtAnyCall():
		c.report(diag.ByValNotAllowed, a, p.Name+" is no Declare")
	case param.ByRef:
		c.report(diag.TypeMismatch, a, param.Name+" is ByRef")
	}
}

func (c *checker) anyArgument(e checked.Expr, at syntax.Node) {
	if e.Type().Kind == value.KindArray {
		c.report(diag.TypeMismatch, at, "an array cannot be passed As Any")
	}
}

func withoutParentheses(e checked.Expr) checked.Expr {
	if p, ok := e.(*checked.Parenthesized); ok {
		return withoutParentheses(p.Operand)
	}
	return e
}

func isParamArray(e checked.Expr) bool {
	v, ok := withoutParentheses(e).(*checked.Variable)
	return ok && v.Symbol.ParamArray
}

// pass checks an argument against its parameter. A variable of the wrong type is a misfit.
func (c *checker) pass(e checked.Expr, param *symbol.Variable, at syntax.Node, misfit diag.Code) {
	from, to := e.Type(), param.Type
	_, parenthesized := e.(*checked.Parenthesized)
	switch {
	case to.Kind == value.KindArray:
		if parenthesized || from.Kind != value.KindArray || !sameElements(from.Elem, to.Elem) {
			c.report(diag.ArrayOrRecordExpected, at, param.Name+" is "+to.String())
		}
	case to.Kind == value.KindVariant:
		c.toVariant(from, at)
	case to.Kind == value.KindRecord && parenthesized:
		c.report(diag.VariableRequired, at, "a user-defined type cannot be passed in parentheses")
	case param.ByRef && isVariable(e) && !aliases(from, to):
		c.report(misfit, at, from.String()+" for "+param.Name+" As "+to.String())
	case to.Kind == value.KindObject:
		c.needObject(e, at)
	default:
		c.coercible(e, to, at)
	}
}

// aliases reports whether a variable can be given to a ByRef parameter. Objects of another
// class, and fixed-length strings, are copied in and back.
func aliases(from, to *value.Type) bool {
	return from.Kind == to.Kind && (to.Kind != value.KindRecord || from == to)
}

// sameElements is stricter than Type.Same: an enum is no Long here (VBC09362).
func sameElements(t, u *value.Type) bool {
	return t.Same(u) && (t.Name == "") == (u.Name == "")
}

// specialArgument binds the first argument of the library functions that do not take it as
// an ordinary Variant (§5.5.1.1). For any other it returns nil.
func (c *checker) specialArgument(a *syntax.Arg, p *symbol.Procedure) checked.Expr {
	var e checked.Expr
	switch {
	case takesArray.of(p):
		if !isLExpression(a.Value) {
			c.report(diag.SyntaxError, a, p.Name+" needs the name of an array")
		}
		e = c.operand(a.Value, diag.ExpectedArray)
		c.needArray(e, a.Value)
	case takesStorage.of(p):
		e = c.operand(a.Value, diag.VariableRequired)
		t := c.simpleType(e, a)
		if t.Kind != value.KindArray && t.Kind != value.KindRecord && !isStringOrVariant(t) && (!isStorage(withoutParentheses(e)) || t != e.Type()) {
			c.report(diag.VariableRequired, a, p.Name+" needs a string or a variable")
		}
	case takesAny.of(p):
		e = c.argumentValue(a)
		c.anyArgument(e, a)
	case takesNumber.of(p):
		e = c.expr(a.Value)
		c.toVariant(c.simpleType(e, a), a)
	case takesScalar.of(p):
		e = c.as(a.Value, value.TypeString)
	}
	return e
}

func (c *checker) libraryCall(call *checked.Call, r referent, count int) checked.Expr {
	switch p := call.Procedure; {
	case needsTwo.of(p):
		if count < 2 {
			c.report(diag.ArgumentNotOptional, r.at, p.Name+" needs two strings")
		}
	case takesStorage.of(p):
		// Only Null makes the result anything but a Long.
		switch t := call.Arguments[0].Type(); {
		case mayBeObject(t):
		case t.Kind == value.KindArray && !r.qualified && c.profile.noLenOfArray():
			return c.fail(diag.VariableRequired, r.at, p.Name+" takes no array, though VBA."+p.Name+" does")
		case (t.Kind.Scalar() && t.Kind != value.KindString || c.isSmallRecord(t)) && c.profile.integerLenOfStorage():
			call.T = value.TypeLong
			return &checked.Call{Typed: checked.Typed{T: value.TypeInteger}, Procedure: library().function("CInt"), Arguments: []checked.Expr{call}}
		default:
			call.T = value.TypeLong
		}
	case takesNumber.of(p):
		// A call on a number has that number's type (§6.1.2.3.1.16, §6.1.2.10.1.1).
		if kind := call.Arguments[0].Type().Kind; kind.Numeric() {
			call.T = kind.Type()
		}
		if v := constantValue(call.Arguments[0]); call.T == value.TypeLong && negatesToItself(value.OpNeg, v) {
			return &checked.Parenthesized{Typed: call.Typed, Operand: call.Arguments[0]}
		}
	}
	if !r.qualified && c.profile.intrinsicsAreTyped() {
		return typedIntrinsic(call)
	}
	return call
}

// typedIntrinsic gives Sgn, Abs, Int and Fix the declared types that they have as Office's operators.
func typedIntrinsic(call *checked.Call) checked.Expr {
	switch p := call.Procedure; {
	case givesSign.of(p):
		call.T = value.TypeInteger
	case !takesNumber.of(p):
	case call.Arguments[0].Type().Kind == value.KindString:
		call.T = value.TypeDouble
	case call.T == value.TypeByte, call.T.Kind.Integral() && givesWhole.of(p):
		return parenthesize(call.Arguments[0])
	}
	return call
}

// constantValue returns the value of arithmetic on constants, or Empty for anything else.
func constantValue(e checked.Expr) (v value.Value) {
	switch e := withoutParentheses(e).(type) {
	case *checked.Constant:
		v = e.Value
	case *checked.Unary:
		if a := constantValue(e.Operand); a.Kind().Integral() {
			v, _ = value.Unary(e.Op, a, value.Mode{})
		}
	case *checked.Binary:
		if a, b := constantValue(e.Left), constantValue(e.Right); a.Kind().Integral() && b.Kind().Integral() && e.Op != value.OpIs {
			v, _ = value.Binary(e.Op, a, b, value.Mode{})
		}
	case *checked.Call:
		if keepsConstant.of(e.Procedure) {
			if a := constantValue(e.Arguments[0]); a.Kind() != value.KindEmpty {
				v, _ = value.Coerce(a, e.T)
			}
		}
	}
	return v
}

func (c *checker) callStmt(s *syntax.CallStmt) checked.Stmt {
	r := c.callee(s.Callee)
	if _, indexed := s.Callee.(*syntax.IndexExpr); indexed && len(s.Args) == 0 {
		return c.invoke(r.expr, s.Callee)
	}
	if r.expr != nil {
		_, field := r.expr.(*checked.ObjectField)
		_, variable := r.expr.(*checked.Variable)
		_, constant := r.expr.(*checked.Constant)
		_, inRecord := r.expr.(*checked.Field)
		switch t := r.expr.Type(); {
		case t.Kind == value.KindObject && (!r.local || !s.Keyword):
		case field:
			c.report(diag.InvalidUseOfProperty, r.at, nameOf(r.at))
		case r.local:
			c.report(diag.ExpectedProcedure, r.at, nameOf(r.at))
		case variable || constant:
			c.report(diag.VariableAsProcedure, r.at, nameOf(r.at))
		case inRecord || t.Kind != value.KindVariant:
			c.report(diag.ExpectedProcedure, r.at, nameOf(r.at))
		}
	}
	return c.invoke(c.apply(r, s.Args, calling), s.Callee)
}

func (c *checker) invoke(callee checked.Expr, at syntax.Expr) checked.Stmt {
	switch callee.(type) {
	case *checked.Call, *checked.Late:
	default:
		c.report(diag.ExpectedProcedure, at, nameOf(at))
	}
	return &checked.Invoke{Callee: callee}
}

func (c *checker) raiseEvent(s *syntax.RaiseEventStmt) checked.Stmt {
	event := c.unit.events[symbol.Key(s.Name.Name)]
	if event == nil {
		c.report(diag.EventNotDefined, s.Name, s.Name.Name)
		return nil
	}
	raise := &checked.RaiseEvent{Event: event}
	if len(s.Args) != len(event.Parameters) {
		c.report(diag.InvalidEventArguments, s.Name, event.Name)
		return nil
	}
	for i, a := range s.Args {
		e, param := c.expr(a.Value), event.Parameters[i]
		if from, to := e.Type(), c.typed(param.Type).T; !mayBeObject(from) && to.Kind != value.KindVariant &&
			(to.Kind == value.KindObject || !letCoercible(from, to)) {
			c.report(diag.InvalidEventArguments, a, from.String()+" for "+param.Name+" As "+to.String())
		}
		c.pass(e, param, a, diag.InvalidEventArguments)
		raise.Arguments = append(raise.Arguments, e)
	}
	return raise
}
