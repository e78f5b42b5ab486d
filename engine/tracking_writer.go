package engine

import "github.com/mrplay/mrplay/engine/trace"

// TrackingRecordWriter wraps the job's real writer, and counts its records. It is
// ReduceTask.NewTrackingRecordWriter, or in a job without reducers MapTask.NewDirectOutputCollector.
type TrackingRecordWriter struct {
	RecordWriter // the real one
	// Key and Value are the objects last given to Write.
	Key, Value Writable

	outputRecords *Counter
	frame         *trace.Frame
	trace         *trace.Tracer
}

// Write passes a record to the real writer.
func (w *TrackingRecordWriter) Write(key, value Writable) error {
	w.Key, w.Value = key, value
	w.trace.Enter(w.frame)
	err := w.RecordWriter.Write(key, value)
	if err == nil {
		w.outputRecords.Value++
		w.trace.Output()
	}
	return w.trace.Leave(err)
}

func openOutput(task *Task, frame *trace.Frame, counter string) (*TrackingRecordWriter, error) {
	writer, err := task.Job.OutputFormat.NewRecordWriter(task)
	if err != nil {
		return nil, err
	}
	return &TrackingRecordWriter{RecordWriter: writer, frame: frame, trace: task.Trace,
		outputRecords: task.Counters.framework(counter)}, nil
}
