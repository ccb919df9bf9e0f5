package value

import "slices"

// Bound is the range of one dimension. Upper is Lower-1 where there are no elements.
type Bound struct{ Lower, Upper int32 }

// Len returns the number of subscripts in the range.
func (b Bound) Len() int { return int(b.Upper) - int(b.Lower) + 1 }

// Count returns the number of elements within bounds, or MaxMemory if it is more.
func Count(bounds []Bound) int {
	n := 1
	for _, b := range bounds {
		n = min(n*b.Len(), MaxMemory)
	}
	return n
}

// Array is the storage of an array. It owns its items.
type Array struct {
	Elem   *Type
	Bounds []Bound // nil until a resizable array has dimensions; never changed in place
	Items  []Value // the leftmost subscript changes fastest (§5.4.2.4.1)
	Fixed  bool
	Locks  int // running loops, With blocks and calls that rely on Items (§5.4.3.3)
}

// MakeArray returns a resizable array of default values. With nil bounds it has no dimensions.
func MakeArray(elem *Type, bounds []Bound) (*Array, *Error) {
	a := &Array{Elem: elem}
	if bounds == nil {
		return a, nil
	}
	return a, a.Resize(bounds)
}

// NewList returns a one-dimensional array that takes ownership of items.
func NewList(elem *Type, lower int32, items []Value) *Array {
	return &Array{Elem: elem, Bounds: []Bound{{lower, lower + int32(len(items)) - 1}}, Items: items}
}

// Value returns a value that borrows a.
func (a *Array) Value() Value { return Value{ref: (*arrayRef)(a), kind: KindArray} }

// Array returns the array of a value, or nil for other kinds.
func (v Value) Array() *Array {
	a, _ := v.ref.(*arrayRef)
	return (*Array)(a)
}

// Resize gives a new bounds, keeping as many leading items as fit, which is what
// ReDim Preserve needs. Growing by one element at a time takes linear time in all.
func (a *Array) Resize(bounds []Bound) *Error {
	n, kept := Count(bounds), len(a.Items)
	if n <= kept {
		dropped := a.Items[n:]
		if a.Elem.HoldsObjects() {
			dropped = slices.Clone(dropped) // a Class_Terminate may grow the array into their room
		}
		a.Items, a.Bounds = a.Items[:n], bounds
		a.release(dropped)
		return nil
	}
	if err := Reserve(n * a.Elem.Footprint()); err != nil {
		return err
	}
	items := slices.Grow(a.Items, n-kept)[:n]
	if err := fill(items[kept:], a.Elem); err != nil {
		return err
	}
	a.Items, a.Bounds = items, bounds
	return nil
}

// Clear releases the items and leaves the array without dimensions.
func (a *Array) Clear() {
	items := a.Items
	a.Items, a.Bounds = nil, nil
	a.release(items)
}

func (a *Array) release(items []Value) {
	if a.Elem.HoldsObjects() {
		ReleaseAll(items)
	}
}

func fill(items []Value, elem *Type) (err *Error) {
	if elem.Kind == KindRecord {
		for i := 0; i < len(items) && err == nil; i++ {
			items[i], err = makeRecord(elem)
		}
		return err
	}
	v, err := elem.Default()
	for i := range items {
		items[i] = v
	}
	return err
}

// Record is the storage of a user-defined type. It owns its fields.
type Record struct {
	Type   *Type
	Fields []Value
}

func makeRecord(t *Type) (Value, *Error) {
	var err *Error
	r := &Record{Type: t, Fields: make([]Value, len(t.Fields))}
	for i := 0; i < len(t.Fields) && err == nil; i++ {
		r.Fields[i], err = t.Fields[i].Type.Default()
	}
	return Value{ref: (*recordRef)(r), kind: KindRecord}, err
}

// Record returns the record of a value, or nil for other kinds.
func (v Value) Record() *Record {
	r, _ := v.ref.(*recordRef)
	return (*Record)(r)
}
