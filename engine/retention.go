package engine

import (
	"slices"

	"github.com/mrplay/mrplay/engine/shuffle"
)

// retained is how many bytes of earlier jobs' map output a Runner keeps for observers.
const retained = 64 << 20

// forgetOldJobs bounds the memory of a driver that loops. The last job that ended is always kept.
func (r *Runner) forgetOldJobs() {
	var kept int64
	for _, job := range slices.Backward(r.Jobs) {
		if job.Forgotten || !job.Done {
			continue
		}
		size := job.Counters.Value(FrameworkGroup, MapOutputBytes)
		if kept > 0 && kept+size > retained {
			job.forget()
		}
		kept += size
	}
}

// forget replaces the runs rather than emptying them, since an observer may hold a cursor.
func (j *JobRun) forget() {
	j.Forgotten = true
	for _, task := range j.Maps {
		task.Output = slices.Clone(task.Output)
		for i := range task.Output {
			task.Output[i] = task.Output[i].Sizes()
		}
	}
	for _, task := range j.Reduces {
		for i := range task.Fetched {
			task.Fetched[i] = &j.Maps[i].Output[task.ID.Number]
		}
		task.Input = &shuffle.Merged{}
	}
}
