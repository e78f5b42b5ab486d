package hints

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"time"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/view"
)

// A run within these limits is small enough to be run again unasked.
const (
	smallSteps = 1_000_000
	smallBytes = 1 << 20
	smallFiles = 100
)

// recheck is a job whose result may depend on what Hadoop leaves open.
type recheck struct {
	job               int
	combiner, reducer string
	combinerAt, at    view.Range
	mapped, merged    trace.Counts
}

// noteRechecks lists the jobs that had a combiner, or a reducer and a key with several values.
// Of a driver that loops, the first round stands for all.
func noteRechecks(w *Watcher) {
	const most = 4
	var next recheck
	w.on(trace.Sorted, func(*engine.JobRun) { next.mapped = cmp.Or(next.mapped, w.runner.Trace.Counts()) })
	w.on(trace.Merged, func(*engine.JobRun) { next.merged = cmp.Or(next.merged, w.runner.Trace.Counts()) })
	w.on(trace.JobDone, func(job *engine.JobRun) {
		r, count := next, func(name string) int64 { return job.Counters.Value(engine.FrameworkGroup, name) }
		next = recheck{}
		r.job, r.reducer, r.combinerAt = job.Number, classIn(job, reducerProperty), cmp.Or(w.setAt[combinerProperty], w.here())
		r.at = cmp.Or(methodAt(w.m.Program.Class(job.Job.Conf.Get(reducerProperty, "java.lang.Object")), "reduce"), w.here())
		if count(engine.CombineInputRecords) > 0 {
			r.combiner = cmp.Or(classIn(job, combinerProperty), r.reducer)
		}
		if count(engine.MapOutputRecords) <= count(engine.ReduceInputGroups) {
			r.reducer = ""
		}
		repeats := slices.ContainsFunc(w.rechecks, func(other recheck) bool { return other.reducer == r.reducer && other.combiner == r.combiner })
		if job.Err == nil && job.Reducers > 0 && r.combiner+r.reducer != "" && !repeats && len(w.rechecks) < most {
			w.rechecks = append(w.rechecks, r)
		}
	})
}

// CanRecheck reports whether Recheck has anything to do.
func (w *Watcher) CanRecheck() bool { return len(w.rechecks) > 0 }

// Small reports whether Recheck would be quick.
func (w *Watcher) Small() bool {
	if w.runner.Trace.Counts().Address() > smallSteps || len(w.files.read) > smallFiles {
		return false
	}
	var size int64
	for _, file := range w.files.given() {
		size += file.Size
	}
	return size <= smallBytes
}

// Recheck runs the program again on copies of its files, without its combiners and with each key's
// values reversed, and adds hints for what changes. Pulse may stop it with a fatal error, which it returns.
func (w *Watcher) Recheck(pulse func() error) error {
	files := vfs.NewMem()
	for _, file := range w.files.given() {
		if data, err := vfs.ReadFile(w.files.FS, file.Path); err == nil {
			_ = files.Put(file.Path, data) // they were side by side before
		}
	}
	for len(w.rechecks) > 0 {
		if err := w.recheck(w.rechecks[0], trial{w: w, files: files, pulse: pulse, job: w.rechecks[0].job}); err != nil {
			return err
		}
		w.rechecks = w.rechecks[1:]
	}
	return nil
}

func (w *Watcher) recheck(r recheck, plain trial) (stop error) {
	run := func(t trial) (result []byte) {
		if stop == nil {
			result, stop = t.run()
		}
		return result
	}
	// compare adds a hint if two trials differ, and not by chance.
	compare := func(hint view.Hint, counts trace.Counts, first trial, before, after []byte) {
		was, now, differ := firstDifference(before, after)
		if first.otherLuck = true; !differ || stop != nil {
			return
		}
		if _, _, random := firstDifference(before, run(first)); !random && stop == nil {
			hint.Counts, hint.Say.Args["was"], hint.Say.Args["now"] = counts, was, now
			w.add(hint)
		}
	}
	uncombined := plain
	uncombined.noCombiner = true
	result := run(uncombined)
	if r.combiner != "" {
		compare(newHint("combiner-changes-result", r.combinerAt, "class", r.combiner), r.mapped, plain, run(plain), result)
	}
	explained := slices.ContainsFunc(w.hints, func(h view.Hint) bool { return h.ID == "reused-value" })
	if reversed := uncombined; r.reducer != "" && !explained {
		reversed.reversed = true
		compare(newHint("value-order", r.at, "class", r.reducer), r.merged, uncombined, result, run(reversed))
	}
	return stop
}

// trial is a run of the program up to the end of one job, which it changes.
type trial struct {
	w     *Watcher
	files *vfs.Mem
	pulse func() error
	job   int

	noCombiner, reversed bool
	otherLuck            bool // another seed and clock

	runner *engine.Runner
	result []byte
	stop   error
}

// trialOver ends a trial's program.
type trialOver struct{}

func (trialOver) Error() string { return "the trial is over" }
func (trialOver) Fatal() bool   { return true }

// run returns the job's output as text, or else why the job failed.
func (t *trial) run() ([]byte, error) {
	options := t.w.run.Options()
	t.runner = &engine.Runner{FS: t.files.Clone(), Dir: t.w.runner.Dir, Seed: t.w.runner.Seed, Trace: trace.New(t)}
	if t.otherLuck {
		t.runner.Seed, options.Start = t.runner.Seed+1, options.Start.Add(time.Hour+time.Second+time.Millisecond)
	}
	override := options.Override
	options.Stdin, options.Stdout, options.Stderr, options.JobDone, options.Paths.OnBind = nil, io.Discard, io.Discard, nil, nil
	options.Override = func(job *engine.Job) {
		if override != nil {
			override(job)
		}
		if t.noCombiner && len(t.runner.Jobs)+1 == t.job {
			job.Combiner = nil
		}
	}
	t.w.run.Program().NewRun(t.runner, options).Main()
	return t.result, t.stop
}

// Step implements trace.Observer.
func (t *trial) Step(step trace.Step) (int64, error) {
	const stepsPerPulse = 1 << 16
	job := t.runner.Current
	switch {
	case job == nil || job.Number != t.job:
	case step.Event == trace.Merged && t.reversed:
		reverseValues(job.Reduces[len(job.Reduces)-1], t.Pulse)
	case step.Event == trace.JobDone && step.Err != nil:
		t.result = []byte(simple(rootOf(step.Err).Class))
		return 0, trialOver{}
	case step.Event == trace.JobDone:
		t.result = outputOf(t.runner.FS, job, 1<<28)
		return 0, trialOver{}
	}
	return stepsPerPulse, t.Pulse()
}

// Pulse implements trace.Observer.
func (t *trial) Pulse() error {
	if err := t.pulse(); t.stop == nil && exception.IsFatal(err) {
		t.stop = err
	}
	return t.stop
}

// reverseValues turns round each stretch of a task's input in which the sort leaves the order open.
func reverseValues(task *engine.ReduceTask, pulse func() error) {
	order, err := task.Job.SortComparator(task.Task)
	var reversed shuffle.Run
	var tied [][2][]byte
	for c := task.Input.Cursor(); c.More() && err == nil; {
		key, value := c.Next()
		tied = append(tied, [2][]byte{key, value})
		more := c.More() && bytes.Equal(key, c.Peek())
		if !more && c.More() {
			var rank int
			rank, err = order.Compare(key, c.Peek())
			more = rank == 0
		}
		if !more {
			for _, record := range slices.Backward(tied) {
				reversed.Append(record[0], record[1])
			}
			tied = tied[:0]
		}
	}
	if err == nil {
		task.Input, _ = shuffle.Order{Pulse: pulse}.Merge([]*shuffle.Run{&reversed}) // one run needs no comparing
	}
}
