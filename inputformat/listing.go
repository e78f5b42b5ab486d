// Package inputformat turns files into splits, and splits into records.
package inputformat

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
)

// Recursive is the property that makes a job read the subfolders of its input.
const Recursive = "mapreduce.input.fileinputformat.input.dir.recursive"

// Hidden reports whether Hadoop leaves a file or folder of this name out of a job's input.
func Hidden(name string) bool { return strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".") }

// List returns what lies at the job's input paths, by name. Unless the job is recursive, that
// includes subfolders, which no format can read.
func List(job *engine.Task) ([]vfs.Info, error) {
	if len(job.Job.Inputs) == 0 {
		return nil, exception.New(exception.IO, "No input paths specified in job")
	}
	l := lister{job: job, recursive: job.Conf.Bool(Recursive, false)}
	var missing []string
	for _, input := range job.Job.Inputs {
		info, err := job.FS.Stat(job.Abs(input))
		switch {
		case errors.Is(err, fs.ErrNotExist) || err == nil && l.skips(info):
			missing = append(missing, "Input path does not exist: "+vfs.URI(job.Abs(input)))
			continue
		case err == nil && info.IsDir:
			err = l.addChildren(info.Path)
		case err == nil:
			l.found = append(l.found, info)
		}
		if err != nil {
			return nil, exception.FromIO(err)
		}
	}
	if missing != nil {
		return nil, exception.New("org.apache.hadoop.mapreduce.lib.input.InvalidInputException", "%s", strings.Join(missing, "\n"))
	}
	return l.found, nil
}

type lister struct {
	job       *engine.Task
	recursive bool
	found     []vfs.Info
}

func (l *lister) skips(info vfs.Info) bool {
	if Hidden(info.Name()) {
		l.job.Run.Skipped = append(l.job.Run.Skipped, engine.Skipped{Path: info.Path, IsDir: info.IsDir})
		return true
	}
	return false
}

func (l *lister) addChildren(dir string) error {
	children, err := l.job.FS.List(dir)
	for _, child := range children {
		switch {
		case err != nil || l.skips(child):
		case child.IsDir && l.recursive:
			err = l.addChildren(child.Path)
		default:
			l.found = append(l.found, child)
		}
	}
	return err
}
