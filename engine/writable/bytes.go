package writable

import "encoding/hex"

// BytesClass is org.apache.hadoop.io.BytesWritable.
var BytesClass = newClass[Bytes]("BytesWritable", bytesOrder{})

// Bytes is BytesWritable. Its buffer grows by half as much again as is needed, and does not shrink.
type Bytes struct{ buffer }

// NewBytes returns a Bytes that adopts array, of which the first length bytes are in use.
func NewBytes(array []byte, length int) *Bytes {
	return &Bytes{buffer{array: array, length: length, lent: true}}
}

// SetLen changes how many bytes are in use, keeping the old ones.
func (b *Bytes) SetLen(length int) {
	if length > len(b.array) {
		b.Resize(length*3/2, b.length)
	}
	b.length = length
}

// Set copies p in.
func (b *Bytes) Set(p []byte) {
	b.length = 0
	b.SetLen(len(p))
	copy(b.array, p)
}

// Class implements Writable.
func (*Bytes) Class() *Class { return BytesClass }

// Write implements Writable.
func (b *Bytes) Write(out *Output) error {
	out.Int(int32(b.length))
	out.Bytes(b.Bytes())
	return nil
}

// ReadFields implements Writable.
func (b *Bytes) ReadFields(in *Input) error {
	length, err := in.Int()
	if err != nil {
		return err
	}
	p, err := in.Bytes(int(length))
	if err == nil {
		b.Set(p)
	}
	return err
}

// AppendText implements Writable: two hex digits a byte, with spaces between.
func (b *Bytes) AppendText(dst []byte) ([]byte, error) {
	for i := range b.length {
		if i > 0 {
			dst = append(dst, ' ')
		}
		dst = hex.AppendEncode(dst, b.array[i:i+1])
	}
	return dst, nil
}

type bytesOrder struct{}

func (bytesOrder) Compare(a, b []byte) (int, error) { return CompareBytes(a[4:], b[4:]), nil }

func (bytesOrder) Rank(key []byte) uint64 { return RankBytes(key[4:]) }

func (bytesOrder) Content(key []byte) []byte { return key[4:] }
