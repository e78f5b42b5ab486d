package scene

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
)

// What a rung shows when the task has not made that object, or the object does not name itself.
var (
	anyReader  = &trace.Frame{Class: "RecordReader", Method: "nextKeyValue", Role: trace.ReaderNext}
	anyWriter  = &trace.Frame{Class: "RecordWriter", Method: "write", Role: trace.WriterWrite, Level: trace.Writes}
	anyMapper  = engine.BaseMapper{}.Frame()
	anyReducer = engine.BaseReducer{}.Frame()
)

func (b builder) ladder() *view.Ladder {
	ladder := &view.Ladder{Title: b.ladderTitle()}
	open := b.openFrames()
	var resting []*trace.Frame
	if b.reduction != nil || b.task.Kind == engine.ReduceKind {
		resting = slices.Concat([]*trace.Frame{engine.ReducerRunFrame}, engine.ReduceReadChain,
			[]*trace.Frame{cmp.Or(b.layers.reducer, anyReducer), engine.ValuesFrame})
		ladder.Groups = b.groups()
	} else {
		notes := b.survey.notes(b.Job, b.task)
		resting = slices.Concat([]*trace.Frame{engine.MapperRunFrame}, engine.MapReadChain,
			[]*trace.Frame{cmp.Or(notes.reader, anyReader), cmp.Or(notes.mapper, anyMapper)})
		ladder.Tape = b.tape()
	}
	if first := slices.IndexFunc(open, func(f *trace.Frame) bool { return f.Level == trace.Writes }); first > 0 {
		resting = append([]*trace.Frame{open[first-1]}, b.writeChain()...)
	}
	for _, frame := range resting {
		ladder.Rungs = append(ladder.Rungs, b.rung(frame, open))
	}
	return ladder
}

// openFrames returns the open calls that show at this level. A combiner has a ladder of its own.
func (b builder) openFrames() []*trace.Frame {
	open := b.frames
	if b.reduction != nil {
		start := slices.IndexFunc(open, func(f *trace.Frame) bool { return f.Role == trace.ReducerRun })
		if start < 0 {
			return nil
		}
		open = open[start:]
	}
	return slices.DeleteFunc(slices.Clone(open), func(f *trace.Frame) bool { return f.Level > b.Level })
}

func (b builder) writeChain() []*trace.Frame {
	writer := []*trace.Frame{cmp.Or(b.layers.writer, anyWriter)}
	switch {
	case b.reduction != nil && b.reduction.combiner:
		return engine.CombineWriteChain
	case b.task.Kind == engine.ReduceKind:
		return slices.Concat(engine.ReduceWriteChain, writer)
	case b.job.Reducers == 0:
		return slices.Concat(engine.DirectWriteChain, writer)
	}
	chain := slices.Clone(engine.MapWriteChain)
	at := slices.IndexFunc(chain, func(f *trace.Frame) bool { return f.Role == trace.Partition })
	if b.job.Reducers == 1 {
		return slices.Delete(chain, at, at+1)
	}
	chain[at] = cmp.Or(b.layers.partitioner, chain[at])
	return chain
}

// rung shows the innermost open call that belongs in a place, or else the frame that rests there.
func (b builder) rung(frame *trace.Frame, open []*trace.Frame) (rung view.Rung) {
	for i, candidate := range open {
		if place(candidate.Role) == place(frame.Role) {
			frame, rung.Open, rung.Active = candidate, true, i == len(open)-1
		}
	}
	rung.Class, rung.Method, rung.Role, rung.Java = frame.Class, frame.Method, frame.Role, frame.Java
	if rung.Active {
		rung.Marker = marker(b.Step)
	}
	rung.Count = b.count(engine.MapInputRecords)
	if b.reduction != nil {
		rung.Count = b.count(engine.ReduceInputGroups)
	}
	return rung
}

// place returns the rung that a role belongs on. The methods of one object share a rung.
func place(role trace.Role) string {
	if role == trace.MapperRun || role == trace.ReducerRun {
		return string(role)
	}
	for _, object := range []string{"reader.", "mapper.", "reducer.", "map.tracking."} {
		if strings.HasPrefix(string(role), object) {
			return object
		}
	}
	return string(role)
}

func marker(step trace.Step) view.Marker {
	switch {
	case step.Event == trace.Call:
		return view.Down
	case step.Event == trace.Told:
		return "got-" + view.Marker(step.Answer)
	case step.Event != trace.Return:
		return ""
	case step.Err != nil:
		return view.Threw
	}
	return cmp.Or(view.Marker(step.Answer), view.Up)
}

func (b builder) ladderTitle() view.Sentence {
	task := itoa(b.task.Number)
	switch {
	case b.reduction != nil && b.reduction.combiner:
		return view.Say("ladder.combine", "n", task, "partition", itoa(b.reduction.partition))
	case b.task.Kind == engine.ReduceKind:
		return view.Say("ladder.reduce", "n", task, "groups", itoa(b.count(engine.ReduceInputGroups)))
	}
	return view.Say("ladder.map", "n", task, "records", itoa(b.count(engine.MapInputRecords)))
}

func (b builder) groups() *view.Groups {
	const shown = 5
	if b.reduction == nil {
		return nil
	}
	ahead := b.reduction.ahead
	loading := b.Step.Event == trace.Line && b.top() == engine.ReduceReadChain[2]
	return &view.Groups{
		Current: b.current, NextIsSame: b.reduction.nextIsSame, Undecided: loading, Ahead: b.survey.read(b.job, &ahead, b.reduction.partition, shown),
	}
}
