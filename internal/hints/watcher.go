// Package hints explains a run's mistakes with the run's own values.
//
// A Watcher follows one run, and changes nothing in it. Each check asks to be told of the few events
// that it needs, and judges by what the run did and by the typed program, never by the source's text.
package hints

import (
	"cmp"
	"slices"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/vm"
)

// The checks of any job, and those of Java.
var (
	jobChecks  = []func(*Watcher){checkOutputFolder, checkInputPaths, checkHiddenFiles, checkNumberOrder}
	javaChecks = []func(*Watcher){
		noteProperties, noteRechecks, checkFailures, checkPadding, checkValuesTwice, checkReuse, checkOverrides, checkHash,
		checkWritables, checkToString, checkLateSettings, checkClosing, checkStatics, checkEncoding, checkPartitioner,
	}
)

// mostOfAKind is how many hints of one ID a run may get.
const mostOfAKind = 3

// Watcher gathers the hints of one run. The zero value is ready.
type Watcher struct {
	runner *engine.Runner
	files  *journal
	run    *hadoop.Run // nil for a job written in Go
	m      *vm.Machine

	onSubmit    []func(*engine.JobRun, error)
	onMilestone map[trace.Event][]func(*engine.JobRun)
	onTaskEnd   []func(*engine.Task, error)
	onEnd       []func()
	taps        []tap
	tapSpent    bool

	setAt    map[string]view.Range // where the driver last set each property
	rechecks []recheck
	hints    []view.Hint
}

// Watch must be called before a program is started on the runner.
func (w *Watcher) Watch(runner *engine.Runner) {
	w.runner, w.files, w.onMilestone = runner, newJournal(runner.FS), map[trace.Event][]func(*engine.JobRun){}
	runner.FS, runner.Listener, runner.Trace.OnMilestone = w.files, w, w.milestone
	for _, check := range jobChecks {
		check(w)
	}
}

// Follow must be called before a Java program runs.
func (w *Watcher) Follow(run *hadoop.Run) {
	w.run, w.m = run, run.Machine()
	for _, check := range javaChecks {
		check(w)
	}
	w.m.SetTaps(w.tapFor)
}

// Finish must be called once the run has ended or been stopped.
func (w *Watcher) Finish() {
	if w.m != nil {
		w.m.SetTaps(nil)
	}
	for _, f := range w.onEnd {
		f()
	}
}

// Hints returns the hints so far, the gravest first.
func (w *Watcher) Hints() []view.Hint {
	levels := []view.HintLevel{view.HintError, view.HintWarning, view.HintNote}
	return slices.SortedStableFunc(slices.Values(w.hints), func(a, b view.Hint) int {
		return cmp.Compare(slices.Index(levels, a.Level), slices.Index(levels, b.Level))
	})
}

// Submitted implements engine.Listener.
func (w *Watcher) Submitted(job *engine.JobRun, err error) {
	for _, f := range w.onSubmit {
		f(job, err)
	}
}

// TaskEnded implements engine.Listener.
func (w *Watcher) TaskEnded(task *engine.Task, err error) {
	for _, f := range w.onTaskEnd {
		f(task, err)
	}
}

func (w *Watcher) on(event trace.Event, f func(*engine.JobRun)) {
	w.onMilestone[event] = append(w.onMilestone[event], f)
}

func (w *Watcher) milestone(event trace.Event, _ error) {
	if w.tapSpent && (event == trace.Planned || event == trace.MapsDone) {
		w.tapSpent = false
		w.m.SetTaps(w.tapFor)
	}
	for _, f := range w.onMilestone[event] {
		f(w.runner.Current)
	}
}

// task returns the running task, or nil in the driver.
func (w *Watcher) task() *engine.Task {
	if job := w.runner.Current; job != nil {
		return job.Task
	}
	return nil
}

// short returns a path as the user would write it.
func (w *Watcher) short(name string) string {
	if name != w.runner.Dir && w.runner.Dir != "/" && vfs.Within(w.runner.Dir, name) {
		return name[len(w.runner.Dir)+1:]
	}
	return name
}
