package writable

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/mrplay/mrplay/engine/word"
)

// buffer is the part that Text and BytesWritable share: an array and how much of it is in use.
type buffer struct {
	array  []byte // as long as Java's array
	length int
	lent   bool // someone may hold array, so a new array must really be new
}

// Bytes returns the bytes in use. They are valid until the object changes.
func (b *buffer) Bytes() []byte { return b.array[:b.length] }

// Len returns how many bytes are in use.
func (b *buffer) Len() int { return b.length }

// Tail returns the unused end of the array, which holds zeros or the remains of earlier values.
// It is valid until the object changes.
func (b *buffer) Tail() []byte { return b.array[b.length:] }

// Array is Hadoop's getBytes: the whole array, unused tail included. Writes to it show in the object.
func (b *buffer) Array() []byte {
	b.lent = true
	return b.array
}

// Resize moves to a zeroed array of the given size, which starts with the first keep bytes.
func (b *buffer) Resize(size, keep int) {
	if b.lent || size > cap(b.array) {
		b.array, b.lent = append(make([]byte, 0, size), b.array[:keep]...)[:size], false
	} else {
		b.array = b.array[:size]
		clear(b.array[keep:])
	}
	b.length = keep
}

func (b *buffer) replace(size int) { b.Resize(size, 0) }

// HashCode implements Writable.
func (b *buffer) HashCode() (int32, error) { return HashBytes(b.Bytes()), nil }

// HashBytes is the hash code of Text and BytesWritable.
func HashBytes(p []byte) int32 {
	hash := int32(1)
	for _, c := range p {
		hash = 31*hash + int32(int8(c))
	}
	return hash
}

// CompareBytes returns the difference of the first unequal bytes, unsigned, or else of the lengths.
func CompareBytes(a, b []byte) int {
	if at := SharedPrefix(a, b); at < len(a) && at < len(b) {
		return int(a[at]) - int(b[at])
	}
	return len(a) - len(b)
}

// SharedPrefix returns how many bytes at the start of a and b are equal.
func SharedPrefix(a, b []byte) int {
	at, most := 0, min(len(a), len(b))
	for ; at+8 <= most; at += 8 {
		if differing := word.At(a, at) ^ word.At(b, at); differing != 0 {
			return at + bits.TrailingZeros64(differing)/8
		}
	}
	for at < most && a[at] == b[at] {
		at++
	}
	return at
}

// RankBytes returns the first eight bytes as a number, with zeros for those that are missing.
func RankBytes(p []byte) uint64 {
	if cap(p) >= 8 { // what lies past the length is masked off
		return bits.ReverseBytes64(word.At(p, 0)) &^ (math.MaxUint64 >> uint(8*len(p)))
	}
	var first [8]byte
	copy(first[:], p)
	return binary.BigEndian.Uint64(first[:])
}
