package engine

import (
	"path"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
)

// SuccessFile is the empty file that marks a finished output folder.
const SuccessFile = "_SUCCESS"

// OutputDir returns the job's output folder as the file system knows it.
func (j *JobRun) OutputDir() string { return vfs.Abs(j.runner.Dir, j.Job.OutputDir) }

// scratchDir holds the tasks' files until all have succeeded, so a failed or interrupted job
// leaves nothing that looks finished.
func (j *JobRun) scratchDir() string { return path.Join(j.OutputDir(), "_temporary") }

func (j *JobRun) prepareOutput() error {
	if j.Job.OutputDir == "" {
		return nil
	}
	j.MadeOutputDir = !vfs.Exists(j.runner.FS, j.OutputDir())
	return exception.FromIO(j.runner.FS.Mkdirs(j.scratchDir()))
}

// commit publishes the tasks' files if err is nil, and otherwise drops them.
func (j *JobRun) commit(err error) error {
	fsys := j.runner.FS
	if j.Job.OutputDir == "" {
		return err
	}
	if err == nil {
		err = exception.FromIO(j.publish())
	}
	if vfs.Exists(fsys, j.scratchDir()) {
		err = firstError(err, exception.FromIO(fsys.Remove(j.scratchDir())))
	}
	if err == nil && j.Job.Conf.Bool(MarkSuccessfulJob, true) {
		err = exception.FromIO(vfs.WriteFile(fsys, path.Join(j.OutputDir(), SuccessFile), nil))
	}
	return err
}

func (j *JobRun) publish() error {
	fsys, scratch := j.runner.FS, j.scratchDir()
	if !vfs.Exists(fsys, scratch) {
		return nil
	}
	files, err := vfs.Files(fsys, scratch)
	if err != nil {
		return err
	}
	for _, file := range files {
		_, name, _ := strings.Cut(strings.TrimPrefix(file.Path, scratch+"/"), "/") // drop the task's folder
		to := path.Join(j.OutputDir(), name)
		if err := fsys.Mkdirs(path.Dir(to)); err != nil {
			return err
		}
		if err := fsys.Rename(file.Path, to); err != nil {
			return err
		}
	}
	return nil
}
