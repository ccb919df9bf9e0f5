package bundle

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/vbal/vbal/harness/internal/runner"
	"github.com/vbal/vbal/harness/internal/source"
	"github.com/vbal/vbal/reports"
	vba "github.com/vbal/vbal/runtime"
	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
)

func TestTheBuiltInSuite(t *testing.T) {
	for _, profile := range []sdk.Profile{sdk.ProfileRDVBAL, sdk.ProfileOffice} {
		t.Run(string(profile), func(t *testing.T) {
			b := must(Build(options(profile), nil))
			if all := b.Size() + len(b.LeftOut); b.Size()*100 < all*60 {
				t.Errorf("the bundle holds %d of %d cases", b.Size(), all)
			}
			for _, f := range b.Files {
				harmsNothing(t, f)
			}
			fitsTheEditor(t, b)
			compilesWithoutItsCases(t, b, profile)
			givesTheVerdictsOfTest(t, b, profile)
		})
	}
}

// Any module of cases can be removed only if no other module needs it.
func compilesWithoutItsCases(t *testing.T, b *Bundle, profile sdk.Profile) {
	rest := slices.DeleteFunc(slices.Clone(b.Files), func(f File) bool { return strings.HasPrefix(f.Name, "vbalCases") })
	compile(t, rest, profile, sdk.Options{})
}

func givesTheVerdictsOfTest(t *testing.T, b *Bundle, profile sdk.Profile) {
	behaviour := func(r *reports.Report) map[string]reports.Check {
		checks := map[string]reports.Check{}
		for _, c := range r.Cases {
			for _, check := range c.Checks {
				if check.Level == reports.Behaviour {
					checks[c.ID] = check
				}
			}
		}
		return checks
	}
	got := behaviour(must(collect(t, runOn(t, compile(t, b.Files, profile, sdk.Options{}), ""))))
	alone := options(profile)
	alone.Jobs = runtime.GOMAXPROCS(0)
	want := behaviour(must(runner.Test(t.Context(), alone, vba.NewExecutor(), nil)))
	for _, u := range b.units {
		if got[u.ID].Status != want[u.ID].Status {
			t.Errorf("%s: %s in the bundle, and %s alone: %s", u.ID, got[u.ID].Status, want[u.ID].Status, got[u.ID].Message)
		}
	}
	for c, why := range b.LeftOut {
		if check, has := got[c.ID]; has && (check.Status != reports.Unsupported || check.Message == "") {
			t.Errorf("%s is left out since %v, but has %+v", c.ID, why, check)
		}
	}
}

// The limits are those of the VBA reference's pages on the errors that passing them gives.
func fitsTheEditor(t *testing.T, b *Bundle) {
	if len(b.Files) > 36 {
		t.Errorf("%d files", len(b.Files))
	}
	asciiLines := regexp.MustCompile(`^(?:[\t -~]*\r\n)+$`)
	names := map[string]bool{}
	program := compile(t, b.Files, sdk.ProfileOffice, sdk.Options{}) // which limits lines and continuations
	namesNothingOfTheHost(t, program)
	for i, f := range b.Files {
		header := `Attribute VB_Name = "` + f.Module() + `"`
		if strings.HasSuffix(f.Name, ".cls") {
			header = "VERSION 1.0 CLASS\r\nBEGIN\r\n  MultiUse = -1  'True\r\nEND\r\n" + header
		}
		if !asciiLines.MatchString(f.Text) || !strings.HasPrefix(f.Text, header) || len(f.Module()) > 31 || strings.Count(f.Text, "\n") > 30_000 {
			t.Errorf("%s would not import", f.Name)
		}
		data := 0
		for _, v := range program.Checked.Modules[i].Variables {
			data += sizeOf(v.Type)
		}
		if data >= 64<<10 {
			t.Errorf("%s has %d bytes of variables", f.Name, data)
		}
		file := source.Scan(f.Text, sdk.ProfileOffice)
		for _, token := range file.Tokens {
			names[symbol.Key(token.Text)] = names[symbol.Key(token.Text)] || token.IsWord()
		}
		for _, p := range program.Syntax[i].Procedures {
			if tokens := file.At(p.End) - file.First(p); tokens > 4000 { // at a generous 16 bytes of code each
				t.Errorf("%s.%s has %d tokens", f.Name, p.Name.Name, tokens)
			}
		}
	}
	count := 0
	for _, isName := range names {
		if isName {
			count++
		}
	}
	if count > 16_384 { // half the table, which may hold duplicates until the project is saved
		t.Errorf("%d names", count)
	}
}

// harmful is kept apart from the screen's own lists, so that a slip there shows here.
var harmful = strings.Fields(`open close reset kill filecopy mkdir rmdir chdir chdrive setattr put write print lock unlock seek input
	inputb dir shell sendkeys appactivate macscript msgbox inputbox beep doevents savesetting deletesetting calendar time declare
	getobject environ load unload stop debug application activeworkbook thisworkbook stdfont stdpicture`)

// harmsNothing reads the generated text. With no way to get an outside object but a Dictionary,
// neither late binding nor CallByName can reach one.
func harmsNothing(t *testing.T, f File) {
	file := source.Scan(f.Text, sdk.ProfileOffice)
	if f.Module() == driver {
		writesOnlyResults(t, file)
		return
	}
	label := "" // of the last GoTo
	for i, token := range file.Tokens {
		key, before, after := strings.Trim(symbol.Key(token.Text), "[]$"), file.Key(i-1), file.Key(i+1)
		qualifier := symbol.Key(file.Tokens[max(i-2, 0)].Text)
		member := before == "!" || before == "." && !slices.Contains([]string{"vba", "filesystem", "interaction", "datetime", "global"}, qualifier)
		switch {
		case member || after == ":=" || after == "As": // a member's, an argument's or a declaration's own name
		case before == "GoTo":
			label = key
		case key == label && before == source.LineEnd && after == ":":
		case slices.Contains(harmful, key),
			key == "date" && before != "As",
			key == "end" && (after == source.LineEnd || after == ":") && token.Text != "END",
			key == "createobject" && !strings.EqualFold(file.Between(i+1, i+3), `("Scripting.Dictionary")`):
			t.Errorf("%s:%d has %s", f.Name, token.Pos.Line, token.Text)
		case key == "#" && before == source.LineEnd && !slices.Contains([]string{"#If Win64", "#End If"}, file.Between(i, i+2)):
			t.Errorf("%s:%d has text that only another host would compile", f.Name, token.Pos.Line)
		case key == "new":
			if class := strings.Trim(symbol.Key(file.Tokens[i+1].Text), "[]"); !strings.HasPrefix(class, "vbalclass") && !slices.Contains([]string{"collection", "errobject", "vba"}, class) {
				t.Errorf("%s:%d creates a %s", f.Name, token.Pos.Line, class)
			}
		}
	}
	tree, _ := syntax.Parse(f.Module(), f.Text, syntax.Options{Office: true})
	syntax.Walk(tree, func(n syntax.Node) bool {
		if _, renames := n.(*syntax.NameStmt); renames {
			t.Errorf("%s:%d renames a file", f.Name, n.Pos().Line)
		}
		return true
	})
}

func writesOnlyResults(t *testing.T, file *source.File) {
	allowed := []string{"open", "close", "print", "input", "dir", "debug", "application"}
	for i, token := range file.Tokens {
		key := symbol.Key(token.Text)
		if slices.Contains(harmful, key) && !slices.Contains(allowed, key) || key == "open" && file.Tokens[i+1].Text != "vbalFile" ||
			key == "vbalfile" && file.Key(i+1) == "=" && file.Between(i+2, file.StatementEnd(i)) != `vbalFolder() & "results.txt"` {
			t.Errorf("the driver has %s at line %d", token.Text, token.Pos.Line)
		}
	}
}

// namesNothingOfTheHost checks that no undeclared name could bind to an object of the host, such as Selection.
func namesNothingOfTheHost(t *testing.T, program *sdk.Program) {
	ours := regexp.MustCompile(`_(v|\d+)$`)
	for _, m := range program.Checked.Modules[1:] { // after the driver
		for _, p := range m.Procedures {
			for _, name := range implicitVariables(p) {
				if !ours.MatchString(name) {
					t.Errorf("%s leaves %s undeclared", p.FullName(), name)
				}
			}
		}
	}
}
