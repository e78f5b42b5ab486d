//go:build bench

package bench

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/mrplay/mrplay/e2e/browser"
)

//go:embed testdata/stopwatch.js
var stopwatch string

// newTab returns a blank tab in a fresh profile, whose pages will have the stopwatch.
func newTab(t *testing.T) *browser.Tab {
	tab := chrome.NewTab(t)
	tab.OnLoad(stopwatch)
	return tab
}

func open(t *testing.T, address string) *browser.Tab {
	tab := newTab(t)
	tab.Go(address)
	return tab
}

// pause stands for the moment that a user takes between two actions.
func pause() { time.Sleep(600 * time.Millisecond) }

// openJob opens the page and drops a job's source, as Hadoop gets it compiled.
func openJob(t *testing.T, w workload) *browser.Tab {
	tab := open(t, siteURL)
	tab.Drop(w.sources()...)
	tab.Settle()
	pause()
	return tab
}

// timed returns the milliseconds that a script gives.
func timed(tab *browser.Tab, script string, args ...any) time.Duration {
	return duration(browser.Eval[float64](tab, script, args...))
}

func duration(milliseconds float64) time.Duration {
	return time.Duration(milliseconds * float64(time.Millisecond))
}

// dropInput drops the files of a working directory's input: a few by themselves, and many as their folder.
func dropInput(t *testing.T, tab *browser.Tab, dir string) (ready, downloadable time.Duration) {
	paths := must(filepath.Glob(filepath.Join(dir, "input", "*")))
	if len(paths) > 100 {
		paths = []string{filepath.Join(dir, "input")}
	}
	browser.Eval[bool](tab, "(stopwatch.dropped = stopwatch.drop(), true)")
	tab.Drop(paths...)
	times := browser.Eval[[]float64](tab, "stopwatch.dropped")
	if tab.Count("[data-testid=download]") == 0 {
		t.Fatalf("there is no output; the page says:\n%s", tab.Text("body"))
	}
	return duration(times[0]), duration(times[1])
}

// inPage times a job from the drop of its input until its output can be downloaded.
func inPage(t *testing.T, w workload, dir string) result {
	tab := openJob(t, w)
	r := result{output: map[string][]byte{}}
	_, r.took = dropInput(t, tab, dir)
	for _, id := range tab.Renderers() {
		r.memory = max(r.memory, peakMemory(id))
	}
	for _, name := range tab.Attrs("[data-testid=download][data-name^=part-]", "data-name") {
		_, r.output[name] = tab.Download(fmt.Sprintf("[data-testid=download][data-name=%q]", name))
	}
	return r
}
