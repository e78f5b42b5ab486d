package inputformat

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
)

// Combine is CombineFileInputFormat: it packs many files into each split, and reads each as Format
// does. With Text it is CombineTextInputFormat.
type Combine struct {
	Format engine.InputFormat
	// MaxSize is the size in bytes at which a split is full. If 0 it is MaxSplitSize, or else no limit.
	MaxSize int64
}

// CombineSplit is CombineFileSplit: whole files, or pieces of large ones.
type CombineSplit struct{ Chunks []FileSplit }

// Length implements engine.Split.
func (s CombineSplit) Length() (length int64) {
	for _, chunk := range s.Chunks {
		length += chunk.Size
	}
	return length
}

func (s CombineSplit) String() string {
	chunks := make([]string, len(s.Chunks))
	for i, chunk := range s.Chunks {
		chunks[i] = fmt.Sprintf("%s:%d+%d", chunk.Path, chunk.Start, chunk.Size)
	}
	return "Paths:" + strings.Join(chunks, ",")
}

// Files returns the chunks.
func (s CombineSplit) Files() []FileSplit { return s.Chunks }

// JavaClass is for engine.SplitClass.
func (CombineSplit) JavaClass() string { return hadoopInput + "CombineFileSplit" }

// Splits implements engine.InputFormat.
func (c Combine) Splits(job *engine.Task) ([]engine.Split, error) {
	files, err := List(job)
	if err == nil && c.MaxSize == 0 {
		c.MaxSize, err = job.Conf.Int(MaxSplitSize, 0)
	}
	if err != nil {
		return nil, err
	}
	splittable := Splittable
	if _, whole := c.Format.(WholeFile); whole {
		splittable = unsplittable
	}
	return CombineSplits(job, files, c.MaxSize, splittable)
}

// CombineSplits gathers files, in their order, into splits of at least maxSize bytes. What is left
// over forms the last split, with the empty files. A maxSize of 0 gives one split.
func CombineSplits(job *engine.Task, files []vfs.Info, maxSize int64, splittable func(path string) (bool, error)) ([]engine.Split, error) {
	var splits []engine.Split
	var open []FileSplit
	var size int64
	for _, file := range files {
		cut, err := splittable(file.Path)
		if err != nil {
			return nil, err
		}
		if file.Size == 0 {
			open = append(open, FileSplit{Path: file.Path})
		}
		for start := int64(0); start < file.Size; {
			chunk := FileSplit{file.Path, start, file.Size - start}
			if cut && maxSize > 0 && chunk.Size > maxSize {
				chunk.Size = min(maxSize, chunk.Size/2) // so that no tiny rest is left
			}
			open, start = append(open, chunk), start+chunk.Size
			if size += chunk.Size; maxSize > 0 && size >= maxSize {
				var full CombineSplit
				full.Chunks, open = withoutEmpty(open)
				splits, size = append(splits, full), 0
			}
			if err := checkSplitCount(len(splits)); err != nil {
				return nil, err
			}
		}
	}
	if len(open) > 0 {
		splits = append(splits, CombineSplit{open})
	}
	return splits, job.Trace.Pulse()
}

func withoutEmpty(chunks []FileSplit) (filled, empty []FileSplit) {
	for _, chunk := range chunks {
		if chunk.Size > 0 {
			filled = append(filled, chunk)
		} else {
			empty = append(empty, chunk)
		}
	}
	return filled, empty
}

// NewRecordReader implements engine.InputFormat.
func (c Combine) NewRecordReader(split engine.Split, task *engine.Task) (engine.RecordReader, error) {
	combined, err := castSplit[CombineSplit](split)
	if err != nil {
		return nil, err
	}
	return NewCombineReader(combined, task, func(index int) (engine.RecordReader, error) {
		reader, err := c.Format.NewRecordReader(combined.Chunks[index], task)
		return &chunkReader{reader, combined.Chunks[index], task.Trace}, err
	})
}

// NewCombineReader returns a reader that gets a reader for each chunk from open. As on Hadoop, those
// are initialized with the whole split, and the first is made at once.
func NewCombineReader(split CombineSplit, task *engine.Task, open func(index int) (engine.RecordReader, error)) (*CombineFileRecordReader, error) {
	r := &CombineFileRecordReader{split: split, open: open, task: task, trace: task.Trace}
	return r, r.openNext()
}

// openNext makes the next chunk's reader, if there is one, and says in the task's Conf which chunk it is.
const currentFile = "mapreduce.map.input.file"

func (r *CombineFileRecordReader) openNext() error {
	if r.next == len(r.split.Chunks) {
		return nil
	}
	chunk := r.split.Chunks[r.next]
	r.task.Conf.Set(currentFile, vfs.URI(chunk.Path))
	r.task.Conf.Set("mapreduce.map.input.start", strconv.FormatInt(chunk.Start, 10))
	r.task.Conf.Set("mapreduce.map.input.length", strconv.FormatInt(chunk.Size, 10))
	reader, err := r.open(r.next)
	if err == nil {
		r.current = reader
		r.next++
	}
	return err
}

var (
	combineReader = framesOf("CombineFileRecordReader")
	chunkWrapper  = framesOf("CombineFileRecordReaderWrapper")
)

// Frame implements trace.Layer.
func (*CombineFileRecordReader) Frame() *trace.Frame { return combineReader.next }

// Progress returns how much of the split has been read, from 0 to 1.
func (r *CombineFileRecordReader) Progress() float32 {
	read := float32(r.done)
	if r.current != nil {
		read += Progress(r.current) * float32(r.split.Chunks[r.next-1].Size)
	}
	return min(1, read/float32(max(1, r.split.Length())))
}

// Vars implements trace.Inspector.
func (r *CombineFileRecordReader) Vars() []trace.Var {
	vars := []trace.Var{{Name: "idx", Value: r.next}}
	if chunk, ok := r.current.(*chunkReader); ok {
		if inner, ok := chunk.RecordReader.(trace.Inspector); ok {
			vars = append(vars, inner.Vars()...)
		}
	}
	return vars
}

func (r *chunkReader) Progress() float32 { return Progress(r.RecordReader) }
