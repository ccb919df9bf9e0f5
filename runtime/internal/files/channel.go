package files

import (
	"math"

	"github.com/vbal/vbal/runtime/internal/layout"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

const (
	blockSize    = 128 // the unit of Loc on a sequential file
	maxLineWidth = 255
)

// Channel is an open file number. A statement looks it up after it has evaluated its operands,
// since they may close it; only the Printer can be kept across evaluations.
type Channel struct {
	profile        Profile
	name           string
	content        *content // nil once closed
	mode           syntax.FileMode
	rights, denies rights

	unit    int64 // of positions, in bytes: the record length in Random mode, and otherwise 1
	offset  int64 // of the next byte, from 0
	origin  int64 // where appending began
	short   bool  // the last read ran past the end
	printer Printer
	scratch []byte
}

// permit checks a statement against the mode and access table of §5.4.5.1.
func (c *Channel) permit(need rights, mode, otherMode syntax.FileMode) *value.Error {
	switch {
	case c.mode != mode && c.mode != otherMode:
		return errBadMode
	case c.rights&need == 0:
		return errAccess
	}
	return nil
}

// Printer returns the surface of Print # and Write #.
func (c *Channel) Printer() (*Printer, *value.Error) {
	return &c.printer, c.permit(writing, syntax.ModeOutput, syntax.ModeAppend)
}

func (c *Channel) writeText(units []uint16) *value.Error {
	if c.content == nil {
		return errBadName
	}
	return c.write(appendANSI(c.scratch[:0], units))
}

// write takes bytes that were appended to c.scratch.
func (c *Channel) write(bytes []byte) *value.Error {
	c.recycle(bytes)
	err := c.reach(c.offset, c.offset+int64(len(bytes)))
	if err == nil {
		err = c.content.write(bytes, c.offset)
	}
	if err == nil {
		c.offset += int64(len(bytes))
	}
	return err
}

// recycle keeps a buffer for the next statement, unless it is large.
func (c *Channel) recycle(bytes []byte) {
	if cap(bytes) <= pageSize {
		c.scratch = bytes
	}
}

func appendANSI(bytes []byte, units []uint16) []byte {
	for _, u := range units {
		bytes = append(bytes, layout.ToANSI(u))
	}
	return bytes
}

func fromANSI(bytes []byte) (value.Value, *value.Error) {
	if err := value.ReserveString(len(bytes)); err != nil {
		return value.Value{}, err
	}
	s, units := value.MakeString(len(bytes))
	for i, b := range bytes {
		units[i] = layout.FromANSI(b)
	}
	return s.Value(), nil
}

// SetWidth is the Width statement (§5.4.5.7).
func (c *Channel) SetWidth(width int) *value.Error {
	if width < 0 || width > maxLineWidth {
		return errInvalid
	}
	c.printer.width = width
	return nil
}

// MoveTo sets the position, counted from 1, as the record number of Put and Get does.
func (c *Channel) MoveTo(position int64) *value.Error {
	if position < 1 || (position-1)*c.unit > math.MaxInt32 {
		return errRecordNumber
	}
	c.offset, c.origin, c.short = (position-1)*c.unit, 0, false
	return nil
}

// SeekTo is the Seek statement (§5.4.5.3).
func (s *System) SeekTo(number int, position int64) *value.Error {
	if position < 1 && s.profile.seekChecksPositionFirst() {
		return errRecordNumber
	}
	c, err := s.Channel(number)
	if err != nil {
		return err
	}
	return c.seekTo(position)
}

// seekTo extends the file to hold the byte or record at a position past its last.
func (c *Channel) seekTo(position int64) *value.Error {
	if err := c.MoveTo(position); err != nil {
		return err
	}
	if c.profile.seekLeavesSize() || c.rights&writing == 0 || c.offset < c.content.size {
		return nil
	}
	return c.content.write([]byte{0}, c.offset+c.unit-1)
}

// Position is the Seek function (§6.1.2.5.1.10).
func (c *Channel) Position() int64 { return (c.offset-c.origin)/c.unit + 1 }

// Loc is §6.1.2.5.1.8.
func (c *Channel) Loc() int64 {
	switch {
	case c.mode == syntax.ModeInput && c.profile.locWaitsForBlock():
		return max(c.offset-1, 0)/blockSize + 1
	case c.mode == syntax.ModeInput:
		return c.offset/blockSize + 1
	case printing(c.mode):
		return (c.offset - c.origin) / blockSize
	}
	return c.offset / c.unit
}

// LOF is §6.1.2.5.1.9.
func (c *Channel) LOF() int64 { return c.content.size }

// EOF is §6.1.2.5.1.3.
func (c *Channel) EOF() (bool, *value.Error) {
	if c.mode != syntax.ModeInput {
		return c.short || printing(c.mode), nil
	}
	window, err := c.content.window(c.offset)
	return len(window) == 0 || c.endsText(window[0]), err
}

var modeNumbers = [...]int64{
	syntax.ModeInput: 1, syntax.ModeOutput: 2, syntax.ModeRandom: 4, syntax.ModeAppend: 8, syntax.ModeBinary: 32,
}

// FileAttr returns the number of the mode (§6.1.2.5.1.4).
func (c *Channel) FileAttr() int64 { return modeNumbers[c.mode] }
