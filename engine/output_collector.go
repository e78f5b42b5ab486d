package engine

import (
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
)

// NewOutputCollector chooses each record's reducer, and hands the record to the sort buffer.
type NewOutputCollector struct {
	Partitioner Partitioner // nil with one reducer
	Buffer      *MapOutputBuffer
	// Key and Value are the objects last given to Write, and Partition is where they went.
	Key, Value Writable
	Partition  int

	trace *trace.Tracer
}

// Write partitions a record and collects it.
func (c *NewOutputCollector) Write(key, value Writable) (err error) {
	c.Key, c.Value = key, value
	c.trace.Enter(collectorWrite)
	if c.Partitioner != nil {
		c.Partition, err = c.Partitioner.Partition(key, value, c.Buffer.partitions)
	}
	if err == nil {
		err = c.Buffer.Collect(key, value, c.Partition)
	}
	return c.trace.Leave(err)
}

// Close sorts what is left in the buffer.
func (c *NewOutputCollector) Close() error { return c.Buffer.flush() }

func openCollector(task *MapTask) (*NewOutputCollector, error) {
	buffer, err := openBuffer(task)
	if exception.IsFatal(err) {
		return nil, err
	} else if err != nil {
		return nil, &exception.Error{Class: exception.IO, Cause: err,
			Message: "Initialization of all the collectors failed. Error in last collector was :" + exception.Message(err)}
	}
	collector := &NewOutputCollector{Buffer: buffer, trace: task.Trace}
	if task.Run.Reducers > 1 {
		collector.Partitioner, err = task.Job.Partitioner(task.Task)
	}
	return collector, err
}
