package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
)

// CombineFileRecordReader reads a split's chunks in turn, each with a reader of its own.
type CombineFileRecordReader struct {
	split   CombineSplit
	current engine.RecordReader // nil after the last chunk
	next    int                 // the index of the chunk after current's
	done    int64               // bytes in the chunks before current's

	open  func(index int) (engine.RecordReader, error)
	task  *engine.Task
	trace *trace.Tracer
}

// Initialize initializes the first chunk's reader.
func (r *CombineFileRecordReader) Initialize(_ engine.Split, task *engine.Task) (err error) {
	r.trace.Call(combineReader.initialize)
	if r.task = task; r.current != nil {
		err = r.current.Initialize(r.split, task)
	}
	return r.trace.Return(err)
}

// NextKeyValue asks the current reader. When that says false, it moves to the next chunk and asks again.
func (r *CombineFileRecordReader) NextKeyValue() (more bool, err error) {
	r.trace.Call(combineReader.next)
	for r.current != nil && !more && err == nil {
		if more, err = r.current.NextKeyValue(); !more && err == nil {
			err = r.nextChunk()
		}
	}
	return r.trace.Answer(more, err)
}

func (r *CombineFileRecordReader) nextChunk() error {
	r.done += r.split.Chunks[r.next-1].Size
	err := r.closeCurrent()
	if err == nil {
		err = r.openNext()
	}
	if err == nil && r.current != nil {
		err = r.current.Initialize(r.split, r.task)
	}
	return err
}

// Close closes the current reader.
func (r *CombineFileRecordReader) Close() error {
	r.trace.Call(combineReader.close)
	err := r.closeCurrent()
	return r.trace.Return(err)
}

func (r *CombineFileRecordReader) closeCurrent() (err error) {
	if r.current != nil {
		err = r.current.Close()
	}
	r.current = nil
	return err
}

// CurrentKey returns the current reader's key.
func (r *CombineFileRecordReader) CurrentKey() (engine.Writable, error) {
	if r.current == nil {
		return nil, errNoReader()
	}
	return r.current.CurrentKey()
}

// CurrentValue returns the current reader's value.
func (r *CombineFileRecordReader) CurrentValue() (engine.Writable, error) {
	if r.current == nil {
		return nil, errNoReader()
	}
	return r.current.CurrentValue()
}
