package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// element is an element of an array (§5.6.13), and then perhaps a field of that record.
// The subscripts come first, so that nothing can resize the array between finding and using it.
type element struct {
	subscripts []intOperand
	array      valueOperand
	field      int      // or noField
	pinning    *machine // takes a loan on the array, if set
}

const noField = -1

// part returns how to find e, if it is a field, or an element of anything but a ParamArray.
func (b *binder) part(e checked.Expr) storageFn {
	defer b.nest()()
	switch e := e.(type) {
	case *checked.Element:
		return b.element(e, noField)
	case *checked.Field:
		if record, ok := e.Record.(*checked.Element); ok {
			return b.element(record, e.Index)
		}
		return b.field(e)
	}
	return nil
}

// container binds the array or record that a part lies in. It keeps b.pinning.
func (b *binder) container(e checked.Expr) valueOperand {
	if _, ok := b.cell(e); b.pinning && !ok {
		return valueOperand{eval: b.base(e)}
	}
	return b.valueOperand(e)
}

func (b *binder) field(e *checked.Field) storageFn {
	record, index := b.container(e.Record), e.Index
	return func(f *frame) (*value.Value, *value.Error) {
		v, err := record.read(anyShape, f)
		if err != nil {
			return nil, err
		}
		return &v.Record().Fields[index], nil
	}
}

func (b *binder) element(e *checked.Element, field int) storageFn {
	if isParamArray(e.Array) && len(e.Subscripts) == 1 {
		return nil
	}
	n := &element{field: field}
	for _, s := range e.Subscripts {
		n.subscripts = append(n.subscripts, b.intOperand(s, value.KindLong))
	}
	n.array = b.container(e.Array)
	switch {
	case b.pinning:
		n.pinning = b.m
	case len(n.subscripts) == 1:
		return shaped(n.subscripts[0].shape, n.array.shape).item(n)
	case len(n.subscripts) == 2:
		return shaped(n.subscripts[0].shape, n.subscripts[1].shape).item2(n)
	}
	return n.find
}

//go:noinline
func (shapes[S, A]) item(n *element) storageFn {
	first, array := n.subscripts[0], n.array
	return func(f *frame) (*value.Value, *value.Error) {
		var s S
		var a A
		i, err := first.read(len(s), f)
		if err != nil {
			return nil, err
		}
		v, err := array.read(len(a), f)
		if err != nil {
			return nil, err
		}
		at := itemAt(v.Array(), i)
		if at == nil {
			return nil, subscriptOutOfRange
		}
		return within(at, n.field), nil
	}
}

//go:noinline
func (shapes[S, T]) item2(n *element) storageFn {
	first, second := n.subscripts[0], n.subscripts[1]
	return func(f *frame) (*value.Value, *value.Error) {
		var s S
		var t T
		i, err := first.read(len(s), f)
		if err != nil {
			return nil, err
		}
		j, err := second.read(len(t), f)
		if err != nil {
			return nil, err
		}
		v, err := n.array.read(anyShape, f)
		if err != nil {
			return nil, err
		}
		at := itemAt2(v.Array(), i, j)
		if at == nil {
			return nil, subscriptOutOfRange
		}
		return within(at, n.field), nil
	}
}

// within returns a field of a record, or for noField the variable itself.
func within(at *value.Value, field int) *value.Value {
	if field == noField {
		return at
	}
	return &at.Record().Fields[field]
}

func (n *element) find(f *frame) (at *value.Value, err *value.Error) {
	var few [3]int64
	subscripts := few[:0]
	for i := range n.subscripts {
		s := &n.subscripts[i]
		k, err := s.read(anyShape, f)
		if err != nil {
			return nil, err
		}
		subscripts = append(subscripts, k)
	}
	v, err := n.array.read(anyShape, f)
	if err != nil {
		return nil, err
	}
	if n.pinning != nil {
		n.pinning.lock(v.Array())
	}
	if at = itemOf(v.Array(), subscripts); at == nil {
		return nil, subscriptOutOfRange
	}
	return within(at, n.field), nil
}

// itemAt is itemOf for one subscript.
func itemAt(a *value.Array, subscript int64) *value.Value {
	if len(a.Bounds) == 1 {
		if i := subscript - int64(a.Bounds[0].Lower); uint64(i) < uint64(len(a.Items)) {
			return &a.Items[i]
		}
	}
	return nil
}

// itemAt2 is itemOf for two subscripts.
func itemAt2(a *value.Array, i, j int64) *value.Value {
	if len(a.Bounds) == 2 && int64(a.Bounds[0].Lower) <= i && i <= int64(a.Bounds[0].Upper) {
		rows := a.Bounds[0]
		if k := i - int64(rows.Lower) + (j-int64(a.Bounds[1].Lower))*int64(rows.Len()); uint64(k) < uint64(len(a.Items)) {
			return &a.Items[k]
		}
	}
	return nil
}

// itemOf returns an element, or nil if there is none with these subscripts.
func itemOf(a *value.Array, subscripts []int64) *value.Value {
	if len(subscripts) != len(a.Bounds) || a.Bounds == nil {
		return nil
	}
	index, stride := 0, 1
	for d, bound := range a.Bounds {
		i := subscripts[d] - int64(bound.Lower)
		if uint64(i) >= uint64(bound.Len()) {
			return nil
		}
		index += int(i) * stride
		stride *= bound.Len()
	}
	return &a.Items[index]
}

// itemReference returns the variable that itemAt or itemOf found in a.
func itemReference(a *value.Array, at *value.Value) (reference, *value.Error) {
	if at == nil {
		return reference{}, subscriptOutOfRange
	}
	return reference{at, a.Elem}, nil
}
