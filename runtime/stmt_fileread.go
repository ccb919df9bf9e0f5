package runtime

import (
	"github.com/vbal/vbal/runtime/internal/files"
	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/value"
)

// readFn reads from a channel into a variable.
type readFn func(*files.Channel, reference) *value.Error

// readInto binds the target of a reading statement. It is resolved before the file is read,
// since its type, and for Get its value, say how much to read (§5.4.5.10).
func (b *binder) readInto(e checked.Expr, read readFn) func(f *frame, number int64) *value.Error {
	m := b.m
	var place placeFn
	var assignBack targetFn
	if isLate(e) && !namesVariable(e) {
		// A late-bound member is read into a Variant, which is then assigned to it.
		place = func(*frame) (reference, *value.Error) { return m.temporary(value.Value{}, value.TypeVariant) }
		assignBack = b.target(e, false)
	} else {
		place = b.place(e, unlocked)
	}
	return func(f *frame, number int64) *value.Error {
		ref, err := place(f)
		if err != nil {
			return err
		}
		c, err := m.files().Channel(int(number))
		if err == nil {
			err = read(c, ref)
		}
		if err == nil && assignBack != nil {
			err = assignBack(f, *ref.at)
		}
		return err
	}
}

// readEach binds a statement that reads its targets in order.
func (b *binder) readEach(file checked.Expr, read readFn, targets ...checked.Expr) stepFn {
	number, next := b.fileNumber(file), b.next
	reads := make([]func(*frame, int64) *value.Error, len(targets))
	for i, target := range targets {
		reads[i] = b.readInto(target, read)
	}
	return func(f *frame) (int, *value.Error) {
		n, err := number(f)
		for i := 0; i < len(reads) && err == nil; i++ {
			err = reads[i](f, n)
		}
		return next, err
	}
}

// lineInput is §5.4.5.6.
func (m *machine) lineInput(c *files.Channel, to reference) *value.Error {
	v, err := c.LineInput()
	if err != nil {
		return err
	}
	return m.assign(to, v)
}

// input is §5.4.5.10, for one variable.
func (m *machine) input(c *files.Channel, to reference) *value.Error {
	v, err := c.Input(to.typ)
	if err != nil {
		return err
	}
	return m.assign(to, v)
}

// getRecord binds §5.4.5.12.
func (b *binder) getRecord(s *checked.Get) stepFn {
	m, next := b.m, b.next
	number, record, read := b.fileNumber(s.File), b.optional(s.Record, value.TypeLong), b.readInto(s.Target, b.getInto(s.Target.Type()))
	return func(f *frame) (int, *value.Error) {
		n, err := number(f)
		if err == nil && record != nil {
			err = m.moveTo(f, n, record)
		}
		if err != nil {
			return 0, err
		}
		return next, read(f, n)
	}
}

func (m *machine) moveTo(f *frame, number int64, record valueFn) *value.Error {
	position, err := record(f)
	if err != nil {
		return err
	}
	c, err := m.files().Channel(int(number))
	if err != nil {
		return err
	}
	return c.MoveTo(position.Int())
}

// getInto reads by the declared type, as Put writes by it: a Variant may alias a typed variable.
func (b *binder) getInto(t *value.Type) readFn {
	m := b.m
	return func(c *files.Channel, to reference) *value.Error {
		v, sameShape, err := c.Get(*to.at, t)
		switch {
		case err != nil:
			return err
		case sameShape:
			return m.storeAll(to.at.Array().Items, v.Array().Items)
		}
		return m.assign(to, v)
	}
}
