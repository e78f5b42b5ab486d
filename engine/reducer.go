package engine

import "github.com/mrplay/mrplay/engine/trace"

// Reducer is a job's reduce step, or its combiner. Embed BaseReducer for the methods that you do not need.
// A Reducer that also has the method Run(*ReduceContext) error replaces the loop in RunReducer.
type Reducer interface {
	Setup(context *ReduceContext) error
	// Reduce must copy what it keeps: every key is one object, and so is every value.
	Reduce(key Writable, values *ValueIterator, context *ReduceContext) error
	Cleanup(context *ReduceContext) error
}

// BaseReducer is Hadoop's own Reducer, which passes each record on.
type BaseReducer struct{}

// Setup does nothing.
func (BaseReducer) Setup(context *ReduceContext) error {
	context.Trace.Call(reducerSetup)
	return context.Trace.Return(nil)
}

// Reduce writes the key with each of its values.
func (BaseReducer) Reduce(key Writable, values *ValueIterator, context *ReduceContext) (err error) {
	context.Trace.Call(reducerReduce)
	for err == nil && values.HasNext() {
		var value Writable
		if value, err = values.Next(); err == nil {
			err = context.Write(key, value)
		}
	}
	return context.Trace.Return(err)
}

// Cleanup does nothing.
func (BaseReducer) Cleanup(context *ReduceContext) error {
	context.Trace.Call(reducerCleanup)
	return context.Trace.Return(nil)
}

// Frame implements trace.Layer.
func (BaseReducer) Frame() *trace.Frame { return reducerReduce }

// ReduceWith returns a factory for a reducer that is just a function.
func ReduceWith(f func(key Writable, values *ValueIterator, context *ReduceContext) error) Factory[Reducer] {
	return func(*Task) (Reducer, error) { return reduceFunc{f: f}, nil }
}

type reduceFunc struct {
	BaseReducer
	f func(key Writable, values *ValueIterator, context *ReduceContext) error
}

func (r reduceFunc) Reduce(key Writable, values *ValueIterator, context *ReduceContext) error {
	context.Trace.Call(reducerReduce)
	return context.Trace.Return(r.f(key, values, context))
}
