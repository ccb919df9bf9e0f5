package runtime

import (
	"unsafe"

	"github.com/vbal/vbal/runtime/internal/layout"
	"github.com/vbal/vbal/runtime/internal/library"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// VarPtr and StrPtr (§6.1.2.13) give addresses that nothing can read through. Each variable has
// a region of its own, derived from where Go keeps it, and within an array or a record the
// distances are those of package layout.
const (
	regionSize       = 1 << 16 // no record is larger
	charactersOffset = regionSize / 2
)

// pointerFn evaluates a variable, and its address. The caller settles its loans.
type pointerFn func(*frame) (*value.Value, int64, *value.Error)

func ordinal(at *value.Value) int64 {
	return int64(uintptr(unsafe.Pointer(at)) / unsafe.Sizeof(*at))
}

// pointer binds VarPtr, or StrPtr of a String.
func (b *binder) pointer(e *checked.Call, intrinsic library.Intrinsic) valueFn {
	m, address, characters := b.m, b.pointerTo(e.Arguments[0]), intrinsic == library.StrPtr
	return func(f *frame) (value.Value, *value.Error) {
		loans := len(m.loans)
		at, n, err := address(f)
		if err == nil && characters {
			var text value.Value
			if text, err = m.coerce(*at, value.TypeString); at.Kind() == value.KindString && text.Str() == (value.String{}) {
				n = 0
			} else {
				n = ordinal(at)*regionSize + charactersOffset
			}
		}
		return value.NewLongLong(n), m.settle(loans, err)
	}
}

// descriptor binds the address that stands for an array, which is 0 while it has no dimensions.
func descriptor(array valueFn) valueFn {
	return func(f *frame) (value.Value, *value.Error) {
		v, err := array(f)
		if err != nil || v.Array().Bounds == nil {
			return value.NewLongLong(0), err
		}
		return value.NewLongLong(int64(uintptr(unsafe.Pointer(v.Array())))), nil
	}
}

func (b *binder) pointerTo(e checked.Expr) pointerFn {
	switch e := e.(type) {
	case *checked.Field:
		record, offset := b.pointerTo(e.Record), int64(layout.Offset(e.Record.Type(), e.Index))
		return func(f *frame) (*value.Value, int64, *value.Error) {
			at, n, err := record(f)
			if err != nil {
				return nil, 0, err
			}
			return &at.Record().Fields[e.Index], n + offset, nil
		}
	case *checked.Element:
		if _, ok := e.Array.(*checked.Field); ok && e.Array.Type().Bounds != nil {
			return b.pointerToInline(e)
		}
	}
	m, argument := b.m, b.argument(e)
	return func(f *frame) (*value.Value, int64, *value.Error) {
		v, ref, err := argument(f)
		if err == nil && ref.at == nil {
			ref, err = m.temporary(v, e.Type())
		}
		if err != nil {
			return nil, 0, err
		}
		// An array that holds the variable is on loan, to this call or to a ByRef parameter.
		for _, l := range m.loans {
			if a := l.locked; a != nil {
				first := ordinal(unsafe.SliceData(a.Items))
				if i := ordinal(ref.at) - first; uint64(i) < uint64(len(a.Items)) {
					return ref.at, first*regionSize + i*int64(layout.Size(a.Elem)), nil
				}
			}
		}
		return ref.at, ordinal(ref.at) * regionSize, nil
	}
}

// pointerToInline binds an element of a fixed-size array that lies inside a record.
func (b *binder) pointerToInline(e *checked.Element) pointerFn {
	array, subscripts := b.pointerTo(e.Array), make([]intFn, len(e.Subscripts))
	for i, s := range e.Subscripts {
		subscripts[i] = b.integerAs(s, value.KindLong)
	}
	return func(f *frame) (_ *value.Value, _ int64, err *value.Error) {
		given := make([]int64, len(subscripts))
		for i, subscript := range subscripts {
			if given[i], err = subscript(f); err != nil {
				return nil, 0, err
			}
		}
		at, n, err := array(f)
		if err != nil {
			return nil, 0, err
		}
		a := at.Array()
		ref, err := elementAt(a, given...)
		if err != nil {
			return nil, 0, err
		}
		return ref.at, n + (ordinal(ref.at)-ordinal(&a.Items[0]))*int64(layout.Size(e.T)), nil
	}
}
