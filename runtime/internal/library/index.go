package library

import (
	"hash/maphash"
	"math"
	"slices"

	"github.com/vbal/vbal/sdk/value"
)

// index finds a table's members by key. It is a hash table with linear probing, at most half full.
type index struct {
	keys  store
	slots []slot // their number is a power of two
	used  int

	keyRoom  [4]value.Value
	slotRoom [8]slot
}

type slot struct {
	hash uint32
	next int32 // the id plus one, or 0 for a free slot
}

var seed = maphash.MakeSeed()

// identity is what a key other than a String is compared by. Numbers are equal whatever their types.
type identity struct {
	kind value.Kind
	bits int64
}

func identityOf(key value.Value) (identity, *value.Error) {
	switch kind := key.Kind(); {
	case kind.Integral():
		return identity{value.KindLongLong, key.Int()}, nil
	case kind == value.KindEmpty, kind == value.KindNull, kind == value.KindString:
		return identity{kind: kind}, nil
	case kind == value.KindError:
		return identity{kind, int64(key.ErrorNumber())}, nil
	case kind == value.KindObject:
		return identity{kind, address(key.Object())}, nil
	}
	switch x, err := value.ToDouble(key); {
	case err != nil:
		return identity{}, invalidCall
	case x == math.Trunc(x) && math.Abs(x) < 0x1p63:
		return identity{value.KindLongLong, int64(x)}, nil
	default:
		return identity{value.KindDouble, int64(math.Float64bits(x))}, nil
	}
}

// hash keeps each run of sixteen numbers together, for the processor's cache.
func (i identity) hash() uint32 {
	return uint32(maphash.Comparable(seed, i.bits>>4)) + uint32(i.bits&15)
}

// folded returns a key's units as they are compared. They are valid until the next call.
func (t *table) folded(key value.String) []uint16 {
	if t.compare == 0 {
		return key.Units()
	}
	t.session.key = foldAll(t.session.key[:0], key.Units())
	return t.session.key
}

func foldAll(to, units []uint16) []uint16 {
	for _, u := range units {
		to = append(to, fold(u))
	}
	return to
}

// fold is value.Fold, with the usual case inline.
func fold(u uint16) uint16 {
	if u-'a' <= 'z'-'a' || u < 'A' {
		return u
	}
	return value.Fold(u)
}

func (t *table) sameText(a, b []uint16) bool {
	return string(memory(a)) == string(memory(b)) ||
		t.compare != 0 && slices.EqualFunc(a, b, func(x, y uint16) bool { return fold(x) == fold(y) })
}

// lookUp returns the id of the member with a key, or noMember, and the key's hash.
func (t *table) lookUp(key value.Value) (id int32, hash uint32, err *value.Error) {
	var sought identity
	text := key.Kind() == value.KindString
	if text {
		hash = uint32(maphash.Bytes(seed, memory(t.folded(key.Str()))))
	} else if key.Kind().Integral() {
		sought = identity{value.KindLongLong, key.Int()}
		hash = sought.hash()
	} else {
		sought, err = identityOf(key)
		hash = sought.hash()
	}
	if t.index == nil || err != nil {
		return noMember, hash, err
	}
	slots := t.index.slots
	for i := int(hash); ; i++ {
		switch s := slots[i&(len(slots)-1)]; {
		case s.next == 0:
			return noMember, hash, nil
		case s.hash != hash:
		case text:
			if other := t.index.keys.at(s.next - 1); other.Kind() == value.KindString && t.sameText(key.Str().Units(), other.Str().Units()) {
				return s.next - 1, hash, nil
			}
		default:
			if other := t.index.keys.at(s.next - 1); other.Kind().Integral() && sought == (identity{value.KindLongLong, other.Int()}) {
				return s.next - 1, hash, nil
			} else if found, _ := identityOf(*other); found == sought {
				return s.next - 1, hash, nil
			}
		}
	}
}

// insertKeyed is insert for a member whose key lookUp did not find.
func (t *table) insertKeyed(position int, item, key value.Value, hash uint32) *value.Error {
	if t.index == nil {
		t.index = new(index)
		t.index.keys.first, t.index.slots = t.index.keyRoom[:], t.index.slotRoom[:]
	}
	t.index.keys.reach(t.ids)
	id, err := t.insert(position, item)
	if err == nil {
		t.index.list(id, key, hash)
	}
	return err
}

// list gives a member a key.
func (x *index) list(id int32, key value.Value, hash uint32) {
	*x.keys.at(id), _ = value.Copy(key) // only an array or a record can fail, and neither is a key
	if x.used++; 2*x.used > len(x.slots) {
		old := x.slots
		x.slots = make([]slot, 2*len(old))
		for _, s := range old {
			if s.next != 0 {
				x.put(s)
			}
		}
	}
	x.put(slot{hash, id + 1})
}

func (x *index) put(s slot) {
	mask := len(x.slots) - 1
	i := int(s.hash) & mask
	for x.slots[i].next != 0 {
		i = (i + 1) & mask
	}
	x.slots[i] = s
}

// unlist takes a member's key away, for the caller to release. Later slots close the gap.
func (t *table) unlist(id int32) {
	x := t.index
	_, hash, _ := t.lookUp(*x.keys.at(id))
	mask := len(x.slots) - 1
	gap := int(hash) & mask
	for x.slots[gap].next != id+1 {
		gap = (gap + 1) & mask
	}
	for i := (gap + 1) & mask; x.slots[i].next != 0; i = (i + 1) & mask {
		if (i-int(x.slots[i].hash))&mask >= (i-gap)&mask {
			x.slots[gap], gap = x.slots[i], i
		}
	}
	x.slots[gap], *x.keys.at(id) = slot{}, value.Value{}
	x.used--
}
