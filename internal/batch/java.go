package batch

import (
	"context"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/hadoop/binder"
)

// Java runs a Java program. The settings take the place of the options' streams, memory limit and listeners.
func Java(ctx context.Context, settings Settings, program *hadoop.Program, options hadoop.Options) Result {
	r := newRun(ctx, settings)
	if r.MaxMemory > 0 {
		// The machine throws at the limit, but only while Java runs. This is for a job that is all engine.
		r.maxHeap = r.MaxMemory + r.MaxMemory/4 + 128<<20
	}
	var process *hadoop.Run
	options.Stdout, options.Stderr, options.MaxMemory = r.Stdout, r.Stderr, r.MaxMemory
	options.JobDone = func(job *engine.JobRun, verbose bool) { r.jobDone(job, verbose, process.TaskFailure) }
	options.Paths.OnBind = func(b binder.Binding) { r.logf("mrplay: the hard-coded path %s means %s here", b.Name, b.Path) }
	process = program.NewRun(r.runner, options)
	r.hints.Follow(process)
	ended := process.Main()
	return r.finish(Result{Status: ended.Status, Failure: ended.Uncaught, Err: ended.Err})
}
