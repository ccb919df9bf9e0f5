package check

// The third pass: properties, lifecycle handlers, event handlers and interfaces.

import (
	"slices"
	"strings"

	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

func (c *checker) relateModule() {
	u := c.unit
	for _, d := range u.Declarations {
		if m, ok := d.Symbol.(*symbol.Member); ok && isProperty(m) {
			c.property(m)
		}
	}
	for _, d := range u.syntax.Decls {
		if directive, ok := d.(*syntax.ImplementsDecl); ok && !c.exhausted() {
			c.implements(directive)
		}
	}
	if u.Class == nil {
		return
	}
	u.Initialize = c.handler("Class_Initialize", nil, diag.InvalidImplementedMember)
	u.Terminate = c.handler("Class_Terminate", nil, diag.InvalidImplementedMember)
	for _, d := range u.Declarations {
		c.eventHandler(d.Symbol.Identifier())
	}
}

// eventHandler attaches the procedure of that name if the name is Variable_Event (§5.3.1.8).
// An event's name has no underscore.
func (c *checker) eventHandler(name string) {
	i := strings.LastIndexByte(name, '_')
	if i < 0 {
		return
	}
	source := c.unit.Members[symbol.Key(name[:i])]
	if source == nil || source.Variable == nil || source.Variable.Handlers == nil {
		return
	}
	if e := c.classes[source.Variable.Type].events[symbol.Key(name[i+1:])]; e != nil {
		if c.profile.emptyHandlersUnchecked() && isEmptySub(c.unit.Members[symbol.Key(name)]) {
			return
		}
		if p := c.handler(name, e.Parameters, diag.InvalidEventHandler); p != nil {
			source.Variable.Handlers[e] = p
		}
	}
}

func isEmptySub(m *symbol.Member) bool {
	return m != nil && m.Get != nil && m.Get.Kind == syntax.Sub && m.Get.Syntax != nil && len(m.Get.Syntax.Body) == 0
}

// accessors returns the procedures of a member that are written in the program, in source order.
func accessors(m *symbol.Member) []*symbol.Procedure {
	list := slices.DeleteFunc([]*symbol.Procedure{m.Get, m.Let, m.Set}, func(p *symbol.Procedure) bool {
		return p == nil || p.Syntax == nil
	})
	slices.SortFunc(list, func(a, b *symbol.Procedure) int { return a.Syntax.Pos().Compare(b.Syntax.Pos()) })
	return list
}

// property checks that the accessors describe one property (§5.3.1.7).
func (c *checker) property(m *symbol.Member) {
	list := accessors(m)
	for i, p := range list {
		for _, earlier := range list[:i] {
			if why := c.inconsistency(earlier, p); why != "" {
				c.reportAlone(diag.InconsistentProperty, p.Syntax.Name, m.Name+": "+why)
				return
			}
		}
	}
}

func (c *checker) inconsistency(p, q *symbol.Procedure) string {
	if p.Kind > q.Kind {
		p, q = q, p
	}
	if valueType(p) == unknown || valueType(q) == unknown {
		return ""
	}
	if !sameParameters(indexes(p), indexes(q)) {
		return "the index parameters differ"
	}
	for i, v := range indexes(p) {
		if !strings.EqualFold(v.Name, q.Parameters[i].Name) {
			return "the index parameters have different names"
		}
		if (v.Optional || v.ParamArray) && !c.profile.optionalIndexes() {
			return "index parameters must be required"
		}
	}
	if p.Kind == syntax.PropertyGet && q.Kind == syntax.PropertyLet && !sameType(p.Type, valueType(q)) {
		if p.Type.Kind == value.KindObject && valueType(q).Kind == value.KindVariant && c.profile.variantLetOfObject() {
			return ""
		}
		return "Get and Let have different types"
	}
	return ""
}

// valueType returns the type that a procedure yields or, for a Let or Set, takes.
func valueType(p *symbol.Procedure) *value.Type {
	if p.Kind == syntax.PropertyLet || p.Kind == syntax.PropertySet {
		return assigned(p).Type
	}
	return p.Type
}

func sameType(t, u *value.Type) bool {
	return element(t) == unknown || element(u) == unknown || t.Same(u)
}

func sameParameters(a, b []*symbol.Variable) bool {
	return slices.EqualFunc(a, b, func(v, w *symbol.Variable) bool {
		return sameType(v.Type, w.Type) && v.ByRef == w.ByRef && v.Optional == w.Optional && v.ParamArray == w.ParamArray
	})
}

func sameDefaults(a, b []*symbol.Variable) bool {
	return slices.EqualFunc(a, b, func(v, w *symbol.Variable) bool {
		return !v.Optional || sameConstant(omitted(v), omitted(w))
	})
}

// omitted returns the default of an Optional parameter, written or not (MS-VBAL §5.3.1.5).
func omitted(v *symbol.Variable) value.Value {
	switch {
	case v.Default != nil:
		return *v.Default
	case v.Type.Kind == value.KindVariant:
		return value.Missing()
	}
	initial, _ := v.Type.Default() // only an array or a record can fail, and neither can be Optional
	return initial
}

func sameConstant(a, b value.Value) bool {
	equal, err := value.Binary(value.OpEq, a, b, value.Mode{})
	if err != nil || equal.Kind() == value.KindNull { // one is Nothing, Missing or Null, or is text and no number
		return a.Kind() == b.Kind()
	}
	return equal.Bool()
}

// eventSource checks a WithEvents variable (§5.2.3.1.2).
func (c *checker) eventSource(v *symbol.Variable, decl *syntax.Var) {
	switch class := c.classOf(v.Type); {
	case c.unit.Class == nil:
		c.report(diag.SyntaxError, decl, "WithEvents is only valid in a class module")
	case v.AutoNew:
		c.report(diag.InvalidUseOfNew, decl, "a WithEvents variable cannot be As New")
	case class == nil || len(class.Events) == 0 || class == c.unit.Module:
		c.report(diag.InvalidWithEventsType, decl, v.Type.String())
	default:
		v.Handlers = map[*symbol.Event]*symbol.Procedure{}
	}
}

// handler returns the Sub of that name, if there is one with those parameters (§5.3.1.8, §5.3.1.10).
func (c *checker) handler(name string, parameters []*symbol.Variable, misfit diag.Code) *symbol.Procedure {
	m := c.unit.Members[symbol.Key(name)]
	if m == nil {
		return nil
	}
	if list := accessors(m); len(list) > 0 {
		p := list[0]
		if p.Kind == syntax.Sub && sameParameters(p.Parameters, parameters) {
			return p
		}
		c.reportAlone(misfit, p.Syntax.Name, name+" must be a Sub with the parameters of its event")
	}
	return nil
}

// implements checks a directive (§5.2.4.2) and maps the members of its interface (§5.3.1.9).
func (c *checker) implements(directive *syntax.ImplementsDecl) {
	c.begin(directive)
	u, contract := c.unit, c.classOf(c.namedType(directive.Type))
	if contract == nil {
		c.report(diag.TypeNotDefined, directive.Type, typeName(directive.Type)+" is no class")
		return
	}
	var members []*symbol.Member
	for _, d := range contract.Declarations {
		if m, ok := d.Symbol.(*symbol.Member); ok && m.Public && (!contract.Library || m != contract.Enumerator) {
			members = append(members, m)
		}
	}
	if why := c.cannotImplement(contract, members); why != "" {
		c.report(diag.InvalidImplements, directive, why)
		return
	}
	impl := symbol.Implementation{Interface: contract, Members: make(map[*symbol.Member]*symbol.Member, len(members))}
	for _, m := range members {
		name := contract.Name + "_" + m.Name
		own := u.Members[symbol.Key(name)]
		if own == nil {
			own = &symbol.Member{Name: name}
		}
		impl.Members[m] = own
		c.implemented(m, own, directive)
	}
	u.Implements, u.Class.Implements = append(u.Implements, impl), append(u.Class.Implements, contract.Class)
}

func (c *checker) cannotImplement(contract *symbol.Module, members []*symbol.Member) string {
	u := c.unit
	switch {
	case u.Class == nil:
		return "only a class can implement an interface"
	case contract == u.Module:
		return "a class cannot implement itself"
	case u.extensible && !c.profile.extensibleImplements():
		return "the module is extensible"
	}
	if other := u.claimPrefix(contract); other != nil {
		return "the module already implements " + other.Name
	}
	for _, m := range members {
		if strings.Contains(m.Name, "_") {
			return contract.Name + "." + m.Name + " has an underscore"
		}
	}
	return ""
}

// claimPrefix takes the prefix "Name_" for an interface. If that starts the prefix of an earlier
// interface, or starts with it, claimPrefix returns the earlier one.
func (u *unit) claimPrefix(contract *symbol.Module) *symbol.Module {
	if u.prefixes == nil {
		u.prefixes = map[string]*symbol.Module{}
	}
	prefix := symbol.Key(contract.Name) + "_"
	for i := range prefix {
		if prefix[i] != '_' {
			continue
		}
		start := prefix[:i+1]
		if other := u.prefixes[start]; other != nil && (start == prefix || start == symbol.Key(other.Name)+"_") {
			return other
		}
		u.prefixes[start] = contract
	}
	return nil
}

// required returns the procedures that an implementation of m must have.
func required(m *symbol.Member) symbol.Member {
	if m.Variable == nil {
		want := *m
		for _, p := range accessors(m) {
			if v := p.Syntax.Visibility; v == syntax.Private || v == syntax.Friend {
				*accessor(&want, p.Kind) = nil
			}
		}
		return want
	}
	t, parameters := m.Variable.Type, []*symbol.Variable{{Type: m.Variable.Type}}
	want := symbol.Member{Get: &symbol.Procedure{Kind: syntax.PropertyGet, Type: t}}
	if t.Kind != value.KindObject {
		want.Let = &symbol.Procedure{Kind: syntax.PropertyLet, Parameters: parameters}
	}
	if mayBeObject(t) {
		want.Set = &symbol.Procedure{Kind: syntax.PropertySet, Parameters: parameters}
	}
	return want
}

func (c *checker) implemented(m, own *symbol.Member, directive syntax.Node) {
	want := required(m)
	for _, p := range accessors(own) {
		w := *accessor(&want, p.Kind)
		if w == nil && isProperty(&want) && isProperty(own) {
			continue
		}
		if w == nil || w.Kind != p.Kind || !sameType(valueType(w), valueType(p)) ||
			!sameParameters(indexes(w), indexes(p)) || !sameDefaults(indexes(w), indexes(p)) {
			c.reportAlone(diag.InvalidImplementedMember, p.Syntax.Name, own.Name+" does not match "+m.Name)
			return
		}
	}
	for _, w := range []*symbol.Procedure{want.Get, want.Let, want.Set} {
		if w != nil && *accessor(own, w.Kind) == nil {
			c.reportAlone(diag.InterfaceNotImplemented, directive, w.Kind.String()+" "+own.Name+" is missing")
			return
		}
	}
}
