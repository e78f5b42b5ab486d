package shuffle

import (
	"encoding/binary"
	"slices"

	"github.com/mrplay/mrplay/engine/writable"
)

// Spill sorts the buffer into one run for each partition, and empties it.
// Of records whose keys tie, the one written last comes first, as in a short sort on Hadoop.
func (b *Buffer) Spill(partitions int, order Order) ([]Run, error) {
	defer func() { *b = Buffer{} }()
	b.settle()
	_, onlyEqualBytesTie := order.Comparator.(writable.Ranker)
	short := !onlyEqualBytesTie && b.Len() <= shortSort
	if short {
		for i := range b.records {
			b.separate(i)
		}
	}
	s := order.newSorter(len(b.entries), b.key)
	sorted := b.byPartition(partitions, s)
	for _, items := range sorted {
		s.sort(items)
	}
	if !onlyEqualBytesTie && !short && s.sawTie {
		b.interleaveTies(sorted, s)
	}
	if s.err != nil {
		return nil, s.err
	}
	return b.layOut(sorted), nil
}

// separate gives record i an entry of its own, and returns it.
func (b *Buffer) separate(i int) uint32 {
	r, value := b.at(i)
	shared := &b.entries[r.entry]
	own := *shared
	own.count, own.valueBytes = 1, uint32(uvarintSize(len(value))+len(value))
	shared.count--
	b.entries = append(b.entries, own)
	r.entry = uint32(len(b.entries) - 1)
	return r.entry
}

// byPartition lists the entries that have records, the latest first.
func (b *Buffer) byPartition(partitions int, s *sorter) [][]item {
	sizes := make([]int, partitions)
	for _, e := range b.entries {
		sizes[e.partition]++
	}
	lists, room := make([][]item, partitions), make([]item, len(b.entries))
	for p, size := range sizes {
		lists[p], room = room[:0:size], room[size:]
	}
	for id, e := range slices.Backward(b.entries) {
		if e.count > 0 {
			lists[e.partition] = append(lists[e.partition], s.item(uint32(id)))
		}
	}
	return lists
}

// interleaveTies finds keys that differ in bytes yet tie, and orders their records by when they
// were written instead of key by key.
func (b *Buffer) interleaveTies(sorted [][]item, s *sorter) {
	tieOf := map[uint32]*[]item{} // an entry's tie, as the records that will replace its entries
	for _, items := range sorted {
		for i := 1; i < len(items); i++ {
			if before, id := items[i-1].id, items[i].id; s.compare(before, id) == 0 {
				if tieOf[before] == nil {
					tieOf[before] = new([]item)
				}
				tieOf[id] = tieOf[before]
			}
		}
	}
	if len(tieOf) == 0 {
		return
	}
	for i := b.Len() - 1; i >= 0; i-- {
		r, _ := b.at(i)
		if tie := tieOf[r.entry]; tie != nil {
			*tie = append(*tie, item{id: b.separate(i)})
		}
	}
	for p, items := range sorted {
		sorted[p] = nil
		for _, it := range items {
			if tie := tieOf[it.id]; tie == nil {
				sorted[p] = append(sorted[p], it)
			} else {
				sorted[p], *tie = append(sorted[p], *tie...), nil
			}
		}
	}
}

// layOut copies the keys in sorted order, leaving room after each, and then drops the values into
// place in one backward pass.
func (b *Buffer) layOut(sorted [][]item) []Run {
	total, groups := 0, 0
	for _, e := range b.entries {
		if e.count > 0 {
			total += int(e.keyEnd - e.keyAt + e.valueBytes)
			groups++
		}
	}
	data, room := make([]byte, total), make([]group, groups)
	runs, next := make([]Run, len(sorted)), make([]uint32, len(b.entries))
	yield()
	var at uint32
	for p, items := range sorted {
		run := &runs[p]
		run.data, run.groups, room = data, room[:len(items):len(items)], room[len(items):]
		for i, it := range items {
			if i%batchSize == 0 && len(b.entries) > cachedEntries {
				b.prefetchKeys(items[i:min(i+batchSize, len(items))])
			}
			e, key := b.entries[it.id], b.key(it.id)
			next[it.id] = at + uint32(copy(data[at:], key))
			run.groups[i] = group{at, next[it.id], e.count}
			run.records += int64(e.count)
			run.framed += int64(e.count)*framedSize(len(key)) + int64(e.valueBytes)
			at = next[it.id] + e.valueBytes
		}
	}
	for _, c := range slices.Backward(append(b.full, b.chunk)) {
		b.dropValues(&c, runs, data, next)
	}
	return runs
}

// dropValues copies a chunk's values, the last first, to where next says for each entry.
func (b *Buffer) dropValues(c *chunk, runs []Run, data []byte, next []uint32) {
	for i := len(c.records) - 1; i >= 0; i-- {
		index, value := c.records[i].entry, c.value(i)
		to := data[next[index]:]
		if len(value) == 4 { // an int, without the call that copy would be
			to[0] = 4
			binary.LittleEndian.PutUint32(to[1:], binary.LittleEndian.Uint32(value))
			next[index] += 5
			continue
		}
		prefix := binary.PutUvarint(to, uint64(len(value)))
		next[index] += uint32(prefix + copy(to[prefix:], value))
		if prefix > 1 { // only then can Hadoop's length prefix differ in size from ours
			runs[b.entries[index].partition].framed += int64(writable.VLongSize(int64(len(value))) - prefix)
		}
	}
}
