package suite

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/vbal/vbal/cases"
	"github.com/vbal/vbal/harness/internal/paths"
)

const schemaPath = "../../../cases/case.schema.json"

func TestSchemaHasTheLoadersKeysAndNames(t *testing.T) {
	type object struct {
		Properties map[string]struct{ Enum []string }
	}
	var schema struct {
		object
		Defs map[string]object `json:"$defs"`
	}
	data, err := os.ReadFile(schemaPath)
	if err == nil {
		err = json.Unmarshal(data, &schema)
	}
	if err != nil {
		t.Fatal(err)
	}
	schema.Defs["file"] = schema.object
	for name, want := range map[string][]string{
		"file": slices.Concat(fileKeys, axisFileKeys), "part": cellKeys, "case": caseKeys, "row": rowKeys, "rowOffice": rowOfficeKeys, "module": moduleKeys,
		"options": OptionKeys, "advisory": LevelNames, "expectations": expectKeys, "procedure": procedureKeys,
		"instruction": instructionKeys, "diagnostic": diagnosticKeys, "step": stepKeys, "handler": handlerKeys, "error": errorKeys,
		"module.kind": moduleKinds, "options.build": builds, "options.erl": erlModes, "expectations.outcome": outcomes,
		"instruction.kind": instructionKinds, "handler.mode": handlerModes,
	} {
		def, key, isEnum := strings.Cut(name, ".")
		got := slices.Collect(maps.Keys(schema.Defs[def].Properties))
		if isEnum {
			got = slices.DeleteFunc(schema.Defs[def].Properties[key].Enum, func(s string) bool { return s == "" })
		}
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: the schema has %v, the loader %v", name, got, want)
		}
	}
}

// asJSON reads YAML as an editor does: keys are text, and so are dates.
func asJSON(t *testing.T, text string) any {
	var doc yaml.Node
	if err := yaml.Unmarshal([]byte(text), &doc); err != nil {
		t.Fatal(err)
	}
	var retag func(n *yaml.Node)
	retag = func(n *yaml.Node) {
		for i, child := range n.Content {
			if n.Kind == yaml.MappingNode && i%2 == 0 || child.Tag == "!!timestamp" {
				child.Tag = "!!str"
			}
			retag(child)
		}
	}
	retag(&doc)
	var value any
	if err := doc.Decode(&value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestSchemaAcceptsTheSuiteAndRefusesMistakes(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	names, err := paths.Walk(cases.FS, extensions...)
	if err != nil {
		t.Fatal(err)
	}
	texts := map[string]string{"every key": everyKey}
	for _, name := range names {
		data, err := fs.ReadFile(cases.FS, name)
		if err != nil {
			t.Fatal(err)
		}
		texts[name] = string(data)
	}
	for name, text := range texts {
		if err := schema.Validate(asJSON(t, text)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, text := range []string{oneCase + "expect: {}", oneCase + "expect: {ouput: []}",
		oneCase + "expect: {output: [], advisory: {behaviour: R4}}", oneCase + "expect: {trace: [{gosub: 0}]}", oneRow + "{id: a, expr: '1'}"} {
		if schema.Validate(asJSON(t, text)) == nil {
			t.Errorf("the schema accepts\n%s", text)
		}
	}
}

// The embed patterns name one depth and one extension, so a file elsewhere would never run.
func TestEveryCaseFileIsEmbedded(t *testing.T) {
	onDisk, err := paths.Walk(os.DirFS("../../../cases"), extensions...)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range onDisk {
		if _, err := fs.Stat(cases.FS, name); err != nil {
			t.Errorf("cases/%s is not embedded: name it cases/CHAPTER/NAME.yaml", name)
		}
	}
}
