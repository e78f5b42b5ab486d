package inputformat

import (
	"fmt"
	"math"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
)

// Properties that bound the size of a split, in bytes.
const (
	MinSplitSize = "mapreduce.input.fileinputformat.split.minsize"
	MaxSplitSize = "mapreduce.input.fileinputformat.split.maxsize"
)

// MaxSplits is the most splits that files may be cut into.
const MaxSplits = 200_000

const (
	hadoopInput = "org.apache.hadoop.mapreduce.lib.input."
	blockSize   = 32 << 20 // of Hadoop's local file system
	splitSlop   = 1.1      // the last split may be this much larger than the others
)

// FileSplit is a range of one file's bytes.
type FileSplit struct {
	Path        string
	Start, Size int64
}

// Length implements engine.Split.
func (s FileSplit) Length() int64 { return s.Size }

func (s FileSplit) String() string { return fmt.Sprintf("%s:%d+%d", vfs.URI(s.Path), s.Start, s.Size) }

// JavaClass is for engine.SplitClass.
func (FileSplit) JavaClass() string { return hadoopInput + "FileSplit" }

func (s FileSplit) progress(position int64) float32 {
	if s.Size == 0 {
		return 0
	}
	return max(0, min(1, float32(position-s.Start)/float32(s.Size)))
}

// Progress returns how much of its split a reader has read, from 0 to 1, if it has a method of this name.
func Progress(reader engine.RecordReader) float32 {
	if r, ok := reader.(interface{ Progress() float32 }); ok {
		return r.Progress()
	}
	return 0
}

// FileSplits is FileInputFormat.getSplits: SplitFiles for the job's input.
func FileSplits(job *engine.Task, splittable func(path string) (bool, error)) ([]engine.Split, error) {
	files, err := List(job)
	if err != nil {
		return nil, err
	}
	return SplitFiles(job, files, 1, splittable)
}

// SplitFiles cuts files into splits of the job's size, or of leastSize bytes if that is more.
// A file that is empty or not splittable is one split.
func SplitFiles(job *engine.Task, files []vfs.Info, leastSize int64, splittable func(path string) (bool, error)) ([]engine.Split, error) {
	least, err := job.Conf.Int(MinSplitSize, 1)
	if err != nil {
		return nil, err
	}
	most, err := job.Conf.Int(MaxSplitSize, math.MaxInt64)
	if err != nil {
		return nil, err
	}
	size := max(1, leastSize, least, min(most, blockSize))
	splits := make([]engine.Split, 0, len(files))
	for _, file := range files {
		if file.IsDir {
			return nil, &exception.Error{Class: exception.NullPointer} // Hadoop asks a folder for its blocks
		}
		cut := false
		if file.Size > 0 {
			if cut, err = splittable(file.Path); err != nil {
				return nil, err
			}
		}
		if cut {
			if err := checkSplitCount(len(splits) + int(file.Size/size)); err != nil {
				return nil, err
			}
		}
		var start int64
		for ; cut && float64(file.Size-start)/float64(size) > splitSlop; start += size {
			splits = append(splits, FileSplit{file.Path, start, size})
		}
		splits = append(splits, FileSplit{file.Path, start, file.Size - start})
	}
	return splits, nil
}

func checkSplitCount(n int) error {
	if n > MaxSplits {
		return exception.Unsupported(fmt.Sprintf("a job with more than %d splits: raise %s", MaxSplits, MaxSplitSize))
	}
	return nil
}

func unsplittable(string) (bool, error) { return false, nil }

// castSplit is Java's cast.
func castSplit[T engine.Split](split engine.Split) (T, error) {
	cast, ok := split.(T)
	if !ok {
		return cast, exception.New(exception.ClassCast, "%s cannot be cast to %s", engine.SplitClass(split), engine.SplitClass(cast))
	}
	return cast, nil
}

// FilesOf returns the stretches of files that a split is made of, if it is.
func FilesOf(split engine.Split) []FileSplit {
	switch split := split.(type) {
	case FileSplit:
		return []FileSplit{split}
	case interface{ Files() []FileSplit }:
		return split.Files()
	}
	return nil
}

// PathNow returns the file that a map task is reading: PathOf, unless its split is of several.
func PathNow(task *engine.MapTask) string {
	for _, file := range FilesOf(task.Split) {
		if vfs.URI(file.Path) == task.Conf.Get(currentFile, "") {
			return file.Path
		}
	}
	return PathOf(task.Split)
}

// PathOf returns the first file of a split, or "" if it is not made of files.
func PathOf(split engine.Split) string {
	if files := FilesOf(split); len(files) > 0 {
		return files[0].Path
	}
	return ""
}
