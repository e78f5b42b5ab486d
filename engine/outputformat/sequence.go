package outputformat

import (
	"encoding/binary"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/trace"
)

// SequenceFile is SequenceFileOutputFormat: keys and values in binary, with the job's output classes.
type SequenceFile struct{ File }

// NewRecordWriter implements engine.OutputFormat.
func (SequenceFile) NewRecordWriter(task *engine.Task) (engine.RecordWriter, error) {
	file, err := createPart(task)
	if err != nil {
		return nil, err
	}
	header := seqfile.Header{KeyClass: task.Job.Output.Key.Name, ValueClass: task.Job.Output.Value.Name}
	binary.BigEndian.PutUint64(header.Sync[:], task.Rand.Uint64())
	binary.BigEndian.PutUint64(header.Sync[8:], task.Rand.Uint64())
	records, err := seqfile.NewWriter(file, header)
	return &sequenceWriter{file, records, task.Trace}, err
}

type sequenceWriter struct {
	file    part
	records *seqfile.Writer
	trace   *trace.Tracer
}

var sequenceAppend = &trace.Frame{Class: "SequenceFile.Writer", Method: "append", Role: trace.WriterWrite, Level: trace.Writes}

func (w *sequenceWriter) Write(key, value engine.Writable) error {
	w.trace.Enter(sequenceAppend)
	err := w.records.Append(key, value)
	return w.trace.Leave(err)
}

func (w *sequenceWriter) Close() error { return w.file.Close() }

func (*sequenceWriter) Frame() *trace.Frame { return sequenceAppend }
