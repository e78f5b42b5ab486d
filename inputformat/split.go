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

const (
	blockSize = 32 << 20 // of Hadoop's local file system
	splitSlop = 1.1      // the last split may be this much larger than the others
)

// FileSplit is a range of one file's bytes.
type FileSplit struct {
	Path        string
	Start, Size int64
}

// Length implements engine.Split.
func (s FileSplit) Length() int64 { return s.Size }

func (s FileSplit) String() string { return fmt.Sprintf("%s:%d+%d", vfs.URI(s.Path), s.Start, s.Size) }

// FileSplits is FileInputFormat.getSplits. A file that is empty or not splittable is one split.
func FileSplits(job *engine.Task, splittable func(path string) (bool, error)) ([]engine.Split, error) {
	least, err := job.Conf.Int(MinSplitSize, 1)
	if err != nil {
		return nil, err
	}
	most, err := job.Conf.Int(MaxSplitSize, math.MaxInt64)
	if err != nil {
		return nil, err
	}
	size := max(1, least, min(most, blockSize))
	files, err := List(job)
	if err != nil {
		return nil, err
	}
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
		var start int64
		for ; cut && float64(file.Size-start)/float64(size) > splitSlop; start += size {
			splits = append(splits, FileSplit{file.Path, start, size})
		}
		splits = append(splits, FileSplit{file.Path, start, file.Size - start})
	}
	return splits, nil
}

// asFileSplit is Java's cast.
func asFileSplit(split engine.Split) (FileSplit, error) {
	fileSplit, ok := split.(FileSplit)
	if !ok {
		return fileSplit, exception.New(exception.ClassCast, "%T cannot be cast to org.apache.hadoop.mapreduce.lib.input.FileSplit", split)
	}
	return fileSplit, nil
}
