package debugger_test

import (
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/debugger/debugtest"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// scripted is a program whose main is a Go function. It is otherwise the program that it embeds.
type scripted struct {
	program.Program
	main func(*trace.Tracer, io.Writer)
}

type scriptedProcess struct {
	program.Process
	main func()
}

func (s scripted) Start(runner *engine.Runner, console io.Writer) program.Process {
	return scriptedProcess{s.Program.Start(runner, console), func() { s.main(runner.Trace, console) }}
}

func (p scriptedProcess) Main() program.Outcome {
	p.main()
	return program.Outcome{}
}

func script(t *testing.T, main func(*trace.Tracer, io.Writer)) debugger.Config {
	config := debugtest.Config(t, debugtest.Go("wordcount", workspace.Settings{}, nil))
	config.Program, config.Level = scripted{config.Program, main}, trace.Lines
	return config
}

// line takes a step as an interpreter does.
func line(tracer *trace.Tracer) error {
	countdown := tracer.LineCountdown()
	if *countdown--; *countdown >= 0 {
		return nil
	}
	return tracer.Line()
}

// The tests that call synctest.Test have a clock that moves only when they sleep, and fail if a goroutine outlives them.

// endless takes a step every millisecond.
func endless(tracer *trace.Tracer, _ io.Writer) {
	for line(tracer) == nil {
		time.Sleep(time.Millisecond)
	}
}

func TestAStoppedRunCanBeInspected(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		config, polls := script(t, endless), 0
		config.Level, config.Poll = trace.Layers, func(view.Progress) bool { polls++; return polls == 2 }
		s := debugtest.Start(t, config)
		last := s.Screen()
		if !s.Survey.Summary().Stopped || last.Timeline.Position != last.Timeline.Total || last.Timeline.Total < 1000 {
			t.Fatalf("stopped: %v, at %+v", s.Survey.Stopped, last.Timeline)
		}
		for _, move := range []view.Move{view.Step, view.Over, view.Out, view.NextRecord, view.Continue, view.NextPhase} {
			must(t, s.Move(view.Back))
			same(t, last.Address-1, s.Screen().Address)
			must(t, s.Move(move))
			same(t, last, s.Screen())
		}
		must(t, s.Move(view.First))
		same(t, 1, s.Screen().Address)
	})
}

func TestAStoppedMoveLeavesTheStep(t *testing.T) {
	const steps = 100_000
	for name, move := range map[string]func(*debugger.Session) error{
		"seek":     func(s *debugger.Session) error { return s.GoTo(steps - 5) },
		"address":  func(s *debugger.Session) error { return s.GoToAddress(steps - 5) },
		"search":   func(s *debugger.Session) error { return s.Move(view.NextRecord) },
		"continue": func(s *debugger.Session) error { return s.Move(view.Continue) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				config := script(t, func(tracer *trace.Tracer, _ io.Writer) {
					for i := 0; i < steps && line(tracer) == nil; i++ {
						if i%100 == 0 {
							time.Sleep(time.Second)
						}
					}
				})
				stop, share := false, 0.0
				config.Poll = func(p view.Progress) bool { share = p.Share; return stop }
				s := debugtest.Start(t, config)
				s.Breakpoints = []view.Breakpoint{{Role: trace.MapperMap}}
				must(t, s.GoTo(10))

				stop = true
				if err := move(s); !errors.Is(err, debugger.ErrStopped) || share <= 0 || share >= 1 {
					t.Fatalf("the move gave %v, having done %v of the run", err, share)
				}
				same(t, 10, position(s))
				stop = false
				must(t, s.Move(view.Step))
				same(t, 11, position(s))
				must(t, s.GoTo(steps-5))
				same(t, steps-5, position(s))
			})
		})
	}
}

func TestARunStuckBetweenStepsCanBeStopped(t *testing.T) {
	for _, steps := range []int{0, 3} {
		synctest.Test(t, func(t *testing.T) {
			config := script(t, func(tracer *trace.Tracer, _ io.Writer) {
				for range steps {
					_ = line(tracer) // Pulse gives the error again
				}
				for tracer.Pulse() == nil {
					time.Sleep(time.Second)
				}
			})
			config.Poll = func(view.Progress) bool { return true }
			s := debugtest.Start(t, config)
			if same(t, steps == 0, s.Empty()); !s.Empty() {
				same(t, int64(steps), s.Screen().Timeline.Total)
				must(t, s.Move(view.Last))
				same(t, int64(steps), position(s))
			}
		})
	}
}

func TestCloseLeavesNoGoroutine(t *testing.T) {
	debugtest.Each(t, debugtest.Small(), func(t *testing.T, config debugger.Config) {
		synctest.Test(t, func(t *testing.T) {
			s := debugger.Start(config)
			total := s.Screen().Timeline.Total
			for at := total; at > 0; at -= 1 + total/10 {
				must(t, s.GoTo(at))
				must(t, s.SetOpen(nil)) // it starts another replay, and leaves it paused here
			}
			s.Close()
		})
	})
}

func TestTheConsoleShowsWhatWasPrintedSoFar(t *testing.T) {
	s := debugtest.Start(t, script(t, func(tracer *trace.Tracer, console io.Writer) {
		for _, text := range []string{"one\n", "two\n", strings.Repeat("你好", 100_000), "end"} {
			_ = line(tracer) // the script is short, so it need not stop
			_, _ = io.WriteString(console, text)
		}
	}))
	screens := debugtest.Walk(t, s)
	same(t, []string{"", "one\n", "one\ntwo\n"}, []string{screens[0].Console, screens[1].Console, screens[2].Console})
	if last := screens[4].Console; !strings.HasSuffix(last, "你好end") || len(last) > 20_000 {
		t.Errorf("the last console has %d bytes, and ends in %q", len(last), last[len(last)-10:])
	}
}

func TestAPanicIsAFailureOfTheRun(t *testing.T) {
	s := debugtest.Start(t, script(t, func(tracer *trace.Tracer, _ io.Writer) {
		_ = line(tracer) // the panic ends the run anyway
		panic("broken")
	}))
	if failure := s.Survey.Outcome.Failure; failure == nil || !failure.Unsupported || !strings.Contains(failure.Trace, "broken") {
		t.Errorf("the failure is %+v", failure)
	}
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestMemoryDoesNotGrowWithTheSteps(t *testing.T) {
	// Blank lines give steps and no records, so all that grows is the input, which is there before.
	held := func(lines int) int64 {
		config := debugtest.Config(t, debugtest.Go("wordcount", workspace.Settings{}, map[string]string{"a.txt": strings.Repeat("\n", lines)}))
		before := liveBytes()
		s := debugger.Start(config)
		defer s.Close()
		must(t, s.GoTo(s.Screen().Timeline.Total/2))
		for range lines / 25 {
			must(t, s.Move(view.Step))
		}
		s.Breakpoints = []view.Breakpoint{{Role: trace.MapperCleanup}}
		must(t, s.Move(view.Continue))
		must(t, s.Move(view.PreviousRecord))
		for range 2500 { // to fill the window
			must(t, s.Move(view.Back))
		}
		return liveBytes() - before
	}
	if short, long := held(2_000), held(40_000); long > short+1<<20 {
		t.Errorf("a session holds %d bytes, and %d if its run has 20 times the steps", short, long)
	}
}
