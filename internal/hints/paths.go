package hints

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/exception"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/inputformat"
)

// Properties that name a job's files.
const (
	inputProperty  = "mapreduce.input.fileinputformat.inputdir"
	outputProperty = "mapreduce.output.fileoutputformat.outputdir"
)

func checkOutputFolder(w *Watcher) {
	w.onSubmit = append(w.onSubmit, func(job *engine.JobRun, err error) {
		if !strings.HasSuffix(rootOf(err).Class, ".FileAlreadyExistsException") {
			return
		}
		folder, at := job.OutputDir(), cmp.Or(w.setAt[outputProperty], w.here())
		maker := slices.IndexFunc(w.runner.Jobs, func(j *engine.JobRun) bool { return vfs.Within(folder, j.OutputDir()) })
		switch {
		case maker >= 0:
			w.report("output-exists.job", at, "folder", w.short(folder), "job", itoa(maker+1))
		case slices.ContainsFunc(job.Job.Inputs, func(in string) bool { return vfs.Within(folder, vfs.Abs(w.runner.Dir, in)) }):
			w.report("output-exists.input", at, "folder", w.short(folder))
		default:
			w.report("output-exists", at, "folder", w.short(folder))
		}
	})
}

func checkInputPaths(w *Watcher) {
	w.onSubmit = append(w.onSubmit, func(job *engine.JobRun, err error) {
		cause := rootOf(err)
		missing := strings.HasSuffix(cause.Class, ".InvalidInputException")
		metFolder := cause.Class == exception.NullPointer || strings.HasPrefix(cause.Message, "Not a file")
		if !missing && !metFolder {
			return
		}
		for _, input := range job.Job.Inputs {
			matches, _, _ := vfs.Glob(w.files.FS, w.runner.Dir, input) // a bad pattern matches nothing
			if missing {
				w.explainMissing(vfs.Abs(w.runner.Dir, input), matches)
			} else if !job.Job.Conf.Bool(inputformat.Recursive, false) {
				w.explainSubfolder(matches)
			}
		}
	})
}

func isVisible(file vfs.Info) bool { return !inputformat.Hidden(file.Name()) }

func (w *Watcher) explainMissing(input string, matches []vfs.Info) {
	at := cmp.Or(w.setAt[inputProperty], w.here())
	if slices.ContainsFunc(matches, isVisible) {
		return
	} else if len(matches) > 0 {
		w.report("input-missing.hidden", at, "path", w.short(matches[0].Path))
		return
	}
	folder := path.Dir(input)
	for !vfs.Exists(w.files.FS, folder) && folder != path.Dir(folder) {
		folder = path.Dir(folder)
	}
	children, _ := w.files.List(folder) // one that cannot be listed shows as empty
	var names []string
	for _, child := range children {
		if isVisible(child) {
			names = append(names, child.Name())
		}
	}
	w.report("input-missing", at, "path", w.short(input), "folder", w.short(folder), "names", cmp.Or(list(names), "—"))
}

func (w *Watcher) explainSubfolder(matches []vfs.Info) {
	for _, match := range matches {
		children, _ := w.files.List(match.Path) // a file has none
		if i := slices.IndexFunc(children, func(child vfs.Info) bool { return child.IsDir && isVisible(child) }); i >= 0 {
			w.report("input-subfolder", cmp.Or(w.setAt[inputProperty], w.here()), "folder", w.short(children[i].Path))
		}
	}
}

func checkHiddenFiles(w *Watcher) {
	w.onSubmit = append(w.onSubmit, func(job *engine.JobRun, err error) {
		var names []string
		for _, skipped := range job.Skipped {
			name := path.Base(skipped.Path)
			if hadoops := name == engine.SuccessFile || name == "_temporary" || path.Ext(name) == ".crc"; !hadoops && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if names != nil && err == nil {
			w.report("hidden-file", w.setAt[inputProperty], "names", list(names))
		}
	})
}
