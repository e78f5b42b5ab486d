package hadoop

import (
	"github.com/mrplay/mrplay/java/vm"
)

// Program returns the program that is run.
func (r *Run) Program() *Program { return r.program }

// Options returns what the run was given.
func (r *Run) Options() Options { return r.options }

// KeyOf returns the key that a reducer's Iterable or iterator belongs to.
func KeyOf(values *vm.Object) *vm.Object { return values.Data().(*context).key.object }

// AboutToRefill returns the value object that a reducer's iterator will overwrite at its next call, or nil.
func AboutToRefill(iterator *vm.Object) *vm.Object {
	c := iterator.Data().(*context)
	if values := c.reducing.Values(); values.FirstValue || !values.NextKeyIsSame {
		return nil
	}
	return c.value.object
}

// HasValues reports whether a reducer's Iterable or iterator has another value.
func HasValues(values *vm.Object) bool { return values.Data().(*context).reducing.Values().HasNext() }
