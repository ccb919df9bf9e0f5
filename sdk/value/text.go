package value

import (
	"bytes"
	"math"
	"strconv"
)

// The significant digits that a floating-point number keeps as text or as a Decimal.
const (
	singleDigits = 7
	doubleDigits = 15
)

// ToString Let-coerces v to String (§5.5.1.2.4).
func ToString(v Value) (String, *Error) {
	switch v.kind {
	case KindString:
		return v.Str(), nil
	case KindEmpty:
		return String{}, nil
	case KindBoolean:
		if v.Bool() {
			return trueText, nil
		}
		return falseText, nil
	case KindArray:
		return bytesToString(v.Array())
	}
	if !v.kind.number() {
		return String{}, refuse(v)
	}
	if v.farDate() {
		return String{}, Raise(InvalidProcedureCall)
	}
	var room [maxNumberLength]byte
	text := appendNumber(room[:0], v)
	if len(text) == 1 {
		return FromUnit(uint16(text[0])), nil
	}
	s, units := MakeString(len(text))
	for i, c := range text {
		units[i] = uint16(c)
	}
	return s, nil
}

// number reports whether appendNumber can write a value of this kind: Byte to Decimal.
func (k Kind) number() bool { return KindByte <= k && k <= KindDecimal }

const maxNumberLength = 32

func appendNumber(text []byte, v Value) []byte {
	switch v.kind {
	case KindSingle:
		return appendFloat(text, v.Float(), singleDigits)
	case KindDouble:
		return appendFloat(text, v.Float(), doubleDigits)
	case KindDate:
		return appendDate(text, v.Float())
	case KindCurrency:
		if v.n < 0 {
			text = append(text, '-')
		}
		var digits [20]byte
		return appendScaled(text, strconv.AppendUint(digits[:0], magnitude(v.n), 10), currencyScale)
	case KindDecimal:
		return v.decimal().appendText(text)
	}
	return strconv.AppendInt(text, v.n, 10)
}

// concatNumber returns s followed by the text of a number, without making a string of that.
func (s String) concatNumber(v Value) (String, *Error) {
	var room [maxNumberLength]byte
	var units [maxNumberLength]uint16
	text := appendNumber(room[:0], v)
	for i, c := range text {
		units[i] = uint16(c)
	}
	return s.appendUnits(units[:len(text)])
}

var trueText, falseText = FromText("True"), FromText("False")

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

// appendScaled writes digits / 10^scale without an exponent or trailing zeros.
func appendScaled(text, digits []byte, scale int) []byte {
	whole := len(digits) - scale
	if whole > 0 {
		text, digits = append(text, digits[:whole]...), digits[whole:]
	} else {
		text = append(text, '0')
	}
	if digits = bytes.TrimRight(digits, "0"); len(digits) == 0 {
		return text
	}
	text = append(text, '.')
	for ; whole < 0; whole++ {
		text = append(text, '0')
	}
	return append(text, digits...)
}

// appendFloat writes an exponent only where the plain form needs more digits than the type has.
func appendFloat(text []byte, x float64, precision int) []byte {
	if math.IsNaN(x) {
		return append(text, "-nan(ind)"...) // §5.4.3.8
	}
	if math.Signbit(x) {
		text, x = append(text, '-'), -x
	}
	switch {
	case math.IsInf(x, 0):
		return append(text, "inf"...)
	case x < 1e7 && x == math.Trunc(x):
		return strconv.AppendInt(text, int64(x), 10)
	}
	var room [32]byte
	digits, exponent := roundedDigits(room[:0], x, precision)
	if places := len(bytes.TrimRight(digits, "0")) - 1 - exponent; exponent < precision && places <= precision {
		return appendScaled(text, digits, precision-1-exponent)
	}
	text = append(appendScaled(text, digits, precision-1), 'E', '+')
	if exponent < 0 {
		text[len(text)-1], exponent = '-', -exponent
	}
	if exponent < 10 {
		text = append(text, '0')
	}
	return strconv.AppendInt(text, int64(exponent), 10)
}

// roundedDigits returns the first digits of a positive x, and the power of ten of the first. Unlike
// strconv, it rounds a tie up.
func roundedDigits(room []byte, x float64, precision int) (digits []byte, exponent int) {
	const allDigits = 17
	mantissa, power, _ := bytes.Cut(strconv.AppendFloat(room, x, 'E', allDigits-1, 64), []byte("E"))
	exponent, _ = strconv.Atoi(string(power))
	mantissa[1] = mantissa[0] // over the point
	digits = mantissa[1 : 1+precision]
	if mantissa[1+precision] < '5' {
		return digits, exponent
	}
	for i := precision - 1; i >= 0; i-- {
		if digits[i] < '9' {
			digits[i]++
			return digits, exponent
		}
		digits[i] = '0'
	}
	digits[0] = '1'
	return digits, exponent + 1
}

func bytesToString(a *Array) (String, *Error) {
	if a.Elem.Kind != KindByte || len(a.Bounds) > 1 {
		return String{}, Raise(TypeMismatch)
	}
	content := make([]byte, len(a.Items))
	for i, item := range a.Items {
		content[i] = byte(item.n)
	}
	return FromBytes(content), nil
}

func stringToBytes(s String) (Value, *Error) {
	a, err := MakeArray(TypeByte, []Bound{{0, int32(s.LenB()) - 1}})
	if err != nil {
		return Value{}, err
	}
	for i, b := range s.Bytes() {
		a.Items[i].n = int64(b)
	}
	return a.Value(), nil
}
