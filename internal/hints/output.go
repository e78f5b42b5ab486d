package hints

import (
	"bytes"
	"cmp"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/records"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/vm"
)

// checkToString finds Object's own toString at work in a task, and its text in the job's output.
func checkToString(w *Watcher) {
	var classes []*vm.Class
	hints := map[*vm.Class]view.Hint{}
	w.onCall("java.lang.Object", "toString()", func(args []vm.Value) {
		if class := args[0].R.Class(); w.task() != nil && !slices.Contains(classes, class) {
			classes, hints[class] = append(classes, class), w.hintNow("", cmp.Or(declarationOf(class), w.here()))
		}
	})
	w.on(trace.JobDone, func(job *engine.JobRun) {
		if classes == nil {
			return
		}
		const searched = 1 << 20
		text := outputOf(w.files.FS, job, searched)
		for _, class := range classes {
			prefix := class.JavaName() + "@"
			_, rest, found := bytes.Cut(text, []byte(prefix))
			if !found {
				continue
			}
			kind, hash := "no-tostring", rest[:min(8, len(rest)-len(bytes.TrimLeft(rest, "0123456789abcdef")))]
			if !class.User {
				kind += ".library"
			}
			hint := newHint(kind, hints[class].Range, "class", simple(class.Name), "text", prefix+string(hash))
			hint.Counts = hints[class].Counts
			w.add(hint)
		}
		classes = nil
	})
}

// outputOf returns about the first limit bytes of a job's output, as text.
func outputOf(fsys vfs.FS, job *engine.JobRun, limit int) []byte {
	text := &prefixWriter{limit: limit}
	if job.Job.OutputDir == "" {
		return nil
	}
	files, _ := vfs.Files(fsys, job.OutputDir()) // a job that failed may have no folder
	for _, info := range files {
		if file, err := fsys.Open(info.Path); err == nil {
			_ = records.Print(text, file, info.Path) // what could be read will do
			_ = file.Close()
		}
	}
	return text.data
}

// prefixWriter keeps what it is given until it has limit bytes.
type prefixWriter struct {
	data  []byte
	limit int
}

func (w *prefixWriter) Write(p []byte) (int, error) {
	if len(w.data) >= w.limit {
		return 0, errors.New("enough")
	}
	w.data = append(w.data, p...)
	return len(p), nil
}

// checkClosing finds a file that a task opened and nobody closed.
func checkClosing(w *Watcher) {
	type opening struct {
		*openFile
		at    view.Range
		kind  string
		job   *engine.JobRun
		ended trace.Counts
	}
	var open []*opening
	w.files.created = func(file *openFile) {
		if task := w.task(); task != nil {
			o := &opening{openFile: file, at: w.here(), kind: "writer-not-closed", job: task.Run}
			if w.inside(func(m *vm.Method) bool { return strings.HasSuffix(m.Class.Name, ".MultipleOutputs") }) {
				o.kind += ".multiple"
			}
			open = append(open, o)
		}
	}
	w.onTaskEnd = append(w.onTaskEnd, func(*engine.Task, error) {
		open = slices.DeleteFunc(open, func(o *opening) bool { return o.closed })
		for _, o := range open {
			o.ended = cmp.Or(o.ended, w.runner.Trace.Counts())
		}
	})
	w.onEnd = append(w.onEnd, func() {
		for _, o := range open {
			// Less than a buffer reaches a file only by a flush, after which nothing may be missing.
			const buffer = 4096
			if !o.closed && o.job.Done && o.job.Err == nil && (o.size == 0 || o.size >= buffer) {
				hint := newHint(o.kind, o.at, "file", path.Base(o.name), "size", itoa(o.size))
				hint.Counts = o.ended
				w.add(hint)
			}
		}
	})
}
