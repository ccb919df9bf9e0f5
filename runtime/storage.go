package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// storageFn finds a variable whose declared type is known.
type storageFn func(*frame) (*value.Value, *value.Error)

// storage is how to find an operand that is not computed, or the target of a Let.
type storage struct {
	indexes
	fixed *value.Value
	rest  *rest
}

// indexes has a shape, and what that needs of frame.near: slot for isNear, both for isSum, and for
// isPart as much as there is of slot(second).field.
type indexes struct {
	shape  int8
	slot   uint8
	second uint8 // or noSubscript
	field  int32 // or noField
}

const noSubscript = nearCount

// rest is what isStored and isSum need.
type rest struct {
	cell
	find storageFn // instead of cell
	sum  sum
}

func (c cell) storage() storage {
	switch c.kind {
	case nearCell:
		return storage{indexes: indexes{shape: isNear, slot: uint8(c.slot)}}
	case fixedCell:
		return storage{indexes: indexes{shape: isFixed}, fixed: c.fixed}
	}
	return storage{indexes: indexes{shape: isStored}, rest: &rest{cell: c}}
}

// stored returns the storage of e, if reading e means no more than finding that.
func (b *binder) stored(e checked.Expr) (storage, bool) {
	if c, ok := b.cell(e); ok {
		return c.storage(), true
	}
	if e.Type().Kind == value.KindObject && autoNew(e) {
		return storage{}, false
	}
	if part, ok := b.nearPart(e); ok {
		return storage{indexes: part}, true
	}
	defer b.pin(false)()
	if find := b.part(e); find != nil {
		return storage{indexes: indexes{shape: isStored}, rest: &rest{find: find}}, true
	}
	return storage{}, false
}

func (b *binder) nearPart(e checked.Expr) (part indexes, ok bool) {
	part = indexes{shape: isPart, second: noSubscript, field: noField}
	if field, ok := e.(*checked.Field); ok {
		e, part.field = field.Record, int32(field.Index)
	}
	if element, ok := e.(*checked.Element); ok && len(element.Subscripts) == 1 && widens(element.Subscripts[0].Type().Kind, value.KindLong) {
		if subscript, ok := b.near(element.Subscripts[0]); ok {
			e, part.second = element.Array, subscript
		}
	}
	part.slot, ok = b.near(e)
	return part, ok
}

// locate finds the variable. The shape is that of s as a constant, or anyShape.
func (s storage) locate(shape int, f *frame) (at *value.Value, err *value.Error) {
	func() {
		switch shape := s.known(shape); {
		case shape == isNear:
			at = f.near[s.slot%nearCount]
		case shape == isFixed:
			at = s.fixed
		case shape == isPart:
			if at = f.near[s.slot%nearCount]; s.second < noSubscript {
				// This is itemAt, without the jumps that its nil would cost.
				a := at.Array()
				if len(a.Bounds) != 1 {
					err = subscriptOutOfRange
					return
				}
				i := uint64(f.near[s.second].Int() - int64(a.Bounds[0].Lower))
				if i >= uint64(len(a.Items)) {
					err = subscriptOutOfRange
					return
				}
				at = &a.Items[i]
			}
			at = within(at, int(s.field))
		case s.rest.find == nil:
			at = s.rest.at(f)
		default:
			at, err = s.rest.find(f)
		}
	}()
	return
}

func (x indexes) known(shape int) int {
	if shape == anyShape {
		return int(x.shape)
	}
	return shape
}
