package seqfile

import (
	"bufio"
	"bytes"
	"io"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
)

// Reader reads a SequenceFile's records as bytes.
type Reader struct {
	Header
	source *bufio.Reader
	in     writable.Input
}

// NewReader reads the header. The name is for error messages.
func NewReader(r io.Reader, name string) (*Reader, error) {
	reader := &Reader{source: bufio.NewReader(r)}
	reader.in.Source = reader.source
	if err := reader.read(&reader.in, name); err != nil {
		return nil, err
	}
	if reader.Codec != "" {
		return nil, exception.Unsupported("SequenceFiles compressed with " + reader.Codec)
	}
	return reader, nil
}

// Next returns the next record, serialized, or io.EOF after the last. The bytes are valid until the next call.
func (r *Reader) Next() (key, value []byte, err error) {
	if _, err := r.source.Peek(1); err != nil {
		return nil, nil, err
	}
	f := fields{in: &r.in}
	length := f.int()
	if length == syncEscape {
		if marker := f.bytes(len(r.Sync)); f.err == nil && !bytes.Equal(marker, r.Sync[:]) {
			return nil, nil, errCorrupt()
		}
		if _, err := r.source.Peek(1); err != nil && f.err == nil {
			return nil, nil, err
		}
		length = f.int()
	}
	keyLength := f.int()
	if f.err != nil {
		return nil, nil, f.err
	} else if keyLength < 0 || keyLength > length {
		return nil, nil, errCorrupt()
	}
	record, err := r.in.Bytes(int(length))
	if err != nil {
		return nil, nil, err
	}
	return record[:keyLength], record[keyLength:], nil
}

func errCorrupt() error { return exception.New(exception.IO, "File is corrupt!") }
