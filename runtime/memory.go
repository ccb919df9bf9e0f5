package runtime

import (
	"github.com/vbal/vbal/runtime/internal/library"
	"github.com/vbal/vbal/sdk/value"
)

// A run may keep value.MaxMemory bytes, whatever else its process holds. It pays for what it
// allocates out of a budget. When that runs out, a census of all that the program can still
// reach sets a new one, or finds that the limit is passed.

// Sizes in bytes, roughly.
const (
	valueSize    = 32
	headerSize   = 64 // of a string, an array or a record
	instanceSize = 96
	frameSize    = 400
	addressSize  = 8
	stateSize    = 100 // a variable of a frame, or the state of a block or a loop

	// leastBudget keeps a run that is near the limit from taking one census after another.
	leastBudget = value.MaxMemory / 8
)

// spend pays for an allocation, or refuses it with error 7.
func (m *machine) spend(bytes int) *value.Error {
	if m.budget -= bytes; m.budget >= 0 {
		return nil
	}
	return m.renewBudget(bytes)
}

func (m *machine) renewBudget(wanted int) *value.Error {
	left := value.MaxMemory - m.liveBytes()
	if wanted > left {
		m.budget = max(left, 0)
		return outOfMemory
	}
	m.budget = max(left-wanted, leastBudget)
	return nil
}

func (m *machine) liveBytes() int {
	c := census{bytes: m.pooled + m.library.Host.Settings().Footprint(), strings: map[*uint16]bool{}, objects: map[value.Object]bool{}}
	c.pending = append([][]value.Value{m.temps, m.operands}, m.postponed...)
	for _, at := range m.shared {
		c.add(*at)
	}
	for _, f := range m.frames {
		c.pending = append(c.pending, f.storage)
		if f.me != nil {
			c.add(value.NewObject(f.me))
		}
		for _, block := range f.blocks {
			if !block.borrowed {
				c.add(block.value)
			}
		}
		for i := range f.eaches {
			c.pending = append(c.pending, f.eaches[i].held[:])
		}
	}
	return c.total()
}

// copySize returns the bytes to pay for a copy of v. A string may be new, so it is paid for too.
func copySize(v value.Value) int {
	switch v.Kind() {
	case value.KindString:
		return headerSize + v.Str().LenB()
	case value.KindObject:
		return instanceSize
	}
	var c census
	c.add(v)
	return c.total()
}

// census adds up the sizes of values. Without its maps it leaves objects out.
type census struct {
	bytes   int
	pending [][]value.Value // a list, since a chain of objects may have any length
	strings map[*uint16]bool
	objects map[value.Object]bool
}

func (c *census) total() int {
	for len(c.pending) > 0 {
		values := c.pending[len(c.pending)-1]
		c.pending = c.pending[:len(c.pending)-1]
		c.bytes += len(values) * valueSize
		for _, v := range values {
			if !v.Kind().Plain() {
				c.add(v)
			}
		}
	}
	return c.bytes
}

func (c *census) add(v value.Value) {
	switch v.Kind() {
	case value.KindString:
		c.addString(v.Str())
	case value.KindArray:
		c.bytes, c.pending = c.bytes+headerSize, append(c.pending, v.Array().Items)
	case value.KindRecord:
		c.bytes, c.pending = c.bytes+headerSize, append(c.pending, v.Record().Fields)
	case value.KindObject:
		if o := v.Object(); o != nil && c.objects != nil && !c.objects[o] {
			c.objects[o] = true
			c.addObject(o)
		}
	}
}

// addString counts a long buffer once, however many strings share it. A copy shares every buffer.
func (c *census) addString(s value.String) {
	buffer := s.Buffer()
	if c.strings == nil || len(buffer) == 0 || c.strings[&buffer[0]] {
		return
	}
	size := 2 * len(buffer)
	c.bytes += headerSize + size
	if size >= longString/4 {
		c.strings[&buffer[0]] = true
	}
}

func (c *census) addObject(o value.Object) {
	switch o := o.(type) {
	case *instance:
		c.bytes, c.pending = c.bytes+instanceSize, append(c.pending, o.fields)
	case library.Container:
		bytes, held := o.Contents()
		c.bytes, c.pending = c.bytes+bytes, append(c.pending, held...)
	}
}
