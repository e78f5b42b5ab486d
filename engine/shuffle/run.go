// Package shuffle sorts and merges serialized records.
//
// Records live in arenas without pointers, and equal keys are stored and sorted once, so that
// millions of records cost the garbage collector nothing.
package shuffle

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"runtime"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/writable"
)

// yieldInterval is how many records or groups pass between two calls of yield.
const yieldInterval = 1 << 13

// yield lets the garbage collector finish a cycle. WebAssembly has no preemption, so in code that does
// not allocate, a cycle once begun would go on for ever and tax each write of a pointer.
func yield() { runtime.Gosched() }

// MaxRun is the most bytes that a Run can hold.
const MaxRun = 1<<32 - 1

// Run is a sequence of records: one partition of one spill, or what a combiner made of it.
// The zero value is empty.
type Run struct {
	data    []byte // for each group: the key, then each value after its length as a uvarint
	groups  []group
	records int64
	framed  int64 // bytes in Hadoop's intermediate file
	packed  int64 // ... once compressed; 0 if the file is not
}

// group is a stretch of records whose keys have the same bytes.
type group struct {
	keyAt, valuesAt, count uint32
}

// Append adds a record at the end, whatever its key.
func (r *Run) Append(key, value []byte) {
	if n := len(r.groups); n == 0 || !bytes.Equal(r.key(n-1), key) {
		r.groups = append(r.groups, group{keyAt: uint32(len(r.data)), valuesAt: uint32(len(r.data) + len(key))})
		r.data = append(r.data, key...)
	}
	r.groups[len(r.groups)-1].count++
	r.data = append(binary.AppendUvarint(r.data, uint64(len(value))), value...)
	r.records++
	r.framed += framedSize(len(key)) + framedSize(len(value))
}

// Records returns how many records the run holds.
func (r *Run) Records() int64 { return r.records }

// Sizes returns a run that counts as this one does, but in which a cursor finds no record.
func (r *Run) Sizes() Run { return Run{records: r.records, framed: r.framed, packed: r.packed} }

// FileSize returns the size of the run in Hadoop's intermediate file format.
func (r *Run) FileSize() int64 {
	const checksumSize = 4
	return cmp.Or(r.packed, r.framed+int64(len(endMark))) + checksumSize
}

const endMark = "\xff\xff"

// Compress makes FileSize that of a compressed file. The records stay as they are.
func (r *Run) Compress(with *codec.Codec, pulse func() error) (err error) {
	const chunk = 1 << 16
	var size byteCount
	var out writable.Output
	w := with.NewWriter(&size)
	for c := r.Cursor(); c.More() && err == nil; {
		key, value := c.Next()
		out.VLong(int64(len(key)))
		out.VLong(int64(len(value)))
		out.Bytes(key)
		if out.Bytes(value); len(out.Data) >= chunk {
			_, err = w.Write(out.Data)
			out.Data, err = out.Data[:0], cmp.Or(err, pulse())
		}
	}
	if err == nil {
		_, err = w.Write(append(out.Data, endMark...))
	}
	err = cmp.Or(err, w.Close())
	r.packed = int64(size)
	return err
}

type byteCount int64

func (c *byteCount) Write(p []byte) (int, error) {
	*c += byteCount(len(p))
	return len(p), nil
}

func framedSize(length int) int64 { return int64(writable.VLongSize(int64(length)) + length) }

func (r *Run) key(i int) []byte { return r.data[r.groups[i].keyAt:r.groups[i].valuesAt] }

// Cursor returns a cursor at the run's first record.
func (r *Run) Cursor() *Cursor {
	return (&Merged{runs: []*Run{r}, groups: len(r.groups)}).Cursor()
}
