package runtime

import (
	"cmp"
	"slices"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// reDim binds one array of a ReDim statement (§5.4.3.3).
func (b *binder) reDim(s checked.Resize, preserve bool) stepFn {
	var limits []intFn
	for _, d := range s.Dimensions {
		limits = append(limits, b.integerAs(d.Lower, value.KindLong), b.integerAs(d.Upper, value.KindLong))
	}
	m, target, next := b.m, b.place(s.Array, unlocked), b.next
	declaredArray := s.Array.Type().Kind == value.KindArray
	return func(f *frame) (int, *value.Error) {
		bounds := make([]value.Bound, len(s.Dimensions))
		for i := range bounds {
			lower, err := limits[2*i](f)
			if err != nil {
				return 0, err
			}
			upper, err := limits[2*i+1](f)
			if err != nil {
				return 0, err
			}
			bounds[i] = value.Bound{Lower: int32(lower), Upper: int32(upper)}
		}
		ref, err := target(f)
		if err != nil {
			return 0, err
		}
		elem, err := elementType(ref, s, preserve)
		if err != nil {
			return 0, err
		}
		if preserve {
			return next, m.resizePreserving(ref.at.Array(), bounds)
		}
		return next, m.resize(ref, elem, bounds, declaredArray)
	}
}

// elementType checks that a variable can be resized now, and returns what its elements will be.
func elementType(ref reference, s checked.Resize, preserve bool) (*value.Type, *value.Error) {
	a, written := ref.at.Array(), s.Elem
	switch {
	case a != nil && (a.Fixed || a.Locks > 0):
		return nil, value.Raise(value.ArrayLocked)
	case ref.typ.Kind == value.KindVariant && !preserve && written != nil:
		return written, nil
	case ref.typ.Kind == value.KindVariant && !preserve && a == nil:
		return cmp.Or(s.Implied, value.TypeVariant), nil
	case a == nil, written != nil && !written.Same(a.Elem):
		return nil, value.Raise(value.TypeMismatch)
	}
	return a.Elem, nil
}

func (m *machine) resize(ref reference, elem *value.Type, bounds []value.Bound, declaredArray bool) *value.Error {
	if !declaredArray && slices.ContainsFunc(bounds, func(b value.Bound) bool { return b.Len() == 0 }) {
		return subscriptOutOfRange
	}
	var room []value.Value
	if ref.typ.Kind == value.KindArray {
		room = ref.at.Array().Items // fresh pages cost more than filling them
		ref.at.Array().Clear()
	} else if err := m.store(ref, value.Value{}); err != nil {
		return err
	}
	if slices.ContainsFunc(bounds, reversed) {
		if declaredArray {
			return subscriptOutOfRange
		}
		return outOfMemory
	}
	if err := m.makeRoom(elem, bounds, 0); err != nil {
		return err
	}
	a := &value.Array{Elem: elem, Items: room[:0]}
	err := a.Resize(bounds)
	if err == nil {
		trim(a, len(room))
		*ref.at = a.Value()
	}
	return err
}

// makeRoom refuses an array that is too large, of which some elements may exist already.
func (m *machine) makeRoom(elem *value.Type, bounds []value.Bound, existing int) *value.Error {
	n := value.Count(bounds)
	if n > value.MaxArrayLength && !m.profile.largeArrays() {
		return outOfMemory
	}
	return m.spend(max(n-existing, 0) * elem.Footprint())
}

func reversed(b value.Bound) bool { return b.Upper < b.Lower }

// resizePreserving may change only the last upper bound of an array that has dimensions.
func (m *machine) resizePreserving(a *value.Array, bounds []value.Bound) *value.Error {
	last := len(bounds) - 1
	if slices.ContainsFunc(bounds, reversed) || a.Bounds != nil &&
		(len(a.Bounds) != len(bounds) || !slices.Equal(a.Bounds[:last], bounds[:last]) || a.Bounds[last].Lower != bounds[last].Lower) {
		return subscriptOutOfRange
	}
	if err := m.makeRoom(a.Elem, bounds, len(a.Items)); err != nil {
		return err
	}
	before := len(a.Items)
	err := a.Resize(bounds)
	trim(a, before)
	return err
}

// trim frees what an array that had more elements still keeps of them, since no census counts that.
func trim(a *value.Array, before int) {
	const spareItems = 16
	switch n := len(a.Items); {
	case n >= before:
	case cap(a.Items) > 2*n+spareItems:
		a.Items = slices.Clone(a.Items)
	default:
		clear(a.Items[n:min(before, cap(a.Items))])
	}
}

// erase binds the Erase statement (§5.4.3.4).
func (b *binder) erase(s *checked.Erase) stepFn {
	targets, next := make([]placeFn, len(s.Arrays)), b.next
	for i, e := range s.Arrays {
		targets[i] = b.place(e, unlocked)
	}
	return func(f *frame) (int, *value.Error) {
		for _, target := range targets {
			ref, err := target(f)
			if err == nil {
				err = erase(ref.at.Array())
			}
			if err != nil {
				return 0, err
			}
		}
		return next, nil
	}
}

func erase(a *value.Array) *value.Error {
	switch {
	case a == nil:
		return value.Raise(value.TypeMismatch)
	case a.Fixed:
		for i := range a.Items {
			v, err := a.Elem.Default()
			if err != nil {
				return err
			}
			reset(&a.Items[i], v)
		}
	case a.Locks > 0:
		return value.Raise(value.ArrayLocked)
	default:
		a.Clear()
	}
	return nil
}

// reset gives a variable its initial value. A record and a fixed-size array keep their storage, so
// that With blocks and ByRef parameters that name their parts stay good.
func reset(variable *value.Value, initial value.Value) {
	var parts, initials []value.Value
	switch a := initial.Array(); {
	case initial.Kind() == value.KindRecord:
		parts, initials = variable.Record().Fields, initial.Record().Fields
	case a != nil && a.Fixed:
		parts, initials = variable.Array().Items, a.Items
	default:
		old := *variable
		*variable = initial
		value.Release(old)
	}
	for i := range parts {
		reset(&parts[i], initials[i])
	}
}
