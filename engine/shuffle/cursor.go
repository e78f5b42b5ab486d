package shuffle

import (
	"encoding/binary"

	"github.com/mrplay/mrplay/engine/writable"
)

// Cursor reads records in order, with one key of look-ahead. A copy reads on independently.
type Cursor struct {
	from   *Merged
	next   int    // the group to load when this one is spent
	left   uint32 // unread records of this group
	key    []byte // the next record's
	values []byte // starts with the next record's
	last   []byte // the key of the record last read
	inside bool   // the record last read and the next one are of one group
	// selfTie is what the comparator said of this group's key against itself, if asked is set.
	asked, selfTie bool
}

// More reports whether there is another record.
func (c *Cursor) More() bool { return c.left > 0 }

// Peek returns the next record's key. More must be true.
func (c *Cursor) Peek() []byte { return c.key }

// Next returns the next record. More must be true.
func (c *Cursor) Next() (key, value []byte) {
	length, at := uint64(c.values[0]), 1
	if length >= 0x80 {
		length, at = binary.Uvarint(c.values)
	}
	key, value = c.key, c.values[at:at+int(length)]
	c.values = c.values[at+int(length):]
	if c.left--; c.left > 0 {
		c.inside = true
	} else {
		c.last = key
		c.load()
	}
	return key, value
}

// SkipEqual passes over the records that are stored with the last one read, under the same key,
// and returns how many they were.
func (c *Cursor) SkipEqual() (records int64) {
	if c.inside {
		records, c.left, c.last = int64(c.left), 0, c.key
		c.load()
	}
	return records
}

// NextIsSame reports whether there is a next record, and the comparator ties its key with that of
// the record last read. Keys with equal bytes are compared once: even they need not tie.
func (c *Cursor) NextIsSame(comparator writable.Comparator) (bool, error) {
	if c.asked {
		return c.selfTie, nil
	}
	return c.compareNext(comparator)
}

// NextWasSame repeats, with no comparator, what NextIsSame told an earlier cursor at this place.
// Only the answers about the first keys are kept; further on, known is false.
func (c *Cursor) NextWasSame() (same, known bool) {
	if !c.More() || c.inside {
		return c.inside, true
	}
	known = c.next <= len(c.from.tied)
	return known && c.from.tied[c.next-1], known
}

func (c *Cursor) compareNext(comparator writable.Comparator) (bool, error) {
	if !c.More() {
		return false, nil
	}
	if !c.inside {
		order, err := comparator.Compare(c.last, c.key)
		if order == 0 && c.next <= len(c.from.tied) {
			c.from.tied[c.next-1] = true
		}
		return order == 0, err
	}
	order, err := comparator.Compare(c.key, c.key)
	c.asked, c.selfTie = true, order == 0
	return c.selfTie, err
}

func (c *Cursor) load() {
	c.inside, c.asked = false, false
	if c.next == c.from.groups {
		return
	}
	if c.next%(yieldInterval/8) == yieldInterval/8-1 {
		yield()
	}
	run, index := c.from.at(c.next)
	c.next++
	g := run.groups[index]
	c.key, c.values, c.left = run.key(index), run.data[g.valuesAt:], g.count
}
