package engine

import (
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/trace"
)

// ReduceTask reduces one partition. Its parts are nil until it has made them.
type ReduceTask struct {
	*Task
	Reduction
	Fetched []*shuffle.Run // by map number
	Input   *shuffle.Merged
	Output  *TrackingRecordWriter
}

// run is ReduceTask.run: fetch, merge, reduce.
func (t *ReduceTask) run() error {
	records := t.fetch()
	if err := t.Trace.Milestone(trace.Fetched, nil); err != nil {
		return err
	}
	order, err := sortOrder(t.Task)
	if err != nil {
		return err
	}
	if t.Input, err = order.Merge(t.Fetched); err != nil {
		return err
	}
	if err := t.Trace.Milestone(trace.Merged, nil); err != nil {
		return err
	}
	t.reportStatus()
	if t.Output, err = openOutput(t.Task, trackingWrite, ReduceOutputRecords); err != nil {
		return err
	}
	input := t.Input.Cursor()
	err = t.Reduction.run(t.Task, reductionPlan{
		reducer: t.Job.Reducer, grouping: t.Job.GroupingComparator, input: input, output: t.Output,
		groups: t.Counters.framework(ReduceInputGroups), records: t.Counters.framework(ReduceInputRecords),
	})
	if !input.More() {
		t.Counters.framework(SpilledRecords).Value += records
	}
	return finally(err, t.Output.Close)
}

// fetch takes this task's partition from every map, and returns how many records that is.
func (t *ReduceTask) fetch() (records int64) {
	bytes := t.Counters.framework(ReduceShuffleBytes)
	for _, mapTask := range t.Run.Maps {
		run := &mapTask.Output[t.ID.Number]
		t.Fetched = append(t.Fetched, run)
		bytes.Value += run.FileSize()
		records += run.Records()
	}
	t.Counters.framework(ShuffledMaps).Value = int64(len(t.Fetched))
	t.Counters.framework(MergedMapOutputs).Value = int64(len(t.Fetched))
	return records
}

func runReduceTask(task *Task) error {
	t := &ReduceTask{Task: task}
	task.Run.Reduces = append(task.Run.Reduces, t)
	for _, name := range []string{CombineInputRecords, CombineOutputRecords, ReduceInputGroups, ReduceInputRecords, ReduceOutputRecords} {
		task.Counters.framework(name)
	}
	err := t.run()
	task.ended(err)
	t.Reduction, t.Output = Reduction{}, nil
	return err
}
