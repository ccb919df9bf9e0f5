package sdk_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/instruction"
	"github.com/vbal/vbal/sdk/syntax"
)

func compile(t testing.TB, profile sdk.Profile, modules []sdk.Module) *sdk.Program {
	t.Helper()
	p, err := sdk.Compile(modules, profile, sdk.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// forwardConstants is a chain of 60,000 constants, in modules that stay below the limit on names.
func forwardConstants() (modules []sdk.Module) {
	const each = 6000
	for first := 0; first < 10*each; first += each {
		var source strings.Builder
		for i := first; i < first+each; i++ {
			fmt.Fprintf(&source, "Public Const K%d = K%d\n", i, i+1)
		}
		modules = append(modules, sdk.Module{Name: fmt.Sprint("Module", first), Source: source.String()})
	}
	return append(modules, sdk.Module{Name: "Last", Source: "Public Const K60000 = 0"})
}

func TestDeepAndCyclicProjects(t *testing.T) {
	const n = 60_000 // definitions in a chain: more than the checker follows
	members := strings.Repeat(".Link", 2499)
	for name, test := range map[string]struct {
		modules []sdk.Module
		want    diag.Code
	}{
		"forward constants": {forwardConstants(), diag.ExpressionTooDeep},
		"constant cycle":    {standard(numbered(9000, "Const K{i} = K{next}\n") + "Const K9000 = K0"), diag.ConstantRequired},
		"record cycle":      {standard(numbered(9000, "Type T{i}\nF As T{next}\nEnd Type\n") + "Type T9000\nF As T0\nEnd Type"), diag.TypeNotDefined},
		"record chain":      {standard(numbered(9000, "Type T{i}\nF As T{next}\nEnd Type\n") + "Type T9000\nF As Long\nEnd Type"), ""},
		"doubling records":  {standard("Type T0\nF As Long\nEnd Type\n" + numbered(99, "Type T{next}\nF As T{i}\nG As T{i}\nEnd Type\n")), diag.OutOfMemory},
		"doubling strings":  {standard("Const K0 = \"a\"\n" + numbered(99, "Const K{next} = K{i} & K{i}\n")), diag.OutOfMemory},
		"growing strings":   {inMain("Const K0 = \"a\"\n" + numbered(n, "Const K{next} = K{i} & \"a\"\n")), diag.OutOfMemory},
		"member chain":      {append(inMain("Dim n As Node\nSet n = n"+members), class("Node", "Public Link As Node")), ""},
		"default cycle": {append(inMain("Dim n As Node\nn(1) = n(2)"),
			class("Node", "Function Self() As Node\nAttribute Self.VB_UserMemId = 0\nEnd Function")), ""},
		"deep blocks": {inMain(numbered(1000, "With x\n") + "x = " + members + "\n" + numbered(1000, "End With\n")), ""},
	} {
		got := compile(t, sdk.ProfileRDVBAL, test.modules).Diagnostics
		if test.want == "" && len(got) > 0 || test.want != "" && len(got) == 0 ||
			slices.ContainsFunc(got, func(d diag.Diagnostic) bool { return d.Code != test.want }) {
			t.Errorf("%s: got %v, want %q", name, got[:min(len(got), 3)], test.want)
		}
	}
}

func TestNamesOfAModule(t *testing.T) {
	for profile, most := range map[sdk.Profile]int{sdk.ProfileRDVBAL: 10_000, sdk.ProfileOffice: 10_800} {
		if got := compile(t, profile, standard(numbered(most, "Const K{i} = 0\n"))).Diagnostics; len(got) > 0 {
			t.Errorf("%s, at the limit: got %v", profile, got)
		}
		got := compile(t, profile, standard(numbered(most+1, "Const K{i} = 0\n"))).Diagnostics
		if len(got) != 1 || got[0].Code != diag.OutOfMemory {
			t.Errorf("%s, past the limit: got %v", profile, got)
		}
	}
}

func TestCheckingStopsReporting(t *testing.T) {
	got := compile(t, sdk.ProfileRDVBAL, inMain(numbered(2*syntax.MaxDiagnostics, "Missing{i}\n"))).Diagnostics
	if len(got) != syntax.MaxDiagnostics {
		t.Errorf("%d diagnostics, want %d", len(got), syntax.MaxDiagnostics)
	}
}

// addSeeds adds the suite's cases on syntax and static semantics. A form feed starts a class,
// whose name is its first line.
func addSeeds(f *testing.F) {
	for _, pattern := range []string{"2.6/2.6.[12]*", "3.4/*", "5.2/*"} {
		paths, err := filepath.Glob("../cases/" + pattern + ".yaml")
		if err != nil || len(paths) == 0 {
			f.Fatalf("no cases match %s: %v", pattern, err)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				f.Fatal(err)
			}
			var file struct {
				Cases []struct {
					Source  string
					Modules []struct{ Name, Kind, Source string }
				}
			}
			if err := yaml.Unmarshal(text, &file); err != nil {
				f.Fatal(err)
			}
			for _, c := range file.Cases {
				for _, m := range c.Modules {
					if m.Kind == "class" {
						c.Source += "\f" + m.Name + "\n" + m.Source
					} else {
						c.Source = m.Source + c.Source
					}
				}
				f.Add(c.Source)
			}
		}
	}
}

func FuzzCompile(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, text string) {
		sources := strings.Split(text, "\f")
		modules := standard(sources[0])
		for _, source := range sources[1:] {
			name, body, _ := strings.Cut(source, "\n")
			modules = append(modules, class(name, body))
		}
		lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
		for _, profile := range []sdk.Profile{sdk.ProfileRDVBAL, sdk.ProfileOffice} {
			p := compile(t, profile, modules)
			for _, d := range p.Diagnostics {
				if d.Pos.Line < 1 || d.Pos.Line > lines || d.Pos.Column < 1 || d.Code.Title() == "" {
					t.Fatalf("bad diagnostic %v", d)
				}
			}
			if len(p.Diagnostics) == 0 {
				needOperands(t, p)
			}
		}
	})
}

// needOperands checks what a runtime relies on: a Simple instruction has a checked statement.
func needOperands(t *testing.T, p *sdk.Program) {
	for _, list := range p.Lists {
		for offset := range list.Len() {
			if in := list.At(offset); in.Kind == instruction.Simple && p.Checked.Statements[in.Node] == nil {
				t.Fatalf("line %d compiles but is not checked", in.Line)
			}
		}
	}
}
