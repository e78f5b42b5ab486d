package shuffle

import (
	"encoding/binary"
	"slices"

	"github.com/mrplay/mrplay/engine/writable"
)

// Buffer collects a map's output until it is sorted. The zero value is empty.
type Buffer struct {
	keys    writable.Output // each distinct key once
	values  writable.Output // every value, in the order written
	entries []entry
	records []record
	table   []slot // open addressing over entries; the length is a power of two
	bytes   int64
}

// entry is a distinct key in one partition.
type entry struct {
	keyAt, keyEnd, partition uint32
	count, valueBytes        uint32
}

type record struct{ entry, valueEnd uint32 }

type slot struct{ hash, entry uint32 } // entry is the index plus one, so that 0 means free

// Add serializes a record, and returns how many bytes its key and value took.
// After an error the buffer is as it was.
func (b *Buffer) Add(key, value writable.Writable, partition int) (int, error) {
	keyAt, valueAt := len(b.keys.Data), len(b.values.Data)
	if len(b.records) == cap(b.records) || cap(b.values.Data)-valueAt < valueAt/64 {
		b.grow()
	}
	err := key.Write(&b.keys)
	if err == nil {
		err = value.Write(&b.values)
	}
	if err != nil {
		b.keys.Data, b.values.Data = b.keys.Data[:keyAt], b.values.Data[:valueAt]
		return 0, err
	}
	valueSize := len(b.values.Data) - valueAt
	size := len(b.keys.Data) - keyAt + valueSize
	index := b.intern(keyAt, uint32(partition))
	e := &b.entries[index]
	e.count++
	e.valueBytes += uint32(uvarintSize(valueSize) + valueSize)
	b.records = append(b.records, record{index, uint32(len(b.values.Data))})
	b.bytes += int64(size)
	return size, nil
}

// grow doubles what is nearly full. Left to append, large arenas would be copied far more often.
func (b *Buffer) grow() {
	if len(b.records) == cap(b.records) {
		b.records = slices.Grow(b.records, len(b.records)+1)
	}
	if n := len(b.values.Data); cap(b.values.Data)-n < n/64 {
		b.values.Data = slices.Grow(b.values.Data, n)
	}
}

// intern returns the entry for the key that was just written at keyAt, and drops the copy if the
// key is already known.
func (b *Buffer) intern(keyAt int, partition uint32) uint32 {
	if 2*len(b.entries) >= len(b.table) {
		b.rehash()
	}
	key := b.keys.Data[keyAt:]
	hash, mask := hashKey(key, partition), uint32(len(b.table)-1)
	for at := hash & mask; ; at = (at + 1) & mask {
		s := b.table[at]
		if s.entry == 0 {
			b.entries = append(b.entries, entry{keyAt: uint32(keyAt), keyEnd: uint32(len(b.keys.Data)), partition: partition})
			b.table[at] = slot{hash, uint32(len(b.entries))}
			return uint32(len(b.entries) - 1)
		}
		if s.hash != hash {
			continue
		}
		if e := &b.entries[s.entry-1]; e.partition == partition && string(b.keys.Data[e.keyAt:e.keyEnd]) == string(key) {
			b.keys.Data = b.keys.Data[:keyAt]
			return s.entry - 1
		}
	}
}

func (b *Buffer) rehash() {
	old := b.table
	b.table = make([]slot, max(8, 2*len(old)))
	b.entries = slices.Grow(b.entries, len(b.table)/2-len(b.entries))
	b.keys.Data = slices.Grow(b.keys.Data, len(b.keys.Data))
	mask := uint32(len(b.table) - 1)
	for _, s := range old {
		if s.entry == 0 {
			continue
		}
		at := s.hash & mask
		for b.table[at].entry != 0 {
			at = (at + 1) & mask
		}
		b.table[at] = s
	}
}

// hashKey is inlined arithmetic because hash/maphash has no fast path in WebAssembly.
func hashKey(key []byte, partition uint32) uint32 {
	const odd = 0x9e3779b97f4a7c15
	hash := uint64(partition)
	for ; len(key) >= 8; key = key[8:] {
		hash = (hash ^ binary.LittleEndian.Uint64(key)) * odd
		hash ^= hash >> 32
	}
	var tail uint64
	for _, c := range key {
		tail = tail<<8 | uint64(c)
	}
	hash = (hash ^ tail) * odd
	return uint32((hash ^ hash>>32) * odd >> 32)
}

func uvarintSize(n int) int {
	size := 1
	for ; n >= 0x80; n >>= 7 {
		size++
	}
	return size
}

// Len returns how many records the buffer holds.
func (b *Buffer) Len() int { return len(b.records) }

// Used returns the space that the records would take in Hadoop's sort buffer.
func (b *Buffer) Used() int64 { return b.bytes + RecordOverhead*int64(len(b.records)) }

// RecordOverhead is the bytes of bookkeeping that Hadoop's sort buffer spends on each record.
const RecordOverhead = 16

// Record returns the i-th record written. The bytes stay valid.
func (b *Buffer) Record(i int) (key, value []byte, partition int) {
	index := b.records[i].entry
	return b.key(index), b.value(i), int(b.entries[index].partition)
}

func (b *Buffer) key(index uint32) []byte {
	return b.keys.Data[b.entries[index].keyAt:b.entries[index].keyEnd]
}

func (b *Buffer) value(i int) []byte {
	var start uint32
	if i > 0 {
		start = b.records[i-1].valueEnd
	}
	return b.values.Data[start:b.records[i].valueEnd]
}
