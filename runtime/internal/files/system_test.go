package files

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

func newSystem(t testing.TB, dir string, office bool) *System {
	s := NewSystem(dir, Profile{Office: office})
	t.Cleanup(func() { must(t, s.Shutdown()) })
	return s
}

func must(t testing.TB, err *value.Error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want(t *testing.T, what string, got, wanted *value.Error) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func in(mode syntax.FileMode) Clauses { return Clauses{Mode: mode, RecordLength: DefaultRecordLength} }

func open(t testing.TB, s *System, name string, mode syntax.FileMode) *Channel {
	t.Helper()
	number, err := s.FreeFile(0)
	must(t, err)
	must(t, s.Open(number, name, in(mode)))
	return s.channels[number]
}

func read(t *testing.T, dir, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(dir, name))
	check(t, err)
	return string(content)
}

func second[T any](_ T, err *value.Error) *value.Error { return err }

func TestPathsStayUnderTheDirectory(t *testing.T) {
	parent := t.TempDir()
	inside, outside := filepath.Join(parent, "in"), filepath.Join(parent, "inn")
	check(t, os.MkdirAll(filepath.Join(outside, "sub"), 0o777))
	check(t, os.Mkdir(inside, 0o777))
	check(t, os.WriteFile(filepath.Join(outside, "old"), []byte("kept"), 0o666))
	check(t, os.WriteFile(filepath.Join(inside, "own"), []byte("own"), 0o666))
	s := newSystem(t, inside, false)

	ways := map[string]*value.Error{`..\inn`: errNoPath, "a/../../inn": errNoPath, outside: errNoPath, `..\a|b`: errNoPath, `\\?\C:`: errNoPath}
	if os.Symlink(outside, filepath.Join(inside, "link")) == nil { // Windows may not allow links
		check(t, os.Symlink(filepath.Join("..", "inn"), filepath.Join(inside, "relative")))
		check(t, os.Symlink(filepath.Join("..", "inn", "new"), filepath.Join(inside, "dangling")))
		ways["link"], ways["relative"] = errAccess, errAccess
		want(t, "Open through a dangling link", s.Open(1, "dangling", in(syntax.ModeOutput)), errAccess)
	}
	for dir, wanted := range ways {
		old, fresh := dir+`\old`, dir+`\new`
		for what, err := range map[string]*value.Error{
			"Open Input":    s.Open(1, old, in(syntax.ModeInput)),
			"Open Output":   s.Open(1, old, in(syntax.ModeOutput)),
			"Open Binary":   s.Open(1, fresh, in(syntax.ModeBinary)),
			"Dir":           second(s.Dir(old, 0)),
			"Dir *":         second(s.Dir(dir+`\*`, 0)),
			"FileLen":       second(s.FileLen(old)),
			"FileDateTime":  second(s.FileDateTime(old)),
			"GetAttr":       second(s.GetAttr(old)),
			"SetAttr":       s.SetAttr(old, writeProtected),
			"Kill":          s.Kill(old),
			"Kill *":        s.Kill(dir + `\*`),
			"MkDir":         s.MkDir(fresh),
			"RmDir":         s.RmDir(dir + `\sub`),
			"ChDir":         s.ChDir(dir),
			"FileCopy from": s.FileCopy(old, "copy"),
			"FileCopy to":   s.FileCopy("own", fresh),
			"Name from":     s.Name(old, "moved"),
			"Name to":       s.Name("own", fresh),
		} {
			want(t, what+" in "+dir, err, wanted)
		}
	}
	entries, err := os.ReadDir(outside)
	check(t, err)
	if len(entries) != 2 || read(t, outside, "old") != "kept" {
		t.Errorf("the other directory changed: %v", entries)
	}
}

func TestNoDirectoryMeansNoFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	want(t, "Open", newSystem(t, "", false).Open(1, "a", in(syntax.ModeOutput)), errNoPath)
}

func TestPathsBuiltFromCurDir(t *testing.T) {
	t.Chdir(t.TempDir())
	s := newSystem(t, ".", false)
	must(t, s.MkDir("sub"))
	must(t, s.ChDir("sub"))
	current, err := s.CurDir("")
	must(t, err)
	must(t, s.ChDrive(current))
	must(t, open(t, s, current+`\a.txt`, syntax.ModeOutput).printer.Print(value.NewText("a")))
	must(t, open(t, s, current+`/..\b.txt`, syntax.ModeOutput).printer.Print(value.NewText("b")))
	must(t, s.Shutdown())
	if got := read(t, "sub", "a.txt") + read(t, ".", "b.txt"); got != "ab" {
		t.Errorf("the files hold %q", got)
	}
}

func TestDirPatterns(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"b.TXT", "A.txt", "plain", "[x].dat", "secret.txt"} {
		check(t, os.WriteFile(filepath.Join(dir, name), nil, 0o666))
	}
	s := newSystem(t, dir, false)
	must(t, s.MkDir("sub"))
	must(t, s.SetAttr("secret.txt", hidden))
	for _, c := range []struct {
		pattern    string
		attributes Attributes
		want       []string
	}{
		{"*.txt", 0, []string{"A.txt", "b.TXT"}},
		{"*.txt", hidden, []string{"A.txt", "b.TXT", "secret.txt"}},
		{"*.*", 0, []string{"A.txt", "b.TXT", "plain", "[x].dat"}},
		{"*.", 0, []string{"plain"}},
		{"a.TXT", 0, []string{"A.txt"}},
		{"[x].?at", 0, []string{"[x].dat"}},
		{"sub", 0, nil},
		{"sub", directory, []string{"sub"}},
		{`sub\`, directory, []string{".", ".."}},
		{`none\*`, 0, nil},
	} {
		var got []string
		name, err := s.Dir(c.pattern, c.attributes)
		for ; name != ""; name, err = s.NextDir() {
			got = append(got, name)
		}
		must(t, err)
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("Dir(%q, %d): %s", c.pattern, c.attributes, diff)
		}
		want(t, "Dir after the last name", second(s.NextDir()), errInvalid)
	}
}

func TestLimits(t *testing.T) {
	s := newSystem(t, t.TempDir(), true)
	c, one := open(t, s, "big", syntax.ModeBinary), value.NewByte(1)
	must(t, c.MoveTo(maxFileSize+1))
	want(t, "a byte past the largest file", c.Put(one, value.TypeByte), errDiskFull)

	must(t, c.MoveTo(1))
	s.growth = maxGrowth - 1
	must(t, c.Put(one, value.TypeByte))
	want(t, "a byte past the run's growth", c.Put(one, value.TypeByte), errDiskFull)
	must(t, s.Reset())
	must(t, s.Kill("big"))
	c = open(t, s, "next", syntax.ModeBinary)
	must(t, c.Put(one, value.TypeByte))

	c.content.size = maxFileSize
	want(t, "a read past the longest string", second(c.InputCharacters(value.MaxStringLength+1)), value.Raise(value.OutOfStringSpace))
}
