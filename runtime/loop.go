package runtime

import (
	"github.com/vbal/vbal/runtime/internal/library"
	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/instruction"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// execute is the fetch loop of §3.5.4.
func (f *frame) execute() *value.Error {
	m, code := f.m, f.procedure.code
	for f.SetPc(0); f.pc < len(code); {
		if m.attention.Load() {
			if !m.attend(f) {
				return stopping
			} else if f.pc >= len(code) { // the observer has moved it
				break
			}
		}
		next, err := code[f.pc](f)
		if err != nil || len(m.temps) > f.temps {
			if next, err = m.conclude(f, next, err); err != nil {
				return err
			}
		}
		f.SetPc(next)
	}
	if f.handler.Active != nil {
		m.library.Err.Clear() // R22
	}
	return nil
}

// attend shows the frame to the observer before an instruction, and reports whether the run goes on.
func (m *machine) attend(f *frame) bool {
	if !m.cancelled() && m.session.Observer != nil {
		m.ending = m.session.Observer(f)
	}
	return m.ending == nil
}

// conclude releases an instruction's temporaries, and applies the activation's policy to its
// error, if it has one (§5.4.4.1).
func (m *machine) conclude(f *frame, next int, err *value.Error) (int, *value.Error) {
	if err != nil {
		err = m.record(f, err)
	}
	m.releaseTemps(f.temps)
	if err == nil || err == stopping || !f.handles() {
		return next, err
	}
	m.unwinding = false
	if f.handler.Mode == sdk.HandlerResumeNext {
		return f.resumeAfter(f.pc), nil
	}
	f.handler.Active, f.handler.Fault = m.raised, f.pc
	return f.handler.Target, nil
}

func (f *frame) handles() bool {
	return f.handler.Active == nil && (f.handler.Mode == sdk.HandlerGoTo || f.handler.Mode == sdk.HandlerResumeNext)
}

// record puts a new error in Err, where it was raised (§5.4.4). If no activation will handle
// it the run ends there, so that no Class_Terminate runs on the way out.
func (m *machine) record(f *frame, err *value.Error) *value.Error {
	if m.ending != nil {
		return stopping
	}
	if err == propagating {
		return err
	}
	p := f.procedure
	in := p.list.At(f.pc)
	if !m.profile.errorsAtNext() && (in.Kind == instruction.ForNext || in.Kind == instruction.ForEachNext) {
		in = p.list.At(in.Matching)
	}
	byProgram := in.Kind == instruction.RaiseError && err == m.raised || m.library.Err.Raised(err)
	m.library.Err.Record(err)
	m.library.Err.Line, m.library.Err.CallLine = in.Line, in.Line
	for g := f; g != nil && len(m.library.Err.Calls) < maxStackTrace; g = g.caller {
		m.library.Err.Calls = append(m.library.Err.Calls, g.procedure.symbol)
	}
	m.numberLine(f)
	m.raised = err
	for g := f; g != m.floor && err != library.NobodyToAnswer; g = g.caller {
		if g.handles() {
			if m.profile.erlOfHandler() {
				m.numberLine(g)
			}
			m.unwinding = true
			return propagating
		}
	}
	return m.end(unhandled(err, p.symbol.Module, in.Line, byProgram))
}

// numberLine makes Erl the line number at which f stands, if Erl counts those.
func (m *machine) numberLine(f *frame) {
	if m.profile.erlLineLabels() {
		number, _ := f.procedure.list.LineNumber(f.pc)
		m.library.Err.Line = int(number)
	}
}

// endAt stops the run, unless it is over, for an error of calling p which no instruction raised.
func (m *machine) endAt(p *symbol.Procedure, err *value.Error) {
	_ = m.end(unhandled(err, p.Module, p.Syntax.Pos().Line, false))
}

func unhandled(err *value.Error, module *symbol.Module, line int, byProgram bool) *sdk.Ending {
	return &sdk.Ending{Outcome: sdk.OutcomeError, Module: module.Name, Line: line, Unhandled: err, Application: byProgram}
}
