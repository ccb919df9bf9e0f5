package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/vbal/vbal/sdk/diag"
)

const undecodable = "the text holds a byte that is not valid in its encoding; name the file's encoding with --encoding"

// scanner cuts source into logical lines of tokens (MS-VBAL §3.2, §3.3). It
// reports nothing itself: a fault becomes a tokenInvalid, which is harmless in
// an inactive #If branch.
type scanner struct {
	profile profile
	src     string
	offset  int
	line    int
	// column is the column at the offset counted, which trails behind offset.
	column, counted int
	tokens          []token // the current logical line, ending in a tokenEnd
}

func newScanner(src string, p profile) scanner {
	return scanner{profile: p, src: strings.TrimPrefix(src, "\uFEFF"), line: 1, column: 1}
}

// scanLine reads the next logical line, and reports whether there was one.
func (s *scanner) scanLine() bool {
	if s.offset == len(s.src) {
		return false
	}
	s.tokens = s.tokens[:0]
	for first := s.line; ; {
		t := token{gap: s.skipBlanks()}
		t.pos, t.start = s.position(), s.offset
		if s.at(0) == '\'' || s.atLineEnd(s.offset) {
			s.skipComment()
			if s.line-first > maxContinuations {
				excess := token{pos: diag.Pos{Line: first + maxContinuations, Column: 1}}
				excess.invalid(fmt.Sprintf("the line has more than %d line continuations", maxContinuations))
				s.tokens = append(s.tokens[:0], excess)
			}
			s.skipNewline()
			t.end = s.offset
			s.tokens = append(s.tokens, t)
			return true
		}
		s.scanToken(&t)
		if len(s.tokens) == maxLineTokens {
			t = token{pos: t.pos, start: t.start}
			t.invalid(fmt.Sprintf("the line has more than %d tokens", maxLineTokens))
			s.tokens = s.tokens[:0]
		}
		if t.kind == tokenInvalid || t.key == "Rem" {
			s.skipComment()
		}
		t.end = s.offset
		s.tokens = append(s.tokens, t)
	}
}

// at returns the byte n past the offset, or 0 past the end.
func (s *scanner) at(n int) byte {
	if s.offset+n < len(s.src) {
		return s.src[s.offset+n]
	}
	return 0
}

func (s *scanner) position() diag.Pos {
	for _, r := range s.src[s.counted:s.offset] {
		s.column += utf16.RuneLen(r)
	}
	s.counted = s.offset
	return diag.Pos{Line: s.line, Column: s.column}
}

func (s *scanner) atLineEnd(offset int) bool {
	return offset == len(s.src) || s.src[offset] == '\n' || s.src[offset] == '\r'
}

// skipLine moves to the end of the physical line.
func (s *scanner) skipLine() {
	for !s.atLineEnd(s.offset) {
		s.offset++
	}
}

func (s *scanner) skipNewline() {
	if s.offset == len(s.src) {
		return
	}
	if s.at(0) == '\r' && s.at(1) == '\n' {
		s.offset++
	}
	s.offset++
	s.line, s.column, s.counted = s.line+1, 1, s.offset
}

const (
	endOfMedium  = '\u0019'
	noBreakSpace = '\u00A0'
)

// isBlank leaves out the no-break space, which belongs to the code page (MS-VBAL §3.2.2).
func isBlank(r rune) bool {
	return r == ' ' || r == '\t' || r == endOfMedium || r > noBreakSpace && unicode.Is(unicode.Zs, r)
}

// pastBlanks returns the first offset from the one given that holds no blank.
func (s *scanner) pastBlanks(offset int) int {
	return len(s.src) - len(strings.TrimLeftFunc(s.src[offset:], isBlank))
}

func (s *scanner) skipBlanks() gap {
	g := gapNone
	for {
		if next := s.pastBlanks(s.offset); next > s.offset {
			s.offset, g = next, max(g, gapBlank)
		}
		// A continuation needs a blank before its underscore (MS-VBAL §3.2.2).
		if s.at(0) != '_' || g == gapNone && len(s.tokens) > 0 || !s.atLineEnd(s.pastBlanks(s.offset+1)) {
			return g
		}
		s.offset, g = s.pastBlanks(s.offset+1), gapContinuation
		s.skipNewline()
	}
}

// skipComment moves to the end of the logical line: a comment can be continued too.
func (s *scanner) skipComment() {
	for {
		start := s.offset
		s.skipLine()
		line := s.src[start:s.offset]
		if _, continued := cutContinuation(line); !continued && strings.TrimRightFunc(line, isBlank) != "_" {
			return
		}
		s.skipNewline()
	}
}

// cutContinuation returns the rest of a physical line without the blanks and underscore that continue it.
func cutContinuation(line string) (text string, continued bool) {
	before, underscore := strings.CutSuffix(strings.TrimRightFunc(line, isBlank), "_")
	if text = strings.TrimRightFunc(before, isBlank); underscore && text != before {
		return text, true
	}
	return line, false
}

func (t *token) invalid(why string) { t.kind, t.text = tokenInvalid, why }

// previous returns the token before the one being scanned, or a tokenEnd.
func (s *scanner) previous() token {
	if len(s.tokens) == 0 {
		return token{}
	}
	return s.tokens[len(s.tokens)-1]
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isNamePart(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func (s *scanner) runeAt(n int) rune {
	r, _ := utf8.DecodeRuneInString(s.src[min(s.offset+n, len(s.src)):])
	return r
}

func (s *scanner) scanToken(t *token) {
	switch c := s.at(0); {
	case unicode.IsLetter(s.runeAt(0)):
		s.scanWord(t)
	case isDigit(c), c == '.' && isDigit(s.at(1)):
		s.scanDecimal(t)
	case c == '"':
		s.scanString(t)
	case c == '[':
		s.scanBracketed(t)
	case c == '&' && s.scanRadix(t):
	case c == '#' && s.scanDate(t):
	default:
		s.scanPunctuation(t)
	}
}

func (s *scanner) scanWord(t *token) {
	rest := s.src[s.offset:]
	t.kind, t.text = tokenName, rest[:len(rest)-len(strings.TrimLeftFunc(rest, isNamePart))]
	s.offset += len(t.text)
	// A member may have any name, and is never a keyword.
	if before := s.previous().key; before != "." && before != "!" {
		if k, ok := lookupKeyword(t.text); ok {
			t.key, t.kind = k.key, k.kind
		}
		if t.key == "Local" && s.profile.localIsReserved() {
			t.kind = tokenKeyword
		}
	}
	if t.kind == tokenName || t.kind == tokenBuiltin && s.at(0) == '$' {
		if t.suffix = s.scanSuffix("%&^!#@$"); t.suffix != 0 {
			t.key = ""
		}
	}
	switch t.key {
	case "True", "False", "Empty", "Null", "Nothing":
		s.scanSuffix("%&^!#@$") // it has no effect (MS-VBAL §5.6.5)
	case "Abs", "CBool", "CByte", "CCur", "CDate", "CDbl", "CInt", "CLng", "CSng", "CStr", "CVar",
		"Fix", "Int", "Len", "LenB", "Sgn":
		if s.profile.suffixOnReservedFunction() {
			s.scanSuffix("%&^!#@")
		}
	}
}

// scanSuffix takes a type suffix, but leaves the ! of a!b and the ^ of a^2.
func (s *scanner) scanSuffix(allowed string) byte {
	c, next := s.at(0), s.runeAt(1)
	switch {
	case strings.IndexByte(allowed, c) < 0,
		c == '!' && (unicode.IsLetter(next) || next == '['),
		c == '^' && !s.profile.caretIsSuffix() && (isNamePart(next) || strings.ContainsRune("(.-", next)):
		return 0
	}
	s.offset++
	return c
}

func (s *scanner) skipDigits() {
	for isDigit(s.at(0)) {
		s.offset++
	}
}

func (s *scanner) scanDecimal(t *token) {
	start, suffixes := s.offset, "%&^!#@"
	s.skipDigits()
	if s.at(0) == '.' {
		s.offset++
		s.skipDigits()
		suffixes = "!#@"
	}
	if e := s.at(0) | 0x20; e == 'e' || e == 'd' {
		digits := 1
		if s.at(1) == '+' || s.at(1) == '-' {
			digits++
		}
		if isDigit(s.at(digits)) {
			s.offset += digits
			s.skipDigits()
			suffixes = "!#@"
		}
	}
	t.kind, t.text = tokenNumber, s.src[start:s.offset]
	if s.at(0) == '&' && s.at(1) == '"' && s.profile.ampersandAfterOverflow() {
		if _, fits := numberValue(t.text, '&'); !fits {
			return
		}
	}
	t.suffix = s.scanSuffix(suffixes)
}

// scanRadix scans &HFF, &O17 or &17, unless the & is the operator.
func (s *scanner) scanRadix(t *token) bool {
	prefix, digits := 2, "01234567"
	switch s.at(1) {
	case 'H', 'h':
		digits = "0123456789ABCDEFabcdef"
	case 'O', 'o':
	default:
		prefix = 1
	}
	n := prefix
	for strings.IndexByte(digits, s.at(n)) >= 0 {
		n++
	}
	if n == prefix || isNamePart(s.runeAt(n)) {
		return false
	}
	t.kind, t.text = tokenNumber, s.src[s.offset:s.offset+n]
	s.offset += n
	t.suffix = s.scanSuffix("%&^")
	return true
}

// scanDate scans #…#, unless the # starts a directive or marks a file number.
func (s *scanner) scanDate(t *token) bool {
	switch s.previous().key {
	case "As", "Close", "Get", "Input", "Lock", "Print", "Put", "Seek", "Unlock", "Width", "Write":
		return false
	}
	ahead := *s
	ahead.offset++
	ahead.skipBlanks() // a continuation may follow the opening # (R54)
	rest := s.src[ahead.offset:]
	end := strings.IndexAny(rest, "#\"'()\r\n")
	if len(s.tokens) == 0 || end < 0 || rest[end] != '#' {
		return false
	}
	// In "Close #1, #2" and "Close #1, #2: Close #3" the text between is no date.
	if _, ok := dateValue(rest[:end]); !ok {
		return false
	}
	t.kind, t.text = tokenDate, rest[:end]
	*s = ahead
	s.offset += end + 1
	return true
}

func (s *scanner) scanString(t *token) {
	start := s.offset + 1
	for s.offset = start; !s.atLineEnd(s.offset); s.offset++ {
		if s.at(0) != '"' {
			continue
		}
		if s.offset++; s.at(0) != '"' {
			t.setText(tokenString, strings.ReplaceAll(s.src[start:s.offset-1], `""`, `"`))
			return
		}
	}
	// The end of the line closes a string too, and so does a continuation (MS-VBAL §3.3.4).
	text, continued := cutContinuation(s.src[start:s.offset])
	s.offset = start + len(text)
	if t.setText(tokenString, strings.ReplaceAll(text, `""`, `"`)); continued && s.profile.unbrokenStrings() {
		t.invalid("a line continuation cannot stand within a string")
	}
}

// scanBracketed scans a foreign name, which may hold pairs of brackets (MS-VBAL §3.3.5.3).
func (s *scanner) scanBracketed(t *token) {
	start := s.offset + 1
	for depth := 0; !s.atLineEnd(s.offset); s.offset++ {
		switch s.at(0) {
		case '[':
			depth++
		case ']':
			depth--
		}
		if depth == 0 {
			t.setText(tokenBracketed, s.src[start:s.offset])
			s.offset++
			t.suffix = s.scanSuffix("%&^!#@$")
			return
		}
	}
	s.offset = start
	t.invalid("the name has no closing bracket")
}

func (t *token) setText(kind tokenKind, text string) {
	if t.kind, t.text = kind, text; strings.ContainsRune(text, utf8.RuneError) {
		t.invalid(undecodable)
	}
}

// comparisons maps each two-character comparison to its usual spelling (MS-VBAL §5.6.9.5).
var comparisons = map[[2]byte]string{
	{'<', '>'}: "<>", {'>', '<'}: "<>", {'<', '='}: "<=", {'=', '<'}: "<=", {'>', '='}: ">=", {'=', '>'}: ">=",
}

func (s *scanner) scanPunctuation(t *token) {
	c, r := s.at(0), s.runeAt(0)
	switch {
	case r == utf8.RuneError:
		t.invalid(undecodable)
		return
	case r == 0:
		t.invalid("NUL character; if the file is UTF-16 without a byte order mark, say so with --encoding utf-16le")
		return
	case r == noBreakSpace:
		t.invalid("no-break space (U+00A0), as in text copied from a web page; write a plain space")
		return
	case r == '_':
		t.invalid("a name cannot start with '_', and a line continuation needs a space before it and nothing after it")
		return
	case !strings.ContainsRune(`()+-*/\^&=<>,;:.!#`, r):
		t.invalid(fmt.Sprintf("unexpected character %q", r))
		return
	}
	t.kind, t.key = tokenPunctuation, s.src[s.offset:s.offset+1]
	s.offset++
	switch c {
	case ':':
		if s.at(0) == '=' {
			t.key = ":="
			s.offset++
		}
	case '<', '=', '>':
		if next := s.pastBlanks(s.offset); next < len(s.src) {
			if pair, ok := comparisons[[2]byte{c, s.src[next]}]; ok {
				t.key, s.offset = pair, next+1
			}
		}
	}
	t.text = t.key
}
