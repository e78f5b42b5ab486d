package seqfile

import (
	"bufio"
	"bytes"
	"io"

	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
)

// MaxUnpacked is the most bytes that one compressed value, or one part of a block, may unpack to.
const MaxUnpacked = 512 << 20

// Reader reads a SequenceFile's records as bytes.
type Reader struct {
	Header
	source    source
	in        writable.Input
	codec     *codec.Codec
	headerEnd int64
	syncSeen  bool
	record    []byte
	unpacked  [blockParts]bytes.Buffer
	block     [blockParts]writable.Input
	waiting   int64 // records in block
}

// source is a buffered file that knows its position.
type source struct {
	file           io.ReadSeeker
	buffer         *bufio.Reader
	position, size int64
}

func (s *source) Read(p []byte) (int, error) {
	n, err := s.buffer.Read(p)
	s.position += int64(n)
	return n, err
}

func (s *source) seek(position int64) error {
	_, err := s.file.Seek(position, io.SeekStart)
	s.buffer.Reset(s.file)
	s.position = position
	return exception.FromIO(err)
}

// NewReader reads the header. The name is for error messages.
func NewReader(file io.ReadSeeker, name string) (*Reader, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return nil, exception.FromIO(err)
	}
	r := &Reader{source: source{file: file, buffer: bufio.NewReader(file), size: size}}
	r.in.Source = &r.source
	if err := r.source.seek(0); err != nil {
		return nil, err
	}
	if err := r.read(&r.in, name); err != nil {
		return nil, err
	}
	r.headerEnd = r.source.position
	if r.Codec != "" {
		if r.codec, err = codec.ByClass(r.Codec); err != nil {
			return nil, exception.New(exception.IllegalArgument, "Unknown codec: %s", r.Codec)
		}
	} else if r.Blocks {
		return nil, errCorrupt()
	}
	return r, nil
}

// Position returns the offset of the next record. Within a block, it is the offset of the next block.
func (r *Reader) Position() int64 { return r.source.position }

// SyncSeen reports whether a sync marker stood just before the record last read.
func (r *Reader) SyncSeen() bool { return r.syncSeen }

// SeekTo moves to an offset that Position, of a Reader or a Writer, has given.
func (r *Reader) SeekTo(position int64) error {
	r.waiting = 0
	return r.source.seek(position)
}

// SyncTo moves to the first sync marker that starts at or after position, or to the end of the file.
func (r *Reader) SyncTo(position int64) error {
	const escapeSize = 4
	if position+escapeSize+int64(len(r.Sync)) >= r.source.size {
		return r.SeekTo(r.source.size)
	} else if position < r.headerEnd {
		return r.SeekTo(r.headerEnd)
	}
	if err := r.SeekTo(position + escapeSize); err != nil {
		return err
	}
	for at := r.source.position; ; {
		ahead, err := r.source.buffer.Peek(r.source.buffer.Size())
		if found := bytes.Index(ahead, r.Sync[:]); found >= 0 {
			return r.SeekTo(at + int64(found) - escapeSize)
		} else if err == io.EOF { //nolint:errorlint // readers return it bare
			return r.SeekTo(r.source.size)
		} else if err != nil {
			return exception.FromIO(err)
		}
		passed, _ := r.source.buffer.Discard(len(ahead) - len(r.Sync)) // all of it is buffered
		at += int64(passed)
	}
}

// Next returns the next record, serialized, or io.EOF after the last. The bytes are valid until the next call.
func (r *Reader) Next() (key, value []byte, err error) {
	r.syncSeen = false
	if r.Blocks {
		return r.nextInBlock()
	}
	length, err := r.int()
	if err == nil && length == syncEscape {
		if err = r.readMarker(); err == nil {
			length, err = r.int()
		}
	}
	if err != nil {
		return nil, nil, err
	}
	keyLength, err := r.in.Int()
	if err != nil {
		return nil, nil, err
	} else if keyLength < 0 || keyLength > length {
		return nil, nil, errCorrupt()
	}
	record, err := r.bytes(int64(length))
	if err != nil {
		return nil, nil, err
	}
	key, value = record[:keyLength], record[keyLength:]
	if r.codec != nil {
		value, err = r.unpack(values, value)
	}
	return key, value, err
}

func (r *Reader) nextInBlock() (key, value []byte, err error) {
	for r.waiting <= 0 {
		if err := r.readBlock(); err != nil {
			return nil, nil, err
		}
	}
	r.waiting--
	if key, err = r.fromBlock(keyLengths, keys); err == nil {
		value, err = r.fromBlock(valueLengths, values)
	}
	return key, value, err
}

func (r *Reader) fromBlock(lengths, contents int) ([]byte, error) {
	length, err := r.block[lengths].VInt()
	if err != nil {
		return nil, err
	}
	return r.block[contents].Bytes(int(length))
}

func (r *Reader) readBlock() error {
	if _, err := r.int(); err != nil {
		return err
	}
	if err := r.readMarker(); err != nil {
		return err
	}
	records, err := r.in.VLong()
	for part := 0; part < blockParts && err == nil; part++ {
		r.block[part].Data, err = r.readPart(part)
	}
	if err == nil {
		r.waiting = records
	}
	return err
}

func (r *Reader) readPart(part int) ([]byte, error) {
	size, err := r.in.VLong()
	if err != nil {
		return nil, err
	}
	packed, err := r.bytes(size)
	if err != nil {
		return nil, err
	}
	return r.unpack(part, packed)
}

func (r *Reader) unpack(part int, packed []byte) ([]byte, error) {
	into := &r.unpacked[part]
	into.Reset()
	if _, err := into.ReadFrom(io.LimitReader(r.codec.NewReader(bytes.NewReader(packed)), MaxUnpacked+1)); err != nil {
		return nil, err
	} else if into.Len() > MaxUnpacked {
		return nil, exception.Unsupported("a SequenceFile record or block that unpacks to more than 512 MB")
	}
	return into.Bytes(), nil
}

// int reads four bytes at a place where the file may end.
func (r *Reader) int() (int32, error) {
	if r.source.position >= r.source.size {
		return 0, io.EOF
	}
	return r.in.Int()
}

// bytes does not believe a length that the file cannot hold.
func (r *Reader) bytes(n int64) ([]byte, error) {
	if n < 0 {
		return nil, errCorrupt()
	} else if n > r.source.size-r.source.position {
		return nil, &exception.Error{Class: exception.EOF}
	}
	if n > int64(cap(r.record)) {
		r.record = make([]byte, n)
	}
	_, err := io.ReadFull(&r.source, r.record[:n])
	return r.record[:n], exception.FromIO(err)
}

func (r *Reader) readMarker() error {
	marker, err := r.bytes(int64(len(r.Sync)))
	if err == nil && !bytes.Equal(marker, r.Sync[:]) {
		return errCorrupt()
	}
	r.syncSeen = true
	return err
}

func errCorrupt() error { return exception.New(exception.IO, "File is corrupt!") }
