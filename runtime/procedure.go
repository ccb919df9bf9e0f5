package runtime

import (
	"slices"

	"github.com/vbal/vbal/sdk/instruction"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// procedure is a procedure as one session runs it. All but symbol is set at its first call.
type procedure struct {
	symbol *symbol.Procedure
	code   []stepFn
	list   *instruction.InstructionList
	weight int // the Go stack that an activation may take, in the units of maxStack

	slots     map[*symbol.Variable]int
	addresses []*value.Value // by slot; nil for what each frame finds for itself
	fields    []fieldSlot
	result    int           // the slot after the parameters
	initial   []value.Value // of frame.storage
	hoisted   []local       // locals whose initial value is storage of its own (§5.4.3.1)
	owning    []int         // slots whose value may need a release
	spare     []*frame      // in their initial state

	blocks, fors, eaches openers
	resumes              map[int]int   // a faulting offset to where Resume Next goes, unless that is the next
	withsEnding          map[int][]int // an offset to the indexes of the With blocks that end there, innermost first
}

// openers lists the offsets of the blocks or loops of one kind, in order. A frame keeps their states in that order too.
type openers []int

func (o *openers) add(offset int) (index int) {
	*o = append(*o, offset)
	return len(*o) - 1
}

func (o openers) find(offset int) (index int, ok bool) { return slices.BinarySearch(o, offset) }

// index is find for an offset that is known to be there.
func (o openers) index(offset int) int {
	i, _ := o.find(offset)
	return i
}

type local struct {
	slot      int
	typ       *value.Type
	footprint int
}

// fieldSlot is the slot of a variable of Me, and its index in instance.fields.
type fieldSlot struct{ slot, field int }

func (m *machine) procedure(s *symbol.Procedure) *procedure {
	p := m.procedures[s]
	if p == nil {
		p = &procedure{symbol: s}
		m.procedures[s] = p
	}
	return p
}

// layOut gives a slot to each parameter, the result, and each of Locals that lasts for one call.
func (p *procedure) layOut() {
	s := p.symbol
	p.slots = map[*symbol.Variable]int{}
	for _, v := range s.Parameters {
		p.addSlot(v)
	}
	p.result = len(p.addresses)
	if s.Result != nil {
		p.addSlot(s.Result)
	} else {
		p.addAddress(nil)
		p.initial = append(p.initial, value.Void())
	}
	for _, l := range s.Locals {
		if v, ok := l.(*symbol.Variable); ok && v.Storage == symbol.Local {
			p.addSlot(v)
		}
	}
}

func (p *procedure) addAddress(at *value.Value) (slot int) {
	p.addresses = append(p.addresses, at)
	return len(p.addresses) - 1
}

func (p *procedure) addSlot(v *symbol.Variable) {
	slot := p.addAddress(nil)
	p.slots[v] = slot
	var initial value.Value
	switch {
	case !v.Type.Kind.Aggregate() && v.Type.Length == 0:
		initial, _ = v.Type.Default()
	case v.Storage != symbol.Parameter:
		p.hoisted = append(p.hoisted, local{slot, v.Type, v.Type.Footprint()})
	}
	p.initial = append(p.initial, initial)
	if !v.Type.Kind.NumberLike() {
		p.owning = append(p.owning, slot)
	}
}
