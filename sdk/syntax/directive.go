package syntax

import (
	"errors"
	"fmt"
	"strings"

	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/internal/constant"
	"github.com/vbal/vbal/sdk/value"
)

// conditionals is the state of conditional compilation (MS-VBAL §3.4).
type conditionals struct {
	project map[string]value.Value // constants by lower-case name
	own     map[string]value.Value // those of #Const, which hide the project's
	ifs     []openIf
}

type openIf struct {
	pos     diag.Pos
	active  bool // the current branch is compiled
	settled bool // no later branch can be
	hasElse bool
}

func newConditionals(constants map[string]value.Value, p profile) conditionals {
	yes, no := value.NewBoolean(true), value.NewBoolean(false)
	if p.platformIsOne() {
		yes, no = value.NewInteger(1), value.NewInteger(0)
	}
	project := map[string]value.Value{"vba6": yes, "vba7": yes, "win32": yes, "win64": yes, "win16": no, "mac": no}
	for name, v := range constants {
		project[strings.ToLower(name)] = v
	}
	return conditionals{project: project, own: map[string]value.Value{}}
}

func (c *conditionals) active() bool { return len(c.ifs) == 0 || c.ifs[len(c.ifs)-1].active }

// ParseConstant evaluates the text of a conditional compilation expression, such
// as `-1` or `"beta"`, for use in [Options].Constants.
func ParseConstant(text string) (v value.Value, err error) {
	// The sign makes a leading date no directive, and an empty text a line.
	p := newParser("", "="+text, Options{})
	p.scanLine()
	p.attempt(func() {
		p.next()
		x := p.parseExpr()
		p.endDirective()
		v = p.evaluate(x)
	})
	if len(p.diagnostics) > 0 {
		return v, errors.New(p.diagnostics[0].Message)
	}
	return v, nil
}

// parseDirective parses a line that starts with #. One that is malformed opens,
// continues and ends nothing (§2.6.1).
func (p *parser) parseDirective() {
	pos := p.next().pos
	switch {
	case p.accept("Const"):
		p.parseConstDirective()
	case p.accept("If"):
		condition := p.parseCondition()
		p.ifs = append(p.ifs, openIf{pos: pos, settled: !p.active()})
		p.enterBranch(condition)
	case p.accept("ElseIf"):
		condition := p.parseCondition()
		if len(p.ifs) == 0 || p.ifs[len(p.ifs)-1].hasElse {
			p.failWith(diag.HashElseIfWithoutIf, pos, "")
		}
		p.enterBranch(condition)
	case p.accept("Else"):
		p.endDirective()
		if len(p.ifs) == 0 || p.ifs[len(p.ifs)-1].hasElse {
			p.failWith(diag.HashElseWithoutIf, pos, "")
		}
		p.ifs[len(p.ifs)-1].hasElse = true
		p.enterBranch(nil)
	case p.tok.key == "End", p.tok.key == "EndIf":
		if p.next().key == "End" {
			p.expect("If")
		}
		p.endDirective()
		if len(p.ifs) == 0 {
			p.failWith(diag.HashEndIfWithoutIf, pos, "")
		}
		p.ifs = p.ifs[:len(p.ifs)-1]
	case p.active(): // an excluded line may hold anything (MS-VBAL §3.4)
		p.expected("'If', 'ElseIf', 'Else', 'End If' or 'Const'")
	}
}

func (p *parser) endDirective() {
	if p.tok.kind != tokenEnd {
		p.expected("end of line")
	}
}

func (p *parser) parseCondition() Expr {
	condition := p.parseExpr()
	p.expect("Then")
	p.endDirective()
	return condition
}

// enterBranch starts a branch of the innermost #If; #Else has no condition.
func (p *parser) enterBranch(condition Expr) {
	open := &p.ifs[len(p.ifs)-1]
	open.active = false
	if open.settled {
		return
	}
	if condition == nil {
		open.active = true
	} else if v := p.evaluate(condition); v.Kind() == value.KindObject {
		p.failWith(diag.InvalidUseOfObject, condition.Pos(), "Nothing is no condition")
	} else {
		open.active = p.checked(condition.Pos())(value.Coerce(v, value.KindBoolean.Type())).Bool()
	}
	open.settled = open.active
}

// parseConstDirective defines a constant for the directives below it, even in an
// inactive branch (MS-VBAL §3.4.1).
func (p *parser) parseConstDirective() {
	name := p.parseName()
	p.expect("=")
	x := p.parseExpr()
	p.endDirective()
	key := strings.ToLower(name.Name)
	if _, ok := p.own[key]; ok {
		p.failWith(diag.DuplicateDeclaration, name.pos, name.Name)
	}
	p.own[key] = p.evaluate(x)
}

// directiveMode is how operators work in a directive: constants are Variants,
// and strings compare as text whatever the module's Option Compare.
var directiveMode = value.Mode{LeftVariant: true, RightVariant: true, CompareText: true}

// checked returns a function that passes on the result of an operation, or
// reports its failure at pos.
func (p *parser) checked(pos diag.Pos) func(value.Value, *value.Error) value.Value {
	return func(v value.Value, err *value.Error) value.Value {
		if err != nil { // VBC09310 stands for every failure of a directive's expression
			p.failWith(diag.TypeMismatch, pos, fmt.Sprintf("evaluating the expression raises error %d", err.Number))
		}
		// Each #Const could otherwise double the string of the one before.
		if v.Kind() == value.KindString && v.Str().Len() > maxDirectiveString {
			p.fail(pos, fmt.Sprintf("a directive cannot compute a string of more than %d characters", maxDirectiveString))
		}
		return v
	}
}

// evaluate computes a conditional compilation expression (MS-VBAL §5.6.16.2).
// An undefined constant is Empty.
func (p *parser) evaluate(x Expr) value.Value {
	check := p.checked(x.Pos())
	switch x := x.(type) {
	case *Literal:
		return x.Value
	case *Ident:
		key := strings.ToLower(x.Name)
		if v, ok := p.own[key]; ok {
			return v
		}
		v, ok := p.project[key]
		if !ok && p.profile.undefinedIsZero() {
			return value.NewInteger(0)
		}
		return v
	case *ParenExpr:
		return p.evaluate(x.X)
	case *UnaryExpr:
		return check(value.Unary(x.Op, p.evaluate(x.X), directiveMode))
	case *BinaryExpr:
		a, b := p.evaluate(x.X), p.evaluate(x.Y)
		if x.Op != value.OpIs {
			return check(value.Binary(x.Op, a, b, directiveMode))
		}
		if a.Kind() == value.KindObject && b.Kind() == value.KindObject {
			return value.NewBoolean(true) // Nothing is the only object here
		}
	case *IndexExpr:
		if name, ok := x.X.(*Ident); ok && len(x.Args) == 1 {
			if f := constant.Function(name.Name); f != nil {
				return check(f(p.evaluate(x.Args[0].Value)))
			}
		}
	}
	p.failWith(diag.ConstantRequired, x.Pos(), "")
	return value.Value{}
}
