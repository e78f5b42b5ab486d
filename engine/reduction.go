package engine

import (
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
