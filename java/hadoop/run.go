package hadoop

import (
	"cmp"
	"io"
	"strings"
	"time"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/writable"
	"github.com/mrplay/mrplay/java/hadoop/binder"
	"github.com/mrplay/mrplay/java/vm"
)

// Options are what a run is given, beside its Runner. Every field may be left zero.
type Options struct {
	Main           string // the driver's binary name; may be empty if there is only one
	Args           []string
	Start          time.Time // what the program's clock shows at first
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	MaxMemory      int64             // bytes
	Properties     map[string]string // in every new Configuration, as a site file's would be
	Paths          binder.Config

	// Override may change a job just before it is submitted.
	Override func(*engine.Job)
	// JobDone is called for each job that has ended. Verbose says that Hadoop would log its counters.
	JobDone func(job *engine.JobRun, verbose bool)
}

// Result is how a run ended.
type Result struct {
	Status   int
	Uncaught error // what main threw; it has been printed to Stderr, as Java prints it
	Err      error // what stopped the run from outside the program: the observer, something unsupported, an unbound path
}

// Run is one run of a Program. Runs with equal options and runners do exactly the same.
type Run struct {
	program *Program
	options Options
	runner  *engine.Runner
	m       *vm.Machine
	paths   *binder.Binder

	values
	job          *submission // the one that is being planned or run, or nil
	task         *task       // the one that is running, or nil
	unreported   []*submission
	comparators  map[*vm.Class]*vm.Object // those given to WritableComparator.define
	removeAtExit []string
}

// NewRun prepares a run. The runner gives its file system, working directory, seed and tracer.
func (p *Program) NewRun(runner *engine.Runner, options Options) *Run {
	runner.Dir = cmp.Or(runner.Dir, "/")
	if runner.Trace == nil {
		runner.Trace = trace.New(nil)
	}
	r := &Run{
		program: p, options: options, runner: runner, paths: binder.New(runner.FS, runner.Dir, options.Paths),
		comparators: map[*vm.Class]*vm.Object{},
	}
	runner.Classes, runner.Reserve = r.classNamed, func(bytes int) error { return r.m.Reserve(bytes) }
	tracer := runner.Trace
	r.m = vm.NewMachine(p.VM, vm.Host{
		FS: runner.FS, Dir: runner.Dir, Resolve: r.paths.Resolve, Seed: runner.Seed, Start: options.Start,
		Stdin: options.Stdin, Stdout: options.Stdout, Stderr: options.Stderr, MaxMemory: options.MaxMemory,
		Countdown: tracer.LineCountdown(),
		Step:      func(*vm.Machine) error { return tracer.Line() },
		Poll:      func(*vm.Machine) error { return tracer.Pulse() },
		Enter:     r.entered, Exit: r.left, Root: runsTasks,
	})
	*vm.State[*Run](r.m) = r
	return r
}

func runOf(m *vm.Machine) *Run { return *vm.State[*Run](m) }

// Main runs the driver to its end. It may be called once.
func (r *Run) Main() Result {
	defer r.m.Close()
	main, err := r.program.Main(r.options.Main)
	if err != nil {
		return Result{Status: 1, Err: err}
	}
	outcome := r.m.RunMain(main, r.options.Args)
	for len(r.unreported) > 0 {
		r.report(r.unreported[0], false)
	}
	for _, name := range r.removeAtExit {
		_ = r.runner.FS.Remove(name) // as on Hadoop, it may be gone already
	}
	result := Result{Status: outcome.Status, Err: outcome.Err}
	if outcome.Uncaught != nil {
		result.Uncaught = outcome.Uncaught
	}
	return result
}

// Machine returns the run's machine, whose frames an observer may read at any step.
func (r *Run) Machine() *vm.Machine { return r.m }

// Bindings returns what the hard-coded paths that the program has used so far mean.
func (r *Run) Bindings() []binder.Binding { return r.paths.Bindings() }

// asideStatements bounds the Java that runs only to show something.
const asideStatements = 2_000_000

// StackTrace returns what printStackTrace prints for an exception of this run.
// It may be called at any step and after the run, which it does not change.
func (r *Run) StackTrace(err error) (text string) {
	if exception.IsFatal(err) {
		return err.Error() + "\n"
	}
	_ = r.m.Aside(asideStatements, func() error {
		text = r.m.StackTrace(err)
		return nil
	})
	return text
}

// TaskFailure returns what Hadoop logs for the error of a failed job.
func (r *Run) TaskFailure(err error) string {
	text := r.StackTrace(err)
	first, _, _ := strings.Cut(text, "\n")
	return "java.lang.Exception: " + first + "\nCaused by: " + text
}

// ObjectOf returns the Java object behind a Writable, Mapper, Reducer, RecordReader, RecordWriter,
// Partitioner, Comparator or Split, or nil if it is the engine's own.
func ObjectOf(x any) *vm.Object {
	if adapter, ok := x.(interface{ javaObject() *vm.Object }); ok {
		return adapter.javaObject()
	}
	return nil
}

// ValueOf returns the engine's value inside a Text, a BytesWritable, a number or an instance of a
// subclass of one, or else nil.
func ValueOf(o *vm.Object) writable.Writable {
	if o == nil {
		return nil
	}
	return valueIn(o)
}

// adapter is the part that all adapters share: a Java object, and its run.
type adapter struct {
	run    *Run
	object *vm.Object
}

func (a *adapter) javaObject() *vm.Object { return a.object }

func (a *adapter) invoke(key string, args ...vm.Value) (vm.Value, error) {
	return a.run.m.Invoke(a.object, key, args...)
}
