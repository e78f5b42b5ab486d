package engine

// ReduceContext is the context that a reducer gets.
type ReduceContext = WrappedReducerContext

// WrappedReducerContext is WrappedReducer.Context. It only passes each call on.
type WrappedReducerContext struct {
	*Task
	reduceContext *ReduceContextImpl
	output        *TaskInputOutputContextImpl
}

// NextKey moves to the next group of records, and reports whether there was one.
func (c *WrappedReducerContext) NextKey() (bool, error) {
	c.Trace.Call(wrappedReducerNext)
	more, err := c.reduceContext.NextKey()
	return c.Trace.Answer(more, err)
}

// Write hands a record to the task's output.
func (c *WrappedReducerContext) Write(key, value Writable) error {
	c.Trace.Enter(wrappedReducerWrite)
	err := c.output.Write(key, value)
	return c.Trace.Leave(err)
}

// NextKeyValue reads one record, whatever its group.
func (c *WrappedReducerContext) NextKeyValue() (bool, error) { return c.reduceContext.NextKeyValue() }

// CurrentKey returns the one key object.
func (c *WrappedReducerContext) CurrentKey() Writable { return c.reduceContext.Key }

// CurrentValue returns the one value object.
func (c *WrappedReducerContext) CurrentValue() Writable { return c.reduceContext.Value }

// Values returns the one iterator, so a second loop resumes where the first stopped.
func (c *WrappedReducerContext) Values() *ValueIterator { return (*ValueIterator)(c.reduceContext) }

// WithOutput returns a context that reads as this one does, and writes to output.
func (c *WrappedReducerContext) WithOutput(task *Task, output RecordWriter) *ReduceContext {
	return &WrappedReducerContext{task, c.reduceContext, &TaskInputOutputContextImpl{task.Trace, output}}
}
