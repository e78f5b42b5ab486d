package hadoop

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/java/vm"
)

// task is the Java side of one of the engine's tasks.
type task struct {
	*engine.Task
	conf    *vm.Object
	context *vm.Object // what its formats, reader and writer are given
	split   *vm.Object // of a map task, once it has been asked for
	status  string
	failed  bool // its mapper or reducer threw

	counters     map[[2]string]*vm.Object
	enumCounters map[*vm.Object]*vm.Object
}

// begin makes t the task that is running, if it is not yet. The engine gives each factory its task.
func (r *Run) begin(t *engine.Task) (_ *task, err error) {
	if r.task != nil && r.task.Task == t {
		return r.task, nil
	}
	r.task = &task{Task: t, conf: r.javaConf(t.Conf)}
	if t.ID.Kind == engine.MapKind {
		r.task.context = holding(r.m, mapContextClass, &context{run: r, task: r.task, conf: r.task.conf})
	} else {
		r.task.context, err = r.plainContext(r.task.conf)
	}
	return r.task, err
}

func (r *Run) plainContext(conf *vm.Object) (*vm.Object, error) {
	return r.m.New(r.m.Class(apiPackage+"task.TaskAttemptContextImpl"),
		"<init>("+configurationClass+","+apiPackage+"TaskAttemptID)", vm.Ref(conf), vm.Ref(nil))
}

// contextFor returns the Java context of the running task, or of one derived from it.
func (r *Run) contextFor(t *engine.Task) (*vm.Object, error) {
	if r.task != nil && r.task.Conf == t.Conf {
		return r.task.context, nil
	}
	return r.plainContext(r.javaConf(t.Conf))
}

// taskWith returns the running task under a configuration, or a task of its own if the driver asks.
func (r *Run) taskWith(conf *engine.Conf) *engine.Task {
	if r.task == nil {
		return r.runner.NewTask(conf)
	} else if r.task.Conf == conf {
		return r.task.Task
	}
	return r.task.Derive(nil, conf)
}

// taskOf is taskWith for a Java context's configuration.
func (r *Run) taskOf(context *vm.Object) (*engine.Task, error) {
	conf, err := r.m.Invoke(context, "getConfiguration()")
	if err != nil {
		return nil, err
	}
	return r.taskWith(confOf(conf)), nil
}

// instanceFor begins a task, and makes an instance of the class that a property names, or of base.
func (r *Run) instanceFor(t *engine.Task, property, base string) (adapter, error) {
	task, err := r.begin(t)
	if err != nil {
		return adapter{}, err
	}
	class, err := findClass(r.m, t.Conf.Get(property, base))
	if err != nil {
		return adapter{}, err
	}
	o, err := newInstance(r.m, class, task.conf)
	if err == nil {
		err = vm.CheckCast(o, r.m.Class(base))
	}
	return adapter{r, o}, err
}
