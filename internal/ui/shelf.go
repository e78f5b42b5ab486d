package ui

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/lessons"
)

// Store keeps workspaces in the browser. A lesson's workspace is under the lesson's ID.
type Store interface {
	List(done func([]Stored))
	// Load gives a workspace's manifest, and its files by ID. The manifest is nil if there is none.
	Load(key string, done func(stored Stored, manifest []byte, files map[string][]byte, err error))
	// Put stores a workspace as the next revision. It fails with ErrConflict if the one in the
	// store is not the given revision.
	Put(stored Stored, w workspace.Workspace, done func(error))
	Delete(key string)
}

// Stored describes a workspace in the Store.
type Stored struct {
	Key      string
	Title    string // empty for a lesson's own
	Revision int
}

// ErrConflict means that another tab has stored a workspace since this one read it.
var ErrConflict = errors.New("changed elsewhere")

// A run gets a start before its files are stored, and a longer one if storing them would slow it.
const (
	keepDelay, longKeepDelay = 400 * time.Millisecond, 2 * time.Second
	quickToStore             = 1 << 20 // bytes
)

// shelf tracks which workspace is open, and what has not been stored yet.
type shelf struct {
	*slot
	slots   map[string]*slot // those opened in this tab, so that none is lost if the store fails
	others  []Stored         // that are not a lesson's own
	loading string           // the key being fetched
}

type slot struct {
	Stored
	work                    workspace.Workspace // as it was left; App.work while it is open
	unsaved, saving, failed bool
	warned                  bool // of the failure, since the latest change that was not typing
}

// AtRisk reports whether leaving the page now would lose work.
func (a *App) AtRisk() bool {
	for _, s := range a.shelf.slots {
		if s.failed || (s.unsaved || s.saving) && a.workOf(s).DataSize() > quickToStore {
			return true
		}
	}
	return false
}

// Leave stores at once what was to be stored shortly.
func (a *App) Leave() { a.keep() }

func (a *App) workOf(s *slot) workspace.Workspace {
	if s == a.shelf.slot {
		return a.work
	}
	return s.work
}

func (a *App) lesson() *lessons.Lesson { return cmp.Or(lessons.Find(a.work.Lesson), lessons.All()[0]) }

func (a *App) openFirst(query map[string]string) {
	a.shelf = shelf{slot: &slot{}, slots: map[string]*slot{}}
	a.platform.List(func(all []Stored) {
		a.shelf.others = append(a.shelf.others, slices.DeleteFunc(all, func(s Stored) bool { return s.Title == "" })...)
		a.draw()
	})
	if id := query["lesson"]; id != "" && lessons.Find(id) == nil {
		a.tell(false, "notice.no-lesson", "name", id)
	}
	a.followLink(a.sharing.fragment, func() {
		a.switchTo(cmp.Or(query["lesson"], query["work"], a.platform.Preference("work"), lessons.All()[0].ID))
	})
}

// switchTo opens a stored workspace, or a lesson that has none yet.
func (a *App) switchTo(key string) {
	if s := a.shelf.slots[key]; s != nil {
		a.enter(s)
		return
	}
	a.shelf.loading = key
	a.platform.Load(key, func(stored Stored, manifest []byte, files map[string][]byte, err error) {
		defer a.draw()
		if a.shelf.loading != key {
			return
		}
		lesson := lessons.Find(key)
		s := &slot{Stored: Stored{Key: key}}
		if manifest != nil {
			s.Stored = stored
			s.work, err = workspace.FromManifest(manifest, func(f workspace.File) ([]byte, bool) {
				data, ok := files[f.ID]
				return data, ok
			})
		}
		switch {
		case manifest != nil && err != nil: // it stays in the store, for a release that can read it
			a.openCopy(cmp.Or(lesson, lessons.All()[0]).Workspace(), a.text("lesson.own"))
			a.shelf.unsaved = false
			a.refuse(err)
		case manifest != nil:
			if a.enter(s); lesson != nil && !a.notice.problem && !s.work.SameWork(lesson.Workspace()) {
				a.tell(false, "notice.restored")
			}
		case lesson != nil:
			s.work = lesson.Workspace()
			a.enter(s)
		default:
			a.switchTo(lessons.All()[0].ID)
		}
	})
}

// enter leaves the open workspace and runs another.
func (a *App) enter(s *slot) {
	a.keep()
	a.shelf.work = a.work
	a.shelf.slot, a.shelf.slots[s.Key], a.shelf.loading = s, s, ""
	a.work, a.undo, a.dialog, a.level = s.work, nil, nil, 0
	a.run, a.code.file, a.code.pinned, a.guide = run{}, "", false, guide{}
	clear(a.open)
	a.remember()
	a.begin()
}

// remember makes a reload open the same workspace.
func (a *App) remember() {
	query := map[string]string{"lesson": a.shelf.Key, "work": ""}
	if a.shelf.Title != "" {
		query = map[string]string{"lesson": "", "work": a.shelf.Key}
	}
	a.platform.SetQuery(query)
	a.platform.SetPreference("work", a.shelf.Key)
}

// openCopy opens a workspace under a key of its own, so that it overwrites nothing.
func (a *App) openCopy(w workspace.Workspace, title string) {
	s := &slot{work: w, unsaved: true}
	a.shelve(s, title)
	a.enter(s)
}

func (a *App) shelve(s *slot, title string) {
	s.Stored = Stored{Key: workspace.NewID(), Title: a.text("lesson.copy", "title", title, "time", time.Now().Format("2006-01-02 15:04"))}
	a.shelf.slots[s.Key], a.shelf.others = s, append(a.shelf.others, s.Stored)
}

// keep stores the open workspace, if it has changed.
func (a *App) keep() { a.store(a.shelf.slot) }

// keepIfQuick is keep for a moment when the user is waiting.
func (a *App) keepIfQuick() {
	if a.work.DataSize() <= quickToStore {
		a.keep()
	} else {
		a.later(longKeepDelay, a.keep)
	}
}

func (a *App) store(s *slot) {
	if !s.unsaved || s.saving || s.Key == "" {
		return
	}
	s.unsaved, s.saving = false, true
	a.platform.Put(s.Stored, a.workOf(s), func(err error) {
		defer a.draw()
		s.saving = false
		switch {
		case errors.Is(err, ErrConflict):
			delete(a.shelf.slots, s.Key)
			a.shelve(s, cmp.Or(s.Title, cmp.Or(lessons.Find(s.Key), a.lesson()).Title(a.language)))
			s.unsaved = true
			a.remember()
			a.warn(view.Say("notice.forked"))
		case err != nil:
			if !s.warned {
				a.warn(view.Say("problem.not-stored", "error", err.Error()))
			}
			s.failed, s.warned, s.unsaved = true, true, true
			return
		default:
			s.Revision, s.failed, s.warned = s.Revision+1, false, false
		}
		a.store(s)
	})
}

func (a *App) resetLesson(Event) {
	a.code.file = ""
	a.change(a.lesson().Workspace())
	a.tell(true, "notice.reset")
}

// forget deletes the open workspace from the store, once the user has confirmed it.
func (a *App) forget() {
	gone := a.shelf.slot
	a.platform.Delete(gone.Key)
	delete(a.shelf.slots, gone.Key)
	a.shelf.others = slices.DeleteFunc(a.shelf.others, func(s Stored) bool { return s.Key == gone.Key })
	gone.Key = ""
	a.switchTo(a.lesson().ID)
	a.tell(false, "notice.forgotten")
}

func (a *App) saveFile(Event) {
	a.platform.Download(cmp.Or(a.work.Lesson, "workspace")+workspace.Extension, a.work.Save())
	a.shelf.failed = false
}

func (a *App) openFile(file project.File) {
	w, err := workspace.Open(file.Data)
	if err != nil {
		a.refuse(err)
		return
	}
	a.openCopy(w, file.Path)
	a.tell(false, "notice.opened", "name", file.Path)
}
