package check

// Declared types: As clauses, arrays, records and signatures.

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

const (
	maxFixedString     = 65526 // §5.2.3.1.4
	maxClassParameters = 59
)

// anyType is As Any, which only a parameter of a Declare can be.
var anyType = &value.Type{Kind: value.KindVariant}

var suffixTypes = map[byte]*value.Type{
	'%': value.TypeInteger, '&': value.TypeLong, '^': value.TypeLongLong, '!': value.TypeSingle,
	'#': value.TypeDouble, '@': value.TypeCurrency, '$': value.TypeString,
}

func arrayOf(elem *value.Type) *value.Type { return &value.Type{Kind: value.KindArray, Elem: elem} }

// element returns the element type of an array, and any other type as it is.
func element(t *value.Type) *value.Type {
	if t.Kind == value.KindArray {
		return t.Elem
	}
	return t
}

func typeName(ref *syntax.TypeRef) string {
	parts := make([]string, len(ref.Names))
	for i, name := range ref.Names {
		parts[i] = name.Name
	}
	return strings.Join(parts, ".")
}

// typeSymbol binds a type name (§5.6.16.7). It returns nil after a diagnostic.
func (c *checker) typeSymbol(ref *syntax.TypeRef) symbol.Symbol {
	var found []symbol.Symbol
	if len(ref.Names) == 1 {
		found = c.program.Resolver.ResolveType(ref.Names[0].Name, c.scope)
	} else {
		found = c.program.Resolver.ResolveQualifier(ref.Names[0].Name, c.scope)
	}
	for _, name := range ref.Names[1:] {
		if len(found) == 0 {
			break
		}
		scope := c.scopeOf(found[0])
		if found = nil; scope != nil {
			found = scope.Type(name.Name, c.unit.Module)
		}
	}
	switch len(found) {
	case 1:
		return found[0]
	case 0:
		c.report(diag.TypeNotDefined, ref, typeName(ref))
	default:
		c.report(diag.AmbiguousName, ref, typeName(ref))
	}
	return nil
}

// scopeOf returns the scope of a project or a module, and nil for other symbols.
func (c *checker) scopeOf(owner symbol.Symbol) *symbol.Scope {
	scope, ok := c.program.Scopes.Scope(owner)
	if !ok {
		scope, _ = library().resolver.Tree.Scope(owner)
	}
	return scope
}

func (c *checker) namedType(ref *syntax.TypeRef) *value.Type {
	switch s := c.typeSymbol(ref).(type) {
	case *symbol.Type:
		if c.inRecord && !s.Enum && c.declaredBelow(s) {
			c.report(diag.TypeNotDefined, ref, s.Name+" is declared further down")
		}
		if c.resolve(s) {
			return s.Type
		}
		c.report(diag.TypeNotDefined, ref, s.Name+" contains itself")
	case *symbol.Module:
		if s.Class != nil {
			return s.Class
		}
		if s.Library {
			c.report(diag.AutomationTypeNotSupported, ref, s.Name)
		}
		c.report(diag.ModuleAsType, ref, s.Name)
	case *symbol.Project:
		c.report(diag.ProjectAsType, ref, s.Name)
	}
	return unknown
}

// asType resolves an As clause.
func (c *checker) asType(ref *syntax.TypeRef) *value.Type {
	t := c.namedType(ref)
	if ref.New {
		c.creatable(t, ref)
	}
	if ref.Length != nil {
		n := c.constantLong(ref.Length, false)
		if n < 1 || n > maxFixedString {
			c.report(diag.InvalidStringLength, ref.Length, fmt.Sprintf("%d is not from 1 to %d", n, maxFixedString))
			return value.TypeString
		}
		t = &value.Type{Kind: value.KindString, Length: int(n)}
	}
	if ref.Array {
		return arrayOf(t)
	}
	return t
}

func (c *checker) creatable(t *value.Type, ref *syntax.TypeRef) {
	if class := c.classOf(t); t.Name == "" {
		c.report(diag.SyntaxError, ref, "New needs a class, not "+t.String())
	} else if t.Kind != value.KindObject || class != nil && !class.Creatable {
		c.report(diag.InvalidUseOfNew, ref, t.Name)
	}
}

// declaredType returns the type of a name from its As clause, its suffix or its initial (§5.2.3.1.5).
func (c *checker) declaredType(name *syntax.Ident, ref *syntax.TypeRef) *value.Type {
	if ref != nil {
		return c.asType(ref)
	}
	if name.Suffix != 0 {
		return suffixTypes[name.Suffix]
	}
	t := c.unit.universalType
	if name.Name != "" {
		if i := (name.Name[0] | 0x20) - 'a'; i < 26 {
			t = c.unit.letterTypes[i]
		}
	}
	return cmp.Or(t, value.TypeVariant)
}

// variableType returns the type of a variable or a field, and whether it is As New. Base is
// the lower bound where none is written.
func (c *checker) variableType(v *syntax.Var, base int) (*value.Type, bool) {
	t := c.declaredType(v.Name, v.Type)
	if v.Array {
		t = arrayOf(t)
		t.Bounds = c.fixedBounds(v.Bounds, base)
	}
	return t, v.Type != nil && v.Type.New
}

func (c *checker) fixedBounds(written []*syntax.Bound, base int) []value.Bound {
	var bounds []value.Bound
	length := 1
	for _, w := range written {
		b := value.Bound{Lower: int32(base)}
		if w.Lower != nil {
			b.Lower = c.constantLong(w.Lower, true)
		}
		if b.Upper = c.constantLong(w.Upper, true); b.Upper < b.Lower {
			c.report(diag.RangeHasNoValues, w, fmt.Sprintf("%d To %d", b.Lower, b.Upper))
		}
		// VBC09380 counts a dimension without a lower bound from 1.
		n := b.Len()
		if w.Lower == nil {
			n = int(b.Upper)
		}
		bounds, length = append(bounds, b), min(length*max(n, 1), value.MaxArrayLength+1)
	}
	if length > value.MaxArrayLength && !c.profile.hugeFixedArrays() {
		c.report(diag.OutOfMemory, written[len(written)-1], "an array has at most 16,777,216 elements")
	}
	return bounds
}

// exposed checks a type that a public member is declared with. A standard module may
// expose its private records (VBC09336).
func (c *checker) exposed(t *value.Type, at syntax.Node) {
	if t = element(t); c.private[t] && (t.Kind != value.KindRecord || c.unit.Class != nil) {
		c.report(diag.PrivateTypeInPublicMember, at, t.Name)
	}
}

func (c *checker) signature(p *symbol.Procedure, name *syntax.Ident, params []*syntax.Param, result *syntax.TypeRef, public bool) {
	if p.Kind == syntax.Function || p.Kind == syntax.PropertyGet {
		p.Type = c.declaredType(name, result)
		p.Result = &symbol.Variable{Name: p.Name, Type: p.Type, Storage: symbol.Result}
		if public {
			c.exposed(p.Type, name)
		}
	}
	p.Parameters = c.parameters(params, p, public)
	if p.Kind != syntax.PropertyLet && p.Kind != syntax.PropertySet {
		return
	}
	if len(params) == 0 {
		c.report(diag.PropertyArgumentRequired, name, p.Name)
		p.Parameters = []*symbol.Variable{{Type: unknown, Storage: symbol.Parameter}}
	}
	// The value is passed ByVal however it is declared (MS-VBAL §5.3.1.7).
	last := assigned(p)
	last.ByRef = false
	if last.Optional || last.ParamArray || p.Kind == syntax.PropertySet && !mayBeObject(last.Type) {
		c.report(diag.InconsistentProperty, name, "invalid value parameter of "+p.Name)
		last.Type, last.ParamArray = unknown, false
	}
}

// assigned returns the parameter of a Property Let or Set that takes the value.
func assigned(p *symbol.Procedure) *symbol.Variable { return p.Parameters[len(p.Parameters)-1] }

// indexes returns the parameters that a call gives arguments for.
func indexes(p *symbol.Procedure) []*symbol.Variable {
	if p.Kind == syntax.PropertyLet || p.Kind == syntax.PropertySet {
		return p.Parameters[:len(p.Parameters)-1]
	}
	return p.Parameters
}

// parameters resolves a parameter list (§5.3.1.5). The owner is nil for an event.
func (c *checker) parameters(params []*syntax.Param, owner *symbol.Procedure, public bool) []*symbol.Variable {
	list := make([]*symbol.Variable, len(params))
	if len(params) > maxClassParameters && c.unit.Class != nil && c.profile.noSixtyInClass() {
		c.report(diag.SyntaxError, params[maxClassParameters], fmt.Sprintf("a member of a class has at most %d parameters", maxClassParameters))
	}
	seen := map[string]bool{}
	if owner != nil && owner.Result != nil && !owner.External {
		seen[symbol.Key(owner.Name)] = true
	}
	for i, p := range params {
		key := symbol.Key(p.Name.Name)
		if seen[key] {
			c.report(diag.DuplicateDeclaration, p.Name, p.Name.Name)
		}
		seen[key] = true
		list[i] = c.parameter(p, owner)
		if public {
			c.exposed(list[i].Type, p)
		}
	}
	return list
}

func (c *checker) parameter(p *syntax.Param, owner *symbol.Procedure) *symbol.Variable {
	v := &symbol.Variable{
		Name: p.Name.Name, Storage: symbol.Parameter, ByRef: !p.ByVal, Optional: p.Optional, ParamArray: p.ParamArray,
	}
	switch {
	case owner != nil && owner.External && p.Type != nil && strings.EqualFold(typeName(p.Type), "Any"):
		v.Type = anyType
	case p.ParamArray:
		v.Type = value.TypeVariant
	default:
		v.Type = c.declaredType(p.Name, p.Type)
	}
	untyped := p.Type == nil && p.Name.Suffix == 0
	if untyped && (p.ParamArray || p.Optional && p.Default == nil) && c.profile.omittableNeedsVariant() {
		if t := c.declaredType(p.Name, nil); t.Kind != value.KindVariant {
			c.report(diag.TypeMismatch, p, "a Def directive makes "+v.Name+" "+t.String())
		}
	}
	switch record := v.Type.Kind == value.KindRecord; {
	case owner == nil && (p.Optional || p.ParamArray):
		c.report(diag.SyntaxError, p, "an event has no Optional or ParamArray parameter")
	case p.Array && p.ByVal:
		c.report(diag.ArrayMustBeByRef, p, v.Name)
	case record && p.ByVal && owner != nil:
		c.report(diag.RecordPassedByVal, p, v.Name)
	case p.Optional && (record || p.Array):
		c.report(diag.TypeMismatch, p, "an Optional parameter cannot be an array or a user-defined type")
	}
	if p.Array || p.ParamArray {
		v.Type = arrayOf(v.Type)
	}
	if p.Default != nil {
		v.Default = c.defaultValue(p.Default, v.Type)
	}
	return v
}

// defaultValue does not coerce: a default that does not fit is an error of the call that
// omits it (§5.3.1.11).
func (c *checker) defaultValue(x syntax.Expr, to *value.Type) *value.Value {
	v := c.fold(x, false).Value
	if !c.profile.noMisfitDefault() || c.faulted || to.Kind == value.KindVariant {
		return &v
	}
	if (v.Kind() == value.KindObject) != (to.Kind == value.KindObject) {
		c.report(diag.TypeMismatch, x, "the default is no "+to.String())
	} else if to.Kind != value.KindObject {
		c.convert(v, to, x)
	}
	return &v
}
