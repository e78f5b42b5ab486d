package debugger

import (
	"slices"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
)

// ConditionError is returned when a breakpoint's condition cannot be evaluated. The session stops at that line.
type ConditionError struct {
	Condition string
	Err       error
}

func (e *ConditionError) Error() string { return e.Condition + ": " + e.Err.Error() }

// Continue moves to the next breakpoint or the end, or backwards to the last one or the start.
func (s *Session) Continue(forward bool) error {
	otherwise := int64(1)
	if forward {
		otherwise = s.Survey.Total.Address()
	}
	if len(s.Breakpoints) == 0 {
		return s.GoTo(otherwise)
	}
	var broken error
	matches := func(r *replay) bool {
		stops, err := s.breaksAt(r)
		if stops {
			broken = err
		}
		return stops
	}
	// A condition is the user's code and may change the run, so such a run is never shown.
	conditional := slices.ContainsFunc(s.Breakpoints, func(b view.Breakpoint) bool { return b.Condition != "" })
	var found *hit
	var err error
	if forward {
		found, err = s.search(s.step.Counts.Address(), !conditional, matches)
	} else {
		found, err = s.searchBack(0, s.step.Counts.Address(), matches)
	}
	if conditional {
		s.Close()
	}
	if err := s.landOr(found, err, otherwise); err != nil {
		return err
	}
	return broken
}

func (s *Session) breaksAt(r *replay) (bool, error) {
	event := r.Live.Step.Event
	if event == trace.Call {
		stack := r.Runner.Trace.Stack()
		return slices.Contains(s.Breakpoints, view.Breakpoint{Role: stack[len(stack)-1].Role}), nil
	} else if event != trace.Line {
		return false, nil
	}
	here := r.Process.Line()
	at := slices.IndexFunc(s.Breakpoints, func(b view.Breakpoint) bool { return b.Role == "" && b.Location == here })
	if at < 0 || s.Breakpoints[at].Condition == "" {
		return at >= 0, nil
	}
	holds, err := r.Process.Holds(s.Breakpoints[at].Condition)
	if err != nil {
		return true, &ConditionError{s.Breakpoints[at].Condition, err}
	}
	return holds, nil
}
