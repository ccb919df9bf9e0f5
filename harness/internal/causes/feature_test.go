package causes

import (
	"slices"
	"strings"
	"testing"

	"github.com/vbal/vbal/reports"
)

func TestFeatures(t *testing.T) {
	// A name after "!" must be absent.
	for body, want := range map[string][]string{
		doUntil:                                  {"`Do … Loop`", "`Do Until`", "!`Loop Until`", "!`Do … Loop` without a test after `Do`"},
		"x = \"Do Until\" ' Erase":               {"a comment", "!`Do Until`", "!`Erase`"},
		"x = &HFF& + 1.5E+3":                     {"a hexadecimal literal (`&H`)", "a literal with the suffix `&`", "a literal with an exponent (`E`)"},
		"x = #2:05 PM#":                          {"a date literal (`#…#`) with AM or PM", "!the separator `:`"},
		"Close #1, #2":                           {"`Close` of several files", "!a date literal (`#…#`)"},
		"Done:":                                  {"a label on a line of its own", "!the separator `:`"},
		"Done: x = VBA.Left$(d!Loop, 1)":         {"a label", "!a label on a line of its own", "`$` before parentheses, as in `Left$(…)`,", "!`Loop`"},
		"Get #1, , x|x = RTrim(&O7)":             {"`Get #` or `Put #`", "an omitted argument or record number (`, ,`)", "`Trim`, `LTrim` or `RTrim`", "a hexadecimal or octal literal"},
		"Select Case x|Case Is > 1|End Select":   {"`Case Is`", "!`Case … To`"},
		"For i = 1 To 2|GoSub S|Next|S:":         {"the `GoSub` statement inside `For … Next`", "!`Step`"},
		"x = CCur(1)|y = x \\ -2":                {"the operator `\\` with a Currency", "the operator `\\` with a Variant", "the operator `\\` with a negative number"},
		"Dim n As Long|n = 2.5|x = n & n":        {"converting a number that ends in .5 to a whole number", "!the operator `&` with a number that ends in .5"},
		"x = Left$(Null, 1)":                     {"`Left`", "`Left$`", "`Left` with Null"},
		"Dim c As New Collection|c.Add 1, \"k\"": {"`As New`", "`Collection.Add` with its argument Key"},
		"x.Frob vbTab":                           {"the late-bound `.Frob`", "`vbTab`"},
		"x = Math.Abs(1)":                        {"a library module as a qualifier, as in `Strings.Left`,", "!the qualifier `VBA.`"},
		"x = colorconstants.vbRed":               {"a library module as a qualifier, as in `Strings.Left`,"},
		"x = Err.Number":                         {"!a library module as a qualifier, as in `Strings.Left`,"},
		"x = &O17":                               {"an octal literal with `&O`", "!an octal literal without the `O`"},
		"x = #1 Jan 2000#":                       {"a date literal (`#…#`) with a month's name", "!a date literal (`#…#`) that is only a time"},
		"x = #2 PM#":                             {"a date literal (`#…#`) that is only a time"},
		"For i = 1 To 2|For j = 2 To 1 Step -1|Next j, i":        {"`Next` with several variables", "`Step` with a negative number", "`For … Next` with a Variant counter"},
		"For i = -1 To 2 Step 1|Next i ' a, b":                   {"a comment after a statement", "!`Next` with several variables", "!`Step` with a negative number"},
		"Dim a(-1 To 1)":                                         {"a lower bound (`To`) that is negative", "a fixed-size array with a lower bound (`To`)", "!an array's bound that is not a literal"},
		"Const N = 1 + 1|Dim a(N)":                               {"`Const` with an expression", "an array's bound that is not a literal"},
		"x = 2 ^ -1":                                             {"unary `-` right after another operator", "the operator `^` followed by unary `-`"},
		"Dim c As Collection|x = \"\"":                           {"`As Collection`", "!`New Collection`", "the empty string (`\"\"`)"},
		"x = a.b.c + a(1).b + a.f()":                             {"a chain of members, as in `a.b.c`,", "a member after parentheses, as in `a(1).b`,", "an empty argument list, as in `f()`,"},
		"F (x)|End Sub|Private Sub F(ByVal n)|n = 1":             {"a `Private` procedure", "a parameter without `As`", "passing `ByVal` with a variable in parentheses", "passing `ByVal` to a parameter that is assigned"},
		"With x|With .y|Mid(.z, 1) = True|End With|End With":     {"`With` on a member of an outer `With`", "`Mid`, as a function or a statement,", "`True`", "!`False`"},
		"Dim a(-1 To 1)|On Error Resume Next|If x Then Exit Sub": {"a fixed-size array with a negative lower bound", "`Resume Next`", "`Then Exit`"},
		"ReDim Preserve a(1)|x = = 1":                            {"`ReDim Preserve`"},
	} {
		var names []string
		reader{func(f feature) { names = append(names, f.name) }}.program(mainOf(body), "rd-vbal")
		for _, name := range want {
			if name, absent := strings.CutPrefix(name, "!"); slices.Contains(names, name) == absent {
				t.Errorf("%s: %s is %s", body, name, either(absent, "there", "missing"))
			}
		}
	}
}

func TestConjunctionSaysNothingTwice(t *testing.T) {
	long := feature{name: "`Mod` with a Long", of: "`Mod`"}
	for want, other := range map[string]feature{
		"`Mod` with a Long and with a Variant":   {name: "`Mod` with a Variant", of: "`Mod`"},
		"`Mod` with a Long":                      {name: "`Mod`"},
		"`Mod` with a Long together with `With`": {name: "`With`"},
	} {
		if got := together(long, other); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSymptoms(t *testing.T) {
	for _, c := range []struct{ body, expected, observed, want string }{
		{"", "outcome completed", "outcome error 35 (Not defined)", "raises error 35"},
		{"", "outcome error 94 at line 2", "outcome error 13", "raises error 13 where 94 is expected"},
		{"", "outcome error 6", "outcome completed", "does not raise error 6"},
		{"x = Err.Number", `output "error 6"`, `output "error 0"`, "does not raise error 6"},
		{"", `output "6"`, `output "0"`, wrongResult},
		{"", `output "Currency 1"`, `output "Double 1"`, "prints Double where Currency is expected"},
		{"", `output "7"`, `output "7.0000"`, "writes a number in the wrong form"},
		{"", `output "-1"`, `output "1"`, "gives the wrong sign"},
		{"", `output " 1 "`, `output "1"`, "prints wrong spaces or line ends"},
		{"", "output \"a\"\noutput \"b\"", "output \"b\"\noutput \"a\"", "runs in the wrong order"},
		{"", "outcome completed", "outcome output-limit", hangs},
		{"", "outcome completed", expectsRefusal, refused},
		{"", expectsRefusal, "outcome error 13", accepted},
	} {
		check := behaviour(reports.Fail, c.expected, c.observed)
		_, symptoms := diagnose(&reports.Case{Checks: []reports.Check{check}}, check, mainOf(c.body))
		if got := symptoms[len(symptoms)-1].text; got != c.want {
			t.Errorf("%s for %s: got %q, want %q", c.observed, c.expected, got, c.want)
		}
	}
}
