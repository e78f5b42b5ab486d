package debugger

import (
	"errors"
	"slices"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
)

// ErrNoSuchStep means that no step of the run matches an anchor.
var ErrNoSuchStep = errors.New("the run has no such step")

// GoToAnchor moves to the step that an anchor names, at that step's own level.
// Lines are those that hold the anchor's code.
func (s *Session) GoToAnchor(anchor view.Anchor, lines []view.Location) error {
	seen := 0
	found, err := s.search(0, false, func(r *replay) bool {
		if matchesAnchor(r, anchor, lines) {
			seen++
		}
		return seen == max(1, anchor.Nth)
	})
	switch {
	case err != nil:
		return err
	case found == nil:
		return ErrNoSuchStep
	}
	return s.reopen(found.level, s.open, found.counts.Position(found.level))
}

func matchesAnchor(r *replay, anchor view.Anchor, lines []view.Location) bool {
	step := r.Live.Step
	if anchor.Code != "" && (step.Event != trace.Line || !slices.Contains(lines, r.Process.Line())) {
		return false
	}
	var role trace.Role
	if frame := r.probe().frame; frame != nil {
		role = frame.Role
	}
	job := 0
	if r.Runner.Current != nil {
		job = r.Runner.Current.Number
	}
	return fits(anchor.Event, step.Event) && fits(anchor.Role, role) && fits(anchor.Answer, step.Answer) &&
		fits(anchor.Phase, r.Phase) && fits(anchor.Job, job)
}

func fits[T comparable](wanted, got T) bool {
	var anything T
	return wanted == anything || wanted == got
}
