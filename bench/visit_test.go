//go:build bench

package bench

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"

	"github.com/mrplay/mrplay/e2e/browser"
	"github.com/mrplay/mrplay/internal/server"
)

// The network of a visit.
const (
	bitsPerSecond = 20e6
	roundTrip     = 40 * time.Millisecond
	mostBytes     = 3_500_000
)

// slowLink serves the site through one shared line. The browser's own throttle would miss the workers.
type slowLink struct {
	site http.Handler
	lock sync.Mutex
	free time.Time      // when the line has carried all that it was given
	sent map[string]int // bytes, by path
}

func (l *slowLink) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	time.Sleep(roundTrip)
	l.site.ServeHTTP(slowWriter{w, l, r.URL.Path}, r)
}

// carry returns when some more bytes will have arrived.
func (l *slowLink) carry(path string, bytes int) time.Time {
	const slack = 3 * time.Millisecond // of a sleep that ends late, which must not slow the line
	l.lock.Lock()
	defer l.lock.Unlock()
	if idle := time.Now().Add(-slack); l.free.Before(idle) {
		l.free = idle
	}
	l.free = l.free.Add(time.Duration(bytes) * 8 * time.Second / bitsPerSecond)
	l.sent[path] += bytes
	return l.free
}

type slowWriter struct {
	http.ResponseWriter
	link *slowLink
	path string
}

func (w slowWriter) Write(p []byte) (int, error) {
	for chunk := range slices.Chunk(p, 16<<10) {
		time.Sleep(time.Until(w.link.carry(w.path, len(chunk))))
		if _, err := w.ResponseWriter.Write(chunk); err != nil {
			return 0, err
		}
		w.ResponseWriter.(http.Flusher).Flush()
	}
	return len(p), nil
}

// TestVisit times a first and a repeat visit, until the opening lesson can be stepped.
func TestVisit(t *testing.T) {
	var frames, repeats []time.Duration
	var sent map[string]int
	firsts := repeat(t, func(t *testing.T) time.Duration {
		link := &slowLink{site: server.Static(os.DirFS(*siteDir)), sent: map[string]int{}}
		site := httptest.NewServer(link)
		defer site.Close()
		tab := newTab(t)
		browser.Call(tab, network.Disable, struct{}{}) // DevTools would keep a copy of each download
		tab.Go(site.URL + "/")
		first := timed(tab, "stopwatch.loaded")
		frames = append(frames, timed(tab, `performance.getEntriesByName("first-contentful-paint")[0].startTime`))
		tab.Wait("navigator.serviceWorker.ready")
		pause()
		link.lock.Lock()
		sent = maps.Clone(link.sent)
		link.lock.Unlock()
		tab.Go(site.URL + "/")
		repeats = append(repeats, timed(tab, "stopwatch.loaded"))
		return first
	})
	fmt.Printf("\nVisits at %g Mbit/s, with a round trip of %v\n", bitsPerSecond/1e6, roundTrip)
	note("First visit: the frame shows", median(frames))
	within(t, "First visit: the lesson can be stepped", median(firsts), 2*time.Second)
	within(t, "Repeat visit: the lesson can be stepped", median(repeats), 500*time.Millisecond)
	total := 0
	for _, path := range slices.Sorted(maps.Keys(sent)) {
		total += sent[path]
		fmt.Printf("  %-60s %9d bytes\n", path, sent[path])
	}
	fmt.Printf("%-62s %9d  at most %8d  %s\n", "All downloads, in bytes", total, mostBytes, verdict(t, total <= mostBytes))
}
