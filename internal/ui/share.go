package ui

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// Web is what sharing needs of a browser.
type Web interface {
	// Fetch asks the page's own server for a relative path, and posts the body if there is one.
	// The status is 0 if there was no answer.
	Fetch(path, token string, body []byte, done func(status int, answer []byte))
	// Copy puts the text of the field with an ID on the clipboard, and reports whether it could.
	Copy(id string) bool
	OpenTab(address string)
}

// The fragments that mean something: a whole workspace, or the key of a published one.
const (
	longLink  = "#w="
	shortLink = "#s="
)

// The statuses of package share's answers. Package net/http would double the page's size.
const (
	statusOK           = 200
	statusCreated      = 201
	statusUnauthorized = 401
	statusForbidden    = 403
	statusNotFound     = 404
	statusTooLarge     = 413
)

// sharing is the state of links and of embed mode.
type sharing struct {
	address  string // of the page, without query or fragment
	fragment string // that it was opened with
	embedded bool
	token    string          // the last that worked; it is never stored
	arriving *workspace.Step // where the workspace that is being entered is to pause
}

func (a *App) startSharing(launch Launch) {
	_, embed := launch.Query["embed"]
	a.sharing = sharing{address: launch.Address, fragment: launch.Fragment, embedded: embed}
	if embed {
		a.platform = embedded{a.platform}
	}
}

// OpenLink opens the workspace that a URL's fragment holds or names, if any, as a copy of its own.
func (a *App) OpenLink(fragment string) {
	a.followLink(fragment, func() {})
	a.draw()
}

// pasteLink opens a link whichever mrplay made it, as one from a copy on a USB stick has to be.
func (a *App) pasteLink(text string) bool {
	page, packed, found := strings.Cut(strings.TrimSpace(text), longLink)
	if found = found && strings.Contains(page, "://") && !strings.Contains(page, "\n"); found {
		a.OpenLink(longLink + packed)
	}
	return found
}

// followLink calls otherwise unless the fragment opens a workspace.
func (a *App) followLink(fragment string, otherwise func()) {
	refuse := func(id string) {
		otherwise()
		a.warn(view.Say(id))
	}
	arrive := func(l workspace.Link, err error) {
		if err != nil {
			refuse(linkProblem(err))
			return
		}
		a.sharing.arriving = &l.Step
		if a.openCopy(l.Workspace, a.text("link.title")); !a.sharing.embedded {
			a.tell(false, "link.opened")
		}
	}
	if text, ok := strings.CutPrefix(fragment, longLink); ok {
		arrive(workspace.ParseLink(text))
		return
	}
	key, ok := strings.CutPrefix(fragment, shortLink)
	if !ok {
		otherwise()
		return
	}
	a.shelf.loading = fragment
	a.platform.Fetch("api/shares/"+strings.Map(alphanumeric, key), "", nil, func(status int, packed []byte) {
		defer a.draw()
		if a.shelf.loading != fragment {
			return
		}
		switch a.shelf.loading = ""; status {
		case statusOK:
			arrive(workspace.UnpackLink(packed))
		case statusNotFound:
			refuse("link.unknown")
		default:
			refuse("link.unreachable")
		}
	})
}

func alphanumeric(r rune) rune {
	if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
		return r
	}
	return -1
}

func linkProblem(err error) string {
	if errors.Is(err, workspace.ErrNewer) {
		return "link.newer"
	} else if errors.Is(err, workspace.ErrLinkTooLarge) {
		return "link.too-large"
	}
	return "link.damaged"
}

// begin runs a workspace that has just been entered. If it came in a link, it is the sender's run again.
func (a *App) begin() {
	step := a.sharing.arriving
	if a.sharing.arriving = nil; step == nil {
		a.restart()
		return
	}
	a.run.seed, a.run.time, a.level = step.Seed, time.Unix(0, step.Time), step.Level
	if a.startRun(step.Address); step.Address > 0 { // a run that fails pauses at its failure instead
		a.step(protocol.Request{Op: protocol.GoToAddress, Number: step.Address})
	}
}

// packLink returns the open workspace at its step. After an edit, the step on the screen belongs
// to another program, and is left out.
func (a *App) packLink() (packed []byte, hasStep bool, err error) {
	step := workspace.Step{Seed: a.run.seed, Time: cmp.Or(a.run.time, time.Now()).UnixNano(), Level: a.level}
	if hasStep = a.run.screen != nil && !a.run.stale; hasStep {
		step.Address = a.run.screen.Address
	}
	packed, err = workspace.Link{Workspace: a.work, Step: step}.Pack()
	return packed, hasStep, err
}

// leaveFrame opens an embedded page in a tab of its own, with whatever has been changed in it.
func (a *App) leaveFrame(Event) {
	if packed, _, err := a.packLink(); err != nil {
		a.warn(view.Say("share.too-large"))
	} else {
		a.platform.OpenTab(a.sharing.address + longLink + workspace.LinkText(packed))
	}
}

// embedded is the platform of a page in a frame. It neither reads nor changes the viewer's
// workspaces, and leaves the address alone, so that each load shows what its author chose.
type embedded struct{ Platform }

func (e embedded) List(done func([]Stored)) { e.After(0, func() { done(nil) }) }

func (e embedded) Load(_ string, done func(Stored, []byte, map[string][]byte, error)) {
	e.After(0, func() { done(Stored{}, nil, nil, nil) })
}

func (e embedded) Put(_ Stored, _ workspace.Workspace, done func(error)) {
	e.After(0, func() { done(nil) })
}

func (embedded) Delete(string)              {}
func (embedded) SetQuery(map[string]string) {}

func (e embedded) Preference(name string) string {
	if name == "work" {
		return ""
	}
	return e.Platform.Preference(name)
}

func (embedded) SetPreference(string, string) {}
