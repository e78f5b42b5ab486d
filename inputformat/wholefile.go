package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
)

// WholeFile makes one split of each file, and one record of each split: the file's path as Text,
// and its bytes as BytesWritable.
type WholeFile struct{}

// Splits implements engine.InputFormat. No file is splittable.
func (WholeFile) Splits(job *engine.Task) ([]engine.Split, error) {
	return FileSplits(job, unsplittable)
}

// NewRecordReader implements engine.InputFormat.
func (WholeFile) NewRecordReader(_ engine.Split, task *engine.Task) (engine.RecordReader, error) {
	return &WholeFileRecordReader{task: task, trace: task.Trace}, nil
}

// readerFrames are the traced methods of a record reader.
type readerFrames struct{ initialize, next, close *trace.Frame }

func framesOf(class string) readerFrames {
	return readerFrames{
		&trace.Frame{Class: class, Method: "initialize", Role: trace.ReaderInitialize},
		&trace.Frame{Class: class, Method: "nextKeyValue", Role: trace.ReaderNext},
		&trace.Frame{Class: class, Method: "close", Role: trace.ReaderClose},
	}
}

var wholeFile = framesOf("WholeFileRecordReader")

// Frame implements trace.Layer.
func (*WholeFileRecordReader) Frame() *trace.Frame { return wholeFile.next }

// Progress is 0 before the file has been read, and 1 after.
func (r *WholeFileRecordReader) Progress() float32 {
	if r.processed {
		return 1
	}
	return 0
}

// Vars implements trace.Inspector.
func (r *WholeFileRecordReader) Vars() []trace.Var {
	return []trace.Var{{Name: "processed", Value: r.processed}, {Name: "key", Value: &r.key}, {Name: "value", Value: &r.value}}
}
