// Package batch runs a program to its end with no debugger, and reports on it as Hadoop does.
// The command line and the conformance tests both run programs through it.
package batch

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"runtime/metrics"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/hints"
	"github.com/mrplay/mrplay/internal/view"
)

// Settings say where a program runs, and who hears of it. Only FS is required.
type Settings struct {
	FS        vfs.FS
	Dir       string
	Seed      uint64
	MaxMemory int64 // bytes; 0 for the default

	Stdout io.Writer
	Stderr io.Writer // takes the log too
	Calls  io.Writer // takes a line for each call and return; this slows the run
	// Recheck asks for the hints that need more runs, however large the input.
	Recheck bool
	// Progress is called many times a second while a job runs, and when it is done.
	Progress func(*engine.JobRun)
}

// Result is how a program ended.
type Result struct {
	Status int
	// Failure is the exception that ended main, or else that of the first job that failed. It has been logged.
	Failure error
	// Counters are those that were logged, in the form of CountersTSV.
	Counters string
	Hints    []view.Hint
	// MoreHints says that the checks which need more runs were left out, because the input is large.
	MoreHints bool
	// Err is why the program could not run to its end: it was stopped, or needs what mrplay lacks.
	Err error
}

// Stopped is the error of a run whose context has ended.
type Stopped struct{ Cause error }

func (s Stopped) Error() string { return s.Cause.Error() }
func (s Stopped) Unwrap() error { return s.Cause }

// Fatal is true: a program cannot catch this.
func (Stopped) Fatal() bool { return true }

// Go runs a job that is written in Go.
func Go(ctx context.Context, settings Settings, job engine.Job) Result {
	r := newRun(ctx, settings)
	r.maxHeap = settings.MaxMemory
	run, err := r.runner.Run(job)
	if run != nil {
		r.jobDone(run, true, func(err error) string { return "java.lang.Exception: " + err.Error() + "\n" + causes(err) })
	} else if !exception.IsFatal(err) {
		fmt.Fprintf(r.Stderr, "Exception in thread \"main\" %v\n%s", err, causes(errors.Unwrap(err)))
	}
	if exception.IsFatal(err) {
		return r.finish(Result{Status: 1, Err: err})
	} else if err != nil {
		return r.finish(Result{Status: 1, Failure: err})
	}
	return r.finish(Result{})
}

func causes(err error) string {
	var text strings.Builder
	for ; err != nil; err = errors.Unwrap(err) {
		fmt.Fprintf(&text, "Caused by: %v\n", err)
	}
	return text.String()
}

// run is the trace.Observer of one program's run.
type run struct {
	Settings
	ctx     context.Context
	runner  *engine.Runner
	calls   *bufio.Writer
	hints   hints.Watcher
	counted []*engine.JobRun // the jobs whose counters were logged
	maxHeap int64            // bytes; 0 for no limit
	steps   int64            // at the last pulse
}

func newRun(ctx context.Context, settings Settings) *run {
	settings.Stdout, settings.Stderr = cmp.Or(settings.Stdout, io.Discard), cmp.Or(settings.Stderr, io.Discard)
	r := &run{Settings: settings, ctx: ctx}
	r.runner = &engine.Runner{FS: r.FS, Dir: r.Dir, Seed: r.Seed, Trace: trace.New(r)}
	r.hints.Watch(r.runner)
	if r.Calls != nil {
		r.calls = bufio.NewWriter(r.Calls)
	}
	return r
}

// stepsPerPulse is a few milliseconds' worth.
const stepsPerPulse = 1 << 18

// Step implements trace.Observer.
func (r *run) Step(step trace.Step) (skip int64, err error) {
	if step.Milestone {
		r.logMilestone(step)
	}
	skip = stepsPerPulse
	if r.calls != nil {
		r.writeCall(step)
		skip = 0
	}
	if steps := r.runner.Trace.Counts().Address(); step.Milestone || steps-r.steps >= stepsPerPulse/8 {
		r.steps = steps
		err = r.Pulse()
	}
	return skip, err
}

func (r *run) writeCall(step trace.Step) {
	if step.Event == trace.MapStart || step.Event == trace.Fetched {
		fmt.Fprintf(r.calls, "task %s\n", r.runner.Current.Task.ID)
	} else if job := r.runner.Current; job != nil && job.Task != nil {
		trace.WriteCall(r.calls, step, r.runner.Trace.Stack())
	}
}

// Pulse implements trace.Observer.
func (r *run) Pulse() error {
	job := r.runner.Current
	if job != nil && r.Progress != nil {
		r.Progress(job)
	}
	if r.ctx.Err() != nil {
		return Stopped{context.Cause(r.ctx)}
	}
	if r.maxHeap > 0 && heapBytes() > r.maxHeap {
		if runtime.GC(); heapBytes() > r.maxHeap {
			return Stopped{ErrOutOfMemory}
		}
	}
	return nil
}

// ErrOutOfMemory stops a run in which the engine needs more than Settings.MaxMemory.
var ErrOutOfMemory = errors.New("java.lang.OutOfMemoryError: Java heap space")

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func (r *run) finish(result Result) Result {
	for _, job := range r.runner.Jobs {
		if !exception.IsFatal(job.Err) {
			result.Failure = cmp.Or(result.Failure, job.Err)
		} else if result.Err != nil {
			r.dropOutput(job)
		}
	}
	if r.hints.Finish(); result.Err == nil && r.hints.CanRecheck() && (r.Recheck || r.hints.Small()) {
		r.Progress = nil
		result.Err = r.hints.Recheck(r.Pulse)
	}
	result.Counters, result.Hints, result.MoreHints = CountersTSV(r.counted), r.hints.Hints(), r.hints.CanRecheck()
	if r.calls != nil {
		result.Err = cmp.Or(result.Err, r.calls.Flush())
	}
	return result
}

// dropOutput removes the empty output folder of a job that was stopped, so that it can be run again.
func (r *run) dropOutput(job *engine.JobRun) {
	if files, err := r.FS.List(job.OutputDir()); err == nil && len(files) == 0 && job.MadeOutputDir {
		_ = r.FS.Remove(job.OutputDir()) // an empty folder does no harm
	}
}
