package engine

import (
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/writable"
)

// ReduceContextImpl cuts sorted records into groups. There is no record reader on this side.
type ReduceContextImpl struct {
	TaskInputOutputContextImpl
	Input         *shuffle.Cursor
	Key, Value    Writable // refilled for each record
	FirstValue    bool     // Value starts a group, and has not been handed out
	NextKeyIsSame bool

	grouping                  writable.Comparator
	classes                   Classes
	inputGroups, inputRecords *Counter
	bytes                     writable.Input
}

// NextKey skips the values that reduce left unread, and loads the next group's first record.
func (c *ReduceContextImpl) NextKey() (bool, error) {
	c.trace.Call(reduceNextKey)
	for c.NextKeyIsSame {
		if _, err := c.NextKeyValue(); err != nil {
			return c.trace.Answer(false, err)
		}
	}
	if !c.Input.More() {
		return c.trace.Answer(false, nil)
	}
	c.inputGroups.Value++
	more, err := c.NextKeyValue()
	return c.trace.Answer(more, err)
}

// NextKeyValue loads one record, then looks ahead: does the next one belong to the same group?
func (c *ReduceContextImpl) NextKeyValue() (bool, error) {
	c.trace.Call(reduceNextKeyValue)
	if !c.Input.More() {
		c.Key, c.Value = nil, nil
		return c.trace.Answer(false, nil)
	}
	c.FirstValue = !c.NextKeyIsSame
	err := c.refill(c.Input.Next())
	if err == nil {
		c.NextKeyIsSame, err = c.Input.NextIsSame(c.grouping)
		c.inputRecords.Value++
	}
	return c.trace.Answer(true, err)
}
