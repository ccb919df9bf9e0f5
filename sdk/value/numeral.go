package value

import (
	"math"
	"strconv"
)

// numeral is a number read from a String (§5.5.1.2.4): digits * 10^exponent. It keeps more
// digits than any type can tell apart, and a last one that says whether the rest are zero.
type numeral struct {
	digits   [40]byte
	count    int
	exponent int
	negative bool
}

// cursor reads the units of a String.
type cursor struct{ rest []uint16 }

// peek returns the next unit, with an ASCII letter in lower case, or 0 at the end.
func (c *cursor) peek() uint16 {
	if len(c.rest) == 0 {
		return 0
	}
	if u := c.rest[0]; u < 'A' || u > 'Z' {
		return u
	}
	return c.rest[0] | 0x20
}

func (c *cursor) advance() { c.rest = c.rest[1:] }

func (c *cursor) accept(u uint16) bool {
	if c.peek() != u {
		return false
	}
	c.advance()
	return true
}

func (c *cursor) skipSpace() {
	for u := c.peek(); u == ' ' || u == 0xA0 || u == 0x3000 || '\t' <= u && u <= '\r'; u = c.peek() {
		c.advance()
	}
}

// ended reports whether only white space is left. A null character ends the text too.
func (c *cursor) ended() bool {
	c.skipSpace()
	return c.peek() == 0
}

func isDigit(u uint16) bool { return '0' <= u && u <= '9' }

// integer reads digits, saturating far above any exponent or part of a date.
func (c *cursor) integer() (n int) {
	for ; isDigit(c.peek()); c.advance() {
		n = min(n*10+int(c.peek()-'0'), 1<<29)
	}
	return n
}

// parseNumber reads s as a value of a numeric kind.
func parseNumber(s String, to Kind) (Value, *Error) {
	if n, ok := plainDigits(s.Units()); ok {
		return convert(NewLong(n), to)
	}
	c := cursor{s.Units()}
	c.skipSpace()
	if c.accept('&') {
		return parseRadix(&c, to)
	}
	var n numeral
	if !n.parse(&c) {
		return Value{}, Raise(TypeMismatch)
	}
	return n.convert(to)
}

// plainDigits reads the commonest numeral, a few digits and nothing else.
func plainDigits(units []uint16) (n int32, ok bool) {
	const safeInLong = 9
	for _, u := range units {
		if !isDigit(u) {
			return 0, false
		}
		n = n*10 + int32(u-'0')
	}
	return n, 0 < len(units) && len(units) <= safeInLong
}

// parseRadix reads what follows the & of a hexadecimal or octal number, whose sign depends on
// the width of its destination.
func parseRadix(c *cursor, to Kind) (Value, *Error) {
	shift := 3
	if c.accept('h') {
		shift = 4
	} else {
		c.accept('o')
	}
	var n uint64
	count, significant, lost := 0, 0, false
	for ; ; count++ {
		digit := uint64(c.peek() - '0')
		if u := c.peek(); 'a' <= u && u <= 'f' {
			digit = uint64(u-'a') + 10
		} else if !isDigit(u) {
			break
		}
		if digit>>shift != 0 {
			break
		}
		lost = lost || n>>(64-shift) != 0
		if n = n<<shift | digit; n != 0 || lost {
			significant++
		}
		c.advance()
	}
	switch {
	case count == 0 || !c.ended() || significant > radixDigits(to):
		return Value{}, Raise(TypeMismatch)
	case lost, n > math.MaxInt64 && to == KindCurrency:
		return Value{}, Raise(Overflow)
	case n <= math.MaxUint16 && to == KindInteger:
		return NewInteger(int16(n)), nil
	case n <= math.MaxUint32 && to != KindLongLong:
		return convert(NewLong(int32(n)), to)
	}
	return convert(NewLongLong(int64(n)), to)
}

// radixDigits returns the most hexadecimal or octal digits that Office reads for a kind. More
// are a type mismatch, and not an overflow.
func radixDigits(to Kind) int {
	switch to {
	case KindByte, KindInteger, KindLong:
		return 11
	case KindLongLong, KindCurrency:
		return 21
	}
	return math.MaxInt
}

// parse accepts one sign, before or after or as parentheses, and one currency symbol.
func (n *numeral) parse(c *cursor) bool {
	var signed, open, currency bool
	for leading := true; ; c.advance() {
		c.skipSpace()
		if u := c.peek(); leading && (isDigit(u) || u == '.') {
			if !n.parseDigits(c) {
				return false
			}
			leading = false
			c.skipSpace()
		}
		switch u := c.peek(); {
		case (u == '+' || u == '-') && !signed:
			signed, n.negative = true, u == '-'
		case u == '(' && leading && !signed:
			signed, open, n.negative = true, true, true
		case u == ')' && open && !leading:
			open = false
		case u == '$' && !currency:
			currency = true
		default:
			return u == 0 && !leading && !open
		}
	}
}

func (n *numeral) parseDigits(c *cursor) bool {
	var seen, point bool
	for ; ; c.advance() {
		if u := c.peek(); isDigit(u) {
			seen = true
			n.push(byte(u))
			if point {
				n.exponent--
			}
		} else if u == '.' && !point {
			point = true
		} else if u != ',' || !seen {
			break
		}
	}
	if c.accept('e') || c.accept('d') {
		sign := 1
		if c.accept('-') {
			sign = -1
		} else {
			c.accept('+')
		}
		if !isDigit(c.peek()) {
			return false
		}
		n.exponent += sign * c.integer()
	}
	return seen
}

func (n *numeral) push(digit byte) {
	switch {
	case n.count == len(n.digits):
		n.exponent++
		if digit != '0' {
			n.digits[n.count-1] = '1'
		}
	case n.count > 0 || digit != '0':
		n.digits[n.count] = digit
		n.count++
	}
}

func (n *numeral) convert(to Kind) (Value, *Error) {
	switch to {
	case KindSingle, KindDouble:
		x := n.magnitude()
		if !finite(x) {
			return Value{}, Raise(Overflow)
		}
		if n.negative && x != 0 {
			x = -x
		}
		return convert(NewDouble(x), to)
	case KindDecimal:
		return n.decimal()
	case KindCurrency:
		scaled, err := n.scaled(currencyScale)
		return NewCurrency(scaled), err
	}
	whole, err := n.scaled(0)
	if err != nil {
		return Value{}, err
	}
	return narrow(whole, to)
}

// magnitude returns the Double nearest to n, without its sign.
func (n *numeral) magnitude() float64 {
	if n.count <= doubleDigits && -doubleDigits <= n.exponent && n.exponent <= 0 {
		whole := 0
		for _, digit := range n.digits[:n.count] {
			whole = whole*10 + int(digit-'0')
		}
		return float64(whole) / math.Pow10(-n.exponent) // both are exact
	}
	var room [64]byte
	text := append(append(append(room[:0], '0'), n.digits[:n.count]...), 'e')
	x, _ := strconv.ParseFloat(string(strconv.AppendInt(text, int64(n.exponent), 10)), 64) // infinite if out of range
	return x
}

// scaled returns n as a whole number of 10^-scale, rounded half to even.
func (n *numeral) scaled(scale int) (int64, *Error) {
	whole := n.count + n.exponent + scale
	switch {
	case n.count == 0 || whole < 0:
		return 0, nil
	case whole > 19:
		return 0, Raise(Overflow)
	}
	var m uint64
	for i := range whole {
		if m *= 10; i < n.count {
			m += uint64(n.digits[i] - '0')
		}
	}
	if whole < n.count && n.digits[whole] >= '5' {
		up := m&1 == 1 || n.digits[whole] > '5'
		for _, digit := range n.digits[whole+1 : n.count] {
			up = up || digit != '0'
		}
		if up {
			m++
		}
	}
	return withSign(m, n.negative)
}

func withSign(m uint64, negative bool) (int64, *Error) {
	switch {
	case negative && m <= 1<<63:
		return -int64(m), nil
	case m < 1<<63:
		return int64(m), nil
	}
	return 0, Raise(Overflow)
}

func (n *numeral) decimal() (Value, *Error) {
	d := new(decimal)
	switch whole := n.count + n.exponent; {
	case n.count == 0 || whole < -maxDecimalScale:
		return d.value()
	case whole > maxDecimalScale+1:
		return Value{}, Raise(Overflow)
	}
	d.coefficient.SetString(string(n.digits[:n.count]), 10)
	if d.scale = -n.exponent; n.negative {
		d.coefficient.Neg(&d.coefficient)
	}
	return d.value()
}
