// Package debugger moves forwards and backwards through a run.
//
// Runs are deterministic, so going back is running again. A session first passes over the whole
// run, only counting its steps and marking its tasks. After that it keeps snapshots for a window
// of steps and one run paused at the window's end. Going forward resumes that run, and only going
// back past the window starts another. Memory does not grow with the number of steps.
package debugger

import (
	"errors"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/scene"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java/hadoop"
)

// Dir is the working directory of a run.
const Dir = "/job"

// Config describes a run.
type Config struct {
	Program program.Program
	Files   *vfs.Mem // never changed
	Seed    uint64
	Level   trace.Level
	Open    program.Open
	// Watcher, if set, follows the first pass.
	Watcher Watcher
	// Poll, if set, is called a few dozen times a second during long work. It may block, and
	// returns true to stop the work.
	Poll func(view.Progress) (stop bool)
}

// Watcher looks into a run as it goes, and changes nothing.
type Watcher interface {
	// Watch is called before the program is started, and Follow before it runs.
	Watch(*engine.Runner)
	Follow(*hadoop.Run)
}

// Session is a run, and the step of it that is shown.
type Session struct {
	Survey      *scene.Survey
	Breakpoints []view.Breakpoint
	SplitPage   int // see scene.Options

	seed     uint64
	level    trace.Level
	open     program.Open
	onPoll   func(view.Progress) bool
	surveyed bool

	live         *replay
	window       window
	last         *entry // the run's last step, from the first pass
	step, before *entry
	failure      *hit
}

// Start makes the first pass over a run, and pauses at its first step. If the host stops the
// pass, the run ends there and the session pauses at that last step.
func Start(config Config) *Session {
	s := &Session{Survey: &scene.Survey{Program: config.Program, Before: config.Files},
		seed: config.Seed, level: config.Level, open: config.Open, onPoll: config.Poll}
	s.survey(config.Watcher)
	if s.Survey.Stopped && s.last != nil {
		s.level = max(s.level, s.last.Step.Level)
		s.window, s.step = window{}, s.last
	} else if s.step = s.window.at(1); s.step == nil {
		s.step = s.last
	}
	if s.Survey.Outcome.Failure != nil && !s.Survey.Stopped {
		_ = s.seekFailure() // if the host stops this, the first move there seeks again
	}
	return s
}

func (s *Session) survey(watcher Watcher) {
	r := s.newReplay(watcher)
	defer r.close()
	kept := int64(firstWindow)
	if s.Survey.Before.Size() > largeInput {
		kept = shortWindow
	}
	err := r.run(func(r *replay) (int64, bool) {
		watch := s.Survey.Note(&r.Live)
		if r.Live.Step.Event == scene.Ended {
			s.last = s.take(r)
		}
		if r.counts().Position(s.level) <= kept {
			s.keep(r)
		} else if !watch {
			return trace.Never, false
		}
		return 0, false
	})
	s.Survey.Total, s.Survey.Outcome = r.counts(), r.outcome
	if s.Survey.Stopped = errors.Is(err, ErrStopped); s.Survey.Stopped {
		s.endAtNextStep(r)
	}
	s.Survey.Finish(r.Runner, r.files)
	s.surveyed = true
}

// endAtNextStep makes one more step the last, so that it can be shown without a replay. A run
// that is stuck between two steps ends at the one before.
func (s *Session) endAtNextStep(r *replay) {
	r.poll = func(*replay) bool { return true }
	_ = r.run(func(r *replay) (int64, bool) {
		s.Survey.Note(&r.Live)
		s.last, s.Survey.Total = s.take(r), r.counts()
		return 0, true
	})
}

// Close releases the session's paused run.
func (s *Session) Close() {
	s.live.close()
	s.live = nil
}

// FailsAt returns the step where the run's failure begins, if that is known.
func (s *Session) FailsAt() (counts trace.Counts, ok bool) {
	if s.failure == nil {
		return counts, false
	}
	return s.failure.counts, true
}

// Empty reports whether the run was stopped before its first step. Such a session has nothing to show.
func (s *Session) Empty() bool { return s.step == nil }

// Step returns the current step.
func (s *Session) Step() *scene.Snapshot { return s.step.Snapshot }

// Screen shows the current step.
func (s *Session) Screen() *view.Screen {
	var before *scene.Snapshot
	if s.before != nil {
		before = s.before.Snapshot
	}
	return s.Survey.Screen(s.step.Snapshot, before, scene.Options{Level: s.level, SplitPage: s.SplitPage})
}

// SetLevel changes which steps are shown, and moves to the latest of them that is not after the current one.
func (s *Session) SetLevel(level trace.Level) error {
	return s.reopen(level, s.open, s.step.Counts.Position(level))
}

// SetOpen changes which variables are opened.
func (s *Session) SetOpen(open program.Open) error { return s.reopen(s.level, open, s.position()) }

// reopen drops the window, whose snapshots were taken for other settings.
func (s *Session) reopen(level trace.Level, open program.Open, position int64) error {
	oldLevel, oldOpen := s.level, s.open
	s.level, s.open, s.window = level, open, window{}
	if s.last != nil && s.last.Step.Event != scene.Ended {
		s.last = nil // it has variables
	}
	err := s.GoTo(position)
	if err != nil {
		s.level, s.open, s.window = oldLevel, oldOpen, window{}
	}
	return err
}

func (s *Session) position() int64 { return s.step.Counts.Position(s.level) }

func (s *Session) poll(r *replay) bool {
	if s.onPoll == nil {
		return false
	}
	progress := view.Progress{Phase: r.Phase, Share: -1}
	if job := r.Runner.Current; job != nil && job.Task != nil {
		progress.Task, progress.Tasks = job.Task.ID.Number, len(job.Splits)
		progress.Records = job.Task.Counters.Value(engine.FrameworkGroup, engine.MapInputRecords)
		if job.Task.ID.Kind == engine.ReduceKind {
			progress.Tasks, progress.Records = job.Reducers, job.Task.Counters.Value(engine.FrameworkGroup, engine.ReduceInputRecords)
		}
		progress.Share = r.Share()
	}
	if s.surveyed {
		progress.Share = float64(r.counts().Address()) / float64(s.Survey.Total.Address())
	}
	return s.onPoll(progress)
}
