package value

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
)

// String is an immutable sequence of UTF-16 code units (MS-VBAL §2.1). The B functions can
// leave an odd byte at its end. The zero String is empty.
//
// Strings share buffers. A slice is a window on its parent's buffer, and appending to the
// string that ends its buffer writes into the spare capacity, which no other string can see.
// The Mid statement writes in place only while one variable alone refers to the buffer.
type String struct {
	buf  *buffer
	span int64 // offset in units << 32 | length in bytes
}

type buffer struct {
	noObject
	units     []uint16
	exclusive bool // made by Overwrite or Truncate, and not copied since
}

// share tests first, because literals are read by runs in other goroutines.
func (b *buffer) share() {
	if b != nil && b.exclusive {
		b.exclusive = false
	}
}

// latin1 backs every one-character string up to U+00FF.
var latin1 = func() *buffer {
	units := make([]uint16, 256)
	for i := range units {
		units[i] = uint16(i)
	}
	return &buffer{units: units}
}()

// FromUnits returns a string that takes ownership of units.
func FromUnits(units []uint16) String {
	return String{&buffer{units: slices.Clip(units)}, int64(len(units)) * 2}
}

// MakeString returns a string of n units, which the caller fills before it uses the string.
// A short one takes a single allocation. The caller of a long one calls ReserveString first.
func MakeString(n int) (String, []uint16) {
	b := newBuffer(n, n)
	b.units = slices.Clip(b.units) // a constant is shared between runs, so nothing may append to it
	return String{b, int64(n) * 2}, b.units
}

func newBuffer(n, capacity int) *buffer {
	switch {
	case capacity <= 8:
		b := new(struct {
			buffer
			room [8]uint16
		})
		b.units = b.room[:n]
		return &b.buffer
	case capacity <= 32:
		b := new(struct {
			buffer
			room [32]uint16
		})
		b.units = b.room[:n]
		return &b.buffer
	}
	return &buffer{units: make([]uint16, n, capacity)}
}

// FromUnit returns a string of one code unit.
func FromUnit(u uint16) String {
	if u < 256 {
		return String{latin1, int64(u)<<32 | 2}
	}
	return FromUnits([]uint16{u})
}

// FromText returns Go text as a String.
func FromText(text string) String {
	units := make([]uint16, 0, len(text))
	for _, r := range text {
		units = utf16.AppendRune(units, r)
	}
	return FromUnits(units)
}

// FromBytes returns the string with this little-endian content (§5.5.1.2.6).
func FromBytes(bytes []byte) String {
	units := make([]uint16, (len(bytes)+1)/2)
	for i, b := range bytes {
		units[i/2] |= uint16(b) << (i % 2 * 8)
	}
	return String{&buffer{units: units}, int64(len(bytes))}
}

// ReserveString refuses a string of n units, with error 14, if it would pass MaxStringLength.
func ReserveString(n int) *Error {
	if n > MaxStringLength {
		return Raise(OutOfStringSpace)
	}
	return nil
}

// Repeat returns n copies of a code unit.
func Repeat(u uint16, n int) (String, *Error) {
	if n == 0 {
		return String{}, nil
	}
	if err := ReserveString(n); err != nil {
		return String{}, err
	}
	return FromUnits(slices.Repeat([]uint16{u}, n)), nil
}

// NewText returns Go text as a String value.
func NewText(text string) Value { return FromText(text).Value() }

// Value returns s as a value.
func (s String) Value() Value { return Value{n: s.span, ref: s.buf, kind: KindString} }

// Shared returns s as a string to keep. It is [Copy] for a string.
func (s String) Shared() String {
	s.buf.share()
	return s
}

// Str returns a String value's string.
func (v Value) Str() String {
	buf, _ := v.ref.(*buffer)
	return String{buf, v.n}
}

// Len returns the number of whole code units.
func (s String) Len() int { return int(uint32(s.span) / 2) }

// LenB returns the number of bytes.
func (s String) LenB() int { return int(uint32(s.span)) }

func (s String) offset() int { return int(s.span >> 32) }

// Units returns the whole code units, which the caller must neither change nor keep.
func (s String) Units() []uint16 {
	if s.buf == nil {
		return nil
	}
	end := s.offset() + s.Len()
	return s.buf.units[s.offset():end:end]
}

// Bytes returns a copy of the little-endian content.
func (s String) Bytes() []byte {
	bytes := make([]byte, s.LenB())
	for i := range bytes {
		bytes[i] = byte(s.buf.units[s.offset()+i/2] >> (i % 2 * 8))
	}
	return bytes
}

// String returns s as Go text. An unpaired surrogate becomes U+FFFD.
func (s String) String() string {
	var text strings.Builder
	text.Grow(s.Len())
	for units := s.Units(); len(units) > 0; units = units[1:] {
		r := rune(units[0])
		if utf16.IsSurrogate(r) && len(units) > 1 {
			if pair := utf16.DecodeRune(r, rune(units[1])); pair != unicode.ReplacementChar {
				r, units = pair, units[1:]
			}
		}
		text.WriteRune(r)
	}
	return text.String()
}

// Slice returns the units from index from up to index to, counted from 0.
func (s String) Slice(from, to int) String {
	units := s.Units()[from:to]
	switch {
	case len(units) == 0:
		return String{}
	case len(units) == 1:
		return FromUnit(units[0])
	case s.buf.exclusive:
		return FromUnits(slices.Clone(units))
	}
	return String{s.buf, int64(s.offset()+from)<<32 | int64(len(units))*2}
}

// SliceB is Slice for bytes.
func (s String) SliceB(from, to int) String {
	if (from|to)%2 == 0 {
		return s.Slice(from/2, to/2)
	}
	window := String{s.buf, int64(s.offset()+from/2)<<32 | int64(to-from&^1)}
	return FromBytes(window.Bytes()[from%2:])
}

// Concat returns s followed by t. Appending repeatedly takes linear time in all.
func (s String) Concat(t String) (String, *Error) {
	if b := s.buf; t.LenB() == 2 && s.endsBuffer() && len(b.units) < cap(b.units) {
		b.units = append(b.units, t.buf.units[t.offset()]) // programs build text a character at a time
		return String{b, s.span + 2}, nil
	}
	switch {
	case t.LenB() == 0:
		return s, nil
	case s.LenB() == 0:
		return t, nil
	case s.LenB()+t.LenB() > MaxStringLength*2:
		return String{}, Raise(OutOfStringSpace)
	case (s.span|t.span)&1 != 0:
		return FromBytes(append(s.Bytes(), t.Bytes()...)), nil
	}
	return s.appendUnits(t.Units())
}

// endsBuffer reports whether s is whole units, and the last in its buffer.
func (s String) endsBuffer() bool { return s.buf != nil && s.offset()*2+s.LenB() == len(s.buf.units)*2 }

// appendUnits extends a string that has no odd byte.
func (s String) appendUnits(units []uint16) (String, *Error) {
	n := s.Len() + len(units)
	if err := ReserveString(n); err != nil {
		return String{}, err
	}
	if b := s.buf; s.endsBuffer() && len(units) <= cap(b.units)-len(b.units) {
		b.units = append(b.units, units...)
		return String{b, s.span + int64(len(units))*2}, nil
	}
	b := newBuffer(n, min(n+s.Len()/2, MaxStringLength))
	copy(b.units[copy(b.units, s.Units()):], units)
	return String{b, int64(n) * 2}, nil
}

// Extends reports whether v is the String old, or that with more appended in its buffer.
// Only the reference runtime needs it.
func (v Value) Extends(old Value) bool {
	if v.kind != KindString || old.kind != KindString {
		return false
	}
	s, t := v.Str(), old.Str()
	return s.buf == t.buf && s.offset() == t.offset() && s.LenB() >= t.LenB()
}

// Buffer returns all the storage that s keeps alive, to measure. Only the reference runtime needs it.
func (s String) Buffer() []uint16 {
	if s.buf == nil {
		return nil
	}
	return s.buf.units
}

// Truncate cuts the String variable v to at most n units, and returns the bytes that it allocated.
// Only the first of a series of cuts and appends copies the string, and a cut that would leave more
// room unused than an append does, since nothing counts that room. Only the reference runtime needs it.
func (v *Value) Truncate(n int) (allocated int) {
	const spareUnits = 32
	s := v.Str()
	n = min(n, s.Len())
	if s.buf == nil || !s.buf.exclusive || cap(s.buf.units) > n+n/2+spareUnits {
		own := append(make([]uint16, 0, n+n/4+1), s.Units()[:n]...)
		s.buf, allocated = &buffer{units: own, exclusive: true}, 2*cap(own)
	}
	s.buf.units = s.buf.units[:n]
	*v = String{s.buf, int64(n) * 2}.Value()
	return allocated
}

// Overwrite replaces units of the String variable v from index at, which they must fit after,
// as the Mid statement does (§5.4.3.5). Only the first of a series of writes copies the string.
func (v *Value) Overwrite(at int, units []uint16) *Error {
	s := v.Str()
	switch {
	case s.buf == nil || !s.buf.exclusive:
		return v.overwriteCopy(at, units)
	case len(units) == 1:
		s.buf.units[at] = units[0]
	default:
		copy(s.Units()[at:], units)
	}
	return nil
}

func (v *Value) overwriteCopy(at int, units []uint16) *Error {
	s := v.Str()
	if err := Reserve(s.LenB()); err != nil {
		return err
	}
	own := make([]uint16, (s.LenB()+1)/2, s.Len()+s.Len()/4+1) // with room for appends
	if s.buf != nil {
		copy(own, s.buf.units[s.offset():])
	}
	*v = String{&buffer{units: own, exclusive: true}, int64(s.LenB())}.Value()
	return v.Overwrite(at, units)
}
