package spec_test

import (
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"
	"gopkg.in/yaml.v3"

	"github.com/vbal/vbal/harness/ginkgotest"
	"github.com/vbal/vbal/reports"
)

// leftOut gives the reason for each cell that an argument table lacks. An entry is a row and then its columns,
// each a pattern of path.Match.
var leftOut = map[string][]string{
	"the profiles differ, and a case of its own has both results": {
		"dateadd-date null", "datediff-date[12] null", "datepart-date null", "datediff-firstweekofyear true",
		"datevalue-date long double currency", "timevalue-time long double currency", "timeserial-hour true",
		"format-expression empty null", "formatnumber-expression null", "string-*character true",
		"formatcurrency-expression null", "formatpercent-expression null",
	},
	"another row or case has it": {
		"hex-positive *", "oct-positive *", "dictionary-item-value object nothing", "dictionary-item-value-set *",
		"string-character text variant word", "choose-index single double double-up currency",
		"format-expression word", "formatdatetime-expression null", "timevalue-time null",
		"kill-pathname zero-length", "tab true empty", "*-firstdayofweek empty", "*-firstweekofyear empty",
		"formatdatetime-namedformat empty", "formatcurrency-expression true", "partition-number true",
		"error-*errornumber true", "error-errornumber error",
		"string-*character empty", "string-character object", "deletesetting-section bytes true null", "deletesetting-key bytes true null",
	},
	"the Variant twin has it, and a $ form that is written apart goes wrong in the other columns first": {
		"*-dollar-* byte long integer single double* currency decimal date text* variant fixed object",
		"*-dollar-* word zero-length null error array huge", "format-dollar-expression empty",
	},
	"no Byte holds the row's number": {"dateserial-year byte", "strconv-localeid byte", "errobject-raise-number byte"},
	"the locale decides": {
		"cdate-expression text*", "cvdate-expression text*", "isdate-expression text",
	},
	"the host decides": {
		"hex-number double currency variant text", "oct-number double currency variant text",
		"chdrive-drive long double currency variant fixed bytes object true",
	},
	"it would use the settings of another application": {"*setting*-appname long double currency true"},
	"no source says how this Variant parameter reads it": {
		"curdir-*drive *", "kill-pathname *", "environ-*expression *", "freefile-rangenumber *",
		"errobject-raise-source *", "errobject-raise-description *", "errobject-raise-help* *",
		"getsetting-default bytes null error array", "switch-varexpr text-* object word",
		"mid*-length date", "instr*-arg1 date", "dictionary-key-value object", "input*-filenumber word error array huge",
		"*-due date object", "*-fv date object true", "fv-pv date object true", "*-guess date object true",
		"ddb-factor date object true",
	},
	"no source gives the result, or the error's number, for this value": {
		"*-pathname zero-length empty", "filecopy-destination zero-length empty", "*setting*-* zero-length empty",
		"callbyname-procname zero-length empty", "callbyname-calltype true empty", "createobject-class zero-length empty",
		"rgb-* true", "partition-start true", "partition-stop true empty", "partition-interval true empty", "choose-index huge",
		"errobject-raise-number true", "inputb-*number true", "format-*format true", "len true empty", "lock true empty",
		"*-cost true empty", "*-salvage true", "sln-life true", "*-rate true", "*-nper true", "[fp]v-nper empty",
		"string-character bytes", "dictionary-comparemode-value object true null error array",
	},
	"the last digits of an iteration decide":                 {"rate-pv true empty", "rate-guess empty"},
	"MS-VBAL's rule may be a slip, and no recording decides": {"cvdate-expression null", "str-*number true", "chrb-*charcode true"},
	"the specifications and the VBA reference disagree": {
		"cdec-expression error", // MS-VBAL gives CDec no rule for an Error; the page on CVErr lets every conversion take one
		"*-compare true",        // RD-VBAL raises 5 for -1, which the VBA reference names vbUseCompareOption
	},
}

// axisColumns returns the columns that the table of a cell takes from an axis. The report names only those in use.
func axisColumns(c reports.Case) (ids []string) {
	type table struct {
		ID      string
		Columns yaml.Node
	}
	for _, t := range decode[struct{ Tables []table }](strings.TrimPrefix(c.File, "cases/")).Tables {
		if id, _, _ := strings.Cut(c.Cell.Table, "."); t.ID == id && t.Columns.Kind == yaml.ScalarNode {
			for _, column := range decode[struct{ Axis []struct{ ID string } }]("axes/" + t.Columns.Value + ".yaml").Axis {
				ids = append(ids, column.ID)
			}
		}
	}
	return ids
}

// missingCells lists the places without a case in the argument tables of the library and the file statements.
func missingCells(all []reports.Case) (missing []reports.Cell) {
	present, rows, columns := map[reports.Cell]bool{}, map[reports.Cell]bool{}, map[string][]string{}
	for _, c := range all {
		library := strings.HasPrefix(c.Section, "6.1") || strings.HasPrefix(c.Section, "ext.")
		ofArguments := c.Cell != nil && (library && strings.Contains(c.Cell.Table, "-argument") || c.Cell.Table == "file-whole-operand")
		if !ofArguments {
			continue
		}
		table := c.Cell.Table
		if columns[table] == nil {
			columns[table] = axisColumns(c)
		}
		if !slices.Contains(columns[table], c.Cell.Column) {
			columns[table] = append(columns[table], c.Cell.Column)
		}
		rows[reports.Cell{Table: table, Row: c.Cell.Row}] = true
		present[reports.Cell{Table: table, Row: c.Cell.Row, Column: c.Cell.Column}] = true
	}
	for cell := range rows {
		for _, cell.Column = range columns[cell.Table] {
			if !present[cell] {
				missing = append(missing, cell)
			}
		}
	}
	return missing
}

var _ = Describe("The argument tables", Label("suite"), func() {
	It("have a cell in each column of each row, or a reason why not", func() {
		suite, err := ginkgotest.Inventory()
		Expect(err).NotTo(HaveOccurred())
		gaps := map[string][]string{}
		for _, cell := range missingCells(suite.Cases) {
			gaps[cell.Table+"."+cell.Row+"."+cell.Column] = []string{cell.Row + " " + cell.Column}
		}
		var patterns []string
		for _, entry := range entries(leftOut) {
			words := strings.Fields(entry)
			for _, column := range words[1:] {
				patterns = append(patterns, words[0]+" "+column)
			}
		}
		missing, needless := unexcused(gaps, patterns)
		expectNone("cells that are missing, with no reason in leftOut", missing)
		expectNone("entries of leftOut that excuse no cell", needless)
	})
})
