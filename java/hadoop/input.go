package hadoop

import (
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/java/vm"
)

// inputFormat is the job's Java InputFormat. Each task makes an instance of its own.
type inputFormat struct{ run *Run }

// Splits implements engine.InputFormat.
func (f inputFormat) Splits(job *engine.Task) ([]engine.Split, error) {
	all, err := f.run.callWithContext(job, "splits("+jobContextClass+")")
	if err != nil {
		return nil, err
	}
	splits := make([]engine.Split, all.R.Len())
	for i := 0; i < len(splits) && err == nil; i++ {
		splits[i], err = f.run.engineSplit(all.R.Refs()[i])
	}
	return splits, err
}

// NewRecordReader implements engine.InputFormat.
func (f inputFormat) NewRecordReader(split engine.Split, t *engine.Task) (engine.RecordReader, error) {
	r := f.run
	task, err := r.begin(t)
	if err != nil {
		return nil, err
	}
	object, err := r.splitOf(task)
	if err != nil {
		return nil, err
	}
	made, err := r.m.InvokeStatic(submissionClass, "newReader("+splitClass+","+taskContextClass+")", vm.Ref(object), vm.Ref(task.context))
	if err != nil {
		return nil, err
	} else if made.R == nil {
		return nil, vm.NullPointerError()
	}
	if own, ok := made.R.Data().(*engineReader); ok && !made.R.Class().User && ObjectOf(split) == nil {
		return own.RecordReader, nil
	}
	return &reader{adapter: adapter{r, made.R}, split: object}, nil
}

// reader is a Java RecordReader, as the engine calls it.
type reader struct {
	adapter
	split *vm.Object
	seen  repetition
}

// Initialize implements engine.RecordReader.
func (p *reader) Initialize(_ engine.Split, t *engine.Task) error {
	context, err := p.run.contextFor(t)
	if err != nil {
		return err
	}
	return dropResult(p.invoke("initialize("+splitClass+","+taskContextClass+")", vm.Ref(p.split), vm.Ref(context)))
}

// NextKeyValue implements engine.RecordReader.
func (p *reader) NextKeyValue() (bool, error) {
	more, err := p.invoke("nextKeyValue()")
	if err != nil || !more.Bool() {
		return false, err
	}
	if p.seen.records++; p.seen.records >= firstLook && p.seen.records&(p.seen.records-1) == 0 {
		err = p.checkProgress()
	}
	return err == nil, err
}

// CurrentKey implements engine.RecordReader.
func (p *reader) CurrentKey() (engine.Writable, error) {
	return p.current("getCurrentKey()", &p.run.known[0])
}

// CurrentValue implements engine.RecordReader.
func (p *reader) CurrentValue() (engine.Writable, error) {
	return p.current("getCurrentValue()", &p.run.known[1])
}

func (p *reader) current(getter string, known *pair) (engine.Writable, error) {
	o, err := p.invoke(getter)
	if err != nil {
		return nil, err
	}
	return known.writable(p.run, o.R), nil
}

// Close implements engine.RecordReader.
func (p *reader) Close() error { return dropResult(p.invoke("close()")) }

// Frame implements trace.Layer.
func (p *reader) Frame() *trace.Frame {
	if frame := frameFor(p.object, "nextKeyValue()"); frame != nil {
		return frame
	}
	return p.object.Data().(*engineReader).RecordReader.(trace.Layer).Frame()
}

// engineReader is what a Java object that stands for one of the engine's readers holds.
type engineReader struct {
	engine.RecordReader
	key, value pair
}

func registerReaders(lib *vm.Library) {
	lib.Class(internalPackage+"EngineRecordReader", declareEngineReader)
	constructor := func(class, parameters string, open func(r *Run, a []vm.Value) (engine.RecordReader, error)) {
		lib.Class(class, func(c *vm.Natives) {
			c.Method("public "+class[strings.LastIndexByte(class, '.')+1:]+parameters, func(m *vm.Machine, a []vm.Value) (_ vm.Value, err error) {
				own := held[*engineReader](a[0])
				own.RecordReader, err = open(runOf(m), a)
				return void(err)
			})
		})
	}
	constructor(inputPackage+"LineRecordReader", "(byte[] delimiter)", func(r *Run, a []vm.Value) (engine.RecordReader, error) {
		return inputformat.NewLineRecordReader(r.runner.Trace, optionalBytes(a[1])), nil
	})
	constructor(inputPackage+"KeyValueLineRecordReader", "(Configuration conf) throws IOException", func(r *Run, a []vm.Value) (engine.RecordReader, error) {
		return inputformat.NewKeyValueReader(r.taskWith(confOf(a[1])))
	})
	constructor(inputPackage+"SequenceFileRecordReader", "()", func(r *Run, _ []vm.Value) (engine.RecordReader, error) {
		return inputformat.NewSequenceFileReader(r.runner.Trace), nil
	})
	constructor("mrplay.WholeFileRecordReader", "()", func(r *Run, _ []vm.Value) (engine.RecordReader, error) {
		return inputformat.WholeFile{}.NewRecordReader(nil, r.taskWith(nil))
	})
	constructor(inputPackage+"CombineFileRecordReader",
		"(CombineFileSplit split, TaskAttemptContext context, Class<? extends RecordReader<K, V>> reader) throws IOException",
		func(r *Run, a []vm.Value) (engine.RecordReader, error) {
			return r.newCombineReader(a[1].R, a[2].R, a[3].R.Mirrored())
		})
}

func (r *Run) newCombineReader(split, context *vm.Object, class *vm.Class) (engine.RecordReader, error) {
	const key = "<init>(" + combineSplitClass + "," + taskContextClass + ",java.lang.Integer)"
	chunks, err := r.readable(split)
	if err != nil {
		return nil, err
	}
	task, err := r.taskOf(context)
	if err != nil {
		return nil, err
	}
	return inputformat.NewCombineReader(chunks.(inputformat.CombineSplit), task, func(index int) (engine.RecordReader, error) {
		o, err := construct(r.m, class, key, vm.Ref(split), vm.Ref(context), vm.Ref(r.m.Box(vm.KindInt, vm.Int(index))))
		return &reader{adapter: adapter{r, o}, split: split}, err
	})
}

func declareEngineReader(c *vm.Natives) {
	vm.Holds[engineReader](c)
	c.Method("public void initialize(InputSplit split, TaskAttemptContext context) throws IOException", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		r, own, context := runOf(m), held[*engineReader](a[0]), a[2].R
		split, err := r.readable(a[1].R)
		if err != nil {
			return void(err)
		}
		task, err := r.taskOf(context)
		if err != nil {
			return void(err)
		}
		return void(own.Initialize(split, task))
	})
	c.Method("public boolean nextKeyValue() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		more, err := held[*engineReader](a[0]).NextKeyValue()
		return vm.Bool(more), err
	})
	c.Method("public K getCurrentKey()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		own := held[*engineReader](a[0])
		key, err := own.CurrentKey()
		return ref(own.key.java(runOf(m), key), err)
	})
	c.Method("public V getCurrentValue()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		own := held[*engineReader](a[0])
		value, err := own.CurrentValue()
		return ref(own.value.java(runOf(m), value), err)
	})
	c.Method("public float getProgress() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Float(inputformat.Progress(held[*engineReader](a[0]).RecordReader)), nil
	})
	c.Method("long position()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Long(held[*engineReader](a[0]).RecordReader.(interface{ Position() int64 }).Position()), nil
	})
	c.Method("public void close() throws IOException", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return void(held[*engineReader](a[0]).Close())
	})
}
