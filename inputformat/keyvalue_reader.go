package inputformat

import (
	"bytes"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
)

// KeyValueLineRecordReader cuts each line at its first separator. Without one, the value is empty.
type KeyValueLineRecordReader struct {
	lines      *LineRecordReader
	separator  byte
	key, value writable.Text
	loaded     bool // key and value are null until the first line
	trace      *trace.Tracer
}

// Initialize initializes the line reader.
func (r *KeyValueLineRecordReader) Initialize(split engine.Split, task *engine.Task) error {
	r.trace.Call(keyValueReader.initialize)
	err := r.lines.Initialize(split, task)
	return r.trace.Return(err)
}

// NextKeyValue asks for a line, and cuts it in two.
func (r *KeyValueLineRecordReader) NextKeyValue() (bool, error) {
	r.trace.Call(keyValueReader.next)
	more, err := r.lines.NextKeyValue()
	if more {
		key, value, _ := bytes.Cut(r.lines.value.Bytes(), []byte{r.separator})
		r.key.Set(key)
		r.value.Set(value)
		r.loaded = true
	}
	return r.trace.Answer(more, err)
}

// Close closes the line reader.
func (r *KeyValueLineRecordReader) Close() error {
	r.trace.Call(keyValueReader.close)
	err := r.lines.Close()
	return r.trace.Return(err)
}

// CurrentKey returns what stands before the separator.
func (r *KeyValueLineRecordReader) CurrentKey() (engine.Writable, error) {
	return onlyIf(r.loaded, &r.key)
}

// CurrentValue returns what stands after it.
func (r *KeyValueLineRecordReader) CurrentValue() (engine.Writable, error) {
	return onlyIf(r.loaded, &r.value)
}
