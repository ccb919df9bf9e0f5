package runtime

import (
	"fmt"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/instruction"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// The closures that code is bound into.
type (
	stepFn  func(*frame) (next int, _ *value.Error)
	valueFn func(*frame) (value.Value, *value.Error)
	intFn   func(*frame) (int64, *value.Error)
	floatFn func(*frame) (extended, *value.Error)
	placeFn func(*frame) (reference, *value.Error)
)

// procedure is a procedure as one session runs it. All but symbol is set at its first call.
type procedure struct {
	symbol *symbol.Procedure
	code   []stepFn
	list   *instruction.InstructionList
	weight int // the Go stack that an activation may take, in the units of maxStack

	slots    map[*symbol.Variable]int
	result   int // the slot after the parameters
	initial  []value.Value
	brought  []cell // the constants, shared variables and fields of Me that frame.near leads to
	hoisted  []local
	prepares bool   // a call has such locals to create, or fields to bring near
	owning   []int  // slots that may hold something to let go of
	holds    bool   // there are such slots, or blocks or loops
	spare    *frame // a list of frames in their initial state, through caller

	states               []int // an opener's offset to its index in frame.blocks, fors or eaches
	blocks, fors, eaches int
	resumes              map[int]int   // a faulting offset to where Resume Next goes, unless that is the next
	withsEnding          map[int][]int // an offset to the With blocks that end there, innermost first
}

type local struct {
	slot int
	typ  *value.Type
}

func (m *machine) procedure(s *symbol.Procedure) *procedure {
	p := m.procedures[s]
	if p == nil {
		p = &procedure{symbol: s}
		m.procedures[s] = p
	}
	return p
}

// binder turns the checked statements of one procedure into closures.
type binder struct {
	m     *machine
	p     *procedure
	class *class // of the procedure; nil in a standard module
	err   *value.Error

	repeats bool // the procedure has a loop

	withs map[*checked.With]int // index in frame.blocks
	loops []int                 // the open For Each loops, by opener

	in             instruction.Instruction
	next           int  // the offset after it
	pinning        bool // arrays that the place being bound lies in are to be locked
	depth, deepest int  // of expression nesting
}

func (m *machine) bind(p *procedure) *value.Error {
	if p.symbol.External {
		// No library is ever loaded: programs are guests.
		return &value.Error{Number: value.FileNotFound, Description: "File not found: " + p.symbol.Lib}
	}
	*p = procedure{symbol: p.symbol, list: m.session.Program.Lists[p.symbol.Syntax]}
	p.states = make([]int, p.list.Len())
	p.layOut()
	b := binder{m: m, p: p, repeats: repeats(p.list)}
	if t := p.symbol.Module.Class; t != nil {
		b.class = m.class(t)
	}
	for _, s := range p.symbol.Locals {
		if v, ok := s.(*symbol.Variable); ok && v.Storage == symbol.Static && b.class == nil {
			b.shared(v)
		}
	}
	code := make([]stepFn, p.list.Len())
	for offset := range code {
		b.in, b.next = p.list.At(offset), offset+1
		code[offset] = b.instruction()
	}
	if b.err != nil {
		return b.err
	}
	p.endWiths(code)
	const callWeight = 8
	p.code, p.weight = code, callWeight+b.deepest
	p.prepares = len(p.hoisted) > 0 || b.class != nil && len(p.brought) > 0
	p.holds = len(p.owning)+p.blocks+p.fors+p.eaches > 0
	return nil
}

// repeats reports whether any instruction goes back.
func repeats(list *instruction.InstructionList) bool {
	for offset := range list.Len() {
		if target := list.At(offset).Target; target != instruction.None && target <= offset {
			return true
		}
	}
	return false
}

// layOut gives a slot to each parameter, the result, and each of Locals that lasts for one call.
func (p *procedure) layOut() {
	s := p.symbol
	p.slots = make(map[*symbol.Variable]int, len(s.Parameters)+len(s.Locals)+1)
	for _, v := range s.Parameters {
		p.addSlot(v)
	}
	p.result = len(p.initial)
	if s.Result != nil {
		p.addSlot(s.Result)
	} else {
		p.initial = append(p.initial, value.Void())
	}
	for _, l := range s.Locals {
		if v, ok := l.(*symbol.Variable); ok && v.Storage == symbol.Local {
			p.addSlot(v)
		}
	}
}

func (p *procedure) addSlot(v *symbol.Variable) {
	slot := len(p.initial)
	p.slots[v] = slot
	var initial value.Value
	switch {
	case v.Type.Kind < value.KindArray && v.Type.Length == 0:
		initial, _ = v.Type.Default()
	case v.Storage != symbol.Parameter:
		p.hoisted = append(p.hoisted, local{slot, v.Type})
	}
	p.initial = append(p.initial, initial)
	if v.Type.Kind >= value.KindVariant && !reusable(v) {
		p.owning = append(p.owning, slot)
	}
}

// newState numbers the state of the opener being bound, among count others of its kind.
func (b *binder) newState(count *int) int {
	b.p.states[b.in.Offset] = *count
	*count++
	return *count - 1
}

// resumeAt says where Resume Next goes after a fault of the instruction being bound.
func (b *binder) resumeAt(offset int) {
	if b.p.resumes == nil {
		b.p.resumes = map[int]int{}
	}
	b.p.resumes[b.in.Offset] = offset
}

// shared returns the storage of a variable that the whole session shares.
func (b *binder) shared(v *symbol.Variable) *value.Value {
	at, ok := b.m.resolver.Allocate(v)
	if !ok {
		b.err = value.Raise(value.OutOfMemory)
	}
	return at
}

// statementAt returns the checked operands of the instruction at an offset.
func (b *binder) statementAt(offset int) checked.Stmt {
	return b.m.session.Program.Checked.Statements[b.p.list.At(offset).Node]
}

func (b *binder) statement() checked.Stmt { return b.statementAt(b.in.Offset) }

// nest accounts for one more level of expression, until the returned function is called.
func (b *binder) nest() func() {
	b.depth++
	b.deepest = max(b.deepest, b.depth)
	return func() { b.depth-- }
}

// simpleStatement binds a statement that has no kind of its own.
func (b *binder) simpleStatement() stepFn {
	switch s := b.statement().(type) {
	case *checked.Let:
		return b.let(s)
	case *checked.Set:
		return b.assignment(s.Target, b.value(s.Value), true)
	case *checked.Invoke:
		return b.callStatement(s)
	case *checked.Assert:
		return b.assert(s)
	case *checked.RaiseEvent:
		return b.raiseEvent(s)
	case *checked.ReDim:
		return b.reDim(s.Arrays[b.in.Array], s.Preserve)
	case *checked.Erase:
		return b.erase(s)
	case *checked.Mid:
		return b.mid(s)
	case *checked.Align:
		return b.align(s)
	case *checked.Print:
		return b.print(s)
	case *checked.Open:
		return b.open(s)
	case *checked.Close:
		return b.close(s)
	case *checked.Seek:
		return b.seek(s)
	case *checked.Lock:
		return b.lock(s)
	case *checked.LineInput:
		return b.readEach(s.File, b.m.lineInput, s.Target)
	case *checked.Width:
		return b.width(s)
	case *checked.Input:
		return b.readEach(s.File, b.m.input, s.Targets...)
	case *checked.Put:
		return b.putRecord(s)
	case *checked.Get:
		return b.getRecord(s)
	case *checked.Name:
		return b.rename(s)
	default:
		panic(fmt.Sprintf("runtime: cannot bind a %T statement", s))
	}
}
