package hadoop

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/java/vm"
)

// Program returns the program that is run.
func (r *Run) Program() *Program { return r.program }

// Options returns what the run was given.
func (r *Run) Options() Options { return r.options }

// ConfOf returns the properties of a Configuration, which are nil until its constructor has run.
func ConfOf(o *vm.Object) *engine.Conf { return confOf(vm.Ref(o)) }

// Unread returns the bytes that are left in a DataInput, if it is one over a record.
func Unread(in *vm.Object) ([]byte, bool) {
	if buffer, ok := in.Data().(*inputBuffer); ok {
		return buffer.Data, true
	}
	return nil, false
}

// Reused returns the objects that a reducer's iterator has last handed out. Either may be nil.
func Reused(iterator *vm.Object) (key, value *vm.Object) {
	c := iterator.Data().(*context)
	return c.key.object, c.value.object
}

// HasValues reports whether a reducer's Iterable or iterator has another value.
func HasValues(values *vm.Object) bool { return values.Data().(*context).reducing.Values().HasNext() }
