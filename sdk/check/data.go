package check

// The data manipulation statements (§5.4.3).

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

func (c *checker) dataStmt(s syntax.Stmt) checked.Stmt {
	switch s := s.(type) {
	case *syntax.LetStmt:
		return c.letStmt(s)
	case *syntax.SetStmt:
		return c.setStmt(s)
	case *syntax.ReDimStmt:
		redim := &checked.ReDim{Preserve: s.Preserve}
		for _, a := range s.Arrays {
			c.begin(a)
			redim.Arrays = append(redim.Arrays, c.resize(a, s.Preserve))
		}
		return redim
	case *syntax.EraseStmt:
		erase := &checked.Erase{}
		for _, x := range s.Arrays {
			e := c.operand(x, diag.ExpectedArray)
			if _, ok := e.(*checked.Constant); ok {
				c.report(diag.VariableRequired, x, nameOf(x))
			}
			c.needResizable(e, x)
			erase.Arrays = append(erase.Arrays, e)
		}
		return erase
	case *syntax.MidStmt:
		return &checked.Mid{
			Bytes: s.Bytes, Target: c.edited(c.stringVariable(s.Target, diag.TypeMismatch), s.Target),
			Start: c.as(s.Start, value.TypeLong), Length: c.as(s.Length, value.TypeLong), Value: c.as(s.Value, value.TypeString),
		}
	case *syntax.LSetStmt:
		return c.lsetStmt(s)
	case *syntax.RSetStmt:
		target := c.edited(c.stringVariable(s.Target, diag.InvalidRSet), s.Target)
		return &checked.Align{Right: true, Target: target, Value: c.as(s.Value, value.TypeString)}
	}
	return c.fileStmt(s)
}

// boundVariable binds an expression that must be a variable (§5.6.16.6).
func (c *checker) boundVariable(x syntax.Expr) checked.Expr {
	r := c.refer(x)
	if r.member == nil || r.own {
		if e := c.use(r, reading); isStorage(e) {
			return e
		}
	}
	return c.fail(diag.VariableRequired, x, nameOf(x))
}

// edited refuses a late-bound member as the variable that Mid, LSet or RSet changes (MS-VBAL §5.6.16.6).
func (c *checker) edited(e checked.Expr, x syntax.Expr) checked.Expr {
	if late, ok := e.(*checked.Late); ok && late.Name != "" {
		return c.fail(diag.VariableRequired, x, nameOf(x)+" is bound only at run time")
	}
	return e
}

func isStringOrVariant(t *value.Type) bool {
	return t.Kind == value.KindString || t.Kind == value.KindVariant
}

func (c *checker) stringVariable(x syntax.Expr, otherwise diag.Code) checked.Expr {
	e := c.boundVariable(x)
	if !isStringOrVariant(e.Type()) {
		c.report(otherwise, x, nameOf(x)+" is "+e.Type().String())
	}
	return e
}

func (c *checker) lsetStmt(s *syntax.LSetStmt) checked.Stmt {
	target := c.edited(c.boundVariable(s.Target), s.Target)
	if t := target.Type(); t.Kind != value.KindRecord {
		if !isStringOrVariant(t) {
			c.report(diag.InvalidLSet, s.Target, nameOf(s.Target)+" is "+t.String())
		}
		return &checked.Align{Target: target, Value: c.as(s.Value, value.TypeString)}
	}
	e := c.expr(s.Value)
	from, to := e.Type(), target.Type()
	references := from != to && (c.records[from].references || c.records[to].references)
	if from.Kind != value.KindRecord && from.Kind != value.KindVariant || references && c.profile.noLSetOfReferences() {
		c.report(diag.TypeMismatch, s.Value, from.String()+" to "+to.String())
	}
	return &checked.Align{Target: target, Value: e}
}

// target binds the left side of an assignment.
func (c *checker) target(x syntax.Expr, how usage) checked.Expr {
	e := c.bind(x, how)
	if _, ok := e.(*checked.Constant); ok {
		return c.fail(diag.AssignmentToConstant, x, nameOf(x))
	}
	return e
}

func (c *checker) letStmt(s *syntax.LetStmt) checked.Stmt {
	let := &checked.Let{Target: c.target(s.Target, letting), Value: c.expr(s.Value)}
	from, to := let.Value.Type(), let.Target.Type()
	call, _ := let.Target.(*checked.Call)
	switch {
	case call != nil && call.Procedure.Kind == syntax.PropertyLet && to.Kind == value.KindObject:
		c.needObject(let.Value, s.Value)
	case to.Kind == value.KindObject:
		c.letDefaultMember(let, s)
	case to.Kind == value.KindArray && (to.Bounds != nil || from.Kind.Scalar() && !letCoercible(from, to)):
		c.report(diag.AssignmentToArray, s.Target, nameOf(s.Target))
	default:
		c.coercible(let.Value, to, s.Value)
	}
	return let
}

// letDefaultMember checks a Let whose target is an object.
func (c *checker) letDefaultMember(let *checked.Let, s *syntax.LetStmt) {
	if isNothing(let.Value) {
		c.report(diag.InvalidUseOfObject, s.Value, "Nothing is assigned with Set")
	}
	c.toVariant(let.Value.Type(), s.Value)
	if class := c.classOf(let.Target.Type()); class != nil && class.Default != nil {
		if p := class.Default.Let; p != nil {
			c.needNoArguments(p, s.Target)
		} else if p := class.Default.Get; p != nil {
			c.needNoArguments(p, s.Target)
			if _, named := let.Target.(*checked.Call); c.profile.noLetThroughDefault() && !named && p.Kind == syntax.PropertyGet {
				c.report(diag.InvalidUseOfProperty, s.Target, class.Name+"."+p.Name+" has no Property Let")
			}
		}
	}
}

func (c *checker) setStmt(s *syntax.SetStmt) checked.Stmt {
	target := c.target(s.Target, setting)
	switch t := target.(type) {
	case *checked.Me:
		c.report(diag.InvalidUseOfMe, s.Target, "Me cannot be assigned")
	case *checked.Variable:
		if t.Symbol.Storage == symbol.DefaultInstance && !c.profile.setDefaultInstance() {
			c.report(diag.InvalidUseOfObject, s.Target, t.Symbol.Name+" is a default instance")
		}
	}
	if !mayBeObject(target.Type()) {
		c.report(diag.ObjectRequired, s.Target, nameOf(s.Target)+" is "+target.Type().String())
	}
	return &checked.Set{Target: target, Value: c.object(s.Value)}
}

func (c *checker) resize(a *syntax.ReDimArray, preserve bool) checked.Resize {
	if name, ok := a.X.(*syntax.Ident); ok && preserve && c.profile.preserveDeclaresNothing() && c.lookup(name) == nil {
		c.report(diag.VariableNotDefined, name, name.Name)
	}
	var r checked.Resize
	if a.Type != nil {
		r.Elem = c.asType(a.Type)
	}
	r.Array = c.resized(a, r.Elem)
	c.needResizable(r.Array, a.X)
	switch t := r.Array.Type(); {
	case t.Bounds != nil:
		c.report(diag.ArrayAlreadyDimensioned, a.X, nameOf(a.X))
	case r.Elem == nil:
		if name, ok := a.X.(*syntax.Ident); ok && t.Kind == value.KindVariant {
			r.Implied = c.declaredType(name, nil)
		}
	case t.Kind != value.KindArray:
		c.toVariant(r.Elem, a.Type)
	case !t.Elem.Same(r.Elem) || a.Type.New != isAutoNew(r.Array):
		c.report(diag.ElementTypeChanged, a.Type, nameOf(a.X)+" is "+t.String())
	}
	for _, b := range a.Bounds {
		lower := c.as(b.Lower, value.TypeLong)
		if lower == nil {
			lower = constantExpr(value.NewLong(int32(c.unit.Base)))
		}
		r.Dimensions = append(r.Dimensions, checked.Dimension{Lower: lower, Upper: c.as(b.Upper, value.TypeLong)})
	}
	return r
}

// needResizable checks an array of Erase or ReDim.
func (c *checker) needResizable(e checked.Expr, at syntax.Node) {
	if c.profile.noResizedParamArray() && isParamArray(e) {
		c.report(diag.InvalidParamArrayUse, at, nameOf(at))
	}
	c.needArray(e, at)
}

func isAutoNew(e checked.Expr) bool {
	switch e := e.(type) {
	case *checked.Variable:
		return e.Symbol.AutoNew
	case *checked.Field:
		return e.Record.Type().Fields[e.Index].AutoNew
	}
	return false
}

// resized binds the array of a ReDim. A name that matches no variable or constant declares one.
func (c *checker) resized(a *syntax.ReDimArray, elem *value.Type) checked.Expr {
	switch x := a.X.(type) {
	case *syntax.Ident:
		if s := c.lookup(x); s != nil {
			if v, ok := s.(*symbol.Variable); ok && c.implicit[v] {
				c.report(diag.InvalidReDim, x, "an earlier use declares "+x.Name)
			}
			if r := c.simpleName(s, x); r.expr != nil || r.own {
				return c.use(r, reading)
			}
		}
		if elem == nil {
			elem = c.declaredType(x, nil)
		}
		v := c.newLocal(x, arrayOf(elem), false)
		v.AutoNew = a.Type != nil && a.Type.New
		return c.variable(v)
	case *syntax.MemberExpr:
		owner := c.owner(x)
		if owner.expr != nil && owner.expr.Type() == value.TypeObject {
			return c.fail(diag.InvalidReDim, x, x.Name.Name+" is a member of an object")
		}
		if owner.expr != nil && owner.expr.Type().Kind == value.KindObject {
			return c.fail(diag.MemberNotFound, x.Name, x.Name.Name+" is a member of an object, which ReDim cannot reach")
		}
		if r := c.memberOf(owner, x.Name); r.member == nil {
			return c.use(r, reading)
		}
		return c.fail(diag.VariableRequired, x, x.Name.Name)
	}
	return c.boundVariable(a.X)
}
