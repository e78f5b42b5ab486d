package engine

import (
	"slices"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
)

// Combiner is a reducer that runs inside a map task, over one partition of one spill.
// Its output is neither sorted nor partitioned again.
type Combiner struct {
	Reduction
	Partition int
	Output    shuffle.Run
	// Key and Value are the objects last given to Write.
	Key, Value Writable

	task          *Task
	outputRecords *Counter
	bytes         writable.Output
}

// Write adds a record to the combiner's output.
func (c *Combiner) Write(key, value Writable) error {
	c.Key, c.Value = key, value
	c.task.Trace.Enter(combinerWrite)
	c.bytes.Data = c.bytes.Data[:0]
	classes := c.task.Job.MapOutput
	err := firstError(checkCombined("key", key, classes.Key), checkCombined("value", value, classes.Value))
	if err == nil {
		err = key.Write(&c.bytes)
	}
	keySize := len(c.bytes.Data)
	if err == nil {
		err = value.Write(&c.bytes)
	}
	if err == nil {
		c.Output.Append(c.bytes.Data[:keySize], c.bytes.Data[keySize:])
		c.outputRecords.Value++
		c.task.Trace.Note(trace.Wrote)
	}
	return c.task.Trace.Leave(err)
}

// Close implements RecordWriter.
func (*Combiner) Close() error { return nil }

func checkCombined(side string, got Writable, want *writable.Class) error {
	if got == nil {
		return errNull()
	} else if got.Class() != want {
		return exception.New(exception.IO, "wrong %s class: class %s is not class %s", side, got.Class().Name, want.Name)
	}
	return nil
}

// combineEach combines each run that has records.
func (b *MapOutputBuffer) combineEach(runs []shuffle.Run) (combined []shuffle.Run, err error) {
	combined = slices.Clone(runs)
	for partition := range runs {
		if runs[partition].Records() > 0 && err == nil {
			combined[partition], err = b.combine(partition, runs[partition].Cursor())
		}
	}
	return combined, err
}

func (b *MapOutputBuffer) combine(partition int, input *shuffle.Cursor) (shuffle.Run, error) {
	task := b.task.Task
	c := &Combiner{Partition: partition, task: task, outputRecords: task.Counters.framework(CombineOutputRecords)}
	b.Combiner = c
	err := c.run(task, reductionPlan{
		reducer: task.Job.Combiner, grouping: task.Job.CombinerGrouping, input: input, output: c,
		groups: new(Counter), records: task.Counters.framework(CombineInputRecords),
	})
	b.Combiner = nil
	return c.Output, err
}
