package engine

import "github.com/mrplay/mrplay/engine/trace"

// Mapper is a job's map step. Embed BaseMapper for the methods that you do not need.
// A Mapper that also has the method Run(*MapContext) error replaces the loop in RunMapper.
type Mapper interface {
	Setup(context *MapContext) error
	// Map must copy what it keeps: the reader reuses key and value.
	Map(key, value Writable, context *MapContext) error
	Cleanup(context *MapContext) error
}

// BaseMapper is Hadoop's own Mapper, which passes each record on.
type BaseMapper struct{}

// Setup does nothing.
func (BaseMapper) Setup(context *MapContext) error {
	context.Trace.Call(mapperSetup)
	return context.Trace.Return(nil)
}

// Map writes the record as it is.
func (BaseMapper) Map(key, value Writable, context *MapContext) error {
	context.Trace.Call(mapperMap)
	return context.Trace.Return(context.Write(key, value))
}

// Cleanup does nothing.
func (BaseMapper) Cleanup(context *MapContext) error {
	context.Trace.Call(mapperCleanup)
	return context.Trace.Return(nil)
}

// Frame implements trace.Layer.
func (BaseMapper) Frame() *trace.Frame { return mapperMap }

// MapWith returns a factory for a mapper that is just a function.
func MapWith(f func(key, value Writable, context *MapContext) error) Factory[Mapper] {
	return func(*Task) (Mapper, error) { return mapFunc{f: f}, nil }
}

type mapFunc struct {
	BaseMapper
	f func(key, value Writable, context *MapContext) error
}

func (m mapFunc) Map(key, value Writable, context *MapContext) error {
	context.Trace.Call(mapperMap)
	return context.Trace.Return(m.f(key, value, context))
}
