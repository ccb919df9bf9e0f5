package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/vbal/vbal/harness/internal/process"
	"github.com/vbal/vbal/reports"
	"github.com/vbal/vbal/sdk"
)

const (
	// minStartTime is the least time allowed for an executor to start, however short --timeout is.
	minStartTime = 10 * time.Second

	// adapterStartTime replaces it for LibreOffice, which starts anew many times in
	// a run, and has taken over 10 s on a busy machine.
	adapterStartTime = time.Minute

	// returnTime is how long a Go executor has to return after its timeout before its goroutine is abandoned.
	returnTime = 250 * time.Millisecond

	maxMessage = 16 << 10
)

// A Pool runs requests on one executor, each with a fresh directory and a
// timeout, and survives whatever the executor does.
type Pool struct {
	Info sdk.Info

	timeout, startTime time.Duration
	workers            []*worker
	idle               chan *worker
	failure            atomic.Pointer[error]
	controls           controls
}

// A worker runs one request at a time.
type worker struct {
	executor sdk.Executor
	managed  Managed // the same, or nil for a Go executor
	dir      string  // empty; made on demand, and reused until a program touches it
	last     string  // the name of its latest request
}

// A Result is an observation, or the verdict that takes its place.
type Result struct {
	sdk.Observation
	Status  reports.Status // empty if the observation stands; else Crash, Timeout or NotRun
	Message string
	Notice  string // a fault that the request before this one caused
}

// Jobs returns how many requests can run at once.
func (p *Pool) Jobs() int { return len(p.workers) }

// Offers reports whether the executor can observe a level.
func (p *Pool) Offers(level sdk.Level) bool { return slices.Contains(p.Info.Levels, level) }

// Err returns why the pool has stopped running requests, such as an executor that no longer starts.
func (p *Pool) Err() error {
	if err := p.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// Each calls do for every number below n, as many at once as the pool has jobs.
func (p *Pool) Each(n int, do func(i int)) {
	var group errgroup.Group
	group.SetLimit(p.Jobs())
	for i := range n {
		group.Go(func() error { do(i); return nil })
	}
	_ = group.Wait() // none fails
}

// Observe runs one request, whose Dir it fills in.
func (p *Pool) Observe(ctx context.Context, req sdk.Request) Result {
	return p.ObserveAs(ctx, "an earlier program", req)
}

// ObserveAs is Observe for a request with a name, by which a later request's notice can blame it.
func (p *Pool) ObserveAs(ctx context.Context, name string, req sdk.Request) Result {
	w := <-p.idle
	defer func() { w.last = name; p.idle <- w }()
	first, retry := p.observe(ctx, w, req)
	if retry == nil {
		return first
	}
	second, _ := p.observe(ctx, w, req)
	switch {
	case second.Status == reports.NotRun && ctx.Err() == nil:
		return first // no new process starts
	case second.Status == "" && !retry.Benign:
		second.Notice = fmt.Sprintf("the executor failed after it answered %s, so %s ran again in a new process: %s", w.last, name, first.Message)
	}
	return second
}

// observe also returns the fault, if it is one that an earlier request may have caused.
func (p *Pool) observe(ctx context.Context, w *worker, req sdk.Request) (Result, *process.RetryError) {
	if ctx.Err() != nil || p.Err() != nil {
		return Result{Status: reports.NotRun}, nil
	}
	err := p.start(ctx, w)
	if err == nil && w.dir == "" {
		w.dir, err = os.MkdirTemp("", "vbal-")
	}
	if err != nil {
		if ctx.Err() == nil {
			p.failure.CompareAndSwap(nil, &err)
		}
		return Result{Status: reports.NotRun}, nil
	}

	req.Dir = w.dir
	limited, cancel := context.WithTimeoutCause(ctx, p.timeout, timeoutError(p.timeout))
	defer cancel()
	seen, err := w.run(limited, req)
	if err != nil || !isEmpty(w.dir) {
		w.discardDir()
	}
	retry, _ := errors.AsType[*process.RetryError](err)
	switch {
	case err != nil && ctx.Err() != nil:
		return Result{Status: reports.NotRun}, nil
	case errors.Is(err, timeoutError(p.timeout)):
		return fault(reports.Timeout, err), retry
	case err != nil:
		return fault(reports.Crash, err), retry
	}
	if err := validate(req, &seen); err != nil {
		return fault(reports.Crash, err), nil
	}
	return Result{Observation: seen}, nil
}

func fault(status reports.Status, err error) Result {
	message := strings.TrimSpace(err.Error())
	if len(message) > maxMessage {
		message = strings.ToValidUTF8(message[:maxMessage], "") + "…"
	}
	return Result{Status: status, Message: message}
}

type timeoutError time.Duration

func (t timeoutError) Error() string {
	return fmt.Sprintf("no answer within %v (see --timeout)", time.Duration(t))
}

func (p *Pool) start(ctx context.Context, w *worker) error {
	if w.managed == nil {
		return nil
	}
	ctx, cancel := context.WithTimeoutCause(ctx, p.startTime, timeoutError(p.startTime))
	defer cancel()
	return w.managed.Start(ctx)
}

func (w *worker) run(ctx context.Context, req sdk.Request) (sdk.Observation, error) {
	if w.managed != nil {
		return w.managed.Run(ctx, req)
	}
	var seen sdk.Observation
	err := errors.New("the executor ended its goroutine")
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer func() {
			if p := recover(); p != nil {
				err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
			}
		}()
		req.Modules = slices.Clone(req.Modules) // the report still needs them as they are
		seen, err = w.executor.Run(ctx, req)
	}()
	select {
	case <-done:
		if ctx.Err() == nil {
			return seen, err
		}
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(returnTime):
		}
	}
	return sdk.Observation{}, context.Cause(ctx)
}

// validate refuses an observation that does not say how the run ended.
func validate(req sdk.Request, seen *sdk.Observation) error {
	switch seen.Outcome {
	case sdk.OutcomeCompleted, sdk.OutcomeError, sdk.OutcomeCompileError, sdk.OutcomeHalted, sdk.OutcomeBreak,
		sdk.OutcomeStepLimit, sdk.OutcomeOutputLimit:
	case "":
		if _, excused := seen.Unsupported[sdk.LevelBehaviour]; req.Wants(sdk.LevelBehaviour) && !excused {
			return errors.New("malformed reply: it has no outcome")
		}
	default:
		return fmt.Errorf("malformed reply: unknown outcome %.80q", seen.Outcome)
	}
	return nil
}

func isEmpty(dir string) bool {
	entries, err := os.ReadDir(dir)
	return err == nil && len(entries) == 0
}

func (w *worker) discardDir() {
	_ = os.RemoveAll(w.dir) // a folder that cannot be removed is no verdict on a case or a run
	w.dir = ""
}

// Close waits for the requests in flight, ends every process and removes every
// directory. A later request starts what it needs again.
func (p *Pool) Close() error {
	errs := make([]error, len(p.workers))
	var wg sync.WaitGroup
	for i := range p.workers {
		w := <-p.idle
		wg.Go(func() {
			if w.managed != nil {
				errs[i] = w.managed.Close()
			}
			w.discardDir()
		})
	}
	wg.Wait()
	for _, w := range p.workers {
		p.idle <- w
	}
	return errors.Join(errs...)
}
