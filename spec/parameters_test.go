package spec_test

import (
	"regexp"
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/vbal/vbal/harness/ginkgotest"
	"github.com/vbal/vbal/reports"
	"github.com/vbal/vbal/sdk/check"
	"github.com/vbal/vbal/sdk/symbol"
)

// untabled gives the reason for each member, or single parameter, that no argument table has a row for.
var untabled = map[string][]string{
	"it needs a desktop or a user":                {"appactivate", "inputbox", "macscript", "msgbox", "sendkeys", "shell"},
	"it needs a form":                             {"load", "unload"},
	"the host defines what it names":              {"createobject-servername", "getobject"},
	"it takes an object, so nothing is coerced":   {"callbyname-object", "objptr"},
	"it asks where a value is, not what it is":    {"strptr", "varptr"},
	"it raises error 451 whatever it is given":    {"date-value"},
	"no specification lets it be assigned":        {"date-dollar-value", "time-dollar-value"},
	"its statement has the cases, under §5.4.5.7": {"width"},
}

// unnamed gives the reason for each member, or single parameter, that no case gives a named argument. Patterns are
// those of path.Match.
var unnamed = map[string][]string{
	"it needs a desktop, a user or a form": {"inputbox", "load", "macscript", "msgbox", "sendkeys", "unload"},
	"the host defines what it names":       {"createobject-servername", "getobject"},
	"it is the value of an assignment":     {"*-value"},
	"the member has a ParamArray":          {"array", "callbyname", "choose", "switch"},
	"its Variant twin has the case":        {"*-dollar"},
	"the sources differ on the name":       {"asc?", "datepart", "environ", "instrb", "is*", "typename", "val"},
	"no specification gives the name":      {"*ptr", "width"},
	"its name is reserved, and Office may parse the call itself": {
		"abs", "cbool", "cbyte", "ccur", "cdate", "cdbl", "cint", "clnglng", "csng", "cvar", "fix", "input", "inputb",
		"lbound", "lenb", "seek", "sgn", "ubound",
	},
}

// A libraryParameter is named as the row of an argument table is: left-length, left-dollar-length for Left$, or
// collection-add-key in a class.
type libraryParameter struct {
	word   string // what a program writes to call the member
	name   string // what it writes to name the argument
	member string
	row    string
}

// libraryParameters lists every parameter of the library.
func libraryParameters() (all []libraryParameter) {
	for _, m := range check.Library() {
		for _, member := range m.Members {
			word := strings.ToLower(member.Name)
			name := strings.ReplaceAll(word, "$", "-dollar")
			if m.Class != nil {
				name = strings.ToLower(m.Name) + "-" + word
			}
			for _, p := range []*symbol.Procedure{member.Get, member.Let, member.Set} {
				if p == nil {
					continue
				}
				for _, parameter := range p.Parameters {
					argument := strings.ToLower(parameter.Name)
					all = append(all, libraryParameter{word, argument, name, name + "-" + strings.ReplaceAll(argument, "_", "-")})
				}
			}
		}
	}
	return all
}

// argumentRows returns the cells of the argument tables, by row.
func argumentRows(cases []reports.Case) map[string][]reports.Case {
	rows := map[string][]reports.Case{}
	for _, c := range cases {
		if c.Cell != nil && strings.Contains(c.Cell.Table, "-argument") {
			rows[c.Cell.Row] = append(rows[c.Cell.Row], c)
		}
	}
	return rows
}

// namedArguments returns each word of a line of the cases with each argument that the line names.
func namedArguments(cases []reports.Case) map[[2]string]bool {
	pairs := map[[2]string]bool{}
	for _, c := range cases {
		for _, m := range c.Modules {
			for line := range strings.Lines(m.Source) {
				if !strings.Contains(line, ":=") {
					continue
				}
				line = strings.ToLower(line)
				for _, named := range namedArgument.FindAllStringSubmatch(line, -1) {
					for _, word := range vbaWord.FindAllString(line, -1) {
						pairs[[2]string{word, named[1]}] = true
					}
				}
			}
		}
	}
	return pairs
}

var namedArgument = regexp.MustCompile(`(\w+):=`)

// untested returns the parameters that are not tested, each with the names by which a reason may list it.
func untested(tested func(libraryParameter) bool) map[string][]string {
	gaps := map[string][]string{}
	for _, p := range libraryParameters() {
		if !tested(p) {
			gaps[p.row] = []string{p.row, p.member}
		}
	}
	return gaps
}

var _ = Describe("The argument tables", Label("suite"), func() {
	It("have a row for each parameter of the library, or a reason why not", func() {
		suite, err := ginkgotest.Inventory()
		Expect(err).NotTo(HaveOccurred())
		rows := argumentRows(suite.Cases)
		gaps := untested(func(p libraryParameter) bool {
			return slices.ContainsFunc(rows[p.row], func(c reports.Case) bool { return namesUnder(c.Section, []reports.Case{c})[p.word] })
		})
		missing, needless := unexcused(gaps, entries(untabled))
		expectNone("parameters with no row that calls their member, in a table whose id has -argument", missing)
		expectNone("entries of untabled that excuse no parameter", needless)
	})
})

var _ = Describe("The standard library", Label("suite"), func() {
	It("has a case that names each parameter in a call, or a reason why not", func() {
		suite, err := ginkgotest.Inventory()
		Expect(err).NotTo(HaveOccurred())
		named := namedArguments(suite.Cases)
		gaps := untested(func(p libraryParameter) bool { return named[[2]string{p.word, p.name}] })
		missing, needless := unexcused(gaps, entries(unnamed))
		expectNone("parameters that no case gives a named argument", missing)
		expectNone("entries of unnamed that excuse no parameter", needless)
	})
})
