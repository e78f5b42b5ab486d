package debugger_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/debugger/debugtest"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if !reflect.DeepEqual(want, got) {
		t.Errorf("(-want +got)\n%s", cmp.Diff(want, got))
	}
}

// jobs are the small jobs, and one that is several windows long.
func jobs() []debugtest.Job {
	long := debugtest.Go("wordcount", workspace.Settings{SortBytes: 2000, Reducers: new(2), SplitSize: 500}, map[string]string{"a.txt": debugtest.Lines(100)})
	return append(debugtest.Small(), debugtest.Job{Name: "longer than the window", Workspace: long})
}

var allMoves = []view.Move{
	view.Step, view.Back, view.Over, view.Out, view.First, view.Last, view.NextRecord, view.PreviousRecord,
	view.NextTask, view.PreviousTask, view.NextPhase, view.PreviousPhase, view.Continue, view.ContinueBack, view.ToFailure,
}

// anyAction returns something that a user might do next, and its name.
func anyAction(random *rand.Rand, s *debugger.Session, levels int) (string, func() error) {
	timeline := s.Screen().Timeline
	switch random.IntN(10) {
	case 0, 1:
		to := 1 + random.Int64N(timeline.Total)
		return fmt.Sprint("go to ", to), func() error { return s.GoTo(to) }
	case 2:
		to := timeline.Position + random.Int64N(500) - 250
		return fmt.Sprint("go to ", to), func() error { return s.GoTo(to) }
	case 3:
		address := 1 + random.Int64N(s.Survey.Total.Address())
		return fmt.Sprint("go to address ", address), func() error { return s.GoToAddress(address) }
	case 4:
		level := trace.Level(random.IntN(levels))
		return fmt.Sprint("level ", level), func() error { return s.SetLevel(level) }
	case 5:
		task, record := engine.TaskID{Kind: engine.ReduceKind}, random.Int64N(4)
		return fmt.Sprint("lineage ", record), func() error { _, err := s.Lineage(1, task, record); return err }
	}
	move := allMoves[random.IntN(len(allMoves))]
	return string(move), func() error { return s.Move(move) }
}

func TestAStepIsTheSameHoweverItIsReached(t *testing.T) {
	for seed, job := range jobs() {
		t.Run(job.Name, func(t *testing.T) {
			config := debugtest.Config(t, job.Workspace)
			var walked [][]*view.Screen // by level
			for _, config.Level = range job.Levels() {
				walked = append(walked, debugtest.Walk(t, debugtest.Start(t, config)))
			}
			random := rand.New(rand.NewPCG(1, uint64(seed)))
			s := debugtest.Start(t, config)
			s.Breakpoints = []view.Breakpoint{{Role: trace.ReaderClose}, {Role: trace.WriterWrite}}
			var history []string
			for range 80 {
				name, act := anyAction(random, s, len(walked))
				history = append(history, name)
				must(t, act())
				got := s.Screen()
				if same(t, walked[got.Timeline.Level][got.Timeline.Position-1], got); t.Failed() {
					t.Fatalf("after %q", history)
				}
			}
		})
	}
}

func TestSteppingBackRetracesEveryStep(t *testing.T) {
	debugtest.Each(t, jobs(), func(t *testing.T, config debugger.Config) {
		s := debugtest.Start(t, config)
		for _, want := range slices.Backward(debugtest.Walk(t, s)) {
			if same(t, want, s.Screen()); t.Failed() {
				return
			}
			must(t, s.Move(view.Back))
		}
	})
}

func TestTheStepsAreThoseOfTheRun(t *testing.T) {
	debugtest.Each(t, debugtest.Small(), func(t *testing.T, config debugger.Config) {
		var want, got []int64
		var address int64
		debugtest.RunPlain(config, func(_ *engine.Runner, _ program.Process, step trace.Step) {
			if address++; step.Level <= config.Level {
				want = append(want, address)
			}
		})
		for _, screen := range debugtest.Walk(t, debugtest.Start(t, config)) {
			got = append(got, screen.Address)
		}
		same(t, append(want, address+1), got) // the debugger adds the ending
	})
}

// spy keeps the runner of each run of a program.
type spy struct {
	program.Program
	runners []*engine.Runner
}

func (s *spy) Start(runner *engine.Runner, console io.Writer) program.Process {
	s.runners = append(s.runners, runner)
	return s.Program.Start(runner, console)
}

// result returns a run's files and counters.
func result(t *testing.T, runner *engine.Runner) map[string]string {
	all := contents(t, runner.FS)
	for _, job := range runner.Jobs {
		all[fmt.Sprint("counters of job ", job.Number)] = fmt.Sprint(job.Counters.All())
	}
	return all
}

func contents(t *testing.T, fsys vfs.FS) map[string]string {
	files, err := vfs.Files(fsys, "/")
	must(t, err)
	all := map[string]string{}
	for _, file := range files {
		data, err := vfs.ReadFile(fsys, file.Path)
		must(t, err)
		all[file.Path] = string(data)
	}
	return all
}

func TestWatchingChangesNothing(t *testing.T) {
	debugtest.Each(t, debugtest.Small(), func(t *testing.T, config debugger.Config) {
		given := contents(t, config.Files)
		want := result(t, debugtest.RunPlain(config, nil))
		runs := &spy{Program: config.Program}
		config.Program = runs
		s := debugtest.Start(t, config)
		same(t, want, result(t, runs.runners[0]))

		// A breakpoint that is never reached has a replay look at every step, to the end.
		s.Breakpoints = []view.Breakpoint{{Role: "none"}}
		must(t, s.SetOpen(nil))
		debugtest.Walk(t, s)
		must(t, s.Move(view.Back))
		must(t, s.Move(view.Continue))
		same(t, want, result(t, runs.runners[len(runs.runners)-1]))
		same(t, given, contents(t, config.Files))
	})
}

// Where no step is watched, a Writable's fields are moved without the interpreter.
func TestSkippedStatementsAreCounted(t *testing.T) {
	const dir = "../../conformance/cases/shuffle-writable-fields/"
	source, err := os.ReadFile(dir + "src/Fields.java")
	must(t, err)
	words, err := os.ReadFile(dir + "input/words.txt")
	must(t, err)
	w := debugtest.Go("", workspace.Settings{}, map[string]string{"words.txt": string(words)})
	config := debugtest.Config(t, w.WithSource(workspace.Source{Path: "Fields.java", Text: string(source)}))
	watched := debugtest.RunPlain(config, func(*engine.Runner, program.Process, trace.Step) {})
	skipped := debugtest.RunPlain(config, nil)
	same(t, watched.Trace.Counts(), skipped.Trace.Counts())
	same(t, result(t, watched), result(t, skipped))
}

func TestOnlyLeavingTheWindowCostsAReplay(t *testing.T) {
	config := debugtest.Config(t, debugtest.Go("wordcount", workspace.Settings{}, map[string]string{"a.txt": debugtest.Lines(200)}))
	runs := &spy{Program: config.Program}
	config.Program = runs
	s := debugtest.Start(t, config)
	for _, leg := range []struct {
		move         view.Move
		steps, total int // of runs, afterwards
	}{{view.Step, 300, 1}, {view.Back, 300, 1}, {view.Step, 4000, 2}, {view.Back, 1500, 2}, {view.NextRecord, 20, 2}} {
		for range leg.steps {
			must(t, s.Move(leg.move))
		}
		if len(runs.runners) != leg.total {
			t.Fatalf("%d runs after %d times %s, want %d", len(runs.runners), leg.steps, leg.move, leg.total)
		}
	}
}
