package host

import (
	"cmp"
	"path"

	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/hints"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/scene"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

func (h *Host) run(request protocol.Request) protocol.Reply {
	start := request.Start
	if h.session != nil {
		h.session.Close()
	}
	h.session, h.hints, h.work = nil, nil, start.Workspace
	if err := h.load(start, request.Parts); err != nil {
		return protocol.Reply{Problem: explain(err)}
	}
	program, compiled := h.compile(start)
	if program == nil {
		return protocol.Reply{Compiled: compiled}
	}
	h.hints = new(hints.Watcher)
	session := debugger.Start(debugger.Config{Program: program, Files: h.files, Seed: start.Seed,
		Level: request.Level, Open: openSet(request.Open), Watcher: h.hints, Poll: h.Poll})
	h.hints.Finish()
	if session.Empty() {
		return protocol.Reply{Compiled: compiled, Problem: problem("problem.no-steps")}
	}
	h.session = session
	var err error
	if survey := session.Survey; survey.Outcome.Failure != nil && !survey.Stopped {
		err = session.Move(view.ToFailure)
	} else if start.Address > 0 && !survey.Stopped {
		err = session.GoToAddress(start.Address)
	}
	if h.hints.CanRecheck() && !session.Survey.Stopped && h.hints.Small() {
		err = cmp.Or(err, h.recheck())
	}
	reply := h.show(err)
	reply.Compiled, reply.Summary = compiled, h.summary()
	if start.NeedsSources {
		reply.Sources = scene.GoSources()
	}
	return reply
}

// load builds the file system from the files that came with the request and those kept from before.
func (h *Host) load(start *protocol.Start, parts [][]byte) error {
	kept := h.data
	h.data, h.files = map[string][]byte{}, vfs.NewMem()
	if err := h.files.Mkdirs(path.Join(debugger.Dir, workspace.InputDir)); err != nil {
		return err
	}
	for i, file := range start.Workspace.Files {
		data := kept[file.ID]
		if start.Sizes[i] >= 0 {
			data, parts = parts[0], parts[1:]
		}
		h.data[file.ID] = data
		if err := h.files.Put(path.Join(debugger.Dir, file.Path), data); err != nil {
			return err
		}
	}
	return nil
}
