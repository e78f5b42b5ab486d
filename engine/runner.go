package engine

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
)

// MaxReducers is the most reduce tasks that a job may ask for.
const MaxReducers = 100_000

const hugeOutput = 96 << 20 // bytes

// Runner runs jobs one task at a time: Hadoop's LocalJobRunner. Only FS is required.
// Runners with equal files and seeds do exactly the same.
type Runner struct {
	FS    vfs.FS
	Dir   string // the working directory; "/" if empty
	Seed  uint64
	Trace *trace.Tracer
	// Classes, if set, finds the classes that SequenceFiles name and package writable does not have.
	Classes func(name string) (*writable.Class, error)

	// Reserve, if set, may refuse the memory for a copy of a map task's output.
	Reserve func(bytes int) error

	// Listener, if set, hears of each job and task.
	Listener Listener

	// Jobs are the jobs submitted so far, in order.
	Jobs []*JobRun
	// Current is the job that is running, or else the last one that ran.
	Current *JobRun

	rand *rand.Rand
}

// JobRun is a submitted job. An observer may read it at any step.
type JobRun struct {
	Number   int    // from 1
	ID       string // such as "job_local123456789_0001"
	Job      *Job
	Reducers int
	Splits   []Split   // by map number
	Skipped  []Skipped // input that the listing left out
	Maps     []*MapTask
	Reduces  []*ReduceTask
	Task     *Task    // the one that is running, or nil
	Counters Counters // of the tasks that have ended; a failed one adds what it last reported
	Done     bool
	Err      error // why the first failed task failed
	Failed   *Task
	// MadeOutputDir says that the output folder did not exist before the job.
	MadeOutputDir bool
	// Forgotten says that of its map output only the sizes are left, to make room for later jobs.
	Forgotten bool

	runner *Runner
}

// Skipped is a file or folder that a listing left out.
type Skipped struct {
	Path  string
	IsDir bool
}

// Run submits a job and waits for it. The error is Submit's or Wait's; only Submit's leaves no JobRun.
func (r *Runner) Run(job Job) (*JobRun, error) {
	run, err := r.Submit(job)
	if err != nil {
		return nil, err
	}
	return run, run.Wait()
}

// Submit checks a job's output and cuts its input into splits. Its error is what Hadoop would
// throw out of waitForCompletion.
func (r *Runner) Submit(job Job) (*JobRun, error) {
	complete, err := job.complete()
	if err != nil {
		return nil, err
	}
	run := r.newRun(complete)
	run.ID = fmt.Sprintf("job_local%d_%04d", r.rand.Int32(), run.Number)
	if err = run.plan(); r.Listener != nil {
		r.Listener.Submitted(run, err)
	}
	if err != nil {
		return nil, err
	}
	r.Jobs = append(r.Jobs, run)
	return run, nil
}

// NewTask returns a task that belongs to no job, for a driver that calls a format itself.
// It uses conf as it is, not a copy.
func (r *Runner) NewTask(conf *Conf) *Task {
	return r.newRun(&Job{Conf: conf}).newTask(TaskID{Kind: ClientKind})
}

func (r *Runner) newRun(job *Job) *JobRun {
	if r.rand == nil {
		r.rand = rand.New(rand.NewPCG(r.Seed, 0))
		r.Dir = cmp.Or(r.Dir, "/")
	}
	if r.Trace == nil {
		r.Trace = trace.New(nil)
	}
	return &JobRun{Number: len(r.Jobs) + 1, Job: job, runner: r}
}

func (j *JobRun) plan() error {
	client := j.newTask(TaskID{Kind: ClientKind})
	reducers, err := client.Conf.Int(Reducers, 1)
	if err != nil {
		return err
	}
	if reducers < 0 || reducers > MaxReducers {
		return exception.New(exception.IllegalArgument, "%s is %d, but must be from 0 to %d", Reducers, reducers, MaxReducers)
	}
	j.Reducers = int(reducers)
	if err := j.Job.OutputFormat.CheckOutputSpecs(client); err != nil {
		return err
	}
	if j.Splits, err = j.Job.InputFormat.Splits(client); err != nil {
		return err
	}
	slices.SortStableFunc(j.Splits, func(a, b Split) int { return cmp.Compare(b.Length(), a.Length()) })
	client.Conf.Set("mapreduce.job.id", j.ID)
	client.Conf.Set("mapreduce.job.maps", strconv.Itoa(len(j.Splits)))
	return nil
}

// Wait runs the job's tasks, unless it already has, and returns why the job failed.
// On Hadoop that error is logged, and waitForCompletion returns false.
func (j *JobRun) Wait() error {
	if !j.Done {
		j.runner.forgetOldJobs()
		j.runner.Current = j
		j.Err = j.commit(j.runPhases())
		j.Done = true
		j.Err = j.runner.Trace.Milestone(trace.JobDone, j.Err)
	}
	return j.Err
}

// runPhases runs every map, and only then the reduces.
func (j *JobRun) runPhases() error {
	if err := j.runner.Trace.Milestone(trace.Planned, j.prepareOutput()); err != nil {
		return err
	}
	if err := j.runPhase(MapKind, len(j.Splits), runMapTask); err != nil || j.Reducers == 0 {
		return err
	}
	if err := j.runner.Trace.Milestone(trace.MapsDone, nil); err != nil {
		return err
	}
	return j.runPhase(ReduceKind, j.Reducers, runReduceTask)
}

// runPhase returns the first failure. There is no retry, and the phase's other tasks still run.
func (j *JobRun) runPhase(kind TaskKind, tasks int, run func(*Task) error) (first error) {
	for number := range tasks {
		j.Task = j.newTask(TaskID{kind, number})
		err := run(j.Task)
		if err == nil {
			j.Counters.Add(&j.Task.Counters)
			j.Task.reported = Counters{}
		} else if !exception.IsFatal(err) {
			j.Counters.Add(&j.Task.reported)
			j.Failed = cmp.Or(j.Failed, j.Task)
			err = j.runner.Trace.Milestone(trace.TaskFailed, err)
		}
		if j.Task.Counters.Value(FrameworkGroup, MapOutputBytes) >= hugeOutput {
			runtime.GC() // so that the next task reuses this one's buffers: WebAssembly's memory never shrinks
		}
		j.Task = nil
		if exception.IsFatal(err) {
			return err
		}
		first = firstError(first, err)
	}
	return first
}

func firstError(a, b error) error {
	if a != nil && !exception.IsFatal(b) {
		return a
	}
	return b
}

// finally runs last as Java's finally block would: its error replaces err.
func finally(err error, last func() error) error {
	if exception.IsFatal(err) {
		return err
	}
	return firstError(last(), err)
}

// closeQuietly runs closers after a task's work. The work's own error is the one that counts.
func closeQuietly(err error, closers ...func() error) error {
	for _, closer := range closers {
		if !exception.IsFatal(err) {
			err = firstError(err, closer())
		}
	}
	return err
}
