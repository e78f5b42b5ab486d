package ui_test

import (
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/ui"
	"github.com/mrplay/mrplay/internal/workspace"
)

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("(-want +got)\n%s", difference)
	}
}

// element is a piece of what the page has drawn.
type element struct {
	tag    string
	attrs  map[string]string
	text   string     // of all that is in it
	inside []*element // at any depth
}

// region returns what is drawn in a region. Callers must not change it.
func (b *tab) region(id string) *element {
	b.t.Helper()
	markup := b.page.Regions[id]
	if b.parsed[markup] == nil {
		b.parsed[markup] = b.parse(id)
	}
	return b.parsed[markup]
}

// parse reads a region's markup, which must be well nested.
func (b *tab) parse(id string) *element {
	b.t.Helper()
	markup := strings.Map(func(r rune) rune { return max(r, ' ') }, string(b.page.Regions[id])) // XML has no control characters
	decoder := xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(markup, "\ufffd")))
	decoder.Strict = false
	open := []*element{{}}
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && len(open) == 1 {
			return open[0]
		} else if err != nil {
			b.t.Fatalf("#%s: %v in %s", id, err, markup)
		}
		switch token := token.(type) {
		case xml.StartElement:
			e := &element{tag: token.Name.Local, attrs: map[string]string{}}
			for _, attr := range token.Attr {
				e.attrs[attr.Name.Local] = attr.Value
			}
			for _, outer := range open {
				outer.inside = append(outer.inside, e)
			}
			if void := slices.Contains(xml.HTMLAutoClose, e.tag) || e.tag == "option" && open[len(open)-1].tag == "datalist"; !void {
				open = append(open, e)
			}
		case xml.EndElement:
			if open[len(open)-1].tag != token.Name.Local {
				b.t.Fatalf("#%s closes a %s that is not open in %s", id, token.Name.Local, markup)
			}
			open = open[:len(open)-1]
		case xml.CharData:
			for _, outer := range open {
				outer.text += string(token)
			}
		}
	}
}

// reachable returns the elements that a user can get at: those of the dialog, if one is open.
func (b *tab) reachable() (all []*element) {
	b.t.Helper()
	for _, id := range slices.Sorted(maps.Keys(b.page.Regions)) {
		if b.page.Dialog == (id == "dialog") {
			all = append(all, b.region(id).inside...)
		}
	}
	return all
}

// find returns the reachable elements that have an attribute of this value.
func (b *tab) find(attr, value string) []*element {
	b.t.Helper()
	return slices.DeleteFunc(b.reachable(), func(e *element) bool { return e.attrs[attr] != value })
}

// control returns the enabled control for an action. It must be there.
func (b *tab) control(action, arg string) *element {
	b.t.Helper()
	for _, e := range b.find("data-do", action) {
		if e.attrs["data-arg"] == arg && e.attrs["disabled"] == "" {
			return e
		}
	}
	b.t.Fatalf("the page does not offer %s %q", action, arg)
	return nil
}

func (b *tab) click(action, arg string) {
	b.t.Helper()
	b.app.Do(action, ui.Event{Arg: arg, Value: b.control(action, arg).attrs["value"]})
	b.settle()
}

func (b *tab) choose(action, value string) {
	b.t.Helper()
	b.chooseFor(action, "", value)
}

func (b *tab) chooseFor(action, arg, value string) {
	b.t.Helper()
	b.control(action, arg)
	b.app.Do(action, ui.Event{Arg: arg, Value: value})
	b.settle()
}

func (b *tab) fromMenu(action string) {
	b.t.Helper()
	b.click("menu", "main")
	b.click(action, "")
}

func (b *tab) breakAt(role string) {
	b.t.Helper()
	b.app.Do("breakpoints", ui.Event{})
	b.click("break", role)
	b.click("close", "")
}

func (b *tab) press(names ...string) {
	for _, name := range names {
		key, ctrl := strings.CutPrefix(name, "Ctrl+")
		b.app.Press(ui.Key{Name: key, Ctrl: ctrl})
		b.settle()
	}
}

// fields returns what the dialog's form would send.
func (b *tab) fields() map[string]string {
	fields := map[string]string{}
	for _, e := range b.region("dialog").inside {
		if name := e.attrs["name"]; name != "" {
			fields[name] = e.attrs["value"]
			if e.tag == "textarea" {
				fields[name] = strings.TrimSpace(e.text)
			} else if at := slices.IndexFunc(e.inside, func(o *element) bool { return o.attrs["selected"] != "" }); at >= 0 {
				fields[name] = e.inside[at].attrs["value"]
			}
		}
	}
	return fields
}

func (b *tab) submit(changes map[string]string) {
	fields := b.fields()
	maps.Copy(fields, changes)
	b.app.Do("submit", ui.Event{Form: fields})
	b.settle()
}

// startDrop drops files, given as path, content, path, content, and lets nothing be answered.
func (b *tab) startDrop(pairs ...string) {
	var offered []workspace.Offer
	for pair := range slices.Chunk(pairs, 2) {
		offered = append(offered, workspace.Offer{Path: pair[0], Size: int64(len(pair[1]))})
	}
	b.app.Listing()
	if wanted, ok := b.app.Reading(offered); ok {
		var files []project.File
		for _, i := range wanted {
			files = append(files, project.File{Path: pairs[2*i], Data: []byte(pairs[2*i+1])})
		}
		b.app.Drop(files, nil)
	}
}

func (b *tab) drop(pairs ...string) {
	b.startDrop(pairs...)
	b.settle()
}

func (b *tab) state() string { return b.page.Root["data-state"] }

// step returns the position on the timeline, or "" if there is none.
func (b *tab) step() string {
	for _, slider := range b.find("data-testid", "timeline") {
		return slider.attrs["aria-valuenow"]
	}
	return ""
}

// inputs returns the names on the input panel's cards, sorted.
func (b *tab) inputs() (names []string) {
	for _, e := range b.region("input").inside {
		if e.attrs["data-do"] == "view" {
			names = append(names, e.text)
		}
	}
	slices.Sort(names)
	return names
}

// output runs to the end, and downloads the first reducer's file.
func (b *tab) output() string {
	b.t.Helper()
	b.press("End")
	b.click("download", "/job/output/part-r-00000")
	return string(b.downloads["part-r-00000"])
}

// says checks that a region has some text in it.
func (b *tab) says(id, text string) {
	b.t.Helper()
	if got := b.region(id).text; !strings.Contains(got, text) {
		b.t.Errorf("#%s says %q, want %q in it", id, got, text)
	}
}

// wordCount opens the page in a fresh profile, with the Go word count on one file.
func wordCount(t *testing.T) *tab {
	b := newProfile().open(t, nil)
	b.choose("job", "wordcount")
	b.drop("a.txt", "to be or not to be\n")
	return b
}

const counted = "be\t2\nnot\t1\nor\t1\nto\t2\n"
