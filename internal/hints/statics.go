package hints

import (
	"slices"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/jdk/util"
	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// usesWatched is how many uses of a static field are seen in each task. The rest run at full speed.
const usesWatched = 64

// process is what has a JVM of its own on a cluster: a task, or with the zero value the driver.
type process struct {
	job  int
	task engine.TaskID
}

// static is what is known of one static field.
type static struct {
	user     process // the last one to use it
	uses     int
	assigned bool // by other code than its initializer
	writer   process
	wroteAt  view.Range
	lazy     bool // it is assigned where it is found to be null, which works anywhere
	size     int  // of the collection that it held at its first use
	reported bool
}

type statics struct {
	*Watcher
	fields map[*vm.Field]*static
}

// checkStatics finds a static field that carries something from one process to another.
func checkStatics(w *Watcher) {
	s := statics{w, map[*vm.Field]*static{}}
	w.m.Host.Static = func(_ *vm.Machine, field *vm.Field, write bool) error {
		s.used(field, write)
		return nil
	}
	listen := func() {
		for field := range s.fields {
			field.Muted = false
		}
	}
	for _, event := range []trace.Event{trace.MapStart, trace.Fetched, trace.JobDone} {
		w.on(event, func(*engine.JobRun) { listen() })
	}
	w.onEnd = append(w.onEnd, listen)
}

func (s statics) used(field *vm.Field, write bool) {
	var now process
	if task := s.task(); task != nil {
		now = process{task.Run.Number, task.ID}
	}
	if s.inside(func(m *vm.Method) bool { return m.Name == "<clinit>" }) {
		return
	}
	value, _ := s.m.Peek(field)
	state := s.fields[field]
	if state == nil {
		state = &static{user: now, size: sizeOf(field, value), reported: field.Flags&vm.Synthetic != 0}
		s.fields[field] = state
	}
	before := state.user
	if before != now {
		state.user, state.uses = now, 0
	}
	state.uses++
	field.Muted = write || state.reported || state.uses >= usesWatched || field.Flags&vm.Final != 0
	at, _ := s.m.UserLocation()
	switch {
	case state.reported:
	case write:
		state.assigned, state.writer, state.wroteAt, state.lazy = true, now, lineOf(at), s.isLazy(at)
	case state.assigned && state.writer != now && !state.lazy:
		state.reported = true
		s.report(sharingKind(state.writer, now), lineOf(at), "field", field.Name, "value", program.Show(field.Kind, value), "where", place(state.wroteAt))
	case !state.assigned && before.task.Kind != now.task.Kind && sizeOf(field, value) > state.size && !s.fills(at, field):
		state.reported = true
		s.report("shared-static.filled", lineOf(at), "field", field.Name, "value", program.Show(field.Kind, value))
	}
}

func sharingKind(writer, reader process) string {
	if writer == (process{}) {
		return "shared-static"
	} else if reader == (process{}) {
		return "shared-static.driver"
	}
	return "shared-static.task"
}

func sizeOf(field *vm.Field, value vm.Value) int {
	if field.Kind != vm.KindRef || value.R == nil {
		return 0
	}
	contents, _ := util.Read(value.R)
	return contents.Size
}

// isLazy reports whether a line runs only if a static field is null.
func (s statics) isLazy(at vm.Location) bool {
	defer s.lockTypes()()
	body := codeAt(at)
	return has(body.Block, func(choice *types.If) bool {
		return body.covers(choice.Then, at.Line) && has(choice.Cond, func(test *types.Binary) bool {
			return test.Op == syntax.Eq && types.KindOf(test.X.Type()) == vm.KindRef &&
				has(test, func(ref *types.FieldRef) bool { return ref.Field.Static() })
		})
	})
}

// fills reports whether the method at a place adds to a field's collection, or empties it.
func (s statics) fills(at vm.Location, field *vm.Field) bool {
	defer s.lockTypes()()
	return has(codeAt(at).Block, func(call *types.Call) bool {
		holder, _ := variableOf(call.X).(*types.Field)
		return holder != nil && holder.Name == field.Name &&
			(slices.Contains(adders, call.Method.Name) || slices.Contains([]string{"clear", "addAll", "putAll"}, call.Method.Name))
	})
}
