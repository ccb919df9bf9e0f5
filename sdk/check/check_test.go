package check_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vbal/vbal/sdk/check"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

const declarations = `Private Type Point
    X As Long
    Items() As Long
End Type
Private Enum Colour
    Red
    Green
End Enum
Private Const Limit = 10
Private n As Long, i As Integer, s As String, v, o As Object, c As Collection, b As Box
Private fixed(2) As Long, dynamic() As Long, pt As Point, big As LongLong, code As String * 3
Private Sub Take(x As Long, Optional y As String)
End Sub
Private Function Count() As Long
End Function
Private Function Origin() As Point
End Function
`

const box = `Public Size As Long
Public Property Get Item(ByVal i As Long) As String
Attribute Item.VB_UserMemId = 0
End Property
Public Property Get Inner() As Box
End Property
Private Sub Hidden()
End Sub
`

// compile checks a standard module beside the class Box. It reports false for a syntax error.
func compile(source string, office bool) (*checked.Program, []diag.Diagnostic, bool) {
	m, faults := syntax.Parse("Module1", source, syntax.Options{Office: office})
	if len(faults) > 0 {
		return nil, faults, false
	}
	class, _ := syntax.Parse("Box", box, syntax.Options{})
	options := check.Options{Classes: map[*syntax.Module]bool{class: true}, Office: office}
	program, faults := check.Check([]*syntax.Module{m, class}, options)
	return program, faults, true
}

func inMain(statements string) string {
	return declarations + "Sub Main()\n" + statements + "\nEnd Sub\n"
}

func wantCodes(t *testing.T, source string, office bool, want diag.Code) {
	t.Helper()
	_, faults, _ := compile(source, office)
	if want == "" && len(faults) > 0 || want != "" && (len(faults) != 1 || faults[0].Code != want) {
		t.Errorf("office=%v: got %v, want %q in\n%s", office, faults, want, strings.TrimPrefix(source, declarations))
	}
}

// Each has one fault or none, in both profiles.
var statements = map[string]diag.Code{
	`Take n, y:="a": Take (i): Take v(0): Take b.Size`:        "",
	`s = b(1) & c!Key & Left$(s, 1) & VBA.Strings.Left(s, 1)`: "",
	`ReDim fresh(1) As String, pt.Items(2): fresh(0) = s`:     "",
	`With pt: .X = Colour.Red: End With`:                      "",
	`Err = 5: b.Inner.Size = Len(pt): Set v = c`:              "",
	`Dim e As IUnknown: Set e = c.[_NewEnum]`:                 "",
	`Take i`:                           diag.ByRefTypeMismatch,
	`Take`:                             diag.ArgumentNotOptional,
	`Set v = (c)`:                      diag.ArgumentNotOptional,
	`Take 1, x:=2`:                     diag.NamedArgumentRepeated,
	`n = c`:                            diag.ArgumentNotOptional,
	`n = big`:                          diag.TypeMismatch,
	`n = Take(1)`:                      diag.ExpectedFunctionOrVariable,
	`Count = 1`:                        diag.AssignmentToFunctionCall,
	`b(1) = s`:                         diag.ReadOnlyProperty,
	`Set b.Inner = Nothing`:            diag.InvalidUseOfProperty,
	`b.Hidden`:                         diag.MemberNotFound,
	`fixed = dynamic`:                  diag.AssignmentToArray,
	`v = pt`:                           diag.RecordToVariant,
	`n = [A1]`:                         diag.NoHostApplication,
	`Const k = k + 1: n = k`:           diag.ConstantRequired,
	`Const k = 1 \ 0: Dim a(k)`:        diag.DivisionByZero,
	`Dim w As Widgit: Take w: w = pt`:  diag.TypeNotDefined,
	`With n: .X = 1: .Y = 2: End With`: diag.InvalidWithObject,
	`n = LenB(Origin)`:                 "",
	`Len(s) = 1`:                       diag.AssignmentToFunctionCall,
	`Dim d: Dim d: d = 1`:              diag.DuplicateDeclaration,
}

func TestStatements(t *testing.T) {
	for source, want := range statements {
		wantCodes(t, inMain(source), false, want)
		wantCodes(t, inMain(source), true, want)
	}
}

func TestSizedConstantIsAnArgument(t *testing.T) {
	wantCodes(t, inMain(`Const k As String * 1 = "a": Take 1, k`), true, "")
}

func TestDeclarations(t *testing.T) {
	for source, want := range map[string]diag.Code{
		"Declare PtrSafe Sub D Lib \"x\" (p)\nSub S()\nD AddressOf D\nEnd Sub":    diag.InvalidAddressOf,
		"Sub S(Optional n As Long = \"a\")\nEnd Sub":                              diag.TypeMismatch,
		"Sub S(Optional n As Long = \"1\", Optional o As Box = Nothing)\nEnd Sub": "",
		"Dim a(K)\nConst K = 1":                                               diag.ConstantRequired,
		"Dim a As T\nType T\nb(1 To 16384) As Long\nEnd Type":                 "",
		"Type T\nb(1 To 9000) As Long\nEnd Type\nType U\nt(1) As T\nEnd Type": diag.OutOfMemory,
	} {
		wantCodes(t, source, true, want)
	}
}

func TestCyclesGiveOneDiagnostic(t *testing.T) {
	for source, want := range map[string]diag.Code{
		"Const A = B\nConst B = A\nConst C = A + B":                        diag.ConstantRequired,
		"Enum E\nA = B\nB\nC\nEnd Enum":                                    diag.ConstantRequired,
		"Type T\nu As U\nEnd Type\nType U\nt() As T\nEnd Type\nDim x As U": diag.TypeNotDefined,
	} {
		wantCodes(t, source, false, want)
	}
}

func TestProfiles(t *testing.T) {
	for _, test := range []struct {
		source         string
		rdvbal, office diag.Code
	}{
		{`s = b(ByVal 1)`, diag.ByValNotAllowed, ""},
		{`Dim huge(100000000) As Byte`, diag.OutOfMemory, ""},
		{`v = Not dynamic`, diag.TypeMismatch, ""},
		{`pt = v`, "", diag.RecordToVariant},
		{`y = 1: ReDim y(2)`, "", diag.InvalidReDim},
		{`For Each n In c: Next`, "", diag.TypeMismatch},
		{`Err.Number`, "", diag.InvalidUseOfProperty},
		{`b.Inner`, "", diag.InvalidUseOfProperty},
	} {
		wantCodes(t, inMain(test.source), false, test.rdvbal)
		wantCodes(t, inMain(test.source), true, test.office)
	}
}

func TestDeclaredTypes(t *testing.T) {
	for expr, want := range map[string]string{
		`i + i`: "Integer", `i + n`: "Long", `i + v`: "Variant", `Limit`: "Integer", `Green`: "Colour",
		`Null`: "Variant", `(code)`: "String", `(o)`: "Variant", `b(1)`: "String", `o.Size`: "Variant",
		`Left(s, 1)`: "Variant", `Left$(s, 1)`: "String", `Len(s)`: "Long", `Len(v)`: "Variant",
		`fixed(0)`: "Long", `dynamic()`: "Long()", `o Is c`: "Boolean", `implicit#`: "Double",
	} {
		program, faults, _ := compile(inMain("v = "+expr), false)
		if len(faults) > 0 || len(program.Statements) != 1 {
			t.Fatalf("%s: %v", expr, faults)
		}
		for _, s := range program.Statements {
			if got := s.(*checked.Let).Value.Type().String(); got != want {
				t.Errorf("%s is %s, want %s", expr, got, want)
			}
		}
	}
}

// Runs of one program share its constants, perhaps from several goroutines.
func TestAppendingLeavesAConstantAlone(t *testing.T) {
	for _, definition := range []string{`= "ab" & "c"`, `= "ab" + "c"`, `= 12 & 3`, `As String = 123`, `As String * 3 = "a"`} {
		program, faults, _ := compile(inMain("Const k "+definition+"\nv = k"), true)
		if len(faults) > 0 || len(program.Statements) != 1 {
			t.Fatalf("%s: %v", definition, faults)
		}
		for _, s := range program.Statements {
			k := s.(*checked.Let).Value.(*checked.Constant).Value.Str()
			if _, err := k.Concat(value.FromText("d")); err != nil || len(k.Buffer()) != 3 {
				t.Errorf("%s: the constant's buffer became %v (%v)", definition, k.Buffer(), err)
			}
		}
	}
}

// Swapping the names of a program makes one that still parses and is wrong in every way.
func TestNeverPanics(t *testing.T) {
	var sources []string
	for source := range statements {
		sources = append(sources, source)
	}
	slices.Sort(sources)
	name := regexp.MustCompile(`\b[A-Za-z]\w*`)
	pool := strings.Fields("n v o c b pt fixed Point Colour Red Limit Take Count Main Box Module1 VBA Strings Err Len UBound Items Size x")
	random := rand.New(rand.NewPCG(1, 2))
	parsed := 0
	for range 3000 {
		source := name.ReplaceAllStringFunc(inMain(sources[random.IntN(len(sources))]), func(word string) string {
			if slices.Contains(pool, word) && random.IntN(5) == 0 {
				return pool[random.IntN(len(pool))]
			}
			return word
		})
		if _, _, ok := compile(source, random.IntN(2) == 0); ok {
			parsed++
		}
	}
	if parsed < 1000 {
		t.Errorf("only %d programs reached the checker", parsed)
	}
}
