package debugger

import (
	"cmp"
	"path"
	"slices"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/internal/scene"
	"github.com/mrplay/mrplay/internal/view"
)

const originsShown = 50

// Lineage finds where a task's output record came from. Nothing is stored for it during a run:
// one replay finds the call that wrote the record and the keys that this call read, and another
// the map input records that gave those keys. It returns nil if there is no such record.
func (s *Session) Lineage(job int, task engine.TaskID, record int64) (*view.Lineage, error) {
	w := &writeFinder{record: record, keys: map[string]bool{}}
	if err := s.watchTasks(job, func(id engine.TaskID) bool { return id == task }, w.see); err != nil || w.found.Wrote == 0 {
		return nil, err
	}
	if task.Kind == engine.MapKind || len(w.keys) == 0 {
		return &w.found, nil
	}
	inputs := &inputFinder{found: &w.found, keys: w.keys, partition: task.Number}
	err := s.watchTasks(job, func(id engine.TaskID) bool { return id.Kind == engine.MapKind }, inputs.see)
	return &w.found, err
}

// watchTasks shows a plan the steps of some neighbouring tasks, and each Ask in them, until it pauses.
func (s *Session) watchTasks(job int, wanted func(engine.TaskID) bool, see plan) error {
	first := slices.IndexFunc(s.Survey.Marks, func(m scene.Mark) bool { return m.Job == job && wanted(m.Task) })
	if first < 0 {
		return nil
	}
	start := s.Survey.Marks[first].Counts.Address()
	if s.live == nil || s.live.counts().Address() >= start {
		s.restart()
	}
	tracer := s.live.Runner.Trace
	defer func() { tracer.WatchAsks = false }()
	return s.live.run(func(r *replay) (int64, bool) {
		if early := start - r.counts().Address(); early > 0 {
			return early - 1, false
		} else if task := r.Runner.Current.Task; task == nil || !wanted(task.ID) {
			return 0, true
		}
		tracer.WatchAsks = true
		return see(r)
	})
}

// inputFinder watches map tasks for the calls that write some keys.
type inputFinder struct {
	found     *view.Lineage
	keys      map[string]bool
	partition int

	task    *engine.MapTask
	asks    bool  // the task's run loop reports Ask, so a map call may be skipped up to the next
	call    int64 // the address of the map call that was open at the last step seen, or 0
	checked int   // records of the buffer
	counted int64 // the address of the latest input
}

func (f *inputFinder) see(r *replay) (skip int64, done bool) {
	step, task, address := r.Live.Step, r.MapTask(), r.counts().Address()
	if task != f.task {
		f.task, f.asks, f.checked = task, false, 0
	}
	if task == nil || task.Collector == nil {
		return 0, false
	}
	// A spill is a milestone, so the records are seen before it empties the buffer.
	buffer := &task.Collector.Buffer.Records
	for f.checked = min(f.checked, buffer.Len()); f.checked < buffer.Len(); f.checked++ {
		key, _, partition := buffer.Record(f.checked)
		if at := cmp.Or(f.call, address); partition == f.partition && at != f.counted && f.keys[string(key)] {
			f.counted = at
			addInput(f.found, r, at)
		}
	}
	switch {
	case !inMap(r):
		f.call, f.asks = 0, f.asks || step.Event == trace.Ask && task.Collector.Buffer.Combiner == nil
	case step.Event == trace.Call && r.probe().calls(trace.MapperMap):
		f.call = address
	}
	if f.asks && f.call != 0 {
		return trace.Never, false
	}
	return 0, false
}

// writeFinder watches a task until the call that writes a record has returned.
type writeFinder struct {
	record int64
	found  view.Lineage
	keys   map[string]bool // serialized, of the records in the current group

	written int64
	call    int64  // the address of the open map or reduce call
	loading []byte // the key of the record that is being loaded
}

func (w *writeFinder) see(r *replay) (skip int64, done bool) { return 0, w.isDone(r) }

func (w *writeFinder) isDone(r *replay) bool {
	p := r.probe()
	switch {
	case p.event == trace.Line:
	case p.event == trace.Wrote:
		if w.written++; w.written == w.record+1 {
			return w.wrote(r)
		}
	case p.calls(trace.MapperMap) || p.calls(trace.ReducerReduce):
		w.call = r.counts().Address()
	case p.event == trace.Return && p.frame.Role == trace.ReducerReduce:
		return w.found.Wrote != 0
	case p.frame == engine.ReduceReadChain[2]:
		w.load(r)
	}
	return false
}

// load notes each record that ReduceContextImpl.nextKeyValue reads, and forgets those of earlier groups.
func (w *writeFinder) load(r *replay) {
	context := r.ReduceTask().Context
	if r.Live.Step.Event == trace.Call && context.Input.More() {
		w.loading = context.Input.Peek()
	}
	if r.Live.Step.Answer != trace.True {
		return
	}
	if context.FirstValue {
		w.found.Values, w.found.NValues = nil, 0
		clear(w.keys)
	}
	if !w.keys[string(w.loading)] {
		w.keys[string(w.loading)] = true
	}
	if w.found.NValues++; w.found.NValues <= originsShown {
		w.found.Values = append(w.found.Values, view.Origin{Record: r.Record(context.Key, context.Value, 0), Address: r.counts().Address()})
	}
}

func (w *writeFinder) wrote(r *replay) (done bool) {
	output := r.Output()
	w.found.Record, w.found.Wrote = r.Record(output.Key, output.Value, 0), r.counts().Address()
	task := r.ReduceTask()
	if task == nil {
		addInput(&w.found, r, mapCall(r, w.call))
		return true
	}
	stack := r.Runner.Trace.Stack()
	caller := stack[slices.IndexFunc(stack, func(f *trace.Frame) bool { return f.Level == trace.Writes })-1]
	w.found.Call = &view.Origin{Where: caller.Name(), Address: w.found.Wrote}
	if caller.Role != trace.ReducerReduce { // setup or cleanup: no one group is behind the record
		w.found.Values, w.found.NValues, w.keys = nil, 0, nil
		return true
	}
	w.found.Call.Key, w.found.Call.Address = r.Process.Brief(task.Context.Key), w.call
	return false
}

func inMap(r *replay) bool {
	return slices.ContainsFunc(r.Runner.Trace.Stack(), func(f *trace.Frame) bool { return f.Role == trace.MapperMap })
}

// mapCall returns the address of the open map call, or of this step if none is open.
func mapCall(r *replay, latest int64) int64 {
	if inMap(r) {
		return latest
	}
	return r.counts().Address()
}

func addInput(lineage *view.Lineage, r *replay, address int64) {
	if lineage.NInputs++; lineage.NInputs > originsShown {
		return
	}
	origin := view.Origin{Address: address, Where: path.Base(inputformat.PathNow(r.MapTask()))}
	if key, value, ok := r.Input(); ok && address != r.counts().Address() {
		origin.Record = r.Record(key, value, 0)
	}
	lineage.Inputs = append(lineage.Inputs, origin)
}
