package shuffle

import (
	"slices"

	"github.com/mrplay/mrplay/engine/writable"
)

// Buffer collects a map's output until it is sorted. The zero value is empty.
type Buffer struct {
	keyTable
	full  []chunk
	chunk // the one that is being filled
	// waiting are the keys of the last records, which are looked up a batch at a time.
	waiting     []waitingKey
	waitingKeys writable.Output
	bytes       int64
}

// chunk holds up to chunkRecords records, so that a growing buffer copies nothing.
type chunk struct {
	values  writable.Output // in the order written
	records []record
}

const chunkRecords = 1 << 13

type record struct{ entry, valueEnd uint32 }

// Add serializes a record, and returns how many bytes its key and value took.
// After an error the buffer is as it was.
func (b *Buffer) Add(key, value writable.Writable, partition int) (int, error) {
	keys := &b.waitingKeys
	keyAt, valueAt := len(keys.Data), len(b.values.Data)
	// Naming the commonest classes lets the compiler inline them. A call is dear in WebAssembly.
	var err error
	if text, ok := key.(*writable.Text); ok && text.Len() < 128 {
		keys.Data = append(append(keys.Data, byte(text.Len())), text.Bytes()...)
	} else {
		err = key.Write(keys)
	}
	if n, ok := value.(*writable.Int); ok {
		b.values.Int(int32(*n))
	} else if err == nil {
		err = value.Write(&b.values)
	}
	if err != nil {
		keys.Data, b.values.Data = keys.Data[:keyAt], b.values.Data[:valueAt]
		return 0, err
	}
	valueSize := len(b.values.Data) - valueAt
	size := len(keys.Data) - keyAt + valueSize
	b.waiting = append(b.waiting, waitingKey{at: uint32(keyAt), end: uint32(len(keys.Data)), partition: uint32(partition),
		valueBytes: uint32(uvarintSize(valueSize) + valueSize)})
	b.records = append(b.records, record{valueEnd: uint32(len(b.values.Data))})
	b.bytes += int64(size)
	if len(b.records)%batchSize == 0 {
		b.settle()
	}
	return size, nil
}

// settle gives the waiting records their entries, and starts another chunk if this one is full.
func (b *Buffer) settle() {
	b.waitingKeys.Data = slices.Grow(b.waitingKeys.Data, shortKey)
	b.lookUp(b.waiting, b.waitingKeys.Data, b.records[len(b.records)-len(b.waiting):])
	b.waiting, b.waitingKeys.Data = b.waiting[:0], b.waitingKeys.Data[:0]
	if len(b.records) == chunkRecords {
		const most = 8 << 20 // bytes: huge records say little of those to come
		size := len(b.values.Data)
		b.full = append(b.full, b.chunk)
		b.chunk = chunk{writable.Output{Data: make([]byte, 0, min(most, size+size/16))}, make([]record, 0, chunkRecords)}
		yield()
	}
}

func uvarintSize(n int) int {
	size := 1
	for ; n >= 0x80; n >>= 7 {
		size++
	}
	return size
}

// Len returns how many records the buffer holds.
func (b *Buffer) Len() int { return len(b.full)*chunkRecords + len(b.records) }

// Used returns the space that the records would take in Hadoop's sort buffer.
func (b *Buffer) Used() int64 { return b.bytes + RecordOverhead*int64(b.Len()) }

// RecordOverhead is the bytes of bookkeeping that Hadoop's sort buffer spends on each record.
const RecordOverhead = 16

// Record returns the i-th record written. The bytes stay valid.
func (b *Buffer) Record(i int) (key, value []byte, partition int) {
	r, value := b.at(i)
	if n := i - (b.Len() - len(b.waiting)); n >= 0 {
		k := b.waiting[n]
		return slices.Clone(b.waitingKeys.Data[k.at:k.end]), value, int(k.partition)
	}
	return b.key(r.entry), value, int(b.entries[r.entry].partition)
}

// at returns the i-th record and its value.
func (b *Buffer) at(i int) (*record, []byte) {
	c := &b.chunk
	if n := i / chunkRecords; n < len(b.full) {
		c = &b.full[n]
	}
	return &c.records[i%chunkRecords], c.value(i % chunkRecords)
}

func (c *chunk) value(i int) []byte {
	var start uint32
	if i > 0 {
		start = c.records[i-1].valueEnd
	}
	return c.values.Data[start:c.records[i].valueEnd]
}
