package runtime

import (
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// variantItem is v(i) or v(i, j), where each name is a cell. That is late-bound, but most often v
// holds an array and the subscripts are whole numbers. All else, and so every error, is left to late.go.
type variantItem struct {
	array, first cell
	second       *cell
}

func (b *binder) variantItem(e checked.Expr) *variantItem {
	late, ok := e.(*checked.Late)
	if !ok || late.Name != "" || late.Target.Type().Kind != value.KindVariant || len(late.Arguments) == 0 || len(late.Arguments) > 2 {
		return nil
	}
	var cells [3]cell
	for i, operand := range operandsOf(late) {
		if cells[i], ok = b.cell(operand); !ok {
			return nil
		}
	}
	n := &variantItem{array: cells[0], first: cells[1]}
	if len(late.Arguments) == 2 {
		n.second = &cells[2]
	}
	return n
}

// find returns the element and its array, or nil.
func (n *variantItem) find(f *frame) (at *value.Value, a *value.Array) {
	a, i := n.array.at(f).Array(), n.first.at(f)
	if a == nil || !narrow(i.Kind()) {
		return nil, nil
	}
	if n.second == nil {
		return itemAt(a, i.Int()), a
	}
	if j := n.second.at(f); narrow(j.Kind()) {
		return itemAt2(a, i.Int(), j.Int()), a
	}
	return nil, nil
}

//go:noinline
func (n *variantItem) read(late valueFn) valueFn {
	return func(f *frame) (value.Value, *value.Error) {
		if at, _ := n.find(f); at != nil {
			return *at, nil
		}
		return late(f)
	}
}

//go:noinline
func (n *variantItem) let(source valueFn, late putFn) stepFn {
	return func(f *frame) (int, *value.Error) {
		v, err := source(f)
		if err != nil {
			return 0, err
		}
		if at, a := n.find(f); at != nil && max(v.Kind(), at.Kind()).Plain() && (a.Elem.Kind == value.KindVariant || a.Elem.Kind == v.Kind()) {
			*at = v
			return f.pc + 1, nil
		}
		return f.pc + 1, late(f, v)
	}
}
