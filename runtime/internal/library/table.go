package library

import (
	"github.com/vbal/vbal/sdk/value"
)

// table is a Collection or a Dictionary. Each member has an id, under which its item and key
// are stored; a sequence puts the ids in order, and an index finds them by key. Removing by key
// leaves a hole in the sequence, since the position is not known. Holes at either end go at
// once, and the others when they outnumber the members or a position among them is needed.
type table struct {
	session    *Session
	class      *value.Type
	references int32
	compare    int32 // a Dictionary's CompareMode; a Collection's is text
	dictionary bool

	items  store
	order  sequence
	holes  int
	recent int     // the position last used
	ids    int32   // given out so far
	free   []int32 // those to give out again
	index  *index  // nil until a member has a key
	walks  *walks  // nil until the table is enumerated

	itemRoom  [4]value.Value // a small table takes one allocation
	orderRoom [4]int32
}

// store holds a value for each id. Past its first page it grows without copying.
type store struct {
	first []value.Value
	pages []*[pageLength]value.Value
}

const (
	pageLength = 512
	placeSize  = 24 // a member's share of the sequence and the index
	tableSize  = 512
	noMember   = -1
)

func (s *store) at(id int32) *value.Value {
	if id < pageLength {
		return &s.first[id]
	}
	return &s.pages[id/pageLength-1][id%pageLength]
}

func (s *store) holds(id int32) bool { return int(id) < len(s.first)+len(s.pages)*pageLength }

// reach makes room for an id.
func (s *store) reach(id int32) {
	for !s.holds(id) {
		more := min(len(s.first), pageLength)
		if more == pageLength {
			s.pages = append(s.pages, new([pageLength]value.Value))
		} else {
			s.first = append(make([]value.Value, 0, 2*more), s.first...)[:2*more]
		}
	}
}

func newTable(s *Session, class *value.Type, dictionary bool) (value.Value, *value.Error) {
	t := &table{session: s, class: class, references: 1, dictionary: dictionary}
	if t.items.first, t.order.buffer = t.itemRoom[:], t.orderRoom[:]; !dictionary {
		t.compare = 1
	}
	if t.live() {
		return value.NewObject(liveTable{t}), nil
	}
	return value.NewObject(t), nil
}

func tableOf(args []value.Value) *table {
	if t, ok := args[0].Object().(liveTable); ok {
		return t.table
	}
	return args[0].Object().(*table)
}

func (t *table) Class() *value.Type { return t.class }

func (t *table) Retain() { t.references++ }

func (t *table) Release() {
	if t.references--; t.references == 0 {
		t.clear()
	}
}

// Contents makes a table a Container.
func (t *table) Contents() (bytes int, held [][]value.Value) {
	held = t.items.appendTo(held)
	if t.index != nil {
		held = t.index.keys.appendTo(held)
	}
	return tableSize + int(t.ids)*placeSize, held
}

func (s *store) appendTo(lists [][]value.Value) [][]value.Value {
	lists = append(lists, s.first)
	for _, page := range s.pages {
		lists = append(lists, page[:])
	}
	return lists
}

func (t *table) count() int { return t.order.length - t.holes }

func (t *table) clear() {
	var held []value.Value
	for position := range t.order.length {
		id := t.order.at(position)
		if key := t.key(id); !key.Kind().Scalar() {
			held = append(held, key)
		}
		if item := t.items.at(id); !item.Kind().Scalar() {
			held = append(held, *item)
		}
	}
	t.items, t.order = store{first: t.itemRoom[:]}, sequence{buffer: t.orderRoom[:]}
	t.holes, t.ids, t.free, t.index = 0, 0, nil, nil
	clear(t.itemRoom[:])
	t.walks.restart()
	if held != nil {
		t.session.Dispose(held)
	}
}

// key returns a member's key, Empty if it has none, or the void value for a hole.
func (t *table) key(id int32) value.Value {
	if t.index == nil || !t.index.keys.holds(id) {
		return value.Value{}
	}
	return *t.index.keys.at(id)
}

func (t *table) isHole(id int32) bool { return t.key(id).Kind() == value.KindVoid }

// place returns where the sequence has the member that is nth from 0.
func (t *table) place(n int) int {
	if n == t.count()-1 {
		return t.order.length - 1
	} else if n > 0 {
		t.compact()
	}
	return n
}

// placeOf returns where the sequence has a member, searching outward from the last one used.
func (t *table) placeOf(id int32) int {
	n := t.order.length
	for up, down := t.recent%n, t.recent%n; ; up, down = (up+1)%n, (down+n-1)%n {
		if t.order.at(up) == id {
			return up
		} else if t.order.at(down) == id {
			return down
		}
	}
}

// insert puts a copy of item at a position of the sequence, and returns its id.
func (t *table) insert(position int, item value.Value) (id int32, err *value.Error) {
	last := len(t.free) - 1
	if id = t.ids; last >= 0 && !t.walks.keepsRemoved() {
		id = t.free[last]
	}
	t.items.reach(id)
	if !item.Kind().Plain() {
		item, err = value.Copy(item)
	}
	if err != nil {
		return noMember, err
	}
	if id == t.ids {
		t.ids++
	} else {
		t.free = t.free[:last]
	}
	if *t.items.at(id) = item; t.walks != nil {
		t.walks.edit(t, position, 1)
	}
	t.order.insert(position, id)
	return id, nil
}

// drop takes a position out of the sequence, and frees its id.
func (t *table) drop(position int) {
	if t.walks != nil {
		t.walks.edit(t, position, -1)
	}
	id := t.order.at(position)
	if t.isHole(id) {
		*t.index.keys.at(id) = value.Value{}
		t.holes--
	}
	t.free = append(t.free, id)
	t.order.remove(position)
}

func (t *table) compact() {
	for position := t.order.length - 1; t.holes > 0; position-- {
		if t.isHole(t.order.at(position)) {
			t.drop(position)
		}
	}
}

// remove takes a member out. Its position may be a guess.
func (t *table) remove(id int32, position int) {
	key := t.key(id)
	if t.dictionary || key.Kind() != value.KindEmpty {
		t.unlist(id)
	}
	if position < t.order.length && t.order.at(position) == id {
		t.drop(position)
	} else {
		*t.index.keys.at(id) = value.Void()
		t.holes++
	}
	for t.holes > 0 && t.isHole(t.order.at(0)) {
		t.drop(0)
	}
	for t.holes > 0 && t.isHole(t.order.at(t.order.length-1)) {
		t.drop(t.order.length - 1)
	}
	if t.holes > t.count() {
		t.compact()
	}
	if t.walks.keepsRemoved() {
		t.walks.removed = append(t.walks.removed, id)
		return
	}
	item := t.take(id)
	value.Release(key)
	value.Release(item)
}

func (t *table) take(id int32) (item value.Value) {
	at := t.items.at(id)
	item, *at = *at, value.Value{}
	return item
}

func tableCount(_ *Site, args []value.Value) (value.Value, *value.Error) {
	return long(tableOf(args).count()), nil
}
