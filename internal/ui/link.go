package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
)

// patience is how long the worker has to answer an interruption before it is replaced.
const patience = 1500 * time.Millisecond

// silence is how long a request may go without any word before the page offers to stop it.
const silence = 500 * time.Millisecond

// link is the page's side of the conversation with the worker: one request at a time.
type link struct {
	current   *call
	waiting   []*call
	has       map[string]bool // the IDs of the files that the worker holds
	loaded    bool            // this worker has started
	heard     bool            // this worker has answered
	restarted bool            // it is not the first
	dead      bool            // it did not load, and is replaced only when there is something to ask
}

type call struct {
	request   protocol.Request
	then      func(protocol.Reply)
	cancelled bool
}

// busy reports whether a request that changes what is shown is unanswered.
func (l *link) busy() bool {
	visible := func(c *call) bool { return c != nil && c.request.Op != protocol.Check }
	return visible(l.current) || slices.ContainsFunc(l.waiting, visible)
}

func (a *App) ask(request protocol.Request, then func(protocol.Reply)) {
	if op := request.Op; op == protocol.GoTo || op == protocol.Check { // only the latest matters
		a.link.waiting = slices.DeleteFunc(a.link.waiting, func(c *call) bool { return c.request.Op == op })
	}
	a.link.waiting = append(a.link.waiting, &call{request: request, then: then})
	a.sendNext()
}

func (a *App) sendNext() {
	l := &a.link
	if l.current != nil || len(l.waiting) == 0 {
		return
	}
	if l.dead {
		a.replaceWorker()
	}
	l.current, l.waiting = l.waiting[0], l.waiting[1:]
	request := l.current.request
	if file, own := a.work.File(strings.TrimPrefix(request.Path, workDir)); request.Op == protocol.Read && own && !l.has[file.ID] {
		request.Parts = [][]byte{file.Data}
	}
	if request.Op == protocol.Run {
		has := map[string]bool{}
		request.Start.Sizes = nil
		for _, file := range request.Start.Workspace.Files {
			size := -1
			if !l.has[file.ID] {
				size, request.Parts = len(file.Data), append(request.Parts, file.Data)
			}
			has[file.ID], request.Start.Sizes = true, append(request.Start.Sizes, size)
		}
		l.has = has
	}
	a.platform.Send(request)
	a.watchSilence(l.current)
}

// watchSilence shows Stop for a run that cannot report its progress, as in one long regular expression.
func (a *App) watchSilence(c *call) {
	a.platform.After(silence, func() {
		switch {
		case a.link.current != c || c.request.Op == protocol.Check || a.run.progress != nil:
		case !a.link.loaded:
			a.watchSilence(c)
		default:
			a.run.progress = &view.Progress{Share: -1}
			a.draw()
		}
	})
}

// Receive takes a reply from the worker.
func (a *App) Receive(reply protocol.Reply) {
	if a.link.loaded = true; reply.Hello {
		return
	}
	defer a.draw()
	c := a.link.current
	if a.link.heard = true; c == nil {
		return
	}
	if a.run.progress = reply.Progress; reply.Progress != nil {
		return
	}
	a.link.current = nil
	if !c.cancelled {
		if reply.Problem != nil {
			a.warn(*reply.Problem)
		}
		c.then(reply)
	}
	a.sendNext()
}

// cancelAll drops every request, since a new run makes their answers meaningless.
func (a *App) cancelAll() {
	if a.link.waiting = nil; a.link.current != nil && !a.link.current.cancelled {
		a.link.current.cancelled = true
		a.interrupt()
	}
}

func (a *App) stop(Event) {
	a.link.waiting, a.play.on = nil, false
	if a.link.current != nil {
		a.interrupt()
	}
}

func (a *App) interrupt() {
	c := a.link.current
	a.platform.Interrupt()
	a.later(patience, func() {
		if a.link.current != c || !a.link.loaded { // a worker that is still loading is not stuck
			return
		}
		if a.replaceWorker(); !c.cancelled {
			a.warn(view.Say("problem.forced"))
		}
		a.sendNext()
	})
}

// WorkerDied is told why the worker has gone. The page starts another. It runs again by itself
// only if it was not the run that killed the worker.
func (a *App) WorkerDied(why string) {
	defer a.draw()
	if !a.link.heard && a.run.screen == nil && a.link.restarted {
		a.link = link{restarted: true, dead: true}
		a.warn(view.Say("problem.no-worker", "error", why))
		return
	}
	innocent, screen := a.link.current == nil, a.run.screen
	a.link.waiting = nil
	a.replaceWorker()
	if innocent && screen != nil && !a.run.stale {
		a.startRun(screen.Address)
	}
	a.warn(view.Say("problem.worker", "error", why))
}

func (a *App) replaceWorker() {
	a.platform.Restart()
	a.link = link{waiting: a.link.waiting, restarted: true}
	a.run.screen, a.run.progress, a.play.on = nil, nil, false
}
