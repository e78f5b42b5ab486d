package engine

// MapContextImpl holds the task's reader and its split.
type MapContextImpl struct {
	TaskInputOutputContextImpl
	reader RecordReader
	split  Split
	// Key and Value are what the mapper last fetched from the reader.
	Key, Value Writable
}

// NextKeyValue asks the reader.
func (c *MapContextImpl) NextKeyValue() (bool, error) {
	c.trace.Call(mapContextNext)
	more, err := c.reader.NextKeyValue()
	return c.trace.Answer(more, err)
}

// NewMapContext returns the context of a mapper that reads from reader and writes to output.
func NewMapContext(task *Task, split Split, reader RecordReader, output RecordWriter) *MapContext {
	impl := &MapContextImpl{TaskInputOutputContextImpl{task.Trace, output}, reader, split, nil, nil}
	return &WrappedMapperContext{task, impl}
}
