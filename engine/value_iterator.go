package engine

import "github.com/mrplay/mrplay/engine/exception"

// ValueIterator goes through the values of the current group. It holds none: it is a view of the context.
type ValueIterator ReduceContextImpl

// HasNext reports whether the group has another value.
func (v *ValueIterator) HasNext() bool { return v.FirstValue || v.NextKeyIsSame }

// Next hands out the loaded value the first time, and loads another record after that.
func (v *ValueIterator) Next() (Writable, error) {
	v.trace.Call(valuesNext)
	if v.FirstValue {
		v.FirstValue = false
		return v.Value, v.trace.Return(nil)
	}
	if !v.NextKeyIsSame {
		return nil, v.trace.Return(exception.New("java.util.NoSuchElementException", "iterate past last value"))
	}
	_, err := (*ReduceContextImpl)(v).NextKeyValue()
	return v.Value, v.trace.Return(err)
}
