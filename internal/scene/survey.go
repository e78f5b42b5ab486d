package scene

import (
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
)

const (
	outputSampled = 24   // records of each task
	tasksSampled  = 2000 // so that a job of very many tasks stays small
	spillsMarked  = 8    // of each task
)

// Survey is what the first pass over a run learns. Its size depends on the number of tasks, not of steps.
type Survey struct {
	Program program.Program
	Before  *vfs.Mem // the files as they were
	After   *vfs.Mem
	Jobs    []*engine.JobRun
	Written []view.File
	Marks   []Mark
	Total   trace.Counts
	Outcome program.Outcome
	Stopped bool
	// Failed is where the first task failed, if one did.
	Failed *Mark
	// ThrownAt is the address of the step where the failure begins, once that has been sought.
	ThrownAt int64

	tasks     map[taskKey]*taskNotes
	described map[[2]string]string // by class and bytes
	segments  []segment            // of the timeline, once one has been drawn
}

// Mark is the first step of a phase or of a task.
type Mark struct {
	Counts trace.Counts
	Job    int
	Phase  view.Phase
	Task   engine.TaskID // zero outside tasks
}

type taskKey struct {
	job  int
	task engine.TaskID
}

type taskNotes struct {
	reader, mapper *trace.Frame
	output         []view.Record
	marks          int
	failed         bool
}

// Note learns from a step, and reports whether it needs to see the next one too.
func (s *Survey) Note(l *Live) (watch bool) {
	mark := Mark{Counts: l.Runner.Trace.Counts(), Phase: l.Phase}
	notes := &taskNotes{}
	if job := l.Runner.Current; job != nil {
		mark.Job = job.Number
		if job.Task != nil {
			mark.Task = job.Task.ID
			notes = s.startedTask(l, taskKey{mark.Job, mark.Task})
		}
	}
	if l.Step.Level == trace.Layers {
		s.addMark(mark, notes)
	}
	if l.Step.Event == trace.TaskFailed {
		notes.failed = true
		if s.Failed == nil {
			s.Failed = &mark
		}
	}
	if output := l.Output(); l.Step.Event == trace.Wrote && output != nil && len(notes.output) < outputSampled && len(s.tasks) <= tasksSampled {
		notes.output = append(notes.output, l.Record(output.Key, output.Value, mark.Task.Number))
	}
	if task := l.MapTask(); task != nil && notes.reader == nil {
		notes.reader, notes.mapper = frameOf(task.Reader), frameOf(task.Mapper)
		return task.Reader == nil
	}
	return l.Step.Milestone // the phase may change at the next step
}

func (s *Survey) startedTask(l *Live, key taskKey) *taskNotes {
	if s.tasks[key] == nil {
		if s.tasks == nil {
			s.tasks = map[taskKey]*taskNotes{}
		}
		s.tasks[key] = &taskNotes{}
		l.Runner.Trace.WatchOutput(outputSampled)
	}
	return s.tasks[key]
}

func (s *Survey) addMark(mark Mark, notes *taskNotes) {
	if n := len(s.Marks); n > 0 {
		if last := s.Marks[n-1]; last.Job == mark.Job && last.Task == mark.Task && last.Phase == mark.Phase {
			return
		}
	}
	if notes.marks++; notes.marks <= 2*spillsMarked {
		s.Marks = append(s.Marks, mark)
	}
}

// Finish records the end of the first pass.
func (s *Survey) Finish(runner *engine.Runner, after *vfs.Mem) {
	s.Jobs, s.After = runner.Jobs, after
	files, _ := vfs.Files(after, "/") // memory cannot fail
	for _, file := range files {
		now, _ := vfs.ReadFile(after, file.Path)
		was, err := vfs.ReadFile(s.Before, file.Path)
		if untouched := err == nil && len(was) == len(now) && (len(now) == 0 || &was[0] == &now[0]); !untouched {
			s.Written = append(s.Written, view.File{Path: file.Path, Size: file.Size})
		}
	}
}

// Job returns a job as it ended. If its records were forgotten since, and a step lies in it, it
// returns the job as far as that step's replay has run it.
func (s *Survey) Job(number int, step *Snapshot) *engine.JobRun {
	if job := s.Jobs[number-1]; !job.Forgotten || step.Job != number {
		return job
	}
	return step.job
}

// Summary returns what holds for the whole run.
func (s *Survey) Summary() *view.Summary {
	summary := &view.Summary{Stopped: s.Stopped, Failed: s.Outcome.Failure != nil, Bindings: s.Outcome.Bindings}
	for _, job := range s.Jobs {
		summary.Counters = append(summary.Counters, counters(&job.Counters))
	}
	return summary
}

func counters(from *engine.Counters) (list []view.Counter) {
	for _, counter := range from.All() {
		list = append(list, view.Counter{Group: counter.Group, Name: counter.Name, Value: counter.Value})
	}
	return list
}

func (s *Survey) notes(job int, task engine.TaskID) *taskNotes {
	if notes := s.tasks[taskKey{job, task}]; notes != nil {
		return notes
	}
	return &taskNotes{}
}

// Record describes a serialized map output record of a job.
func (s *Survey) Record(job *engine.JobRun, key, value []byte, partition int) view.Record {
	classes := job.Job.MapOutput
	return view.Record{Key: s.describe(classes.Key.Name, key), Value: s.describe(classes.Value.Name, value), Partition: partition}
}

// describe remembers recent answers, because a user's class has to be run to give one.
func (s *Survey) describe(class string, data []byte) string {
	const longest, most = 256, 4096
	if len(data) > longest {
		return program.BriefSerialized(s.Program, class, data)
	}
	text, ok := s.described[[2]string{class, string(data)}]
	if !ok {
		if s.described == nil || len(s.described) == most {
			s.described = map[[2]string]string{}
		}
		text = program.BriefSerialized(s.Program, class, data)
		s.described[[2]string{class, string(data)}] = text
	}
	return text
}
