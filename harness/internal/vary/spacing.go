package vary

import (
	"slices"
	"strings"

	"github.com/vbal/vbal/harness/internal/source"
	"github.com/vbal/vbal/sdk/syntax"
)

// A logical line may have 24 continuations (RD-VBAL §2.6.1), of which a case may have some of its own.
const (
	maxOwnContinuations   = 4
	maxAddedContinuations = 20
)

// eachGap looks at the gap before each token of a line but its first.
func eachGap(find func(m *module, l *line, i int, found *sites)) finder {
	return eachLine(func(m *module, l *line, found *sites) {
		for i := l.first + 1; i < l.end; i++ {
			if !m.gapMatters(l, i) {
				find(m, l, i, found)
			}
		}
	})
}

// gapMatters reports whether what stands before a token can change how the line is read.
func (m *module) gapMatters(l *line, i int) bool {
	switch {
	case strings.Contains(m.Gap(i), "\n"):
		return true
	case m.Key(i) == "!" || m.Key(i-1) == "!": // MS-VBAL §5.6.14
		return true
	case m.Key(i-1) == "^" && m.Gap(i-1) == "": // before a blank, the caret of x^2 is a type character
		return true
	case m.Key(i-1) == "&" && m.Gap(i-1) == "" && m.Tokens[i-2].IsNumber(): // and so is the & of 3000000000&"x"
		return true
	case m.Key(i) == ":" && i < l.code, m.Key(l.first) == "#" && i == l.first+1: // a label and a directive are each one mark
		return true
	case m.Key(i) == "(" && l.procedure != nil:
		return l.procedure.startsBareCall(i)
	}
	return false
}

// startsBareCall reports whether a token is in the callee of a call without Call, or is the first one after it.
// A blank before a parenthesis there tells the callee's own from that of an argument (MS-VBAL §5.4.2.1).
func (p *procedure) startsBareCall(i int) bool {
	return slices.ContainsFunc(p.nodes, func(n syntax.Node) bool {
		call, ok := n.(*syntax.CallStmt)
		return ok && !call.Keyword && p.First(call) < i && i <= p.Last(call.Callee)+1
	})
}

// addGap changes a gap. Every other gap is changed in one program, since a fault may need the next as it was.
func (s *sites) addGap(m *module, i int, text string) *site {
	added := s.add("after "+m.tokenName(i-1), "before "+m.tokenName(i), m.regap(i, text))
	added.group, added.pair = i%2, true
	return added
}

// breakable reports whether a continuation may stand before a token. After a blank a dot belongs to With,
// and after a continuation to what precedes it (MS-VBAL §5.6.12). Office wants End Enum on one line.
func (m *module) breakable(i int) bool {
	return (m.Key(i) != "." || m.Gap(i) == "") && (m.Key(i-1) != "End" || m.Key(i) != "Enum")
}

func continuation(m *module, l *line, i int, found *sites) {
	if m.breakable(i) {
		found.addGap(m, i, " _\n"+m.margin(l)+indent).group += (i - l.first) / maxAddedContinuations * 2
	}
}

// plainGap reports a gap where every runtime takes a continuation, so that a failure there is about how it is written.
func (m *module) plainGap(l *line, i int) bool {
	return (m.Key(i-1) == "=" || m.Key(i-1) == "&") && m.breakable(i) && i-l.first < maxAddedContinuations/2
}

// unusualContinuation has blanks after the underscore, and nothing before the rest of the line.
func unusualContinuation(m *module, l *line, i int, found *sites) {
	const unusual = maxLineBytes // a group that no other continuation has
	if m.plainGap(l, i) {
		found.add("with a blank after the underscore", "in "+l.name, m.regap(i, " _ \n")).group = unusual
		found.add("with a line that holds only the underscore", "in "+l.name, m.regap(i, " _\n _\n")).group = unusual + 1
	}
}

func spaceAdded(m *module, _ *line, i int, found *sites) {
	switch {
	case m.Gap(i) != "":
		found.addGap(m, i, "  ").in(2, "doubled")
	case m.Key(i) != ".":
		found.addGap(m, i, " ")
	}
}

func tab(m *module, l *line, i int, found *sites) {
	if i == l.first+1 {
		found.add("as indentation", "before "+m.tokenName(l.first), m.regap(l.first, "\t"))
	}
	if m.Gap(i) != "" {
		found.addGap(m, i, "\t").group = 0
	}
}

func spaceRemoved(m *module, l *line, i int, found *sites) {
	if m.Gap(i) != "" && canTouch(&m.Tokens[i-1], &m.Tokens[i]) && (l.procedure == nil || !l.procedure.needsBlank(i)) {
		found.addGap(m, i, "")
		found.addGap(m, i, "").in(2, "throughout")
	}
}

// needsBlank reports whether the blank before a token means something. It does between two output items
// that have no separator (VBC00061).
func (p *procedure) needsBlank(i int) bool {
	startsItem := slices.ContainsFunc(p.nodes, func(n syntax.Node) bool { return is[*syntax.OutputItem](n) && p.First(n) == i })
	return startsItem && !slices.Contains([]string{";", ",", "Print"}, p.Key(i-1)) || p.startsBareCall(i)
}

// canTouch reports whether two tokens stay the same two with nothing between them.
func canTouch(left, right *source.Token) bool {
	mark := func(t *source.Token, marks string) bool { return t.Key != "" && strings.Contains(marks, t.Key[:1]) }
	closed := left.IsString() || left.Key == ")"
	switch {
	case right.Key == "." || left.Key == "." || left.Key == "#" || right.Key == "#", right.Text[0] == '.':
		return false
	case right.Key == "(" && (left.IsNumber() || closed): // two items of an output list
		return false
	case mark(right, "&^") || right.Text[0] == '&' || right.Text[0] == '#': // it would be a type character
		return closed || mark(left, "(,=")
	case left.Key == "&": // &H1 and &1 are numbers
		return right.IsString() || right.Key == "("
	case mark(left, "<=>:") && mark(right, "<=>"), left.IsString() && right.IsString(), strings.HasSuffix(left.Text, "^") && left.Key == "":
		return false
	}
	const separators = `()+-*/\^=<>,;:`
	return mark(left, separators) || mark(right, separators) ||
		left.IsString() && right.IsWord() && right.Key != "" || left.IsWord() && left.Key != "" && right.IsString()
}

func lineEnds(m *module, found *sites) {
	what := pick(m.symbol.Class != nil, "in a class", "in a standard module")
	var edits []edit
	for i := range len(m.Text) {
		if m.Text[i] == '\n' {
			edits = append(edits, m.edit(i, i+1, "\r\n"))
		}
	}
	s := found.add("on every line", what, edits...)
	for _, l := range m.lines {
		if context := "with " + l.name; !slices.Contains(s.contexts, context) {
			s.contexts = append(s.contexts, context)
		}
	}
	if strings.Contains(m.Text, "_\n") {
		s.contexts = append(s.contexts, "with a line continuation")
	}
}

// continuedCRLF joins two spellings, since a scanner must pass over both characters of the line end there.
func continuedCRLF(m *module, l *line, i int, found *sites) {
	if m.plainGap(l, i) {
		found.add("in a line continuation", "in "+l.name, m.regap(i, " _\r\n"+m.margin(l)+indent))
	}
}

func noLastLineEnd(m *module, found *sites) {
	if n := len(m.Text); len(m.lines) > 0 {
		last := m.lines[len(m.lines)-1]
		found.add("after "+last.name, m.setting(last), m.edit(n-1, n, ""))
		found.add("after a comment", m.setting(last), m.edit(n, n, "' The end")).group = 1
	}
}

func margins(m *module, l *line, found *sites) {
	if m.Gap(l.first) == "" {
		found.add("indented", "at "+l.name, m.regap(l.first, indent))
	} else {
		found.add("in the first column", "at "+l.name, m.regap(l.first, ""))
	}
	if !m.commented(l) && m.Gap(l.end) == "" {
		found.add("with blanks at the end of the line", "at "+l.name, m.before(l.end, "  "))
	}
}

// both makes one finder of several.
func both(finders ...finder) finder {
	return func(p *program, found *sites) {
		for _, find := range finders {
			find(p, found)
		}
	}
}
