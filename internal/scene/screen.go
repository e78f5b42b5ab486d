package scene

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
)

// Options say how a step is shown.
type Options struct {
	Level trace.Level
	// SplitPage is how many pages the list of splits is moved from the one that holds the running task.
	SplitPage int
}

// builder makes the Screen of one snapshot.
type builder struct {
	*Snapshot
	Options
	survey *Survey
	before *Snapshot // the step before, or nil
}

// Screen shows a step. What differs from the step before, if that is given, is marked as changed.
func (s *Survey) Screen(step, before *Snapshot, options Options) *view.Screen {
	b := builder{step, options, s, before}
	screen := &view.Screen{
		Address: step.Counts.Address(), Timeline: b.timeline(), Phase: step.Phase, Job: step.Job, Jobs: len(s.Jobs),
		Stack: step.stack(options.Level), Scopes: step.visibleScopes(), Console: consoleTail(step.console),
	}
	screen.Counters = counters(&step.counters)
	for i, counter := range screen.Counters {
		screen.Counters[i].Changed = before != nil && before.Job == step.Job && before.counters.Value(counter.Group, counter.Name) != counter.Value
	}
	if before != nil && before.task == step.task {
		markChanges(screen, before)
	}
	if step.job != nil {
		screen.Input, screen.Flow, screen.Reducers = b.input(), b.flow(), step.job.Reducers
	}
	if step.Step.Event == trace.Call {
		screen.At.Role = step.top().Role
	} else if step.Step.Event == trace.Line && len(screen.Stack) > 0 {
		screen.At.Location = screen.Stack[0].Location
	}
	if screen.Address == s.ThrownAt && s.Outcome.Cause != nil {
		screen.Throws = rootCause(s.Outcome.Cause).Error()
	}
	b.stage(screen)
	screen.Say, screen.Question = b.narrate(screen), b.question()
	return screen
}

func (b builder) stage(screen *view.Screen) {
	switch {
	case b.Step.Event == Ended || b.Step.Event == trace.TaskFailed || b.Phase == view.Output:
		screen.Ending = b.ending()
	case b.Phase == view.Split:
		screen.Cutting = b.cutting()
	case b.Phase == view.Shuffle:
		screen.Shuffle = b.shuffle()
	case b.Phase == view.Sort && b.reduction == nil:
		screen.Sorting = b.sorting()
	case b.Phase != view.Driver:
		screen.Ladder = b.ladder()
	}
}

// visibleScopes leaves out an object whose fields the innermost Java call already shows.
func (s *Snapshot) visibleScopes() []view.Scope {
	scopes := slices.Clone(s.scopes)
	if top := s.top(); len(s.java) > 0 && (s.Step.Event == trace.Line || top != nil && top.Java) {
		shown := s.java[len(s.java)-1].This
		scopes = slices.DeleteFunc(scopes, func(scope view.Scope) bool { return scope.ID != 0 && scope.ID == shown })
	}
	return scopes
}

// markChanges marks the variables that had another value at the step before.
func markChanges(screen *view.Screen, before *Snapshot) {
	old := map[string]view.Var{}
	var remember func([]view.Var)
	remember = func(vars []view.Var) {
		for _, v := range vars {
			old[v.Path] = v
			remember(v.Children)
		}
	}
	for _, scope := range before.scopes {
		remember(scope.Vars)
	}
	for _, frame := range before.java {
		remember(frame.Vars)
	}
	var mark func(vars []view.Var, newIsChange bool) []view.Var
	mark = func(vars []view.Var, newIsChange bool) []view.Var {
		vars = slices.Clone(vars)
		for i, v := range vars {
			was, known := old[v.Path]
			vars[i].Changed = known && (was.Value != v.Value || was.ID != v.ID || was.Used != v.Used) || !known && newIsChange
			vars[i].Children = mark(v.Children, known && newIsChange)
		}
		return vars
	}
	for i := range screen.Scopes {
		screen.Scopes[i].Vars = mark(screen.Scopes[i].Vars, false)
	}
	for i, frame := range screen.Stack {
		sameCall := slices.ContainsFunc(before.java, func(f program.Frame) bool { return f.Name == frame.Name })
		screen.Stack[i].Vars = mark(frame.Vars, sameCall)
	}
}

func consoleTail(console []byte) string {
	const shown = 8 << 10
	if len(console) > shown {
		console = console[len(console)-shown:]
	}
	return strings.ToValidUTF8(string(console), "\ufffd")
}

// state returns how far a task of the step's job has got.
func (b builder) state(id engine.TaskID) view.State {
	started := b.maps
	if id.Kind == engine.ReduceKind {
		started = b.reduces
	}
	switch {
	case id.Number >= started:
		return view.Waiting
	case id == b.task && b.Step.Event != trace.TaskFailed:
		return view.Running
	case b.survey.notes(b.Job, id).failed:
		return view.Failed
	}
	return view.Done
}

func itoa[N int | int64](n N) string { return strconv.FormatInt(int64(n), 10) }
