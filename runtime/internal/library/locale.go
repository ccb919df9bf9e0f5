package library

import (
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/vbal/vbal/runtime/internal/layout"
	"github.com/vbal/vbal/sdk/value"
)

// locale is a Windows locale identifier: a language, a sublanguage and a sort order. Only
// a Compare argument and StrConv tell locales apart (§6.1.2.11).
type locale int

// binary is the Compare argument that names no locale.
const binary = 0

// The languages that StrConv knows.
const (
	chinese  = 0x04
	japanese = 0x11
	korean   = 0x12
)

func (l locale) language() int { return int(l & 0x3FF) }

func (l locale) isDefault() bool { return slices.Contains([]locale{1024, 2048, 3072, 4096, 5120}, l) }

// valid reports whether l has the form of an identifier, with a language that has been assigned.
func (l locale) valid() bool {
	const lastLanguage, lastSort = 0x92, 5
	return l.isDefault() || l > 0 && 0 < l.language() && l.language() <= lastLanguage && l>>16 <= lastSort
}

// nordic reports whether æ and þ are letters of their own, which a search does not expand.
func (l locale) nordic() bool {
	const northernSamiInNorway, swedishInFinland = 0x43B, 0x81D
	switch alphabets[l.language()] {
	case "da", "nb", "is", "fo", "kl":
		return true
	}
	return l == northernSamiInNorway || l == swedishInFinland
}

// alphabets names the languages that order their letters otherwise than English does.
var alphabets = map[int]string{
	0x05: "cs", 0x06: "da", 0x0A: "es", 0x0B: "fi", 0x0E: "hu", 0x0F: "is", 0x14: "nb", 0x15: "pl", 0x18: "ro",
	0x1A: "hr", 0x1B: "sk", 0x1C: "sq", 0x1D: "sv", 0x1F: "tr", 0x24: "sl", 0x25: "et", 0x26: "lv", 0x27: "lt",
	0x2A: "vi", 0x38: "fo", 0x3B: "se", 0x6F: "kl",
}

// workingBytes is about what the packages of x/text take for each unit of a text.
const workingBytes = 16

// compare orders two texts regardless of case.
func (s *Session) compare(l locale, a, b value.String) (int, *value.Error) {
	name := alphabets[l.language()]
	if name == "" {
		return value.Compare(a, b, true), nil
	}
	if err := value.Reserve((a.Len() + b.Len()) * workingBytes); err != nil {
		return 0, err
	}
	if s.collated != name {
		s.collator, s.collated = collate.New(language.Make(name), collate.IgnoreCase), name
	}
	return s.collator.CompareString(strings.ToLower(a.String()), strings.ToLower(b.String())), nil
}

// The values of VbStrConv.
const (
	vbUpperCase   = 1
	vbProperCase  = 3
	vbWide        = 4
	vbNarrow      = 8
	vbKatakana    = 16
	vbHiragana    = 32
	vbUnicode     = 64
	vbFromUnicode = 128

	caseConversions  = vbProperCase
	widthConversions = vbWide | vbNarrow
	kanaConversions  = vbKatakana | vbHiragana
)

// strConv follows §6.1.2.11.1.37. A locale outside East Asia is read as one of code page 1252.
func strConv(_ *Site, args []value.Value) (value.Value, *value.Error) {
	var r reader
	s, conversion, l := r.str(args[0]), int(args[1].Int()), locale(args[2].Int())
	r.require(l == 0 || l.valid() && !l.isDefault())
	if r.note(value.ReserveString(s.LenB())); r.err != nil {
		return value.Value{}, r.err
	}
	allowed := caseConversions
	switch l.language() {
	case japanese:
		allowed |= widthConversions | kanaConversions
	case chinese, korean:
		allowed |= widthConversions
	}
	switch {
	case conversion == 0:
		return value.Copy(s.Value())
	case conversion == vbUnicode:
		result, units := value.MakeString(s.LenB())
		for i, b := range s.Bytes() {
			units[i] = layout.FromANSI(b)
		}
		return result.Value(), nil
	case conversion == vbFromUnicode:
		content := make([]byte, s.Len())
		for i, u := range s.Units() {
			content[i] = layout.ToANSI(u)
		}
		return value.FromBytes(content).Value(), nil
	case conversion&^allowed != 0, conversion&widthConversions == widthConversions, conversion&kanaConversions == kanaConversions:
		return invalid()
	}
	startsWord := true
	cased, err := mapUnits(s, func(u uint16) uint16 {
		if allowed == caseConversions {
			u = layout.FromANSI(layout.ToANSI(u))
		}
		if casing := conversion & caseConversions; casing == vbUpperCase || casing == vbProperCase && startsWord {
			u = upper(value.Fold(u))
		} else if casing != 0 {
			u = value.Fold(u)
		}
		startsWord = u == 0 || u == ' ' || u == '\u3000' || '\t' <= u && u <= '\r'
		return u
	})
	if err != nil || conversion&^caseConversions == 0 {
		return cased, err
	}
	if err := value.Reserve(s.Len() * workingBytes); err != nil {
		return value.Value{}, err
	}
	return value.NewText(convertForms(cased.Str().String(), conversion)), nil
}

// convertForms widens, changes between the two kana, and narrows, in that order.
func convertForms(text string, conversion int) string {
	const kanaDistance, dakuten, handakuten = 'ァ' - 'ぁ', '\u3099', '\u309A'
	var forms []rune
	for _, r := range text {
		if wide := width.LookupRune(r).Wide(); conversion&vbWide != 0 && wide != 0 && r != '\\' {
			r = wide
			if last := len(forms) - 1; last >= 0 && (r == dakuten || r == handakuten) {
				if voiced := []rune(norm.NFC.String(string([]rune{forms[last], r}))); len(voiced) == 1 {
					forms, r = forms[:last], voiced[0]
				}
			}
		}
		if conversion&vbKatakana != 0 && 'ぁ' <= r && r <= 'ゖ' {
			r += kanaDistance
		} else if conversion&vbHiragana != 0 && 'ァ' <= r && r <= 'ヶ' {
			r -= kanaDistance
		}
		switch {
		case conversion&vbNarrow == 0 || r == '＼':
			forms = append(forms, r)
		case 'ァ' <= r && r <= 'ヺ':
			forms = append(forms, []rune(width.Narrow.String(norm.NFD.String(string(r))))...)
		default:
			forms = append(forms, []rune(width.Narrow.String(string(r)))...)
		}
	}
	return string(forms)
}
