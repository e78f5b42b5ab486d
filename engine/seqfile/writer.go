package seqfile

import (
	"encoding/binary"
	"io"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
)

// Writer writes a SequenceFile. It does one Write a record, so give it a buffered writer.
type Writer struct {
	header   Header
	w        io.Writer
	pending  writable.Output
	position int64
	lastSync int64 // the position after the last marker; the header's does not count
}

// NewWriter writes the header and returns a writer for the records.
func NewWriter(w io.Writer, header Header) (*Writer, error) {
	writer := &Writer{header: header, w: w}
	header.write(&writer.pending)
	return writer, writer.flush()
}

// Append writes a record, whose classes must be the header's.
func (w *Writer) Append(key, value writable.Writable) error {
	if err := checkClass("key", key, w.header.KeyClass); err != nil {
		return err
	}
	if err := checkClass("value", value, w.header.ValueClass); err != nil {
		return err
	}
	out := &w.pending
	out.Data = out.Data[:0]
	if w.position >= w.lastSync+SyncInterval {
		out.Int(syncEscape)
		out.Bytes(w.header.Sync[:])
	}
	lengthsAt := len(out.Data)
	out.Long(0)
	keyAt := len(out.Data)
	if err := key.Write(out); err != nil {
		return err
	}
	binary.BigEndian.PutUint32(out.Data[lengthsAt+4:], uint32(len(out.Data)-keyAt))
	if err := value.Write(out); err != nil {
		return err
	}
	binary.BigEndian.PutUint32(out.Data[lengthsAt:], uint32(len(out.Data)-keyAt))
	if lengthsAt > 0 {
		w.lastSync = w.position + int64(lengthsAt)
	}
	return w.flush()
}

func (w *Writer) flush() error {
	n, err := w.w.Write(w.pending.Data)
	w.position += int64(n)
	return exception.FromIO(err)
}

func checkClass(side string, got writable.Writable, want string) error {
	if got == nil {
		return &exception.Error{Class: exception.NullPointer}
	} else if got.Class().Name != want {
		return exception.New(exception.IO, "wrong %s class: %s is not class %s", side, got.Class().Name, want)
	}
	return nil
}
