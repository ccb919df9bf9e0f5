// The conformance suite as Ginkgo specs: every case on the reference runtime,
// the API rules of §3.5.5, and the checks on the suite itself.
//
//	ginkgo ./spec
//	ginkgo ./spec -- --section 5.4.2.14 --executor my-runtime.yaml
package spec_test

import (
	"os"
	goruntime "runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/vbal/vbal/harness/ginkgotest"
	"github.com/vbal/vbal/runtime"
)

func TestSpec(t *testing.T) {
	debug.SetGCPercent(250) // Ginkgo keeps every spec, so a collection frees little
	RegisterFailHandler(Fail)
	RunSpecs(t, "RD-VBAL conformance")
}

var _ = ginkgotest.Describe(runtime.NewExecutor(), "--jobs", jobs(),
	"--json", "../reports/out/report.json", "--html", "../reports/out/report.html")

// jobs lets the reference run ahead of the specs. Another executor keeps the default of one.
func jobs() string {
	if slices.ContainsFunc(os.Args, func(arg string) bool { return strings.Contains(arg, "-executor") }) {
		return "1"
	}
	return strconv.Itoa(min(goruntime.GOMAXPROCS(0), 4)) // Ginkgo takes the results one at a time, so more gain nothing
}
