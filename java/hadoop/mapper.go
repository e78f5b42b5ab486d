package hadoop

import (
	"cmp"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/java/vm"
)

const (
	mapContextType = mapperClass + "$Context"
	mapKey         = "map(java.lang.Object,java.lang.Object," + mapContextType + ")"
	runMapperKey   = "run(" + mapContextType + ")"
)

// mapper is a Java Mapper, as the engine calls it.
type mapper struct {
	adapter
	context *vm.Object
	method  *vm.Method // map, once it has been called
}

func (r *Run) newMapper(t *engine.Task) (engine.Mapper, error) {
	self, err := r.instanceFor(t, mapperProperty, mapperClass)
	if err != nil {
		return nil, err
	}
	return &mapper{adapter: self, context: r.task.context}, nil
}

// Run calls the Java run, which is engine.RunMapper unless it is overridden.
func (p *mapper) Run(mapping *engine.MapContext) error {
	c := p.context.Data().(*context)
	c.mapping = mapping
	_, err := p.invoke(runMapperKey, vm.Ref(p.context))
	c.task.failed = err != nil
	return err
}

// Setup implements engine.Mapper.
func (p *mapper) Setup(*engine.MapContext) error {
	return dropResult(p.invoke("setup("+mapContextType+")", vm.Ref(p.context)))
}

// Map implements engine.Mapper.
func (p *mapper) Map(key, value engine.Writable, _ *engine.MapContext) error {
	c := p.context.Data().(*context)
	if p.method == nil {
		p.method = p.object.Class().Method(mapKey)
	}
	return dropResult(p.run.m.CallOn(p.method, p.object, vm.Ref(c.key.java(p.run, key)), vm.Ref(c.value.java(p.run, value)), vm.Ref(p.context)))
}

// Cleanup implements engine.Mapper.
func (p *mapper) Cleanup(*engine.MapContext) error {
	return dropResult(p.invoke("cleanup("+mapContextType+")", vm.Ref(p.context)))
}

// Frame implements trace.Layer.
func (p *mapper) Frame() *trace.Frame {
	return cmp.Or(frameFor(p.object, mapKey), engine.BaseMapper{}.Frame())
}

func registerMapper(lib *vm.Library) {
	lib.Class(mapperClass, declareMapper)
	lib.Class(engineClass, func(c *vm.Natives) {
		c.Method("public static boolean overridesRun(Mapper mapper)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Bool(a[0].R.Class().Method(runMapperKey).Native == nil), nil
		})
		c.Method("public static Mapper.Context mapContext(TaskInputOutputContext outer, Configuration conf, RecordWriter out)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			outer := held[*context](a[0])
			r := outer.run
			mapping := engine.NewMapContext(r.taskWith(confOf(a[1])), nil, contextReader{outer}, r.writerOf(a[2].R, a[0].R))
			return vm.Ref(holding(m, mapContextClass, &context{run: r, task: outer.task, conf: a[1].R, mapping: mapping})), nil
		})
	})
}

func declareMapper(c *vm.Natives) {
	method := func(signature string, f func(c *context, a []vm.Value) error) {
		c.Method(signature+throwsBoth, func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			c, err := mappingOf(a[len(a)-1])
			if err == nil {
				err = f(c, a)
			}
			return void(err)
		})
	}
	method("public void run(Context context)", func(c *context, a []vm.Value) error {
		return engine.RunMapper(&mapper{adapter: adapter{c.run, a[0].R}, context: a[1].R}, c.mapping)
	})
	method("protected void setup(Context context)", func(c *context, _ []vm.Value) error {
		return engine.BaseMapper{}.Setup(c.mapping)
	})
	method("protected void map(KEYIN key, VALUEIN value, Context context)", func(c *context, a []vm.Value) error {
		return engine.BaseMapper{}.Map(c.outKey.writable(c.run, a[1].R), c.outValue.writable(c.run, a[2].R), c.mapping)
	})
	method("protected void cleanup(Context context)", func(c *context, _ []vm.Value) error {
		return engine.BaseMapper{}.Cleanup(c.mapping)
	})
}

// contextReader lets a chained mapper read what its task's own context reads.
type contextReader struct{ outer *context }

func (contextReader) Initialize(engine.Split, *engine.Task) error { return nil }
func (contextReader) Close() error                                { return nil }

func (c contextReader) NextKeyValue() (bool, error) {
	if c.outer.mapping == nil {
		return c.outer.reducing.NextKeyValue()
	}
	return c.outer.mapping.NextKeyValue()
}

func (c contextReader) CurrentKey() (engine.Writable, error) {
	if c.outer.mapping == nil {
		return c.outer.reducing.CurrentKey(), nil
	}
	return c.outer.mapping.CurrentKey()
}

func (c contextReader) CurrentValue() (engine.Writable, error) {
	if c.outer.mapping == nil {
		return c.outer.reducing.CurrentValue(), nil
	}
	return c.outer.mapping.CurrentValue()
}
