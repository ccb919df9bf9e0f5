package check

// The library is declared in library/*.txt, one declaration a line:
//
//	Module Name
//	Class Name [Creatable] [Default=Member]
//	Alias Name As Type
//	Enum Name
//	    name=value ...    constants of the enum above, or else of the module
//	Sub|Function|Get|Let|Set Name(parameters) [As Type] [+trait ...]
//
// Parameters are as in VBA, but ByVal unless marked; T[] is an array. Name[$] declares both
// Name, which returns a Variant, and Name$, which returns a String. A parameter written
// Name/Other is called Other in the office profile. trait.go lists the traits.

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

var (
	//go:embed library/constants.txt
	constantDeclarations string
	//go:embed library/procedures.txt
	procedureDeclarations string
	//go:embed library/scripting.txt
	scriptingDeclarations string
	//go:embed library/stdole.txt
	stdoleDeclarations string
)

// Library returns the modules of the VBA project (§6.1) and of Scripting. Every program
// shares them, so they must not be changed.
func Library() []*symbol.Module { return library().modules }

type libraries struct {
	modules  []*symbol.Module
	classes  map[*value.Type]*symbol.Module
	resolver *symbol.IntrinsicSymbolResolver

	types       map[string]*value.Type // its classes and enums, by name
	officeNames map[*symbol.Variable]string
	traits      map[*symbol.Procedure][]trait
}

var library = sync.OnceValue(func() *libraries {
	r := libraryReader{types: map[string]*value.Type{}, officeNames: map[*symbol.Variable]string{}, traits: map[*symbol.Procedure][]trait{}}
	vba := r.project("VBA", constantDeclarations+procedureDeclarations)
	scripting := r.project("Scripting", scriptingDeclarations)
	stdole := r.project("stdole", stdoleDeclarations)
	l := &libraries{
		modules:  slices.Concat(vba.Modules, scripting.Modules),
		classes:  map[*value.Type]*symbol.Module{},
		resolver: symbol.NewIntrinsicSymbolResolver(vba, stdole, scripting),

		types:       r.types,
		officeNames: r.officeNames,
		traits:      r.traits,
	}
	for _, m := range l.modules {
		if m.Class != nil {
			l.classes[m.Class] = m
		}
	}
	return l
})

// function returns a function that the library is known to have.
func (l *libraries) function(name string) *symbol.Procedure {
	return l.resolver.ResolveValue(name, nil)[0].(*symbol.Member).Get
}

type libraryReader struct {
	types         map[string]*value.Type
	officeNames   map[*symbol.Variable]string
	traits        map[*symbol.Procedure][]trait
	module        *symbol.Module
	enum          *symbol.Type
	defaultMember string
}

var libraryKinds = map[string]syntax.ProcedureKind{
	"Sub": syntax.Sub, "Function": syntax.Function,
	"Get": syntax.PropertyGet, "Let": syntax.PropertyLet, "Set": syntax.PropertySet,
}

func (r *libraryReader) project(name, text string) *symbol.Project {
	p := &symbol.Project{Name: name}
	for line := range strings.Lines(text) {
		switch keyword, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " "); keyword {
		case "'":
		case "":
			r.constants(rest)
		case "Module", "Class":
			r.startModule(keyword == "Class", strings.Fields(rest))
			p.Modules = append(p.Modules, r.module)
		case "Enum":
			r.types[rest] = &value.Type{Kind: value.KindLong, Name: rest}
			r.enum = &symbol.Type{Name: rest, Type: r.types[rest], Enum: true, Members: map[string]*symbol.Constant{}}
			r.declare(r.enum)
		case "Alias":
			name, meaning, _ := strings.Cut(rest, " As ")
			r.declare(&symbol.Type{Name: name, Type: r.typeNamed(meaning)})
		default:
			r.procedure(libraryKinds[keyword], rest)
		}
	}
	return p
}

func (r *libraryReader) startModule(class bool, words []string) {
	r.module = &symbol.Module{Name: words[0], Library: true, Members: map[string]*symbol.Member{}}
	r.enum, r.defaultMember = nil, ""
	if class {
		r.module.Class = r.typeNamed(words[0])
		r.module.Creatable = slices.Contains(words, "Creatable")
		_, r.defaultMember, _ = strings.Cut(words[len(words)-1], "=")
	}
}

func (r *libraryReader) declare(s symbol.Symbol) {
	r.module.Declarations = append(r.module.Declarations, symbol.Declaration{Symbol: s, Public: true})
}

func (r *libraryReader) constants(list string) {
	for item := range strings.FieldsSeq(list) {
		name, literal, _ := strings.Cut(item, "=")
		v := libraryValue(literal)
		k := &symbol.Constant{Name: name, Type: v.Kind().Type(), Value: v}
		if name == "vbNullString" {
			k.Value = value.String{}.Value()
		}
		if r.enum != nil {
			k.Type, r.enum.Members[symbol.Key(name)] = r.enum.Type, k
		}
		r.declare(k)
	}
}

// libraryValue reads a Long, an Integer with its %, or a Go string literal.
func libraryValue(literal string) value.Value {
	if digits, ok := strings.CutSuffix(literal, "%"); ok {
		return value.NewInteger(int16(libraryValue(digits).Int()))
	}
	if n, err := strconv.ParseInt(literal, 10, 32); err == nil {
		return value.NewLong(int32(n))
	}
	text, err := strconv.Unquote(literal)
	if err != nil {
		panic("check: bad literal in the library: " + literal)
	}
	return value.NewText(text)
}

// typeNamed takes a name that is not known yet for a class that is declared further down.
func (r *libraryReader) typeNamed(name string) *value.Type {
	if name == "" {
		return value.TypeVariant
	}
	if elem, ok := strings.CutSuffix(name, "[]"); ok {
		return &value.Type{Kind: value.KindArray, Elem: r.typeNamed(elem)}
	}
	if t, ok := symbol.IntrinsicType(name); ok {
		return t
	}
	if r.types[name] == nil {
		r.types[name] = &value.Type{Kind: value.KindObject, Name: name}
	}
	return r.types[name]
}

func (r *libraryReader) procedure(kind syntax.ProcedureKind, text string) {
	parts := strings.Split(text, " +")
	traits := traitsNamed(parts[1:])
	name, text, _ := strings.Cut(parts[0], "(")
	list, result, _ := strings.Cut(text, ")")
	var parameters []*symbol.Variable
	if list != "" {
		for p := range strings.SplitSeq(list, ", ") {
			parameters = append(parameters, r.parameter(p))
		}
	}
	name, both := strings.CutSuffix(name, "[$]")
	r.add(kind, name, parameters, r.typeNamed(strings.TrimPrefix(result, " As ")), traits)
	if both {
		if slices.Contains(traits, twinScalar) {
			traits = append(slices.Clip(traits), takesScalar)
		}
		r.add(kind, name+"$", parameters, value.TypeString, traits)
	}
}

func (r *libraryReader) parameter(text string) *symbol.Variable {
	v := &symbol.Variable{Storage: symbol.Parameter}
	text, v.Optional = strings.CutPrefix(text, "Optional ")
	text, v.ByRef = strings.CutPrefix(text, "ByRef ")
	text, v.ParamArray = strings.CutPrefix(text, "ParamArray ")
	text, literal, hasDefault := strings.Cut(text, " = ")
	name, typeName, _ := strings.Cut(text, " As ")
	name, other, renamed := strings.Cut(name, "/")
	if renamed {
		r.officeNames[v] = other
	}
	v.Name, v.Type = name, r.typeNamed(typeName)
	if v.ParamArray {
		v.Type = &value.Type{Kind: value.KindArray, Elem: value.TypeVariant}
	}
	if hasDefault {
		d := libraryValue(literal)
		v.Default = &d
	}
	return v
}

func (r *libraryReader) add(kind syntax.ProcedureKind, name string, parameters []*symbol.Variable, result *value.Type, traits []trait) {
	m, key := r.module, symbol.Key(name)
	p := &symbol.Procedure{Name: name, Kind: kind, Module: m, Type: value.TypeVoid, Parameters: parameters}
	if kind == syntax.Function || kind == syntax.PropertyGet {
		p.Type = result
	}
	m.Procedures, r.traits[p] = append(m.Procedures, p), traits
	member := m.Members[key]
	if member == nil {
		member = &symbol.Member{Name: name, Public: true}
		m.Members[key] = member
		r.declare(member)
	}
	*accessor(member, kind) = p
	switch name {
	case r.defaultMember:
		m.Default = member
	case "_NewEnum":
		m.Enumerator = member
	}
}

// accessor returns the place in a member for a procedure of that kind.
func accessor(m *symbol.Member, kind syntax.ProcedureKind) **symbol.Procedure {
	switch kind {
	case syntax.PropertyLet:
		return &m.Let
	case syntax.PropertySet:
		return &m.Set
	}
	return &m.Get
}
