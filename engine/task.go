package engine

import (
	"fmt"
	"math/rand/v2"
	"path"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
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
}

// Abs returns a path as the file system knows it, taking a relative one from the working directory.
func (t *Task) Abs(name string) string { return vfs.Abs(t.Run.runner.Dir, name) }

// WorkDir returns the folder whose files join the job's output if the job succeeds.
func (t *Task) WorkDir() string { return path.Join(t.Run.scratchDir(), t.ID.String()) }

// WorkFile returns the task's own file in WorkDir, such as "part-r-00000" for the name "part".
func (t *Task) WorkFile(name, extension string) string {
	return vfs.Abs(t.WorkDir(), fmt.Sprintf("%s-%c-%05d%s", name, t.ID.Kind, t.ID.Number, extension))
}
