package vary

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vbal/vbal/harness/internal/runner"
	"github.com/vbal/vbal/harness/internal/suite"
	"github.com/vbal/vbal/runtime"
	"github.com/vbal/vbal/sdk"
)

// sampleSize is how many cases of the suite are rewritten in every way. docs/varying.md has the command for all of them.
const sampleSize = 300

// Each of these cases has a meaning that some rewrite would change but for one of its conditions.
var delicate = strings.Fields(`arithmetic-double-target-takes-unrounded-single-sum arithmetic-long-target-rounds-from-all-80-bits
	bounds-largest-array coerce-object-number-early-bound-object-parameter compare-default-text enum-variable-is-long
	event-handler-empty-with-wrong-parameters fixed-string-length-limits for-each-holds-collection for-header-error-skipped
	for-variant-unranked let-collection-item let-infinity-is-stored literal-named-lowest-long-negates-to-itself option-base-one
	property-bare-name-in-class redim-restates-element-type redim-variant-deftype simple-name-enum-before-member
	simple-name-left-passes-over-property strptr-copy suffix-against-equals-sign syntax-string-against-name-neighbour
	syntax-value-against-parentheses-neighbour varptr-parameters condition-collection convert-cdate-over len-of-element
	call-default-member constant-expression-abs-lowest-long literal-ampersand-after-large-number suffix-on-reserved-function
	copy-route.records.into-object deftype-redim-other-module-variant for-each-header-error-empty-body
	for-each-header-error-same-line-next local-declared-after-use-of-module-variable redim-implicit-variable
	member-access-on-date-as-statement print-tab-before-expression`)

func TestTheReferencePassesEveryRewrite(t *testing.T) {
	for seed, profile := range []sdk.Profile{sdk.ProfileRDVBAL, sdk.ProfileOffice} {
		t.Run(string(profile), func(t *testing.T) {
			t.Parallel()
			o := options(t)
			o.Paths, o.Executor, o.Profile, o.Seed = nil, runner.Reference, string(profile), uint64(seed)
			v := newVarier(t, o, runtime.NewExecutor())
			var sample []*suite.Case
			for i, c := range v.order() {
				if i < sampleSize || slices.Contains(delicate, c.ID) {
					sample = append(sample, c.Case)
				}
			}
			v.plan.Selected = sample
			result, err := v.run(t.Context())
			if err != nil || !result.Passed() || result.Stopped != "" || result.Programs < 50*sampleSize {
				t.Error(err, result.Summary(3))
			}
		})
	}
}

func TestEveryRewriteChangesSomeCase(t *testing.T) {
	s, err := suite.Load(nil, sdk.ProfileRDVBAL)
	if err != nil {
		t.Fatal(err)
	}
	idle := slices.Clone(Rewrites)
	for _, c := range s.Cases {
		if len(idle) == 0 {
			return
		}
		if p := read(c, sdk.ProfileRDVBAL); p != nil && variable(c) {
			idle = slices.DeleteFunc(idle, func(r *Rewrite) bool {
				found := r.sites(p)
				return len(found) > 0 && !slices.Equal(rewritten(c, found[:1]).Modules, c.Modules)
			})
		}
	}
	for _, r := range idle {
		t.Errorf("%s changes no case", r.Name)
	}
}

func TestTheDocsListTheRewrites(t *testing.T) {
	page, err := os.ReadFile("../../../docs/varying.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range Rewrites {
		if row := fmt.Sprintf("| `%s` | %s | %s |\n", r.Name, r.Does, r.Rule); !strings.Contains(string(page), row) {
			t.Errorf("docs/varying.md lacks the row\n%s", row)
		}
	}
}
