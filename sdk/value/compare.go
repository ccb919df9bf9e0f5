package value

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// holds returns the result of a relational operator whose operands are in this order.
func (op Op) holds(order int) Value {
	switch op {
	case OpEq:
		return NewBoolean(order == 0)
	case OpNe:
		return NewBoolean(order != 0)
	case OpLt:
		return NewBoolean(order < 0)
	case OpGt:
		return NewBoolean(order > 0)
	case OpLe:
		return NewBoolean(order <= 0)
	}
	return NewBoolean(order >= 0)
}

// relate applies a relational operator (§5.6.9.5).
func relate(op Op, a, b Value, m Mode) (Value, *Error) {
	var order int
	var err *Error
	switch {
	case a.kind == KindError && b.kind == KindError:
		order = cmp.Compare(a.ErrorNumber(), b.ErrorNumber())
	case !a.kind.computable() || !b.kind.computable():
		return Value{}, Raise(TypeMismatch)
	case a.kind == KindNull || b.kind == KindNull:
		return Null(), nil
	case a.kind == KindString:
		order, err = compareWithString(a, b, m)
	case b.kind == KindString:
		m.LeftVariant, m.RightVariant = m.RightVariant, m.LeftVariant
		order, err = compareWithString(b, a, m)
		order = -order
	default:
		order, err = compareNumbers(a, b)
	}
	return op.holds(order), err
}

// compareWithString orders the String s and any scalar, by which of them are declared Variant.
func compareWithString(s, other Value, m Mode) (int, *Error) {
	kind := other.kind
	switch {
	case kind == KindString || kind == KindEmpty || m.RightVariant && !m.LeftVariant:
		t, err := ToString(other)
		return Compare(s.Str(), t, m.CompareText), err
	case m.RightVariant:
		return 1, nil
	case kind == KindByte || kind == KindInteger || kind == KindLong:
		kind = KindDouble
	case m.LeftVariant && (kind == KindSingle || kind == KindLongLong):
		kind = KindDouble
	}
	s, other, err := convertBoth(s, other, kind)
	switch {
	case err == nil:
		return compareNumbers(s, other)
	case m.LeftVariant && err.Number == TypeMismatch:
		return 1, nil
	}
	return 0, err
}

func compareNumbers(a, b Value) (int, *Error) {
	low, high := min(a.kind, b.kind), max(a.kind, b.kind)
	switch {
	case high <= KindLongLong:
		return cmp.Compare(a.n, b.n), nil
	case high == KindDecimal:
		a, b, err := convertBoth(a, b, high)
		return a.decimal().compare(b.decimal()), err
	case high == KindCurrency && low != KindDate:
		a, b, err := convertBoth(a, b, high)
		return cmp.Compare(a.n, b.n), err
	}
	x, _ := ToDouble(a) // both are numbers
	y, _ := ToDouble(b)
	if math.IsNaN(x) || math.IsNaN(y) {
		return 0, Raise(Overflow)
	}
	if low == KindSingle && high == KindDouble && fitsSingle(x) && fitsSingle(y) {
		return cmp.Compare(float32(x), float32(y)), nil
	}
	return cmp.Compare(x, y), nil
}

// Compare returns -1, 0 or 1 as s is less than, equal to or greater than t: by code unit, or
// as en-US text (§5.6.9.5). A trailing odd byte only breaks a tie.
func Compare(s, t String, text bool) int {
	var order int
	if text {
		order = collate(s.Units(), t.Units())
	} else {
		order = slices.Compare(s.Units(), t.Units())
	}
	if order != 0 {
		return order
	}
	return cmp.Compare(s.oddByte(), t.oddByte())
}

// oddByte returns the byte after the last whole unit, or -1.
func (s String) oddByte() int {
	if s.span&1 == 0 {
		return -1
	}
	return int(byte(s.buf.units[s.offset()+s.Len()]))
}

// Fold returns the lower case of a code unit, where the two cases map to each other.
func Fold(u uint16) uint16 {
	switch {
	case 'A' <= u && u <= 'Z':
		return u | 0x20
	case u < 0xC0:
		return u
	}
	if lower := unicode.ToLower(rune(u)); unicode.ToUpper(lower) == rune(u) {
		return uint16(lower)
	}
	return u
}

func equalFold(s, t String) bool {
	return slices.EqualFunc(s.Units(), t.Units(), func(a, b uint16) bool { return Fold(a) == Fold(b) })
}

// Expansion returns the two letters that a folded character counts as in text (§5.6.9.6), or "".
func Expansion(u uint16) string {
	switch u {
	case 'æ':
		return "ae"
	case 'œ':
		return "oe"
	case 'ß':
		return "ss"
	case 'þ':
		return "th"
	}
	return ""
}

// Text is ordered as Windows sorts words: first by symbols, digits and letters, in that order;
// then by accents; then by the hyphens, apostrophes and control characters passed over so far.
const asciiSymbols = " \t\n\v\f\r!\"#$%&()*,./:;?@[\\]^_`{|}~+<=>"

// weight returns the first-level weight of a folded character, or 0 if it has none.
func weight(r rune) rune {
	switch {
	case unicode.IsLetter(r) || unicode.IsDigit(r):
		return unicode.MaxRune + r // after every symbol
	case r > unicode.MaxASCII:
		return r
	}
	return rune(strings.IndexByte(asciiSymbols, byte(r)) + 1)
}

func collate(s, t []uint16) int {
	for len(s) > 0 && len(t) > 0 && Fold(s[0]) == Fold(t[0]) {
		s, t = s[1:], t[1:]
	}
	if len(s) == 0 || len(t) == 0 {
		return cmp.Compare(len(s), len(t))
	}
	if s[0]|t[0] < 0x80 {
		if a, b := weight(rune(Fold(s[0]))), weight(rune(Fold(t[0]))); a != 0 && b != 0 {
			return cmp.Compare(a, b)
		}
	}
	for level := range 3 {
		a, b := weights{rest: s, level: level}, weights{rest: t, level: level}
		for x := rune(1); x != 0; {
			x = a.next()
			if order := cmp.Compare(x, b.next()); order != 0 {
				return order
			}
		}
	}
	return 0
}

// weights yields what one level of the comparison sees of a text.
type weights struct {
	rest    []uint16
	pending []rune // the rest of a decomposed character
	level   int
}

// next returns 0 at the end of the text.
func (w *weights) next() rune {
	for len(w.pending) > 0 || len(w.rest) > 0 {
		r := w.character()
		switch accent := unicode.Is(unicode.Mn, r); {
		case r == 0xAD: // a soft hyphen
		case accent && w.level == 1, weight(r) == 0 && w.level == 2:
			return r + 2
		case accent || weight(r) == 0:
		case w.level == 0:
			return weight(r)
		default:
			return 1
		}
	}
	return 0
}

func (w *weights) character() rune {
	if len(w.pending) == 0 {
		u := Fold(w.rest[0])
		w.rest = w.rest[1:]
		switch {
		case u == 'ẞ':
			u = 'ß'
		case 'ァ' <= u && u <= 'ヶ':
			u -= 'ァ' - 'ぁ'
		case u <= 0xBF || unicode.Is(unicode.Cs, rune(u)):
			return rune(u)
		}
		letters := Expansion(u)
		if letters == "" {
			letters = norm.NFKD.String(string(rune(u)))
		}
		w.pending = []rune(letters)
	}
	r := w.pending[0]
	w.pending = w.pending[1:]
	return rune(Fold(uint16(r)))
}
