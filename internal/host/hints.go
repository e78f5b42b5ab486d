package host

import (
	"time"

	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/hints"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
)

// compile returns a workspace's program, or nil and what explains its faults.
func (h *Host) compile(start *protocol.Start) (program.Program, *view.Compiled) {
	p, compiled := h.compiler.Compile(start.Workspace, start.Time)
	if p == nil && compiled.Main != "" {
		compiled.Hints = hints.OfFaults(program.Sources(start.Workspace), compiled.Main)
	}
	return p, compiled
}

// summary returns what holds for the whole run. The first error's hint leads to the line that threw.
func (h *Host) summary() *view.Summary {
	summary := h.session.Survey.Summary()
	summary.Hints, summary.MoreHints = h.hints.Hints(), h.hints.CanRecheck() && !summary.Stopped
	if counts, ok := h.session.FailsAt(); ok && len(summary.Hints) > 0 && summary.Hints[0].Level == view.HintError {
		summary.Hints[0].Counts = counts
	}
	return summary
}

// stopped ends a recheck.
type stopped struct{}

func (stopped) Error() string { return debugger.ErrStopped.Error() }
func (stopped) Unwrap() error { return debugger.ErrStopped }
func (stopped) Fatal() bool   { return true }

func (h *Host) recheck() error {
	polled := time.Now()
	return h.hints.Recheck(func() error {
		if h.Poll != nil && time.Since(polled) >= debugger.PollEvery {
			if h.Poll(view.Progress{Phase: view.Driver, Share: -1}) {
				return stopped{}
			}
			polled = time.Now()
		}
		return nil
	})
}
