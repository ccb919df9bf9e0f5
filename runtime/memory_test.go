package runtime

import (
	"context"
	"errors"
	goruntime "runtime"
	"strings"
	"testing"

	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/value"
)

func request(body string) sdk.Request {
	return sdk.Request{
		Modules: []sdk.Module{{Name: "Module1", Kind: sdk.StandardModule, Source: "Sub Main()\n" + body + "\nEnd Sub\n"}},
		Entry:   "Main", Levels: []sdk.Level{sdk.LevelBehaviour},
	}
}

func TestWhatTheHostHoldsCostsARunNothing(t *testing.T) {
	ballast := make([]byte, value.MaxMemory+1) // never touched, so it takes only addresses
	seen, err := NewExecutor().Run(t.Context(), request("For i = 1 To 300: ReDim a(100000 + i): Next"))
	if err != nil || seen.Outcome != sdk.OutcomeCompleted {
		t.Errorf("got %+v, %v", seen, err)
	}
	goruntime.KeepAlive(&ballast[0])
}

// cancelOnWrite ends a context when the program prints.
type cancelOnWrite struct {
	strings.Builder
	cancel func()
}

func (w *cancelOnWrite) Write(text []byte) (int, error) { return w.WriteString(string(text)) }

func (w *cancelOnWrite) WriteString(text string) (int, error) {
	w.cancel()
	return w.Builder.WriteString(text)
}

func TestARunStopsWithinAStatement(t *testing.T) {
	for _, operation := range []string{`s Like "*b"`, `InStr(s, "b")`, `Len(s & s)`} {
		program, err := sdk.Compile(request(`s = "a": Debug.Print "first"; `+operation+`; "last"`).Modules, sdk.ProfileRDVBAL, sdk.Options{})
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		out := &cancelOnWrite{cancel: cancel}
		observed := func(sdk.CallStackFrame) error { return nil }
		invoker, resolver := Start(&sdk.Session{Context: ctx, Program: program, Output: out, Observer: observed})
		main, _ := program.Entry("Main")
		if _, err = invoker.Invoke(main, resolver, nil); !errors.Is(err, context.Canceled) || out.String() != "first" {
			t.Errorf("%s: printed %q and ended with %v", operation, out, err)
		}
	}
}

// Each loop would copy the whole string on every pass if it were not changed in place.
func TestEditsBetweenAppendsAllocateLittle(t *testing.T) {
	for _, edit := range []string{`s = Left$(s, Len(s) - 1)`, `Mid$(s, 1, 1) = "c"`, `t = s`, `t = Left$(s, 3)`} {
		var before, after goruntime.MemStats
		goruntime.ReadMemStats(&before)
		seen, err := NewExecutor().Run(t.Context(), request("Dim s As String, t As String\nFor i = 1 To 20000\ns = s & i & \",\"\n"+edit+"\nNext"))
		goruntime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || seen.Outcome != sdk.OutcomeCompleted || allocated > 20<<20 {
			t.Errorf("%s: %s, %v, after allocating %d bytes", edit, seen.Outcome, err, allocated)
		}
	}
}

func TestAStringChangedInPlaceLeavesItsCopies(t *testing.T) {
	seen, err := NewExecutor().Run(t.Context(), request(`Dim s As String, t As String, c As New Collection
		s = "abcdef": s = Left$(s, 5): t = s: s = Left$(s, 2): s = s & "X": c.Add s
		s = Left$(s, 2): u = s & "Y": s = Left$(s, 1): s = s & "Z": s = Left$(s, 9)
		Debug.Print t & " " & c(1) & " " & u & " " & s;`))
	if err != nil || seen.Output != "abcde abX abY aZ" {
		t.Errorf("got %+v, %v", seen, err)
	}
}

func TestAStringCutInPlaceGivesUpItsRoom(t *testing.T) {
	text := value.NewText(strings.Repeat("x", 1<<16))
	copied := 0
	for n := text.Str().Len(); n >= 0; n-- {
		copied += text.Truncate(n)
		if room := cap(text.Str().Buffer()); room > 2*n+100 {
			t.Fatalf("%d units keep room for %d", n, room)
		}
	}
	if copied > 20<<16 {
		t.Errorf("the cuts copied %d bytes", copied)
	}
}

// heapOnWrite measures the live heap when the program prints.
type heapOnWrite struct{ bytes uint64 }

func (w *heapOnWrite) Write(text []byte) (int, error) {
	var stats goruntime.MemStats
	goruntime.GC()
	goruntime.ReadMemStats(&stats)
	w.bytes = stats.HeapAlloc
	return len(text), nil
}

// The budget counts only what a program can reach, so the rest must really be freed. Each program
// drops 32 MB or more.
func TestWhatAProgramDropsIsFreed(t *testing.T) {
	live := func(body string) uint64 {
		program, err := sdk.Compile(request("Dim a() As String\n"+body+"\nDebug.Print").Modules, sdk.ProfileRDVBAL, sdk.Options{})
		if err != nil {
			t.Fatal(err)
		}
		var heap heapOnWrite
		invoker, resolver := Start(&sdk.Session{Context: t.Context(), Program: program, Output: &heap})
		main, _ := program.Entry("Main")
		if _, err = invoker.Invoke(main, resolver, nil); err != nil {
			t.Fatal(err)
		}
		return heap.bytes
	}
	base := live("")
	for _, body := range []string{
		`ReDim a(1000000): ReDim Preserve a(0)`,
		`ReDim a(1000000): ReDim a(0)`,
		`n = 2 ^ 20: Do While n >= 1: ReDim a(n): n = n / 2: Loop`,
		`ReDim a(9): a(9) = Space(16000000): ReDim Preserve a(8)`,
		`ReDim a(9): a(9) = Space(16000000): ReDim a(8)`,
	} {
		if got := live(body); got > base+8<<20 {
			t.Errorf("%s keeps %d bytes", body, got-base)
		}
	}
}

// Each loop would make the whole list on every pass if the element were not found without it.
func TestAnElementOfKeysOrItemsAllocatesLittle(t *testing.T) {
	for _, declared := range []string{"Dictionary", "Object", "Variant"} {
		for _, element := range []string{"d.Keys()(i)", "d.Keys(i)", "d.Items()(i)", "d.Items(i)"} {
			var before, after goruntime.MemStats
			goruntime.ReadMemStats(&before)
			seen, err := NewExecutor().Run(t.Context(), request("Dim d As "+declared+": Set d = New Dictionary\n"+
				"For i = 0 To 1999: d.Add i, i: Next\nFor i = 0 To 1999: sum = sum + "+element+": Next\nDebug.Print sum;"))
			goruntime.ReadMemStats(&after)
			if allocated := after.TotalAlloc - before.TotalAlloc; err != nil || seen.Output != " 1999000 " || allocated > 20<<20 {
				t.Errorf("%s of %s: printed %q, %v, after allocating %d bytes", element, declared, seen.Output, err, allocated)
			}
		}
	}
}

// The time of a comparison does not grow with the length.
func BenchmarkStringsOfUnequalLength(b *testing.B) {
	for _, length := range []string{"10", "100000"} {
		b.Run(length, func(b *testing.B) {
			program := request("Dim s As String, t As String\ns = Space(" + length + "): t = s & 1\nFor i = 1 To 10000: same = s = t: Next")
			for b.Loop() {
				if seen, err := NewExecutor().Run(b.Context(), program); err != nil || seen.Outcome != sdk.OutcomeCompleted {
					b.Fatal(seen.Outcome, err)
				}
			}
		})
	}
}
