package engine

import (
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/trace"
)

// MapTask maps one split. Its parts are nil until it has made them, and again once it has ended.
type MapTask struct {
	*Task
	Split     Split
	Mapper    Mapper
	Reader    RecordReader
	Input     *MapContextImpl
	Collector *NewOutputCollector   // if the job has reducers
	Direct    *TrackingRecordWriter // if it has none
	// Output is the task's sorted output, a run for each reducer, once it has succeeded.
	Output []shuffle.Run
}

// run is MapTask.runNewMapper.
func (t *MapTask) run() (err error) {
	if err := t.Trace.Milestone(trace.MapStart, nil); err != nil {
		return err
	}
	if t.Mapper, err = t.Job.Mapper(t.Task); err != nil {
		return err
	}
	if t.Reader, err = t.Job.InputFormat.NewRecordReader(t.Split, t.Task); err != nil {
		return err
	}
	input := &NewTrackingRecordReader{t.Reader, t.Counters.framework(MapInputRecords), t.Trace}
	output, err := t.openOutput()
	if err != nil {
		return err
	}
	if err = input.Initialize(t.Split, t.Task); err == nil {
		context := NewMapContext(t.Task, t.Split, input, output)
		t.Input = context.mapContext
		err = RunAnyMapper(t.Mapper, context)
	}
	if err == nil {
		t.reportStatus()
	}
	return closeQuietly(err, input.Close, output.Close)
}

func (t *MapTask) openOutput() (output RecordWriter, err error) {
	if t.Run.Reducers == 0 {
		t.Direct, err = openOutput(t.Task, directWrite, MapOutputRecords)
		return t.Direct, err
	}
	t.Collector, err = openCollector(t)
	return t.Collector, err
}

// RunAnyMapper calls the mapper's own Run if it has one, and otherwise RunMapper.
func RunAnyMapper(mapper Mapper, context *MapContext) error {
	if own, ok := mapper.(interface{ Run(*MapContext) error }); ok {
		return own.Run(context)
	}
	return RunMapper(mapper, context)
}

func runMapTask(task *Task) error {
	t := &MapTask{Task: task, Split: task.Run.Splits[task.ID.Number]}
	task.Run.Maps = append(task.Run.Maps, t)
	err := t.run()
	task.ended(err)
	t.Mapper, t.Reader, t.Input, t.Collector, t.Direct = nil, nil, nil, nil, nil
	return err
}
