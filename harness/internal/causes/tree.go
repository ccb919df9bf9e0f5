package causes

import (
	"slices"
	"strings"

	"github.com/vbal/vbal/sdk/check"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// module reads the declarations, statements and expressions of a syntax tree.
func (r reader) module(m *syntax.Module) {
	r.when(m.ClassHeader, "the header `VERSION … CLASS`")
	for _, d := range m.Decls {
		switch d := d.(type) {
		case *syntax.VarDecl:
			const name = "a module-level variable"
			r.construct(name)
			r.detailWhen(slices.ContainsFunc(d.Vars, func(v *syntax.Var) bool { return v.Array }), name, " that is an array")
			r.detailWhen(d.Visibility == syntax.Public, name, " that is `Public`")
			r.detailWhen(d.Visibility == syntax.Private, name, " that is `Private`")
			r.detailWhen(d.Visibility == syntax.Implicit, name, " declared with `Dim`")
		case *syntax.ConstDecl:
			r.detail("`Const`", " at module level")
		}
	}
	var enclosing []string // the names of the statements around the node
	var visit func(syntax.Node) bool
	visit = func(n syntax.Node) bool {
		r.declaration(n)
		r.expression(n)
		name := statementName(n)
		if name == "" {
			return true
		}
		r.construct(name)
		r.clauses(n, name)
		if len(enclosing) > 0 && name != assignment && name != debugPrint {
			r.detail(name, " inside "+enclosing[len(enclosing)-1])
		}
		enclosing = append(enclosing, name)
		syntax.Walk(n, func(child syntax.Node) bool { return child == n || visit(child) })
		enclosing = enclosing[:len(enclosing)-1]
		return false
	}
	syntax.Walk(m, visit)
}

var optionNames = [...]string{
	syntax.OptionExplicit: "Explicit", syntax.OptionBase0: "Base 0", syntax.OptionBase1: "Base 1",
	syntax.OptionCompareBinary: "Compare Binary", syntax.OptionCompareText: "Compare Text",
	syntax.OptionCompareDatabase: "Compare Database", syntax.OptionPrivateModule: "Private Module",
}

func (r reader) declaration(n syntax.Node) {
	switch n := n.(type) {
	case *syntax.Attribute:
		name := code("Attribute " + n.Name)
		r.construct(name)
		if v, ok := n.Values[0].(*syntax.Literal); ok && strings.EqualFold(n.Name, "VB_UserMemId") {
			r.detailWhen(v.Value.Int() == 0, name, " for a default member")
			r.detailWhen(v.Value.Int() == -4, name, " for an enumerator")
		}
	case *syntax.OptionDecl:
		r.construct(code("Option " + optionNames[n.Kind]))
	case *syntax.DefTypeDecl:
		const name = "a `Def` directive, such as `DefInt`,"
		r.construct(name)
		r.detail(name, " for "+n.Type)
	case *syntax.ImplementsDecl:
		r.construct("`Implements`")
	case *syntax.VarDecl:
		r.when(n.Static, "a `Static` variable")
		r.when(len(n.Vars) > 1, "a declaration of several variables")
	case *syntax.Var:
		r.when(n.WithEvents, "`WithEvents`")
		r.when(n.Type == nil, "a variable without `As`")
		r.when(n.Array && len(n.Bounds) == 0, "a resizable array")
		r.when(len(n.Bounds) > 0, "a fixed-size array")
		r.detailWhen(len(n.Bounds) > 0 && n.Bounds[0].Lower != nil, "a fixed-size array", " with a lower bound (`To`)")
		r.detailWhen(slices.ContainsFunc(n.Bounds, startsBelowZero), "a fixed-size array", " with a negative lower bound")
		r.when(len(n.Bounds) > 1, severalDimensions)
	case *syntax.Bound:
		const name = "a lower bound (`To`)"
		r.when(n.Lower != nil, name)
		r.detailWhen(startsBelowZero(n), name, " that is negative")
		r.when(isComputed(n.Lower) || isComputed(n.Upper), "an array's bound that is not a literal")
	case *syntax.TypeRef:
		r.when(n.New, "`As New`")
		r.when(n.Length != nil, "a fixed-length string (`String *`)")
		r.when(n.Array, "a function that returns an array")
		r.when(len(n.Names) > 1, "a qualified type name")
	case *syntax.ConstDecl:
		r.construct("`Const`")
		r.detailWhen(len(n.Consts) > 1, "`Const`", " with several constants")
		r.detailWhen(n.Consts[0].Type != nil, "`Const`", " with `As`")
		r.detailWhen(slices.ContainsFunc(n.Consts, hasComputedValue), "`Const`", " with an expression")
	case *syntax.TypeDecl:
		const name = "a user-defined `Type`"
		r.construct(name)
		r.detailWhen(slices.ContainsFunc(n.Members, func(v *syntax.Var) bool { return v.Array }), name, " that holds an array")
		r.detailWhen(slices.ContainsFunc(n.Members, func(v *syntax.Var) bool { return v.Type != nil && v.Type.Length != nil }), name, " that holds a fixed-length string")
	case *syntax.EnumDecl:
		r.construct("`Enum`")
		r.detailWhen(slices.ContainsFunc(n.Members, func(m *syntax.Const) bool { return m.Value != nil }), "`Enum`", " with a given value")
		r.detailWhen(slices.ContainsFunc(n.Members, func(m *syntax.Const) bool { return m.Value == nil }), "`Enum`", " with a member that has no value")
		r.detailWhen(slices.ContainsFunc(n.Members, hasComputedValue), "`Enum`", " with an expression")
	case *syntax.DeclareDecl:
		r.construct("`Declare`")
	case *syntax.EventDecl:
		r.construct("`Event`")
	case *syntax.Procedure:
		r.procedure(n)
	case *syntax.Param:
		r.when(n.Optional, "`Optional`")
		r.detailWhen(n.Default != nil, "`Optional`", " with a default value")
		r.detailWhen(n.Optional && n.Default == nil, "`Optional`", " without a default value")
		r.when(n.ParamArray, "`ParamArray`")
		r.when(n.Array && !n.ParamArray, "an array parameter")
		r.when(n.Type == nil, "a parameter without `As`")
	}
}

// isComputed reports whether an expression is written, and is more than a literal and its sign.
func isComputed(e syntax.Expr) bool {
	if signed, ok := e.(*syntax.UnaryExpr); ok && signed.Op == value.OpNeg {
		e = signed.X
	}
	_, literal := e.(*syntax.Literal)
	return e != nil && !literal
}

func startsBelowZero(b *syntax.Bound) bool {
	signed, ok := b.Lower.(*syntax.UnaryExpr)
	return ok && signed.Op == value.OpNeg
}

func hasComputedValue(c *syntax.Const) bool { return isComputed(c.Value) }

const severalDimensions = "an array of several dimensions"

func (r reader) procedure(p *syntax.Procedure) {
	name := code(p.Kind.String())
	r.construct(name)
	r.when(p.Static, "a `Static` procedure")
	r.when(p.Visibility == syntax.Private, "a `Private` procedure")
	r.when(p.Visibility == syntax.Public, "a `Public` procedure")
	r.when(len(p.Body) == 0, "an empty procedure")
	r.detailWhen(p.Kind == syntax.Function && p.Result == nil, name, " without `As`")
	r.detailWhen(p.Kind == syntax.PropertyGet && len(p.Params) > 0 || p.Kind > syntax.PropertyGet && len(p.Params) > 1, name, " with an index")
	if p.Name != nil && (p.Name.Name == "Class_Initialize" || p.Name.Name == "Class_Terminate") {
		r.construct(code(p.Name.Name))
	}
	numbers := 0
	for _, s := range p.Body {
		if label, ok := s.(*syntax.LabelStmt); ok && label.Label.Numeric {
			numbers++
		}
	}
	r.detailWhen(numbers > 1, lineNumber, " after another in one procedure")
}

func (r reader) expression(n syntax.Node) {
	switch n := n.(type) {
	case *syntax.Literal:
		switch n.Value.Kind() {
		case value.KindEmpty, value.KindNull:
			r.construct(code(n.Value.Kind().String()))
		case value.KindBoolean:
			r.construct(either(n.Value.Int() != 0, "`True`", "`False`"))
		case value.KindObject:
			r.construct("`Nothing`")
		}
	case *syntax.Ident:
		r.when(n.Bracketed, "a name in brackets (`[…]`)")
		if n.Suffix != 0 {
			r.construct("a name with a type suffix")
			r.construct("a name with the suffix " + code(string(n.Suffix)))
		}
	case *syntax.MeExpr:
		r.construct("`Me`")
	case *syntax.ParenExpr:
		r.construct("an expression in parentheses")
	case *syntax.UnaryExpr:
		r.construct(operatorName(n.Op))
	case *syntax.BinaryExpr:
		r.construct(operatorName(n.Op))
		if right, ok := n.Y.(*syntax.UnaryExpr); ok {
			r.detail(operatorName(right.Op), " right after another operator")
			r.detail(operatorName(n.Op), " followed by "+operatorName(right.Op))
		}
	case *syntax.MemberExpr:
		r.when(n.Bang, "the operator `!`")
		r.detailWhen(n.X == nil, "`With`", " and a leading dot")
		switch n.X.(type) {
		case *syntax.MemberExpr:
			r.construct("a chain of members, as in `a.b.c`,")
		case *syntax.IndexExpr:
			r.construct("a member after parentheses, as in `a(1).b`,")
		}
		if qualifier, ok := n.X.(*syntax.Ident); ok {
			r.when(strings.EqualFold(qualifier.Name, "VBA"), "the qualifier `VBA.`")
			r.when(isLibraryModule(qualifier.Name), "a library module as a qualifier, as in `Strings.Left`,")
		}
	case *syntax.IndexExpr:
		_, twice := n.X.(*syntax.IndexExpr)
		r.when(len(n.Args) == 0, "an empty argument list, as in `f()`,")
		r.when(twice, "a second index, as in `a(1)(2)`,")
	case *syntax.Arg:
		_, parenthesized := n.Value.(*syntax.ParenExpr)
		r.when(parenthesized, "an argument in parentheses")
		r.when(n.Name != nil, "a named argument (`:=`)")
		r.when(n.Value == nil, "an omitted argument")
		r.when(n.ByVal, "`ByVal` before an argument")
	case *syntax.NewExpr:
		r.construct("the operator `New`")
	case *syntax.TypeOfExpr:
		r.construct("`TypeOf`")
	case *syntax.AddressOfExpr:
		r.construct("`AddressOf`")
	}
}

func isLibraryModule(name string) bool {
	return slices.ContainsFunc(check.Library(), func(m *symbol.Module) bool { return m.Class == nil && strings.EqualFold(m.Name, name) })
}

func operatorName(op value.Op) string {
	switch name := op.String(); {
	case op == value.OpNeg:
		return "unary `-`"
	case op == value.OpIs || wordLength(name) == 0:
		return "the operator " + code(name)
	default:
		return code(name)
	}
}
