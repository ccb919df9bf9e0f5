package check

// Simple names and member access (§5.6.10 to §5.6.12, §5.6.15).

import (
	"cmp"
	"strings"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// referent is what an expression refers to before its use is known (§5.6.1). One of expr,
// member, namespace and lateName is set.
type referent struct {
	at        syntax.Expr
	expr      checked.Expr   // a value or a variable
	member    *symbol.Member // a procedure or a property
	namespace symbol.Symbol  // a project, a module or an enum
	lateName  string         // an unbound member

	object    checked.Expr // the owner of member or lateName
	qualified bool         // member is named through its module or project
	own       bool         // member is the enclosing function, whose bare name is its result
	local     bool         // expr is a name that the procedure declares
	defaults  int          // how many default members in a row led to member
}

// nameOf returns the last name of a name or a member access, for a message.
func nameOf(x syntax.Node) string {
	switch x := x.(type) {
	case *syntax.Ident:
		return x.Name
	case *syntax.MemberExpr:
		return x.Name.Name
	case *syntax.IndexExpr:
		return nameOf(x.X)
	}
	return ""
}

func isNamespace(s symbol.Symbol) bool {
	switch s.(type) {
	case *symbol.Project, *symbol.Module, *symbol.Type:
		return true
	}
	return false
}

// choose returns the symbol that a look-up found, or nil.
func (c *checker) choose(found []symbol.Symbol, name *syntax.Ident) symbol.Symbol {
	if len(found) == 0 {
		return nil
	}
	// Duplicates within a procedure were reported where they are declared.
	if v, ok := found[0].(*symbol.Variable); len(found) > 1 && (!ok || v.Storage != symbol.Parameter) {
		c.report(diag.AmbiguousName, name, name.Name)
	}
	s := found[0]
	if m, ok := s.(*symbol.Member); ok && name.Suffix != 0 && m.Get != nil && m.Get.Module.Library {
		if typed := m.Get.Module.Members[symbol.Key(m.Name)+string(name.Suffix)]; typed != nil {
			return typed
		}
	}
	return s
}

func (c *checker) lookup(name *syntax.Ident) symbol.Symbol {
	u, s := c.unit, c.choose(c.program.Resolver.ResolveValue(name.Name, c.scope), name)
	if u.enumMembers[s] {
		// Of an Enum and a member with one name, the earlier is meant (MS-VBAL §5.6.10).
		if enum := u.enums[symbol.Key(name.Name)]; enum != nil && u.positions[enum].Compare(u.positions[s]) < 0 {
			return enum
		}
	}
	c.noteUse(s)
	return s
}

// noteUse remembers a variable or a constant, where no local may take its name afterwards.
func (c *checker) noteUse(s symbol.Symbol) {
	if c.procedure == nil || !c.profile.noLocalAfterUse() {
		return
	}
	_, isConstant := s.(*symbol.Constant)
	if m, ok := s.(*symbol.Member); isConstant || ok && m.Variable != nil {
		if c.used == nil {
			c.used = map[string]bool{}
		}
		c.used[symbol.Key(s.Identifier())] = true
	}
}

// qualified binds a member of a namespace. It returns nil after a diagnostic.
func (c *checker) qualified(namespace symbol.Symbol, name *syntax.Ident) symbol.Symbol {
	if enum, ok := namespace.(*symbol.Type); ok {
		if k := enum.Members[symbol.Key(name.Name)]; k != nil {
			return k
		}
	} else if s := c.choose(c.scopeOf(namespace).Value(name.Name, c.unit.Module), name); s != nil {
		return s
	}
	c.report(diag.MemberNotFound, name, namespace.Identifier()+"."+name.Name)
	return nil
}

// classConstant binds Class.Enum or Class.EnumMember, which need no instance (§5.2.3.4).
func (c *checker) classConstant(x *syntax.MemberExpr) symbol.Symbol {
	class := c.namedClass(x.X)
	if class == nil {
		return nil
	}
	s := c.choose(c.scopeOf(class).Value(x.Name.Name, c.unit.Module), x.Name)
	if _, ok := s.(*symbol.Member); ok {
		return nil
	}
	return s
}

// namedClass returns the class that x names, unless a variable or a procedure hides it.
func (c *checker) namedClass(x syntax.Expr) *symbol.Module {
	name, ok := x.(*syntax.Ident)
	if !ok {
		return nil
	}
	if found := c.program.Resolver.ResolveValue(name.Name, c.scope); found != nil {
		if v, ok := found[0].(*symbol.Variable); ok && v.Storage == symbol.DefaultInstance {
			return c.classOf(v.Type)
		}
		return nil
	}
	if found := c.program.Resolver.ResolveQualifier(name.Name, c.scope); found != nil {
		if m, ok := found[0].(*symbol.Module); ok {
			return m
		}
	}
	return nil
}

// refer classifies an expression.
func (c *checker) refer(x syntax.Expr) referent {
	switch x := x.(type) {
	case *syntax.Ident:
		s := c.lookup(x)
		if s == nil || c.isTypedError(s, x) {
			s = c.implicitVariable(x)
		}
		return c.simpleName(s, x)
	case *syntax.MemberExpr:
		if !x.Bang {
			return c.memberAccess(x)
		}
	}
	return referent{at: x, expr: c.expr(x)}
}

// isTypedError reports a name such as Error& that has found the library's function.
func (c *checker) isTypedError(s symbol.Symbol, name *syntax.Ident) bool {
	m, ok := s.(*symbol.Member)
	return ok && name.Suffix != 0 && m.Name == "Error" && m.Get != nil && m.Get.Module.Library && c.profile.typedErrorIsVariable()
}

// hidesLeft reports a match that Left with two arguments passes over (MS-VBAL §5.6.10).
func hidesLeft(s symbol.Symbol) bool {
	m, ok := s.(*symbol.Member)
	return ok && strings.EqualFold(m.Name, "Left") && m.Get != nil && len(m.Get.Parameters) == 0 && !mayBeObject(m.Get.Type)
}

// indexed is callee for the start of an index expression.
func (c *checker) indexed(x *syntax.IndexExpr) referent {
	if name, ok := x.X.(*syntax.Ident); ok && len(x.Args) == 2 && hidesLeft(c.lookup(name)) {
		return c.named(c.choose(library().resolver.ResolveValue(name.Name, nil), name), name)
	}
	return c.callee(x.X)
}

// callee is refer for what is called or indexed, which never declares a variable.
func (c *checker) callee(x syntax.Expr) referent {
	name, ok := x.(*syntax.Ident)
	if !ok {
		return c.refer(x)
	}
	s := c.lookup(name)
	if s == nil {
		c.undefined(name, diag.ProcedureNotDefined)
	}
	return c.simpleName(s, name)
}

func (c *checker) undefined(name *syntax.Ident, code diag.Code) {
	switch {
	case name.Bracketed:
		c.report(diag.NoHostApplication, name, name.Name)
	case strings.EqualFold(name.Name, "Debug"):
		c.report(diag.SyntaxError, name, "Debug is only valid in Debug.Print and Debug.Assert")
	default:
		c.report(code, name, name.Name)
	}
}

func (c *checker) implicitVariable(name *syntax.Ident) symbol.Symbol {
	if c.unit.explicit || name.Bracketed || strings.EqualFold(name.Name, "Debug") {
		c.undefined(name, diag.VariableNotDefined)
		return nil
	}
	v := c.newLocal(name, c.declaredType(name, nil), false)
	if c.profile.noReDimOfImplicit() {
		if c.implicit == nil {
			c.implicit = map[*symbol.Variable]bool{}
		}
		c.implicit[v] = true
	}
	return v
}

func (c *checker) simpleName(s symbol.Symbol, name *syntax.Ident) referent {
	r := c.named(s, name)
	r.own = r.member != nil && r.member.Get == c.procedure && c.procedure.Result != nil
	switch s := s.(type) {
	case *symbol.Variable:
		r.local = s.Storage != symbol.DefaultInstance
	case *symbol.Constant:
		r.local = c.scope.Value(name.Name, c.unit.Module) != nil
	}
	return r
}

// named returns what a name refers to that is bound to s, which is nil after a fault.
func (c *checker) named(s symbol.Symbol, name *syntax.Ident) referent {
	r := referent{at: name}
	switch s := s.(type) {
	case nil:
		r.expr = invalid()
	case *symbol.Variable:
		r.expr = c.variable(s)
	case *symbol.Constant:
		r.expr = &checked.Constant{Typed: c.typed(s.Type), Value: s.Value}
	case *symbol.Member:
		if s.Variable != nil {
			r.expr = c.variable(s.Variable)
		} else {
			r.member = s
		}
	default:
		r.namespace = s
	}
	return c.suffixed(r, name)
}

func (c *checker) variable(v *symbol.Variable) checked.Expr {
	return &checked.Variable{Typed: c.typed(v.Type), Symbol: v}
}

// suffixed checks the type character of the name by which r is written (VBC09335).
func (c *checker) suffixed(r referent, name *syntax.Ident) referent {
	var t *value.Type
	switch {
	case name.Suffix == 0:
		return r
	case r.expr != nil:
		t = r.expr.Type()
	case r.member != nil:
		t = valueType(cmp.Or(r.member.Get, r.member.Let, r.member.Set))
	default:
		return r
	}
	if e := element(c.typed(t).T); e.Kind != suffixTypes[name.Suffix].Kind || e.Name != "" && (r.expr == nil || isVariable(r.expr)) && c.profile.noSuffixOnEnum() {
		c.report(diag.TypeSuffixMismatch, name, name.Name+" is declared As "+t.String())
	}
	return r
}

// owner classifies what stands before a dot or a bang.
func (c *checker) owner(x *syntax.MemberExpr) referent {
	if x.X == nil {
		if len(c.withs) == 0 {
			return referent{at: x, expr: c.fail(diag.WithExpressionOutsideWith, x, x.Name.Name)}
		}
		with := c.withs[len(c.withs)-1]
		return referent{at: x, expr: &checked.WithTarget{Typed: c.typed(with.Target.Type()), With: with}}
	}
	r := c.refer(x.X)
	if r.namespace == nil {
		return referent{at: r.at, expr: c.use(r, reading)}
	}
	return r
}

func (c *checker) memberAccess(x *syntax.MemberExpr) referent {
	if s := c.classConstant(x); s != nil {
		return c.named(s, x.Name)
	}
	return c.memberOf(c.owner(x), x.Name)
}

func (c *checker) memberOf(owner referent, name *syntax.Ident) referent {
	if owner.namespace != nil {
		r := c.named(c.qualified(owner.namespace, name), name)
		r.qualified = true
		return r
	}
	t, r := owner.expr.Type(), referent{at: name}
	switch class := c.classOf(t); {
	case class != nil:
		if m := class.Members[symbol.Key(name.Name)]; m != nil && (m.Public || m.Friend) {
			return c.suffixed(c.instanceMember(owner.expr, m, name), name)
		}
		if t == library().function("Err").Type && c.profile.errIsExtensible() {
			r.object, r.lateName = owner.expr, name.Name
			break
		}
		r.expr = c.fail(diag.MemberNotFound, name, t.Name+"."+name.Name)
	case mayBeObject(t):
		r.object, r.lateName = owner.expr, name.Name
	case t.Kind == value.KindRecord:
		if i, ok := c.records[t].fields[symbol.Key(name.Name)]; ok {
			r.expr = &checked.Field{Typed: c.typed(t.Fields[i].Type), Record: owner.expr, Index: i}
			return c.suffixed(r, name)
		}
		r.expr = c.fail(diag.MemberNotFound, name, t.Name+"."+name.Name)
	default:
		r.expr = c.fail(diag.InvalidQualifier, owner.at, t.String()+" has no members")
	}
	return r
}

func (c *checker) instanceMember(object checked.Expr, m *symbol.Member, at syntax.Expr) referent {
	if m.Variable != nil {
		return referent{at: at, expr: &checked.ObjectField{Typed: c.typed(m.Variable.Type), Object: object, Member: m}}
	}
	return referent{at: at, member: m, object: object}
}

// namespaceAsValue reports a project, a module or an enum where a value or a procedure is needed.
func (c *checker) namespaceAsValue(r referent) checked.Expr {
	code := diag.EnumTypeAsValue
	switch r.namespace.(type) {
	case *symbol.Module:
		code = diag.ModuleAsValue
	case *symbol.Project:
		code = diag.ProjectAsValue
	}
	return c.fail(code, r.at, r.namespace.Identifier())
}
