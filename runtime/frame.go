package runtime

import (
	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/value"
)

// CallStackFrame is one activation (§3.5.4). It implements the read-only sdk.CallStackFrame,
// and adds the members that change it. Frames are pooled: one is valid until its call returns.
type CallStackFrame struct {
	pc        int
	m         *machine
	temps     int            // those of machine.temps that are older than this activation
	loans     int            // and likewise of machine.loans
	addresses []*value.Value // by slot; that of a ByRef parameter is the caller's variable
	storage   []value.Value  // of the first slots: parameters in order, then the result, then locals
	declared  []*value.Type  // of the variables that the ByRef parameters name, by position
	procedure *procedure
	me        *instance
	caller    *frame
	depth     int

	gosubs  []int32
	handler sdk.ErrorHandlerState
	blocks  []blockState // these three in the order of the procedure's openers
	fors    []forState
	eaches  []forEachState
	aliases []reference // of the ParamArray elements that are variables
}

type frame = CallStackFrame

type blockState struct {
	value    value.Value
	set      bool
	borrowed bool           // value is a record variable itself
	locked   []*value.Array // the arrays that this record lies in
}

// Procedure returns the procedure that is running.
func (f *CallStackFrame) Procedure() *symbol.Procedure { return f.procedure.symbol }

// Depth returns the number of activations up to this one.
func (f *CallStackFrame) Depth() int { return f.depth }

// Pc returns the offset of the instruction to fetch.
func (f *CallStackFrame) Pc() int { return f.pc }

// SetPc moves the program counter.
func (f *CallStackFrame) SetPc(pc int) { f.pc = pc }

// ReturnValue returns the function result so far, or the void value.
func (f *CallStackFrame) ReturnValue() value.Value { return f.storage[f.procedure.result] }

// SetReturnValue replaces the function result, without releasing the old one.
func (f *CallStackFrame) SetReturnValue(v value.Value) { f.storage[f.procedure.result] = v }

// Address returns where a parameter, a local or a variable of Me lives. For a ByRef parameter
// that is the caller's variable.
func (f *CallStackFrame) Address(s symbol.Symbol) (*value.Value, bool) {
	v, _ := s.(*symbol.Variable)
	if slot, ok := f.procedure.slots[v]; ok {
		return f.addresses[slot], true
	}
	if f.me != nil {
		if field, ok := f.me.class.fields[v]; ok {
			return &f.me.fields[field], true
		}
	}
	return nil, false
}

// PushByRef makes the parameter at a position another name for a variable of a declared type.
func (f *CallStackFrame) PushByRef(position int, at *value.Value, declared *value.Type) {
	if p := f.parameter(position); p.ByRef && !p.ParamArray {
		f.addresses[position], f.declared[position] = at, declared
	}
}

// BlockState returns the selector or target of the Select or With at an offset.
func (f *CallStackFrame) BlockState(offset int) (value.Value, bool) {
	if i, ok := f.procedure.blocks.find(offset); ok {
		return f.blocks[i].value, f.blocks[i].set
	}
	return value.Value{}, false
}

// SetBlockState gives the Select or With at an offset a value, which the frame then owns.
func (f *CallStackFrame) SetBlockState(offset int, v value.Value) {
	f.setBlock(f.procedure.blocks.index(offset), blockState{value: v, set: true})
}

func (f *CallStackFrame) setBlock(index int, state blockState) {
	old := f.blocks[index]
	f.blocks[index] = state
	for _, a := range old.locked {
		a.Locks--
	}
	if !old.borrowed {
		value.Release(old.value)
	}
}

// ForLoopState returns the state of the For loop that opens at an offset.
func (f *CallStackFrame) ForLoopState(offset int) (sdk.ForLoopState, bool) {
	if i, ok := f.procedure.fors.find(offset); ok {
		return f.fors[i].ForLoopState, f.fors[i].set
	}
	return sdk.ForLoopState{}, false
}

// SetForLoopState stores the state of the For loop that opens at an offset.
func (f *CallStackFrame) SetForLoopState(offset int, state sdk.ForLoopState) {
	f.fors[f.procedure.fors.index(offset)].open(state)
}

// ForEachState returns the state of the For Each loop that opens at an offset, while it runs.
func (f *CallStackFrame) ForEachState(offset int) (sdk.ForEachState, bool) {
	if i, ok := f.procedure.eaches.find(offset); ok {
		return f.eaches[i].ForEachState, f.eaches[i].running
	}
	return sdk.ForEachState{}, false
}

// SetForEachState starts the For Each loop that opens at an offset.
func (f *CallStackFrame) SetForEachState(offset int, state sdk.ForEachState) {
	f.eaches[f.procedure.eaches.index(offset)].start(state)
}

// GoSubDepth returns the number of entries in the GoSub resumption list.
func (f *CallStackFrame) GoSubDepth() int { return len(f.gosubs) }

// PushGoSubReturn adds an offset to the GoSub resumption list (§5.4.2.14).
func (f *CallStackFrame) PushGoSubReturn(offset int) { f.gosubs = append(f.gosubs, int32(offset)) }

// PopGoSubReturn removes the newest entry of the GoSub resumption list (§5.4.2.15).
func (f *CallStackFrame) PopGoSubReturn() (offset int, ok bool) {
	last := len(f.gosubs) - 1
	if last < 0 {
		return 0, false
	}
	offset = int(f.gosubs[last])
	f.gosubs = f.gosubs[:last]
	return offset, true
}

// ErrorHandler returns the error handling policy, and the error being handled.
func (f *CallStackFrame) ErrorHandler() sdk.ErrorHandlerState { return f.handler }

// SetErrorHandler replaces the error handler state.
func (f *CallStackFrame) SetErrorHandler(state sdk.ErrorHandlerState) { f.handler = state }
