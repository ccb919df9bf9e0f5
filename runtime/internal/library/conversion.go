package library

import (
	"math"
	"strconv"
	"strings"

	"github.com/vbal/vbal/runtime/internal/x87"
	"github.com/vbal/vbal/sdk/value"
)

// conversionMembers is §6.1.2.3.
func conversionMembers() members {
	return members{
		"CBool":   conversion(value.TypeBoolean),
		"CByte":   exactConversion(value.TypeByte),
		"CCur":    conversion(value.TypeCurrency),
		"CDate":   {Func: cDate},
		"CDbl":    exactConversion(value.TypeDouble),
		"CDec":    conversion(value.TypeDecimal),
		"CInt":    exactConversion(value.TypeInteger),
		"CLng":    exactConversion(value.TypeLong),
		"CLngLng": conversion(value.TypeLongLong),
		"CLngPtr": conversion(value.TypeLongLong),
		"CSng":    exactConversion(value.TypeSingle),
		"CStr":    {Func: cStr},
		"CVDate":  {Func: orNull(cDate)},
		"CVErr":   {Func: cvErr},
		"CVar": {TakesObjects: true, Func: func(_ *Site, args []value.Value) (value.Value, *value.Error) {
			return value.Copy(args[0])
		}},
		"Error": {Func: errorText},
		"Fix":   {Func: unary(value.Fix), Intermediate: x87.Float.Fix},
		"Hex":   numberText(radix(16)),
		"Int":   {Func: unary(value.Int), Intermediate: x87.Float.Int},
		"Oct":   numberText(radix(8)),
		"Str":   numberText(str),
		"Val":   {Func: val},
	}.withTwins("Error", "Hex", "Oct", "Str").unchained()
}

// orNull answers a Null first argument with Null.
func orNull(f Func) Func {
	return func(site *Site, args []value.Value) (value.Value, *value.Error) {
		if isNull(args[0]) {
			return args[0], nil
		}
		return f(site, args)
	}
}

// numberText answers Null with Null, unless it is an object's default value (§6.1.2.3).
func numberText(f Func) Member {
	return Member{TakesObjects: true, Func: orNull(func(site *Site, args []value.Value) (value.Value, *value.Error) {
		if args[0].Kind() != value.KindObject {
			return f(site, args)
		}
		v, err := site.Simple(args[0])
		if err != nil {
			return value.Value{}, err
		}
		defer value.Release(v)
		if isNull(v) {
			return fail(value.InvalidUseOfNull)
		}
		return f(site, []value.Value{v})
	})}
}

// conversion is Let-coercion, except that an Error value stands for its number.
func conversion(to *value.Type) Member {
	return Member{Func: func(_ *Site, args []value.Value) (value.Value, *value.Error) {
		if args[0].Kind() == value.KindError {
			return value.Coerce(value.NewLong(args[0].ErrorNumber()), to)
		}
		return value.Coerce(args[0], to)
	}}
}

// exactConversion is a conversion that rounds an intermediate result only once (§5.6.9.3).
func exactConversion(to *value.Type) Member {
	m := conversion(to)
	m.OfIntermediate = func(x x87.Float) (value.Value, *value.Error) { return x.Coerce(to.Kind) }
	return m
}

func cDate(site *Site, args []value.Value) (value.Value, *value.Error) {
	if args[0].Kind() == value.KindDate {
		return args[0], nil
	}
	date, err := value.ToDate(args[0], site.now)
	if site.declared(0) == value.KindVariant {
		err = site.variantDateError(err)
	}
	return value.NewDate(date), err
}

func cStr(_ *Site, args []value.Value) (value.Value, *value.Error) {
	switch v := args[0]; v.Kind() {
	case value.KindError:
		return value.NewText("Error " + strconv.Itoa(int(v.ErrorNumber()))), nil
	case value.KindString:
		return value.Copy(v)
	}
	s, err := value.ToString(args[0])
	return s.Value(), err
}

func cvErr(_ *Site, args []value.Value) (value.Value, *value.Error) {
	if args[0].Kind() == value.KindError {
		return args[0], nil
	}
	n, err := value.ToLong(args[0])
	if err == nil && uint32(n) > math.MaxUint16 {
		return invalid()
	}
	return value.NewError(n), err
}

func errorText(site *Site, args []value.Value) (value.Value, *value.Error) {
	if args[0].IsMissing() {
		return newText(site.Err.Description)
	}
	switch n, err := value.ToLong(args[0]); {
	case n > math.MaxUint16:
		return fail(value.Overflow)
	case err != nil || n == 0:
		return value.NewText(""), err
	default:
		return value.NewText(value.Raise(n).Description), nil
	}
}

// radix writes a negative number in the width of its type (§6.1.2.3.1.17).
func radix(base int) Func {
	return func(_ *Site, args []value.Value) (value.Value, *value.Error) {
		n, err := value.Coerce(args[0], value.TypeLongLong)
		bits := uint64(n.Int())
		switch args[0].Kind() {
		case value.KindBoolean, value.KindInteger:
			bits &= math.MaxUint16
		case value.KindLong:
			bits &= math.MaxUint32
		}
		var room [22]byte
		digits := strconv.AppendUint(room[:0], bits, base)
		s, units := value.MakeString(len(digits))
		for i, digit := range digits {
			units[i] = upper(uint16(digit))
		}
		return s.Value(), err
	}
}

// str leaves room for a sign, and drops the zero before a decimal point.
func str(_ *Site, args []value.Value) (value.Value, *value.Error) {
	if kind := args[0].Kind(); kind == value.KindBoolean || kind == value.KindDate {
		return value.Coerce(args[0], value.TypeString)
	}
	v, err := value.ToNumber(args[0])
	if err != nil {
		return value.Value{}, err
	}
	s, err := value.ToString(v)
	text, negative := strings.CutPrefix(s.String(), "-")
	if strings.HasPrefix(text, "0.") {
		text = text[1:]
	}
	if negative {
		return value.NewText("-" + text), err
	}
	return value.NewText(" " + text), err
}

// val reads the longest number at the start of a string, ignoring blanks anywhere (§6.1.2.3.1.21).
func val(_ *Site, args []value.Value) (value.Value, *value.Error) {
	var room [32]byte
	text := room[:0]
	for _, u := range args[0].Str().Units() {
		if u == ' ' || u == '\t' || u == '\n' || u == '\r' {
			continue
		}
		if u = value.Fold(u); !strings.ContainsRune("0123456789.+-abcdefho&%^!#@", rune(u)) {
			break
		}
		text = append(text, byte(u))
	}
	if len(text) > 0 && text[0] == '&' {
		return valRadix(string(text[1:]))
	}
	end := 0
	accept := func(set string, most int) bool {
		start := end
		for end < len(text) && end-start < most && strings.IndexByte(set, text[end]) >= 0 {
			end++
		}
		return end > start
	}
	const digits = "0123456789"
	accept("+-", 1)
	whole := accept(digits, len(text))
	if fraction := accept(".", 1) && accept(digits, len(text)); !whole && !fraction {
		return value.NewDouble(0), nil
	}
	if mark := end; accept("de", 1) {
		text[mark] = 'e'
		if accept("+-", 1); !accept(digits, len(text)) {
			end = mark
		}
	}
	x, err := strconv.ParseFloat(string(text[:end]), 64)
	switch {
	case err != nil:
		return fail(value.Overflow)
	case x != math.Trunc(x) && accept("%&", 1):
		return fail(value.TypeMismatch)
	case x == 0:
		x = 0 // without its sign
	}
	return value.NewDouble(x), nil
}

func valRadix(text string) (value.Value, *value.Error) {
	base, digits := 8, "01234567"
	if rest, hex := strings.CutPrefix(text, "h"); hex {
		text, base, digits = rest, 16, "0123456789abcdef"
	} else {
		text = strings.TrimPrefix(text, "o")
	}
	rest := strings.TrimLeft(text, digits)
	bits, err := strconv.ParseUint("0"+text[:len(text)-len(rest)], base, 64)
	n := int64(int32(bits))
	switch suffix := (rest + " ")[0]; {
	case err != nil, suffix == '%' && bits > math.MaxUint16:
		return fail(value.Overflow)
	case suffix == '^', strings.IndexByte("!#@", suffix) >= 0 && bits > math.MaxUint32:
		n = int64(bits)
	case strings.IndexByte("&!#@", suffix) < 0 && bits <= math.MaxUint16:
		n = int64(int16(bits))
	}
	return value.NewDouble(float64(n)), nil
}
