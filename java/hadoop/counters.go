package hadoop

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/java/vm"
)

const counterClass = apiPackage + "counters.GenericCounter"

func registerCounters(lib *vm.Library) {
	lib.Class(counterClass, func(c *vm.Natives) {
		c.HoldsData()
		// Without a group, or outside a task, the counter is one of its own.
		c.Method("private void attach(String group, String name)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			if task := runOf(m).task; task != nil && a[1].R != nil {
				a[0].R.SetData(task.Counters.Get(a[1].Str(), a[2].Str()))
			} else {
				a[0].R.SetData(new(engine.Counter))
			}
			return void(nil)
		})
		c.Method("private void share(GenericCounter other)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			a[0].R.SetData(a[1].R.Data())
			return void(nil)
		})
		c.Method("public long getValue()", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			return vm.Long(held[*engine.Counter](a[0]).Value), nil
		})
		c.Method("public void setValue(long value)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			held[*engine.Counter](a[0]).Value = a[1].Long()
			return void(nil)
		})
		c.Method("public void increment(long amount)", func(_ *vm.Machine, a []vm.Value) (vm.Value, error) {
			held[*engine.Counter](a[0]).Value += a[1].Long()
			return void(nil)
		})
	})
	lib.Class(engineClass, func(c *vm.Natives) {
		c.Method("public static Counter counter(String group, String name)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			return ref(runOf(m).counter(a[0].Str(), a[1].Str()))
		})
		c.Method("public static Counter counter(Enum<?> name)", func(m *vm.Machine, a []vm.Value) (vm.Value, error) {
			return ref(runOf(m).enumCounter(a[0].R))
		})
	})
}

// counter returns the running task's one object for a counter.
func (r *Run) counter(group, name string) (*vm.Object, error) {
	task := r.task
	if task != nil && task.counters[[2]string{group, name}] != nil {
		return task.counters[[2]string{group, name}], nil
	}
	counter, err := r.m.InvokeStatic(counterClass, "ofTask(java.lang.String,java.lang.String)", r.m.Str(group), r.m.Str(name))
	if task != nil && err == nil {
		if task.counters == nil {
			task.counters, task.enumCounters = map[[2]string]*vm.Object{}, map[*vm.Object]*vm.Object{}
		}
		task.counters[[2]string{group, name}] = counter.R
	}
	return counter.R, err
}

func (r *Run) enumCounter(constant *vm.Object) (*vm.Object, error) {
	task := r.task
	if task != nil && task.enumCounters[constant] != nil {
		return task.enumCounters[constant], nil
	}
	name, err := javaString(r.m, constant, "name()")
	if err != nil {
		return nil, err
	}
	class := constant.Class()
	if class.Super.Name != "java.lang.Enum" { // the constant has a body
		class = class.Super
	}
	counter, err := r.counter(class.Name, name)
	if task != nil && err == nil {
		task.enumCounters[constant] = counter
	}
	return counter, err
}
