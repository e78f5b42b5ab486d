package host

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/scene"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/viewer"
	"github.com/mrplay/mrplay/internal/workspace"
)

// checkTask runs the user's program and the lesson's answer on the same files, and compares them.
func (h *Host) checkTask(start *protocol.Start) protocol.Reply {
	task := start.Workspace.Guide.Task
	got := h.try(start.Workspace, start)
	switch {
	case got == nil:
		return protocol.Reply{Verdict: problem("task.no-compile")}
	case got.Stopped:
		return protocol.Reply{Verdict: problem("task.stopped")}
	case got.Outcome.Failure != nil:
		return protocol.Reply{Verdict: problem("task.failed")}
	}
	want := h.try(start.Workspace.Answer(task), start)
	if want == nil || want.Stopped || want.Outcome.Failure != nil {
		return protocol.Reply{Verdict: problem("task.no-answer")}
	}
	verdict := compareFiles(got, want)
	if verdict == nil {
		verdict = compareCounters(got.Summary(), want.Summary(), task.Counters)
	}
	return protocol.Reply{Verdict: verdict}
}

// try runs a workspace to its end. It returns nil if it does not compile.
func (h *Host) try(w workspace.Workspace, start *protocol.Start) *scene.Survey {
	p, _ := new(program.Compiler).Compile(w, start.Time)
	if p == nil {
		return nil
	}
	session := debugger.Start(debugger.Config{Program: p, Files: h.files, Seed: start.Seed, Poll: h.Poll})
	session.Close()
	return session.Survey
}

// compareFiles returns the first difference, or nil.
func compareFiles(got, want *scene.Survey) *view.Sentence {
	for _, file := range slices.Concat(want.Written, got.Written) {
		name := strings.TrimPrefix(file.Path, debugger.Dir+"/")
		mine, missing := vfs.ReadFile(got.After, file.Path)
		theirs, extra := vfs.ReadFile(want.After, file.Path)
		switch {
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

// compareCounters adds each named counter up over the jobs.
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
	return problem("task.done")
}
