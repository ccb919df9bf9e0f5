package runtime

import (
	"slices"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// nearCount is the length of frame.near, which has room for every parameter. An index modulo
// this needs no bounds check.
const nearCount = 64

// cell is where a constant or a plain variable is, which takes no evaluation to find.
type cell struct {
	fixed   *value.Value // a constant, or a variable that the session shares
	slot    uint32
	kind    cellKind
	retyped bool // a ByRef parameter whose variable may be of another type, which frame.declared has
}

type cellKind uint8

const (
	nearCell  cellKind = iota
	fieldCell          // of Me
	fixedCell
	farCell // a slot that frame.near has no room for
)

func (c *cell) at(f *frame) *value.Value {
	switch c.kind {
	case nearCell:
		return f.near[c.slot%nearCount]
	case fieldCell:
		return &f.me.fields[c.slot]
	case fixedCell:
		return c.fixed
	}
	return f.far[c.slot-nearCount]
}

// cell returns the cell of e, if reading e means no more than reading that.
func (b *binder) cell(e checked.Expr) (cell, bool) {
	switch e := e.(type) {
	case *checked.Constant:
		return cell{fixed: &e.Value, kind: fixedCell}, true
	case *checked.Variable:
		if v := e.Symbol; !v.ParamArray && (!v.AutoNew || v.Type.Kind == value.KindArray) {
			return b.variableCell(v), true
		}
	}
	return cell{}, false
}

func (b *binder) variableCell(v *symbol.Variable) cell {
	if slot, ok := b.p.slots[v]; ok {
		c := cell{slot: uint32(slot), kind: nearCell, retyped: v.ByRef && !v.ParamArray && v.Type.Kind >= value.KindVariant}
		if slot >= nearCount {
			c.kind = farCell
		}
		return c
	}
	if b.class != nil {
		if field, ok := b.class.fields[v]; ok {
			c := cell{slot: uint32(field), kind: fieldCell}
			if b.repeats { // or else bringing it near would cost more than it saves
				c = b.p.bringNear(c)
			}
			return c
		}
	}
	return cell{fixed: b.shared(v), kind: fixedCell}
}

// near returns the index of e in frame.near, if it has or can have one.
func (b *binder) near(e checked.Expr) (index uint8, ok bool) {
	c, ok := b.cell(e)
	if ok && c.kind == fixedCell {
		c = b.p.bringNear(c)
	}
	return uint8(c.slot), ok && c.kind == nearCell
}

// bringNear gives c an index in frame.near after the slots, while there is room.
func (p *procedure) bringNear(c cell) cell {
	i := slices.Index(p.brought, c)
	if i < 0 {
		if i = len(p.brought); len(p.initial)+i >= nearCount {
			return c
		}
		p.brought = append(p.brought, c)
	}
	return cell{slot: uint32(len(p.initial) + i), kind: nearCell}
}

// bring puts the addresses of procedure.brought in near.
func (f *frame) bring() {
	for i := range f.procedure.brought {
		f.near[len(f.slots)+i] = f.procedure.brought[i].at(f)
	}
	f.broughtFor = f.me
}

// address returns where a frame keeps the address of a slot's variable.
func (f *frame) address(slot int) **value.Value {
	if slot < nearCount {
		return &f.near[slot]
	}
	return &f.far[slot-nearCount]
}
