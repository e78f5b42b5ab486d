package hadoop

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/java/vm"
)

const (
	mapContextClass    = apiPackage + "lib.map.WrappedMapper$Context"
	reduceContextClass = apiPackage + "lib.reduce.WrappedReducer$Context"
	valuesClass        = apiPackage + "task.ReduceContextImpl$ValueIterable"
	iteratorClass      = apiPackage + "task.ReduceContextImpl$ValueIterator"

	throwsBoth = " throws IOException, InterruptedException"
)

// context is what a mapper's or a reducer's Context holds, as do a reducer's values.
type context struct {
	run      *Run
	task     *task
	conf     *vm.Object
	mapping  *engine.MapContext // nil until the mapper runs
	reducing *engine.ReduceContext

	values, iterator *vm.Object
	key, value       pair // as last read
	outKey, outValue pair // as last written
}

func registerContexts(lib *vm.Library) {
	lib.Class(mapContextClass, declareContext)
	lib.Class(mapContextClass, declareMapContext)
	lib.Class(reduceContextClass, declareContext)
	lib.Class(reduceContextClass, declareReduceContext)
	lib.Class(valuesClass, func(c *vm.Natives) {
		c.HoldsData()
		c.Method("public Iterator<V> iterator()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Ref(held[*context](a[0]).iterator), nil
		})
	})
	lib.Class(iteratorClass, func(c *vm.Natives) {
		c.HoldsData()
		c.Method("public boolean hasNext()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Bool(held[*context](a[0]).reducing.Values().HasNext()), nil
		})
		c.Method("public V next()", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			c := held[*context](a[0])
			value, err := c.reducing.Values().Next()
			if err != nil && m.Catches(err, exception.IO) != nil {
				err = &exception.Error{Class: exception.Runtime, Message: "next value iterator failed", Cause: err}
			}
			return ref(c.value.java(c.run, value), err)
		})
	})
	lib.Class(engineClass, declareTaskState)
}

func declareContext(c *vm.Natives) {
	c.HoldsData()
	c.Method("public Configuration getConfiguration()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(held[*context](a[0]).conf), nil
	})
	c.Method("public OutputCommitter getOutputCommitter()", func(m *vm.Machine, _ []vm.Value) (vm.Value, error) {
		if job := runOf(m).job; job != nil {
			return vm.Ref(job.committer), nil
		}
		return ref(nil, nil)
	})
}

// mappingOf returns a mapper's context, which a record reader may see before it can read or write.
func mappingOf(v vm.Value) (*context, error) {
	if c, ok := v.R.Data().(*context); ok && c.mapping != nil {
		return c, nil
	}
	return nil, exception.Unsupported("a Mapper.Context outside the run of its mapper")
}

func declareMapContext(c *vm.Natives) {
	method := func(signature string, f func(c *context) (vm.Value, error)) {
		c.Method(signature+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			c, err := mappingOf(a[0])
			if err != nil {
				return void(err)
			}
			return f(c)
		})
	}
	method("public boolean nextKeyValue()", func(c *context) (vm.Value, error) {
		more, err := c.mapping.NextKeyValue()
		return vm.Bool(more), err
	})
	method("public KEYIN getCurrentKey()", func(c *context) (vm.Value, error) {
		key, err := c.mapping.CurrentKey()
		return ref(c.key.java(c.run, key), err)
	})
	method("public VALUEIN getCurrentValue()", func(c *context) (vm.Value, error) {
		value, err := c.mapping.CurrentValue()
		return ref(c.value.java(c.run, value), err)
	})
	c.Method("public void write(KEYOUT key, VALUEOUT value)"+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		c, err := mappingOf(a[0])
		if err != nil {
			return void(err)
		}
		return void(c.mapping.Write(c.outKey.writable(c.run, a[1].R), c.outValue.writable(c.run, a[2].R)))
	})
	c.Method("public InputSplit getInputSplit()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		c := held[*context](a[0])
		return ref(c.run.splitOf(c.task))
	})
}

// newReduceContext returns a Reducer.Context over one of the engine's.
func (r *Run) newReduceContext(conf *vm.Object, reducing *engine.ReduceContext) *vm.Object {
	c := &context{run: r, task: r.task, conf: conf, reducing: reducing}
	c.values, c.iterator = holding(r.m, valuesClass, c), holding(r.m, iteratorClass, c)
	return holding(r.m, reduceContextClass, c)
}

func declareReduceContext(c *vm.Natives) {
	c.Method("public boolean nextKey()"+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		more, err := held[*context](a[0]).reducing.NextKey()
		return vm.Bool(more), err
	})
	c.Method("public boolean nextKeyValue()"+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		more, err := held[*context](a[0]).reducing.NextKeyValue()
		return vm.Bool(more), err
	})
	c.Method("public KEYIN getCurrentKey()"+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		c := held[*context](a[0])
		return vm.Ref(c.key.java(c.run, c.reducing.CurrentKey())), nil
	})
	c.Method("public VALUEIN getCurrentValue()"+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		c := held[*context](a[0])
		return vm.Ref(c.value.java(c.run, c.reducing.CurrentValue())), nil
	})
	c.Method("public Iterable<VALUEIN> getValues()"+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		return vm.Ref(held[*context](a[0]).values), nil
	})
	c.Method("public void write(KEYOUT key, VALUEOUT value)"+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
		c := held[*context](a[0])
		return void(c.reducing.Write(c.outKey.writable(c.run, a[1].R), c.outValue.writable(c.run, a[2].R)))
	})
}

// declareTaskState declares what any context says of the task that is running.
func declareTaskState(c *vm.Natives) {
	c.Method("public static void setStatus(String status)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
		if task := runOf(m).task; task != nil {
			task.status = a[0].Str()
		}
		return void(nil)
	})
	c.Method("public static String getStatus()", func(m *vm.Machine, _ []vm.Value) (vm.Value, error) {
		if task := runOf(m).task; task != nil {
			return m.Str(task.status), nil
		}
		return m.Str(""), nil
	})
	c.Method("public static float getProgress()", func(m *vm.Machine, _ []vm.Value) (vm.Value, error) {
		if task := runOf(m).task; task != nil && task.ID.Kind == engine.MapKind {
			return vm.Float(inputformat.Progress(task.Run.Maps[task.ID.Number].Reader)), m.Halted()
		}
		return vm.Float(0), nil
	})
}
