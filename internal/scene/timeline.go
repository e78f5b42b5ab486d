package scene

import (
	"slices"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/internal/view"
)

const mostSegments = 16

// label names a segment: a catalogue entry and its number.
type label struct {
	id     string
	number int
}

func taskLabel(m Mark) label  { return label{"segment." + kindName(m.Task), m.Task.Number} }
func phaseLabel(m Mark) label { return label{"segment.all." + kindName(m.Task), m.Job} }
func jobLabel(m Mark) label   { return label{"segment.job", m.Job} }

func kindName(task engine.TaskID) string {
	if task.Kind == engine.MapKind {
		return "map"
	}
	return "reduce"
}

// timeline uses the finest labels of which there are few enough.
func (b builder) timeline() view.Timeline {
	if b.survey.segments == nil {
		for _, labelOf := range []func(Mark) label{taskLabel, phaseLabel, jobLabel} {
			if b.survey.segments = b.survey.segmentsBy(labelOf); len(b.survey.segments) <= mostSegments {
				break
			}
		}
	}
	timeline := view.Timeline{Level: b.Level, Position: b.Counts.Position(b.Level), Total: b.survey.Total.Position(b.Level)}
	for _, s := range b.survey.segments[:min(len(b.survey.segments), mostSegments)] {
		timeline.Segments = append(timeline.Segments, view.Segment{Label: view.Say(s.id, "n", itoa(s.number)), From: s.Counts.Position(b.Level)})
	}
	for _, mark := range b.survey.Marks {
		if mark.Job == max(b.Job, 1) && !slices.Contains(timeline.Phases, mark.Phase) {
			timeline.Phases = append(timeline.Phases, mark.Phase)
		}
	}
	return timeline
}

type segment struct {
	label
	Mark
}

func (s *Survey) segmentsBy(labelOf func(Mark) label) []segment {
	segments := []segment{}
	for _, mark := range s.Marks {
		if mark.Task.Kind == 0 {
			continue
		}
		if n := len(segments); n == 0 || segments[n-1].label != labelOf(mark) || segments[n-1].Job != mark.Job {
			segments = append(segments, segment{labelOf(mark), mark})
		}
	}
	return segments
}
