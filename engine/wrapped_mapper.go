package engine

// MapContext is the context that a mapper gets.
type MapContext = WrappedMapperContext

// WrappedMapperContext is WrappedMapper.Context. It only passes each call on.
type WrappedMapperContext struct {
	*Task
	mapContext *MapContextImpl
}

// NextKeyValue reads the next record, and reports whether there was one.
func (c *WrappedMapperContext) NextKeyValue() (bool, error) {
	c.Trace.Call(wrappedMapperNext)
	more, err := c.mapContext.NextKeyValue()
	return c.Trace.Answer(more, err)
}

// Write hands a record to the task's output.
func (c *WrappedMapperContext) Write(key, value Writable) error {
	c.Trace.Enter(wrappedMapperWrite)
	err := c.mapContext.Write(key, value)
	return c.Trace.Leave(err)
}

// Current returns the record that NextKeyValue read.
func (c *WrappedMapperContext) Current() (key, value Writable, err error) {
	if key, err = c.CurrentKey(); err == nil {
		value, err = c.CurrentValue()
	}
	return key, value, err
}

// CurrentKey returns the key that NextKeyValue read.
func (c *WrappedMapperContext) CurrentKey() (_ Writable, err error) {
	c.mapContext.Key, err = c.mapContext.reader.CurrentKey()
	return c.mapContext.Key, err
}

// CurrentValue returns the value that NextKeyValue read.
func (c *WrappedMapperContext) CurrentValue() (_ Writable, err error) {
	c.mapContext.Value, err = c.mapContext.reader.CurrentValue()
	return c.mapContext.Value, err
}

// Split returns the task's input.
func (c *WrappedMapperContext) Split() Split { return c.mapContext.split }
