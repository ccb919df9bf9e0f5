package files

import (
	"encoding/hex"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// Two channels write and read across page boundaries, against a slice as the model.
func TestChannelsShareTheirFile(t *testing.T) {
	dir := t.TempDir()
	s := newSystem(t, dir, false)
	channels := []*Channel{open(t, s, "a", syntax.ModeBinary), open(t, s, "./a", syntax.ModeBinary)}
	random := rand.New(rand.NewPCG(1, 2))
	model, size := make([]byte, 7*pageSize), 0
	for range 400 {
		c, at, n := channels[random.IntN(2)], random.IntN(5*pageSize), 1+random.IntN(1<<random.IntN(16))
		must(t, c.MoveTo(int64(at)+1))
		text := strings.Repeat(string(rune('a'+random.IntN(26))), n)
		if random.IntN(2) == 0 {
			must(t, c.Put(value.NewText(text), value.TypeString))
			size = max(size, at+copy(model[at:], text))
			continue
		}
		v, _, err := c.Get(value.NewText(text), value.TypeString)
		must(t, err)
		if v.Str().String() != string(model[at:at+n]) || c.short != (at+n > size) {
			t.Fatalf("wrong read of %d bytes at %d", n, at)
		}
	}
	must(t, s.Reset())
	if read(t, dir, "a") != string(model[:size]) {
		t.Error("the file differs from what was written")
	}
}

func TestVariantRecords(t *testing.T) {
	decimal, err := value.Coerce(value.NewText("-1844674407370955161.7"), value.TypeDecimal)
	must(t, err)
	for wanted, v := range map[string]value.Value{
		"0000":                                 {},
		"0100":                                 value.Null(),
		"0200feff":                             value.NewInteger(-2),
		"04000000c03f":                         value.NewSingle(1.5),
		"06001027000000000000":                 value.NewCurrency(10000),
		"080002006180":                         value.NewText("a€"),
		"0a0007000a80":                         value.NewError(7),
		"0b00ffff":                             value.NewBoolean(true),
		"0e000e000180010000000100000000000000": decimal,
		"1120010001000000ffffffff07":           value.NewList(value.TypeByte, -1, []value.Value{value.NewByte(7)}).Value(),
	} {
		dir := t.TempDir()
		s := newSystem(t, dir, false)
		c := open(t, s, "a", syntax.ModeBinary)
		must(t, c.Put(v, value.TypeVariant))
		must(t, c.MoveTo(1))
		back, _, err := c.Get(value.Value{}, value.TypeVariant)
		must(t, err)
		must(t, c.Put(back, value.TypeVariant))
		must(t, s.Reset())
		if got := hex.EncodeToString([]byte(read(t, dir, "a"))); got != wanted+wanted {
			t.Errorf("%v and its copy: got %s, want %s twice", v.Kind(), got, wanted)
		}
	}
}

// Get could not read such an array back.
func TestPutRefusesAVariantArrayOfObjectsOrRecords(t *testing.T) {
	dir := t.TempDir()
	s := newSystem(t, dir, false)
	c := open(t, s, "a", syntax.ModeBinary)
	for _, elem := range []*value.Type{value.TypeObject, {Kind: value.KindRecord, Name: "R"}} {
		for _, bounds := range [][]value.Bound{nil, {{Upper: 1}}} {
			a, err := value.MakeArray(elem, bounds)
			must(t, err)
			want(t, "an array of "+elem.String(), c.Put(a.Value(), value.TypeVariant), errUnsupported)
		}
	}
	must(t, s.Reset())
	if got := read(t, dir, "a"); got != "" {
		t.Errorf("the file holds %q", got)
	}
}

func TestDamagedRecords(t *testing.T) {
	for content, wanted := range map[string]*value.Error{
		"6300":                     errUnsupported,
		"0900":                     errUnsupported,
		"0020":                     errUnsupported,
		"0320ffff":                 errRecordLength,
		"03200100ffffff7f00000000": errRecordLength,
		"0320010002000000ffffff7f0000000000000000": errRecordLength,
		"0e000e0000": nil,
		strings.Repeat("0c2001000100000000000000", 2*value.MaxValueNesting): value.Raise(value.OutOfStackSpace),
	} {
		dir := t.TempDir()
		bytes, err := hex.DecodeString(content)
		check(t, err)
		check(t, os.WriteFile(filepath.Join(dir, "a"), bytes, 0o666))
		_, _, got := open(t, newSystem(t, dir, false), "a", syntax.ModeBinary).Get(value.Value{}, value.TypeVariant)
		want(t, content[:min(len(content), 40)], got, wanted)
	}
}

func TestLineEndAcrossPages(t *testing.T) {
	dir, long := t.TempDir(), strings.Repeat("x", pageSize-1)
	check(t, os.WriteFile(filepath.Join(dir, "a"), []byte(long+"\r\n\x80\x81\r"+long+long), 0o666))
	c := open(t, newSystem(t, dir, false), "a", syntax.ModeInput)
	for i, wanted := range []string{long, "€\u0081", long + long} {
		v, err := c.LineInput()
		must(t, err)
		if v.Str().String() != wanted {
			t.Errorf("line %d is wrong, and has %d characters", i+1, v.Str().Len())
		}
	}
	want(t, "one more line", second(c.LineInput()), errPastEnd)
}

func TestPrinterOutlivesItsChannel(t *testing.T) {
	s := newSystem(t, t.TempDir(), false)
	p, err := open(t, s, "a", syntax.ModeOutput).Printer()
	must(t, err)
	must(t, s.Reset())
	want(t, "Print", p.NewLine(), errBadName)
}

func BenchmarkPrintAndLineInput(b *testing.B) {
	s, line := newSystem(b, b.TempDir(), false), value.NewText(strings.Repeat("x", 78))
	const lines = 10_000
	b.SetBytes(lines * 80)
	for b.Loop() {
		p := &open(b, s, "a", syntax.ModeOutput).printer
		for range lines {
			must(b, p.Print(line))
			must(b, p.NewLine())
		}
		must(b, s.Reset())
		c := open(b, s, "a", syntax.ModeInput)
		for range lines {
			must(b, second(c.LineInput()))
		}
		must(b, s.Reset())
	}
}
