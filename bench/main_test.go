//go:build bench

package bench

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/mrplay/mrplay/e2e/browser"
)

var (
	withHadoop = flag.Bool("hadoop", true, "time real Hadoop too, which needs a JDK and Maven")
	runs       = flag.Int("runs", 3, "take the median of this many runs of mrplay")
	siteDir    = flag.String("site", "../bin/site", "the built site")
	command    = flag.String("command", "../bin/mrplay", "the built command")
)

var (
	chrome  *browser.Browser
	siteURL string
)

func TestMain(m *testing.M) {
	flag.Parse()
	if err := runWithSite(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithSite(m *testing.M) (err error) {
	server := browser.Serve(os.DirFS(*siteDir))
	defer server.Close()
	if chrome, err = browser.Start(); err != nil {
		return err
	}
	defer chrome.Close()
	siteURL = server.URL + "/"
	browser.Patience = 5 * time.Minute
	time.Sleep(3 * time.Second) // the browser goes on starting, on every core
	m.Run()
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func abs(name string) string { return must(filepath.Abs(name)) }

// repeat measures several times, each in a subtest so that its tab is closed before the next.
func repeat[T any](t *testing.T, measure func(*testing.T) T) (all []T) {
	for range *runs {
		if !t.Run("run", func(t *testing.T) { all = append(all, measure(t)) }) {
			t.FailNow()
		}
	}
	return all
}

// quantile returns the time that a share of the times do not exceed.
func quantile(times []time.Duration, share float64) time.Duration {
	return slices.Sorted(slices.Values(times))[min(len(times)-1, int(share*float64(len(times))))]
}

func median(times []time.Duration) time.Duration { return quantile(times, 0.5) }

func ms(d time.Duration) string {
	if d < 100*time.Millisecond {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%d ms", d.Milliseconds())
}

// verdict fails the test if a target is missed, and returns the mark for its line.
func verdict(t *testing.T, holds bool) string {
	if holds {
		return "ok"
	}
	t.Fail()
	return "MISSED"
}

// within prints a time beside its budget.
func within(t *testing.T, what string, took, budget time.Duration) {
	fmt.Printf("%-62s %9s  at most %8s  %s\n", what, ms(took), ms(budget), verdict(t, took <= budget))
}

// note prints a time that has no budget.
func note(what string, took time.Duration) { fmt.Printf("%-62s %9s\n", what, ms(took)) }
