package layout

import (
	"unicode"

	"golang.org/x/text/encoding/charmap"
)

// codePage is code page 1252. Windows gives its five unassigned bytes their own codes.
var codePage = func() (units [256]uint16) {
	for b := range units {
		units[b] = uint16(b)
		if r := charmap.Windows1252.DecodeByte(byte(b)); r != unicode.ReplacementChar {
			units[b] = uint16(r)
		}
	}
	return units
}()

// FromANSI decodes a character.
func FromANSI(b byte) uint16 { return codePage[b] }

// ToANSI encodes a character, or else its best fit as Windows has it, or else a question mark.
func ToANSI(u uint16) byte {
	if FromANSI(byte(u)) == u {
		return byte(u)
	}
	if b, ok := charmap.Windows1252.EncodeRune(rune(u)); ok {
		return b
	}
	if b, ok := bestFit[rune(u)]; ok {
		return b
	}
	if '！' <= u && u <= '～' { // the full-width forms of ASCII
		return byte(u - '！' + '!')
	}
	return '?'
}
