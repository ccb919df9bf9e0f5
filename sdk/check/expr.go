package check

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// expr binds an expression that is read (§5.6).
func (c *checker) expr(x syntax.Expr) checked.Expr {
	switch x := x.(type) {
	case *syntax.Literal:
		return constantExpr(x.Value)
	case *syntax.MeExpr:
		if c.unit.Class == nil {
			return c.fail(diag.InvalidUseOfMe, x, "")
		}
		return &checked.Me{Typed: c.typed(c.unit.Class)}
	case *syntax.ParenExpr:
		return parenthesize(c.enclosed(c.expr(x.X), x))
	case *syntax.UnaryExpr:
		return c.unary(x)
	case *syntax.BinaryExpr:
		return c.binary(x)
	case *syntax.NewExpr:
		return c.newExpr(x)
	case *syntax.TypeOfExpr:
		return c.typeOf(x)
	case *syntax.AddressOfExpr:
		return c.addressOf(x)
	}
	return c.bind(x, reading)
}

func constantExpr(v value.Value) checked.Expr {
	return &checked.Constant{Typed: checked.Typed{T: literalType(v)}, Value: v}
}

func unparenthesized(x syntax.Expr) syntax.Expr {
	for {
		p, ok := x.(*syntax.ParenExpr)
		if !ok {
			return x
		}
		x = p.X
	}
}

// isLExpression reports whether x is written as a name, a member or a call.
func isLExpression(x syntax.Expr) bool {
	switch x.(type) {
	case *syntax.Ident, *syntax.MemberExpr, *syntax.IndexExpr, *syntax.MeExpr:
		return true
	}
	return false
}

// operand is expr where a project, a module or an enum is refused with the place's own code.
func (c *checker) operand(x syntax.Expr, code diag.Code) checked.Expr {
	r := c.refer(x)
	if r.namespace != nil {
		return c.fail(code, x, r.namespace.Identifier()+" is no value")
	}
	return c.use(r, reading)
}

// object binds an operand of Is or the value of a Set.
func (c *checker) object(x syntax.Expr) checked.Expr {
	e := c.operand(x, diag.TypeMismatch)
	c.needObject(e, x)
	return e
}

// enclosed checks what stands in parentheses, which take an object's value (§5.6.6).
func (c *checker) enclosed(e checked.Expr, at syntax.Node) checked.Expr {
	if !isNothing(e) {
		c.simpleType(e, at)
	}
	return e
}

func parenthesize(e checked.Expr) checked.Expr {
	t := e.Type()
	switch {
	case isNothing(e):
		return e
	case t.Kind == value.KindObject:
		t = value.TypeVariant
	case t.Length > 0:
		t = value.TypeString
	}
	return &checked.Parenthesized{Typed: checked.Typed{T: t}, Operand: e}
}

// operandType returns the type by which an operator takes e. An object's value is a Variant.
func (c *checker) operandType(e checked.Expr, at syntax.Node) *value.Type {
	if e.Type().Kind != value.KindObject {
		return e.Type()
	}
	if t := c.simpleType(e, at); t.Kind == value.KindObject {
		c.report(diag.TypeMismatch, at, "the default member of "+e.Type().String()+" is an object")
	}
	return value.TypeVariant
}

func (c *checker) unary(x *syntax.UnaryExpr) checked.Expr {
	var e checked.Expr
	if x.Op == value.OpNot {
		e = c.expr(x.X)
	} else {
		e = c.operand(x.X, diag.TypeMismatch)
	}
	if e.Type().Kind == value.KindLong && negatesToItself(x.Op, constantValue(e)) {
		return e
	}
	from := c.operandType(e, x.X)
	if x.Op == value.OpNot && from.Kind == value.KindArray && c.profile.notOfArray() {
		from = value.TypeVariant
	}
	t, ok := value.UnaryType(x.Op, from)
	if !ok {
		return c.fail(diag.TypeMismatch, x, x.Op.String()+" "+from.String())
	}
	return &checked.Unary{Typed: checked.Typed{T: t}, Op: x.Op, Operand: e}
}

func (c *checker) binary(x *syntax.BinaryExpr) checked.Expr {
	if x.Op == value.OpIs {
		return &checked.Binary{Typed: checked.Typed{T: value.TypeBoolean}, Op: x.Op, Left: c.object(x.X), Right: c.object(x.Y)}
	}
	left, right := c.operand(x.X, diag.TypeMismatch), c.operand(x.Y, diag.TypeMismatch)
	l, r := c.operandType(left, x.X), c.operandType(right, x.Y)
	t, ok := value.BinaryType(x.Op, l, r)
	if !ok {
		return c.fail(diag.TypeMismatch, x, l.String()+" "+x.Op.String()+" "+r.String())
	}
	return &checked.Binary{Typed: checked.Typed{T: t}, Op: x.Op, Left: left, Right: right}
}

func (c *checker) newExpr(x *syntax.NewExpr) checked.Expr {
	s := c.typeSymbol(x.Type)
	if m, ok := s.(*symbol.Module); ok && m.Class != nil {
		c.creatable(m.Class, x.Type)
		return &checked.New{Typed: c.typed(m.Class)}
	}
	return c.fail(diag.TypeMismatch, x.Type, typeName(x.Type)+" is no class")
}

func (c *checker) typeOf(x *syntax.TypeOfExpr) checked.Expr {
	e, of := c.operand(unparenthesized(x.X), diag.TypeMismatch), c.namedType(x.Type)
	if e.Type().Kind != value.KindRecord {
		c.needObject(e, x.X)
	}
	return &checked.TypeOf{Typed: checked.Typed{T: value.TypeBoolean}, Operand: e, Of: of}
}

func (c *checker) addressOf(x *syntax.AddressOfExpr) checked.Expr {
	if m, ok := x.X.(*syntax.MemberExpr); ok && c.namedClass(m.X) != nil {
		return c.fail(diag.InvalidAddressOf, x, nameOf(x.X))
	}
	switch r := c.callee(x.X); {
	case r.namespace != nil:
		return c.namespaceAsValue(r)
	case r.expr != nil:
		return c.fail(diag.ExpectedProcedure, x.X, nameOf(x.X))
	case r.member != nil && r.member.Get != nil && r.member.Get.Module.Class == nil && r.member.Get.Syntax != nil:
		return &checked.AddressOf{Typed: checked.Typed{T: value.TypeLongLong}, Procedure: r.member.Get}
	}
	return c.fail(diag.InvalidAddressOf, x, nameOf(x.X))
}
