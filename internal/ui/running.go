package ui

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
)

// lastAddress is past the end of any run, and survives being a JavaScript number.
const lastAddress = 1 << 52

// restart runs the workspace afresh, and pauses at its first step.
func (a *App) restart() {
	a.run.seed, a.run.time = rand.Uint64(), time.Now()
	a.startRun(0)
}

// rerun runs the edited workspace. A user who was looking at the result gets the new result.
func (a *App) rerun() {
	var address int64
	if screen := a.run.screen; screen != nil && screen.Timeline.Position == screen.Timeline.Total && !a.run.summary.Stopped {
		address = lastAddress
	}
	a.run.seed, a.run.time, a.code.pinned = rand.Uint64(), time.Now(), a.run.stale || a.run.screen == nil
	a.startRun(address)
}

func (a *App) startRun(address int64) {
	a.cancelAll()
	a.run.started, a.play.on, a.quiz.held, a.guide.verdict = true, false, nil, view.Sentence{}
	if a.work.Builtin != "" {
		a.level = min(a.level, trace.Writes)
	}
	edits := a.code.edits
	start := &protocol.Start{Workspace: a.work, Seed: a.run.seed, Time: a.run.time, Address: address, NeedsSources: len(a.code.engine) == 0}
	a.ask(protocol.Request{Op: protocol.Run, Start: start, Level: a.level, Open: a.openPaths()}, func(reply protocol.Reply) {
		if a.run.summary != nil && !a.run.summary.Stopped {
			a.run.previous = a.run.summary
		}
		a.run.screen, a.run.summary, a.run.stale = nil, reply.Summary, edits != a.code.edits
		if reply.Compiled != nil {
			a.run.compiled = *reply.Compiled
		}
		a.code.pinned = a.code.pinned && (reply.Summary == nil || !reply.Summary.Failed)
		a.show(reply)
		a.turnToHints()
		a.askForBinding()
		a.showFirstProblem()
		a.keepIfQuick()
	})
}

// askForBinding opens the settings if the run stopped at a hard-coded path that could mean several things.
func (a *App) askForBinding() {
	if a.run.summary == nil {
		return
	}
	for _, binding := range a.run.summary.Bindings {
		if binding.Path == "" {
			a.dialog = &settingsDialog{problem: view.Say("problem.unbound", "name", binding.Name)}
		}
	}
}

// show takes the step out of a reply.
func (a *App) show(reply protocol.Reply) {
	if reply.Screen == nil {
		return
	}
	if reply.Sources != nil {
		a.code.engine = reply.Sources
	}
	a.quiz.held, a.quiz.verdict = nil, view.Sentence{}
	a.run.screen, a.level = reply.Screen, reply.Screen.Timeline.Level
	a.followStep()
}

// step sends a request that is answered with a step. It may wait behind the run that it is about.
func (a *App) step(request protocol.Request) {
	a.reveal()
	a.ask(request, a.show)
}

func (a *App) move(move view.Move) {
	if !a.notice.problem { // it would hide the records
		a.dismiss(Event{})
	}
	request := protocol.Request{Op: protocol.Move, Move: move, Breakpoints: a.work.Breakpoints}
	switch {
	case move == view.Step && a.quiz.held != nil:
		a.reveal()
	case move == view.Step:
		a.ask(request, a.showOrAsk)
	default:
		a.step(request)
	}
}

func (a *App) seek(e Event) {
	a.play.on = false
	a.step(protocol.Request{Op: protocol.GoTo, Number: atoi(e.Value)})
}

func (a *App) goToAddress(e Event) {
	a.play.on, a.dialog = false, nil
	a.step(protocol.Request{Op: protocol.GoToAddress, Number: atoi(e.Arg)})
}

func (a *App) goToPhase(e Event) {
	a.play.on = false
	a.step(protocol.Request{Op: protocol.GoToPhase, Phase: view.Phase(e.Arg)})
}

func (a *App) setLevel(e Event) {
	a.level = trace.Level(atoi(e.Value))
	a.step(protocol.Request{Op: protocol.SetLevel, Level: a.level})
}

func (a *App) pageSplits(e Event) {
	a.restyle(protocol.Request{Op: protocol.Splits, Number: atoi(e.Arg)})
}

func (a *App) toggleVariable(e Event) {
	if a.open[e.Arg] {
		delete(a.open, e.Arg)
	} else {
		a.open[e.Arg] = true
	}
	a.restyle(protocol.Request{Op: protocol.SetOpen, Open: a.openPaths()})
}

// restyle asks for the same step shown differently, so the chosen frame and file stay.
func (a *App) restyle(request protocol.Request) {
	a.reveal()
	a.ask(request, func(reply protocol.Reply) {
		if reply.Screen != nil {
			a.run.screen = reply.Screen
		}
	})
}

func (a *App) openPaths() []string { return slices.Sorted(maps.Keys(a.open)) }

// player steps by itself.
type player struct {
	on     bool
	speed  int64 // an index into speeds
	serial int   // of the latest press, so that an older one's timer does nothing
}

var speeds = []struct {
	label string
	pause time.Duration
}{{"½×", 2400 * time.Millisecond}, {"1×", 1200 * time.Millisecond}, {"3×", 400 * time.Millisecond}, {"10×", 120 * time.Millisecond}, {"60×", 16 * time.Millisecond}}

func (a *App) setSpeed(e Event) { a.play.speed = atoi(e.Value) }

func (a *App) togglePlay(Event) {
	a.reveal()
	a.play.serial++
	if a.play.on = !a.play.on && a.run.screen != nil; !a.play.on {
		return
	}
	if timeline := a.run.screen.Timeline; timeline.Position == timeline.Total {
		a.playMove(view.First)
	} else {
		a.playMove(view.Step)
	}
}

// playMove makes one move, and goes on unless it has reached the end or a breakpoint.
func (a *App) playMove(move view.Move) {
	serial := a.play.serial
	a.ask(protocol.Request{Op: protocol.Move, Move: move}, func(reply protocol.Reply) {
		a.showOrAsk(reply)
		if s := reply.Screen; s == nil || a.quiz.held != nil || s.Timeline.Position == s.Timeline.Total || slices.Contains(a.work.Breakpoints, s.At) {
			a.play.on = false
		}
		a.later(speeds[a.play.speed].pause, func() {
			if a.play.on && a.play.serial == serial {
				a.playMove(view.Step)
			}
		})
	})
}

func atoi(s string) int64 {
	n, _ := strconv.ParseInt(s, 10, 64)
	return n
}

func itoa[N ~int | ~int64 | ~uint8](n N) string { return strconv.FormatInt(int64(n), 10) }
