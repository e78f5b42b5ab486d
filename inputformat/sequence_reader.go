package inputformat

import (
	"errors"
	"io"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
)

// SequenceFileRecordReader reads from the first sync marker in its split to the first one after it.
type SequenceFileRecordReader struct {
	split      FileSplit
	end        int64
	more       bool
	key, value engine.Writable

	file    vfs.File
	records *seqfile.Reader
	bytes   writable.Input
	task    *engine.Task
	trace   *trace.Tracer
}

// Initialize reads the file's header and finds the split's first marker.
func (r *SequenceFileRecordReader) Initialize(split engine.Split, task *engine.Task) error {
	r.trace.Call(sequenceReader.initialize)
	err := r.open(split, task)
	if err == nil && r.split.Start > r.Position() {
		err = r.records.SyncTo(r.split.Start)
	}
	r.more = err == nil && r.Position() < r.end
	return r.trace.Return(err)
}

// NextKeyValue reads a record, unless it follows a marker that belongs to the next split.
func (r *SequenceFileRecordReader) NextKeyValue() (bool, error) {
	r.trace.Call(sequenceReader.next)
	if !r.more {
		return r.trace.Answer(false, nil)
	}
	pastEnd := r.Position() >= r.end
	key, value, err := r.records.Next()
	if errors.Is(err, io.EOF) || pastEnd && r.records.SyncSeen() {
		r.more, r.key, r.value = false, nil, nil
		return r.trace.Answer(false, nil)
	}
	if err == nil {
		err = r.refill(&r.key, r.records.KeyClass, key)
	}
	if err == nil {
		err = r.refill(&r.value, r.records.ValueClass, value)
	}
	return r.trace.Answer(true, err)
}

// Close closes the file.
func (r *SequenceFileRecordReader) Close() error {
	r.trace.Call(sequenceReader.close)
	err := closeFile(&r.file)
	return r.trace.Return(err)
}

// CurrentKey returns the one key object.
func (r *SequenceFileRecordReader) CurrentKey() (engine.Writable, error) { return r.key, nil }

// CurrentValue returns the one value object.
func (r *SequenceFileRecordReader) CurrentValue() (engine.Writable, error) { return r.value, nil }
