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
	tendAt  int // the number of records at which room must be made again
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
	if len(b.records) >= b.tendAt {
		b.tend()
	}
	// Naming the commonest classes lets the compiler inline them. A call is dear in WebAssembly.
	var err error
	if text, ok := key.(*writable.Text); ok && text.Len() < 128 {
		b.keys.Data = append(append(b.keys.Data, byte(text.Len())), text.Bytes()...)
	} else {
		err = key.Write(&b.keys)
	}
	if n, ok := value.(*writable.Int); ok {
		b.values.Int(int32(*n))
	} else if err == nil {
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

// tend makes room for the records up to the next call. It doubles what is nearly full: left to
// append, large arenas would be copied far more often.
func (b *Buffer) tend() {
	count := len(b.records)
	more := min(max(count, 8), yieldInterval)
	b.tendAt = count + more
	b.records = roomFor(b.records, more)
	b.entries = roomFor(b.entries, more)
	if count > 0 {
		const most = 32 << 20 // bytes: a few huge records say little of those to come
		b.keys.Data = roomFor(b.keys.Data, min(most, len(b.keys.Data)/len(b.entries)*more))
		b.values.Data = roomFor(b.values.Data, min(most, len(b.values.Data)/count*more))
	}
	for 2*len(b.entries)+more >= len(b.table) || len(b.entries)+2*more > len(b.table) {
		b.rehash()
	}
	if more == yieldInterval {
		yield()
	}
}

func roomFor[T any](list []T, more int) []T {
	if cap(list)-len(list) >= more {
		return list
	}
	return append(make([]T, 0, 2*len(list)+more), list...)
}

// intern returns the entry for the key that was just written at keyAt, and drops the copy if the
// key is already known.
func (b *Buffer) intern(keyAt int, partition uint32) uint32 {
	if cap(b.keys.Data)-keyAt < shortKey {
		b.keys.Data = slices.Grow(b.keys.Data, shortKey)
	}
	arena, key := b.keys.Data, b.keys.Data[keyAt:]
	// A short key is two words, with what follows it masked off. That needs no loop and no call.
	lowMask, highMask := uint64(1)<<uint(8*len(key))-1, uint64(1)<<uint(8*max(0, len(key)-8))-1
	words := arena[keyAt : keyAt+shortKey] // this may pass the length, but not the capacity
	low, high := binary.LittleEndian.Uint64(words)&lowMask, binary.LittleEndian.Uint64(words[8:])&highMask
	mixed := mix(mix(low+uint64(partition)<<56) + high)
	if len(key) > shortKey {
		mixed = mixRest(mixed, key)
	}
	hash, mask := uint32(mixed*golden>>32), uint32(len(b.table)-1)
	for at := hash & mask; ; at = (at + 1) & mask {
		s := b.table[at]
		if s.hash == hash && s.entry != 0 {
			e := &b.entries[s.entry-1]
			other := arena[e.keyAt:][:shortKey]
			if binary.LittleEndian.Uint64(other)&lowMask == low && binary.LittleEndian.Uint64(other[8:])&highMask == high &&
				int(e.keyEnd-e.keyAt) == len(key) && e.partition == partition &&
				(len(key) <= shortKey || string(arena[e.keyAt:e.keyEnd]) == string(key)) {
				b.keys.Data = arena[:keyAt]
				return s.entry - 1
			}
		} else if s.entry == 0 {
			b.entries = append(b.entries, entry{keyAt: uint32(keyAt), keyEnd: uint32(len(arena)), partition: partition})
			b.table[at] = slot{hash, uint32(len(b.entries))}
			return uint32(len(b.entries) - 1)
		}
	}
}

func (b *Buffer) rehash() {
	old := b.table
	b.table = make([]slot, max(8, 2*len(old)))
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

// The hash is plain arithmetic because hash/maphash has no fast path in WebAssembly.
const (
	golden   = 0x9e3779b97f4a7c15
	shortKey = 16 // bytes
)

func mix(word uint64) uint64 {
	word *= golden
	return word ^ word>>32
}

// mixRest mixes in a key's bytes past shortKey.
func mixRest(hash uint64, key []byte) uint64 {
	for at := shortKey; at < len(key)-8; at += 8 {
		hash = mix(hash + binary.LittleEndian.Uint64(key[at:]))
	}
	return mix(hash + binary.LittleEndian.Uint64(key[len(key)-8:]))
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
