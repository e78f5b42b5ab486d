package ui_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/ui"
	"github.com/mrplay/mrplay/internal/workspace"
)

// markup would add an element or an attribute called "evil" wherever it was not escaped.
const markup = `" evil="' evil='><evil>&amp;`

// checkDrawing wants all that is drawn to be whole, and users' text to have stayed text.
func (b *tab) checkDrawing() {
	b.t.Helper()
	for id := range b.page.Regions {
		region := b.region(id)
		if strings.Contains(region.text, catalogue.Missing) {
			b.t.Fatalf("#%s says %q", id, region.text)
		}
		for _, e := range region.inside {
			if _, has := e.attrs["evil"]; has || e.tag == "evil" {
				b.t.Fatalf("#%s took text for markup: %s", id, b.page.Regions[id])
			}
		}
	}
}

func TestMarkupStaysTextAtEveryStep(t *testing.T) {
	for _, job := range []string{"wholefile", "wordcount"} {
		b := newProfile().open(t, map[string]string{"lesson": markup})
		b.checkDrawing()
		b.choose("job", job)
		b.drop(markup, markup, "_"+markup, "", markup+".gz", "")
		same(t, []string{markup, markup + ".gz", "_" + markup}, b.inputs())
		for _, remove := range []string{markup + ".gz", markup} { // the word count fails on the first
			for before := ""; b.step() != before; b.press("ArrowRight") {
				before = b.step()
				b.checkDrawing()
			}
			b.click("remove-file", "input/"+remove)
		}
	}
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// useAny uses any control that the page offers, and says which.
func (b *tab) useAny(random *rand.Rand) string {
	byAction := map[string][]*element{}
	for _, e := range b.reachable() {
		if action := e.attrs["data-do"]; action != "" && e.attrs["disabled"] == "" {
			byAction[action] = append(byAction[action], e)
		}
	}
	action := pick(random, slices.Sorted(maps.Keys(byAction))...)
	e := pick(random, byAction[action]...)
	event := ui.Event{Arg: e.attrs["data-arg"], Value: e.attrs["value"]}
	typed := func() string { return pick(random, "", "0", "2", "60", markup) }
	switch e.tag {
	case "select":
		event.Value = pick(random, slices.DeleteFunc(slices.Clone(e.inside), func(o *element) bool { return o.tag != "option" })...).attrs["value"]
	case "input":
		event.Value = typed()
	case "form":
		if event.Form = b.fields(); len(event.Form) > 0 {
			event.Form[pick(random, slices.Sorted(maps.Keys(event.Form))...)] = typed()
		}
	}
	b.app.Do(action, event)
	return fmt.Sprintf("%s %+v", action, event)
}

// happen does what a user, the worker, the store or the clock might do next, and says what.
func (b *tab) happen(random *rand.Rand) string {
	switch n := random.IntN(100); {
	case n < 35:
		return b.useAny(random)
	case n < 50:
		key := pick(random, "ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "End", "F8", " ", "n")
		b.app.Press(ui.Key{Name: key})
		return key
	case n < 53:
		name := pick(random, "a.txt", "d/b.txt", "_c", "bad.gz", markup, markup+".zip", markup+workspace.Extension)
		b.startDrop(name, pick(random, "", "a b\nb c\n", markup))
		return "drop " + name
	case n < 54:
		b.die(markup)
		return "death"
	case n < 56 && b.page.Editor.Java && !b.page.Dialog:
		b.app.Edit(b.page.Editor.File, b.page.Editor.Text+pick(random, "\n", "\n", "\n", markup), b.page.Editor.Breakpoints)
		return "edit"
	case n < 62:
		b.fire()
		return "timer"
	case n < 72:
		b.deliver()
		return "store"
	case n < 87:
		b.answer()
		return "answer"
	}
	b.settle()
	return "settle"
}

// save returns the open workspace as a file.
func (b *tab) save() string {
	clear(b.downloads)
	b.app.Do("save", ui.Event{})
	return string(slices.Collect(maps.Values(b.downloads))[0])
}

var monkeys = flag.Uint64("monkeys", 25, "how many random users TestAnythingInAnyOrder tries")

func TestAnythingInAnyOrder(t *testing.T) {
	for seed := range *monkeys {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			b := newProfile().open(t, nil)
			var history []string
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("after\n%s", strings.Join(history[max(0, len(history)-25):], "\n"))
				}
			})
			for range 200 {
				history = append(history, b.happen(random))
				b.checkDrawing()
			}
			if b.wait(10 * time.Second); b.state() != "ready" && b.state() != "error" {
				t.Errorf("with nothing left to wait for, the page is %s", b.state())
			}
			if b.save() != b.reload().save() {
				t.Error("a reload changes the workspace")
			}
		})
	}
}
