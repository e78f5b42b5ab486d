package engine

import "github.com/mrplay/mrplay/engine/trace"

// NewTrackingRecordReader wraps the job's real reader, and counts its records.
// The "New" is Hadoop's: it means the newer of Hadoop's two APIs.
type NewTrackingRecordReader struct {
	RecordReader // the real one
	inputRecords *Counter
	trace        *trace.Tracer
}

// NextKeyValue asks the real reader, and counts each true.
func (r *NewTrackingRecordReader) NextKeyValue() (bool, error) {
	r.trace.Call(trackingNext)
	more, err := r.RecordReader.NextKeyValue()
	if more {
		r.inputRecords.Value++
	}
	return r.trace.Answer(more, err)
}

// Initialize gives the real reader its split.
func (r *NewTrackingRecordReader) Initialize(split Split, task *Task) error {
	r.trace.Call(trackingInitialize)
	err := r.RecordReader.Initialize(split, task)
	return r.trace.Return(err)
}

// Close closes the real reader.
func (r *NewTrackingRecordReader) Close() error {
	r.trace.Call(trackingClose)
	err := r.RecordReader.Close()
	return r.trace.Return(err)
}
