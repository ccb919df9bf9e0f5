package library

import "github.com/vbal/vbal/sdk/value"

// Typed is a member's body without the Values around its arguments and result. The runtime calls
// it where declared types allow, and Func calls it otherwise. At most one field is set.
type Typed struct {
	Real     func(float64) (float64, *value.Error)    // from a Double to a Double, as Sqr
	Text     func(int64) (value.String, *value.Error) // from a Long to a String, as Chr
	Code     func(value.String) (int64, *value.Error) // from a String to an Integer, as Asc
	Question func(value.Value) value.Value            // from anything but an object to a Boolean or a Long, as IsEmpty
	Mid      func(s value.String, start, length int64) (value.String, *value.Error)
}

func ofReal(body func(float64) (float64, *value.Error)) Member {
	return Member{Typed: &Typed{Real: body}, Func: func(_ *Site, args []value.Value) (value.Value, *value.Error) {
		x, err := body(args[0].Float())
		return value.NewDouble(x), err
	}}
}

func ofText(body func(int64) (value.String, *value.Error)) Member {
	return Member{Typed: &Typed{Text: body}, Func: func(_ *Site, args []value.Value) (value.Value, *value.Error) {
		s, err := body(args[0].Int())
		return s.Value(), err
	}}
}

func ofCode(body func(value.String) (int64, *value.Error)) Member {
	return Member{Typed: &Typed{Code: body}, Func: func(_ *Site, args []value.Value) (value.Value, *value.Error) {
		n, err := body(args[0].Str())
		return integer(int(n)), err
	}}
}
