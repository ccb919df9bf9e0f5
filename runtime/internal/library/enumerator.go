package library

import (
	"slices"

	"github.com/vbal/vbal/sdk/value"
)

// walk is a position among a Collection's members or a Dictionary's keys. It follows either the
// table as it is at each step, or a snapshot, which is copied only once the table changes.
type walk struct {
	table    *table
	order    *sequence // the table's own, or that copy
	end      int       // of a snapshot
	position int       // of the next member
	last     int32     // the id last yielded, or noMember
}

// walks is the unfinished walks of a table.
type walks struct {
	all       []*walk
	snapshots bool
	removed   []int32 // members that a snapshot may still yield
}

// live reports whether For Each sees the table as it changes.
func (t *table) live() bool { return t.dictionary || t.session.liveEnumeration() }

func (w *walks) keepsRemoved() bool { return w != nil && w.snapshots && len(w.all) > 0 }

// edit comes before a member is inserted at a position, or removed from it.
func (w *walks) edit(t *table, position, change int) {
	var snapshot *sequence
	for _, each := range w.all {
		switch {
		case !w.snapshots:
			if position < each.position {
				each.position += change
			}
		case each.order == &t.order && position < each.end:
			if snapshot == nil {
				snapshot = t.order.clone(len(t.order.buffer))
			}
			each.order = snapshot
		}
	}
}

func (w *walks) restart() {
	for i := 0; w != nil && i < len(w.all); i++ {
		w.all[i].position, w.all[i].last = 0, noMember
	}
}

func (w *walk) begin(t *table) {
	if t.walks == nil {
		t.walks = &walks{snapshots: !t.live()}
	}
	if t.walks.snapshots {
		t.compact() // a hole in a snapshot is then a member that was removed after it
	}
	*w = walk{table: t, order: &t.order, end: t.order.length, last: noMember}
	t.walks.all = append(t.walks.all, w)
}

func (w *walk) Close() {
	t := w.table
	i := len(t.walks.all) - 1
	for t.walks.all[i] != w {
		i--
	}
	if t.walks.all = slices.Delete(t.walks.all, i, i+1); len(t.walks.all) > 0 || t.walks.removed == nil {
		return
	}
	items := make([]value.Value, len(t.walks.removed))
	for i, id := range t.walks.removed {
		items[i] = t.take(id)
	}
	t.walks.removed = nil
	t.session.Dispose(items)
}

func (w *walk) current() value.Value {
	if w.table.dictionary {
		return w.table.key(w.last)
	}
	return *w.table.items.at(w.last)
}

func (w *walk) Next() (value.Value, bool) {
	if t := w.table; !t.walks.snapshots {
		for w.end = t.order.length; w.position < w.end && t.isHole(t.order.at(w.position)); {
			w.position++
		}
	}
	if w.position == w.end {
		return value.Value{}, false
	}
	w.last = w.order.at(w.position)
	w.position++
	return w.current(), true
}

// liveTable is a table that For Each walks with no enumerator object, since there is no
// snapshot to own. The loop decides whether to keep the table alive, and ends if it dies.
type liveTable struct{ *table }

func (t liveTable) Enumerate() Enumerator {
	w := new(walk)
	w.begin(t.table)
	return w
}

// IsCollection reports whether o is a Collection.
func IsCollection(o value.Object) bool {
	if live, ok := o.(liveTable); ok {
		o = live.table
	}
	t, ok := o.(*table)
	return ok && !t.dictionary
}

// enumerator is what _NewEnum returns (§6.1.3.1).
type enumerator struct {
	walk
	references int
}

func enumeratorMembers() members {
	method := func(f func(*enumerator) (value.Value, *value.Error)) Member {
		return Member{Func: func(_ *Site, args []value.Value) (value.Value, *value.Error) {
			return f(args[0].Object().(*enumerator))
		}}
	}
	return members{
		"MoveNext": method(func(e *enumerator) (value.Value, *value.Error) {
			_, more := e.Next()
			return value.NewBoolean(more), nil
		}),
		"Current.Get": method(func(e *enumerator) (value.Value, *value.Error) {
			if e.position == 0 || e.order.at(e.position-1) != e.last || e.table.live() && e.table.isHole(e.last) {
				return invalid()
			}
			return value.Copy(e.current())
		}),
		"Reset": method(func(e *enumerator) (value.Value, *value.Error) {
			e.position = 0
			return value.Void(), nil
		}),
	}
}

func newEnum(site *Site, args []value.Value) (value.Value, *value.Error) {
	t, e := tableOf(args), &enumerator{references: 1}
	if err := site.Spend(t.order.footprint()); err != nil { // for the copy that it may need
		return value.Value{}, err
	}
	t.Retain()
	e.begin(t)
	return value.NewObject(e), nil
}

func (e *enumerator) Class() *value.Type { return classes()["IEnumVARIANT"] }

// Contents makes an enumerator a Container.
func (e *enumerator) Contents() (bytes int, held [][]value.Value) {
	return e.table.order.footprint(), [][]value.Value{{value.NewObject(e.table)}}
}

func (e *enumerator) Retain() { e.references++ }

func (e *enumerator) Release() {
	if e.references--; e.references == 0 {
		e.walk.Close()
		e.table.session.Dispose([]value.Value{value.NewObject(e.table)})
	}
}

func (e *enumerator) Enumerate() Enumerator { return e }

// Close has nothing to do: the walk lasts as long as the object.
func (e *enumerator) Close() {}
