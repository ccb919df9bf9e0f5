package runtime

import (
	"fmt"

	"github.com/vbal/vbal/runtime/internal/x87"
	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/instruction"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

// The closures that code is bound into.
type (
	stepFn  func(*frame) (next int, _ *value.Error)
	valueFn func(*frame) (value.Value, *value.Error)
	intFn   func(*frame) (int64, *value.Error)
	floatFn func(*frame) (x87.Float, *value.Error)
)

// binder turns the checked statements of one procedure into closures.
type binder struct {
	m   *machine
	p   *procedure
	err *value.Error

	fields    map[*symbol.Variable]int // those of the procedure's class, if it has one
	constants map[value.Value]int      // their slots
	calls     map[checked.Expr]bool    // the answers of callsProgram, which nested expressions ask again

	withs map[*checked.With]int // index in frame.blocks
	loops []int                 // the open For Each loops, by opener

	in             instruction.Instruction
	next           int // the offset after it
	depth, deepest int // of expression nesting
}

func (m *machine) bind(p *procedure) *value.Error {
	if p.symbol.External {
		// No library is ever loaded: programs are guests.
		return &value.Error{Number: value.FileNotFound, Description: "File not found: " + p.symbol.Lib}
	}
	*p = procedure{symbol: p.symbol, list: m.session.Program.Lists[p.symbol.Syntax]}
	p.layOut()
	b := binder{m: m, p: p, constants: map[value.Value]int{}, calls: map[checked.Expr]bool{}}
	if t := p.symbol.Module.Class; t != nil {
		b.fields = m.class(t).fields
	}
	for _, s := range p.symbol.Locals {
		if v, ok := s.(*symbol.Variable); ok && v.Storage == symbol.Static {
			b.variableSlot(v) // it has storage even if nothing names it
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
	return nil
}

// resumeAt says where Resume Next goes after a fault of the instruction being bound.
func (b *binder) resumeAt(offset int) {
	if b.p.resumes == nil {
		b.p.resumes = map[int]int{}
	}
	b.p.resumes[b.in.Offset] = offset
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

// instruction binds b.in by its kind (§3.5.4).
func (b *binder) instruction() stepFn {
	switch b.in.Kind {
	case instruction.Jump:
		return jump(b.in.Target)
	case instruction.ExitLoop:
		return b.exitLoop()
	case instruction.ExitProcedure:
		return jump(b.p.list.Len())
	case instruction.GoSub:
		target, back := b.in.Target, b.next
		return func(f *frame) (int, *value.Error) { return f.goSub(target, back) }
	case instruction.Return:
		return goSubReturn
	case instruction.JumpTable, instruction.GoSubTable:
		return b.table()
	case instruction.Break:
		return b.ending(sdk.OutcomeBreak)
	case instruction.Halt:
		return b.ending(sdk.OutcomeHalted)
	case instruction.ConditionalBranch:
		if b.in.Matching != instruction.None {
			return b.caseHeader()
		}
		return b.test(b.next, b.in.Else)
	case instruction.LoopBack:
		return b.test(b.in.Target, b.next)
	case instruction.ForOpener:
		return b.forOpener()
	case instruction.ForNext:
		return b.forNext()
	case instruction.ForEachOpener:
		return b.forEachOpener()
	case instruction.ForEachNext:
		return b.forEachNext()
	case instruction.With:
		return b.with()
	case instruction.Select:
		return b.selectOpener()
	case instruction.OnErrorGoTo:
		return b.onError(sdk.HandlerGoTo)
	case instruction.OnErrorResumeNext:
		return b.onError(sdk.HandlerResumeNext)
	case instruction.OnErrorDisable:
		if b.in.Node.(*syntax.OnErrorStmt).Kind == syntax.OnErrorReset {
			return b.resume(jump(b.next), false)
		}
		return b.onError(sdk.HandlerOff)
	case instruction.ResumeCurrentStatement:
		return b.resume(func(f *frame) (int, *value.Error) { return f.handler.Fault, nil }, true)
	case instruction.ResumeNext:
		return b.resume(func(f *frame) (int, *value.Error) { return f.resumeAfter(f.handler.Fault), nil }, true)
	case instruction.ResumeLabel:
		return b.resume(jump(b.in.Target), true)
	case instruction.RaiseError:
		return b.raiseError()
	}
	return b.simpleStatement()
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
