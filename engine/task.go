package engine

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"path"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/engine/writable"
)

// TaskKind is the letter in a task's name.
type TaskKind byte

// The kinds of task.
const (
	ClientKind TaskKind = 'j' // the work done as a job is submitted: checking output, making splits
	MapKind    TaskKind = 'm'
	ReduceKind TaskKind = 'r'
)

// TaskID names a task within its job.
type TaskID struct {
	Kind   TaskKind
	Number int
}

// String returns the ID as Hadoop writes it, such as "m_000002".
func (id TaskID) String() string { return fmt.Sprintf("%c_%06d", id.Kind, id.Number) }

// Task is what a job's code knows of the task that it runs in: Hadoop's TaskAttemptContext.
type Task struct {
	ID       TaskID
	Job      *Job // with its defaults filled in; not to be changed
	Conf     *Conf
	Counters Counters
	FS       vfs.FS
	Trace    *trace.Tracer
	Rand     *rand.Rand // the run's only source of chance
	Run      *JobRun

	reported Counters
}

// reportStatus tells the job the task's counters so far, which count even if the task then fails.
func (t *Task) reportStatus() {
	t.reported = Counters{}
	t.reported.Add(&t.Counters)
}

func (j *JobRun) newTask(id TaskID) *Task {
	task := &Task{ID: id, Job: j.Job, Conf: j.Job.Conf, FS: j.runner.FS, Trace: j.runner.Trace, Rand: j.runner.rand, Run: j}
	task.Counters.framework(SpilledRecords)
	task.Counters.framework(MergedMapOutputs)
	if id.Kind != ClientKind { // the client has the job's own Conf, so the tasks see what formats set there
		task.localize()
	}
	return task
}

// localize gives the task its own Conf, with the properties that say which task it is.
func (t *Task) localize() {
	t.Conf = t.Conf.Clone()
	t.Conf.Set("mapreduce.task.id", "task"+t.fullID())
	t.Conf.Set("mapreduce.task.attempt.id", t.AttemptID())
	t.Conf.Set("mapreduce.task.ismap", strconv.FormatBool(t.ID.Kind == MapKind))
	t.Conf.Set("mapreduce.task.partition", strconv.Itoa(t.ID.Number))
	if t.Job.OutputDir != "" {
		t.Conf.Set("mapreduce.task.output.dir", vfs.URI(t.WorkDir()))
	}
}

func (t *Task) fullID() string { return strings.TrimPrefix(t.Run.ID, "job") + "_" + t.ID.String() }

// AttemptID returns the task's name in Hadoop's log, such as "attempt_local123_0001_m_000002_0".
func (t *Task) AttemptID() string { return "attempt" + t.fullID() + "_0" }

// Derive returns the same task, with the same counters, under another Job or Conf. Nil keeps its own.
func (t *Task) Derive(job *Job, conf *Conf) *Task {
	derived := *t
	derived.Job, derived.Conf = cmp.Or(job, t.Job), cmp.Or(conf, t.Conf)
	return &derived
}

// Class returns the Writable class that has the given binary name.
func (t *Task) Class(name string) (*writable.Class, error) {
	if class := writable.Builtin(name); class != nil {
		return class, nil
	} else if find := t.Run.runner.Classes; find != nil {
		return find(name)
	}
	return nil, &exception.Error{Class: exception.Runtime, Message: exception.IO + ": WritableName can't load class: " + name,
		Cause: exception.New("java.lang.ClassNotFoundException", "Class %s not found", name)}
}

// Dir returns the working directory.
func (t *Task) Dir() string { return t.Run.runner.Dir }

// Abs returns a path as the file system knows it, taking a relative one from the working directory.
func (t *Task) Abs(name string) string { return vfs.Abs(t.Dir(), name) }

// WorkDir returns the folder whose files join the job's output if the job succeeds.
func (t *Task) WorkDir() string { return path.Join(t.Run.scratchDir(), t.ID.String()) }

// WorkFile returns the task's own file in WorkDir, such as "part-r-00000" for the name "part".
func (t *Task) WorkFile(name, extension string) string {
	return vfs.Abs(t.WorkDir(), fmt.Sprintf("%s-%c-%05d%s", name, t.ID.Kind, t.ID.Number, extension))
}
