package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
)

// Text is TextInputFormat: a record for each line, whose key is the line's offset in the file.
type Text struct{}

// Splits implements engine.InputFormat. Splits are cut by size, with no regard for lines.
func (Text) Splits(job *engine.Task) ([]engine.Split, error) {
	return FileSplits(job, func(string) (bool, error) { return true, nil })
}

// NewRecordReader implements engine.InputFormat.
func (Text) NewRecordReader(_ engine.Split, task *engine.Task) (engine.RecordReader, error) {
	return &LineRecordReader{trace: task.Trace}, nil
}

var lineReader = framesOf("LineRecordReader")

// Frame implements trace.Layer.
func (*LineRecordReader) Frame() *trace.Frame { return lineReader.next }

// Position returns the offset in the file up to which the reader has read.
func (r *LineRecordReader) Position() int64 { return r.pos }

// Vars implements trace.Inspector.
func (r *LineRecordReader) Vars() []trace.Var {
	key, _ := r.CurrentKey()
	value, _ := r.CurrentValue()
	return []trace.Var{{Name: "pos", Value: r.pos}, {Name: "key", Value: key}, {Name: "value", Value: value}, {Name: "end", Value: r.end}}
}
