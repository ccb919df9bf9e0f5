package library

import (
	"math"
	"unicode"

	"github.com/vbal/vbal/runtime/internal/layout"
	"github.com/vbal/vbal/sdk/value"
)

// upper is the inverse of value.Fold.
func upper(u uint16) uint16 {
	if capital := uint16(unicode.ToUpper(rune(u))); value.Fold(capital) == u {
		return capital
	}
	return u
}

func asc(_ *Site, args []value.Value) (value.Value, *value.Error) {
	if units := args[0].Str().Units(); len(units) > 0 {
		return integer(int(layout.ToANSI(units[0]))), nil
	}
	return invalid()
}

func ascW(_ *Site, args []value.Value) (value.Value, *value.Error) {
	if units := args[0].Str().Units(); len(units) > 0 {
		return value.NewInteger(int16(units[0])), nil
	}
	return invalid()
}

func ascB(_ *Site, args []value.Value) (value.Value, *value.Error) {
	switch s := args[0].Str(); s.LenB() {
	case 0:
		return invalid()
	case 1:
		return value.NewByte(s.Bytes()[0]), nil
	default:
		return value.NewByte(byte(s.Units()[0])), nil
	}
}

func chr(_ *Site, args []value.Value) (value.Value, *value.Error) {
	if code := args[0].Int(); 0 <= code && code <= math.MaxUint8 {
		return value.FromUnit(layout.FromANSI(byte(code))).Value(), nil
	}
	return invalid()
}

func chrW(_ *Site, args []value.Value) (value.Value, *value.Error) {
	if code := args[0].Int(); math.MinInt16 <= code && code <= math.MaxUint16 {
		return value.FromUnit(uint16(code)).Value(), nil
	}
	return invalid()
}

func chrB(_ *Site, args []value.Value) (value.Value, *value.Error) {
	return value.FromBytes([]byte{byte(args[0].Int())}).Value(), nil
}

// mapUnits returns s with f applied to each unit in order.
func mapUnits(s value.String, f func(uint16) uint16) (value.Value, *value.Error) {
	if s.Len() == 1 {
		return value.FromUnit(f(s.Units()[0])).Value(), nil
	}
	if err := value.ReserveString(s.Len()); err != nil {
		return value.Value{}, err
	}
	result, units := value.MakeString(s.Len())
	for i, u := range s.Units() {
		units[i] = f(u)
	}
	return result.Value(), nil
}

func changeCase(f func(uint16) uint16) Func {
	return orNull(func(_ *Site, args []value.Value) (value.Value, *value.Error) {
		s, err := value.ToString(args[0])
		if err != nil {
			return value.Value{}, err
		}
		return mapUnits(s, f)
	})
}
