package engine

import (
	"github.com/mrplay/mrplay/engine/codec"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/shuffle"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
)

// MapOutputBuffer holds a map's output as bytes, and spills it, sorted, when it is nearly full.
type MapOutputBuffer struct {
	Records shuffle.Buffer
	SpillAt int64           // bytes
	Spills  [][]shuffle.Run // for each spill, a run for each partition
	// Combiner is the one that is running, or nil.
	Combiner *Combiner

	task                       *MapTask
	classes                    Classes
	partitions                 int
	space                      shuffle.Space
	codec                      *codec.Codec // nil unless map output is compressed
	order                      shuffle.Order
	outputRecords, outputBytes *Counter
}

// Collect serializes a record at once, which is why a mapper may reuse its objects.
func (b *MapOutputBuffer) Collect(key, value Writable, partition int) error {
	tracer := b.task.Trace
	tracer.Enter(bufferCollect)
	if key == nil || value == nil || key.Class() != b.classes.Key || value.Class() != b.classes.Value ||
		partition < 0 || partition >= b.partitions {
		return tracer.Leave(b.refuse(key, value, partition))
	}
	if b.Records.Used()+b.space.Lost+shuffle.RecordOverhead >= b.SpillAt && b.Records.Len() > 0 {
		b.space.Restart(&b.Records, b.outputBytes.Value/max(1, b.outputRecords.Value))
		if err := b.sortAndSpill(); err != nil {
			return tracer.Leave(spillFailed(err))
		}
	}
	size, err := b.Records.Add(key, value, partition)
	if err == nil {
		b.space.Add(&b.Records, size)
		b.outputRecords.Value++
		b.outputBytes.Value += int64(size)
		tracer.Note(trace.Wrote)
	}
	return tracer.Leave(err)
}

// refuse returns Hadoop's complaint about a record.
func (b *MapOutputBuffer) refuse(key, value Writable, partition int) error {
	mismatch := func(side string, got Writable, want *writable.Class) error {
		if got == nil {
			return errNull()
		} else if got.Class() == want {
			return nil
		}
		return exception.New(exception.IO, "Type mismatch in %s from map: expected %s, received %s", side, want.Name, got.Class().Name)
	}
	if err := firstError(mismatch("key", key, b.classes.Key), mismatch("value", value, b.classes.Value)); err != nil {
		return err
	}
	text, err := key.AppendText(nil)
	return firstError(err, exception.New(exception.IO, "Illegal partition for %s (%d)", text, partition))
}

func openBuffer(task *MapTask) (*MapOutputBuffer, error) {
	b := &MapOutputBuffer{task: task, classes: task.Job.MapOutput, partitions: task.Run.Reducers,
		outputRecords: task.Counters.framework(MapOutputRecords),
		outputBytes:   task.Counters.framework(MapOutputBytes)}
	task.Counters.framework(MaterializedBytes)
	if task.Counters.framework(CombineInputRecords); task.Job.Combiner != nil {
		task.Counters.framework(CombineOutputRecords)
	}
	var err error
	if b.space.Size, b.SpillAt, err = spillThreshold(task.Conf); err != nil {
		return nil, err
	}
	if b.order, err = sortOrder(task.Task); err != nil {
		return nil, err
	}
	if b.classes.Key.New == nil || b.classes.Value.New == nil {
		return nil, errNull() // Hadoop finds no serializer
	}
	if task.Conf.Bool(CompressMapOutput, false) {
		b.codec, err = codec.ByClass(task.Conf.Get(MapOutputCodec, codec.Default.Class))
	}
	return b, err
}
