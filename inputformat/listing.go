// Package inputformat turns files into splits, and splits into records.
package inputformat

import (
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
)

// Recursive is the property that makes a job read the subfolders of its input.
const Recursive = "mapreduce.input.fileinputformat.input.dir.recursive"

// Hidden reports whether Hadoop leaves a file or folder of this name out of a job's input.
func Hidden(name string) bool { return strings.HasPrefix(name, "_") || strings.HasPrefix(name, ".") }

// List is ListPaths for the job's own input and filter.
func List(job *engine.Task) ([]vfs.Info, error) {
	return ListPaths(job, job.Job.Inputs, job.Job.InputFilter)
}

// ListPaths returns the files that globs match, and the children of the folders that they match, by
// name. Unless the job is recursive, that includes subfolders, which no format can read.
// The filter may be nil.
func ListPaths(job *engine.Task, globs []string, filter func(path string) (bool, error)) ([]vfs.Info, error) {
	if len(globs) == 0 {
		return nil, exception.New(exception.IO, "No input paths specified in job")
	}
	l := lister{job: job, filter: filter, recursive: job.Conf.Bool(Recursive, false)}
	var missing []string
	for _, glob := range globs {
		matches, isPattern, err := vfs.Glob(job.FS, job.Dir(), glob)
		if err != nil {
			return nil, exception.FromIO(err)
		}
		accepted, err := l.add(matches, true)
		switch uri := vfs.URI(job.Abs(glob)); {
		case err != nil:
			return nil, err
		case accepted == 0 && isPattern:
			missing = append(missing, "Input Pattern "+uri+" matches 0 files")
		case accepted == 0:
			missing = append(missing, "Input path does not exist: "+uri)
		}
	}
	if missing != nil {
		return nil, exception.New(hadoopInput+"InvalidInputException", "%s", strings.Join(missing, "\n"))
	}
	return l.found, nil
}

type lister struct {
	job       *engine.Task
	filter    func(path string) (bool, error)
	recursive bool
	found     []vfs.Info
}

// add lists the entries that pass, or with open their children, and returns how many passed.
func (l *lister) add(entries []vfs.Info, open bool) (accepted int, err error) {
	for _, entry := range entries {
		if ok, err := l.accepts(entry); err != nil {
			return 0, err
		} else if !ok {
			continue
		}
		accepted++
		if !entry.IsDir || !open {
			l.found = append(l.found, entry)
			continue
		}
		children, err := l.job.FS.List(entry.Path)
		if err != nil {
			return 0, exception.FromIO(err)
		}
		if _, err := l.add(children, l.recursive); err != nil {
			return 0, err
		}
	}
	return accepted, nil
}

func (l *lister) accepts(entry vfs.Info) (bool, error) {
	if Hidden(entry.Name()) {
		l.job.Run.Skipped = append(l.job.Run.Skipped, engine.Skipped{Path: entry.Path, IsDir: entry.IsDir})
		return false, nil
	} else if l.filter != nil {
		return l.filter(entry.Path)
	}
	return true, nil
}
