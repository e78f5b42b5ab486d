package inputformat

import (
	"bytes"
	"io"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
)

// LineRecordReader reads the lines that belong to a split. A line belongs to the split that holds
// the byte before it, so the reader skips its first, cut line and reads past its end for the last.
type LineRecordReader struct {
	pos, end int64
	key      writable.Long
	value    writable.Text
	loaded   bool // key and value are null otherwise

	lines *Lines
	file  io.Closer
	trace *trace.Tracer
}

// Initialize opens the file and finds the split's first line.
func (r *LineRecordReader) Initialize(split engine.Split, task *engine.Task) error {
	r.trace.Call(lineReader.initialize)
	err := r.open(split, task)
	if err == nil && r.pos > 0 {
		_, err = r.readLine() // the split before this one reads it
	}
	return r.trace.Return(exception.FromIO(err))
}

// NextKeyValue reads a line, if one starts within the split.
func (r *LineRecordReader) NextKeyValue() (more bool, err error) {
	r.trace.Call(lineReader.next)
	r.key = writable.Long(r.pos)
	if r.pos <= r.end {
		more, err = r.readLine()
	}
	r.loaded = more
	return r.trace.Answer(more, err)
}

// Close closes the file.
func (r *LineRecordReader) Close() (err error) {
	r.trace.Call(lineReader.close)
	if r.file != nil {
		err = exception.FromIO(r.file.Close())
	}
	return r.trace.Return(err)
}

func (r *LineRecordReader) readLine() (bool, error) {
	const byteOrderMark = "\ufeff"
	atStart := r.pos == 0
	size, err := r.lines.Read(&r.value)
	r.pos += int64(size)
	if line, marked := bytes.CutPrefix(r.value.Bytes(), []byte(byteOrderMark)); atStart && marked {
		r.value.Set(line)
		size -= len(byteOrderMark)
	}
	return size > 0, err
}

func (r *LineRecordReader) open(split engine.Split, task *engine.Task) error {
	fileSplit, err := asFileSplit(split)
	if err != nil {
		return err
	}
	file, err := task.FS.Open(fileSplit.Path)
	if err != nil {
		return err
	}
	r.file, r.pos, r.end = file, fileSplit.Start, fileSplit.Start+fileSplit.Size
	r.lines = NewLines(file, file.Size()-r.pos)
	_, err = file.Seek(r.pos, io.SeekStart)
	return err
}

// CurrentKey returns the line's offset.
func (r *LineRecordReader) CurrentKey() (engine.Writable, error) { return r.ifLoaded(&r.key) }

// CurrentValue returns the line, without its ending.
func (r *LineRecordReader) CurrentValue() (engine.Writable, error) { return r.ifLoaded(&r.value) }

func (r *LineRecordReader) ifLoaded(w engine.Writable) (engine.Writable, error) {
	if !r.loaded {
		return nil, nil
	}
	return w, nil
}
