package engine

// Listener hears of what a Runner does between records, and must change nothing.
type Listener interface {
	// Submitted is told of each job, with the error that refused it, if any.
	Submitted(job *JobRun, err error)
	// TaskEnded is called while the task still has its reader, mapper or reducer.
	TaskEnded(task *Task, err error)
}

func (t *Task) ended(err error) {
	if listener := t.Run.runner.Listener; listener != nil {
		listener.TaskEnded(t, err)
	}
}
