package inputformat

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
)

// LinesPerMap is the property for the N of NLine. It is 1 by default.
const LinesPerMap = "mapreduce.input.lineinputformat.linespermap"

// NLine is NLineInputFormat: Text's records, N of them to a split.
type NLine struct{}

// Splits implements engine.InputFormat.
func (NLine) Splits(job *engine.Task) (splits []engine.Split, err error) {
	n, err := job.Conf.Int32(LinesPerMap, 1)
	if err != nil {
		return nil, err
	}
	files, err := List(job)
	for _, file := range files {
		more, err := NLineSplits(job, file, int(n))
		if err != nil {
			return nil, err
		}
		splits = append(splits, more...)
	}
	return splits, err
}

// NewRecordReader implements engine.InputFormat.
func (NLine) NewRecordReader(_ engine.Split, task *engine.Task) (engine.RecordReader, error) {
	return NewLineRecordReader(task.Trace, nil), nil
}

// NLineSplits cuts one file after every n lines. Each split is moved back by a byte, because a line
// belongs to the split that holds the byte before it.
func NLineSplits(job *engine.Task, file vfs.Info, n int) (splits []engine.Split, err error) {
	if file.IsDir {
		return nil, exception.New(exception.IO, "Not a file: %s", vfs.URI(file.Path))
	}
	in, err := job.FS.Open(file.Path)
	if err != nil {
		return nil, vfs.AsHadoop(err)
	}
	defer in.Close()
	var line writable.Text
	var begin, end int64
	for lines, count := NewLines(in, nil), 1; ; count++ {
		size, err := lines.Read(&line)
		if end += int64(size); end > begin && (count == n || size == 0) {
			start := max(0, begin-1)
			splits = append(splits, FileSplit{file.Path, start, end - 1 - start})
			begin, count = end, 0
		}
		if size == 0 {
			return splits, err
		}
	}
}
