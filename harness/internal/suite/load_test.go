package suite

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/vbal/vbal/cases"
	"github.com/vbal/vbal/harness/internal/strict"
	"github.com/vbal/vbal/reports"
	"github.com/vbal/vbal/sdk"
)

var testCatalogue = sync.OnceValues(func() (*Catalogue, error) { return readCatalogue(cases.FS) })

func loadText(t testing.TB, text string, profile sdk.Profile) (*Suite, error) {
	t.Helper()
	catalogue, err := testCatalogue()
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"a.yaml": {Data: []byte(text)}}
	return load(catalogue, []source{{"a.yaml", func() (fs.File, error) { return files.Open("a.yaml") }}}, profile)
}

func mustLoad(t *testing.T, text string, profile sdk.Profile) *Suite {
	t.Helper()
	s, err := loadText(t, text, profile)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// The text after oneCase starts on line 5, and that after oneRow on line 3.
const (
	oneCase = "section: 5.4.2.14\ncases:\n  - id: a\n    source: ''\n    "
	oneRow  = "section: 5.4.2.14\nrows:\n  - "
)

const everyKey = `section: 5.4.2.10
cases:
  - id: every-key
    title: Café
    covers: [5.4.2.14/push]
    evidence: a recording
    advisory: {trace: R4}
    entry: Start
    options: {build: release, dropDebug: true, erl: line-label, constants: {A: '&HFF'}, now: 2021-06-09T14:30:00}
    modules:
      - name: Class1
        kind: class
        source: |
          Sub Start()
          ` + "\t" + `Print #1, "é"
          End Sub
    expect:
      lowering:
        Start:
          instructions:
            - {kind: GoSubTable, target: 1, targets: [2, null], else: 3, end: 4, matching: 5, with: 6}
          labels: {010: 1}
      diagnostics: []
      trace:
        - {pc: 0, proc: Start, gosub: 1, depth: 2, line: 3, handler: {mode: off, target: null, active: false, fault: 4}}
      output: [Null, 1.0, '']
      error: {number: -5, line: 2, module: Class1, code: VBR00003}
`

func TestEveryKeyIsRead(t *testing.T) {
	want := []*Case{{
		ID: "every-key", Title: "Café", Section: "5.4.2.10", Covers: []string{"5.4.2.14/push"}, Evidence: "a recording", Basis: reports.Specified,
		File: "a.yaml", Line: 3, Entry: "Start", Advisory: map[sdk.Level]string{sdk.LevelTrace: "R4"},
		Modules: []sdk.Module{{Name: "Class1", Kind: sdk.ClassModule, Source: "Sub Start()\n\tPrint #1, \"é\"\nEnd Sub\n"}},
		Options: sdk.Options{Build: "release", DropDebug: true, Erl: "line-label", Constants: map[string]string{"A": "&HFF"}, Now: "2021-06-09T14:30:00"},
		Expect: Expect{
			Lowering: []Procedure{{"Start", sdk.Lowering{
				Instructions: []sdk.Instruction{{Kind: "GoSubTable", Target: new(1), Targets: []*int{new(2), nil}, Else: new(3), End: new(4), Matching: new(5), With: new(6)}},
				Labels:       map[string]int{"10": 1},
			}}},
			Diagnostics: []sdk.Diagnostic{},
			Trace:       []Step{{Proc: "Start", GoSub: new(1), Depth: new(2), Line: new(3), Mode: sdk.HandlerOff, Target: new(NoOffset), Active: new(false), Fault: new(4)}},
			Outcome:     sdk.OutcomeError,
			Error:       &sdk.UnhandledError{Number: -5, Line: 2, Module: "Class1", Code: "VBR00003"},
			Output:      new("Null\n1.0\n\n"),
		},
	}}
	if diff := cmp.Diff(want, mustLoad(t, everyKey, sdk.ProfileRDVBAL).Cases); diff != "" {
		t.Error(diff)
	}
}

var mistakes = []struct{ text, want string }{
	{"", "a.yaml:1: the file is empty"},
	{"- 1", "a.yaml:1: a case file must be a mapping"},
	{"section: 5.4.2.14", "a.yaml:1: the file has no cases"},
	{"section: 5.4.2.144\ncases: []", `a.yaml:1: unknown section "5.4.2.144" (did you mean "5.4.2.14"?)`},
	{"cases: []", `a.yaml:1: a case file needs the key "section"`},
	{oneCase + "expect: {output: []}\n---\nsection: 5.1", "a.yaml:6: a file holds one YAML document"},
	{oneCase + "title: x", `a.yaml:3: a case needs the key "expect"`},
	{oneCase + "expect: {}", "a.yaml:5: the case expects nothing"},
	{oneCase + "expect: {output: null}", "a.yaml:5: the case expects nothing"},
	{oneCase + "expect: {lowering: {}}", "a.yaml:5: lowering names no procedure"},
	{oneCase + "expect:", "a.yaml:5: expect must be a mapping"},
	{oneCase + "expect: {ouput: []}", `a.yaml:5: unknown key "ouput" (did you mean "output"?)`},
	{oneCase + "expect: {error: 3, error: 4}", `a.yaml:5: duplicate key "error"`},
	{oneCase + "expect: {error: 1.9}", "a.yaml:5: error must be a decimal whole number"},
	{oneCase + "expect: {error: 3, outcome: halted}", "a.yaml:5: outcome is halted, but the other keys imply error"},
	{oneCase + "expect: {outcome: step-limit}", `a.yaml:5: unknown outcome "step-limit"`},
	{oneCase + "expect: {diagnostics: [], outcome: compile-error}", "a.yaml:5: outcome is compile-error, but"},
	{oneCase + "expect: {diagnostics: [{code: VBC09309, line: 1}], output: [a]}", "a.yaml:5: a program that does not compile has no"},
	{oneCase + "expect: {diagnostics: [{code: VBC9309, line: 1}]}", `(did you mean "VBC09309"?)`},
	{oneCase + "expect: {diagnostics: [{code: VBC09309}]}", `a diagnostic needs the key "line"`},
	{oneCase + "expect: {diagnostics: [{code: VBC09309, line: 0}]}", "line must be at least 1"},
	{oneCase + "expect: {trace: [{gosub: 0}]}", `a step needs the key "pc"`},
	{oneCase + "expect: {trace: [{pc: null}]}", "pc must be a decimal whole number"},
	{oneCase + "expect: {trace: [{pc: 0, handler: {active: yes}}]}", "active must be true or false"},
	{oneCase + "expect: {lowering: {Main: {instructions: [{kind: Gosub}]}}}", `(did you mean "GoSub"?)`},
	{oneCase + "expect: {lowering: {Main: {instructions: [], labels: {a: 0, A: 0}}}}", `duplicate key "A"`},
	{oneCase + "covers: [5.4.2.14/pushh]", `a.yaml:5: unknown requirement "5.4.2.14/pushh" (did you mean "5.4.2.14/push"?)`},
	{oneCase + "modules: []", "a.yaml:5: a case has source or modules, not both"},
	{oneCase + "options: {now: today}", "a.yaml:5: now must be a date and time"},
	{oneCase + "expect: {error: 3}\n    office: {eror: 4}", `a.yaml:6: unknown key "eror"`},
	{oneCase + "expect: {error: 3}\n    advisory: {trace: R4}", "a.yaml:6: the case has no trace check"},
	{oneCase + "expect: {error: 3}\n    advisory: {behaviour: yes}", "a.yaml:6: advisory needs a ruling"},
	{oneRow + "{id: a b, expr: '1', error: 5}", `a.yaml:3: id "a b" must be`},
	{oneRow + "{id: a, expr: '1', error: 5}\n  - {id: a, expr: '2', error: 5}", `a.yaml:4: duplicate id "a", first used at a.yaml:3`},
	{oneRow + "{id: a, expr: '1'}", `a row needs the key "type"`},
	{oneRow + "{id: a, expr: '1', type: Long, error: 5}", "not both"},
	{oneRow + "{id: a, expr: 'Null', type: Null, value: ''}", "leave the value out"},
	{oneRow + "{id: a, expr: 'Now', date: '2024-03-15', error: 5}", "not both"},
	{oneRow + "{id: a, expr: 'Now', date: '2024-03-15', value: x}", "a value or a date, not both"},
	{oneRow + "{id: a, expr: 'Now', date: 3/15/2024}", `a.yaml:3: date "3/15/2024" must be a date such as`},
	{oneRow + "{id: a, expr: 'Now', date: 2023-02-29}", "must be a date such as"},

	// VBA that YAML would damage.
	{oneRow + "expr: &HFF", "a.yaml:3: YAML reads &HFF as an anchor"},
	{oneRow + "expr: !Name", "a.yaml:3: YAML reads !Name as a tag"},
	{oneRow + "id: a\n    value: *x", "a.yaml:4: invalid YAML"},
	{oneRow + "expr: #1/2/2020#", "a.yaml:3: expr is empty, or YAML reads it as a # comment"},
	{oneRow + "expr: 1 + #1/2/2020#\n    id: a", `a.yaml:3: YAML drops "#1/2/2020#" from expr`},
	{oneRow + "{id: a, expr: Left(s, 1), error: 5}", `a.yaml:3: a comma cut the value before "1)" short`},
	{oneRow + `expr: "a" & "b"`, "single quotes"},
	{oneCase + "expect:\n      output:\n        - Print #1, x\n        - b", `a.yaml:7: YAML drops "#1, x"`},
	{oneCase + "expect:\n      output:\n        - a: b", "a.yaml:7: a line of output must be text"},
	{"section: 5.1\ncases:\n  - source: Print #1, x", `a.yaml:3: YAML drops "#1, x"`},
	{"section: 5.1\ncases:\n  - source: Print # 1, x", "a.yaml:3: YAML would join or cut the lines of source"},
	{"section: 5.1\ncases:\n  - source:\n      Sub Main()\n      End Sub", "write it as a | block"},
	{"section: 5.1\ncases:\n  - source: >\n      Sub Main()\n      End Sub", "write it as a | block"},
	{"section: 5.1\ncases:\n  - source: |\n      Sub Main()\nDone:\n      End Sub", `a.yaml:5: unknown key "Done"`},

	// Encodings and limits.
	{"section: 5.1\n# caf\xe9", "a.yaml:2: byte 0xE9 is not UTF-8"},
	{"section: 5.1\ncases:\u00A0[]\nrows: []", "line 2 has a no-break space"},
	{"name: mine\ncommand: [mine]", "a.yaml:1: this is an executor file: name it with --executor"},
	{"s\x00e\x00", "a.yaml:1: NUL character"},
	{"section: 5.1\n\x1a", "a.yaml:2: control character U+001A"},
	{"a: &a [*a]", "aliases are not allowed"},
	{strings.Repeat("[", 20_000), "max depth"},
}

func TestMistakesAreLocated(t *testing.T) {
	for _, m := range mistakes {
		if _, err := loadText(t, m.text, sdk.ProfileRDVBAL); err == nil || !strings.Contains(err.Error(), m.want) {
			t.Errorf("%.200s\ngot  %v\nwant %s", m.text, err, m.want)
		}
	}
}

func TestLimits(t *testing.T) {
	for want, text := range map[string]string{
		"over the limit of 32 MiB": strings.Repeat(" ", strict.MaxSize+1),
		"punctuation marks":        "[" + strings.Repeat("a,", 4_000_000) + "]",
		"too many errors":          "section: 5.1\nrows: [" + strings.Repeat("a,", 1000) + "]",
	} {
		if _, err := loadText(t, text, sdk.ProfileRDVBAL); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want %s", err, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(everyKey, "\n", "\r\n"))
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	clean := mustLoad(t, everyKey, sdk.ProfileRDVBAL)
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(everyKey, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(everyKey, "\n", "\r"),
		"BOM":              "\uFEFF" + everyKey,
		"UTF-16LE":         utf16(unicode.LittleEndian),
		"UTF-16BE":         utf16(unicode.BigEndian),
		"no final newline": strings.TrimSpace(everyKey),
	} {
		s := mustLoad(t, text, sdk.ProfileRDVBAL)
		if diff := cmp.Diff(clean.Cases, s.Cases); diff != "" || s.Digest != clean.Digest {
			t.Errorf("%s: digest %s, want %s\n%s", name, s.Digest, clean.Digest, diff)
		}
	}
	if mustLoad(t, strings.Replace(everyKey, "pc: 0", "pc: 1", 1), sdk.ProfileRDVBAL).Digest == clean.Digest {
		t.Error("a changed expectation kept the digest")
	}
}

func TestFolders(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "mes cas é")
	names := []string{"a.YAML", "sub/b.yml", "notes.txt", ".github/ci.yml"}
	write := func(format string) {
		for i, name := range names {
			path := filepath.Join(dir, name)
			if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
				t.Fatal(err)
			}
			if err := os.WriteFile(path, fmt.Appendf(nil, oneRow+format, i), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
	write("{id: r%d, expr: '1', error: 5}")
	s, err := Load([]string{dir, filepath.Join(dir, "a.YAML")}, sdk.ProfileRDVBAL)
	if err != nil || len(s.Cases) != 2 {
		t.Fatalf("got %v, %v; want the two case files, each once", s, err)
	}
	write("{id: r%d, exp: '1', error: 5}")
	if _, err := Load([]string{dir}, sdk.ProfileRDVBAL); err == nil || strings.Count(err.Error(), `unknown key "exp"`) != 2 {
		t.Errorf("got %v, want the mistakes of both files", err)
	}
}

func TestOfficeReplacesKeyByKey(t *testing.T) {
	refused := []sdk.Diagnostic{{Code: "VBC09309", Line: 1}}
	for _, test := range []struct {
		expect, office string
		want           Expect
	}{
		{"{output: [a], error: 5}", "{output: [b]}", Expect{Output: new("b\n"), Outcome: sdk.OutcomeError, Error: &sdk.UnhandledError{Number: 5}}},
		{"{error: 5}", "{error: null}", Expect{Outcome: sdk.OutcomeCompleted}},
		{"{error: 5}", "{outcome: completed}", Expect{Outcome: sdk.OutcomeCompleted}},
		{"{outcome: completed}", "{error: 5}", Expect{Outcome: sdk.OutcomeError, Error: &sdk.UnhandledError{Number: 5}}},
		{"{output: [a]}", "{diagnostics: [{code: VBC09309, line: 1}]}", Expect{Diagnostics: refused, Outcome: sdk.OutcomeCompileError}},
		{"{output: [a]}", "{outcome: compile-error}", Expect{Outcome: sdk.OutcomeCompileError}},
		{"{diagnostics: [{code: VBC09309, line: 1}]}", "{diagnostics: [], output: []}", Expect{Diagnostics: []sdk.Diagnostic{}, Outcome: sdk.OutcomeCompleted, Output: new("")}},
	} {
		text := oneCase + "expect: " + test.expect
		both := text + "\n    office: " + test.office
		if diff := cmp.Diff(test.want, mustLoad(t, both, sdk.ProfileOffice).Cases[0].Expect); diff != "" {
			t.Errorf("%s\n%s", both, diff)
		}
		if diff := cmp.Diff(mustLoad(t, text, sdk.ProfileRDVBAL).Cases, mustLoad(t, both, sdk.ProfileRDVBAL).Cases); diff != "" {
			t.Errorf("office changed the default profile: %s\n%s", both, diff)
		}
	}
}

func TestRows(t *testing.T) {
	const text = "covers: [5.4.2.14/push]\n" + oneRow + "{id: a, expr: Null, type: Long, value: 010, office: {error: 94}}"
	c := mustLoad(t, text, sdk.ProfileRDVBAL).Cases[0]
	if *c.Expect.Output != "Long\n010\n" || !strings.Contains(c.Modules[0].Source, "v = Null\n") || c.Covers[0] != "5.4.2.14/push" {
		t.Errorf("got %+v, output %q", c, *c.Expect.Output)
	}
	// CStr(Null) raises 94 itself, and would make a wrong Null pass.
	if c = mustLoad(t, text, sdk.ProfileOffice).Cases[0]; c.Expect.Error.Number != 94 || strings.Contains(c.Modules[0].Source, "CStr") {
		t.Errorf("got %+v", c)
	}
}

func TestARowPrintsOnlyWhatItStates(t *testing.T) {
	for keys, want := range map[string]struct{ printed, output string }{
		"type: Long":                  {"TypeName(v)", "Long\n"},
		"value: '3'":                  {"CStr(v)", "3\n"},
		"date: 0100-03-05":            {dateParts, "100-3-5 0:0:0\n"},
		"date: '2024-03-15 14:05:09'": {dateParts, "2024-3-15 14:5:9\n"},
	} {
		c := mustLoad(t, oneRow+"{id: a, expr: x, "+keys+"}", sdk.ProfileRDVBAL).Cases[0]
		if *c.Expect.Output != want.output || !strings.HasSuffix(c.Modules[0].Source, "v = x\n    Debug.Print "+want.printed+"\nEnd Sub\n") {
			t.Errorf("%s: expects %q of\n%s", keys, *c.Expect.Output, c.Modules[0].Source)
		}
	}
}

func TestACheckMayBeAdvisoryInOfficeAlone(t *testing.T) {
	for _, text := range []string{
		oneRow + "{id: a, expr: x, error: 94, office: {error: 94, advisory: {behaviour: R4}}}",
		oneCase + "expect: {error: 94}\n    office: {advisory: {behaviour: R4}}",
	} {
		for profile, want := range map[sdk.Profile]string{sdk.ProfileRDVBAL: "", sdk.ProfileOffice: "R4"} {
			c := mustLoad(t, text, profile).Cases[0]
			if got := c.Advisory[sdk.LevelBehaviour]; got != want || c.Expect.Error.Number != 94 {
				t.Errorf("%s: %s\nexpects %v under the ruling %q, want 94 under %q", profile, text, c.Expect.Error, got, want)
			}
		}
	}
}

func TestRefusalInheritsTheRulingOfItsDiagnostics(t *testing.T) {
	c := mustLoad(t, oneCase+"expect: {diagnostics: [{code: VBC09309, line: 1}]}\n    advisory: {diagnostics: R4}", sdk.ProfileRDVBAL).Cases[0]
	if c.Advisory[sdk.LevelBehaviour] != "R4" {
		t.Errorf("got %v", c.Advisory)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(everyKey)
	for _, m := range mistakes[:len(mistakes)-1] {
		f.Add(m.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := loadText(t, text, sdk.ProfileOffice)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.yaml:") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		for _, c := range s.Cases {
			if c.ID == "" || len(c.Modules) == 0 || len(c.Expect.Levels()) == 0 {
				t.Errorf("accepted a case that checks nothing: %+v", c)
			}
		}
	})
}
