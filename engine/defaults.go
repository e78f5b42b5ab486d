package engine

import (
	"cmp"
	"errors"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
)

// complete returns a copy of the job with Hadoop's defaults filled in.
func (j Job) complete() (*Job, error) {
	if j.InputFormat == nil || j.OutputFormat == nil {
		return nil, errors.New("engine: a Job needs an InputFormat and an OutputFormat")
	}
	j.Conf = j.Conf.Clone()
	j.Output.Key = cmp.Or(j.Output.Key, writable.LongClass)
	j.Output.Value = cmp.Or(j.Output.Value, writable.TextClass)
	j.MapOutput.Key = cmp.Or(j.MapOutput.Key, j.Output.Key)
	j.MapOutput.Value = cmp.Or(j.MapOutput.Value, j.Output.Value)
	orElse(&j.Mapper, func(*Task) (Mapper, error) { return BaseMapper{}, nil })
	orElse(&j.Reducer, func(*Task) (Reducer, error) { return BaseReducer{}, nil })
	orElse(&j.Partitioner, func(task *Task) (Partitioner, error) { return HashPartitioner{task.Trace}, nil })
	orElse(&j.SortComparator, keyOrder)
	orElse(&j.GroupingComparator, j.SortComparator)
	orElse(&j.CombinerGrouping, j.SortComparator)
	return &j, nil
}

func orElse[T any](factory *Factory[T], fallback Factory[T]) {
	if *factory == nil {
		*factory = fallback
	}
}

// keyOrder returns the map output key's own comparator. Hadoop makes a key as it makes the comparator.
func keyOrder(task *Task) (writable.Comparator, error) {
	class := task.Job.MapOutput.Key
	if class.Comparator == nil || class.New == nil {
		return nil, exception.New(exception.ClassCast, "class %s", class.Name)
	}
	_, err := class.New()
	return class.Comparator, err
}

func errNull() error { return &exception.Error{Class: exception.NullPointer} }
