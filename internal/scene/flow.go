package scene

import (
	"fmt"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
)

const (
	lanesShown = 3
	laneLength = 8
)

// around returns the task numbers of the lanes to show: the last of them is the latest to start.
func around(started, total int) (from, to int) {
	from = max(0, min(started, total)-lanesShown)
	return from, min(total, from+lanesShown)
}

func (b builder) flow() (flow view.Flow) {
	from, to := around(b.maps, len(b.job.Splits))
	for number := from; number < to; number++ {
		id := engine.TaskID{Kind: engine.MapKind, Number: number}
		if b.job.Reducers == 0 {
			flow.Outputs = append(flow.Outputs, b.outputLane(id, engine.MapOutputRecords))
		} else {
			flow.Maps = append(flow.Maps, b.mapLane(id))
		}
	}
	from, to = around(b.reduces, b.job.Reducers)
	for number := from; number < to; number++ {
		id := engine.TaskID{Kind: engine.ReduceKind, Number: number}
		flow.Reduces = append(flow.Reduces, b.reduceLane(id))
		flow.Outputs = append(flow.Outputs, b.outputLane(id, engine.ReduceOutputRecords))
	}
	return flow
}

// mapLane shows a running map's latest records, and a finished one's first, by partition.
func (b builder) mapLane(id engine.TaskID) view.Lane {
	lane := view.Lane{Task: id.Number, State: b.state(id)}
	switch {
	case lane.State == view.Done:
		lane.Records = b.survey.Sorted(b.job, b.job.Maps[id.Number].Output, 0, laneLength)
	case lane.State == view.Running && b.buffer != nil && b.buffer.records > 0:
		lane.Records, lane.Latest = b.buffered(laneLength), true
	case lane.State == view.Running && b.buffer != nil && len(b.buffer.spills) > 0:
		lane.Records = b.survey.Sorted(b.job, b.buffer.spills[len(b.buffer.spills)-1], 0, laneLength)
	}
	return lane
}

func (b builder) reduceLane(id engine.TaskID) view.Lane {
	lane := view.Lane{Task: id.Number, State: b.state(id)}
	if b.hasMerged(id) {
		lane.Records = b.survey.Merged(b.job, id.Number, 0, laneLength)
	}
	return lane
}

func (b builder) hasMerged(id engine.TaskID) bool {
	if id == b.task && b.Phase == view.Shuffle {
		return b.Step.Event == trace.Merged
	}
	return id.Number < b.reduces && b.job.Reduces[id.Number].Input != nil
}

func (b builder) outputLane(id engine.TaskID, counter string) view.Lane {
	lane := view.Lane{Task: id.Number, State: b.state(id), Name: fmt.Sprintf("part-%c-%05d", id.Kind, id.Number)}
	if id == b.task {
		lane.Total = b.count(counter)
	} else if lane.State != view.Waiting {
		lane.Total = b.survey.taskCount(b.Job, id, counter)
	}
	sample := b.survey.notes(b.Job, id).output
	lane.Shown = sample[:min(int64(len(sample)), lane.Total, laneLength)]
	return lane
}

// buffered returns the last n records in the map's buffer.
func (b builder) buffered(n int) view.Records {
	last := b.buffer.last[max(0, len(b.buffer.last)-n):]
	records := view.Records{First: int64(b.buffer.records - len(last)), Total: int64(b.buffer.records)}
	for _, raw := range last {
		records.Shown = append(records.Shown, b.survey.Record(b.job, raw.key, raw.value, raw.partition))
	}
	return records
}

// taskCount returns a task's framework counter as it stood at the end of the run.
func (s *Survey) taskCount(job int, id engine.TaskID, name string) int64 {
	run := s.Jobs[job-1]
	if id.Kind == engine.MapKind {
		return run.Maps[id.Number].Counters.Value(engine.FrameworkGroup, name)
	}
	return run.Reduces[id.Number].Counters.Value(engine.FrameworkGroup, name)
}

// Sorted returns n records, from the given one on, of a run for each partition.
func (s *Survey) Sorted(job *engine.JobRun, runs []shuffle.Run, first int64, n int) view.Records {
	records := view.Records{First: first}
	for partition := range runs {
		run := &runs[partition]
		if skip := max(0, first-records.Total); len(records.Shown) < n && skip < run.Records() {
			records.Shown = append(records.Shown, s.read(job, advance(run.Cursor(), skip), partition, n-len(records.Shown))...)
		}
		records.Total += run.Records()
	}
	return records
}

// Merged returns n records, from the given one on, of a reducer's input.
func (s *Survey) Merged(job *engine.JobRun, reducer int, first int64, n int) view.Records {
	task := job.Reduces[reducer]
	records := view.Records{First: first, Shown: s.read(job, advance(task.Input.Cursor(), first), reducer, n)}
	for _, run := range task.Fetched {
		records.Total += run.Records()
	}
	return records
}

func advance(cursor *shuffle.Cursor, records int64) *shuffle.Cursor {
	for ; records > 0 && cursor.More(); records-- {
		cursor.Next()
	}
	return cursor
}

func (s *Survey) read(job *engine.JobRun, cursor *shuffle.Cursor, partition, n int) (records []view.Record) {
	for len(records) < n && cursor.More() {
		key, value := cursor.Next()
		records = append(records, s.Record(job, key, value, partition))
	}
	return records
}
