package syntax

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/vbal/vbal/sdk/value"
)

// numberValue gives a number token its type and value (MS-VBAL §3.3.2). It
// reports false if the value does not fit the type.
func numberValue(text string, suffix byte) (value.Value, bool) {
	if text[0] == '&' {
		return radixValue(text[1:], suffix)
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		switch {
		case suffix == '%' || suffix == 0 && n <= math.MaxInt16:
			return value.NewInteger(int16(n)), n <= math.MaxInt16
		case suffix == '&' || suffix == 0 && n <= math.MaxInt32:
			return value.NewLong(int32(n)), n <= math.MaxInt32
		case suffix == '^':
			return value.NewLongLong(n), true
		}
	}
	text = strings.Replace(strings.ToLower(text), "d", "e", 1)
	switch suffix {
	case 0, '#':
		x, err := strconv.ParseFloat(text, 64)
		return value.NewDouble(x), err == nil
	case '!':
		x, err := strconv.ParseFloat(text, 32)
		return value.NewSingle(float32(x)), err == nil
	case '@':
		return currencyValue(text)
	}
	return value.Value{}, false
}

// radixValue reads the digits as a two's complement bit pattern: &HFFFF is -1.
func radixValue(text string, suffix byte) (value.Value, bool) {
	base := 8
	if text[0]|0x20 == 'h' {
		base = 16
	}
	n, err := strconv.ParseUint(strings.TrimLeft(text, "HhOo"), base, 64)
	switch {
	case err != nil:
		return value.Value{}, false
	case suffix == '^':
		return value.NewLongLong(int64(n)), true
	case suffix == '%' || suffix == 0 && n <= math.MaxUint16:
		return value.NewInteger(int16(n)), n <= math.MaxUint16
	}
	return value.NewLong(int32(n)), n <= math.MaxUint32
}

// currencyValue rounds the exact decimal text, half to even, to four places.
func currencyValue(text string) (value.Value, bool) {
	// Settling the extremes as floats keeps a huge exponent away from math/big.
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || len(text) > maxLineLength {
		return value.Value{}, false
	}
	exact := new(big.Rat)
	if x > 1e-5 {
		exact.SetString(text)
	}
	exact.Mul(exact, big.NewRat(10000, 1))
	n, rest := new(big.Int).QuoRem(exact.Num(), exact.Denom(), new(big.Int))
	if half := rest.Lsh(rest, 1).Cmp(exact.Denom()); half > 0 || half == 0 && n.Bit(0) == 1 {
		n.Add(n, big.NewInt(1))
	}
	return value.NewCurrency(n.Int64()), n.IsInt64()
}

// dateValue reads the text between the # signs of a date token (MS-VBAL §3.3.3).
func dateValue(text string) (value.Value, bool) {
	x, ok := value.ParseDate(text)
	return value.NewDate(x), ok
}
