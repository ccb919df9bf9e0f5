package check

// The first pass: it gives each module-level name a symbol, and queues what the second pass
// must resolve.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

const (
	maxModuleNames = 10_000  // VBC09380
	maxOfficeNames = 10_800  // the most that Office is recorded to compile
	maxDepth       = 100_000 // keeps chains of definitions well within Go's stack
)

// declarer holds the names that a module has declared so far, by Key.
type declarer struct {
	*checker
	values  map[string]*symbol.Type // the enum of an enum member; otherwise nil
	types   map[string]bool
	options [syntax.OptionPrivateModule + 1]bool
	count   int
	bounded bool                   // an array has been given bounds
	hidden  map[*symbol.Member]int // the private members, by their index in Declarations
}

func (c *checker) declareModule(m *syntax.Module, class bool) *unit {
	u := &unit{
		syntax: m, Module: &symbol.Module{Name: m.Name, Members: map[string]*symbol.Member{}},
		positions: map[symbol.Symbol]diag.Pos{}, enums: map[string]*symbol.Type{}, enumMembers: map[symbol.Symbol]bool{},
	}
	c.place = place{unit: u}
	if class {
		u.Class, u.Creatable = &value.Type{Kind: value.KindObject, Name: m.Name}, true
		c.classes[u.Class] = u
	}
	d := declarer{checker: c, values: map[string]*symbol.Type{}, types: map[string]bool{}, hidden: map[*symbol.Member]int{}}
	for _, decl := range m.Decls {
		c.begin(decl)
		d.declaration(decl)
	}
	for _, p := range m.Procedures {
		c.begin(p)
		d.procedureDecl(p)
	}
	if class {
		d.attributes()
	}
	return u
}

func (c *checker) defineModule() {
	for _, define := range c.unit.definitions {
		define()
	}
}

// later queues the second pass of a declaration.
func (d *declarer) later(item syntax.Node, define func()) {
	c, faulted := d.checker, d.faulted
	d.unit.definitions = append(d.unit.definitions, func() {
		c.item, c.faulted = item, faulted
		define()
	})
}

func (d *declarer) declaration(decl syntax.Decl) {
	switch decl := decl.(type) {
	case *syntax.OptionDecl:
		d.option(decl)
	case *syntax.DefTypeDecl:
		d.defType(decl)
	case *syntax.VarDecl:
		for _, v := range decl.Vars {
			d.begin(v)
			d.variableDecl(v, d.public(decl.Visibility, false))
		}
	case *syntax.ConstDecl:
		for _, k := range decl.Consts {
			d.begin(k)
			d.constDecl(k, d.public(decl.Visibility, false))
		}
	case *syntax.TypeDecl:
		d.typeDecl(decl)
	case *syntax.EnumDecl:
		d.enumDecl(decl)
	case *syntax.DeclareDecl:
		d.external(decl)
	case *syntax.EventDecl:
		d.event(decl)
	}
}

// public reports whether other modules can name a declaration.
func (d *declarer) public(v syntax.Visibility, byDefault bool) bool {
	if class := d.unit.Class != nil; class && v == syntax.Global {
		d.report(diag.InvalidPublicMember, d.item, "Global is not valid in a class module")
	} else if !class && v == syntax.Friend {
		d.report(diag.SyntaxError, d.item, "Friend is only valid in a class module")
	}
	return v != syntax.Private && (v != syntax.Implicit || byDefault)
}

func (d *declarer) option(o *syntax.OptionDecl) {
	group := o.Kind
	switch o.Kind {
	case syntax.OptionExplicit:
		d.unit.explicit = true
	case syntax.OptionBase1:
		d.unit.Base, group = 1, syntax.OptionBase0
	case syntax.OptionCompareText, syntax.OptionCompareDatabase:
		d.unit.CompareText, group = true, syntax.OptionCompareBinary
	case syntax.OptionPrivateModule:
		if d.unit.Class != nil {
			d.report(diag.SyntaxError, o, "Option Private Module is not valid in a class module")
		}
	}
	if group == syntax.OptionBase0 && d.bounded {
		d.report(diag.ArrayAlreadyDimensioned, o, "Option Base must come before every array with bounds")
	}
	if d.options[group] {
		d.report(diag.SyntaxError, o, "duplicate Option statement")
	}
	d.options[group] = true
}

func (d *declarer) defType(def *syntax.DefTypeDecl) {
	if len(d.unit.Variables) > 0 {
		d.report(diag.SyntaxError, def, "a Def directive must come before the module's variables")
	}
	t, _ := symbol.IntrinsicType(def.Type)
	for _, r := range def.Ranges {
		if r.First == 'A' && r.Last == 'Z' {
			d.unit.universalType = t
		}
		for letter := max(r.First, 'A'); letter <= min(r.Last, 'Z'); letter++ {
			if d.unit.letterTypes[letter-'A'] != nil {
				d.report(diag.DuplicateDeclaration, def, "a Def directive already covers "+string(letter))
			}
			d.unit.letterTypes[letter-'A'] = t
		}
	}
}

func (d *declarer) add(s symbol.Symbol, public bool) {
	d.unit.Declarations = append(d.unit.Declarations, symbol.Declaration{Symbol: s, Public: public})
}

func (d *declarer) countName(name *syntax.Ident) {
	most := maxModuleNames
	if d.profile.moreModuleNames() {
		most = maxOfficeNames
	}
	if d.count++; d.count == most+1 {
		d.report(diag.OutOfMemory, name, fmt.Sprintf("a module can declare at most %d names", most))
	}
}

// claim takes a name of the default binding context, and reports whether it was free.
// Two enums may each have a member of one name (MS-VBAL §5.2.3.4).
func (d *declarer) claim(name *syntax.Ident, enum *symbol.Type) bool {
	key := symbol.Key(name.Name)
	if other, taken := d.values[key]; taken && (enum == nil || other == nil || other == enum) {
		d.report(diag.AmbiguousName, name, name.Name)
		return false
	}
	d.values[key] = enum
	if enum == nil {
		d.countName(name)
	}
	return true
}

func (d *declarer) addType(name *syntax.Ident, t *symbol.Type, public bool) {
	if !public {
		d.private[t.Type] = true
	}
	key := symbol.Key(name.Name)
	if d.types[key] {
		d.report(diag.AmbiguousName, name, name.Name)
		return
	}
	d.types[key] = true
	d.countName(name)
	d.add(t, public)
}

// addMember returns a member that no name refers to where the name is taken.
func (d *declarer) addMember(name *syntax.Ident, public, friend bool) *symbol.Member {
	m := &symbol.Member{Name: name.Name, Public: public && !friend, Friend: friend}
	if d.claim(name, nil) {
		d.unit.Members[symbol.Key(name.Name)] = m
		if !public {
			d.hidden[m] = len(d.unit.Declarations)
		}
		d.add(m, public)
	}
	return m
}

func (d *declarer) variableDecl(decl *syntax.Var, public bool) {
	c := d.checker
	v := &symbol.Variable{Name: decl.Name.Name, Type: unknown, Storage: symbol.ModuleLevel, WithEvents: decl.WithEvents}
	d.addMember(decl.Name, public, false).Variable = v
	c.unit.Variables = append(c.unit.Variables, v)
	d.bounded = d.bounded || decl.Bounds != nil
	d.later(decl, func() {
		v.Type, v.AutoNew = c.variableType(decl, c.unit.Base)
		switch t := v.Type; {
		case v.WithEvents:
			c.eventSource(v, decl)
		case !public:
		case c.unit.Class != nil && (t.Kind == value.KindArray || t.Kind == value.KindRecord || t.Length > 0):
			c.report(diag.InvalidPublicMember, decl, v.Name)
		default:
			c.exposed(t, decl)
		}
	})
}

func (d *declarer) constDecl(decl *syntax.Const, public bool) {
	c := d.checker
	k := &symbol.Constant{Name: decl.Name.Name, Type: unknown}
	if public && c.unit.Class != nil {
		c.report(diag.InvalidPublicMember, decl, k.Name)
	}
	if d.claim(decl.Name, nil) {
		d.add(k, public)
	}
	d.onDemand(k, decl, func() { c.defineConstant(k, decl) })
}

func (d *declarer) typeDecl(decl *syntax.TypeDecl) {
	c, public := d.checker, d.public(decl.Visibility, true)
	t := &symbol.Type{Name: decl.Name.Name, Type: &value.Type{Kind: value.KindRecord, Name: decl.Name.Name}}
	if public && c.unit.Class != nil {
		c.report(diag.PublicTypeInClass, decl, t.Name)
	}
	d.addType(decl.Name, t, public)
	d.onDemand(t, decl, func() { c.defineRecord(t.Type, decl) })
}

func (d *declarer) enumDecl(decl *syntax.EnumDecl) {
	c, public := d.checker, d.public(decl.Visibility, true)
	t := &symbol.Type{
		Name: decl.Name.Name, Type: &value.Type{Kind: value.KindLong, Name: decl.Name.Name},
		Enum: true, Members: make(map[string]*symbol.Constant, len(decl.Members)),
	}
	d.addType(decl.Name, t, public)
	d.unit.enums[symbol.Key(t.Name)], d.unit.positions[t] = t, decl.Pos()
	var last *symbol.Constant
	for _, member := range decl.Members {
		c.begin(member)
		k, previous := &symbol.Constant{Name: member.Name.Name, Type: unknown}, last
		if d.claim(member.Name, t) {
			d.add(k, public)
		}
		t.Members[symbol.Key(k.Name)], last = k, k
		d.unit.enumMembers[k] = true
		d.onDemand(k, member, func() { c.defineEnumMember(k, t.Type, member, previous) })
	}
}

// definition is how to resolve a constant or a record, which others may need before its turn.
type definition struct {
	place   place
	define  func()
	running bool
}

func (d *declarer) onDemand(s symbol.Symbol, item syntax.Node, define func()) {
	c := d.checker
	c.unit.positions[s] = item.Pos()
	c.pending[s] = &definition{place: place{unit: c.unit, item: item, faulted: c.faulted}, define: define}
	c.unit.definitions = append(c.unit.definitions, func() { c.resolve(s) })
}

// declaredBelow reports a use of a constant or a record that Office has not met yet.
func (c *checker) declaredBelow(s symbol.Symbol) bool {
	return c.profile.noForwardReference() && c.unit.positions[s].Compare(c.item.Pos()) > 0
}

// resolve completes a constant or a record. It reports false if that needs the symbol itself.
func (c *checker) resolve(s symbol.Symbol) bool {
	def := c.pending[s]
	if def == nil {
		return true
	}
	if def.running {
		return false
	}
	if c.depth > maxDepth {
		c.report(diag.ExpressionTooDeep, c.item, "too many declarations depend on each other")
		return true
	}
	c.depth++
	outer := c.place
	def.running, def.place.scope = true, def.place.unit.moduleScope
	c.place = def.place
	def.define()
	c.place = outer
	c.depth--
	delete(c.pending, s)
	return true
}

func (d *declarer) newProcedure(name *syntax.Ident, kind syntax.ProcedureKind) *symbol.Procedure {
	p := &symbol.Procedure{Name: name.Name, Kind: kind, Module: d.unit.Module, Type: value.TypeVoid}
	d.unit.Procedures = append(d.unit.Procedures, p)
	return p
}

func (d *declarer) external(decl *syntax.DeclareDecl) {
	c, public := d.checker, d.public(decl.Visibility, true)
	p := d.newProcedure(decl.Name, decl.Kind)
	p.External, p.Lib = true, decl.Lib
	if public && c.unit.Class != nil {
		c.report(diag.InvalidPublicMember, decl, p.Name)
	}
	if !decl.PtrSafe && c.profile.noDeclareWithoutPtrSafe() {
		c.report(diag.SyntaxError, decl, "64-bit Office needs PtrSafe after Declare")
	}
	d.addMember(decl.Name, public, false).Get = p
	d.later(decl, func() { c.signature(p, decl.Name, decl.Params, decl.Result, public) })
}

func isProperty(m *symbol.Member) bool {
	return m.Variable == nil && (m.Get == nil || m.Get.Kind == syntax.PropertyGet)
}

func (d *declarer) procedureDecl(decl *syntax.Procedure) {
	c, public, friend := d.checker, d.public(decl.Visibility, true), decl.Visibility == syntax.Friend
	p := d.newProcedure(decl.Name, decl.Kind)
	p.Syntax = decl
	m := c.unit.Members[symbol.Key(p.Name)]
	if m == nil || p.Kind < syntax.PropertyGet || !isProperty(m) || *accessor(m, p.Kind) != nil {
		m = d.addMember(decl.Name, public, friend)
	} else if public {
		d.widen(m, friend)
	}
	*accessor(m, p.Kind) = p
	d.later(decl, func() { c.signature(p, decl.Name, decl.Params, decl.Result, public && !friend) })
	if c.unit.Class != nil {
		for _, a := range decl.Attributes {
			d.memberID(m, a, "VB_UserMemId")
		}
	}
}

// widen makes a property as visible as its most visible accessor.
func (d *declarer) widen(m *symbol.Member, friend bool) {
	if i, ok := d.hidden[m]; ok {
		d.unit.Declarations[i].Public = true
	}
	m.Public = m.Public || !friend
	m.Friend = !m.Public
}

func (d *declarer) event(decl *syntax.EventDecl) {
	c, e, key := d.checker, &symbol.Event{Name: decl.Name.Name}, symbol.Key(decl.Name.Name)
	switch {
	case c.unit.Class == nil:
		c.report(diag.SyntaxError, decl, "Event is only valid in a class module")
	case strings.Contains(key, "_"):
		c.report(diag.InvalidEventName, decl.Name, e.Name)
	case c.unit.events[key] != nil:
		c.report(diag.DuplicateDeclaration, decl.Name, e.Name)
		return
	}
	if c.unit.events == nil {
		c.unit.events = map[string]*symbol.Event{}
	}
	c.unit.events[key], c.unit.Events = e, append(c.unit.Events, e)
	d.later(decl, func() { e.Parameters = c.parameters(decl.Params, nil, true) })
}

// attributes applies those of a class and of its variables (§3.1.1).
func (d *declarer) attributes() {
	u := d.unit
	u.extensible = u.flag("VB_Extensible")
	if u.flag("VB_PredeclaredId") {
		u.DefaultInstance = &symbol.Variable{Name: u.Name, Type: u.Class, Storage: symbol.DefaultInstance, AutoNew: true}
	}
	for _, a := range u.syntax.Attributes {
		if m := u.Members[symbol.Key(a.Member)]; m != nil {
			d.memberID(m, a, "VB_VarUserMemId")
			d.memberID(m, a, "VB_UserMemId")
		}
	}
}

// flag reports whether a Boolean attribute of the module is True. The last of its name counts (MS-VBAL §4.2).
func (u *unit) flag(name string) bool {
	for _, a := range slices.Backward(u.syntax.Attributes) {
		if n, ok := attributeNumber(a, name); ok && a.Member == "" {
			return n != 0
		}
	}
	return false
}

func attributeNumber(a *syntax.Attribute, name string) (int64, bool) {
	literal, ok := a.Values[0].(*syntax.Literal)
	if !ok || !strings.EqualFold(a.Name, name) || !literal.Value.Kind().Integral() {
		return 0, false
	}
	return literal.Value.Int(), true
}

func (d *declarer) memberID(m *symbol.Member, a *syntax.Attribute, name string) {
	switch id, ok := attributeNumber(a, name); {
	case ok && id == 0:
		d.unit.Default = m
	case ok && id == -4:
		d.unit.Enumerator = m
	}
}
