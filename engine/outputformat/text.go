package outputformat

import (
	"io"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
)

// Separator is the property for what stands between a key and its value. It is a tab by default.
const Separator = "mapreduce.output.textoutputformat.separator"

// Text is TextOutputFormat: a line for each record.
type Text struct{ File }

// NewRecordWriter implements engine.OutputFormat.
func (Text) NewRecordWriter(task *engine.Task) (engine.RecordWriter, error) {
	with, err := Codec(task.Conf)
	if err != nil {
		return nil, err
	}
	extension := ""
	if with != nil {
		extension = with.Extension
	}
	file, err := Create(task, partPath(task, extension), with)
	return NewLineRecordWriter(file, task.Conf.Get(Separator, "\t"), task.Trace), err
}

// NewLineRecordWriter returns a writer that does one Write a line. Closing it closes file.
func NewLineRecordWriter(file io.WriteCloser, separator string, tracer *trace.Tracer) *LineRecordWriter {
	return &LineRecordWriter{file: file, separator: separator, trace: tracer}
}

// LineRecordWriter writes records as lines.
type LineRecordWriter struct {
	file      io.WriteCloser
	separator string
	line      []byte
	trace     *trace.Tracer
}

var lineWrite = &trace.Frame{Class: "TextOutputFormat.LineRecordWriter", Method: "write", Role: trace.WriterWrite, Level: trace.Writes}

// Write writes key, separator and value. A null side is left out, and the separator with it.
func (w *LineRecordWriter) Write(key, value engine.Writable) (err error) {
	w.trace.Enter(lineWrite)
	w.line = w.line[:0]
	hasKey, hasValue := !isNull(key), !isNull(value)
	if hasKey {
		w.line, err = key.AppendText(w.line)
	}
	if hasKey && hasValue {
		w.line = append(w.line, w.separator...)
	}
	if hasValue && err == nil {
		w.line, err = value.AppendText(w.line)
	}
	if (hasKey || hasValue) && err == nil {
		w.line = append(w.line, '\n')
		if _, err = w.file.Write(w.line); err != nil {
			err = exception.FromIO(err)
		}
	}
	return w.trace.Leave(err)
}

// Close implements engine.RecordWriter.
func (w *LineRecordWriter) Close() error { return w.file.Close() }

// Frame implements trace.Layer.
func (*LineRecordWriter) Frame() *trace.Frame { return lineWrite }

func isNull(w engine.Writable) bool { return w == nil || w.Class() == writable.NullClass }
