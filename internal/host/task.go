package host

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/scene"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/viewer"
	"github.com/mrplay/mrplay/internal/workspace"
)

// checkTask compares the user's program with the lesson's answer: on the files of the latest run,
// and then on the lesson's hidden data. Where there is such data, files of the user's own are left
// out, as the task may not hold for them.
func (h *Host) checkTask(start *protocol.Start) protocol.Reply {
	task := start.Workspace.Guide.Task
	hidden, verdict := task.Solution.Check, (*view.Sentence)(nil)
	if hidden == nil || !slices.ContainsFunc(h.work.Files, func(f workspace.File) bool { return !f.Sample }) {
		verdict = h.compare(start, h.files)
	}
	if verdict == nil && hidden != nil {
		files := vfs.NewMem()
		for _, file := range hidden {
			if err := files.Put(path.Join(debugger.Dir, file.Path), file.Data); err != nil {
				return protocol.Reply{Problem: explain(err)}
			}
		}
		if verdict = h.compare(start, files); verdict != nil {
			verdict.Args[protocol.HiddenData] = "true"
		}
	}
	return protocol.Reply{Verdict: cmp.Or(verdict, problem("task.done"))}
}

// A user's program is taken to be endless once it has run this much longer than the answer.
const (
	patienceFactor = 20
	patience       = 3 * time.Second
)

// compare returns the first way in which the user's program differs from the answer, or nil.
func (h *Host) compare(start *protocol.Start, files *vfs.Mem) *view.Sentence {
	task, began := start.Workspace.Guide.Task, time.Now()
	want := h.try(start.Workspace.Answer(task), start, files, func() bool { return false })
	switch {
	case want != nil && want.Stopped:
		return problem("task.stopped")
	case want == nil || want.Outcome.Failure != nil:
		return problem("task.no-answer")
	}
	deadline := time.Now().Add(patience + patienceFactor*time.Since(began))
	late := func() bool { return time.Now().After(deadline) }
	got := h.try(start.Workspace.Attempt(task), start, files, late)
	switch {
	case got == nil:
		return problem("task.no-compile")
	case got.Stopped && late():
		return problem("task.endless")
	case got.Stopped:
		return problem("task.stopped")
	case got.Outcome.Failure != nil:
		first, _, _ := strings.Cut(got.Outcome.Failure.Trace, "\n")
		return problem("task.failed", "error", strings.TrimPrefix(first, "java.lang.Exception: "))
	}
	return cmp.Or(compareFiles(got, want, task.Folder), compareCounters(got.Summary(), want.Summary(), task.Counters))
}

// try runs a workspace to its end, or until it is late. It returns nil if it does not compile.
func (h *Host) try(w workspace.Workspace, start *protocol.Start, files *vfs.Mem, late func() bool) *scene.Survey {
	p, _ := new(program.Compiler).Compile(w, start.Time)
	if p == nil {
		return nil
	}
	session := debugger.Start(debugger.Config{Program: p, Files: files, Seed: start.Seed,
		Poll: func(progress view.Progress) bool { return h.Poll != nil && h.Poll(progress) || late() }})
	session.Close()
	return session.Survey
}

// compareFiles returns the first difference beneath a folder, or nil.
func compareFiles(got, want *scene.Survey, folder string) *view.Sentence {
	for _, file := range slices.Concat(want.Written, got.Written) {
		name := strings.TrimPrefix(file.Path, debugger.Dir+"/")
		mine, missing := vfs.ReadFile(got.After, file.Path)
		theirs, extra := vfs.ReadFile(want.After, file.Path)
		switch {
		case !strings.HasPrefix(file.Path+"/", path.Join(debugger.Dir, folder)+"/"):
		case missing != nil:
			return problem("task.missing", "file", name)
		case extra != nil:
			return problem("task.extra", "file", name)
		case !bytes.Equal(mine, theirs):
			return firstDifference(name, viewer.Read(name, mine, "", 0, got.Program), viewer.Read(name, theirs, "", 0, want.Program))
		}
	}
	return nil
}

func firstDifference(name string, got, want *view.Page) *view.Sentence {
	text := func(row []string) string { return program.Visible([]byte(strings.Join(row, "\t")), 60) }
	for i := range max(len(got.Rows), len(want.Rows)) {
		switch row := strconv.Itoa(i + 1); {
		case i == len(got.Rows):
			return problem("task.short", "file", name, "want", text(want.Rows[i]))
		case i == len(want.Rows):
			return problem("task.long", "file", name, "got", text(got.Rows[i]))
		case !slices.Equal(got.Rows[i], want.Rows[i]):
			return problem("task.row", "file", name, "row", row, "got", text(got.Rows[i]), "want", text(want.Rows[i]))
		}
	}
	return problem("task.differs", "file", name)
}

// compareCounters adds each named counter up over the jobs, and returns the first difference or nil.
func compareCounters(got, want *view.Summary, names []string) *view.Sentence {
	total := func(summary *view.Summary, name string) string {
		var sum int64
		for _, counter := range slices.Concat(summary.Counters...) {
			if counter.Name == name {
				sum += counter.Value
			}
		}
		return strconv.FormatInt(sum, 10)
	}
	for _, name := range names {
		if mine, theirs := total(got, name), total(want, name); mine != theirs {
			return problem("task.counter", "name", name, "got", mine, "want", theirs)
		}
	}
	return nil
}
