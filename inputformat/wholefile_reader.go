package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
)

// WholeFileRecordReader says true once, and then false.
type WholeFileRecordReader struct {
	split     FileSplit
	processed bool
	key       writable.Text
	value     writable.Bytes

	task  *engine.Task
	trace *trace.Tracer
}

// Initialize remembers the split. It reads nothing yet.
func (r *WholeFileRecordReader) Initialize(split engine.Split, _ *engine.Task) (err error) {
	r.trace.Call(wholeFile.initialize)
	r.split, err = castSplit[FileSplit](split)
	return r.trace.Return(err)
}

// NextKeyValue reads the whole file the first time it is called.
func (r *WholeFileRecordReader) NextKeyValue() (bool, error) {
	r.trace.Call(wholeFile.next)
	if r.processed {
		return r.trace.Answer(false, nil)
	}
	bytes, err := vfs.ReadFile(r.task.FS, r.split.Path)
	r.key.SetString(vfs.URI(r.split.Path))
	r.value.Set(bytes)
	r.processed = true
	return r.trace.Answer(true, vfs.AsHadoop(err))
}

// Close has nothing to close.
func (r *WholeFileRecordReader) Close() error {
	r.trace.Call(wholeFile.close)
	return r.trace.Return(nil)
}

// CurrentKey returns the file's path.
func (r *WholeFileRecordReader) CurrentKey() (engine.Writable, error) { return &r.key, nil }

// CurrentValue returns the file's bytes.
func (r *WholeFileRecordReader) CurrentValue() (engine.Writable, error) { return &r.value, nil }
