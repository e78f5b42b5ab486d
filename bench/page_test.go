//go:build bench

package bench

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
)

const frame = 16 * time.Millisecond

// TestPage holds what a user does in the page to its budgets.
func TestPage(t *testing.T) {
	fmt.Println("\nThe page")
	t.Run("lesson", timeLesson)
	t.Run("drop", func(t *testing.T) {
		timeDrop(t, "3 small files: drop to ready", threeFiles.input, "", 100*time.Millisecond)
		timeDrop(t, "1,000 files of 2 KB: drop to ready", manyFiles.input, "", time.Second)
		timeDrop(t, "20 MB word count in Go: drop to ready", text(20), "wordcount", 1500*time.Millisecond)
	})
	t.Run("edit", timeEdit)
	t.Run("large", timeLargeRun)
}

// timeDrop drops files on the opening lesson, or on a built-in job.
func timeDrop(t *testing.T, what string, in input, builtin string, budget time.Duration) {
	dir := in.write(t, 1)
	within(t, what, median(repeat(t, func(t *testing.T) time.Duration {
		tab := open(t, siteURL)
		if builtin != "" {
			tab.Set("[data-do=job]", builtin)
			tab.Settle()
		}
		pause()
		ready, _ := dropInput(t, tab, dir)
		return ready
	})), budget)
}

func timeSteps(t *testing.T, tab *browser.Tab, where string) {
	for _, move := range [][2]string{{"forwards", "ArrowRight"}, {"back", "ArrowLeft"}} {
		times := make([]time.Duration, 60)
		for i := range times {
			times[i] = timed(tab, "stopwatch.time(() => stopwatch.press(args[0]))", move[1])
		}
		within(t, fmt.Sprintf("%s: a step %s, 9 in 10 (median %s)", where, move[0], ms(median(times))), quantile(times, 0.9), frame)
	}
}

// slowestJump moves the slider to shares of the run.
func slowestJump(tab *browser.Tab, shares ...float64) (slowest time.Duration) {
	for _, share := range shares {
		slowest = max(slowest, timed(tab, "stopwatch.time(() => stopwatch.seek(args[0]))", share))
	}
	return slowest
}

func timeLesson(t *testing.T) {
	tab := open(t, siteURL)
	pause()
	timeSteps(t, tab, "Opening lesson")
	tab.Click("[data-do=share]")
	tab.Wait(`document.querySelector("#share-link")?.value`)
	link := tab.Attr("#share-link", "value")
	tab.Go(siteURL + "?lang=en") // or the link would only change the fragment
	tab.Go(link)
	note("Opening a link, with the site cached", timed(tab, "stopwatch.loaded"))

	var slowest time.Duration
	lessons := slices.DeleteFunc(tab.Attrs("[data-do=lesson] option", "value"), func(id string) bool { return id == "" })
	for _, id := range lessons {
		tab.Set("[data-do=lesson]", id)
		if tab.Settle(); tab.Count("[data-testid=timeline]") > 0 {
			slowest = max(slowest, slowestJump(tab, 0.95, 0.2, 0.7, 0.5, 1, 0))
		}
	}
	within(t, fmt.Sprintf("The slowest of six jumps in each of %d lessons", len(lessons)), slowest, 50*time.Millisecond)
}

func timeEdit(t *testing.T) {
	tab := openJob(t, threeFiles)
	tab.Press(kb.End)
	tab.Settle()
	edit := func() {
		tab.Click(".cm-scroller")
		tab.Press(kb.End, chromedp.ModifierCtrl)
		tab.Type("\n// edited")
	}
	var compiles, results []time.Duration
	for range 5 {
		browser.Eval[bool](tab, "(stopwatch.compiled = stopwatch.request(), true)")
		edit()
		compiles = append(compiles, timed(tab, "stopwatch.compiled"))
		edit()
		results = append(results, timed(tab, `stopwatch.time(() => stopwatch.press("Enter", true))`))
		tab.WaitFor("[data-testid=download]")
		pause()
	}
	within(t, "Five-file job: compile after an edit", median(compiles), 50*time.Millisecond)
	within(t, "Five-file job: edit to new result", median(results), 200*time.Millisecond)
}

func timeLargeRun(t *testing.T) {
	dir := text(20).write(t, 1)
	tab := openJob(t, wordCount)
	run, _ := dropInput(t, tab, dir)
	pause()
	within(t, "20 MB word count in Java: the slowest jump, against the run", slowestJump(tab, 0.99, 0.7, 0.3), run)
	timeSteps(t, tab, "... in its map")
	slowestJump(tab, 0.9)
	timeSteps(t, tab, "... in its reduce")
	tab.Press(kb.End)
	tab.WaitFor("[data-do=lineage]")
	note("... the lineage of an output record", timed(tab, `stopwatch.time(() => document.querySelector("[data-do=lineage]").click())`))
	tab.WaitFor("[data-testid=lineage-inputs]")
}
