package runtime

import (
	"slices"

	"github.com/vbal/vbal/runtime/internal/library"
	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// forEachState is a running enumeration (§5.4.2.4). Its Source is an array, which is locked,
// or an enumerator object.
type forEachState struct {
	sdk.ForEachState
	running bool
	onArray bool               // its source is an array, or was when it last ran
	members library.Enumerator // of a library object
	held    [2]value.Value     // what the loop owns: the collection and its enumerator
}

func (s *forEachState) start(state sdk.ForEachState) {
	s.stop()
	a := state.Source.Array()
	s.ForEachState, s.running, s.onArray = state, true, a != nil
	if a != nil {
		a.Locks++
	}
}

func (s *forEachState) stop() {
	if !s.running {
		return
	}
	if a := s.Source.Array(); a != nil {
		a.Locks--
	}
	held, members := s.held, s.members
	if *s = (forEachState{onArray: s.onArray}); members != nil {
		members.Close()
	}
	value.Release(held[1])
	value.Release(held[0])
}

func (b *binder) forEachOpener() stepFn {
	s := b.statement().(*checked.ForEach)
	m, offset, index := b.m, b.in.Offset, b.p.eaches.add(b.in.Offset)
	b.loops = append(b.loops, offset)
	if n := b.in.Node.(*syntax.ForEachStmt); len(n.Body) == 0 && n.SingleLine {
		b.resumeAt(b.in.End) // a Next on the header's line is part of its statement
	}
	named := namesVariable(s.Source)
	borrows := m.profile.loopBorrows() && named
	refusesArray := m.profile.arrayNeedsVariant() && s.Control.Type().Kind == value.KindObject
	source, advance := b.value(s.Source), b.advance(s, index, b.next, b.in.End)
	return func(f *frame) (int, *value.Error) {
		state := &f.eaches[index]
		state.stop()
		v, err := source(f)
		if err != nil {
			return 0, err
		}
		temporary := len(m.temps) > f.temps // v may be one, or lie in one, and the loop outlasts those
		cursor, err := m.enumerator(v)
		if err != nil {
			return 0, err
		}
		if a := v.Array(); refusesArray && a != nil && len(a.Items) > 0 && a.Elem.Kind == value.KindVariant {
			return 0, value.Raise(value.ObjectRequired)
		}
		// What looks like an element of a Variant may be part of what a default member returned.
		if a := v.Array(); a != nil && temporary && (!named || liesIn(a, m.temps[f.temps:])) {
			if cursor, err = m.own(v); err != nil {
				return 0, err
			}
			state.held[0] = cursor
		}
		f.SetForEachState(offset, sdk.ForEachState{Control: s.Control, Source: cursor})
		if o := cursor.Object(); o != nil {
			if !borrows || temporary || v != cursor || !library.IsCollection(o) {
				v.Object().Retain()
				o.Retain()
				state.held = [2]value.Value{v, cursor}
			}
			if enumerable, ok := o.(library.Enumerable); ok {
				state.members = enumerable.Enumerate()
			}
		}
		next, err := advance(f)
		if err != nil {
			state.stop() // an opener that fails leaves no loop running
		}
		return next, err
	}
}

// liesIn reports whether a is one of the values, or an element of one at any depth.
func liesIn(a *value.Array, values []value.Value) bool {
	return slices.ContainsFunc(values, func(v value.Value) bool {
		outer := v.Array()
		return outer == a || outer != nil && liesIn(a, outer.Items)
	})
}

// enumerator returns what a loop over v walks.
func (m *machine) enumerator(v value.Value) (value.Value, *value.Error) {
	if a := v.Array(); a != nil {
		if a.Bounds == nil {
			return v, value.Raise(value.ForLoopNotInitialized)
		}
		return v, nil
	}
	if v.Kind() != value.KindObject {
		return v, value.Raise(value.TypeMismatch)
	}
	switch v.Object().(type) {
	case nil:
		return v, value.Raise(value.ObjectRequired)
	case library.Enumerable:
		return v, nil
	}
	member, err := m.member(v, func(module *symbol.Module) *symbol.Member { return module.Enumerator })
	if err == nil {
		v, err = m.getMember(v, member, nil)
	}
	if err == nil {
		_, err = objectOf(v)
	}
	if err == nil && library.IsCollection(v.Object()) {
		if err = value.Raise(value.MemberNotSupported); m.profile.enumeratorRequired() {
			err = value.Raise(value.PropertyLetNotDefined)
		}
	}
	return v, err
}

func (b *binder) forEachNext() stepFn {
	s := b.statementAt(b.in.Matching).(*checked.ForEach)
	b.loops = b.loops[:len(b.loops)-1]
	m, index := b.m, b.p.eaches.index(b.in.Matching)
	control, advance := b.place(s.Control, unlocked), b.advance(s, index, b.in.Target, b.next)
	empties := s.Control.Type().Kind == value.KindVariant && s.Source.Type().Kind != value.KindArray
	return func(f *frame) (int, *value.Error) {
		state := &f.eaches[index]
		if state.running {
			return advance(f)
		}
		if keeps := state.onArray && m.profile.endedLoopKeepsElement(); empties && !keeps {
			if ref, err := control(f); err == nil {
				_ = m.assign(ref, value.Value{}) // error 92 is the one to report
			}
		}
		return 0, value.Raise(value.ForLoopNotInitialized)
	}
}

// advance gives the control variable the next member, or empties it and ends the loop (R24).
func (b *binder) advance(s *checked.ForEach, index, body, end int) stepFn {
	m, control := b.m, b.place(s.Control, unlocked)
	return func(f *frame) (int, *value.Error) {
		state := &f.eaches[index]
		v, more, err := m.nextMember(state)
		if err != nil {
			return 0, err
		}
		ref, err := control(f)
		if err != nil {
			return 0, err
		}
		if more {
			return body, m.assign(ref, v)
		}
		if ref.typ.Kind == value.KindObject {
			v = value.Nothing()
		}
		state.stop()
		return end, m.assign(ref, v)
	}
}

func (m *machine) nextMember(s *forEachState) (v value.Value, more bool, err *value.Error) {
	if a := s.Source.Array(); a != nil {
		if more = s.Index < len(a.Items); more {
			v = a.Items[s.Index]
		}
	} else if s.members != nil {
		v, more = s.members.Next()
	} else {
		v, err = m.get(s.Source, "movenext", nil)
		if err == nil {
			v, err = m.coerce(v, value.TypeBoolean)
		}
		if more = err == nil && v.Bool(); more {
			v, err = m.get(s.Source, "current", nil)
		}
	}
	s.Index++
	if !more {
		v = value.Value{}
	}
	return v, more, err
}

// exitLoop binds Exit For and Exit Do, which end the enumerations that they leave.
func (b *binder) exitLoop() stepFn {
	target := b.in.Target
	var left []int
	for i := len(b.loops) - 1; i >= 0; i-- {
		if opener := b.p.list.At(b.loops[i]); opener.End <= target {
			left = append(left, b.p.eaches.index(opener.Offset))
		}
	}
	if left == nil {
		return jump(target)
	}
	return func(f *frame) (int, *value.Error) {
		for _, index := range left {
			f.eaches[index].stop()
		}
		return target, nil
	}
}
