package check

// Constant expressions (§5.6.16.1). Nothing else is folded: elsewhere an overflow is a
// run-time error.

import (
	"math"

	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/internal/constant"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// maxFoldedText bounds the work on strings, since each constant could double the one before.
const maxFoldedText = 1 << 25

func (c *checker) defineConstant(k *symbol.Constant, decl *syntax.Const) {
	var t *value.Type
	if decl.Type != nil || decl.Name.Suffix != 0 {
		t = c.declaredType(decl.Name, decl.Type)
		if !t.Kind.Scalar() || isProjectEnum(t) {
			c.report(diag.InvalidConstantType, decl, t.String())
		}
	}
	folded := c.fold(decl.Value, false)
	if folded.Value.Kind() == value.KindObject {
		c.report(diag.InvalidConstantType, decl.Value, "Nothing")
	}
	if t == nil {
		t = folded.Type
	}
	if v := c.convert(folded.Value, t, decl.Value); !c.faulted {
		if k.Type, k.Value = t, v; t.Length > 0 {
			k.Type = value.TypeString
		}
	}
}

// isProjectEnum reports an Enum that is not the library's.
func isProjectEnum(t *value.Type) bool {
	return t.Kind == value.KindLong && t.Name != "" && library().types[t.Name] != t
}

func (c *checker) defineEnumMember(k *symbol.Constant, enum *value.Type, decl *syntax.Const, previous *symbol.Constant) {
	var n int32
	switch {
	case decl.Value != nil:
		c.inEnum = true
		n = c.constantLong(decl.Value, true)
	case previous != nil:
		before := c.constant(previous, decl).Value.Int()
		if before == math.MaxInt32 {
			c.report(diag.Overflow, decl, k.Name)
		}
		n = int32(before + 1)
	}
	if !c.faulted {
		k.Type, k.Value = enum, value.NewLong(n)
	}
}

// constant returns k once it is resolved.
func (c *checker) constant(k *symbol.Constant, at syntax.Node) symbol.Constant {
	if c.declaredBelow(k) || c.inEnum && c.unit.enumMembers[k] && c.unit.positions[k].Compare(c.item.Pos()) > 0 {
		c.report(diag.ConstantRequired, at, k.Name+" is declared further down")
		return symbol.Constant{Type: unknown}
	}
	if !c.resolve(k) {
		c.report(diag.ConstantRequired, at, k.Name+" depends on itself")
	}
	c.typed(k.Type)
	return *k
}

func (c *checker) constantLong(x syntax.Expr, calls bool) int32 {
	return int32(c.convert(c.fold(x, calls).Value, value.TypeLong, x).Int())
}

// convert Let-coerces a constant. After a fault it gives Empty.
func (c *checker) convert(v value.Value, to *value.Type, at syntax.Node) value.Value {
	switch {
	case c.faulted:
	case v.Kind() == value.KindObject:
		c.report(diag.InvalidUseOfObject, at, "Nothing")
	case !to.Kind.Scalar():
		c.report(diag.TypeMismatch, at, v.Kind().String()+" to "+to.String())
	default:
		converted, err := value.Coerce(v, to)
		return c.evaluated(converted, err, at)
	}
	return value.Value{}
}

// evaluated turns the error of an operation on constants into a diagnostic.
func (c *checker) evaluated(v value.Value, err *value.Error, at syntax.Node) value.Value {
	if err == nil {
		return v
	}
	switch err.Number {
	case value.Overflow:
		c.report(diag.Overflow, at, "")
	case value.DivisionByZero:
		c.report(diag.DivisionByZero, at, "")
	case value.OutOfMemory, value.OutOfStringSpace:
		c.report(diag.OutOfMemory, at, "")
	case value.TypeMismatch:
		c.report(diag.TypeMismatch, at, "")
	default:
		c.report(diag.TypeMismatch, at, err.Description)
	}
	return value.Value{}
}

// literalType returns the declared type of a literal: Variant for Empty and Null (MS-VBAL §5.6.5).
func literalType(v value.Value) *value.Type {
	if v.Kind() == value.KindEmpty || v.Kind() == value.KindNull {
		return value.TypeVariant
	}
	return v.Kind().Type()
}

// fold evaluates a constant expression. With calls it may use the intrinsic functions of
// MS-VBAL §5.6.16.1, which RD-VBAL denies to a Const (VBC09350).
func (c *checker) fold(x syntax.Expr, calls bool) symbol.Constant {
	c.depth++
	k := c.foldNode(x, calls)
	c.depth--
	if k.Value.Kind() == value.KindString {
		if c.foldedText += k.Value.Str().Len(); c.foldedText > maxFoldedText {
			c.report(diag.OutOfMemory, x, "the constant expressions of a project can yield at most 33,554,432 characters")
			return symbol.Constant{Type: unknown}
		}
		if units := k.Value.Str().Units(); len(units) > 0 {
			k.Value = value.FromUnits(units).Value() // runs share a constant, so it has no room for their appends
		}
	}
	return k
}

func (c *checker) foldNode(x syntax.Expr, calls bool) symbol.Constant {
	switch x := x.(type) {
	case *syntax.Literal:
		return symbol.Constant{Type: literalType(x.Value), Value: x.Value}
	case *syntax.ParenExpr:
		return c.fold(x.X, calls)
	case *syntax.UnaryExpr:
		a := c.foldOperand(x.X, calls)
		if c.faulted || negatesToItself(x.Op, a.Value) {
			return a
		}
		mode := c.mode(a.Type, a.Type)
		v, err := value.Unary(x.Op, a.Value, mode)
		return folded(c.evaluated(v, err, x), mode)
	case *syntax.BinaryExpr:
		if x.Op == value.OpIs {
			break
		}
		a, b := c.foldOperand(x.X, calls), c.foldOperand(x.Y, calls)
		if c.faulted {
			return a
		}
		mode := c.mode(a.Type, b.Type)
		v, err := value.Binary(x.Op, a.Value, b.Value, mode)
		return folded(c.evaluated(v, err, x), mode)
	case *syntax.Ident, *syntax.MemberExpr:
		if k, ok := c.staticName(x).(*symbol.Constant); ok {
			folded := c.constant(k, x)
			if name, ok := x.(*syntax.Ident); ok {
				c.named(&folded, name) // checks its type character
			}
			return folded
		}
	case *syntax.IndexExpr:
		if !calls {
			break
		}
		if k, ok := c.foldCall(x); ok {
			return k
		}
	}
	c.report(diag.ConstantRequired, x, nameOf(x))
	return symbol.Constant{Type: unknown}
}

// negatesToItself reports the one constant whose negation wraps around (§3.2.0).
func negatesToItself(op value.Op, v value.Value) bool {
	return op == value.OpNeg && v.Kind() == value.KindLong && v.Int() == math.MinInt32
}

func (c *checker) foldOperand(x syntax.Expr, calls bool) symbol.Constant {
	k := c.fold(x, calls)
	if k.Value.Kind() == value.KindObject {
		c.report(diag.InvalidUseOfObject, x, "Nothing")
	}
	return k
}

func (c *checker) mode(left, right *value.Type) value.Mode {
	return value.Mode{
		LeftVariant: left.Kind == value.KindVariant, RightVariant: right.Kind == value.KindVariant,
		CompareText: c.unit.CompareText, Office: c.profile.office,
	}
}

func folded(v value.Value, mode value.Mode) symbol.Constant {
	if mode.LeftVariant || mode.RightVariant {
		return symbol.Constant{Type: value.TypeVariant, Value: v}
	}
	return symbol.Constant{Type: literalType(v), Value: v}
}

func (c *checker) foldCall(x *syntax.IndexExpr) (symbol.Constant, bool) {
	name, simple := x.X.(*syntax.Ident)
	if !simple || len(x.Args) != 1 || x.Args[0].Name != nil {
		return symbol.Constant{}, false
	}
	f := constant.Function(name.Name)
	if f == nil {
		return symbol.Constant{}, false
	}
	a := c.foldOperand(x.Args[0].Value, true)
	if c.faulted {
		return a, true
	}
	v, err := f(a.Value)
	return folded(c.evaluated(v, err, x), c.mode(a.Type, a.Type)), true
}

// staticName binds a name, or a chain of qualifiers, without declaring or calling anything.
// It returns nil for what needs an instance.
func (c *checker) staticName(x syntax.Expr) symbol.Symbol {
	switch x := x.(type) {
	case *syntax.Ident:
		s := c.lookup(x)
		if s == nil && c.unit.explicit {
			c.report(diag.VariableNotDefined, x, x.Name)
		}
		return s
	case *syntax.MemberExpr:
		if s := c.classConstant(x); s != nil {
			return s
		}
		if owner := c.staticName(x.X); isNamespace(owner) && !x.Bang {
			return c.qualified(owner, x.Name)
		}
	}
	return nil
}
