package scene

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
)

const (
	spillsShown  = 4
	sourcesShown = 6
	loadsShown   = 6
	groupsShown  = 12
	valuesShown  = 8
	filesShown   = 200
)

func (b builder) sorting() *view.Sorting {
	if b.buffer == nil {
		return &view.Sorting{Map: b.task.Number}
	}
	sorting := &view.Sorting{Map: b.task.Number, Buffer: b.buffered(bufferedShown), Used: b.buffer.used, SpillAt: b.buffer.spillAt}
	if b.Step.Event == trace.Sorted && b.before != nil && b.before.buffer != nil { // to compare the two orders
		unsorted := builder{Snapshot: b.before, survey: b.survey}
		sorting.Buffer, sorting.Used = unsorted.buffered(bufferedShown), unsorted.buffer.used
	}
	for i := max(0, len(b.buffer.spills)-spillsShown); i < len(b.buffer.spills); i++ {
		justSorted := i == len(b.buffer.spills)-1 && b.Step.Event == trace.Sorted
		sorting.Spills = append(sorting.Spills, view.Spill{
			Number: i, Combined: b.job.Job.Combiner != nil && !justSorted,
			Records: b.spilled(b.buffer.spills[i]),
		})
	}
	if b.Step.Event == trace.Spilled && b.before != nil && b.before.buffer != nil { // to compare with the combiner's input
		last := len(b.before.buffer.spills) - 1
		sorted := view.Spill{Number: last, Records: b.spilled(b.before.buffer.spills[last])}
		sorting.Spills = []view.Spill{sorted, sorting.Spills[len(sorting.Spills)-1]}
	}
	return sorting
}

// spilled shows a small spill whole. Of a large one it shows the first keys of each partition, once each.
func (b builder) spilled(runs []shuffle.Run) view.Records {
	const keysShown = 9
	records := b.survey.Sorted(b.job, runs, 0, bufferedShown)
	if records.Total <= bufferedShown {
		return records
	}
	records.Shown = nil
	for partition := 0; partition < len(runs) && len(records.Shown) < bufferedShown; partition++ {
		cursor := runs[partition].Cursor()
		for keys := 0; keys < max(1, keysShown/len(runs)) && cursor.More(); keys++ {
			key, value := cursor.Next()
			record := b.survey.Record(b.job, key, value, partition)
			record.Others = cursor.SkipEqual()
			records.Shown = append(records.Shown, record)
		}
	}
	return records
}

func (b builder) shuffle() *view.ShuffleStage {
	stage := &view.ShuffleStage{Total: b.maps, Reducer: -1}
	if b.task.Kind == engine.ReduceKind {
		stage.Reducer = b.task.Number
	}
	stage.Loads = b.loads(stage.Reducer)
	for _, task := range b.job.Maps[:min(b.maps, sourcesShown)] {
		source := view.Source{Map: task.ID.Number}
		for _, load := range stage.Loads.Bars {
			source.Records = append(source.Records, task.Output[load.Reducer].Records())
		}
		stage.Maps = append(stage.Maps, source)
	}
	if stage.Reducer >= 0 {
		for _, task := range b.job.Maps {
			stage.Records += task.Output[stage.Reducer].Records()
		}
		if b.hasMerged(b.task) {
			stage.Merged = b.mergedGroups()
		}
	}
	return stage
}

// loads returns the records for each reducer. Of many, it keeps the first few, the largest and the current one.
func (b builder) loads(current int) view.Loads {
	loads := view.Loads{Reducers: b.job.Reducers, Bars: make([]view.Load, b.job.Reducers)}
	for reducer := range loads.Bars {
		loads.Bars[reducer].Reducer = reducer
	}
	for _, task := range b.job.Maps[:b.maps] {
		for reducer := range task.Output {
			loads.Bars[reducer].Records += task.Output[reducer].Records()
			loads.Total += task.Output[reducer].Records()
		}
	}
	if len(loads.Bars) > loadsShown {
		largest := slices.MaxFunc(loads.Bars, func(a, b view.Load) int { return cmp.Compare(a.Records, b.Records) })
		loads.Bars = slices.DeleteFunc(loads.Bars, func(l view.Load) bool {
			return l.Reducer >= loadsShown-2 && l != largest && l.Reducer != current
		})
	}
	return loads
}

// mergedGroups gathers the first records as the grouping comparator did, when the task ran on.
func (b builder) mergedGroups() (groups []view.Group) {
	const mostRecords = 1 << 16
	cursor := b.survey.Job(b.Job, b.Snapshot).Reduces[b.task.Number].Input.Cursor()
	for read, same, known := 0, false, true; cursor.More() && known && read < mostRecords; read++ {
		key, value := cursor.Next()
		if !same {
			if len(groups) == groupsShown {
				break
			}
			groups = append(groups, view.Group{Key: b.survey.Record(b.job, key, value, 0).Key})
		}
		group := &groups[len(groups)-1]
		if group.More = len(group.Values) == valuesShown; !group.More {
			group.Values = append(group.Values, b.survey.Record(b.job, key, value, 0).Value)
		}
		same, known = cursor.NextWasSame()
		same = same || cursor.More() && bytes.Equal(key, cursor.Peek()) // the task may not have got that far
	}
	return groups
}

func (b builder) ending() *view.Ending {
	ending := &view.Ending{}
	if b.job != nil && b.reduces > 0 {
		ending.Loads = b.loads(-1)
	}
	switch {
	case b.Step.Event == Ended:
		written := b.survey.Written
		ending.Files, ending.Total, ending.Failure = written[:min(len(written), filesShown)], len(written), b.survey.Outcome.Failure
	case b.Step.Err != nil:
		ending.Failure = &view.Failure{Trace: b.Step.Err.Error(), Unsupported: exception.IsFatal(b.Step.Err)}
	}
	return ending
}
