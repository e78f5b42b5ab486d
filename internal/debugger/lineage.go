package debugger

import (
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
	var input int64 // the address of the map call that was counted last
	var call int64
	err := s.watchTasks(job, func(id engine.TaskID) bool { return id.Kind == engine.MapKind }, func(r *replay) bool {
		step, mapTask := r.Live.Step, r.MapTask()
		if step.Event == trace.Call && r.probe().calls(trace.MapperMap) {
			call = r.counts().Address()
		}
		if step.Event != trace.Wrote || mapTask.Collector.Buffer.Combiner != nil {
			return false
		}
		buffer := &mapTask.Collector.Buffer.Records
		if key, _, partition := buffer.Record(buffer.Len() - 1); partition == task.Number && w.keys[string(key)] {
			if at := mapCall(r, call); at != input {
				input = at
				addInput(&w.found, r, at)
			}
		}
		return false
	})
	return &w.found, err
}

// watchTasks shows a function every step of some neighbouring tasks, until it returns true.
func (s *Session) watchTasks(job int, wanted func(engine.TaskID) bool, see func(*replay) (done bool)) error {
	inside := func(m scene.Mark) bool { return m.Job == job && wanted(m.Task) }
	first := slices.IndexFunc(s.Survey.Marks, inside)
	if first < 0 {
		return nil
	}
	_, err := s.search(s.Survey.Marks[first].Counts.Address()-1, false, func(r *replay) bool {
		task := r.Runner.Current.Task
		return task == nil || !wanted(task.ID) || see(r)
	})
	return err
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

func (w *writeFinder) see(r *replay) (done bool) {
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

// mapCall returns the address of the open map call, or of this step if none is open.
func mapCall(r *replay, latest int64) int64 {
	if slices.ContainsFunc(r.Runner.Trace.Stack(), func(f *trace.Frame) bool { return f.Role == trace.MapperMap }) {
		return latest
	}
	return r.counts().Address()
}

func addInput(lineage *view.Lineage, r *replay, address int64) {
	if lineage.NInputs++; lineage.NInputs > originsShown {
		return
	}
	origin := view.Origin{Address: address, Where: path.Base(inputformat.PathOf(r.MapTask().Split))}
	if key, value, ok := r.Input(); ok && address != r.counts().Address() {
		origin.Record = r.Record(key, value, 0)
	}
	lineage.Inputs = append(lineage.Inputs, origin)
}
