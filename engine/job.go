package engine

import (
	"fmt"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
)

// Writable is a key or a value.
type Writable = writable.Writable

// Factory makes one of a job's objects for a task. Each task gets its own, as on Hadoop.
type Factory[T any] func(*Task) (T, error)

// Job describes a MapReduce job. Fields left empty take Hadoop's defaults, except the two formats.
type Job struct {
	Name string
	Conf *Conf // each task gets a copy

	Inputs      []string                        // files, folders or globs
	InputFilter func(path string) (bool, error) // if set, input files and folders must pass it
	InputFormat InputFormat

	Mapper      Factory[Mapper]
	Partitioner Factory[Partitioner] // made only if there are several reducers
	Combiner    Factory[Reducer]
	Reducer     Factory[Reducer]

	SortComparator     Factory[writable.Comparator] // the map output key's own order if nil
	GroupingComparator Factory[writable.Comparator] // the sort comparator if nil
	CombinerGrouping   Factory[writable.Comparator] // the sort comparator if nil

	MapOutput Classes // Output's where nil
	Output    Classes // LongWritable and Text where nil

	OutputDir    string // committed when the job succeeds; may be empty if the format writes no files
	OutputFormat OutputFormat
}

// Classes are the classes of a record's key and value.
type Classes struct{ Key, Value *writable.Class }

// InputFormat cuts a job's input into splits, and reads each.
type InputFormat interface {
	Splits(job *Task) ([]Split, error)
	NewRecordReader(split Split, task *Task) (RecordReader, error)
}

// Split is the input of one map task.
type Split interface {
	// Length decides the order of tasks: the longest split goes first.
	Length() int64
	String() string
}

// SplitClass returns the name of a split's Java class, which it gives through a method JavaClass.
func SplitClass(split Split) string {
	if named, ok := split.(interface{ JavaClass() string }); ok {
		return named.JavaClass()
	}
	return fmt.Sprintf("%T", split)
}

// RecordReader turns a split into records. It may hand out the same two objects each time.
type RecordReader interface {
	Initialize(split Split, task *Task) error
	NextKeyValue() (bool, error)
	CurrentKey() (Writable, error)
	CurrentValue() (Writable, error)
	Close() error
}

// OutputFormat checks a job's output before it starts, and writes each task's part.
type OutputFormat interface {
	CheckOutputSpecs(job *Task) error
	NewRecordWriter(task *Task) (RecordWriter, error)
}

// RecordWriter takes a task's records. It keeps no reference to them.
type RecordWriter interface {
	Write(key, value Writable) error
	Close() error
}

// Partitioner chooses the reducer for a record.
type Partitioner interface {
	Partition(key, value Writable, reducers int) (int, error)
}

// HashPartitioner is the default Partitioner.
type HashPartitioner struct{ Trace *trace.Tracer }

var hashPartition = &trace.Frame{Class: "HashPartitioner", Method: "getPartition", Role: trace.Partition, Level: trace.Writes}

// Partition implements Partitioner.
func (p HashPartitioner) Partition(key, _ Writable, reducers int) (int, error) {
	p.Trace.Enter(hashPartition)
	if key == nil {
		return 0, p.Trace.Leave(errNull())
	}
	hash, err := key.HashCode()
	return int(hash&0x7fffffff) % reducers, p.Trace.Leave(err)
}

// Frame implements trace.Layer.
func (HashPartitioner) Frame() *trace.Frame { return hashPartition }
