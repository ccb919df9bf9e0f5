package library

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vbal/vbal/sdk/check"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

func newSite(office bool) *Site {
	return &Site{Session: &Session{
		Office:  office,
		Host:    FixedHost(time.Date(2021, 6, 9, 14, 30, 0, 0, time.UTC)),
		Simple:  func(value.Value) (value.Value, *value.Error) { return fail(value.MemberNotSupported) },
		Dispose: value.ReleaseAll,
		Spend:   value.Reserve,
	}}
}

func call(t testing.TB, site *Site, name string, args ...value.Value) value.Value {
	t.Helper()
	m, _ := Lookup(name)
	v, err := m.Func(site, args)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return v
}

func create(site *Site, class string) value.Value {
	v, _ := site.New(classes()[class]) // Nothing for ErrObject, whose members need no instance
	return v
}

// usesFiles reports whether a procedure needs the run's directory.
func usesFiles(p *symbol.Procedure) bool {
	return p.Module.Name == "FileSystem" || slices.Contains([]string{"Input", "Input$", "InputB", "InputB$", "Width"}, p.Name)
}

func TestBodiesAndDeclarationsMatch(t *testing.T) {
	declared := map[string]bool{}
	for _, m := range check.Library() {
		for _, p := range m.Procedures {
			declared[p.FullName()] = true
			if member, _ := Lookup(p.FullName()); (member.Func == nil) == (member.Intrinsic == 0) {
				t.Errorf("%s needs either a Func or an Intrinsic", p.FullName())
			}
		}
	}
	for module, table := range modules {
		for name := range table() {
			if !declared[module+"."+name] {
				t.Errorf("%s.%s is not declared", module, name)
			}
		}
	}
}

// Whatever its arguments, a member raises an error or returns its declared type.
func TestMembersKeepTheirSignatures(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	decimal, _ := value.Coerce(value.NewText("-1.5"), value.TypeDecimal)
	pool := []value.Value{
		{}, value.Null(), value.Missing(), value.Nothing(), value.NewError(5), value.NewBoolean(true), decimal,
		long(0), long(1), long(2), long(3), long(64), long(-2), long(math.MaxInt32), long(math.MinInt32),
		value.NewDouble(0.05), value.NewDouble(-1e308), value.NewDouble(math.Inf(1)), value.NewDouble(math.NaN()),
		value.NewDate(-657434), value.NewDate(2958465.9999999), value.NewCurrency(math.MinInt64),
		value.String{}.Value(), value.FromBytes([]byte{1, 2, 3}).Value(), (&value.Array{Elem: value.TypeDouble}).Value(),
		value.NewList(value.TypeDouble, 0, []value.Value{value.NewDouble(-9), value.NewDouble(10)}).Value(),
	}
	for _, text := range []string{"m", "ww", "ßæ ss", "s", "&H", "1e", `#,#.0E+0%;"a;\`, "!@-&>", "0e+", ".", "h:mm a/p c", "1/2"} {
		pool = append(pool, value.NewText(text))
	}
	for _, m := range check.Library() {
		for _, p := range m.Procedures {
			member, _ := Lookup(p.FullName())
			if member.Func == nil || usesFiles(p) {
				continue
			}
			site := newSite(false)
			var instance []value.Value
			if m.Name == "IEnumVARIANT" {
				instance = append(instance, call(t, site, "Collection._NewEnum", create(site, "Collection")))
			} else if m.Class != nil {
				instance = append(instance, create(site, m.Name))
			}
			for range 400 {
				site.Office, site.CompareText, site.calendar.hijri = random.IntN(2) == 0, random.IntN(2) == 0, random.IntN(4) == 0
				args := slices.Clone(instance)
				for _, parameter := range p.Parameters {
					args = append(args, argumentFor(parameter, pool, random))
				}
				v, err := member.Func(site, args)
				if err == nil && p.Type != value.TypeVariant && v.Kind() != p.Type.Kind && !strings.HasSuffix(p.Name, "$") {
					t.Fatalf("%s returned %v, not %v", p.FullName(), v.Kind(), p.Type)
				}
			}
		}
	}
}

func argumentFor(parameter *symbol.Variable, pool []value.Value, random *rand.Rand) value.Value {
	for {
		v := pool[random.IntN(len(pool))]
		if parameter.ParamArray || parameter.Type.Kind == value.KindObject && v.Kind() == value.KindObject {
			return v
		}
		if v, err := value.Coerce(v, parameter.Type); err == nil {
			return v
		}
	}
}

func TestHijriCalendarCountsEveryDay(t *testing.T) {
	c := calendar{hijri: true}
	if first := midnight(c.day(1, 1, 1)).Format(time.DateOnly); first != "0622-07-18" { // §6.1.2.4
		t.Errorf("the calendar begins on %s", first)
	}
	for n := hijriEpoch; n < hijriEpoch+31*355; n++ {
		if year, month, day := c.date(midnight(n)); month < 1 || day > 30 || n >= c.day(year, month+1, 1) {
			t.Fatalf("day %d is %d/%d/%d", n, month, day, year)
		}
	}
}

func TestCommonStringFunctionsAllocateOnlyTheirResult(t *testing.T) {
	site, text, word, omitted := newSite(false), value.NewText(" one two three "), value.NewText("two"), value.Missing()
	for name, c := range map[string]struct {
		args []value.Value
		most float64
	}{
		"Strings.Mid$":    {[]value.Value{text, long(2), long(3)}, 0},
		"Strings.Trim$":   {[]value.Value{text}, 0},
		"Strings.InStr":   {[]value.Value{long(1), text, word, long(1)}, 0},
		"Strings.UCase$":  {[]value.Value{text}, 1},
		"Strings.Replace": {[]value.Value{text, word, word, long(1), long(-1), omitted}, 1},
		"Conversion.CStr": {[]value.Value{value.NewDouble(1.25)}, 1},
	} {
		if n := testing.AllocsPerRun(1, func() { call(t, site, name, c.args...) }); n > c.most {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}

// No case can set a variable, so the spellings of §6.1.2.8.1.6 are tested here.
func TestEnvironFindsAName(t *testing.T) {
	t.Setenv("VBAL_SAMPLE", "a=b")
	site := newSite(false)
	site.Host = SystemHost()
	for name, want := range map[string]string{"vbal_sample": "a=b", "%VBAL_SAMPLE%": "a=b", "%VBAL_SAMPLE": ""} {
		if got := call(t, site, "Interaction.Environ", value.NewText(name)).Str().String(); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

// No case opens a dialog, since another runtime may show it.
func TestFixedHostPressesTheDefaultButton(t *testing.T) {
	const okCancel, abortRetryIgnore, yesNo, question, second, third = 1, 2, 4, 32, 256, 512
	const ok, cancel, ignore, yes, no = 1, 2, 5, 6, 7
	site, omitted := newSite(false), value.Missing()
	for style, want := range map[int]int64{
		0: ok, okCancel + second: cancel, abortRetryIgnore + third: ignore,
		yesNo + question: yes, yesNo + second: no, yesNo + third: yes, 6: ok,
	} {
		if got := call(t, site, "Interaction.MsgBox", value.NewText("?"), long(style), omitted).Int(); got != want {
			t.Errorf("style %d: got %d, want %d", style, got, want)
		}
	}
}
