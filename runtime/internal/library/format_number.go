package library

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vbal/vbal/sdk/value"
)

// digits is a number as the decimal digits that Let-coercion to String gives it, which are
// what the Format functions round: 0.significant * 10^point.
type digits struct {
	significant []byte // without leading zeros; empty for zero
	point       int
	negative    bool
}

func digitsOf(v value.Value) (digits, *value.Error) {
	s, err := value.ToString(plainNumber(v))
	text, negative := strings.CutPrefix(s.String(), "-")
	if v.Kind().Floating() && !(math.Abs(v.Float()) <= math.MaxFloat64) {
		err = value.Raise(value.Overflow)
	}
	mantissa, power, _ := strings.Cut(text, "E")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	exponent, _ := strconv.Atoi(power) // 0 where there is none
	significant := bytes.TrimLeft([]byte(whole+fraction), "0")
	return digits{significant, len(significant) - len(fraction) + exponent, negative && len(significant) > 0}, err
}

func (d digits) zero() bool { return len(d.significant) == 0 }

// at returns the digit worth 10^power.
func (d digits) at(power int) uint16 {
	if i := d.point - 1 - power; 0 <= i && i < len(d.significant) {
		return uint16(d.significant[i])
	}
	return '0'
}

// wholeLength returns the number of digits before the point.
func (d digits) wholeLength() int {
	if d.zero() {
		return 0
	}
	return max(d.point, 0)
}

// round rounds half away from zero.
func (d digits) round(places int) digits {
	keep := d.point + places
	if keep >= len(d.significant) {
		return d
	}
	up := d.at(-places-1) >= '5'
	d.significant = d.significant[:max(keep, 0)]
	if !up {
		return d
	}
	kept := bytes.Clone(bytes.TrimRight(d.significant, "9"))
	if len(kept) == 0 {
		return digits{[]byte{'1'}, d.point + 1, d.negative}
	}
	kept[len(kept)-1]++
	return digits{kept, d.point, d.negative}
}

// writeWhole writes the digit worth 10^power, and the separator after it if it ends a group.
func (d digits) writeWhole(out *output, power int, grouped bool) {
	if out.unit(d.at(power)); grouped && power > 0 && power%3 == 0 {
		out.unit(',')
	}
}

// numberPicture is a number section, cut at its decimal point and its exponent.
type numberPicture struct {
	whole, fraction, exponent section
	grouped                   bool
	shift                     int // powers of ten, from percent signs and scaling commas
}

func isPlaceholder(m mark) bool { return m.symbol == '0' || m.symbol == '#' }

// placeholders counts them all, those from the first 0 on, and those up to the last 0.
func (s section) placeholders() (all, fromZero, toZero int) {
	for _, m := range s {
		if !isPlaceholder(m) {
			continue
		}
		if all++; m.unit == '0' {
			toZero = all
		}
		if toZero > 0 {
			fromZero++
		}
	}
	return all, fromZero, toZero
}

// numberPictureOf scales by every percent sign, or only by those that follow a placeholder.
func numberPictureOf(s section, percentMustFollow bool) (p numberPicture) {
	p.whole = s
	for i, m := range s {
		if m.symbol == '%' && (!percentMustFollow || s[:i].has("0#")) {
			p.shift += 2
		} else if p.exponent == nil && (s[i:].startsWith("e+") || s[i:].startsWith("e-")) && s[:i].has("0#") {
			p.whole, p.exponent = s[:i], s[i:]
		}
	}
	if i := slices.Index(p.whole, markOf('.')); i >= 0 {
		p.whole, p.fraction = p.whole[:i], p.whole[i:]
	}
	for i, m := range p.whole {
		if m.symbol == ',' && p.whole[:i].has("0#") {
			if p.whole[i:].has("0#") {
				p.grouped = true
			} else {
				p.shift -= 3
			}
		}
	}
	return p
}

// round returns the digits to write, and the exponent if the picture has one.
func (p numberPicture) round(n digits) (digits, int) {
	width, _, _ := p.whole.placeholders()
	places, _, _ := p.fraction.placeholders()
	if n.point += p.shift; p.exponent == nil || n.zero() {
		return n.round(places), 0
	}
	n = n.round(width + places - n.point)
	exponent := n.point - width
	n.point = width
	return n, exponent
}

func (p numberPicture) write(out *output, n digits, exponent int) {
	writeWhole(out, p.whole, n, p.grouped)
	if p.fraction != nil {
		if !p.whole.has("0#") {
			writeWhole(out, section{markOf('#')}, n, false)
		}
		places, _, shown := p.fraction.placeholders()
		for places > shown && n.at(-places) == '0' {
			places--
		}
		place := 0
		for _, m := range p.fraction {
			if isPlaceholder(m) {
				if place++; place <= places {
					out.unit(n.at(-place))
				}
			} else if m.symbol != ',' {
				out.unit(m.unit)
			}
		}
	}
	if p.exponent != nil {
		if out.unit(p.exponent[0].unit); exponent < 0 {
			out.unit('-')
		} else if p.exponent[1].unit == '+' {
			out.unit('+')
		}
		power := []byte(strconv.Itoa(max(exponent, -exponent)))
		writeWhole(out, p.exponent[2:], digits{significant: power, point: len(power)}, false)
	}
}

// writeWhole gives the first placeholder all the digits that the others have no room for.
func writeWhole(out *output, picture section, n digits, grouped bool) {
	left, least, _ := picture.placeholders()
	next, begun := max(n.wholeLength(), least)-1, false
	for _, m := range picture {
		if isPlaceholder(m) {
			for left, begun = left-1, true; next >= left; next-- {
				n.writeWhole(out, next, grouped)
			}
		} else if m.symbol != ',' || !begun {
			out.unit(m.unit)
		}
	}
}

// tristate reads a VbTriState.
func (r *reader) tristate(v value.Value, byDefault bool) bool {
	const vbUseDefault = -2
	if r.require(vbUseDefault <= v.Int() && v.Int() <= 0); v.Int() == vbUseDefault {
		return byDefault
	}
	return v.Int() != 0
}

// formatAmount is FormatCurrency, FormatNumber or FormatPercent (§6.1.2.11.1.10).
func formatAmount(currency, percent string) Member {
	return Member{Func: func(site *Site, args []value.Value) (value.Value, *value.Error) {
		var r reader
		v, places := args[0], int(args[1].Int())
		if isNull(v) && site.formatsNullAsText() {
			return value.NewText(""), nil
		}
		if v.Kind() != value.KindEmpty && !v.Kind().NumberLike() {
			x, err := value.ToDouble(v)
			v, r.err = value.NewDouble(x), err
		}
		n, err := digitsOf(v)
		r.note(err)
		if r.require(places >= -1); places == -1 {
			places = 2
		}
		leadingZero, parentheses, grouped := r.tristate(args[2], true), r.tristate(args[3], currency != ""), r.tristate(args[4], true)
		if r.note(value.ReserveString(places)); r.err != nil {
			return value.Value{}, r.err
		}
		n.point += 2 * len(percent)
		n = n.round(places)
		var before, after string
		if negative := n.negative && !n.zero(); negative && parentheses {
			before, after = "(", ")"
		} else if negative {
			before = "-"
		}
		out := newOutput()
		if out.text(before + currency); n.wholeLength() == 0 && (leadingZero || places == 0) {
			out.unit('0')
		}
		writeWhole(&out, section{markOf('#')}, n, grouped)
		for place := 1; place <= places; place++ {
			if place == 1 {
				out.unit('.')
			}
			out.unit(n.at(-place))
		}
		out.text(percent + after)
		return out.result()
	}}
}
