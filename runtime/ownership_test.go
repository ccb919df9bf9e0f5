package runtime

import (
	"testing"

	"github.com/vbal/vbal/sdk"
)

func printed(t *testing.T, module, class string) string {
	t.Helper()
	got, err := NewExecutor().Run(t.Context(), sdk.Request{
		Modules: []sdk.Module{{Name: "Module1", Kind: sdk.StandardModule, Source: module}, {Name: "Box", Kind: sdk.ClassModule, Source: class}},
		Entry:   "Main", Levels: []sdk.Level{sdk.LevelDiagnostics, sdk.LevelBehaviour}, Dir: t.TempDir(),
	})
	if err != nil || got.Outcome != sdk.OutcomeCompleted {
		t.Errorf("%s %v %+v %+v in\n%s", got.Outcome, err, got.Error, got.Diagnostics, module)
	}
	return got.Output
}

// Mid and s = Left$(s, n) write in place once a variable has its string to itself. An operand that
// was read before must not see that.
func TestAStringOperandIsNotEditedByLaterOperands(t *testing.T) {
	const class = "Public Sub Show(ByVal n As Long)\nDebug.Print \"show\";\nEnd Sub"
	for _, edit := range []string{`Mid(s, 1) = "XXXX"`, `s = Left$(s, 0): s = s & "XXXX"`} {
		for _, statement := range []string{
			`Debug.Print Left$(s & Edit(), 4);`,
			`Debug.Print Mid$(s, Edit());`,
			`a(Edit()) = s: Debug.Print a(1);`,
			`Mid(a(1), Edit()) = s: Debug.Print a(1);`,
			`Mid(a(1), 1, 4 * Edit()) = s: Debug.Print a(1);`,
			`Mid(a(Edit()), 1) = s: Debug.Print a(1);`,
			`LSet a(Edit()) = s: Debug.Print a(1);`,
			`RSet a(Edit()) = s: Debug.Print a(1);`,
			`Open s For Output As #Edit(): Close: Debug.Print Dir("*");`,
			`Open s For Random As #1 Len = Edit(): Close: Debug.Print Dir("*");`,
			`Open "show" For Output As #1: Close: Name s As "show" & Edit(): Debug.Print Left$(Dir("*"), 4);`,
			`Mid(s, 1) = "0001": For i = s To Edit(): Debug.Print "show";: Next`,
			`CallByName New Box, s, vbMethod, Edit()`,
		} {
			module := "Dim s As String, a(1) As String\nFunction Edit() As Long\n" + edit + "\nEdit = 1\nEnd Function\n" +
				"Sub Main()\na(1) = \"....\": s = \"snow\": Mid(s, 2) = \"h\"\n" + statement + "\nEnd Sub\n"
			if got := printed(t, module, class); got != "show" {
				t.Errorf("%s printed %q after %s", statement, got, edit)
			}
		}
	}
}

func TestAnElementOfItemsIsACopy(t *testing.T) {
	for statement, want := range map[string]string{
		`d.Items()(i)(0) = 8: Debug.Print CStr(d("a")(0));`:                       "1",
		`d.Items(i)(0) = 8: Debug.Print CStr(d("a")(0));`:                         "1",
		`d("a")(0) = 8: Debug.Print CStr(d("a")(0));`:                             "1",
		`For Each v In d.Items()(i): d.RemoveAll: Debug.Print TypeName(v);: Next`: "IntegerBox",
	} {
		module := "Sub Main()\nDim d, v, i As Long\nSet d = CreateObject(\"Scripting.Dictionary\")\n" +
			"d.Add \"a\", Array(1, New Box)\n" + statement + "\nEnd Sub\n"
		if got := printed(t, module, ""); got != want {
			t.Errorf("%s printed %q, want %q", statement, got, want)
		}
	}
}

// Erase resets the variables of a fixed-size array, and makes no new ones (§5.4.3.4).
func TestErasedRecordsKeepTheirStorage(t *testing.T) {
	const module = `Private Type Inner
	n As Long
End Type
Private Type Outer
	n As Long
	list(1) As Long
	part As Inner
	parts(1) As Inner
End Type
Dim a(1) As Outer
Sub Refill(n As Long)
	n = 1: Erase a: n = n + 7
End Sub
Sub Main()
	With a(0)
		.n = 1: Erase a: .n = .n + 7
	End With
	Debug.Print CStr(a(0).n);
	Refill a(1).n: Debug.Print CStr(a(1).n);
	Refill a(1).list(1): Debug.Print CStr(a(1).list(1));
	Refill a(1).part.n: Debug.Print CStr(a(1).part.n);
	Refill a(1).parts(1).n: Debug.Print CStr(a(1).parts(1).n);
End Sub`
	if got := printed(t, module, ""); got != "77777" {
		t.Errorf("printed %q", got)
	}
}

func TestDroppedElementsAllTerminateThoughOneResizesTheArray(t *testing.T) {
	const class = "Public N As Long\nPrivate Sub Class_Terminate()\nGone N\nEnd Sub"
	for _, resize := range []string{"ReDim a(3)", "ReDim Preserve a(3)"} {
		module := `Dim a() As Box
			Sub Gone(n As Long)
				Debug.Print CStr(n);
				If n = 1 Then ` + resize + `
			End Sub
			Sub Main()
				ReDim a(3)
				For i = 1 To 3: Set a(i) = New Box: a(i).N = i: Next
				ReDim Preserve a(0)
			End Sub`
		if got := printed(t, module, class); got != "123" {
			t.Errorf("%s: the objects that ended are %q", resize, got)
		}
	}
}

// Only an array that would go with the header's temporaries is copied for the loop.
func TestForEachWalksAVariableWhateverItsSubscriptsLeave(t *testing.T) {
	for array, want := range map[string]string{
		"v(0)": "19", "v(UBound(Array(0)))": "19", "v(Fresh().Count)": "19", "r(Fresh().Count).Items": "19", "c(1)(0)": "BoxBox",
	} {
		module := `Type Shelf
				Items(1) As Long
			End Type
			Function Fresh() As Collection
				Set Fresh = New Collection
			End Function
			Sub Main()
				Dim r(0) As Shelf
				r(0).Items(0) = 1: v = Array(Array(1, 2))
				Set c = New Collection: c.Add Array(Array(New Box, New Box))
				For Each x In ` + array + `
					If IsObject(x) Then Debug.Print TypeName(x); Else Debug.Print CStr(x);
					v(0)(1) = 9: r(0).Items(1) = 9
				Next
			End Sub`
		if got := printed(t, module, ""); got != want {
			t.Errorf("%s: got %q, want %q", array, got, want)
		}
	}
}
