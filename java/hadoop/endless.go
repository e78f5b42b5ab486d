package hadoop

import (
	"fmt"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/java/vm"
)

// EndlessReader ends a run whose RecordReader can never return false. On Hadoop it would go on for ever.
type EndlessReader struct {
	Class   string
	Records int64
}

func (e *EndlessReader) Error() string {
	return fmt.Sprintf("the run was stopped after %d records, because %s would return true for ever", e.Records, e.Class)
}

// Fatal is true: a program cannot catch this.
func (*EndlessReader) Fatal() bool { return true }

// A reader is looked at whenever its records have doubled. These are the counts at which it may be stopped.
const (
	firstLook      = 4
	sameStateStop  = 16      // with all its fields as they were
	wholeFileStop  = 1 << 12 // with the whole of its file as the value each time
	ownRunLoopStop = 1 << 22 // under a mapper whose own run may leave the loop
)

// repetition is what a reader was like at the last look.
type repetition struct {
	records      int64
	state, value uint64
	moved, fresh bool // its state, or its value, has differed between two looks
}

// checkProgress is called when a reader has given a power of two of records.
func (p *reader) checkProgress() error {
	seen, task := &p.seen, p.run.task
	if seen.moved && seen.fresh || task == nil || task.ID.Kind != engine.MapKind {
		return nil
	}
	own := UserReader(p.object)
	if own == nil {
		return nil
	}
	mapping := task.Run.Maps[task.ID.Number]
	state, whole := p.state(own)
	value, wholeFile := p.lastValue(mapping)
	seen.moved = seen.moved || !whole || seen.records > firstLook && state != seen.state
	seen.fresh = seen.fresh || !wholeFile || seen.records > firstLook && value != seen.value
	seen.state, seen.value = state, value
	if mapper := ObjectOf(mapping.Mapper); mapper != nil && mapper.Class().Method(runMapperKey).Class.User && seen.records < ownRunLoopStop {
		return nil
	}
	if !seen.moved && seen.records >= sameStateStop || !seen.fresh && seen.records >= wholeFileStop {
		return &EndlessReader{own.Class().Name, seen.records}
	}
	return nil
}

// state sums up a reader's fields and statics. It is whole unless an open stream may have moved on.
func (p *reader) state(own *vm.Object) (sum uint64, whole bool) {
	const objects = 2000
	sum, whole = vm.Digest(vm.KindRef, vm.Ref(p.object), objects, DataBytes)
	for class := own.Class(); class != nil && class.User; class = p.run.outerOf(class) {
		for _, field := range class.Fields {
			if field.Flags&vm.Static == 0 {
				continue
			}
			if value, ok := p.run.m.Peek(field); ok {
				part, all := vm.Digest(field.Kind, value, objects, DataBytes)
				sum, whole = 31*sum+part, whole && all
			}
		}
	}
	return sum, whole
}

func (r *Run) outerOf(class *vm.Class) *vm.Class {
	if class.Outer == "" {
		return nil
	}
	return r.m.Program.Class(class.Outer)
}

// lastValue sums up the value that the mapper was last given, if that is as long as the whole split.
func (p *reader) lastValue(task *engine.MapTask) (sum uint64, wholeFile bool) {
	value := p.run.known[1]
	_, isFile := task.Split.(inputformat.FileSplit)
	bytes, ok := value.value.(byteBuffer)
	if !ok || !isFile || bytes.Len() == 0 || int64(bytes.Len()) != task.Split.Length() {
		return 0, false
	}
	return vm.Digest(vm.KindRef, vm.Ref(value.object), 1, DataBytes)
}

// UserReader returns the user's own RecordReader, of either API, that an object is or adapts, or nil.
func UserReader(o *vm.Object) *vm.Object {
	if o != nil && o.Class().Name == "org.apache.hadoop.mapred.Adapters$Reader" {
		o = o.Field("old").R
	}
	if o == nil || !o.Class().User {
		return nil
	}
	return o
}

// DataBytes gives [vm.Digest] the contents of what this package attaches to objects. An open stream has none to give.
func DataBytes(data any) ([]byte, bool) {
	switch data := data.(type) {
	case byteBuffer:
		return data.Bytes(), true
	case engine.Writable:
		text, _ := data.AppendText(nil) // the engine's values cannot fail
		return text, true
	case *fileInput:
		return fmt.Append(nil, data.position), true
	case *settings, *context, *vm.Class:
		return nil, true
	}
	return nil, false
}
