// Package syntax turns the source of a VBA module into a tree: it scans
// (MS-VBAL §3.3), applies conditional compilation (§3.4) and parses (§5).
// [Parse] is the entry point, and [Walk] visits the result.
//
// The parser knows no symbols. "F(x)" is an [IndexExpr] whether F is an array
// or a function, and a label operand is only a name.
package syntax

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/value"
)

// The parser's limits. They bound the depth of the tree, so later passes may
// recurse over it.
const (
	// MaxSourceSize is the most bytes in a module.
	MaxSourceSize = 16 << 20
	// maxProjectTokens is the most tokens in all the modules of a project, line ends included.
	// Memory grows with tokens, and 16 MiB can hold eight million.
	maxProjectTokens = 2_000_000
	// maxLineTokens is the most tokens in a logical line.
	maxLineTokens = 100_000
	// maxContinuations is the most line continuations in a logical line, as in Office (§2.6.1).
	maxContinuations = 24
	// maxExpressionDepth is the most expressions that one may be nested in
	// (VBC00060). Each link of an operator or member chain counts.
	maxExpressionDepth = 2500
	// maxBlockDepth is the most block statements that may be open at once.
	maxBlockDepth = 1000
	// maxDirectiveString is the longest string that #Const or #If may compute.
	maxDirectiveString = 255
	// MaxDiagnostics is the number of faults after which Parse gives up on a module,
	// and checking on a project.
	MaxDiagnostics = 1000

	// These are Office's own.
	maxLineLength = 1023
	maxNameLength = 255
	maxParameters = 60
	maxDimensions = 60
)

// Options are the inputs of [Parse] besides the source.
type Options struct {
	// Constants are project-level conditional compilation constants, in any letter
	// case. They add to, or replace, VBA6, VBA7, Win32 and Win64, which are True,
	// and Win16 and Mac, which are False; in the office profile, 1 and 0.
	Constants map[string]value.Value
	// Office selects the office profile.
	Office bool
	// TokensBefore is the sum of Module.Tokens over the project's earlier modules.
	TokensBefore int
}

// Parse parses one module; name is what diagnostics call it. The module is never
// nil. If there are diagnostics it lacks the faulty lines, and is unfit for
// checking or running.
func Parse(name, source string, options Options) (*Module, []diag.Diagnostic) {
	p := newParser(name, source, options)
	if len(source) > MaxSourceSize {
		p.report(diag.SyntaxError, p.module.pos, fmt.Sprintf("the module is larger than %d MiB", MaxSourceSize>>20))
		return p.module, p.diagnostics
	}
	for !p.stopped && p.scanLine() {
		if p.module.Tokens += len(p.tokens); options.TokensBefore+p.module.Tokens > maxProjectTokens {
			p.report(diag.SyntaxError, p.tokens[0].pos, fmt.Sprintf("the project has more than %d tokens", maxProjectTokens))
			p.stopped = true
			break
		}
		p.attempt(p.parseLine)
	}
	p.endModule()
	if p.profile.shortLines() && len(p.diagnostics) == 0 {
		p.measureLines()
	}
	diag.Sort(p.diagnostics)
	return p.module, p.diagnostics
}

// measureLines reports each physical line that is too long. Office cuts a line into pieces of the
// greatest length, which does no harm if all but one of them are blank.
func (p *parser) measureLines() {
	for s := newScanner(p.src, p.profile); s.offset < len(s.src); s.skipNewline() {
		start := s.offset
		s.skipLine()
		line := strings.TrimRightFunc(s.src[start:s.offset], isBlank)
		length := utf8.RuneCountInString(line)
		indent := length - utf8.RuneCountInString(strings.TrimLeftFunc(line, isBlank))
		if length-indent+indent%maxLineLength > maxLineLength {
			p.report(diag.SyntaxError, diag.Pos{Line: s.line, Column: maxLineLength + 1}, fmt.Sprintf("a line has at most %d characters", maxLineLength))
		}
	}
}

// parser takes one logical line at a time and keeps open blocks on a stack of
// its own, as VBA does. So a fault costs the rest of its line and no more, and
// a #If may choose between two headers of one block or procedure.
type parser struct {
	scanner
	conditionals
	module      *Module
	diagnostics []diag.Diagnostic
	stopped     bool // a limit was passed

	index int    // of tok in tokens
	tok   *token // the next token

	depth  int // how many expressions are known to enclose the one being parsed
	height int // how deep the deepest part of the expression just parsed lies in it

	started     bool // a line other than a blank one has been seen
	headerDepth int  // open Begin blocks of the VERSION header
	inHeader    bool
	seenProc    bool // the declaration section is over
	misplaced   bool // the previous module-level statement was reported as misplaced
	record      *TypeDecl
	enum        *EnumDecl
	proc        *Procedure
	blocks      []block
	singleLines int // how many of blocks are single-line Ifs
	// damaged is set by the first fault in a procedure, Type or Enum. A faulty line
	// may have been meant to open or close a block, so later mismatches prove nothing.
	damaged bool
}

func newParser(name, source string, options Options) *parser {
	return &parser{
		scanner:      newScanner(source, profile{options.Office}),
		conditionals: newConditionals(options.Constants, profile{options.Office}),
		module:       &Module{node: node{diag.Pos{Line: 1, Column: 1}}, Name: name},
	}
}

// abandon is the panic that unwinds a faulty line.
type abandon struct{}

// attempt parses the line just scanned.
func (p *parser) attempt(parse func()) {
	defer func() {
		if r := recover(); r != nil && r != (abandon{}) {
			panic(r)
		}
		p.endLine()
	}()
	p.index, p.tok, p.depth = 0, &p.tokens[0], 0
	parse()
}

func (p *parser) report(code diag.Code, pos diag.Pos, detail string) {
	if p.stopped {
		return
	}
	p.diagnostics = append(p.diagnostics, diag.New(code, p.module.Name, pos, detail))
	p.damaged = true
	p.stopped = len(p.diagnostics) == MaxDiagnostics
}

// mismatch reports a fault in the block structure, unless an earlier fault may explain it.
func (p *parser) mismatch(code diag.Code, pos diag.Pos, detail string) {
	if !p.damaged {
		p.report(code, pos, detail)
	}
}

// failWith reports a fault and abandons the line.
func (p *parser) failWith(code diag.Code, pos diag.Pos, detail string) {
	// What the scanner could not read is the likelier cause, and it ends the line.
	if n := len(p.tokens); n > 1 && p.tokens[n-2].kind == tokenInvalid {
		code, pos, detail = diag.SyntaxError, p.tokens[n-2].pos, p.tokens[n-2].text
	}
	p.report(code, pos, detail)
	panic(abandon{})
}

func (p *parser) fail(pos diag.Pos, detail string) { p.failWith(diag.SyntaxError, pos, detail) }

func (p *parser) expected(what string) {
	p.fail(p.tok.pos, fmt.Sprintf("expected %s, found %s", what, p.tok))
}

// peek returns the token n after the next; past the line's end, its tokenEnd.
func (p *parser) peek(n int) *token { return &p.tokens[min(p.index+n, len(p.tokens)-1)] }

// next consumes a token.
func (p *parser) next() *token {
	t := p.tok
	if t.kind != tokenEnd {
		p.index++
		p.tok = &p.tokens[p.index]
	}
	return t
}

func (p *parser) accept(key string) bool {
	if p.tok.key != key {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(key string) {
	if !p.accept(key) {
		p.expected("'" + key + "'")
	}
}

func (p *parser) here() node { return node{p.tok.pos} }

func endsStatement(t *token) bool { return t.kind == tokenEnd || t.key == ":" || t.key == "Else" }

func (p *parser) atEnd() bool {
	return endsStatement(p.tok) || p.tok.key == "Rem" && p.singleLines > 0 && p.profile.remEndsSingleLine()
}

func (p *parser) expectEnd() {
	if !p.atEnd() || p.tok.key == "Else" && p.singleLines == 0 {
		p.expected("end of statement")
	}
}

// commaList parses one or more items with commas between them.
func commaList[T any](p *parser, item func() T) []T {
	list := []T{item()}
	for p.accept(",") {
		list = append(list, item())
	}
	return list
}

func (p *parser) parseLine() {
	switch {
	case p.tok.kind == tokenEnd:
		return
	case p.tok.key == "#":
		p.parseDirective()
		return
	case !p.active() || p.skipHeader():
		return
	case p.proc != nil:
		p.parseLabels()
	case p.seenProc && p.tok.key == ":":
		p.failWith(diag.OnlyCommentsAfterEnd, p.tok.pos, "")
	}
	for p.tok.kind != tokenEnd {
		switch {
		case p.accept(":"), p.accept("Rem"):
		case p.proc != nil:
			p.parseBodyStatement()
		case p.record != nil:
			p.parseRecordLine()
		case p.enum != nil:
			p.parseEnumLine()
		default:
			p.parseModuleStatement()
		}
	}
}

// skipHeader reports whether the line belongs to the VERSION … END header that
// the VBA editor writes above an exported class or form.
func (p *parser) skipHeader() bool {
	first := !p.started
	p.started = true
	switch {
	case first && p.tok.key == "Version" && p.peek(1).kind == tokenNumber:
		p.inHeader, p.module.ClassHeader = true, p.peek(2).key == "Class"
	case !p.inHeader:
		return false
	case p.tok.key == "Begin":
		p.headerDepth++
	case p.headerDepth == 0:
		p.inHeader = false
		return false
	case p.tok.key == "End":
		p.headerDepth--
	}
	return true
}

// endModule reports what is still open at the end of the source.
func (p *parser) endModule() {
	for _, open := range p.ifs {
		p.report(diag.HashIfWithoutEndIf, open.pos, "")
	}
	if len(p.tokens) == 0 {
		return
	}
	last := p.tokens[len(p.tokens)-1].pos
	switch {
	case p.headerDepth > 0:
		p.report(diag.SyntaxError, last, "expected the END of the VERSION header")
	case p.proc != nil:
		p.mismatch(diag.SyntaxError, last, "expected 'End "+closingWord(p.proc.Kind)+"'")
	case p.record != nil:
		p.mismatch(diag.SyntaxError, last, "expected 'End Type'")
	case p.enum != nil:
		p.mismatch(diag.SyntaxError, last, "expected 'End Enum'")
	}
}
