// Package seqfile reads and writes Hadoop's SequenceFile, version 6.
package seqfile

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/writable"
)

const (
	magic      = "SEQ"
	version    = 6
	syncEscape = -1 // in place of a record's length: the sync marker follows
	// SyncInterval is the least distance in bytes between two sync markers.
	SyncInterval = 2000
)

// The parts of a compressed block, in their order in the file.
const (
	keyLengths = iota
	keys
	valueLengths
	values
	blockParts
)

// Header describes a file.
type Header struct {
	KeyClass, ValueClass string
	Codec                string // a class name; empty if the file is not compressed
	Blocks               bool   // records are compressed in blocks, not value by value
	Metadata             [][2]string
	Sync                 [16]byte // the marker that lets a reader start in the middle
}

// SetSync gives the header a random sync marker.
func (h *Header) SetSync(random *rand.Rand) {
	binary.BigEndian.PutUint64(h.Sync[:], random.Uint64())
	binary.BigEndian.PutUint64(h.Sync[8:], random.Uint64())
}

// Is reports whether a file that starts with these bytes is a SequenceFile.
func Is(start []byte) bool { return bytes.HasPrefix(start, append([]byte(magic), version)) }

func (h *Header) write(out *writable.Output) {
	out.Bytes([]byte(magic))
	out.Byte(version)
	out.String(h.KeyClass)
	out.String(h.ValueClass)
	for _, flag := range []writable.Boolean{h.Codec != "", writable.Boolean(h.Blocks)} {
		_ = flag.Write(out) // cannot fail
	}
	if h.Codec != "" {
		out.String(h.Codec)
	}
	out.Int(int32(len(h.Metadata)))
	for _, pair := range h.Metadata {
		out.String(pair[0])
		out.String(pair[1])
	}
	out.Bytes(h.Sync[:])
}

func (h *Header) read(in *writable.Input, name string) error {
	start, err := in.Bytes(len(magic) + 1)
	if err != nil {
		return err
	} else if !Is(start) {
		return exception.New(exception.IO, "%s not a SequenceFile", name)
	}
	f := fields{in: in}
	h.KeyClass, h.ValueClass = f.text(), f.text()
	flags := f.bytes(2)
	if h.Blocks = flags[1] != 0; flags[0] != 0 {
		h.Codec = f.text()
	}
	for pairs := f.int(); pairs > 0 && f.err == nil; pairs-- {
		h.Metadata = append(h.Metadata, [2]string{f.text(), f.text()})
	}
	copy(h.Sync[:], f.bytes(len(h.Sync)))
	return f.err
}

// fields reads values in a row and keeps the first error. After one it gives zeros.
type fields struct {
	in  *writable.Input
	err error
}

func (f *fields) text() string {
	var p []byte
	if f.err == nil {
		p, f.err = f.in.Counted()
	}
	return string(p)
}

func (f *fields) int() (n int32) {
	if f.err == nil {
		n, f.err = f.in.Int()
	}
	return n
}

func (f *fields) bytes(n int) (p []byte) {
	if f.err == nil {
		p, f.err = f.in.Bytes(n)
	}
	if f.err != nil {
		return make([]byte, n)
	}
	return p
}
