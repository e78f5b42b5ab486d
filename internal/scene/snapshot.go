// Package scene turns the state of a run at one step into a view.Screen.
//
// A Snapshot is taken while the run is paused, and is cheap: it copies what will change and points
// to what will not. The Screen is built from it later, only if that step is shown.
package scene

import (
	"runtime"
	"slices"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
)

// Ended is the milestone that the debugger adds after a program's last step.
const Ended trace.Event = "ended"

// Live is a run that is paused at a step.
type Live struct {
	Runner  *engine.Runner
	Process program.Process
	Step    trace.Step
	Phase   view.Phase
	Console []byte // never overwritten
}

// MapTask returns the running map task, or nil.
func (l *Live) MapTask() *engine.MapTask {
	if job := l.Runner.Current; job != nil && job.Task != nil && job.Task.ID.Kind == engine.MapKind {
		return job.Maps[len(job.Maps)-1]
	}
	return nil
}

// ReduceTask returns the running reduce task, or nil.
func (l *Live) ReduceTask() *engine.ReduceTask {
	if job := l.Runner.Current; job != nil && job.Task != nil && job.Task.ID.Kind == engine.ReduceKind {
		return job.Reduces[len(job.Reduces)-1]
	}
	return nil
}

// Output returns the running task's writer of job output, or nil.
func (l *Live) Output() *engine.TrackingRecordWriter {
	if task := l.MapTask(); task != nil {
		return task.Direct
	} else if task := l.ReduceTask(); task != nil {
		return task.Output
	}
	return nil
}

// Record describes a key and a value.
func (l *Live) Record(key, value engine.Writable, partition int) view.Record {
	return view.Record{Key: l.Process.Brief(key), Value: l.Process.Brief(value), Partition: partition}
}

// Snapshot is one step of a run.
type Snapshot struct {
	Counts trace.Counts
	Step   trace.Step
	Phase  view.Phase
	Job    int // from 1; 0 before the first

	frames  []*trace.Frame
	callers []uintptr
	java    []program.Frame
	scopes  []view.Scope
	console []byte

	// job goes on changing: read only its plan, and the tasks that have ended.
	job            *engine.JobRun
	maps, reduces  int // how many have started
	task           engine.TaskID
	counters, mine engine.Counters // the job's so far, and the running task's
	layers         layers

	position  int64        // of the reader in its file, or -1
	current   *view.Record // what was last read
	written   view.Record  // what is being written
	buffer    *bufferState
	reduction *reductionState
}

// layers are the main frames of a task's own classes; nil for those that it has not made.
type layers struct{ reader, mapper, partitioner, reducer, writer *trace.Frame }

type bufferState struct {
	last          []rawRecord
	records       int
	used, spillAt int64
	spills        [][]shuffle.Run
}

type rawRecord struct {
	key, value []byte
	partition  int
}

type reductionState struct {
	ahead      shuffle.Cursor
	nextIsSame bool
	partition  int
	combiner   bool
}

const bufferedShown = 40

// Take records the step at which a run is paused. It must be called from the observer.
func Take(l *Live, open program.Open) *Snapshot {
	tracer := l.Runner.Trace
	var callers [96]uintptr
	s := &Snapshot{
		Counts: tracer.Counts(), Step: l.Step, Phase: l.Phase, position: -1,
		frames: slices.Clone(tracer.Stack()), callers: slices.Clone(callers[:runtime.Callers(1, callers[:])]),
		java: l.Process.Frames(open), console: l.Console,
	}
	if s.job = l.Runner.Current; s.job == nil {
		return s
	}
	s.Job, s.maps, s.reduces = s.job.Number, len(s.job.Maps), len(s.job.Reduces)
	s.counters.Add(&s.job.Counters)
	if task := s.job.Task; task != nil {
		s.task = task.ID
		s.mine.Add(&task.Counters)
		s.counters.Add(&task.Counters)
	}
	if task := l.MapTask(); task != nil {
		s.takeMap(l, task, open)
	} else if task := l.ReduceTask(); task != nil {
		s.takeReduction(l, task.Reduction, task.ID.Number, open)
	}
	if output := l.Output(); output != nil {
		s.layers.writer = frameOf(output.RecordWriter)
		s.takeWritten(l, output.Key, output.Value, s.task.Number)
	}
	return s
}

func (s *Snapshot) takeMap(l *Live, task *engine.MapTask, open program.Open) {
	s.layers.reader, s.layers.mapper = frameOf(task.Reader), frameOf(task.Mapper)
	if reader, ok := task.Reader.(interface{ Position() int64 }); ok {
		s.position = reader.Position()
	}
	if collector := task.Collector; collector != nil {
		s.layers.partitioner = frameOf(collector.Partitioner)
		s.buffer = takeBuffer(collector.Buffer)
		if c := collector.Buffer.Combiner; c != nil {
			s.takeReduction(l, c.Reduction, c.Partition, open)
			s.takeWritten(l, c.Key, c.Value, c.Partition)
			return
		}
		s.takeWritten(l, collector.Key, collector.Value, collector.Partition)
	}
	if l.Phase != view.Sort {
		s.addScope(l.Process.Scope(task.Reader, "reader", open))
		s.addScope(l.Process.Scope(task.Mapper, "mapper", open))
	}
	if key, value, ok := l.Input(); ok {
		record := l.Record(key, value, 0)
		s.current = &record
	}
}

// Input returns the record that the running map task last read, if it has fetched one.
func (l *Live) Input() (key, value engine.Writable, ok bool) {
	task := l.MapTask()
	if task == nil || task.Input == nil || task.Input.Key == nil && task.Input.Value == nil {
		return nil, nil, false
	}
	return task.Input.Key, task.Input.Value, true
}

func takeBuffer(buffer *engine.MapOutputBuffer) *bufferState {
	n := buffer.Records.Len()
	state := &bufferState{records: n, used: buffer.Records.Used(), spillAt: buffer.SpillAt, spills: slices.Clone(buffer.Spills)}
	for i := max(0, n-bufferedShown); i < n; i++ {
		key, value, partition := buffer.Records.Record(i)
		state.last = append(state.last, rawRecord{key, value, partition})
	}
	return state
}

func (s *Snapshot) takeReduction(l *Live, reduction engine.Reduction, partition int, open program.Open) {
	context := reduction.Context
	if context == nil {
		return
	}
	s.layers.reducer = frameOf(reduction.Reducer)
	s.reduction = &reductionState{*context.Input, context.NextKeyIsSame, partition, s.task.Kind == engine.MapKind}
	if context.Key != nil {
		record := l.Record(context.Key, context.Value, partition)
		s.current = &record
	}
	scope := view.Scope{Name: "ReduceContextImpl"}
	for _, v := range []trace.Var{
		{Name: "key", Value: context.Key}, {Name: "value", Value: context.Value},
		{Name: "nextKeyIsSame", Value: context.NextKeyIsSame}, {Name: "firstValue", Value: context.FirstValue},
	} {
		scope.Vars = append(scope.Vars, l.Process.Var(v.Name, "context."+v.Name, v.Value, open))
	}
	s.addScope(scope)
	s.addScope(l.Process.Scope(reduction.Reducer, "reducer", open))
}

// takeWritten describes a record only while it is being written: afterwards its objects may be reused.
func (s *Snapshot) takeWritten(l *Live, key, value engine.Writable, partition int) {
	if top := s.top(); top != nil && top.Level == trace.Writes {
		s.written = l.Record(key, value, partition)
	}
}

func (s *Snapshot) addScope(scope view.Scope) {
	if len(scope.Vars) > 0 {
		s.scopes = append(s.scopes, scope)
	}
}

// top returns the innermost traced call, or nil.
func (s *Snapshot) top() *trace.Frame {
	if len(s.frames) == 0 {
		return nil
	}
	return s.frames[len(s.frames)-1]
}

func (s *Snapshot) count(name string) int64 { return s.mine.Value(engine.FrameworkGroup, name) }

func frameOf(layer any) *trace.Frame {
	if layer, ok := layer.(trace.Layer); ok {
		return layer.Frame()
	}
	return nil
}
