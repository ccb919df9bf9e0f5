package syntax

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/value"
)

func inSub(body string) string { return "Sub Main()\n" + body + "\nEnd Sub\n" }

func mustParse(t *testing.T, source string, options Options) *Module {
	t.Helper()
	m, diagnostics := Parse("M", source, options)
	if len(diagnostics) > 0 {
		t.Fatalf("%v in:\n%s", diagnostics, source)
	}
	return m
}

// example is a line "source ⇒ want" of a file in testdata. In the source, ⏎ is a line break.
type example struct{ name, source, want string }

func readExamples(t testing.TB, file string) (examples []example) {
	text, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n") {
		if source, want, ok := strings.Cut(line, " ⇒ "); ok {
			examples = append(examples, example{fmt.Sprint(file, ":", i+1), strings.ReplaceAll(source, "⏎", "\n"), want})
		}
	}
	if len(examples) == 0 {
		t.Fatalf("%s has no examples", file)
	}
	return examples
}

func checkExamples(t *testing.T, file string, result func(t *testing.T, source string) string) {
	for _, e := range readExamples(t, file) {
		t.Run(e.name, func(t *testing.T) {
			if got := result(t, e.source); got != e.want {
				t.Errorf("%s\n got %s\nwant %s", e.source, got, e.want)
			}
		})
	}
}

func dumpList[T any](list []T) string {
	text := dump(list)
	return text[1 : len(text)-1]
}

func TestExpressions(t *testing.T) {
	checkExamples(t, "expressions.txt", func(t *testing.T, source string) string {
		return dump(mustParse(t, inSub("v = "+source), Options{}).Procedures[0].Body[0].(*LetStmt).Value)
	})
}

func TestStatements(t *testing.T) {
	checkExamples(t, "statements.txt", func(t *testing.T, source string) string {
		return dumpList(mustParse(t, inSub(source), Options{}).Procedures[0].Body)
	})
}

func TestModules(t *testing.T) {
	checkExamples(t, "modules.txt", func(t *testing.T, source string) string {
		m := mustParse(t, source, Options{})
		m.Name = ""
		return strings.TrimSuffix(strings.TrimPrefix(dump(m), "Module<"), ">")
	})
}

// faults lists a source's diagnostics as "code@line", the code without VBC and zeros.
func faults(source string) string {
	_, diagnostics := Parse("M", source, Options{})
	var list []string
	for _, d := range diagnostics {
		list = append(list, fmt.Sprintf("%s@%d", strings.TrimLeft(string(d.Code), "VBC0"), d.Pos.Line))
	}
	return strings.Join(list, " ")
}

func TestStatementFaults(t *testing.T) {
	checkExamples(t, "statement-faults.txt", func(_ *testing.T, source string) string { return faults(inSub(source)) })
}

func TestModuleFaults(t *testing.T) {
	checkExamples(t, "module-faults.txt", func(_ *testing.T, source string) string { return faults(source) })
}

func TestMessages(t *testing.T) {
	for body, want := range map[string]string{
		"x = (1":                "M:2:7: VBC00001 Syntax error: expected ')', found end of line",
		"x = \"😀\" +\t*":        "M:2:12: VBC00001 Syntax error: expected an expression, found '*'",
		"x = 1 + _\n  32768%":   "M:3:3: VBC00042 Numeric literal overflow: 32768",
		"Do\n":                  "M:2:1: VBC00046 Do without Loop: still open on line 4",
		"x = \"caf\uFFFD\"":     "M:2:5: VBC00001 Syntax error: " + undecodable,
		"Dim caf\xe9 As String": "M:2:8: VBC00001 Syntax error: " + undecodable,
	} {
		if _, got := Parse("M", inSub(body), Options{}); len(got) != 1 || got[0].String() != want {
			t.Errorf("%q: got %v, want %s", body, got, want)
		}
	}
}

func TestFilesAsSavedGiveTheSameTree(t *testing.T) {
	clean := inSub("Top: x = 1 + _\n 2 ' note\n#If Mac Then\n y = 2\n#End If\n GoTo Top")
	want := mustParse(t, clean, Options{})
	for name, source := range map[string]string{
		"CRLF":                strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"tabs":                strings.ReplaceAll(clean, " ", "\t"),
		"ideographic spaces":  strings.ReplaceAll(clean, " ", "\u3000"),
		"end-of-medium marks": strings.ReplaceAll(clean, " ", "\u0019"),
		"no final newline":    strings.TrimSuffix(clean, "\n"),
		"byte order mark":     "\uFEFF" + clean,
		"blank after _":       strings.ReplaceAll(clean, "_", "_ "),
		"undecodable comment": strings.ReplaceAll(clean, "note", "n\uFFFDt\xe9"),
	} {
		if got := mustParse(t, source, Options{}); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %s, want %s", name, dump(got), dump(want))
		}
	}
}

func TestOfficeSeparatesOutputItems(t *testing.T) {
	got := mustParse(t, inSub(`Debug.Print "a"x Tab(2) + 1`), Options{Office: true})
	if want := mustParse(t, inSub(`Debug.Print "a"; x; Tab(2); +1`), Options{}); dump(got) != dump(want) {
		t.Errorf("got %s, want %s", dump(got), dump(want))
	}
}

func TestProjectConstants(t *testing.T) {
	level, err := ParseConstant("-2 * 3")
	if err != nil {
		t.Fatal(err)
	}
	options := Options{Constants: map[string]value.Value{"LEVEL": level, "win64": value.NewBoolean(false), "Own": level}}
	m := mustParse(t, inSub("#Const own = 1\n#If Level = -6 And Not Win64 And Own = 1 Then\nStop\n#End If"), options)
	if got := dumpList(m.Procedures[0].Body); got != "Stop<>" {
		t.Errorf("got %s, want Stop<>", got)
	}
	for _, text := range []string{"", "1 +", "1 2", "1 / 0", "a.b"} {
		if _, err := ParseConstant(text); err == nil {
			t.Errorf("ParseConstant(%q) succeeded", text)
		}
	}
}

// reachable finds every node under v by reflection, as Walk should by its switch.
func reachable(v reflect.Value, found map[Node]bool) {
	switch v.Kind() {
	case reflect.Interface:
		reachable(v.Elem(), found)
	case reflect.Slice:
		for i := range v.Len() {
			reachable(v.Index(i), found)
		}
	case reflect.Pointer:
		if !v.IsNil() {
			found[v.Interface().(Node)] = true
			for field, content := range v.Elem().Fields() {
				if field.IsExported() {
					reachable(content, found)
				}
			}
		}
	}
}

func TestWalkVisitsEveryNode(t *testing.T) {
	for _, source := range validSources(t) {
		m := mustParse(t, source, Options{})
		unvisited := map[Node]bool{}
		reachable(reflect.ValueOf(m), unvisited)
		Walk(m, func(n Node) bool {
			if !unvisited[n] || n.Pos() == (diag.Pos{}) {
				t.Errorf("%s is visited twice or has no position in:\n%s", dump(n), source)
			}
			delete(unvisited, n)
			return true
		})
		for n := range unvisited {
			t.Errorf("%s is not visited in:\n%s", dump(n), source)
		}
	}
}

func TestWalkPrunes(t *testing.T) {
	visits := 0
	Walk(mustParse(t, inSub("x = 1"), Options{}), func(n Node) bool {
		visits++
		_, isModule := n.(*Module)
		return isModule
	})
	if visits != 2 {
		t.Errorf("%d visits, want 2: the module and its procedure", visits)
	}
}

func validSources(t *testing.T) (sources []string) {
	for _, e := range readExamples(t, "expressions.txt") {
		sources = append(sources, inSub("v = "+e.source))
	}
	for _, e := range readExamples(t, "statements.txt") {
		sources = append(sources, inSub(e.source))
	}
	for _, e := range readExamples(t, "modules.txt") {
		sources = append(sources, e.source)
	}
	return sources
}
