package runtime

import (
	"context"
	"errors"

	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// RuntimeProcedureInvoker is the reference's sdk.ProcedureInvoker (§5.3.1.11).
type RuntimeProcedureInvoker struct{ m *machine }

// Invoke runs a procedure of a standard module to its end, with copies of args. Module-level
// storage comes from resolver, which must be the same for every call of a session.
func (r *RuntimeProcedureInvoker) Invoke(p *symbol.Procedure, resolver symbol.SymbolResolver, args []value.Value) (value.Value, error) {
	m := r.m
	if p.Module.Class != nil || p.Syntax == nil {
		return value.Value{}, errors.New(p.FullName() + " is not a procedure of a standard module")
	}
	m.resolver, m.ending = resolver, nil
	m.attention.Store(m.session.Observer != nil)
	defer context.AfterFunc(m.session.Context, func() { m.attention.Store(true) })()
	defer func() { _ = m.closeFiles() }() // has work to do only after a panic

	arguments := make([]argument, len(args))
	for i, v := range args {
		arguments[i].value = v
	}
	result, err := m.invoke(p, value.Value{}, arguments)
	if err == nil {
		result, err = m.own(result)
	}
	if err != nil {
		m.endAt(p, err)
	}
	m.releaseTemps(0)
	if err := m.closeFiles(); err != nil {
		m.endAt(p, err)
	}
	return result, m.ending
}
