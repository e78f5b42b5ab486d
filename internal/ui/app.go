// Package ui is the page, as plain Go: its state, what each action does to it, and its markup.
// Package wasm/page connects it to a browser.
package ui

import (
	"time"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// Platform is what the page needs of a browser. Callbacks come later, one at a time.
type Platform interface {
	Draw(Page)
	After(delay time.Duration, f func())

	// Send gives the worker a request. Its replies go to App.Receive.
	Send(protocol.Request)
	// Interrupt asks the worker to stop its request, and Restart replaces the worker.
	Interrupt()
	Restart()

	// Pick lets the user choose files, or a folder. They go to App.Drop.
	Pick(folder bool)
	Download(name string, data []byte)
	Decode(data []byte, encoding string) string
	FullScreen(on bool)

	Preference(name string) string
	SetPreference(name, value string)
	// SetQuery sets the address's query parameters. An empty value removes one.
	SetQuery(parameters map[string]string)
	Store
	Web
}

// App is the state of the page.
type App struct {
	platform Platform
	language string
	say      catalogue.Catalogue

	work    workspace.Workspace
	undo    []workspace.Workspace
	shelf   shelf
	link    link
	reading bool // a drop

	run                 run
	level               trace.Level
	open                map[string]bool // variables, by path
	code                codePane
	tab                 string // of the inspector
	play                player
	guide               guide
	quiz                quiz
	presenting, blanked bool

	sharing sharing

	menu   string // the one that is open
	dialog dialog
	notice notice
	drawn  Page
}

// run is what the worker has said of the current run.
type run struct {
	screen   *view.Screen
	summary  *view.Summary
	previous *view.Summary // of the run before
	compiled view.Compiled
	progress *view.Progress
	stale    bool // the source has been edited since
	started  bool // a run has been asked for
	seed     uint64
	time     time.Time
}

type notice struct {
	view.Sentence
	problem, undoable bool
	serial            int
}

// Launch says how the page was opened.
type Launch struct {
	Query     map[string]string
	Languages []string // the browser's, best first
	// Address is the page's URL without its query and its Fragment, which begins with #.
	Address, Fragment string
}

// New returns a page that is loading its first workspace.
func New(platform Platform, launch Launch) *App {
	a := &App{platform: platform, open: map[string]bool{}, tab: "variables", play: player{speed: 1}}
	a.speak(chooseLanguage(launch, platform.Preference("language")))
	a.startSharing(launch)
	a.openFirst(launch.Query)
	a.draw()
	return a
}

// Event is what came with an action: the element's data-arg and value, or a form's fields.
type Event struct {
	Arg, Value string
	Form       map[string]string
}

// Do carries out the action that an element's data-do names.
func (a *App) Do(action string, e Event) {
	if action != "menu" {
		a.menu = ""
	}
	wasIdle := a.link.current == nil
	if do := actions[action]; do != nil {
		do(a, e)
	}
	if c := a.link.current; wasIdle && c != nil && (action == "move" || action == "seek") {
		a.drawState() // the rest can wait for the answer
	} else {
		a.draw()
	}
}

// later runs f after a delay, and draws what it did.
func (a *App) later(delay time.Duration, f func()) {
	a.platform.After(delay, func() {
		f()
		a.draw()
	})
}

const noticeTime = 7 * time.Second

// tell shows a message for a few seconds.
func (a *App) tell(undoable bool, id string, args ...string) {
	a.notice = notice{Sentence: view.Say(id, args...), undoable: undoable, serial: a.notice.serial + 1}
	serial := a.notice.serial
	a.later(noticeTime, func() {
		if a.notice.serial == serial {
			a.dismiss(Event{})
		}
	})
}

// warn shows a message until it is dismissed.
func (a *App) warn(problem view.Sentence) {
	a.notice = notice{Sentence: problem, problem: true, serial: a.notice.serial + 1}
}

func (a *App) dismiss(Event) { a.notice = notice{serial: a.notice.serial + 1} }

// t returns a sentence as markup, and text as plain text.
func (a *App) t(id string, args ...string) html.HTML { return a.say.HTML(view.Say(id, args...)) }
func (a *App) text(id string, args ...string) string { return a.say.Text(view.Say(id, args...)) }
