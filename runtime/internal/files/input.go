package files

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

const controlZ = 26

func (c *Channel) endsText(b byte) bool {
	return b == controlZ && c.profile.controlZEnds() && c.mode == syntax.ModeInput
}

// scanner reads the characters of a channel for one statement. After an error it is at the end.
type scanner struct {
	*Channel
	start int64
	text  []byte
	err   *value.Error
}

func (c *Channel) scanner() scanner {
	return scanner{c, c.offset, c.scratch[:0], c.permit(reading, syntax.ModeInput, syntax.ModeBinary)}
}

func (s *scanner) fail(err *value.Error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *scanner) window() (window []byte) {
	if s.err == nil {
		window, s.err = s.content.window(s.offset)
		s.short = len(window) == 0
	}
	return window
}

// peek returns the next character, or -1 at the end.
func (s *scanner) peek() int {
	if window := s.window(); len(window) > 0 && !s.endsText(window[0]) {
		return int(window[0])
	}
	return -1
}

func (s *scanner) accept(b byte) bool {
	if s.peek() != int(b) {
		return false
	}
	s.offset++
	return true
}

func (s *scanner) skipBlanks() {
	for s.peek() == ' ' || s.peek() == '\t' {
		s.offset++
	}
}

// until adds characters to text, up to the end or one of the stops.
func (s *scanner) until(stops string) {
	if s.endsText(controlZ) {
		stops += string(rune(controlZ))
	}
	for window := s.window(); len(window) > 0; window = s.window() {
		i := bytes.IndexAny(window, stops)
		if i >= 0 {
			window = window[:i]
		}
		s.text, s.offset = append(s.text, window...), s.offset+int64(len(window))
		if len(s.text) > value.MaxStringLength {
			s.fail(value.Raise(value.OutOfStringSpace))
		}
		if i >= 0 {
			return
		}
	}
}

// endLine passes over CR or CR LF. A lone LF ends no line, as on Windows.
func (s *scanner) endLine() {
	if s.accept('\r') {
		s.accept('\n')
	}
}

// finish returns the statement's error. A read that another channel's lock refuses consumes nothing.
func (s *scanner) finish() *value.Error {
	s.recycle(s.text)
	if err := s.reach(s.start, s.offset); err != nil {
		s.offset = s.start
		s.fail(err)
	}
	return s.err
}

// LineInput reads a line, and leaves out character 0 (§5.4.5.6).
func (c *Channel) LineInput() (value.Value, *value.Error) {
	s := c.scanner()
	if s.peek() < 0 {
		s.fail(errPastEnd)
	}
	s.until("\r")
	s.endLine()
	if err := s.finish(); err != nil {
		return value.Value{}, err
	}
	return fromANSI(slices.DeleteFunc(s.text, func(b byte) bool { return b == 0 }))
}

// InputCharacters is the Input function.
func (c *Channel) InputCharacters(n int) (value.Value, *value.Error) {
	text, err := c.take(n)
	if err != nil {
		return value.Value{}, err
	}
	return fromANSI(text)
}

// InputBytes is the InputB function.
func (c *Channel) InputBytes(n int) (value.Value, *value.Error) {
	text, err := c.take(n)
	return value.FromBytes(text).Value(), err
}

func (c *Channel) take(n int) ([]byte, *value.Error) {
	s := c.scanner()
	if n < 0 {
		s.fail(errInvalid)
	} else if n > 0 && c.offset+int64(n) > c.content.size {
		s.fail(errPastEnd)
	}
	if s.err == nil {
		s.err = value.ReserveString(n)
	}
	if s.err != nil {
		return nil, s.err
	}
	s.text = append(s.text, make([]byte, n)...)
	s.fail(c.content.read(s.text, c.offset))
	if c.endsText(controlZ) && bytes.IndexByte(s.text, controlZ) >= 0 {
		return nil, errPastEnd
	}
	c.offset, c.short = c.offset+int64(n), false
	return s.text, s.finish()
}

// Input reads the field for a variable of a type, to be Let-assigned to it (§5.4.5.10).
func (c *Channel) Input(t *value.Type) (value.Value, *value.Error) {
	s := c.scanner()
	s.skipBlanks()
	first := s.peek()
	switch {
	case first < 0:
		s.fail(errPastEnd)
	case s.accept('"'):
		s.until(`"`)
		s.accept('"')
	case t.Kind == value.KindString, first == '#':
		s.until(",\r")
	default:
		s.until(",\r\n \t")
		if t.Kind == value.KindVariant && !numeral.Match(s.text) {
			s.until(",\r")
		}
	}
	s.skipBlanks()
	if !s.accept(',') && !s.accept('\n') {
		s.endLine()
	}
	if err := s.finish(); err != nil {
		return value.Value{}, err
	}
	switch {
	case first != '"':
		return field(bytes.TrimRight(s.text, " \t"), t)
	case t.Kind == value.KindString || t.Kind == value.KindVariant:
		return fromANSI(s.text)
	}
	return value.Value{}, nil
}

// numeral matches the number that a field starts with. The rest of that word is dropped.
var numeral = regexp.MustCompile(`^([-+]?(\d+\.?\d*|\.\d+)([eEdD][-+]?\d+)?|&[hH][[:xdigit:]]+|&[oO]?[0-7]+)`)

// field interprets text that had no quotation marks around it.
func field(text []byte, t *value.Type) (value.Value, *value.Error) {
	if t.Kind == value.KindString {
		return fromANSI(text)
	}
	if v, ok := token(text); ok || len(text) == 0 {
		return v, nil
	}
	switch digits := numeral.Find(text); {
	case t.Kind == value.KindVariant && digits != nil:
		return number(string(digits))
	case t.Kind == value.KindVariant:
		return fromANSI(text)
	case t.Kind == value.KindDate, t.Kind == value.KindBoolean && digits != nil:
		return value.Value{}, errOverflow
	case digits != nil:
		return fromANSI(digits)
	}
	return value.Value{}, nil
}

// token reads what Write # puts between number signs.
func token(field []byte) (value.Value, bool) {
	if len(field) < 2 || field[0] != '#' || field[len(field)-1] != '#' {
		return value.Value{}, false
	}
	text := string(field)
	switch text {
	case trueToken, falseToken:
		return value.NewBoolean(text == trueToken), true
	case nullToken:
		return value.Null(), true
	}
	if digits, ok := strings.CutPrefix(text[:len(text)-1], errorToken); ok {
		n, err := strconv.ParseInt(digits, 10, 32)
		return value.NewError(int32(n)), err == nil
	}
	date, ok := value.ParseDate(text[1 : len(text)-1])
	return value.NewDate(date), ok
}

// number gives a numeral the first type that holds it exactly: Integer or Long if it is whole,
// and Currency or Decimal if it is not. Any other, and any with an exponent, is a Double.
func number(text string) (value.Value, *value.Error) {
	written := value.NewText(text)
	exact, err := value.Coerce(written, value.TypeDecimal)
	if err != nil || text[0] != '&' && strings.ContainsAny(text, "eEdD") {
		return value.Coerce(written, value.TypeDouble)
	}
	digits, _ := value.ToString(exact)
	_, fraction, _ := strings.Cut(digits.String(), ".")
	const currencyPlaces = 4
	types := []*value.Type{value.TypeInteger, value.TypeLong, value.TypeDouble}
	if len(fraction) > currencyPlaces {
		return exact, nil
	} else if fraction != "" {
		types = []*value.Type{value.TypeCurrency}
	}
	for _, t := range types {
		if v, err := value.Coerce(exact, t); err == nil {
			return v, nil
		}
	}
	return exact, nil
}
