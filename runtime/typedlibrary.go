package runtime

import (
	"cmp"
	"math"

	"github.com/vbal/vbal/runtime/internal/library"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// The typed paths of library calls. Each returns nil where the member or the declared types of
// its arguments have none.

func (b *binder) typed(e *checked.Call) *library.Typed {
	none := new(library.Typed)
	if !e.Procedure.Module.Library || b.intrinsic(e.Procedure) != nil {
		return none
	}
	return cmp.Or(libraryMember(e.Procedure).Typed, none)
}

func (b *binder) floatCall(e *checked.Call) floatFn {
	body := b.typed(e).Real
	if body == nil || !numeric(e.Arguments[0].Type().Kind) {
		return nil
	}
	argument := new(b.floatOperand(e.Arguments[0]))
	return func(f *frame) (extended, *value.Error) {
		x, err := argument.read(anyShape, f)
		var d float64
		if err == nil {
			d, err = x.double()
		}
		if err == nil {
			d, err = body(d)
		}
		return extended{hi: d}, err
	}
}

func (b *binder) integerCall(e *checked.Call) intFn {
	switch typed := b.typed(e); {
	case typed.Code != nil && e.Arguments[0].Type().Kind == value.KindString:
		body, argument := typed.Code, new(b.valueOperand(e.Arguments[0]))
		return func(f *frame) (int64, *value.Error) {
			v, err := argument.read(anyShape, f)
			if err != nil {
				return 0, err
			}
			return body(v.Str())
		}
	case typed.Question != nil:
		argument := b.valueOperand(e.Arguments[0])
		return shaped(argument.shape, isNear).question(argument, new(libraryMember(e.Procedure)))
	}
	return nil
}

//go:noinline
func (shapes[S, _]) question(argument valueOperand, member *library.Member) intFn {
	body := member.Typed.Question
	return func(f *frame) (int64, *value.Error) {
		var s S
		v, err := argument.read(len(s), f)
		if err != nil {
			return 0, err
		}
		if v.Kind() != value.KindObject {
			return body(v).Int(), nil
		}
		v, err = member.Func(&library.Site{Session: f.m.library}, []value.Value{v})
		return v.Int(), err
	}
}

func (b *binder) textCall(e *checked.Call) valueFn {
	switch typed := b.typed(e); {
	case typed.Text != nil:
		body, code := typed.Text, new(b.intOperand(e.Arguments[0], value.KindLong))
		return func(f *frame) (value.Value, *value.Error) {
			n, err := code.read(anyShape, f)
			if err != nil {
				return value.Value{}, err
			}
			s, err := body(n)
			return s.Value(), err
		}
	case typed.Mid != nil && e.Arguments[0].Type().Kind == value.KindString:
		if length := orTheRest(e.Arguments[2]); narrow(length.Type().Kind) {
			n := &midCall{typed.Mid, b.valueOperand(e.Arguments[0]), b.intOperand(e.Arguments[1], value.KindLong), b.intOperand(length, value.KindLong)}
			return shaped(n.text.shape, n.start.shape).mid(n)
		}
	}
	return nil
}

// orTheRest returns the length that Mid is given, or else one that reaches the end.
func orTheRest(length checked.Expr) checked.Expr {
	return cmp.Or[checked.Expr](length, constantExpr(value.NewLong(math.MaxInt32)))
}

type midCall struct {
	body          func(s value.String, start, length int64) (value.String, *value.Error)
	text          valueOperand
	start, length intOperand
}

//go:noinline
func (shapes[T, S]) mid(n *midCall) valueFn {
	text, start := n.text, n.start
	return func(f *frame) (value.Value, *value.Error) {
		var t T
		var s S
		v, err := text.read(len(t), f)
		if err != nil {
			return v, err
		}
		str := v.Str()
		from, err := start.read(len(s), f)
		if err != nil {
			return value.Value{}, err
		}
		length, err := n.length.read(anyShape, f)
		if err != nil {
			return value.Value{}, err
		}
		str, err = n.body(str, from, length)
		return str.Value(), err
	}
}
