package engine

import "github.com/mrplay/mrplay/engine/trace"

// TaskInputOutputContextImpl holds the task's output, for mappers and reducers alike.
type TaskInputOutputContextImpl struct {
	trace  *trace.Tracer
	output RecordWriter
}

// Write passes a record to the output.
func (c *TaskInputOutputContextImpl) Write(key, value Writable) error {
	c.trace.Enter(outputContextWrite)
	err := c.output.Write(key, value)
	return c.trace.Leave(err)
}
