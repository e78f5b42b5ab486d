package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
)

// SequenceFile is SequenceFileInputFormat: the records of SequenceFiles, in the classes that they name.
type SequenceFile struct{}

// Splits implements engine.InputFormat. A folder among the files is taken as a MapFile.
func (SequenceFile) Splits(job *engine.Task) ([]engine.Split, error) {
	files, err := List(job)
	for i := 0; i < len(files) && err == nil; i++ {
		if files[i].IsDir {
			files[i], err = job.FS.Stat(files[i].Path + "/data")
		}
	}
	if err != nil {
		return nil, vfs.AsHadoop(err)
	}
	return SplitFiles(job, files, seqfile.SyncInterval, func(string) (bool, error) { return true, nil })
}

// NewRecordReader implements engine.InputFormat.
func (SequenceFile) NewRecordReader(_ engine.Split, task *engine.Task) (engine.RecordReader, error) {
	return NewSequenceFileReader(task.Trace), nil
}

// NewSequenceFileReader returns a reader that is yet to be initialized.
func NewSequenceFileReader(tracer *trace.Tracer) *SequenceFileRecordReader {
	return &SequenceFileRecordReader{trace: tracer}
}

func (r *SequenceFileRecordReader) open(split engine.Split, task *engine.Task) (err error) {
	if r.split, err = openSplit(split, task, &r.file); err == nil {
		r.records, err = seqfile.NewReader(r.file, vfs.URI(r.split.Path))
	}
	r.task, r.end = task, r.split.Start+r.split.Size
	return err
}

// refill reads data into *object, which it first makes if there is none.
func (r *SequenceFileRecordReader) refill(object *engine.Writable, className string, data []byte) error {
	if *object != nil {
		r.bytes = writable.Input{Data: data}
		return (*object).ReadFields(&r.bytes)
	}
	class, err := r.task.Class(className)
	if err == nil {
		*object, err = class.Decode(data)
	}
	return err
}

var sequenceReader = framesOf("SequenceFileRecordReader")

// Frame implements trace.Layer.
func (*SequenceFileRecordReader) Frame() *trace.Frame { return sequenceReader.next }

// Position returns the offset up to which the reader has read.
func (r *SequenceFileRecordReader) Position() int64 {
	if r.records == nil {
		return 0
	}
	return r.records.Position()
}

// Progress returns how much of the split has been read, from 0 to 1.
func (r *SequenceFileRecordReader) Progress() float32 { return r.split.progress(r.Position()) }

// Vars implements trace.Inspector.
func (r *SequenceFileRecordReader) Vars() []trace.Var {
	return append(recordVars(trace.Var{Name: "pos", Value: r.Position()}, r), trace.Var{Name: "end", Value: r.end})
}
