package seqfile

import (
	"bytes"
	"io"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
)

// DefaultBlockSize is Hadoop's default for Writer.BlockSize.
const DefaultBlockSize = 1_000_000

// Writer writes a SequenceFile. It does small writes, so give it a buffered writer.
type Writer struct {
	// BlockSize is how many bytes of keys and values end a compressed block.
	BlockSize int

	header     Header
	w          io.Writer
	err        error // the first from w or the compressor
	position   int64
	lastSync   int64 // the position after the last marker; the header's does not count
	record     writable.Output
	lengths    writable.Output
	compressor codec.Writer
	compressed bytes.Buffer
	block      [blockParts]writable.Output
	waiting    int // records in block
}

// NewWriter writes the header and returns a writer for the records.
func NewWriter(w io.Writer, header Header) (*Writer, error) {
	writer := &Writer{BlockSize: DefaultBlockSize, header: header, w: w}
	if header.Codec == "" {
		writer.header.Blocks = false
	} else if c, err := codec.ByClass(header.Codec); err != nil {
		return nil, err
	} else {
		writer.compressor = c.NewWriter(&writer.compressed)
	}
	writer.header.write(&writer.record)
	writer.write(writer.record.Data)
	return writer, writer.err
}

// Position returns how many bytes have been written.
func (w *Writer) Position() int64 { return w.position }

// Append writes a record, whose classes must be the header's.
func (w *Writer) Append(key, value writable.Writable) error {
	if err := checkClass("key", key, w.header.KeyClass); err != nil {
		return err
	}
	if err := checkClass("value", value, w.header.ValueClass); err != nil {
		return err
	}
	w.record.Data = w.record.Data[:0]
	if err := key.Write(&w.record); err != nil {
		return err
	}
	keySize := len(w.record.Data)
	if large, ok := value.(*writable.Bytes); ok && w.compressor == nil { // a whole file is not copied again
		w.record.Int(int32(large.Len()))
		return w.writeRecord(keySize, w.record.Data, large.Bytes())
	}
	if err := value.Write(&w.record); err != nil {
		return err
	}
	return w.AppendRaw(w.record.Data[:keySize], w.record.Data[keySize:])
}

// AppendRaw writes a record that is serialized, but not compressed.
func (w *Writer) AppendRaw(key, value []byte) error {
	if w.header.Blocks {
		return w.addToBlock(key, value)
	}
	if w.compressor != nil {
		value = w.compress(value)
	}
	return w.writeRecord(len(key), key, value)
}

// writeRecord writes a record whose bytes are head and then tail.
func (w *Writer) writeRecord(keySize int, head, tail []byte) error {
	if w.position >= w.lastSync+SyncInterval {
		w.writeMarker()
	}
	w.lengths.Int(int32(len(head) + len(tail)))
	w.lengths.Int(int32(keySize))
	w.write(head)
	w.write(tail)
	return w.err
}

func (w *Writer) addToBlock(key, value []byte) error {
	w.block[keyLengths].VLong(int64(len(key)))
	w.block[keys].Bytes(key)
	w.block[valueLengths].VLong(int64(len(value)))
	w.block[values].Bytes(value)
	w.waiting++
	if len(w.block[keys].Data)+len(w.block[values].Data) >= w.BlockSize {
		w.writeBlock()
	}
	return w.err
}

// WriteSync marks a place where a reader can start. With blocks, it ends the block.
func (w *Writer) WriteSync() error {
	if w.header.Blocks {
		w.writeBlock()
	} else if w.lastSync != w.position {
		w.writeMarker()
	}
	return w.err
}

// Close writes the last block, if any. It leaves the writer beneath open.
func (w *Writer) Close() error {
	w.writeBlock()
	return w.err
}

func (w *Writer) writeBlock() {
	if w.waiting == 0 {
		return
	}
	w.writeMarker()
	w.lengths.VLong(int64(w.waiting))
	for i := range w.block {
		part := w.compress(w.block[i].Data)
		w.lengths.VLong(int64(len(part)))
		w.write(part)
		w.block[i].Data = w.block[i].Data[:0]
	}
	w.waiting = 0
}

func (w *Writer) writeMarker() {
	w.lengths.Int(syncEscape)
	w.write(w.header.Sync[:])
	w.lastSync = w.position
}

// compress returns p compressed, valid until the next call.
func (w *Writer) compress(p []byte) []byte {
	w.compressed.Reset()
	w.compressor.Reset(&w.compressed)
	_, err := w.compressor.Write(p)
	w.keep(err)
	w.keep(w.compressor.Close())
	return w.compressed.Bytes()
}

// write writes the lengths that are waiting, and then p.
func (w *Writer) write(p []byte) {
	for _, part := range [][]byte{w.lengths.Data, p} {
		if w.err == nil && len(part) > 0 {
			n, err := w.w.Write(part)
			w.position += int64(n)
			w.keep(err)
		}
	}
	w.lengths.Data = w.lengths.Data[:0]
}

func (w *Writer) keep(err error) {
	if w.err == nil && err != nil {
		w.err = exception.FromIO(err)
	}
}

func checkClass(side string, got writable.Writable, want string) error {
	if got == nil {
		return &exception.Error{Class: exception.NullPointer}
	} else if got.Class().Name != want {
		return exception.New(exception.IO, "wrong %s class: %s is not class %s", side, got.Class().Name, want)
	}
	return nil
}
