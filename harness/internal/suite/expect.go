package suite

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/vbal/vbal/harness/internal/strict"
	"github.com/vbal/vbal/sdk"
)

var (
	expectKeys      = []string{"lowering", "diagnostics", "trace", "output", "error", "outcome"}
	officeKeys      = slices.Concat(expectKeys, []string{"advisory"})
	procedureKeys   = []string{"instructions", "labels"}
	instructionKeys = []string{"kind", "target", "targets", "else", "end", "matching", "with"}
	diagnosticKeys  = []string{"code", "line", "column", "module"}
	stepKeys        = []string{"pc", "proc", "gosub", "depth", "line", "handler"}
	handlerKeys     = []string{"mode", "target", "active", "fault"}
	errorKeys       = []string{"number", "line", "module", "code"}
	outcomes        = []string{"completed", "error", "compile-error", "halted", "break"}
	handlerModes    = []string{"off", "goto", "resume-next"}

	// instructionKinds are the 25 of §3.5.2.
	instructionKinds = []string{
		"Simple", "Jump", "JumpTable", "GoSub", "GoSubTable", "Return", "ExitProcedure", "ExitLoop", "Break", "Halt",
		"ConditionalBranch", "LoopBack", "ForOpener", "ForNext", "ForEachOpener", "ForEachNext", "With", "Select",
		"OnErrorGoTo", "OnErrorDisable", "OnErrorResumeNext", "ResumeCurrentStatement", "ResumeNext", "ResumeLabel", "RaiseError",
	}
)

// expect replaces e key by key. A null removes an expectation, and so does a
// new one that rules it out: an outcome of completed removes an inherited error.
func (d *decoder) expect(r strict.Record, e Expect) Expect {
	if v := r.Get("lowering"); v != nil {
		e.Lowering = d.lowering(v)
	}
	if v := r.Get("diagnostics"); v != nil {
		e.Diagnostics = d.diagnostics(v)
		if len(e.Diagnostics) > 0 {
			e.Trace, e.Output, e.Error, e.Outcome = nil, nil, nil, ""
		} else if e.Outcome == sdk.OutcomeCompileError {
			e.Outcome = ""
		}
	}
	if v := r.Get("outcome"); v != nil {
		if e.Outcome = ""; !strict.Absent(v) {
			e.Outcome = sdk.Outcome(d.OneOf(v, "outcome", outcomes))
		}
		if e.Outcome != "" && e.Outcome != sdk.OutcomeError {
			e.Error = nil
		}
		if e.Outcome == sdk.OutcomeCompileError {
			e.Trace, e.Output = nil, nil
		}
	}
	if v := r.Get("error"); v != nil {
		e.Error = d.unhandledError(v)
		if r.Get("outcome") == nil && (e.Error != nil || e.Outcome == sdk.OutcomeError) {
			e.Outcome = ""
		}
		if e.Error == nil && e.Outcome == "" && len(e.Diagnostics) == 0 {
			e.Outcome = sdk.OutcomeCompleted
		}
	}
	if v := r.Get("trace"); v != nil {
		e.Trace = d.trace(v)
	}
	if v := r.Get("output"); v != nil {
		e.Output = d.output(v)
	}
	return e
}

// settle fills in the outcome that follows from the other keys, and refuses
// expectations that are empty or that no runtime could meet.
func (d *decoder) settle(n *yaml.Node, e Expect) Expect {
	var implied sdk.Outcome
	switch {
	case len(e.Diagnostics) > 0:
		implied = sdk.OutcomeCompileError
	case e.Error != nil:
		implied = sdk.OutcomeError
	case e.Output != nil && e.Outcome == "":
		implied = sdk.OutcomeCompleted
	}
	if e.Outcome == "" {
		e.Outcome = implied
	}
	switch {
	case implied != "" && e.Outcome != implied:
		d.Errorf(n, "outcome is %s, but the other keys imply %s", e.Outcome, implied)
	case e.Outcome == sdk.OutcomeCompileError && (e.Error != nil || len(e.Trace) > 0 || orZero(e.Output) != ""):
		d.Errorf(n, "a program that does not compile has no error, trace or output (under office, diagnostics: [] says that it compiles)")
	case e.Outcome == sdk.OutcomeCompileError && e.Diagnostics != nil && len(e.Diagnostics) == 0:
		d.Errorf(n, "outcome is compile-error, but diagnostics: [] says that the program compiles")
	case n.Kind == yaml.MappingNode && e.Levels() == nil:
		d.Errorf(n, "the case expects nothing: give one of %s", strings.Join(expectKeys, ", "))
	}
	return e
}

func (d *decoder) lowering(n *yaml.Node) []Procedure {
	var procedures []Procedure
	for _, p := range d.Pairs(n, "lowering") {
		r := d.Record(p.Value, "a procedure", procedureKeys)
		procedure := Procedure{Name: p.Key.Value}
		for item := range d.List(r.Need("instructions"), "instructions") {
			procedure.Instructions = append(procedure.Instructions, d.instruction(item))
		}
		if labels := r.Get("labels"); !strict.Absent(labels) {
			procedure.Labels = d.labels(labels)
		}
		procedures = append(procedures, procedure)
	}
	if n.Kind == yaml.MappingNode && len(n.Content) == 0 {
		d.Errorf(n, "lowering names no procedure, so it expects nothing")
	}
	return procedures
}

func (d *decoder) instruction(n *yaml.Node) sdk.Instruction {
	r := d.Record(n, "an instruction", instructionKeys)
	offset := func(key string) *int { return d.Int(r.Get(key), key, 0) }
	in := sdk.Instruction{
		Kind:   d.OneOf(r.Need("kind"), "instruction kind", instructionKinds),
		Target: offset("target"), Else: offset("else"), End: offset("end"), Matching: offset("matching"), With: offset("with"),
	}
	for item := range d.List(r.Get("targets"), "targets") {
		in.Targets = append(in.Targets, d.Int(item, "a target", 0))
	}
	return in
}

func (d *decoder) labels(n *yaml.Node) map[string]int {
	labels := map[string]int{}
	for _, p := range d.Pairs(n, "labels") {
		name := p.Key.Value
		if number, err := strconv.Atoi(name); err == nil {
			name = strconv.Itoa(number) // 010 is 10 (R10)
		}
		labels[name] = d.number(p.Value, "a label's offset", 0)
	}
	return labels
}

// number is Int for a value that may not be null.
func (d *decoder) number(n *yaml.Node, what string, least int) int {
	if n != nil && strict.Absent(n) {
		d.Errorf(n, "%s must be a decimal whole number", what)
	}
	return orZero(d.Int(n, what, least))
}

func (d *decoder) diagnostics(n *yaml.Node) []sdk.Diagnostic {
	if strict.Absent(n) {
		return nil
	}
	list := []sdk.Diagnostic{}
	for item := range d.List(n, "diagnostics") {
		r := d.Record(item, "a diagnostic", diagnosticKeys)
		list = append(list, sdk.Diagnostic{
			Code:   d.OneOf(r.Need("code"), "diagnostic code", d.catalogue.codes),
			Line:   d.number(r.Need("line"), "line", 1),
			Column: d.number(r.Get("column"), "column", 1),
			Module: d.String(r.Get("module"), "module"),
		})
	}
	return list
}

func (d *decoder) trace(n *yaml.Node) []Step {
	if strict.Absent(n) {
		return nil
	}
	steps := []Step{}
	for item := range d.List(n, "trace") {
		r := d.Record(item, "a step", stepKeys)
		s := Step{
			Pc:    d.number(r.Need("pc"), "pc", 0),
			Proc:  d.String(r.Get("proc"), "proc"),
			GoSub: d.Int(r.Get("gosub"), "gosub", 0),
			Depth: d.Int(r.Get("depth"), "depth", 1),
			Line:  d.Int(r.Get("line"), "line", 0),
		}
		if handler := r.Get("handler"); !strict.Absent(handler) {
			h := d.Record(handler, "handler", handlerKeys)
			s.Mode = sdk.HandlerMode(d.OneOf(h.Get("mode"), "handler mode", handlerModes))
			s.Active = d.Bool(h.Get("active"), "active")
			s.Target, s.Fault = d.handlerOffset(h, "target"), d.handlerOffset(h, "fault")
		}
		steps = append(steps, s)
	}
	return steps
}

func (d *decoder) handlerOffset(r strict.Record, key string) *int {
	n := r.Get(key)
	if n != nil && strict.Absent(n) {
		return new(NoOffset)
	}
	return d.Int(n, key, 0)
}

func (d *decoder) output(n *yaml.Node) *string {
	if strict.Absent(n) {
		return nil
	}
	if n.Kind != yaml.SequenceNode {
		return new(d.String(n, "output"))
	}
	var text strings.Builder
	for _, line := range n.Content {
		text.WriteString(d.String(line, "a line of output") + "\n")
	}
	return new(text.String())
}

func (d *decoder) unhandledError(n *yaml.Node) *sdk.UnhandledError {
	if strict.Absent(n) {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		return &sdk.UnhandledError{Number: d.number(n, "error", math.MinInt32)}
	}
	r := d.Record(n, "error", errorKeys)
	return &sdk.UnhandledError{
		Number: d.number(r.Need("number"), "number", math.MinInt32),
		Line:   d.number(r.Get("line"), "line", 1),
		Module: d.String(r.Get("module"), "module"),
		Code:   d.String(r.Get("code"), "code"),
	}
}
