package shuffle

import "github.com/mrplay/mrplay/engine/word"

// keyTable holds each distinct key once.
type keyTable struct {
	keys    []byte
	entries []entry
	table   []slot // open addressing over entries; the length is a power of two
	fetched uint32 // keeps the loads of prefetch alive
}

// entry is a distinct key in one partition.
type entry struct {
	keyAt, keyEnd, partition uint32
	count, valueBytes        uint32
}

type slot struct{ hash, entry uint32 } // entry is the index plus one, so that 0 means free

// waitingKey is a key that has not been looked up yet.
type waitingKey struct {
	at, end, partition uint32
	valueBytes, hash   uint32
}

const (
	batchSize = 128
	// cachedEntries is about how many entries stay in a processor's cache.
	cachedEntries = 4096
)

func (t *keyTable) key(index uint32) []byte {
	return t.keys[t.entries[index].keyAt:t.entries[index].keyEnd]
}

// lookUp counts a batch of keys in their entries, and names those in their records.
// The arena must have shortKey bytes of spare capacity.
func (t *keyTable) lookUp(batch []waitingKey, arena []byte, records []record) {
	t.keys, t.entries = roomFor(t.keys, len(arena)+shortKey), roomFor(t.entries, len(batch))
	for 2*(len(t.entries)+len(batch)) > len(t.table) {
		t.rehash()
	}
	for i := range batch {
		k := &batch[i]
		low, high := firstWords(arena, k.at, k.end)
		mixed := mix(mix(low+uint64(k.partition)<<56) + high)
		if k.end-k.at > shortKey {
			mixed = mixRest(mixed, arena[k.at:k.end])
		}
		k.hash = uint32(mixed * golden >> 32)
	}
	if len(t.entries) > cachedEntries {
		t.prefetch(batch)
	}
	mask := uint32(len(t.table) - 1)
	for i := range batch {
		k := &batch[i]
		low, high := firstWords(arena, k.at, k.end)
		at := k.hash & mask
		for ; t.table[at].entry != 0; at = (at + 1) & mask {
			if t.table[at].hash != k.hash {
				continue
			}
			e := &t.entries[t.table[at].entry-1]
			otherLow, otherHigh := firstWords(t.keys, e.keyAt, e.keyEnd)
			if otherLow == low && otherHigh == high && e.keyEnd-e.keyAt == k.end-k.at && e.partition == k.partition &&
				(k.end-k.at <= shortKey || string(t.keys[e.keyAt:e.keyEnd]) == string(arena[k.at:k.end])) {
				break
			}
		}
		if t.table[at].entry == 0 {
			start := uint32(len(t.keys))
			t.keys = append(t.keys, arena[k.at:k.end]...)
			t.entries = append(t.entries, entry{keyAt: start, keyEnd: uint32(len(t.keys)), partition: k.partition})
			t.table[at] = slot{k.hash, uint32(len(t.entries))}
		}
		records[i].entry = t.table[at].entry - 1
		e := &t.entries[records[i].entry]
		e.count, e.valueBytes = e.count+1, e.valueBytes+k.valueBytes
	}
}

// prefetch reads what a batch will need. Each look-up would wait three times for memory; these
// loads do not depend on each other, so their waits overlap.
func (t *keyTable) prefetch(batch []waitingKey) {
	var next [batchSize]uint32
	table, entries, keys := t.table, t.entries, t.keys[:cap(t.keys)]
	for i := range batch {
		next[i] = table[batch[i].hash&uint32(len(table)-1)].entry
	}
	for i, n := range next[:len(batch)] {
		next[i] = entries[n-(n|-n)>>31].keyAt // for a free slot, any entry
	}
	sum := t.fetched
	for _, at := range next[:len(batch)] {
		sum += uint32(keys[at])
	}
	t.fetched = sum
}

// prefetchKeys does the same for keys that are about to be read in sorted order.
func (t *keyTable) prefetchKeys(batch []item) {
	sum, keys := t.fetched, t.keys[:cap(t.keys)]
	for _, it := range batch {
		sum += uint32(keys[t.entries[it.id].keyAt])
	}
	t.fetched = sum
}

// roomFor doubles what is nearly full: left to append, a large arena would be copied far more often.
func roomFor[T any](list []T, more int) []T {
	if cap(list)-len(list) >= more {
		return list
	}
	return append(make([]T, 0, 2*len(list)+more), list...)
}

func (t *keyTable) rehash() {
	old := t.table
	t.table = make([]slot, max(8, 2*len(old)))
	mask := uint32(len(t.table) - 1)
	for _, s := range old {
		if s.entry == 0 {
			continue
		}
		at := s.hash & mask
		for t.table[at].entry != 0 {
			at = (at + 1) & mask
		}
		t.table[at] = s
	}
}

// The hash is plain arithmetic because hash/maphash has no fast path in WebAssembly.
const (
	golden   = 0x9e3779b97f4a7c15
	shortKey = 16 // bytes
)

// firstWords returns a key's first shortKey bytes, with what follows the key masked off.
// It may read past the arena's length, but not its capacity.
func firstWords(arena []byte, at, end uint32) (low, high uint64) {
	mask := &shortMasks[min(end-at, shortKey)]
	return word.At(arena, int(at)) & mask[0], word.At(arena, int(at)+8) & mask[1]
}

var shortMasks = func() (masks [shortKey + 1][2]uint64) {
	for size := range masks {
		masks[size] = [2]uint64{1<<(8*size) - 1, 1<<(8*max(0, size-8)) - 1}
	}
	return masks
}()

func mix(n uint64) uint64 {
	n *= golden
	return n ^ n>>32
}

// mixRest mixes in a key's bytes past shortKey.
func mixRest(hash uint64, key []byte) uint64 {
	for at := shortKey; at < len(key)-8; at += 8 {
		hash = mix(hash + word.At(key, at))
	}
	return mix(hash + word.At(key, len(key)-8))
}
