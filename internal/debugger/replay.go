package debugger

import (
	"errors"
	"fmt"
	"time"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/scene"
	"github.com/mrplay/mrplay/internal/view"
)

const (
	// PollEvery is the time between two calls of Config.Poll.
	PollEvery = 40 * time.Millisecond
	// longestSkip bounds the steps between two looks at the clock.
	longestSkip = 30_000
	// clockEvery is how many steps in a row may be watched without a look at the clock.
	clockEvery = 1024
)

// ErrStopped is returned by a move that the host stopped. The session stays where it was.
var ErrStopped = errors.New("stopped")

// abandoned ends a run that is no longer needed.
type abandoned struct{}

func (abandoned) Error() string { return "the run was abandoned" }
func (abandoned) Fatal() bool   { return true }

// plan is called at a step. It says how many steps may pass unseen, or that the run should pause here.
type plan func(r *replay) (skip int64, pause bool)

// replay is one pass over a run, on its own goroutine and its own copy of the files.
// It and its caller take turns: the two never run at once.
type replay struct {
	scene.Live
	files   *vfs.Mem
	outcome program.Outcome
	ended   bool

	plan      plan
	nextPhase view.Phase
	poll      func(*replay) (stop bool)
	polled    time.Time
	unclocked int64
	stopped   bool
	resume    chan bool // false abandons the run
	paused    chan struct{}
}

func (s *Session) newReplay(watcher Watcher) *replay {
	r := &replay{files: s.Survey.Before.Clone(), nextPhase: view.Driver, poll: s.poll,
		resume: make(chan bool), paused: make(chan struct{})}
	r.Runner = &engine.Runner{FS: r.files, Dir: Dir, Seed: s.seed, Trace: trace.New(r)}
	if watcher != nil {
		watcher.Watch(r.Runner)
	}
	r.Process = s.Survey.Program.Start(r.Runner, (*console)(&r.Console))
	if run := program.JavaRun(r.Process); watcher != nil && run != nil {
		watcher.Follow(run)
	}
	go r.main()
	return r
}

func (r *replay) main() {
	defer func() {
		if fault := recover(); fault != nil {
			r.outcome.Failure = &view.Failure{Trace: fmt.Sprint("mrplay has a bug: ", fault), Unsupported: true}
		}
		r.ended = true
		close(r.paused)
	}()
	if <-r.resume {
		r.outcome = r.Process.Main()
		_ = r.Runner.Trace.Milestone(scene.Ended, nil) // nothing follows that could be stopped
	}
}

// run goes on until the plan pauses, the host stops it or the program ends.
func (r *replay) run(p plan) error {
	if r.ended {
		return nil
	}
	r.plan, r.stopped, r.polled = p, false, time.Now()
	r.resume <- true
	<-r.paused
	if r.stopped {
		return ErrStopped
	}
	return nil
}

// close unwinds the run, so that its goroutine ends.
func (r *replay) close() {
	if r != nil && !r.ended {
		r.resume <- false
		<-r.paused
	}
}

// Step implements trace.Observer.
func (r *replay) Step(step trace.Step) (int64, error) {
	r.Live.Step, r.Phase = step, r.nextPhase
	if step.Milestone {
		r.Phase, r.nextPhase = r.phases(step.Event)
	}
	skip, pause := r.plan(r)
	if pause {
		return 0, r.pause()
	}
	skip = min(skip, longestSkip)
	if r.unclocked += skip + 1; r.unclocked < clockEvery {
		return skip, nil
	}
	r.unclocked = 0
	if r.hostStops() {
		return 0, r.pause()
	}
	return skip, nil
}

// Pulse implements trace.Observer.
func (r *replay) Pulse() error {
	if !r.hostStops() {
		return nil
	}
	r.Runner.Trace.Wake() // whatever plan comes next must see the next step
	return r.pause()
}

func (r *replay) hostStops() bool {
	if time.Since(r.polled) >= PollEvery {
		r.stopped = r.poll(r)
		r.polled = time.Now()
	}
	return r.stopped
}

func (r *replay) pause() error {
	r.paused <- struct{}{}
	if !<-r.resume {
		return abandoned{}
	}
	return nil
}

// phases returns the phase of a milestone, and of the steps after it.
func (r *replay) phases(event trace.Event) (now, next view.Phase) {
	switch event {
	case trace.Planned:
		return view.Split, view.Split
	case trace.MapStart:
		return view.Map, view.Map
	case trace.Spill, trace.Sorted, trace.Spilled, trace.SpillsMerge:
		spillOver := event == trace.Spilled || event == trace.Sorted && r.Runner.Current.Job.Combiner == nil
		if spillOver && len(r.Runner.Trace.Stack()) > 0 {
			return view.Sort, view.Map
		}
		return view.Sort, view.Sort
	case trace.MapsDone, trace.Fetched:
		return view.Shuffle, view.Shuffle
	case trace.Merged:
		return view.Shuffle, view.Reduce
	case trace.JobDone, scene.Ended:
		return view.Output, view.Driver
	}
	return r.nextPhase, r.nextPhase
}

func (r *replay) counts() trace.Counts { return r.Runner.Trace.Counts() }

// console keeps the end of what a program prints. It never overwrites, so snapshots can share it.
type console []byte

func (c *console) Write(p []byte) (int, error) {
	const kept = 16 << 10
	if len(*c) > 4*kept {
		*c = append(make([]byte, 0, 5*kept), (*c)[len(*c)-kept:]...)
	}
	*c = append(*c, p[max(0, len(p)-kept):]...)
	return len(p), nil
}
