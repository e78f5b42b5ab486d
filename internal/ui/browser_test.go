package ui_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/mrplay/mrplay/internal/host"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/ui"
	"github.com/mrplay/mrplay/internal/workspace"
)

// profile is what the tabs of one browser share.
type profile struct {
	records     map[string]record
	preferences map[string]string
	full        bool // every Put fails
}

type record struct {
	ui.Stored
	manifest []byte
	files    map[string][]byte
}

func newProfile() *profile {
	return &profile{records: map[string]record{}, preferences: map[string]string{}}
}

// tab is a ui.Platform whose worker is a real host.Host. Nothing happens in it until a test lets it.
type tab struct {
	*profile
	t     *testing.T
	app   *ui.App
	page  ui.Page
	query map[string]string

	parsed map[html.HTML]*element

	worker   *host.Host
	request  *protocol.Request // that the worker has not answered
	stuck    bool              // the worker answers nothing
	restarts int

	pending   []func() // answers from the store and the network
	now       time.Duration
	timers    []timer // soonest first
	downloads map[string][]byte
}

type timer struct {
	at time.Duration
	f  func()
}

// open opens the page, and lets it settle.
func (p *profile) open(t *testing.T, query map[string]string) *tab {
	b := &tab{profile: p, t: t, worker: &host.Host{}, query: map[string]string{}, downloads: map[string][]byte{}, parsed: map[html.HTML]*element{}}
	maps.Copy(b.query, query)
	b.app = ui.New(b, ui.Launch{Query: query, Address: "http://127.0.0.1/"})
	b.settle()
	return b
}

// reload leaves the page, and opens it again at the address that it had.
func (b *tab) reload() *tab {
	b.app.Leave()
	b.settle()
	return b.open(b.t, b.query)
}

// settle delivers every answer. No time passes.
func (b *tab) settle() {
	for b.deliver() || b.answer() {
	}
}

// deliver hands over one answer of the store's, if there is one.
func (b *tab) deliver() bool {
	if len(b.pending) == 0 {
		return false
	}
	next := b.pending[0]
	b.pending = b.pending[1:]
	next()
	return true
}

// answer lets the worker answer, if it can.
func (b *tab) answer() bool {
	request := b.request
	if request == nil || b.stuck {
		return false
	}
	b.request = nil
	reply := b.worker.Handle(*request)
	if reply.Problem != nil && reply.Problem.ID == "problem.bug" {
		b.t.Errorf("%s: %v", request.Op, reply.Problem.Args)
	}
	received := viaJSON(b.t, reply)
	received.Parts = reply.Parts
	b.app.Receive(received)
	return true
}

// wait lets time pass.
func (b *tab) wait(d time.Duration) {
	end := b.now + d
	for b.settle(); len(b.timers) > 0 && b.timers[0].at <= end; b.settle() {
		b.fire()
	}
	b.now = end
}

// fire runs the next timer, if there is one.
func (b *tab) fire() {
	if len(b.timers) > 0 {
		next := b.timers[0]
		b.now, b.timers = next.at, b.timers[1:]
		next.f()
	}
}

func viaJSON[T any](t *testing.T, sent T) (received T) {
	text, err := json.Marshal(sent)
	if err = errors.Join(err, json.Unmarshal(text, &received)); err != nil {
		t.Fatal(err)
	}
	return received
}

func (b *tab) Draw(page ui.Page) { b.page = page }

func (b *tab) After(delay time.Duration, f func()) {
	b.timers = append(b.timers, timer{b.now + delay, f})
	slices.SortStableFunc(b.timers, func(x, y timer) int { return cmp.Compare(x.at, y.at) })
}

func (b *tab) Send(request protocol.Request) {
	if b.request != nil {
		b.t.Errorf("%s was sent before %s was answered", request.Op, b.request.Op)
	}
	b.request = new(viaJSON(b.t, request))
	b.request.Parts = request.Parts
}

func (b *tab) Restart() {
	b.worker, b.request, b.stuck = &host.Host{}, nil, false
	b.restarts++
}

// die ends the worker, which answers nothing more until it is replaced.
func (b *tab) die(why string) {
	b.request, b.stuck = nil, true
	b.app.WorkerDied(why)
}

func (b *tab) Interrupt()       {}
func (b *tab) Pick(bool)        {}
func (b *tab) FullScreen(bool)  {}
func (b *tab) Copy(string) bool { return true }
func (b *tab) OpenTab(string)   {}

func (b *tab) Fetch(_, _ string, _ []byte, done func(int, []byte)) {
	b.pending = append(b.pending, func() { done(0, nil) })
}

func (b *tab) Download(name string, data []byte) { b.downloads[name] = data }

func (b *tab) Decode(data []byte, name string) string {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		b.t.Fatalf("no browser knows the encoding %q", name)
	}
	text, _ := encoding.NewDecoder().Bytes(data) // it replaces what it cannot read
	return strings.TrimPrefix(string(text), "\ufeff")
}

func (b *tab) Preference(name string) string         { return b.preferences[name] }
func (b *tab) SetPreference(name, value string)      { b.preferences[name] = value }
func (b *tab) SetQuery(parameters map[string]string) { maps.Copy(b.query, parameters) }
func (b *tab) Delete(key string)                     { b.pending = append(b.pending, func() { delete(b.records, key) }) }

func (b *tab) List(done func([]ui.Stored)) {
	b.pending = append(b.pending, func() {
		var all []ui.Stored
		for _, key := range slices.Sorted(maps.Keys(b.records)) {
			all = append(all, b.records[key].Stored)
		}
		done(all)
	})
}

func (b *tab) Load(key string, done func(ui.Stored, []byte, map[string][]byte, error)) {
	b.pending = append(b.pending, func() {
		r := b.records[key]
		done(r.Stored, r.manifest, r.files, nil)
	})
}

func (b *tab) Put(stored ui.Stored, w workspace.Workspace, done func(error)) {
	b.pending = append(b.pending, func() { done(b.put(stored, w)) })
}

func (p *profile) put(stored ui.Stored, w workspace.Workspace) error {
	old, exists := p.records[stored.Key]
	if exists && old.Revision != stored.Revision {
		return ui.ErrConflict
	} else if p.full {
		return errors.New("the quota is used up")
	}
	next := record{stored, w.Manifest(), map[string][]byte{}}
	for _, file := range w.Files {
		next.files[file.ID] = file.Data
	}
	next.Revision++
	p.records[stored.Key] = next
	return nil
}
