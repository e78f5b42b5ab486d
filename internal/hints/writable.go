package hints

import (
	"bytes"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// sample is some serialized objects of one of the user's classes.
type sample struct {
	objects [][]byte
	counts  trace.Counts
}

// checkWritables finds a class whose readFields does not undo its write. Its code must say so, and
// reading and writing again one of the run's own records must show it.
func checkWritables(w *Watcher) {
	const sampled, longest = 32, 4096
	samples := map[string]*sample{}
	w.on(trace.Spill, func(job *engine.JobRun) {
		records := &job.Maps[len(job.Maps)-1].Collector.Buffer.Records
		for side, class := range []*writable.Class{job.Job.MapOutput.Key, job.Job.MapOutput.Value} {
			s := samples[class.Name]
			if writable.Builtin(class.Name) != nil {
				continue
			} else if s == nil {
				s = &sample{counts: w.runner.Trace.Counts()}
				samples[class.Name] = s
				w.onEnd = append(w.onEnd, func() { w.compareSerialization(w.m.Program.Class(class.Name), s) })
			}
			for i := 0; i < min(records.Len(), sampled) && len(s.objects) < sampled; i++ {
				key, value, _ := records.Record(i)
				if object := [][]byte{key, value}[side]; len(object) <= longest {
					s.objects = append(s.objects, slices.Clone(object))
				}
			}
		}
	})
}

func (w *Watcher) compareSerialization(class *vm.Class, s *sample) {
	if sourceOf(class) == nil || class.Method("write(java.io.DataOutput)") == nil {
		return
	}
	write, read := w.transfers(class.Method("write(java.io.DataOutput)")), w.transfers(class.Method("readFields(java.io.DataInput)"))
	differ := !slices.EqualFunc(write, read, func(a, b transfer) bool {
		return a.kind == b.kind && (a.field == b.field || a.field == "" || b.field == "")
	})
	if differ && slices.ContainsFunc(s.objects, func(object []byte) bool { return !w.survives(class.Name, object) }) {
		hint := newHint("writable-mismatch", methodAt(class, "readFields"), "class", simple(class.Name), "write", show(write), "read", show(read))
		hint.Counts = s.counts
		w.add(hint)
	}
}

// survives reports whether an object that is read from some bytes writes the same bytes.
func (w *Watcher) survives(class string, data []byte) bool {
	var again writable.Output
	err := w.run.Program().Inspect(class, data, func(object engine.Writable) error { return object.Write(&again) })
	return err == nil && bytes.Equal(again.Data, data)
}

// describe returns a few words for a serialized object. It runs Java, so the run must have ended.
func (w *Watcher) describe(class string, data []byte) string {
	text := program.Hex(data)
	_ = w.run.Program().Inspect(class, data, func(object engine.Writable) error { // what cannot be read stays bytes
		text = program.Brief(object)
		return nil
	})
	return text
}

// transfer is one use of the stream in write or readFields.
type transfer struct{ kind, field string }

func show(transfers []transfer) string {
	items := []string{}
	for _, t := range transfers {
		items = append(items, strings.TrimSpace(t.kind+" "+t.field))
	}
	return "[" + strings.Join(items, ", ") + "]"
}

// transfers lists the calls that are given a method's stream, in order.
func (w *Watcher) transfers(method *vm.Method) (transfers []transfer) {
	source, ok := method.Source.(*types.Method)
	if !ok || !method.Class.User {
		return nil
	}
	defer w.lockTypes()()
	body := source.Body()
	isStream := func(x types.Expr) bool { return variableOf(x) == any(body.Params[0]) }
	for _, call := range all[*types.Call](body.Block) {
		if !isStream(call.X) && !slices.ContainsFunc(call.Args, isStream) {
			continue
		}
		var t transfer
		if name := call.Method.Name; !isStream(call.X) && (name == "write" || name == "readFields") {
			t.kind = call.Method.Class.Simple
		} else {
			t.kind = strings.TrimPrefix(strings.TrimPrefix(name, "write"), "read")
		}
		for _, statement := range all[*types.Eval](body.Block) {
			if fields := all[*types.FieldRef](statement); within(statement, call) && len(fields) > 0 {
				t.field = fields[0].Field.Name
			}
		}
		transfers = append(transfers, t)
	}
	return transfers
}
