package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
)

// LineRecordReader reads the lines that belong to a split. A line belongs to the split that holds
// the byte before it, so the reader skips its first, cut line and reads past its end for the last.
type LineRecordReader struct {
	lineFile
	key    writable.Long
	value  writable.Text
	loaded bool // key and value are null otherwise
	trace  *trace.Tracer
}

// Initialize opens the file and finds the split's first line.
func (r *LineRecordReader) Initialize(split engine.Split, task *engine.Task) error {
	r.trace.Call(lineReader.initialize)
	err := r.open(split, task)
	if err == nil && r.split.Start > 0 {
		err = r.skipLine() // the split before this one reads it
	}
	return r.trace.Return(err)
}

// NextKeyValue reads a line, if one starts within the split.
func (r *LineRecordReader) NextKeyValue() (bool, error) {
	r.trace.Call(lineReader.next)
	r.key = writable.Long(r.pos)
	more, err := r.readLine(&r.value)
	r.loaded = more
	return r.trace.Answer(more, err)
}

// Close closes the file.
func (r *LineRecordReader) Close() error {
	r.trace.Call(lineReader.close)
	err := closeFile(&r.file)
	return r.trace.Return(err)
}

// CurrentKey returns the line's offset.
func (r *LineRecordReader) CurrentKey() (engine.Writable, error) { return onlyIf(r.loaded, &r.key) }

// CurrentValue returns the line, without its ending.
func (r *LineRecordReader) CurrentValue() (engine.Writable, error) { return onlyIf(r.loaded, &r.value) }
