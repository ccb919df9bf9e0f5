package runtime

import (
	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// onError binds a change of policy. An active handler stays active (§5.4.4.1).
func (b *binder) onError(mode sdk.HandlerMode) stepFn {
	m, target, next := b.m, b.in.Target, b.next
	return func(f *frame) (int, *value.Error) {
		state := f.ErrorHandler()
		state.Mode, state.Target = mode, target
		f.SetErrorHandler(state)
		m.library.Err.Clear()
		return next, nil
	}
}

// resume binds the statements that end an active handler: Resume, which needs one (§5.4.4.2),
// and On Error GoTo -1.
func (b *binder) resume(where stepFn, needsError bool) stepFn {
	m := b.m
	return func(f *frame) (int, *value.Error) {
		if needsError && f.handler.Active == nil {
			return 0, value.Raise(value.ResumeWithoutError)
		}
		f.handler.Active = nil
		m.library.Err.Clear()
		return where(f)
	}
}

// raiseError binds the Error statement (§5.4.4.3, R26).
func (b *binder) raiseError() stepFn {
	const maxNumber = 65535
	m, number := b.m, b.integerAs(b.statement().(*checked.Error).Number, value.KindLong)
	return func(f *frame) (int, *value.Error) {
		n, err := number(f)
		if err != nil {
			return 0, err
		}
		if n < 1 || n > maxNumber {
			return 0, invalidCall
		}
		// A copy, so that record can tell it from the same error of the operand.
		raised := *value.Raise(int32(n))
		m.raised = &raised
		return 0, m.raised
	}
}

// resumeAfter returns where control goes on past a faulting instruction (R21).
func (f *frame) resumeAfter(offset int) int {
	next, skips := f.procedure.resumes[offset]
	if !skips {
		next = offset + 1
	}
	f.runOff(next)
	return next
}
