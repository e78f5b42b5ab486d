package ui

import (
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

const (
	undoDepth = 20
	// undoBytes bounds the data that only the undo history holds on to.
	undoBytes = 300 << 20
)

// change makes a workspace the current one, in a way that can be undone, and runs it.
func (a *App) change(next workspace.Workspace) {
	a.undo, a.code.editsAtChange = append(a.undo, a.work), a.code.edits
	held := map[string]bool{}
	for _, file := range next.Files {
		held[file.ID] = true
	}
	size := 0
	for i, old := range slices.Backward(a.undo) {
		for _, file := range old.Files {
			if !held[file.ID] {
				held[file.ID], size = true, size+len(file.Data)
			}
		}
		if size > undoBytes || len(a.undo)-i > undoDepth {
			a.undo = slices.Delete(a.undo, 0, i+1)
			break
		}
	}
	a.adopt(next)
}

// adopt makes a workspace the current one, and runs it.
func (a *App) adopt(next workspace.Workspace) {
	a.work, a.shelf.unsaved, a.shelf.warned, a.code.pinned = next, true, false, false
	if a.notice.problem {
		a.dismiss(Event{})
	}
	a.restart()
	a.later(keepDelay, a.keepIfQuick)
}

func (a *App) undoLast(Event) {
	if n := len(a.undo); n > 0 {
		previous := a.undo[n-1]
		if a.code.edits != a.code.editsAtChange { // typing since then is kept, by making this undoable too
			a.code.editsAtChange = a.code.edits
			a.undo[n-1] = a.work
		} else {
			a.undo = a.undo[:n-1]
		}
		a.adopt(previous)
		a.tell(false, "notice.undone")
	}
}

// Reading is told what a drop holds before it is read, and returns the indexes of the files to read.
// If they are too many it says so at once, and returns false.
func (a *App) Reading(offered []workspace.Offer) (wanted []int, ok bool) {
	defer a.draw()
	wanted, err := a.work.Admit(offered)
	if a.reading = err == nil; err != nil {
		a.refuse(err)
	}
	return wanted, a.reading
}

// Listing tells the page that a drop has begun.
func (a *App) Listing() {
	a.reading = true
	a.draw()
}

// Drop takes files that were dropped or picked, or the reason why they could not be read.
func (a *App) Drop(files []project.File, err error) {
	defer a.draw()
	a.reading = false
	if len(files) == 1 && strings.HasSuffix(files[0].Path, workspace.Extension) {
		a.openFile(files[0])
		return
	}
	if lesson, isLesson := workspace.FindLesson(files); isLesson {
		a.openLesson(lesson)
		return
	}
	next, dropped := a.work, workspace.Dropped{}
	if err == nil {
		next, dropped, err = a.work.Drop(files, a.platform.Decode)
	}
	switch {
	case err != nil:
		a.refuse(err)
		return
	case dropped.Sources > 0:
		a.code.file, a.run.screen, a.run.summary, a.run.previous = "", nil, nil, nil
		a.change(next)
		a.tell(true, "notice.dropped.java", "sources", itoa(dropped.Sources))
	case dropped.Files == 0:
		a.tell(false, "notice.dropped.nothing")
	case dropped.Replaced:
		a.change(next)
		a.tell(true, "notice.dropped.replaced", "files", itoa(dropped.Files))
	default:
		a.change(next)
		a.tell(true, "notice.dropped", "files", itoa(dropped.Files))
	}
	a.dialog = nil
}

// Paste takes text that was pasted outside any field: Java becomes a source file, and other text a new data file.
func (a *App) Paste(text string) {
	if a.pasteLink(text) {
		return
	}
	if class := workspace.ClassName(text); class != "" {
		a.Drop([]project.File{{Path: class + ".java", Data: []byte(text)}}, nil)
	} else if a.dialog == nil && text != "" {
		a.dialog = &editDialog{text: text}
		a.draw()
	}
}

// refuse says why files were not taken in.
func (a *App) refuse(err error) { a.warn(a.reason(err)) }

func (a *App) reason(err error) view.Sentence {
	past, isLimit := errors.AsType[*project.LimitError](err)
	switch {
	case isLimit && past.TooMany:
		return view.Say("problem.too-many", "files", itoa(past.Files), "what", a.text("problem.what."+past.What))
	case isLimit:
		return view.Say("problem.too-large", "megabytes", itoa(past.Bytes>>20), "what", a.text("problem.what."+past.What))
	case errors.Is(err, workspace.ErrNewer):
		return view.Say("problem.newer")
	case errors.Is(err, workspace.ErrDamaged):
		return view.Say("problem.damaged")
	}
	return view.Say("problem.unreadable", "error", err.Error())
}

func (a *App) removeFile(e Event) {
	if _, listing := a.dialog.(filesDialog); !listing {
		a.dialog = nil
	}
	a.change(a.work.Remove(e.Arg))
	a.tell(true, "notice.removed", "name", path.Base(e.Arg))
}

func (a *App) clearFiles(Event) {
	next := a.work
	next.Files, a.dialog = nil, nil
	a.change(next)
	a.tell(true, "notice.removed", "name", workspace.InputDir)
}

func (a *App) restoreSamples(Event) {
	a.change(a.work.Add(a.lesson().Workspace().Files...))
}

func (a *App) setJob(e Event) {
	next := a.work
	next.Builtin = e.Value
	a.change(next)
}

func (a *App) setDriver(e Event) {
	next := a.work
	next.Main = e.Arg
	a.change(next)
}

func (a *App) setReducers(e Event) {
	next := a.work
	reducers, problem := a.optionalNumber("reducers", e.Value, 0, mostReducers)
	if problem.ID != "" {
		a.warn(problem)
		return
	}
	next.Settings.Reducers = reducers
	a.change(next)
}
