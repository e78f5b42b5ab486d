package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
)

// chunkReader is CombineFileRecordReaderWrapper: it shows an ordinary reader its chunk as a FileSplit.
type chunkReader struct {
	engine.RecordReader
	chunk FileSplit
	trace *trace.Tracer
}

// Initialize gives the ordinary reader its chunk in place of the whole split.
func (r *chunkReader) Initialize(_ engine.Split, task *engine.Task) error {
	r.trace.Call(chunkWrapper.initialize)
	err := r.RecordReader.Initialize(r.chunk, task)
	return r.trace.Return(err)
}

// NextKeyValue asks the ordinary reader.
func (r *chunkReader) NextKeyValue() (bool, error) {
	r.trace.Call(chunkWrapper.next)
	more, err := r.RecordReader.NextKeyValue()
	return r.trace.Answer(more, err)
}

// Close closes the ordinary reader.
func (r *chunkReader) Close() error {
	r.trace.Call(chunkWrapper.close)
	err := r.RecordReader.Close()
	return r.trace.Return(err)
}
