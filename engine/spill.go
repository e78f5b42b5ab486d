package engine

import (
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/javatext"
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/trace"
)

// sortAndSpill sorts the buffer by partition and then by key, combines it, and sets it aside.
func (b *MapOutputBuffer) sortAndSpill() error {
	if err := b.task.Trace.Milestone(trace.Spill, nil); err != nil {
		return err
	}
	runs, err := b.Records.Spill(b.partitions, b.order)
	if err != nil {
		return err
	}
	b.Spills = append(b.Spills, runs)
	if err := b.task.Trace.Milestone(trace.Sorted, nil); err != nil {
		return err
	}
	if b.task.Job.Combiner != nil {
		if runs, err = b.combineEach(runs); err != nil {
			return err
		}
		b.Spills[len(b.Spills)-1] = runs
		err = b.task.Trace.Milestone(trace.Spilled, nil)
	}
	b.countSpilled(runs)
	return err
}

// flush spills what is left, and merges the spills into the task's output.
func (b *MapOutputBuffer) flush() (err error) {
	if b.Records.Len() > 0 {
		if err := b.sortAndSpill(); err != nil {
			return err
		}
	}
	switch len(b.Spills) {
	case 0:
		b.task.Output = make([]shuffle.Run, b.partitions)
	case 1:
		b.task.Output = b.Spills[0]
	default:
		b.task.Output, err = b.mergeSpills()
	}
	for i := range b.task.Output {
		if b.codec != nil && err == nil {
			err = b.task.Output[i].Compress(b.codec, b.task.Trace.Pulse)
		}
		b.task.Counters.framework(MaterializedBytes).Value += b.task.Output[i].FileSize()
	}
	return err
}

// mergeSpills merges each partition's runs. With enough spills the combiner runs again.
func (b *MapOutputBuffer) mergeSpills() ([]shuffle.Run, error) {
	minSpills, err := b.task.Conf.Int(CombineMinSpills, 3)
	factor, factorErr := b.task.Conf.Int32(SortFactor, 10)
	if err = b.task.Trace.Milestone(trace.SpillsMerge, firstError(err, factorErr)); err != nil {
		return nil, err
	}
	output := make([]shuffle.Run, b.partitions)
	for partition := range output {
		runs := make([]*shuffle.Run, len(b.Spills))
		var size int64
		for i, spill := range b.Spills {
			runs[i] = &spill[partition]
			size += runs[i].FileSize()
		}
		if size > shuffle.MaxRun {
			return nil, exception.Unsupported("more than 4 GB from one map task to one reducer")
		}
		if reserve := b.task.Run.runner.Reserve; reserve != nil {
			if err := reserve(int(size)); err != nil {
				return nil, err
			}
		}
		b.task.Counters.framework(SpilledRecords).Value += shuffle.Rewritten(runs, int(factor))
		merged, err := b.order.Merge(runs)
		if err != nil {
			return nil, err
		}
		if b.task.Job.Combiner == nil || int64(len(runs)) < minSpills {
			output[partition] = *merged.Run()
		} else if output[partition], err = b.combine(partition, merged.Cursor()); err != nil {
			return nil, err
		}
	}
	b.countSpilled(output)
	return output, nil
}

func (b *MapOutputBuffer) countSpilled(runs []shuffle.Run) {
	for i := range runs {
		b.task.Counters.framework(SpilledRecords).Value += runs[i].Records()
	}
}

// spillFailed wraps the error of a spill that began during a write, as Hadoop's spill thread does.
func spillFailed(err error) error {
	if exception.IsFatal(err) {
		return err
	}
	return &exception.Error{Class: exception.IO, Message: "Spill failed", Cause: err}
}

func sortOrder(task *Task) (shuffle.Order, error) {
	comparator, err := task.Job.SortComparator(task)
	return shuffle.Order{Comparator: comparator, Pulse: task.Trace.Pulse}, err
}

// spillThreshold returns the sort buffer's size, and how many of its bytes may fill before it spills.
func spillThreshold(conf *Conf) (size, threshold int64, err error) {
	const maxMB = 2047
	share, err := conf.Float(SpillPercent, 0.8)
	if err != nil {
		return 0, 0, err
	} else if share <= 0 || share > 1 {
		return 0, 0, exception.New(exception.IO, "Invalid %q: %s", SpillPercent, javatext.AppendFloat(nil, float32(share)))
	}
	mb, err := conf.Int(SortMB, 100)
	if err != nil {
		return 0, 0, err
	} else if mb < 0 || mb > maxMB {
		return 0, 0, exception.New(exception.IO, "Invalid %q: %d", SortMB, mb)
	}
	size, err = conf.Int(SortBytes, mb<<20)
	size = max(0, min(size, maxMB<<20))
	return size, int64(float32(size) * float32(share)), err
}
