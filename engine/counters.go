package engine

import (
	"cmp"
	"slices"
)

// FrameworkGroup is the group of the counters that the engine keeps.
const FrameworkGroup = "Map-Reduce Framework"

// The framework's counters.
const (
	MapInputRecords      = "Map input records"
	MapOutputRecords     = "Map output records"
	MapOutputBytes       = "Map output bytes"
	MaterializedBytes    = "Map output materialized bytes"
	CombineInputRecords  = "Combine input records"
	CombineOutputRecords = "Combine output records"
	ReduceInputGroups    = "Reduce input groups"
	ReduceShuffleBytes   = "Reduce shuffle bytes"
	ReduceInputRecords   = "Reduce input records"
	ReduceOutputRecords  = "Reduce output records"
	SpilledRecords       = "Spilled Records"
	ShuffledMaps         = "Shuffled Maps"
	MergedMapOutputs     = "Merged Map outputs"
)

// frameworkOrder is the order in which Hadoop prints them.
var frameworkOrder = []string{
	MapInputRecords, MapOutputRecords, MapOutputBytes, MaterializedBytes, CombineInputRecords,
	CombineOutputRecords, ReduceInputGroups, ReduceShuffleBytes, ReduceInputRecords,
	ReduceOutputRecords, SpilledRecords, ShuffledMaps, MergedMapOutputs,
}

// Counter is a named count.
type Counter struct {
	Group, Name string
	Value       int64
}

// Counters are a task's or a job's counters. The zero value is empty.
type Counters struct{ byName map[[2]string]*Counter }

// Get returns a counter, which exists from now on, even at 0.
func (c *Counters) Get(group, name string) *Counter {
	counter := c.byName[[2]string{group, name}]
	if counter == nil {
		if c.byName == nil {
			c.byName = map[[2]string]*Counter{}
		}
		counter = &Counter{Group: group, Name: name}
		c.byName[[2]string{group, name}] = counter
	}
	return counter
}

// Value returns a counter's value without making it exist.
func (c *Counters) Value(group, name string) int64 {
	if counter := c.byName[[2]string{group, name}]; counter != nil {
		return counter.Value
	}
	return 0
}

func (c *Counters) framework(name string) *Counter { return c.Get(FrameworkGroup, name) }

// Add adds each of other's counters to this one's.
func (c *Counters) Add(other *Counters) {
	for _, counter := range other.byName {
		c.Get(counter.Group, counter.Name).Value += counter.Value
	}
}

// All returns the counters as Hadoop prints them: the framework's, then the others by group and name.
func (c *Counters) All() []Counter {
	all := make([]Counter, 0, len(c.byName))
	for _, counter := range c.byName {
		all = append(all, *counter)
	}
	rank := func(counter Counter) int {
		if counter.Group != FrameworkGroup {
			return len(frameworkOrder)
		}
		return slices.Index(frameworkOrder, counter.Name)
	}
	slices.SortFunc(all, func(a, b Counter) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Group, b.Group), cmp.Compare(a.Name, b.Name))
	})
	return all
}
