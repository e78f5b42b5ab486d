package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/trace"
)

// Properties of line input.
const (
	Delimiter     = "textinputformat.record.delimiter"                // ends a record in place of CR and LF
	MaxLineLength = "mapreduce.input.linerecordreader.line.maxlength" // lines of so many bytes or more are skipped
)

// Text is TextInputFormat: a record for each line, whose key is the line's offset in the file.
type Text struct{}

// Splits implements engine.InputFormat. Splits are cut by size, with no regard for lines.
func (Text) Splits(job *engine.Task) ([]engine.Split, error) { return FileSplits(job, Splittable) }

// NewRecordReader implements engine.InputFormat.
func (Text) NewRecordReader(_ engine.Split, task *engine.Task) (engine.RecordReader, error) {
	return NewLineRecordReader(task.Trace, []byte(task.Conf.Get(Delimiter, ""))), nil
}

// Splittable reports whether a file's lines can be read from its middle. It never fails.
func Splittable(path string) (bool, error) {
	compressed := codec.ByPath(path)
	return compressed == nil || compressed.Splittable, nil
}

// NewLineRecordReader returns a reader that is yet to be initialized. The delimiter may be empty.
func NewLineRecordReader(tracer *trace.Tracer, delimiter []byte) *LineRecordReader {
	return &LineRecordReader{lineFile: lineFile{delimiter: delimiter}, trace: tracer}
}

var lineReader = framesOf("LineRecordReader")

// Frame implements trace.Layer.
func (*LineRecordReader) Frame() *trace.Frame { return lineReader.next }

// Vars implements trace.Inspector.
func (r *LineRecordReader) Vars() []trace.Var {
	return append(recordVars(trace.Var{Name: "pos", Value: r.pos}, r), trace.Var{Name: "end", Value: r.end})
}

// recordVars returns first, and then the key and value of a reader whose getters change nothing.
func recordVars(first trace.Var, reader engine.RecordReader) []trace.Var {
	key, _ := reader.CurrentKey()
	value, _ := reader.CurrentValue()
	return []trace.Var{first, {Name: "key", Value: key}, {Name: "value", Value: value}}
}
