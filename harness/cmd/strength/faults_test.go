package main

import (
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/vbal/vbal/harness/internal/suite"
	"github.com/vbal/vbal/sdk"
)

func TestEveryFaultStillApplies(t *testing.T) {
	faults, err := loadFaults()
	if err != nil {
		t.Fatal(err)
	}
	cases, err := suite.Load(nil, sdk.ProfileRDVBAL)
	if err != nil {
		t.Fatal(err)
	}
	w, names := &workspace{root: "../../.."}, map[string]bool{}
	for _, f := range faults {
		if names[f.Name] || f.Name == "" || f.Mistake == "" || len(f.Patch) == 0 {
			t.Errorf("fault %q needs a name of its own, a mistake and a patch", f.Name)
		}
		names[f.Name] = true
		if f.confined() && f.Behaviour {
			t.Errorf("fault %s: behaviour is a key of rule faults alone", f.Name)
		}
		if !slices.ContainsFunc(cases.Cases, func(c *suite.Case) bool { return suite.Within(c.Section, f.Section) }) {
			t.Errorf("fault %s: section %q has no cases", f.Name, f.Section)
		}
		v, err := f.variant(w)
		if err != nil {
			t.Error(err)
		}
		for _, e := range v {
			source := w.sources[e.file]
			inFile := slices.DeleteFunc(slices.Clone(v), func(other edit) bool { return other.file != e.file })
			if _, err := parser.ParseFile(token.NewFileSet(), e.file, apply(source, 0, len(source), inFile), 0); err != nil {
				t.Errorf("fault %s: %v", f.Name, err)
			}
		}
	}
}

// A patch may still find its place, and yet use a name that has gone.
func TestEveryFaultCompiles(t *testing.T) {
	faults, err := loadFaults()
	if err != nil {
		t.Fatal(err)
	}
	root, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	w := &workspace{root: root, main: "./harness/cmd/strength/probe", temp: t.TempDir()}
	variants := make([]variant, len(faults))
	for i, f := range faults {
		if variants[i], err = f.variant(w); err != nil {
			t.Fatal(err)
		}
	}
	if _, _, err := w.probes(t.Context(), variants); err != nil {
		t.Error(err)
	}
}

func TestAGlobSelectsByNameOrFile(t *testing.T) {
	for glob, confined := range map[string]bool{"gosub-*": false, "rule-*": false, "context-*": true, "like-caret-negates": true} {
		faults, err := selectFaults([]string{glob})
		if err != nil {
			t.Error(err)
		}
		for _, f := range faults {
			if f.confined() != confined {
				t.Errorf("%s selects %s of %s", glob, f.Name, f.file)
			}
		}
	}
}

func TestAPatchNeedsOnePlace(t *testing.T) {
	w := &workspace{sources: map[string]string{"a.go": "x + x"}}
	for old, want := range map[string]string{"x": "2 times", "y": "0 times"} {
		f := fault{Patch: []struct{ File, Old, New string }{{"a.go", old, "z"}}}
		if _, err := f.variant(w); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", old, err, want)
		}
	}
}

func TestVerdict(t *testing.T) {
	rule, lowering := fault{Section: "5", Behaviour: true}, fault{Section: "5"}
	context := fault{Section: "5", file: "faults/context-a.yaml"}
	for _, tc := range []struct {
		fault       fault
		section     string // of the one case that fails
		byBehaviour bool
		caught      bool
	}{
		{rule, "5", true, true},
		{rule, "5", false, false},
		{rule, "6", true, false},
		{lowering, "5", false, true},
		{lowering, "5", true, false},
		{lowering, "6", false, false},
		{context, "5", true, true},
		{context, "6", true, true},
		{context, "5", false, false},
	} {
		text, caught, err := tc.fault.verdict(func(view []string, section string) (string, error) {
			if (section == everySection || section == tc.section) && (tc.byBehaviour || !slices.Equal(view, blackBox)) {
				return "a-case", nil
			}
			return "", nil
		})
		if err != nil || caught != tc.caught {
			t.Errorf("%+v: got %v, %s, %v", tc, caught, text, err)
		}
	}
}
