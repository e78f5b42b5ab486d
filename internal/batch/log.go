package batch

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/trace"
)

// maxListed is how many splits, or skipped files, the log names for one job.
const maxListed = 20

// Lines that start with a level are Hadoop's, word for word. Those that start with "mrplay:" are not.
func (r *run) logf(format string, args ...any) { fmt.Fprintf(r.Stderr, format+"\n", args...) }

func (r *run) logMilestone(step trace.Step) {
	job := r.runner.Current
	switch {
	case step.Event == trace.Planned:
		r.logSkipped(job)
		r.logf("INFO mapreduce.JobSubmitter: number of splits:%d", len(job.Splits))
		r.logf("INFO mapreduce.Job: Running job: %s", job.ID)
	case step.Event == trace.MapStart && job.Task.ID.Number < maxListed:
		r.logf("INFO mapred.MapTask: Processing split: %s", job.Splits[job.Task.ID.Number])
	case step.Event == trace.MapStart && job.Task.ID.Number == maxListed:
		r.logf("mrplay: %d more splits follow", len(job.Splits)-maxListed)
	case step.Event == trace.TaskFailed && job.Task == job.Failed && job.Task.ID.Kind == engine.MapKind:
		r.logf("mrplay: map task %s failed on %s", job.Task.ID, job.Splits[job.Task.ID.Number])
	case step.Event == trace.TaskFailed && job.Task == job.Failed:
		r.logf("mrplay: reduce task %s failed", job.Task.ID)
	}
}

// logSkipped names the hidden input files, but for those that Hadoop itself leaves behind.
func (r *run) logSkipped(job *engine.JobRun) {
	listed := 0
	for _, skipped := range job.Skipped {
		if path.Base(skipped.Path) != engine.SuccessFile && path.Ext(skipped.Path) != ".crc" && listed < maxListed {
			r.logf("mrplay: skipped %s: Hadoop reads no name that starts with _ or a dot", skipped.Path)
			listed++
		}
	}
}

// jobDone logs a job's end. With verbose, Hadoop logs its counters too.
func (r *run) jobDone(job *engine.JobRun, verbose bool, stackTrace func(error) string) {
	job.Maps, job.Reduces = nil, nil // with their records, which a program of many jobs must not pile up
	switch {
	case exception.IsFatal(job.Err):
		return
	case job.Err != nil:
		r.logf("WARN mapred.LocalJobRunner: %s\n%s", job.ID, strings.TrimSuffix(stackTrace(job.Err), "\n"))
		r.logf("INFO mapreduce.Job: Job %s failed with state FAILED due to: NA", job.ID)
	default:
		r.logf("INFO mapreduce.Job: Job %s completed successfully", job.ID)
	}
	if verbose {
		r.counted = append(r.counted, job)
		r.logCounters(job.Counters.All())
	}
}

func (r *run) logCounters(counters []engine.Counter) {
	r.logf("INFO mapreduce.Job: Counters: %d", len(counters))
	for i, counter := range counters {
		if i == 0 || counter.Group != counters[i-1].Group {
			r.logf("\t%s", counter.Group)
		}
		if counter.Group == engine.FrameworkGroup && counter.Name == engine.ShuffledMaps {
			counter.Name += " " // as in Hadoop's own list of names
		}
		r.logf("\t\t%s=%d", counter.Name, counter.Value)
	}
}

// CountersTSV returns sorted lines of a job's number from 1, a group, a name and a value, with tabs between.
func CountersTSV(jobs []*engine.JobRun) string {
	var lines []string
	for i, job := range jobs {
		for _, c := range job.Counters.All() {
			lines = append(lines, fmt.Sprintf("%d\t%s\t%s\t%d\n", i+1, strings.TrimSpace(c.Group), strings.TrimSpace(c.Name), c.Value))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}
