package check

// The file statements (§5.4.5), Debug.Print and the graphics statements (§5.4.6).

import (
	"cmp"
	"slices"

	"github.com/vbal/vbal/sdk/checked"
	"github.com/vbal/vbal/sdk/diag"
	"github.com/vbal/vbal/sdk/symbol"
	"github.com/vbal/vbal/sdk/syntax"
	"github.com/vbal/vbal/sdk/value"
)

func (c *checker) fileStmt(s syntax.Stmt) checked.Stmt {
	switch s := s.(type) {
	case *syntax.DebugPrintStmt:
		return &checked.Print{Items: c.outputList(s.Items)}
	case *syntax.PrintStmt:
		return &checked.Print{File: c.number(s.File), Items: c.outputList(s.Items)}
	case *syntax.WriteStmt:
		return &checked.Print{Write: true, File: c.number(s.File), Items: c.outputList(s.Items)}
	case *syntax.OpenStmt:
		return c.openStmt(s)
	case *syntax.CloseStmt:
		closing := &checked.Close{}
		for _, x := range s.Files {
			closing.Files = append(closing.Files, c.number(x))
		}
		return closing
	case *syntax.SeekStmt:
		return &checked.Seek{File: c.number(s.File), Position: c.number(s.Position)}
	case *syntax.LockStmt:
		return &checked.Lock{Unlock: s.Unlock, File: c.number(s.File), From: c.number(s.From), To: c.number(s.To)}
	case *syntax.LineInputStmt:
		return &checked.LineInput{File: c.number(s.File), Target: c.stringVariable(s.Target, diag.TypeMismatch)}
	case *syntax.WidthStmt:
		return &checked.Width{File: c.number(s.File), Width: c.number(s.Width)}
	case *syntax.InputStmt:
		input := &checked.Input{File: c.number(s.File)}
		for _, x := range s.Targets {
			e := c.boundVariable(x)
			if !e.Type().Kind.Scalar() {
				c.report(diag.TypeMismatch, x, "Input cannot read "+e.Type().String())
			}
			input.Targets = append(input.Targets, e)
		}
		return input
	case *syntax.PutStmt:
		return &checked.Put{File: c.number(s.File), Record: c.number(s.Record), Value: c.stored(c.expr(s.Value), s.Value)}
	case *syntax.GetStmt:
		return &checked.Get{File: c.number(s.File), Record: c.number(s.Record), Target: c.stored(c.boundVariable(s.Target), s.Target)}
	case *syntax.NameStmt:
		return &checked.Name{Old: c.as(s.Old, value.TypeString), New: c.as(s.New, value.TypeString)}
	case *syntax.ObjectPrintStmt:
		var args []checked.Expr
		for _, item := range c.outputList(s.Items) {
			if item.Kind == syntax.OutputValue {
				args = append(args, item.Value)
			}
		}
		return c.drawingMethod(s.Callee, args)
	case *syntax.GraphicsStmt:
		return c.graphicsStmt(s)
	}
	return nil
}

// number binds a file number, a position or a length, which may be of any numeric type.
func (c *checker) number(x syntax.Expr) checked.Expr { return c.as(x, value.TypeDouble) }

// stored checks the data of Put or Get, which cannot be or contain an object.
func (c *checker) stored(e checked.Expr, at syntax.Node) checked.Expr {
	if t := element(e.Type()); t.Kind == value.KindObject || c.records[t].objects {
		c.report(diag.TypeMismatch, at, "a file cannot hold "+e.Type().String())
	}
	return e
}

func (c *checker) openStmt(s *syntax.OpenStmt) checked.Stmt {
	writes := s.Access == syntax.AccessWrite || s.Access == syntax.AccessReadWrite
	reads := s.Access == syntax.AccessRead || s.Access == syntax.AccessReadWrite
	if s.Mode == syntax.ModeInput && writes || s.Mode == syntax.ModeOutput && reads ||
		s.Mode == syntax.ModeAppend && s.Access == syntax.AccessRead {
		c.report(diag.InvalidFileAccess, s, "")
	}
	return &checked.Open{
		Path: c.as(s.Path, value.TypeString), File: c.number(s.File), Length: c.number(s.Len),
		Mode: s.Mode, Access: s.Access, Lock: s.Lock,
	}
}

func (c *checker) outputList(items []*syntax.OutputItem) []checked.OutputItem {
	list := make([]checked.OutputItem, len(items))
	for i, item := range items {
		list[i] = checked.OutputItem{Kind: item.Kind, Separator: item.Separator}
		if item.Kind != syntax.OutputValue {
			list[i].Value = c.number(item.X)
			continue
		}
		list[i].Value = c.expr(item.X)
		if t := list[i].Value.Type(); t.Kind.Aggregate() && !isBytes(t) {
			c.report(diag.TypeMismatch, item.X, t.String()+" cannot be printed")
		}
	}
	return list
}

// graphicsMethods holds, by Key, how many points each method takes, and how many arguments after them.
var graphicsMethods = map[string]struct{ points, others int }{
	symbol.Key("Line"): {2, 1}, symbol.Key("Circle"): {1, 5}, symbol.Key("PSet"): {1, 1}, symbol.Key("Scale"): {2, 0},
}

// graphicsStmt passes flags and then every argument of the method, with 0 for one that is left out.
// §5.4.6 leaves the flags' values open: here each fact about how the statement is written has a bit.
func (c *checker) graphicsStmt(s *syntax.GraphicsStmt) checked.Stmt {
	method := graphicsMethods[symbol.Key(nameOf(s.Callee))]
	var operands []syntax.Expr // nil where left out
	facts := []bool{s.Box == "B", s.Box == "BF"}
	for _, p := range []*syntax.Point{s.From, s.To}[:method.points] {
		p = cmp.Or(p, &syntax.Point{})
		operands, facts = append(operands, p.X, p.Y), append(facts, p.Step)
	}
	others := make([]syntax.Expr, max(method.others, len(s.Args)))
	for i, a := range s.Args {
		others[i] = a.Value
	}
	var args []checked.Expr
	for _, x := range append(operands, others...) {
		args, facts = append(args, cmp.Or(c.number(x), constantExpr(value.NewInteger(0)))), append(facts, x == nil)
	}
	return c.drawingMethod(s.Callee, slices.Insert(args, 0, flags(facts)))
}

func flags(facts []bool) checked.Expr {
	var bits int16
	for i, holds := range facts {
		if holds {
			bits |= 1 << i
		}
	}
	return constantExpr(value.NewInteger(bits))
}

// drawingMethod calls Print or a graphics method late. Only a form could go without an object.
func (c *checker) drawingMethod(callee syntax.Expr, args []checked.Expr) checked.Stmt {
	m, ok := callee.(*syntax.MemberExpr)
	if !ok {
		c.report(diag.ProcedureNotDefined, callee, nameOf(callee))
		return nil
	}
	owner := c.owner(m)
	if owner.namespace != nil || !mayBeObject(owner.expr.Type()) {
		c.report(diag.InvalidQualifier, owner.at, m.Name.Name+" needs an object")
		return nil
	}
	late := &checked.Late{Typed: checked.Typed{T: value.TypeVariant}, Target: owner.expr, Name: m.Name.Name}
	for _, e := range args {
		late.Arguments = append(late.Arguments, checked.Argument{Value: e})
	}
	return &checked.Invoke{Callee: late}
}
