package runtime

import (
	"cmp"
	"math"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// mid binds Mid or MidB on the left of an assignment (§5.4.3.5).
func (b *binder) mid(s *checked.Mid) stepFn {
	m, source, target, next := b.m, b.coerced(s.Value, value.TypeString), b.place(s.Target, unlocked), b.next
	start, length := b.integerAs(s.Start, value.KindLong), b.integerAs(orTheRest(s.Length), value.KindLong)
	source = b.held(source, []checked.Expr{s.Start, s.Length, s.Target})
	return func(f *frame) (int, *value.Error) {
		with, err := source(f)
		if err != nil {
			return 0, err
		}
		from, err := start(f)
		if err != nil {
			return 0, err
		}
		count, err := length(f)
		if err != nil {
			return 0, err
		}
		ref, err := target(f)
		if err != nil {
			return 0, err
		}
		if ref.at.Kind() == value.KindString && !s.Bytes {
			return next, m.overwriteInPlace(ref.at, int(from)-1, int(count), with.Str())
		}
		return next, m.overwrite(ref, int(from)-1, int(count), with.Str(), s.Bytes)
	}
}

func (m *machine) overwriteInPlace(text *value.Value, at, n int, with value.String) *value.Error {
	old := *text
	n, err := overwritten(at, n, old.Str().Len(), with.Len())
	if err == nil {
		err = text.Overwrite(at, with.Units()[:n])
	}
	if *text != old { // the first write makes a copy
		err = m.spend(old.Str().LenB())
	}
	return err
}

// overwrite is Mid where it cannot write in place.
func (m *machine) overwrite(ref reference, at, n int, with value.String, inBytes bool) *value.Error {
	text, err := m.coerce(*ref.at, value.TypeString)
	if err != nil {
		return err
	}
	if inBytes {
		bytes := text.Str().Bytes()
		n, err = overwritten(at, n, len(bytes), with.LenB())
		if err == nil {
			copy(bytes[at:], with.Bytes()[:n])
			text = value.FromBytes(bytes).Value()
		}
	} else {
		err = m.overwriteInPlace(&text, at, n, with)
	}
	if err != nil {
		return err
	}
	return m.assign(ref, text)
}

// overwritten returns how much of n from an offset on is replaced.
func overwritten(at, n, size, available int) (int, *value.Error) {
	if at < 0 || at >= size || n < 0 {
		return 0, invalidCall
	}
	return min(n, size-at, available), nil
}

// orTheRest returns the length that Mid is given, or else one that reaches the end.
func orTheRest(length checked.Expr) checked.Expr {
	return cmp.Or[checked.Expr](length, constantExpr(value.NewLong(math.MaxInt32)))
}
