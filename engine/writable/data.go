package writable

import (
	"encoding/binary"
	"io"
	"math/bits"

	"github.com/mrplay/mrplay/engine/exception"
)

// Output is Java's DataOutput over a growing buffer. Numbers are big-endian.
type Output struct{ Data []byte }

// Bytes appends p as it is.
func (o *Output) Bytes(p []byte) { o.Data = append(o.Data, p...) }

// Byte appends one byte.
func (o *Output) Byte(b byte) { o.Data = append(o.Data, b) }

// Short appends two bytes.
func (o *Output) Short(n int16) { o.Data = binary.BigEndian.AppendUint16(o.Data, uint16(n)) }

// Int appends four bytes.
func (o *Output) Int(n int32) { o.Data = binary.BigEndian.AppendUint32(o.Data, uint32(n)) }

// Long appends eight bytes.
func (o *Output) Long(n int64) { o.Data = binary.BigEndian.AppendUint64(o.Data, uint64(n)) }

// VLong appends Hadoop's variable-length integer: one byte for -112 to 127, otherwise a marker
// that gives the sign and length, then the significant bytes.
func (o *Output) VLong(n int64) {
	size := VLongSize(n) - 1
	switch {
	case size == 0:
		o.Byte(byte(n))
		return
	case n < 0:
		n = ^n
		o.Byte(byte(-120 - size))
	default:
		o.Byte(byte(-112 - size))
	}
	for shift := 8 * (size - 1); shift >= 0; shift -= 8 {
		o.Byte(byte(n >> shift))
	}
}

// String appends s as Text is written.
func (o *Output) String(s string) {
	o.VLong(int64(len(s)))
	o.Data = append(o.Data, s...)
}

// VLongSize returns how many bytes VLong writes for n.
func VLongSize(n int64) int {
	if n >= -112 && n <= 127 {
		return 1
	}
	return 1 + (bits.Len64(uint64(max(n, ^n)))+7)/8
}

// VLongSizeOf returns the length of the variable-length integer that starts with the byte first.
func VLongSizeOf(first byte) int {
	switch marker := int(int8(first)); {
	case marker >= -112:
		return 1
	case marker >= -120:
		return -111 - marker
	default:
		return -119 - marker
	}
}

// Input is Java's DataInput. Reading past the end gives EOFException.
type Input struct {
	Data []byte // what has not been read yet
	// Source, if set, is read once Data is empty, and never further than needed.
	Source io.Reader
}

// Bytes returns the next n bytes. The caller copies what it keeps.
func (in *Input) Bytes(n int) ([]byte, error) { return in.take(n, (*Input).fromSource) }

// take has the slow way as a parameter because the compiler then finds it cheap enough to inline.
func (in *Input) take(n int, slow func(*Input, int) ([]byte, error)) (p []byte, _ error) {
	if uint(n) > uint(len(in.Data)) {
		return slow(in, n)
	}
	p, in.Data = in.Data[:n], in.Data[n:]
	return p, nil
}

func (in *Input) fromSource(n int) ([]byte, error) {
	if n < 0 {
		return nil, &exception.Error{Class: "java.lang.IndexOutOfBoundsException"}
	}
	if in.Source == nil {
		in.Data = nil
		return nil, &exception.Error{Class: exception.EOF}
	}
	// A damaged length must not be believed: the buffer grows only as bytes arrive.
	const chunk = 1 << 16
	p := append([]byte(nil), in.Data...)
	in.Data = nil
	for len(p) < n {
		at := len(p)
		p = append(p, make([]byte, min(n-at, max(chunk, at)))...)
		if _, err := io.ReadFull(in.Source, p[at:]); err != nil {
			return nil, exception.FromIO(err)
		}
	}
	return p, nil
}

// Byte reads one byte.
func (in *Input) Byte() (byte, error) {
	p, err := in.Bytes(1)
	if err != nil {
		return 0, err
	}
	return p[0], nil
}

// Short reads two bytes.
func (in *Input) Short() (int16, error) {
	p, err := in.Bytes(2)
	if err != nil {
		return 0, err
	}
	return int16(binary.BigEndian.Uint16(p)), nil
}

// Int reads four bytes.
func (in *Input) Int() (int32, error) {
	p, err := in.Bytes(4)
	if err != nil {
		return 0, err
	}
	return int32(binary.BigEndian.Uint32(p)), nil
}

// Long reads eight bytes.
func (in *Input) Long() (int64, error) {
	p, err := in.Bytes(8)
	if err != nil {
		return 0, err
	}
	return int64(binary.BigEndian.Uint64(p)), nil
}

// VLong reads a variable-length integer.
func (in *Input) VLong() (int64, error) {
	first, err := in.Byte()
	size := VLongSizeOf(first)
	if err != nil || size == 1 {
		return int64(int8(first)), err
	}
	rest, err := in.Bytes(size - 1)
	var n int64
	for _, b := range rest {
		n = n<<8 | int64(b)
	}
	if int8(first) < -120 {
		n = ^n
	}
	return n, err
}

// VInt reads a variable-length integer that must fit 32 bits.
func (in *Input) VInt() (int32, error) {
	n, err := in.VLong()
	if err == nil && n != int64(int32(n)) {
		err = exception.New(exception.IO, "value too long to fit in integer")
	}
	return int32(n), err
}

// Counted reads a variable-length count and that many bytes, as Text is written.
func (in *Input) Counted() ([]byte, error) {
	if d := in.Data; len(d) > 0 && d[0] < 128 && int(d[0]) < len(d) {
		end := 1 + int(d[0])
		in.Data = d[end:]
		return d[1:end], nil
	}
	n, err := in.VInt()
	if err != nil {
		return nil, err
	}
	return in.Bytes(int(n))
}
