// Package files is the file statements of §5.4.5, the FileSystem module of §6.1.2.5, and the
// output lists that Debug.Print shares.
//
// A System is all that one run can see: the tree under one directory, reached through an
// os.Root, and the numbered Channels open on it. Channels on the same file share one buffer,
// so each sees what the others wrote. Locks bind the channels of the run, not other processes.
// Text is in code page 1252, and lines end in CR LF on every platform.
package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/vbal/vbal/sdk/value"
)

// The limits on writing, in bytes. Passing one is error 61. A single read is limited as the
// string or array that it makes is.
const (
	maxFileSize = 1 << 28
	maxGrowth   = 1 << 30 // of all the files of a run, less what it has deleted
)

const maxPathLength = 4096

var (
	errInvalid      = value.Raise(value.InvalidProcedureCall)
	errOverflow     = value.Raise(value.Overflow)
	errMismatch     = value.Raise(value.TypeMismatch)
	errBadName      = value.Raise(52)
	errNoFile       = value.Raise(value.FileNotFound)
	errBadMode      = value.Raise(54)
	errAlreadyOpen  = value.Raise(55)
	errDevice       = value.Raise(57)
	errExists       = value.Raise(58)
	errRecordLength = value.Raise(59)
	errDiskFull     = value.Raise(61)
	errPastEnd      = value.Raise(62)
	errRecordNumber = value.Raise(63)
	errTooMany      = value.Raise(67)
	errNoDrive      = value.Raise(68)
	errDenied       = value.Raise(70)
	errAccess       = value.Raise(75)
	errNoPath       = value.Raise(76)
	errUnsupported  = value.Raise(458)
)

// System is the files of one run.
type System struct {
	profile Profile
	dir     string   // absolute once root is open
	root    *os.Root // opened at first use
	current string   // like every name here: clean, relative to root, with slashes

	channels   map[int]*Channel
	attributes map[string]Attributes // as SetAttr gave them
	listing    []string              // what Dir has yet to return, the final "" included
	growth     int64
}

// NewSystem returns the files under dir. With no dir, no path can be found.
func NewSystem(dir string, profile Profile) *System {
	return &System{
		profile:    profile,
		dir:        dir,
		current:    ".",
		channels:   map[int]*Channel{},
		attributes: map[string]Attributes{},
	}
}

// Shutdown closes every file and lets go of the directory. The system can be used again.
func (s *System) Shutdown() *value.Error {
	err := s.Reset()
	if s.root != nil {
		err = cmp.Or(err, translate(s.root.Close()))
		s.root = nil
	}
	return err
}

func (s *System) mount() *value.Error {
	if s.root != nil {
		return nil
	}
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return errNoPath
	}
	s.root = root
	s.dir, err = filepath.Abs(s.dir)
	return translate(err)
}

// resolve turns a program's path into a name under the root. One that leads elsewhere is
// error 76; the root itself refuses a link that does, which is error 75.
func (s *System) resolve(text string) (string, *value.Error) {
	if err := s.mount(); err != nil {
		return "", err
	}
	name := strings.ReplaceAll(text, `\`, "/")
	if len(name) > maxPathLength {
		return "", errBadName
	}
	if !strings.HasPrefix(name, "/") && !hasDrive(name) {
		name = filepath.Join(s.dir, s.current, name)
	}
	name, err := filepath.Rel(s.dir, name)
	if name = filepath.ToSlash(name); err != nil || name == ".." || strings.HasPrefix(name, "../") {
		return "", errNoPath
	}
	// What Windows refuses is refused everywhere, so that a program does the same on every platform.
	if strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || strings.ContainsRune(`<>:"|`, r) }) {
		return "", errBadName
	}
	return name, nil
}

// resolveExact is resolve for a path that may not be a pattern.
func (s *System) resolveExact(text string) (string, *value.Error) {
	name, err := s.resolve(text)
	if isPattern(name) {
		return "", errBadName
	}
	return name, err
}

// find resolves the path of something that exists.
func (s *System) find(text string) (string, fs.FileInfo, *value.Error) {
	name, err := s.resolveExact(text)
	if err != nil || text == "" {
		return "", nil, cmp.Or(err, errNoFile)
	}
	info, failure := s.root.Stat(name)
	return name, info, s.explain(name, failure)
}

func hasDrive(name string) bool { return len(name) > 1 && name[1] == ':' && isLetter(name[0]) }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isPattern(name string) bool { return strings.ContainsAny(name, "*?") }

// explain is translate for an operation on name: it tells a missing directory from a missing file.
func (s *System) explain(name string, failure error) *value.Error {
	err := translate(failure)
	if err == errNoFile {
		if info, failure := s.root.Stat(path.Dir(name)); failure != nil || !info.IsDir() {
			return errNoPath
		}
	}
	return err
}

func translate(err error) *value.Error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, fs.ErrNotExist):
		return errNoFile
	case errors.Is(err, syscall.ENOTDIR):
		return errNoPath
	case errors.Is(err, syscall.ENAMETOOLONG):
		return errBadName
	case errors.Is(err, syscall.ENOSPC):
		return errDiskFull
	case errors.Is(err, syscall.EMFILE):
		return errTooMany
	case errors.Is(err, syscall.EIO):
		return errDevice
	}
	return errAccess
}
