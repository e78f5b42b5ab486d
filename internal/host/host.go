// Package host is the worker's side of the page: it runs a workspace and answers requests about the run.
package host

import (
	"errors"
	"fmt"

	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/hints"
	"github.com/mrplay/mrplay/internal/program"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// Host holds one run at a time.
type Host struct {
	// Poll is called now and then during long work, and returns true to stop it.
	Poll func(view.Progress) (stop bool)

	data     map[string][]byte // the workspace's files, by ID
	work     workspace.Workspace
	files    *vfs.Mem
	compiler program.Compiler
	session  *debugger.Session
	hints    *hints.Watcher
}

// Handle carries out a request. A fault in mrplay comes back as a problem, and ends the run.
func (h *Host) Handle(request protocol.Request) (reply protocol.Reply) {
	defer func() {
		if fault := recover(); fault != nil {
			h.session = nil
			reply = protocol.Reply{Problem: problem("problem.bug", "error", fmt.Sprint(fault))}
		}
	}()
	switch {
	case request.Op == protocol.Run:
		return h.run(request)
	case request.Op == protocol.Check:
		_, compiled := h.compile(request.Start)
		return protocol.Reply{Compiled: compiled}
	case request.Op == protocol.Export:
		return export(request.Start.Workspace)
	case request.Op == protocol.CheckTask:
		return h.checkTask(request.Start)
	case request.Op == protocol.Read:
		return h.read(request)
	case h.session == nil:
		return protocol.Reply{}
	case request.Op == protocol.MoreHints:
		err := h.recheck()
		return protocol.Reply{Summary: h.summary(), Problem: explain(err)}
	case request.Op == protocol.Download:
		return h.download(request.Path)
	case request.Op == protocol.Browse:
		return h.browse(request.Task, request.Number)
	case request.Op == protocol.Trace:
		lineage, err := h.session.Lineage(request.Task.Job, taskID(request.Task), request.Number)
		return protocol.Reply{Lineage: lineage, Problem: explain(err)}
	}
	return h.show(h.move(request))
}

func (h *Host) move(request protocol.Request) error {
	s := h.session
	switch request.Op {
	case protocol.Move:
		s.Breakpoints = request.Breakpoints
		return s.Move(request.Move)
	case protocol.GoTo:
		return s.GoTo(request.Number)
	case protocol.GoToAddress:
		return s.GoToAddress(request.Number)
	case protocol.GoToPhase:
		return s.GoToPhase(request.Phase)
	case protocol.GoToAnchor:
		return s.GoToAnchor(request.Anchor, h.work.LinesWith(request.Anchor.Code))
	case protocol.SetLevel:
		return s.SetLevel(request.Level)
	case protocol.SetOpen:
		return s.SetOpen(openSet(request.Open))
	case protocol.Splits:
		s.SplitPage += int(request.Number)
		return nil
	}
	return fmt.Errorf("there is no request %q", request.Op)
}

// show answers with the current step.
func (h *Host) show(err error) protocol.Reply {
	reply := protocol.Reply{Screen: h.session.Screen(), Problem: explain(err)}
	if ending := reply.Screen.Ending; ending != nil && len(ending.Files) > 0 {
		ending.Preview = h.preview()
	}
	return reply
}

func explain(err error) *view.Sentence {
	if broken, ok := errors.AsType[*debugger.ConditionError](err); ok {
		return problem("problem.condition", "condition", broken.Condition, "error", broken.Err.Error())
	} else if errors.Is(err, debugger.ErrNoSuchStep) {
		return problem("problem.no-such-step")
	} else if errors.Is(err, debugger.ErrStopped) {
		return problem("problem.stopped")
	} else if err != nil {
		return problem("problem.other", "error", err.Error())
	}
	return nil
}

func problem(id string, args ...string) *view.Sentence {
	sentence := view.Say(id, args...)
	return &sentence
}

func openSet(paths []string) program.Open {
	open := program.Open{}
	for _, path := range paths {
		open[path] = true
	}
	return open
}
