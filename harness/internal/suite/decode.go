package suite

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/vbal/vbal/harness/internal/strict"
	"github.com/vbal/vbal/sdk"
)

// The keys and names of the case format. A test keeps cases/case.schema.json in step with them.
var (
	fileKeys      = []string{"section", "covers", "recorded", "cases", "rows", "tables"}
	caseKeys      = []string{"id", "title", "covers", "source", "modules", "entry", "options", "expect", "office", "twin", "evidence", "recorded", "advisory"}
	rowKeys       = []string{"id", "title", "covers", "expr", "type", "value", "date", "error", "office", "evidence", "recorded", "advisory"}
	rowOfficeKeys = []string{"type", "value", "date", "error", "advisory"}
	moduleKeys    = []string{"name", "kind", "source"}
	moduleKinds   = []string{string(sdk.StandardModule), string(sdk.ClassModule)}
	builds        = []string{sdk.BuildDebug, sdk.BuildRelease}
	erlModes      = []string{sdk.ErlDocumentLine, sdk.ErlLineLabel}

	idPattern     = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]*$`)
	rulingPattern = regexp.MustCompile(`^R[1-9][0-9]*$`)
)

const (
	defaultModule = "Module1"
	defaultEntry  = "Main"
)

// A decoder turns one file into cases. It checks the expectations of both
// profiles, and keeps those of one.
type decoder struct {
	*strict.File
	catalogue *Catalogue
	profile   sdk.Profile

	// What the file gives its cases. Its covers are for rows and tables alone.
	section, recorded string
	covers            []string

	cells, spent int // what its tables have taken of maxCells and maxExpansion
}

func (d *decoder) file() []*Case {
	if d.Root == nil || d.isAxis() {
		return nil
	}
	if (strict.Record{Node: d.Root}).Get("command") != nil {
		d.Errorf(d.Root, "this is an executor file: name it with --executor, and keep it out of the folders of cases")
		return nil
	}
	r := d.Record(d.Root, "a case file", fileKeys)
	d.section = d.OneOf(r.Need("section"), "section", d.catalogue.sectionIDs)
	d.covers, d.recorded = d.requirementIDs(r.Get("covers")), d.String(r.Get("recorded"), "recorded")
	var all []*Case
	for n := range d.List(r.Get("cases"), "cases") {
		all = append(all, d.program(n, nil))
	}
	for n := range d.List(r.Get("rows"), "rows") {
		all = append(all, d.row(n))
	}
	for n := range d.List(r.Get("tables"), "tables") {
		all = append(all, d.table(n)...)
	}
	if len(all) == 0 && len(d.Errors()) == 0 {
		d.Errorf(d.Root, "the file has no cases and no rows, and no tables")
	}
	return all
}

// header reads the keys that cases and rows share.
func (d *decoder) header(r strict.Record, covers []string) *Case {
	id := r.Need("id")
	c := &Case{
		ID:       d.String(id, "id"),
		Title:    d.String(r.Get("title"), "title"),
		Evidence: d.String(r.Get("evidence"), "evidence"),
		Recorded: d.recorded,
		Covers:   covers,
		Section:  d.section,
		File:     d.Name,
		Line:     r.Node.Line,
		Entry:    defaultEntry,
	}
	if n := r.Get("covers"); n != nil {
		c.Covers = d.requirementIDs(n)
	}
	if n := r.Get("recorded"); n != nil {
		if c.Recorded = ""; !strict.Absent(n) {
			c.Recorded = d.String(n, "recorded")
		}
	}
	if id != nil && !idPattern.MatchString(c.ID) {
		d.Errorf(id, "id %.80q must be letters, digits and hyphens, such as gosub-to-end-label", c.ID)
	}
	return c
}

func (d *decoder) requirementIDs(n *yaml.Node) []string {
	var ids []string
	for item := range d.List(n, "covers") {
		id := d.String(item, "a requirement")
		if _, ok := d.catalogue.Requirement(id); !ok {
			d.unknownRequirement(item)
		}
		ids = append(ids, id)
	}
	return ids
}

// unknownRequirement suggests the nearest id of the same section, and failing that of any.
func (d *decoder) unknownRequirement(n *yaml.Node) {
	if d.TooManyErrors() {
		return
	}
	section, name, qualified := strings.Cut(n.Value, "/")
	if _, known := d.catalogue.Section(section); !qualified {
		section, name = d.section, n.Value
	} else if !known {
		section = d.section
	}
	var names []string
	for _, id := range d.catalogue.requirementIDs {
		if rest, ok := strings.CutPrefix(id, section+"/"); ok {
			names = append(names, rest)
		}
	}
	near := strict.Nearest(name, names)
	if near != "" {
		near = section + "/" + near
	} else {
		near = strict.Nearest(n.Value, d.catalogue.requirementIDs)
	}
	hint := "vbal requirements " + section + " lists them"
	if near != "" {
		hint = fmt.Sprintf("did you mean %q?", near)
	}
	d.Errorf(n, "unknown requirement %.80q (%s)", n.Value, hint)
}

func (d *decoder) program(n *yaml.Node, covers []string) *Case {
	r := d.Record(n, "a case", caseKeys)
	c := d.header(r, covers)
	c.Modules = d.modules(r)
	c.Entry = cmp.Or(d.String(r.Get("entry"), "entry"), defaultEntry)
	c.Options = d.options(r.Get("options"))
	expect := r.Need("expect")
	if expect == nil {
		return c
	}
	base := d.expect(d.Record(expect, "expect", expectKeys), Expect{})
	c.Expect = d.settle(expect, base)
	checked, refused := c.Expect.Levels(), c.Expect.Outcome == sdk.OutcomeCompileError
	profilesDiffer := false
	if office := r.Get("office"); !strict.Absent(office) {
		o := d.Record(office, "office", officeKeys)
		inOffice := Case{Expect: d.settle(office, d.expect(o, base))}
		e := inOffice.Expect
		d.advisory(&inOffice, o.Get("advisory"), e.Levels())
		profilesDiffer = slices.ContainsFunc(expectKeys, func(key string) bool { return o.Get(key) != nil })
		checked, refused = append(checked, e.Levels()...), refused || e.Outcome == sdk.OutcomeCompileError
		if d.profile == sdk.ProfileOffice {
			c.Expect, c.Advisory = e, inOffice.Advisory
		}
	}
	if twin := d.twin(r.Get("twin"), c.Modules); c.Expect.Outcome == sdk.OutcomeCompileError {
		c.Twin = twin
	} else if twin != nil && !refused {
		d.Errorf(r.Get("twin"), "only a program that must be refused has a twin")
	}
	d.advisory(c, r.Get("advisory"), checked)
	d.settleBasis(c, profilesDiffer)
	return c
}

func (d *decoder) modules(r strict.Record) []sdk.Module {
	list := r.Get("modules")
	if list == nil {
		return []sdk.Module{{Name: defaultModule, Kind: sdk.StandardModule, Source: d.Source(r.Need("source"), "source")}}
	}
	if r.Get("source") != nil {
		d.Errorf(list, "a case has source or modules, not both")
	}
	var modules []sdk.Module
	for n := range d.List(list, "modules") {
		m := d.Record(n, "a module", moduleKeys)
		modules = append(modules, sdk.Module{
			Name:   d.String(m.Need("name"), "name"),
			Kind:   cmp.Or(sdk.ModuleKind(d.OneOf(m.Get("kind"), "module kind", moduleKinds)), sdk.StandardModule),
			Source: d.Source(m.Need("source"), "source"),
		})
	}
	if len(modules) == 0 {
		d.Errorf(list, "a case needs at least one module")
	}
	return modules
}

func (d *decoder) options(n *yaml.Node) sdk.Options {
	if strict.Absent(n) {
		return sdk.Options{}
	}
	r := d.Record(n, "options", OptionKeys)
	o := sdk.Options{
		Build:     d.OneOf(r.Get("build"), "build", builds),
		DropDebug: orZero(d.Bool(r.Get("dropDebug"), "dropDebug")),
		Erl:       d.OneOf(r.Get("erl"), "erl mode", erlModes),
		Now:       d.String(r.Get("now"), "now"),
	}
	if _, err := time.Parse(sdk.NowLayout, o.Now); err != nil && r.Get("now") != nil {
		d.Errorf(r.Get("now"), "now must be a date and time such as 2021-06-09T14:30:00")
	}
	for _, p := range d.Pairs(r.Get("constants"), "constants") {
		if o.Constants == nil {
			o.Constants = map[string]string{}
		}
		o.Constants[p.Key.Value] = d.String(p.Value, "a constant")
	}
	return o
}

func (d *decoder) advisory(c *Case, n *yaml.Node, checked []sdk.Level) {
	for _, p := range d.Pairs(n, "advisory") {
		level, ruling := sdk.Level(d.OneOf(p.Key, "level", LevelNames)), d.String(p.Value, "a ruling")
		if slices.Contains(Levels, level) && !slices.Contains(checked, level) {
			d.Errorf(p.Key, "the case has no %s check to be advisory", level)
		}
		if !rulingPattern.MatchString(ruling) {
			d.Errorf(p.Value, "advisory needs a ruling, such as {%s: R4}", level)
		}
		if c.Advisory == nil {
			c.Advisory = map[sdk.Level]string{}
		}
		c.Advisory[level] = ruling
	}
	// That the program is refused rests on the same ruling as its diagnostics.
	if ruling := c.Advisory[sdk.LevelDiagnostics]; ruling != "" && len(c.Expect.Diagnostics) > 0 {
		c.Advisory[sdk.LevelBehaviour] = cmp.Or(c.Advisory[sdk.LevelBehaviour], ruling)
	}
}

// row expands a one-line case into a program that prints what the row states of its expression.
func (d *decoder) row(n *yaml.Node) *Case {
	r := d.Record(n, "a row", rowKeys)
	c := d.header(r, d.covers)
	expr := strings.TrimSpace(d.String(r.Need("expr"), "expr"))
	c.Title = cmp.Or(c.Title, expr)
	expect, printed := d.rowResult(r)
	if office := r.Get("office"); !strict.Absent(office) {
		o := d.Record(office, "office", rowOfficeKeys)
		e, p := d.rowResult(o)
		var ruled Case
		d.advisory(&ruled, o.Get("advisory"), e.Levels())
		if d.profile == sdk.ProfileOffice {
			expect, printed, c.Advisory = e, p, ruled.Advisory
		}
	}
	source := "Sub Main()\n    Dim v As Variant\n    v = " + expr + "\n"
	for _, text := range printed {
		source += "    Debug.Print " + text + "\n"
	}
	c.Modules = []sdk.Module{{Name: defaultModule, Kind: sdk.StandardModule, Source: source + "End Sub\n"}}
	c.Expect = expect
	d.advisory(c, r.Get("advisory"), expect.Levels())
	d.settleBasis(c, !strict.Absent(r.Get("office")))
	return c
}

// rowResult returns what a row expects, and the expressions that show it, one for each line of output.
func (d *decoder) rowResult(r strict.Record) (e Expect, printed []string) {
	typeName, value, date := r.Get("type"), r.Get("value"), r.Get("date")
	if number := d.Int(r.Get("error"), "error", math.MinInt32); number != nil {
		if cmp.Or(typeName, value, date) != nil {
			d.Errorf(r.Node, "a row has an error, or a type and a value, not both")
		}
		// TypeName takes any value, so that an error can only be the expression's own.
		return Expect{Outcome: sdk.OutcomeError, Error: &sdk.UnhandledError{Number: *number}}, []string{"TypeName(v)"}
	}
	var name, output string
	show := func(expr, line string) {
		printed = append(printed, expr)
		output += line + "\n"
	}
	if typeName != nil {
		name = d.String(typeName, "type")
		show("TypeName(v)", name)
	}
	switch {
	case value != nil && date != nil:
		d.Errorf(r.Node, "a row has a value or a date, not both")
	case value != nil:
		if name == "Null" || strings.HasSuffix(name, "()") {
			d.Errorf(value, "CStr cannot show a %s: leave the value out", name)
		}
		show("CStr(v)", d.String(value, "value"))
	case date != nil:
		show(dateParts, d.rowDate(date))
	case typeName == nil:
		d.Errorf(r.Node, `a row needs the key "type", "value", "date" or "error"`)
	}
	return Expect{Outcome: sdk.OutcomeCompleted, Output: &output}, printed
}

// dateParts shows a date without the text that a locale gives it.
const dateParts = `Year(v) & "-" & Month(v) & "-" & Day(v) & " " & Hour(v) & ":" & Minute(v) & ":" & Second(v)`

// rowDate returns the line that dateParts prints for a row's date.
func (d *decoder) rowDate(n *yaml.Node) string {
	text := d.String(n, "date")
	layout := time.DateOnly
	if len(text) > len(layout) {
		layout = time.DateTime
	}
	t, err := time.Parse(layout, text)
	if err != nil {
		d.Errorf(n, "date %q must be a date such as 2024-03-15 or 2024-03-15 14:05:00", text)
	}
	return fmt.Sprintf("%d-%d-%d %d:%d:%d", t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second())
}

func orZero[T any](p *T) (v T) {
	if p != nil {
		v = *p
	}
	return v
}
