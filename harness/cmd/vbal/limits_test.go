//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

const (
	outOfMemory      = "run-time error 7: Out of memory"
	outOfStringSpace = "run-time error 14: Out of string space"
	outOfStackSpace  = "run-time error 28: Out of stack space"
)

// Each program passes a limit of the reference runtime, or comes close, with 2 GB of memory.
func TestLimits(t *testing.T) {
	const chain = `Dim head As Node, n As Node, i As Long
		For i = 1 To 1000000: Set n = New Node: Set n.Tail = head: Set head = n: Next
		Set n = Nothing: Set head = Nothing`
	manyOptional := "Sub S(Optional a"
	for i := range 59 {
		manyOptional += fmt.Sprint(", Optional a", i)
	}
	manyOptional += ")\nEnd Sub"
	for _, c := range []struct{ name, main, module, class, want string }{
		{name: "call depth", main: "Static n: n = n + 1: If n >= 16384 Then Debug.Print n\nMain", want: " 16384 \nM.bas:4: " + outOfStackSpace},
		{name: "GoSub depth", main: "L: n = n + 1: If n > 32768 Then Debug.Print n\nGoSub L", want: " 32769 \nM.bas:4: " + outOfStackSpace},
		{
			name: "deep calls in deep expressions", main: "F 1", want: outOfStackSpace,
			module: "Function F(n)\nF = " + strings.Repeat("(", 400) + "F(n)" + strings.Repeat(" + 1)", 400) + "\nEnd Function",
		},
		{name: "late-bound recursion", main: "Set o = New Node: o.F o", class: "Sub F(o)\nCallByName o, \"F\", VbMethod, o\nEnd Sub", want: outOfStackSpace},
		{name: "recursive Class_Initialize", main: "Set o = New Node", class: "Sub Class_Initialize()\nSet o = New Node\nEnd Sub", want: outOfStackSpace},
		{name: "arrays within arrays", main: "Do: v = Array(v): Loop", want: outOfStackSpace},
		{
			name: "stack trace", main: "On Error Resume Next: R: Set e = Err\nDebug.Print UBound(Split(e.StackTrace, vbLf)) + 1",
			module: "Sub R()\nR\nEnd Sub", want: " 256 \n",
		},
		{name: "many short lines", main: strings.Repeat("a=1\n", 4_000_000), want: "more than 2000000 tokens"},
		{name: "many long lines", main: strings.Repeat("a=1"+strings.Repeat("+1", 1000)+"\n", 8000), want: "more than 2000000 tokens"},
		{name: "nearly the most tokens", main: strings.Repeat("a=a & a\n", 333_000) + `Debug.Print "fits"`, want: "fits"},
		{name: "many omitted arguments", main: strings.Repeat("S\n", 900_000), module: manyOptional, want: "more than 4000000 arguments"},
		{name: "array length", main: "ReDim a(1 To 2 ^ 24 + 1)", want: outOfMemory},
		{name: "arrays of nearly all the memory", main: "ReDim a(11999999): ReDim b(11999999): Debug.Print \"fits\"", want: "fits"},
		{name: "string length", main: "s = \"a\"\nDo: s = s & s: Loop", want: outOfStringSpace},
		{name: "many strings", main: "ReDim a(100000)\nFor i = 0 To 100000: a(i) = Space(1000000): Next", want: outOfMemory},
		{name: "copies of an array", main: "ReDim a(100), b(4000000)\nFor i = 0 To 100: a(i) = b: Next", want: outOfMemory},
		{name: "many appended copies", main: "ReDim a(100000): s = Space(1000000)\nFor i = 0 To 100000: a(i) = s & i: Next", want: outOfMemory},
		{name: "many overwritten copies", main: "ReDim a(100000): s = Space(1000000)\nFor i = 0 To 100000: a(i) = s: Mid(a(i), 1) = \"x\": Next", want: outOfMemory},
		{name: "strings that wait for a call", main: "F", module: "Function F()\nF = Len(Space(1000000) & F())\nEnd Function", want: outOfMemory},
		{name: "arrays in a dictionary", main: "ReDim b(100000): Set d = CreateObject(\"Scripting.Dictionary\")\nDo: d(d.Count) = b: Loop", want: outOfMemory},
		{name: "settings", main: "Do: i = i + 1: SaveSetting \"a\", \"b\", CStr(i), Space(1000000): Loop", want: outOfMemory},
		{name: "an array of large records", main: "Dim a() As T: ReDim a(1000000)", module: "Type T\nb(30000) As Byte\nEnd Type", want: outOfMemory},
		{name: "garbage", main: "For i = 1 To 40: s = Space(50000000): Next: Debug.Print \"fits\"", want: "fits"},
		{
			name: "one string in many calls", main: "s = Space(1000000)\nFor i = 0 To 9999: F s: Next: Debug.Print \"fits\"",
			module: "Sub F(ByVal s As String)\nEnd Sub", want: "fits",
		},
		{name: "one string in many variables", main: "ReDim a(9999): s = Space(1000000)\nFor i = 0 To 9999: a(i) = s: Next: Debug.Print \"fits\"", want: "fits"},
		{name: "a slow pattern", main: `b = String(400000, "a") Like "*" & String(200000, "a") & "b"`, want: "run-time error 16"},
		{name: "a search of one string in many elements", main: "ReDim a(99999): s = Space(1000000)\nFor i = 0 To 99999: a(i) = s: Next: b = Filter(a, \" b\")", want: outOfMemory},
		{name: "large frames", main: "Dim a(1 To 10000) As Long\nMain", want: outOfMemory},
		{name: "many objects", main: "Dim c As New Collection\nDo: c.Add New Node: Loop", class: "Dim a(100)", want: outOfMemory},
		{
			name: "a chain of a million objects", main: chain + "\nDebug.Print Count", module: "Public Count As Long",
			class: "Public Tail As Node\nSub Class_Terminate()\nCount = Count + 1\nEnd Sub", want: " 1000000 \n",
		},
		{name: "a chain of a million collections", want: "released", main: `
			For i = 1 To 1000000: Set n = New Collection: n.Add head: Set head = n: Next
			Set n = Nothing: Set head = Nothing: Debug.Print "released"`},
	} {
		t.Run(c.name, func(t *testing.T) {
			module := "Option Base 0\nSub Main()\n" + c.main + "\nEnd Sub\n"
			inFolder(t, map[string]string{"M.bas": module, "Other.bas": c.module, "Node.cls": c.class})
			out, _ := exec.Command("sh", "-c", `ulimit -d 2097152 && exec "$0" run .`, self(t)).CombinedOutput()
			if !strings.Contains(string(out), c.want) {
				t.Errorf("got %.400q, want %q", out, c.want)
			}
		})
	}
}
