package engine

import (
	"encoding/binary"

	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/writable"
)

// Reduction is one run of a reducer over sorted records, in a reduce task or as a combiner.
type Reduction struct {
	Reducer Reducer
	Context *ReduceContextImpl
}

type reductionPlan struct {
	reducer         Factory[Reducer]
	grouping        Factory[writable.Comparator]
	input           *shuffle.Cursor
	output          RecordWriter
	groups, records *Counter
}

func (r *Reduction) run(task *Task, plan reductionPlan) error {
	grouping, err := plan.grouping(task)
	if err != nil {
		return err
	}
	if r.Reducer, err = plan.reducer(task); err != nil {
		return err
	}
	r.Context = &ReduceContextImpl{
		TaskInputOutputContextImpl: TaskInputOutputContextImpl{task.Trace, plan.output},
		Input:                      plan.input, grouping: grouping, classes: task.Job.MapOutput,
		inputGroups: plan.groups, inputRecords: plan.records,
	}
	context := &WrappedReducerContext{task, r.Context, &r.Context.TaskInputOutputContextImpl}
	if own, ok := r.Reducer.(interface{ Run(*ReduceContext) error }); ok {
		return own.Run(context)
	}
	return RunReducer(r.Reducer, context)
}

// refill reads a record into the one key object and the one value object, which it makes the first time.
// The commonest classes are named so that the compiler inlines them: a call is dear in WebAssembly.
func (c *ReduceContextImpl) refill(key, value []byte) (err error) {
	if text, ok := c.Key.(*writable.Text); ok && key[0] < 128 {
		text.Set(key[1:])
	} else if err = c.read(&c.Key, c.classes.Key, key); err != nil {
		return err
	}
	if n, ok := c.Value.(*writable.Int); ok {
		*n = writable.Int(binary.BigEndian.Uint32(value))
		return nil
	}
	return c.read(&c.Value, c.classes.Value, value)
}

func (c *ReduceContextImpl) read(object *Writable, class *writable.Class, data []byte) (err error) {
	if *object == nil {
		if *object, err = class.New(); err != nil {
			return err
		}
	}
	c.bytes.Data = data
	return (*object).ReadFields(&c.bytes)
}
