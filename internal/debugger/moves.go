package debugger

import (
	"fmt"
	"slices"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/scene"
	"github.com/mrplay/mrplay/internal/view"
)

// Move goes to another step.
func (s *Session) Move(move view.Move) error {
	s.SplitPage = 0
	switch move {
	case view.Step:
		return s.GoTo(s.position() + 1)
	case view.Back:
		return s.GoTo(s.position() - 1)
	case view.First:
		return s.GoTo(1)
	case view.Last:
		return s.GoTo(s.Survey.Total.Address())
	case view.Over:
		return s.over()
	case view.Out:
		depth := s.step.depth
		return s.forwardTo(func(p probe) bool { return p.depth < depth })
	case view.NextRecord:
		return s.forwardTo(startsRecord)
	case view.PreviousRecord:
		return s.backTo(startsRecord)
	case view.NextTask, view.PreviousTask:
		return s.toMark(move == view.NextTask, func(before, m scene.Mark) bool { return m.Task != before.Task && m.Task.Kind != 0 })
	case view.NextPhase, view.PreviousPhase:
		return s.toMark(move == view.NextPhase, func(before, m scene.Mark) bool { return m.Phase != before.Phase })
	case view.Continue, view.ContinueBack:
		return s.Continue(move == view.Continue)
	case view.ToFailure:
		return s.toFailure()
	}
	return fmt.Errorf("there is no move %q", move)
}

func startsRecord(p probe) bool { return p.calls(trace.MapperMap) || p.calls(trace.ReducerReduce) }

// over goes from a call to its return, and otherwise to the next step that is no deeper.
// Among lines, the call of a Java method leads to its first line.
func (s *Session) over() error {
	here := s.step.probe
	toReturn := here.event == trace.Call && (s.level < trace.Lines || !here.frame.Java)
	return s.forwardTo(func(p probe) bool {
		return p.depth < here.depth || p.depth == here.depth && (!toReturn || p.event == trace.Return)
	})
}

// toMark moves to the nearest mark at which something starts, or else to that end of the run.
func (s *Session) toMark(forward bool, starts func(before, mark scene.Mark) bool) error {
	here, position := s.position(), int64(1)
	var before scene.Mark
	for _, mark := range s.Survey.Marks {
		if at := mark.Counts.Position(s.level); starts(before, mark) {
			if forward && at > here {
				return s.GoTo(at)
			} else if at < here {
				position = at
			}
		}
		before = mark
	}
	if forward {
		position = s.Survey.Total.Address()
	}
	return s.GoTo(position)
}

// GoToPhase moves to the start of a phase in the current job. Sort belongs to the running map, if it has one.
func (s *Session) GoToPhase(phase view.Phase) error {
	marks := slices.DeleteFunc(slices.Clone(s.Survey.Marks), func(m scene.Mark) bool {
		return m.Job != max(1, s.step.Job) || m.Phase != phase
	})
	if len(marks) == 0 {
		return nil
	}
	mark := marks[0]
	if phase == view.Output {
		mark = marks[len(marks)-1]
		if mark.Job == len(s.Survey.Jobs) {
			return s.Move(view.Last)
		}
	} else if next := slices.IndexFunc(marks, func(m scene.Mark) bool { return m.Counts.Address() > s.step.Counts.Address() }); phase == view.Sort && next >= 0 {
		mark = marks[next]
	}
	return s.GoTo(mark.Counts.Position(s.level))
}

// toFailure moves to where the run's failure begins, or else to its end.
func (s *Session) toFailure() error {
	err := s.seekFailure()
	return s.landOr(s.failure, err, s.Survey.Total.Address())
}

// seekFailure finds the line of Java that threw, or else the first layer that the exception left.
func (s *Session) seekFailure() error {
	if s.failure != nil {
		return nil
	}
	after, before := int64(0), s.Survey.Total.Address()
	if failed := s.Survey.Failed; failed != nil && !s.Survey.Outcome.InMain {
		before = failed.Counts.Address()
		start := slices.IndexFunc(s.Survey.Marks, func(m scene.Mark) bool { return m.Job == failed.Job && m.Task == failed.Task })
		after = s.Survey.Marks[start].Counts.Address()
	}
	// An exception that the user's code catches also leaves layers, so the last unwinding is the one that counts.
	var line, threw *hit
	thrown, nearest := s.Survey.Outcome.Thrown, 0 // a statement of several lines is a step at its first
	unwinding := 0                                // the depth that the exception has reached, or 0
	_, err := s.search(after, false, func(r *replay) bool {
		here, step := &hit{r.counts(), r.Live.Step.Level}, r.Live.Step
		switch {
		case step.Event == trace.Line:
			if at := r.Process.Line(); at.File == thrown.File && nearest <= at.Line && at.Line <= thrown.Line {
				line, nearest = here, at.Line
			}
		case step.Event == trace.Return && step.Err != nil:
			depth := len(r.Runner.Trace.Stack())
			if unwinding == 0 || depth >= unwinding {
				threw = here
			}
			unwinding = depth
		}
		return here.counts.Address() >= before-1
	})
	if line == nil {
		line = threw
	}
	if line != nil && err == nil {
		s.failure, s.Survey.ThrownAt = line, line.counts.Address()
	}
	return err
}
