package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
)

// KeyValueSeparator is the property whose first character ends a line's key. It is a tab by default.
const KeyValueSeparator = "mapreduce.input.keyvaluelinerecordreader.key.value.separator"

// KeyValue is KeyValueTextInputFormat: each line is a Text key, a separator and a Text value.
type KeyValue struct{ Text }

// NewRecordReader implements engine.InputFormat.
func (KeyValue) NewRecordReader(_ engine.Split, task *engine.Task) (engine.RecordReader, error) {
	return NewKeyValueReader(task)
}

// NewKeyValueReader returns a reader that is yet to be initialized.
func NewKeyValueReader(task *engine.Task) (*KeyValueLineRecordReader, error) {
	for _, first := range task.Conf.Get(KeyValueSeparator, "\t") {
		// Like Hadoop, keep only the character's low byte.
		return &KeyValueLineRecordReader{lines: NewLineRecordReader(task.Trace, nil), separator: byte(first), trace: task.Trace}, nil
	}
	return nil, exception.New("java.lang.StringIndexOutOfBoundsException", "String index out of range: 0")
}

var keyValueReader = framesOf("KeyValueLineRecordReader")

// Frame implements trace.Layer.
func (*KeyValueLineRecordReader) Frame() *trace.Frame { return keyValueReader.next }

// Position returns the offset up to which the reader has read.
func (r *KeyValueLineRecordReader) Position() int64 { return r.lines.Position() }

// Progress returns how much of the split has been read, from 0 to 1.
func (r *KeyValueLineRecordReader) Progress() float32 { return r.lines.Progress() }

// Vars implements trace.Inspector.
func (r *KeyValueLineRecordReader) Vars() []trace.Var {
	return recordVars(trace.Var{Name: "pos", Value: r.Position()}, r)
}
