package outputformat

import (
	"cmp"
	"io"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/seqfile"
	"github.com/mrplay/mrplay/engine/trace"
)

// Properties of compressed SequenceFiles.
const (
	CompressType = "mapreduce.output.fileoutputformat.compress.type" // NONE, RECORD or BLOCK
	BlockSize    = "io.seqfile.compress.blocksize"                   // bytes before compression
)

// SequenceFile is SequenceFileOutputFormat: keys and values in binary, with the job's output classes.
type SequenceFile struct{ File }

// NewRecordWriter implements engine.OutputFormat.
func (SequenceFile) NewRecordWriter(task *engine.Task) (engine.RecordWriter, error) {
	header, err := SequenceHeader(task.Conf, task.Job.Output)
	if err != nil {
		return nil, err
	}
	file, err := Create(task, partPath(task, ""), nil)
	if err != nil {
		return nil, err
	}
	return NewSequenceWriter(file, header, task)
}

// SequenceHeader returns the header of a job's output files, but for the sync marker.
func SequenceHeader(conf *engine.Conf, classes engine.Classes) (seqfile.Header, error) {
	header := seqfile.Header{KeyClass: classes.Key.Name, ValueClass: classes.Value.Name}
	with, err := Codec(conf)
	if with == nil {
		return header, err
	}
	switch kind := conf.Get(CompressType, "RECORD"); kind {
	case "NONE":
	case "RECORD", "BLOCK":
		header.Codec, header.Blocks = with.Class, kind == "BLOCK"
	default:
		err = exception.New(exception.IllegalArgument, "No enum constant org.apache.hadoop.io.SequenceFile.CompressionType.%s", kind)
	}
	return header, err
}

// NewSequenceWriter starts a SequenceFile with a fresh sync marker. Closing the writer closes file.
func NewSequenceWriter(file io.WriteCloser, header seqfile.Header, task *engine.Task) (engine.RecordWriter, error) {
	header.SetSync(task.Rand)
	records, err := seqfile.NewWriter(file, header)
	blockSize, sizeErr := task.Conf.Int32(BlockSize, seqfile.DefaultBlockSize)
	if err != nil || sizeErr != nil {
		return nil, cmp.Or(err, sizeErr, file.Close())
	}
	records.BlockSize = int(blockSize)
	return &sequenceWriter{file, records, task.Trace}, nil
}

type sequenceWriter struct {
	file    io.Closer
	records *seqfile.Writer
	trace   *trace.Tracer
}

var sequenceAppend = &trace.Frame{Class: "SequenceFile.Writer", Method: "append", Role: trace.WriterWrite, Level: trace.Writes}

func (w *sequenceWriter) Write(key, value engine.Writable) error {
	w.trace.Enter(sequenceAppend)
	err := w.records.Append(key, value)
	return w.trace.Leave(err)
}

func (w *sequenceWriter) Close() error { return cmp.Or(w.records.Close(), w.file.Close()) }

func (*sequenceWriter) Frame() *trace.Frame { return sequenceAppend }
