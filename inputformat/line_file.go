package inputformat

import (
	"bytes"
	"io"
	"math"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
)

// lineFile is the lines of one split of a file, which may be compressed.
type lineFile struct {
	pos, end  int64 // in a compressed file, pos counts decompressed bytes
	delimiter []byte
	split     FileSplit
	tooLong   int // bytes
	file      vfs.File
	codec     *codec.Codec
	blocks    *codec.Blocks
	lines     *Lines
}

func (f *lineFile) open(split engine.Split, task *engine.Task) error {
	tooLong, err := task.Conf.Int32(MaxLineLength, math.MaxInt32)
	if err != nil {
		return err
	}
	if f.split, err = openSplit(split, task, &f.file); err != nil {
		return err
	}
	f.pos, f.end, f.tooLong = f.split.Start, f.split.Start+f.split.Size, int(tooLong)
	var in io.Reader
	switch f.codec, f.blocks = codec.ByPath(f.split.Path), nil; {
	case f.codec == nil:
		in = io.NewSectionReader(f.file, f.pos, f.file.Size()-f.pos)
	case f.codec.Splittable:
		f.blocks = codec.NewBlocks(f.file, f.pos, f.end)
		in, f.pos = f.blocks, f.blocks.Start
	default:
		in = f.codec.NewReader(f.file)
	}
	f.lines = NewLines(in, f.delimiter)
	return nil
}

// inSplit reports whether the line ending before pos began within the split.
func (f *lineFile) inSplit() bool {
	last := f.pos - int64(max(0, len(f.delimiter)-1))
	if f.blocks != nil {
		return last-f.blocks.Start <= f.blocks.Owned()
	}
	return last <= f.end || f.codec != nil
}

func (f *lineFile) skipLine() error {
	size, err := f.lines.Read(new(writable.Text))
	f.pos += int64(size)
	return err
}

// readLine reads the split's next line that is not too long, and reports whether there was one.
func (f *lineFile) readLine(line *writable.Text) (bool, error) {
	const byteOrderMark = "\ufeff"
	if f.lines == nil {
		return false, errNoReader()
	}
	for f.inSplit() {
		size, err := f.lines.Read(line)
		atStart := f.pos == 0
		f.pos += int64(size)
		if atStart && bytes.HasPrefix(line.Bytes(), []byte(byteOrderMark)) {
			line.Set(line.Bytes()[len(byteOrderMark):])
			size -= len(byteOrderMark)
		}
		if size == 0 || size < f.tooLong {
			return size > 0, err
		}
	}
	return false, nil
}

// Position returns the offset up to which the reader has read. In a compressed file it counts
// decompressed bytes.
func (f *lineFile) Position() int64 { return f.pos }

// Progress returns how much of the split has been read, from 0 to 1.
func (f *lineFile) Progress() float32 {
	at := f.pos
	if f.blocks != nil {
		at = f.blocks.Offset()
	} else if f.codec != nil && f.file != nil {
		at, _ = f.file.Seek(0, io.SeekCurrent) // 0 on failure will do
	}
	return f.split.progress(at)
}

// openSplit opens a split's file in place of the one that a reader may have open.
func openSplit(split engine.Split, task *engine.Task, file *vfs.File) (FileSplit, error) {
	fileSplit, err := castSplit[FileSplit](split)
	if err == nil {
		err = closeFile(file)
	}
	if err == nil {
		*file, err = task.FS.Open(fileSplit.Path)
	}
	return fileSplit, vfs.AsHadoop(err)
}

func closeFile(file *vfs.File) error {
	if *file == nil {
		return nil
	}
	err := (*file).Close()
	*file = nil
	return exception.FromIO(err)
}

// errNoReader is what Hadoop throws for a reader that is used before it is initialized, or after its end.
func errNoReader() error { return &exception.Error{Class: exception.NullPointer} }

// onlyIf returns w if it is loaded, and otherwise Java's null.
func onlyIf(loaded bool, w engine.Writable) (engine.Writable, error) {
	if !loaded {
		return nil, nil
	}
	return w, nil
}
