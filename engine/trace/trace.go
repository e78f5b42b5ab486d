// Package trace turns a run into numbered steps.
//
// Each layer reports its own calls and returns. A report costs a decrement until the observer's
// countdown runs out, so a run of any length can be counted, and replayed up to any step.
package trace

import "math"

// Observer watches a run. It may block to pause it, and must not change it.
type Observer interface {
	// Step reports a step. For a call or a return, the frame is the last of Tracer.Stack.
	// It returns how many steps may pass unreported, though it may be called sooner.
	// An error, which should be fatal (see exception.IsFatal), stops the run.
	Step(Step) (skip int64, err error)
	// Pulse is called now and then during long work that takes no steps.
	Pulse() error
}

// Never is the skip of an observer that wants only milestones.
const Never = math.MaxInt64

// Tracer counts the steps of one run and knows its open calls.
type Tracer struct {
	left     Counts // steps of each level that may still pass unreported
	open     []*Frame
	limit    Counts // the count of each level at which left reaches zero
	outputs  int    // records that Output reports whatever the countdown
	yes      bool   // the latest answer
	observer Observer
	stopped  error

	// WatchAsks has each Ask reported, even among skipped steps.
	WatchAsks bool
	// OnMilestone, if set, sees each milestone before the observer does, and must not change the run.
	OnMilestone func(Event, error)
}

// New returns a tracer that reports its first step to observer, which may be nil.
func New(observer Observer) *Tracer {
	t := &Tracer{observer: observer}
	if observer == nil {
		t.allow(Never)
	}
	return t
}

// Call reports that f has been entered. It is matched by Return or Answer.
func (t *Tracer) Call(f *Frame) {
	t.open = append(t.open, f)
	if t.left[Layers]--; t.left[Layers] < 0 {
		t.called()
	}
}

// Return reports that the innermost call returns or throws err. It gives back the error to return.
func (t *Tracer) Return(err error) error {
	return t.pop(&t.left[Layers], err, (*Tracer).returned)
}

// pop takes the report as a parameter because the compiler then finds it cheap enough to inline.
func (t *Tracer) pop(left *int64, err error, report func(*Tracer, error) error) error {
	if *left--; *left < 0 {
		err = report(t, err)
	}
	t.open = t.open[:len(t.open)-1]
	return err
}

// Answer is Return for a method that gives a boolean.
func (t *Tracer) Answer(yes bool, err error) (bool, error) {
	t.yes = yes
	err = t.pop(&t.left[Layers], err, (*Tracer).answered)
	return yes && err == nil, err
}

// Enter is Call at level Writes. It is matched by Leave.
func (t *Tracer) Enter(f *Frame) {
	t.open = append(t.open, f)
	if t.left[Writes]--; t.left[Writes] < 0 {
		t.called()
	}
}

// Leave is Return at level Writes.
func (t *Tracer) Leave(err error) error {
	return t.pop(&t.left[Writes], err, (*Tracer).wroteAll)
}

// Note reports an event in the innermost call.
func (t *Tracer) Note(event Event) {
	if t.left[Layers]--; t.left[Layers] < 0 {
		t.noted(event)
	}
}

// Output is Note(Wrote) for a record that has reached the job's output.
func (t *Tracer) Output() {
	if t.left[Layers]--; t.left[Layers] < 0 || t.outputs > 0 {
		t.outputs = max(0, t.outputs-1)
		t.noted(Wrote)
	}
}

// WatchOutput has the next n output records reported, even among skipped steps.
func (t *Tracer) WatchOutput(n int) { t.outputs = n }

// Ask reports that a run loop is about to test for more.
func (t *Tracer) Ask() {
	if t.left[Layers]--; t.left[Layers] < 0 || t.WatchAsks {
		t.noted(Ask)
	}
}

// Told reports the answer that a run loop's test got.
func (t *Tracer) Told(yes bool) {
	if t.left[Layers]--; t.left[Layers] < 0 {
		_ = t.report(Step{Event: Told, Answer: answer(yes)})
	}
}

// Milestone reports an event that the observer never skips. It gives back the error to return.
func (t *Tracer) Milestone(event Event, err error) error {
	if t.left[Layers]--; t.OnMilestone != nil && t.stopped == nil {
		t.OnMilestone(event, err)
	}
	return t.report(Step{Event: event, Milestone: true, Err: err})
}

// LineCountdown returns the number that an interpreter decrements before each statement.
// When it goes below zero, the interpreter calls Line.
func (t *Tracer) LineCountdown() *int64 { return &t.left[Lines] }

// Line reports a statement, and returns the error that stops the run, if any.
func (t *Tracer) Line() error { return t.report(Step{Event: Line, Level: Lines}) }

// Pulse lets the observer stop or pause long work that takes no steps.
func (t *Tracer) Pulse() error {
	if t.stopped == nil && t.observer != nil {
		if t.stopped = t.observer.Pulse(); t.stopped != nil {
			t.allow(0)
		}
	}
	return t.stopped
}

// Wake has the next step reported, whatever skip was last asked for.
func (t *Tracer) Wake() { t.allow(0) }

// Counts returns the steps taken so far, the current one included.
func (t *Tracer) Counts() (counts Counts) {
	for level := range counts {
		counts[level] = t.limit[level] - t.left[level]
	}
	return counts
}

// Stack returns the open calls, outermost first. It is valid until the next step.
func (t *Tracer) Stack() []*Frame { return t.open }

// called and noted stay out of line so that Call, Enter and Note can be inlined. A stop that they
// meet surfaces at the next return.
//
//go:noinline
func (t *Tracer) called() {
	_ = t.report(Step{Event: Call, Level: t.open[len(t.open)-1].Level})
}

//go:noinline
func (t *Tracer) noted(event Event) { _ = t.report(Step{Event: event}) }

func (t *Tracer) returned(err error) error { return t.report(Step{Event: Return, Err: err}) }

func (t *Tracer) answered(err error) error {
	if err != nil {
		return t.returned(err)
	}
	return t.report(Step{Event: Return, Answer: answer(t.yes)})
}

func (t *Tracer) wroteAll(err error) error {
	return t.report(Step{Event: Return, Level: Writes, Err: err})
}

func (t *Tracer) report(step Step) error {
	if t.stopped != nil {
		return t.stopped
	}
	if t.observer == nil {
		return step.Err
	}
	skip, err := t.observer.Step(step)
	if err != nil {
		t.stopped = err
		t.allow(0)
		return err
	}
	t.allow(skip)
	return step.Err
}

// allow shares skip among the levels, so that no more than that many steps pass in all.
func (t *Tracer) allow(skip int64) {
	share := skip / int64(levels)
	for level, count := range t.Counts() {
		t.left[level], t.limit[level] = share, count+share
	}
}
