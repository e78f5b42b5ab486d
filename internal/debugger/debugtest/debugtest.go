// Package debugtest holds the varied jobs that the debugger and the page are tested on.
package debugtest

import (
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// Job is a named workspace.
type Job struct {
	Name string
	workspace.Workspace
}

// Levels returns the levels at which a job has steps of its own.
func (j Job) Levels() []trace.Level {
	if j.Builtin != "" {
		return []trace.Level{trace.Layers, trace.Writes}
	}
	return []trace.Level{trace.Layers, trace.Writes, trace.Lines}
}

// Go returns the workspace of a built-in job. Its input files are given by name.
func Go(builtin string, settings workspace.Settings, input map[string]string) workspace.Workspace {
	w := workspace.Workspace{Builtin: builtin, Args: workspace.DefaultArgs(), Settings: settings}
	for _, name := range slices.Sorted(maps.Keys(input)) {
		w = w.Add(workspace.NewFile(path.Join(workspace.InputDir, name), []byte(input[name])))
	}
	return w
}

// Lines returns a text of so many lines, each of three words out of a few dozen.
func Lines(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "w%d w%d the\n", i%7, i*i%31)
	}
	return text.String()
}

// Small returns jobs that between them reach every kind of step.
func Small() []Job {
	type settings = workspace.Settings
	fruit := map[string]string{"a.txt": "apple pear\napple\n", "b.txt": "pear fig fig\n\nplum", "c.txt": "kiwi"}
	odd := map[string]string{"empty": "", "binary.dat": "\x00\xff\xfe\r", "你好.txt": "你好，世界\n", "<b>.txt": "<i>", "_hidden": "x", "sub/deep.txt": "deep"}
	outputExists := Go("wordcount", settings{}, fruit).Add(workspace.NewFile("output/part-r-00000", nil))
	return []Job{
		{"whole files", Go("wholefile", settings{}, fruit)},
		{"odd files and three reducers", Go("wholefile", settings{Reducers: new(3)}, odd)},
		{"lines", Go("wordcount", settings{}, fruit)},
		{"small splits", Go("wordcount", settings{SplitSize: 7, Reducers: new(2)}, fruit)},
		{"spills", Go("wordcount", settings{SortBytes: 120}, map[string]string{"a.txt": Lines(8)})},
		{"spills and a combiner", Go("wordcount", settings{SortBytes: 120, Combiner: "on", Reducers: new(2)}, map[string]string{"a.txt": Lines(8)})},
		{"map only", Go("wordcount", settings{Reducers: new(0)}, fruit)},
		{"no input", Go("wholefile", settings{}, nil)},
		{"no records", Go("wordcount", settings{Combiner: "on"}, map[string]string{"empty": "", "blank": "\n"})},
		{"a map fails", Go("wordcount", settings{}, map[string]string{"a.txt": "a fine file that comes first\n", "b.gz": "not gzip"})},
		{"the output exists", outputExists},
	}
}

// Each runs a subtest for each level of each job.
func Each(t *testing.T, jobs []Job, test func(t *testing.T, config debugger.Config)) {
	for _, job := range jobs {
		t.Run(job.Name, func(t *testing.T) {
			config := Config(t, job.Workspace)
			for _, config.Level = range job.Levels() {
				t.Run(fmt.Sprint("level ", config.Level), func(t *testing.T) { test(t, config) })
			}
		})
	}
}

// Config compiles a workspace and mounts its files.
func Config(t testing.TB, w workspace.Workspace) debugger.Config {
	t.Helper()
	p, compiled := new(program.Compiler).Compile(w, time.Unix(1_500_000_000, 0))
	if p == nil {
		t.Fatalf("there is no program: %+v", compiled)
	}
	files := vfs.NewMem()
	Must(t, files.Mkdirs(path.Join(debugger.Dir, workspace.InputDir)))
	for _, file := range w.Files {
		Must(t, files.Put(path.Join(debugger.Dir, file.Path), file.Data))
	}
	return debugger.Config{Program: p, Files: files, Seed: 7}
}

// Start starts a session that is closed when the test ends.
func Start(t testing.TB, config debugger.Config) *debugger.Session {
	s := debugger.Start(config)
	t.Cleanup(s.Close)
	return s
}

// Walk steps from the current step to the last, and returns the Screen of each.
func Walk(t testing.TB, s *debugger.Session) []*view.Screen {
	t.Helper()
	screens := []*view.Screen{s.Screen()}
	for at := screens[0].Timeline; at.Position < at.Total; at.Position++ {
		Must(t, s.Move(view.Step))
		screen := s.Screen()
		if screens = append(screens, screen); screen.Timeline.Position != at.Position+1 {
			t.Fatalf("a step from %d of %d led to %d", at.Position, at.Total, screen.Timeline.Position)
		}
	}
	return screens
}

// RunPlain runs a program with no debugger, and returns its runner. The observer may be nil.
func RunPlain(config debugger.Config, observe func(*engine.Runner, program.Process, trace.Step)) *engine.Runner {
	w := &watcher{runner: &engine.Runner{FS: config.Files.Clone(), Dir: debugger.Dir, Seed: config.Seed}, observe: observe}
	if observe != nil {
		w.runner.Trace = trace.New(w)
	}
	w.process = config.Program.Start(w.runner, io.Discard)
	w.process.Main()
	return w.runner
}

type watcher struct {
	runner  *engine.Runner
	process program.Process
	observe func(*engine.Runner, program.Process, trace.Step)
}

func (w *watcher) Pulse() error { return nil }

func (w *watcher) Step(step trace.Step) (int64, error) {
	w.observe(w.runner, w.process, step)
	return 0, nil
}

// Must ends the test if there is an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
