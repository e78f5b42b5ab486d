package codec

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"errors"
	"io"
	"math"

	"github.com/mrplay/mrplay/engine/exception"
)

// A bzip2 file is a row of blocks that can each be decoded alone. A marker, at any bit, starts each.
const (
	markerBits  = 48
	blockMarker = 0x314159265359
	endMarker   = 0x177245385090
	checkBits   = 32 // a block's checksum follows its marker
	streamStart = "BZh9"
	// maxBlockBytes is more than any block takes, so a damaged file is not held in memory.
	maxBlockBytes = 4 << 20
)

// Blocks decompresses a split of a bzip2 file. The split owns the blocks whose markers end within
// it, but reading goes on to the end of the file, because a line may.
type Blocks struct {
	// Start is the offset from which Hadoop counts the keys of the split's lines.
	Start int64

	source     *bufio.Reader
	start, end int64
	offset     int64  // of source's next byte
	window     uint64 // the last bytes read
	raw        []byte // what was read since the last marker began, from its first whole or part byte
	skip       int    // the bits of raw[0] that stand before that marker
	atBlock    bool   // that marker starts a block that is to be read
	block      io.Reader
	produced   int64
	owned      int64
}

// NewBlocks returns the blocks of a file, from the first that the split from start to end owns.
func NewBlocks(file io.ReaderAt, start, end int64) *Blocks {
	from := max(0, start-markerBits/8)
	return &Blocks{Start: from, start: start, end: end, offset: from, owned: math.MaxInt64,
		source: bufio.NewReader(io.NewSectionReader(file, from, math.MaxInt64-from))}
}

// Owned returns how many decompressed bytes the split owns, or MaxInt64 if no byte beyond has been read.
func (b *Blocks) Owned() int64 { return b.owned }

// Offset returns how far the file has been read.
func (b *Blocks) Offset() int64 { return b.offset }

func (b *Blocks) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil && len(p) > 0 {
		if b.block == nil {
			err = b.nextBlock()
		} else if n, err = b.block.Read(p); errors.Is(err, io.EOF) {
			b.block, err = nil, nil
		}
	}
	b.produced += int64(n)
	return n, asHadoop(err)
}

func (b *Blocks) nextBlock() error {
	for !b.atBlock {
		if _, err := b.scan(); err != nil {
			return err
		}
	}
	if b.offset > b.end {
		b.owned = min(b.owned, b.produced)
	}
	stream, err := b.scan()
	if errors.Is(err, io.EOF) {
		return exception.New(exception.IO, "unexpected end of stream")
	}
	b.block = bzip2.NewReader(bytes.NewReader(stream))
	return err
}

// scan reads through the next marker. If that ends a block, it returns the block as a stream of its own.
func (b *Blocks) scan() (stream []byte, err error) {
	for {
		c, err := b.source.ReadByte()
		if err != nil {
			return nil, err
		}
		b.offset++
		b.window = b.window<<8 | uint64(c)
		if len(b.raw) > maxBlockBytes {
			b.raw = append(b.raw[:0], b.raw[len(b.raw)-8:]...)
		}
		b.raw = append(b.raw, c)
		for spare := range 8 {
			marker := b.window >> spare & (1<<markerBits - 1)
			if at := 8*len(b.raw) - spare - markerBits; (marker == blockMarker || marker == endMarker) && at >= 0 {
				if b.atBlock {
					stream = wrapBlock(b.raw, b.skip, at)
				}
				b.raw, b.skip = append(b.raw[:0], b.raw[at/8:]...), at%8
				b.atBlock = marker == blockMarker && b.offset > b.start
				return stream, nil
			}
		}
	}
}

// wrapBlock makes a whole bzip2 stream of the bits of raw from one marker up to the next.
func wrapBlock(raw []byte, from, to int) []byte {
	out := bitWriter{data: append(make([]byte, 0, len(raw)+16), streamStart...)}
	out.copy(raw, from, to)
	out.write(endMarker, markerBits)
	out.copy(raw, from+markerBits, min(to, from+markerBits+checkBits)) // one block's checksum is also the stream's
	out.write(0, 7)
	return out.data
}

type bitWriter struct {
	data    []byte
	pending uint64
	count   int
}

func (w *bitWriter) write(bits uint64, count int) {
	w.pending = w.pending<<count | bits
	for w.count += count; w.count >= 8; w.count -= 8 {
		w.data = append(w.data, byte(w.pending>>(w.count-8)))
	}
}

func (w *bitWriter) copy(raw []byte, from, to int) {
	for from < to {
		count := min(8-from%8, to-from)
		w.write(uint64(raw[from/8]<<(from%8)>>(8-count)), count)
		from += count
	}
}
