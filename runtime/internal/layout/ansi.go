package layout

import (
	"unicode"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// FromANSI decodes code page 1252. Windows gives its five unassigned bytes their own codes.
func FromANSI(b byte) uint16 {
	if b <= unicode.MaxASCII {
		return uint16(b)
	}
	return beyondASCII(b)
}

func beyondASCII(b byte) uint16 {
	if r := charmap.Windows1252.DecodeByte(b); r != unicode.ReplacementChar {
		return uint16(r)
	}
	return uint16(b)
}

// ToANSI encodes a character, or else the one that it is a form of, or else a question mark.
func ToANSI(u uint16) byte {
	if u <= unicode.MaxASCII || FromANSI(byte(u)) == u {
		return byte(u)
	}
	if b, ok := charmap.Windows1252.EncodeRune(rune(u)); ok {
		return b
	}
	form := []rune(norm.NFKD.String(string(rune(u))))
	if b, ok := charmap.Windows1252.EncodeRune(form[0]); ok && (len(form) == 1 || unicode.IsMark(form[1])) {
		return b
	}
	return '?'
}
