package hadoop

import (
	"cmp"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/java/vm"
)

const (
	reduceContextType = reducerClass + "$Context"
	reduceKey         = "reduce(java.lang.Object,java.lang.Iterable," + reduceContextType + ")"
	partitionKey      = "getPartition(java.lang.Object,java.lang.Object,int)"
)

// reducer is a Java Reducer, as the engine calls it.
type reducer struct {
	adapter
	context *vm.Object
}

// reducerBy returns a factory for the reducer or combiner that a property names.
func (r *Run) reducerBy(property string) engine.Factory[engine.Reducer] {
	return func(t *engine.Task) (engine.Reducer, error) {
		self, err := r.instanceFor(t, property, reducerClass)
		if err != nil {
			return nil, err
		}
		return &reducer{adapter: self}, nil
	}
}

// Run calls the Java run, which is engine.RunReducer unless it is overridden.
func (p *reducer) Run(reducing *engine.ReduceContext) error {
	task := p.run.task
	p.context = p.run.newReduceContext(task.conf, reducing)
	_, err := p.invoke("run("+reduceContextType+")", vm.Ref(p.context))
	task.failed = task.failed || err != nil
	return err
}

// Setup implements engine.Reducer.
func (p *reducer) Setup(*engine.ReduceContext) error {
	return dropResult(p.invoke("setup("+reduceContextType+")", vm.Ref(p.context)))
}

// Reduce implements engine.Reducer.
func (p *reducer) Reduce(key engine.Writable, _ *engine.ValueIterator, _ *engine.ReduceContext) error {
	c := p.context.Data().(*context)
	return dropResult(p.invoke(reduceKey, vm.Ref(c.key.java(p.run, key)), vm.Ref(c.values), vm.Ref(p.context)))
}

// Cleanup implements engine.Reducer.
func (p *reducer) Cleanup(*engine.ReduceContext) error {
	return dropResult(p.invoke("cleanup("+reduceContextType+")", vm.Ref(p.context)))
}

// Frame implements trace.Layer.
func (p *reducer) Frame() *trace.Frame {
	return cmp.Or(frameFor(p.object, reduceKey), engine.BaseReducer{}.Frame())
}

func registerReducer(lib *vm.Library) {
	lib.Class(reducerClass, declareReducer)
	lib.Class(engineClass, func(c *vm.Natives) {
		c.Method("public static Reducer.Context reduceContext(Reducer.Context outer, Configuration conf, RecordWriter out)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			r := runOf(m)
			reducing := held[*context](a[0]).reducing.WithOutput(r.taskWith(confOf(a[1])), r.writerOf(a[2].R, a[0].R))
			return vm.Ref(r.newReduceContext(a[1].R, reducing)), nil
		})
	})
}

func declareReducer(c *vm.Natives) {
	method := func(signature string, f func(c *context, a []vm.Value) error) {
		c.Method(signature+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			c, ok := a[len(a)-1].R.Data().(*context)
			if !ok {
				return void(exception.Unsupported("a Reducer.Context of the program's own"))
			}
			return void(f(c, a))
		})
	}
	method("public void run(Context context)", func(c *context, a []vm.Value) error {
		return engine.RunReducer(&reducer{adapter{c.run, a[0].R}, a[1].R}, c.reducing)
	})
	method("protected void setup(Context context)", func(c *context, _ []vm.Value) error {
		return engine.BaseReducer{}.Setup(c.reducing)
	})
	method("protected void reduce(KEYIN key, Iterable<VALUEIN> values, Context context)", func(c *context, a []vm.Value) error {
		key := c.run.writableOf(a[1].R)
		if a[2].R == c.values {
			return engine.BaseReducer{}.Reduce(key, c.reducing.Values(), c.reducing)
		}
		return c.writeEach(key, a[2].R)
	})
	method("protected void cleanup(Context context)", func(c *context, _ []vm.Value) error {
		return engine.BaseReducer{}.Cleanup(c.reducing)
	})
}

// writeEach is Reducer.reduce for values that the program has gathered itself.
func (c *context) writeEach(key engine.Writable, values *vm.Object) error {
	m := c.run.m
	iterator, err := m.Invoke(values, "iterator()")
	for err == nil {
		var more, value vm.Value
		if more, err = m.Invoke(iterator.R, "hasNext()"); err != nil || !more.Bool() {
			break
		}
		if value, err = m.Invoke(iterator.R, "next()"); err == nil {
			err = c.reducing.Write(key, c.run.writableOf(value.R))
		}
	}
	return err
}

// partitioner is a Java Partitioner, as the engine calls it.
type partitioner struct {
	adapter
	mapping *context
}

func (r *Run) newPartitioner(t *engine.Task) (engine.Partitioner, error) {
	const hash = apiPackage + "lib.partition.HashPartitioner"
	if t.Conf.Get(partitionerProperty, hash) == hash {
		return engine.HashPartitioner{Trace: t.Trace}, nil
	}
	self, err := r.instanceFor(t, partitionerProperty, apiPackage+"Partitioner")
	if err != nil {
		return nil, err
	}
	return &partitioner{self, r.task.context.Data().(*context)}, nil
}

// Partition implements engine.Partitioner. It is given the very objects that the mapper wrote.
func (p *partitioner) Partition(key, value engine.Writable, reducers int) (int, error) {
	c := p.mapping
	partition, err := p.invoke(partitionKey, vm.Ref(c.outKey.java(p.run, key)), vm.Ref(c.outValue.java(p.run, value)), vm.Int(reducers))
	return partition.Int(), err
}

// Frame implements trace.Layer.
func (p *partitioner) Frame() *trace.Frame { return frameFor(p.object, partitionKey) }
