package program

import (
	"errors"
	"io"
	"path"
	"slices"
	"time"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/hadoop/binder"
	"github.com/mrplay/mrplay/java/vm"
)

// javaProgram is compiled Java with the workspace's arguments and settings.
type javaProgram struct {
	*hadoop.Program
	main       string
	work       workspace.Workspace
	start      time.Time
	conditions map[condition]func(*vm.Machine) (bool, error)
}

type condition struct {
	at   view.Location
	text string
}

func (p *javaProgram) Start(runner *engine.Runner, console io.Writer) Process {
	given := map[string]string{}
	for name, to := range p.work.Bindings {
		given[name] = path.Join(runner.Dir, to)
	}
	return &javaProcess{program: p, runner: runner, run: p.NewRun(runner, hadoop.Options{
		Main: p.main, Args: p.work.Args, Start: p.start, Stdout: console, Stderr: console,
		Properties: p.work.Settings.Properties, Paths: binder.Config{Given: given},
		Override: func(job *engine.Job) { override(job, p.work.Settings) },
	})}
}

func (p *javaProgram) Describe(class string, data []byte) string {
	text, err := p.Program.Describe(class, data)
	if err != nil {
		return Hex(data)
	}
	return text
}

func (p *javaProgram) Brief(class string, data []byte) string {
	text := Hex(data)
	_ = p.Inspect(class, data, func(w engine.Writable) error { // what cannot be read stays bytes
		text = Brief(w)
		return nil
	})
	return text
}

type javaProcess struct {
	program *javaProgram
	runner  *engine.Runner
	run     *hadoop.Run
}

func (p *javaProcess) Main() Outcome {
	result := p.run.Main()
	outcome := Outcome{Status: result.Status, InMain: true}
	for _, b := range p.run.Bindings() {
		outcome.Bindings = append(outcome.Bindings, view.Binding{Name: b.Name, Path: b.Path, Read: b.Use == vfs.Read})
	}
	if unbound, ok := errors.AsType[*binder.UnboundError](result.Err); ok {
		outcome.Bindings = append(outcome.Bindings, view.Binding{Name: unbound.Name, Read: true})
	}
	failed := slices.IndexFunc(p.runner.Jobs, func(job *engine.JobRun) bool { return job.Err != nil })
	switch {
	case result.Err != nil:
		outcome.Failure, outcome.InMain = &view.Failure{Trace: result.Err.Error(), Unsupported: true}, false
	case failed >= 0: // whatever main then throws is a consequence
		err := p.runner.Jobs[failed].Err
		outcome.Failure, outcome.Thrown, outcome.InMain = &view.Failure{Trace: p.run.TaskFailure(err)}, p.thrownAt(err), false
		outcome.Cause = err
	case result.Uncaught != nil:
		outcome.Failure = &view.Failure{Trace: `Exception in thread "main" ` + p.run.StackTrace(result.Uncaught)}
		outcome.Thrown, outcome.Cause = p.thrownAt(result.Uncaught), result.Uncaught
	}
	return outcome
}

// thrownAt returns the innermost line of the user's that an exception's root cause passed through.
func (p *javaProcess) thrownAt(err error) (at view.Location) {
	for ; err != nil; err = errors.Unwrap(err) {
		if thrown, ok := err.(*vm.Thrown); ok { //nolint:errorlint // each cause is looked at in turn
			trace := thrown.Trace()
			if i := slices.IndexFunc(trace, func(l vm.Location) bool { return l.Method.Class.User }); i >= 0 {
				at = locate(trace[i])
			}
		}
	}
	return at
}

// JavaRun returns the run behind a process, or nil for a job written in Go.
func JavaRun(p Process) *hadoop.Run {
	if java, ok := p.(*javaProcess); ok {
		return java.run
	}
	return nil
}

func (p *javaProcess) Depth() int { return p.run.Machine().Depth() }

func (p *javaProcess) Line() view.Location {
	if at, ok := p.run.Machine().UserLocation(); ok {
		return locate(at)
	}
	return view.Location{}
}

func locate(at vm.Location) view.Location {
	return view.Location{File: at.Method.Class.Path, Line: at.Line}
}

func (p *javaProcess) Holds(text string) (bool, error) {
	key := condition{p.Line(), text}
	if p.program.conditions[key] == nil {
		compiled, err := p.program.Condition(key.at.File, key.at.Line, text)
		if err != nil {
			return false, err
		}
		p.program.conditions[key] = compiled
	}
	return p.program.conditions[key](p.run.Machine())
}
