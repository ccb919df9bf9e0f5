package harness_test

import (
	"context"
	"errors"
	"testing"

	"github.com/vbal/vbal/harness"
	"github.com/vbal/vbal/reports"
	"github.com/vbal/vbal/runtime"
	"github.com/vbal/vbal/sdk"
	"github.com/vbal/vbal/sdk/symbol"
)

// An idle executor has no name, and says that every program ends in End.
type idle struct{}

func (idle) Describe() sdk.Info { return sdk.Info{Levels: []sdk.Level{sdk.LevelBehaviour}} }

func (idle) Run(context.Context, sdk.Request) (sdk.Observation, error) {
	return sdk.Observation{Outcome: sdk.OutcomeHalted}, nil
}

func TestRun(t *testing.T) {
	t.Chdir(t.TempDir())
	const one = "--case=gosub-to-end-label"
	if r, err := harness.Run(t.Context(), runtime.NewExecutor(), one); err != nil || len(r.Cases) != 1 || r.Cases[0].Status != reports.Pass {
		t.Errorf("got %v, want one pass", err)
	}
	if r, err := harness.Run(t.Context(), idle{}, one, "--json=r.json"); !errors.Is(err, harness.ErrFailed) || r.Cases[0].Status != reports.Fail {
		t.Errorf("got %v, want ErrFailed and the report", err)
	}
	if _, err := reports.Read("r.json"); err != nil {
		t.Error(err)
	}
	if r, err := harness.Run(t.Context(), idle{}, "--bogus"); r != nil || err == nil || errors.Is(err, harness.ErrFailed) {
		t.Errorf("got %v, want wrong use and no report", err)
	}
}

// A blind executor offers behaviour alone.
type blind struct{ sdk.Executor }

func (b blind) Describe() sdk.Info {
	info := b.Executor.Describe()
	info.Levels = []sdk.Level{sdk.LevelBehaviour}
	return info
}

// The suite counts steps, so it always has an observer. vbal run has none.
func TestTheReferenceBehavesTheSameUnobserved(t *testing.T) {
	unobserved := sdk.NewExecutor(runtime.NewExecutor().Describe(), func(s *sdk.Session) (sdk.ProcedureInvoker, symbol.SymbolResolver) {
		s.Observer = nil
		return runtime.Start(s)
	})
	r, err := harness.Run(t.Context(), blind{unobserved})
	if r == nil {
		t.Fatal(err)
	}
	for _, c := range r.Cases {
		if c.Status != reports.Pass && c.Status != reports.Unsupported {
			t.Errorf("%s: %s", c.ID, c.Status)
		}
	}
	if err != nil {
		t.Error(err)
	}
}
