package files

// The record format of Put and Get (§5.4.5.11) is little-endian and has no padding. A Variant
// starts with its VarType in two bytes. A variable-length string starts with its length in two,
// and a resizable array with its rank in two and then the length and lower bound of each
// dimension in four each; in Binary mode these two are bare unless they are part of something else.

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/vbal/vbal/runtime/internal/layout"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

var varTypes = [...]uint16{
	value.KindEmpty: 0, value.KindNull: 1, value.KindInteger: 2, value.KindLong: 3, value.KindSingle: 4,
	value.KindDouble: 5, value.KindCurrency: 6, value.KindDate: 7, value.KindString: 8, value.KindObject: 9,
	value.KindError: 10, value.KindBoolean: 11, value.KindVariant: 12, value.KindDecimal: 14, value.KindByte: 17,
	value.KindLongLong: 20, value.KindRecord: 36,
}

const (
	arrayFlag     = 0x2000
	errorFacility = 0x800A0000 // an Error value is stored as an HRESULT
	decimalWidth  = 16
	negativeSign  = 0x80
)

// Put writes v, whose declared type is t, at the current position.
func (c *Channel) Put(v value.Value, t *value.Type) *value.Error {
	if err := c.permit(writing, syntax.ModeBinary, syntax.ModeRandom); err != nil {
		return err
	}
	random, start := c.mode == syntax.ModeRandom, c.offset
	e := encoder{bytes: c.scratch[:0], limit: maxFileSize, tooLong: errDiskFull}
	if random {
		e.limit, e.tooLong = int(c.unit), errRecordLength
	}
	err := e.value(v, t, !random)
	if err == errMismatch && !random {
		return cmp.Or(c.write(e.bytes), err) // as far as the descriptor of the object
	}
	if err == nil {
		err = c.write(e.bytes)
	}
	if err == nil && random {
		c.offset = start + c.unit
	}
	return err
}

type encoder struct {
	bytes   []byte
	limit   int
	tooLong *value.Error
}

func (e *encoder) word(n int) { e.bytes = binary.LittleEndian.AppendUint16(e.bytes, uint16(n)) }

func (e *encoder) long(n uint32) { e.bytes = binary.LittleEndian.AppendUint32(e.bytes, n) }

func (e *encoder) value(v value.Value, t *value.Type, bare bool) (err *value.Error) {
	switch t.Kind {
	case value.KindVariant, value.KindEmpty, value.KindNull, value.KindDecimal, value.KindObject:
		err = e.variant(v)
	case value.KindString:
		if t.Length == 0 && !bare {
			if v.Str().Len() > math.MaxUint16 {
				return errRecordLength
			}
			e.word(v.Str().Len())
		}
		e.bytes = appendANSI(e.bytes, v.Str().Units())
	case value.KindArray:
		err = e.array(v.Array(), bare || v.Array().Fixed)
	case value.KindRecord:
		r := v.Record()
		for i := 0; i < len(r.Fields) && err == nil; i++ {
			err = e.value(r.Fields[i], r.Type.Fields[i].Type, false)
		}
	default:
		e.bytes = layout.AppendScalar(e.bytes, v)
	}
	if err == nil && len(e.bytes) > e.limit {
		return e.tooLong
	}
	return err
}

func (e *encoder) array(a *value.Array, bare bool) (err *value.Error) {
	if !bare {
		e.word(len(a.Bounds))
		for _, b := range a.Bounds {
			e.long(uint32(b.Len()))
			e.long(uint32(b.Lower))
		}
	}
	for i := 0; i < len(a.Items) && err == nil; i++ {
		err = e.value(a.Items[i], a.Elem, false)
	}
	return err
}

func (e *encoder) variant(v value.Value) *value.Error {
	if a := v.Array(); a != nil {
		if a.Elem.Kind == value.KindRecord || a.Elem.Kind == value.KindObject {
			return errUnsupported
		}
		e.word(int(arrayFlag | varTypes[a.Elem.Kind]))
		return e.array(a, false)
	}
	e.word(int(varTypes[v.Kind()]))
	switch v.Kind() {
	case value.KindEmpty, value.KindNull, value.KindVoid:
	case value.KindObject:
		return errMismatch
	case value.KindRecord:
		return errUnsupported
	case value.KindError:
		e.long(errorFacility | uint32(v.ErrorNumber()))
	case value.KindDecimal:
		return e.decimal(v)
	default:
		return e.value(v, v.Kind().Type(), false)
	}
	return nil
}

// decimal writes an OLE DECIMAL: its VarType, scale and sign, then the high 32 and low 64 bits.
func (e *encoder) decimal(v value.Value) *value.Error {
	s, err := value.ToString(v)
	if err != nil {
		return err
	}
	digits, negative := strings.CutPrefix(s.String(), "-")
	whole, fraction, _ := strings.Cut(digits, ".")
	coefficient, _ := new(big.Int).SetString(whole+fraction, 10)
	bits := coefficient.FillBytes(make([]byte, 12))
	slices.Reverse(bits)
	var sign byte
	if negative {
		sign = negativeSign
	}
	e.word(int(varTypes[value.KindDecimal]))
	e.bytes = append(append(append(e.bytes, byte(len(fraction)), sign), bits[8:]...), bits[:8]...)
	return nil
}
