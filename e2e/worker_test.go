package e2e

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
)

//go:embed testdata/probe.js
var probe string

// stopEndless drops files whose run never ends, uses the page while it runs, and stops it.
func (u user) stopEndless(pairs ...string) {
	u.t.Helper()
	u.Drop(u.within(u.folder(pairs...))...)
	u.WaitFor(testID("progress"))
	u.Press("?")
	u.Click(control("close"))
	u.equal("the state", u.State(), "running")
	u.do("stop")
	u.equal("banners", u.Count(testID("stopped")), 1)
}

func TestRunsThatDoNotEnd(t *testing.T) {
	u := visit(t, "", probe)
	u.part("a loop", func(u user) {
		u.stopEndless("A.java", mainOf("A", "long n = 0;\nwhile (true)\nn++;"))
		last := u.variable("n")
		u.press(kb.ArrowLeft + kb.ArrowLeft)
		if before := u.variable("n"); before == last || before == "" {
			u.t.Errorf("n is %q at the last step, and %q two steps before", last, before)
		}
		u.press(kb.Home + kb.ArrowRight)
		u.equal("n at the start", u.variable("n"), "0")
	})
	u.part("a loop with no body", func(u user) {
		u.stopEndless("A.java", mainOf("A", "for (;;) {}"))
		u.equal("the line", u.runningLine(), "for (;;) {}")
	})
	u.part("a loop that catches everything and prints", func(u user) {
		u.stopEndless("A.java", mainOf("A", `while (true) try { System.out.println("again"); } catch (Throwable t) {}`))
		u.do("tab", "console")
		u.sees(testID("console"), "again\nagain\n")
		u.do("tab", "variables")
	})
	u.part("a loop in a job", func(u user) {
		u.stopEndless("Count.java", strings.Replace(countSource, "sum += count.get();", "while (sum >= 0) sum = count.get();", 1), "a.txt", "word")
		u.equal("where it is stuck", []string{u.rungStep().Frame, u.variable("sum")}, []string{"Count.Sums.reduce", "1"})
		u.do("phase", "map")
		u.sees("#flow", "map 0")
	})
	u.part("a new drop ends it", func(u user) {
		u.Drop(fileOf(u.t, "A.java", mainOf("A", "for (;;) {}")))
		u.WaitFor(testID("progress"))
		u.dropFiles("A.java", mainOf("A", `System.out.print("ended");`))
		u.equal("the console", u.printed(), "ended")
	})
	u.part("recursion", func(u user) {
		u.dropFiles("A.java", "public class A {\nstatic int down(int depth) {\nreturn down(depth + 1) + 1;\n}\npublic static void main(String[] args) {\ndown(0);\n}\n}")
		u.equal("the line", u.runningLine(), "return down(depth + 1) + 1;")
		deepest := u.variable("depth")
		if u.press(kb.ArrowLeft); len(deepest) < 4 || u.variable("depth") == deepest {
			u.t.Errorf("the depth is %q, and a step before %q", deepest, u.variable("depth"))
		}
		u.toEnd()
		u.sees(testID("failure"), "java.lang.StackOverflowError", "A.down(A.java:3)")
	})
	u.equal("workers started", browser.Eval[int](u.Tab, "probe.started"), 1)
}

func TestABacktrackingPatternCanBeStoppedAgainAndAgain(t *testing.T) {
	u := visit(t, "")
	for i := range 2 {
		u.Drop(fileOf(t, "A.java", mainOf("A", fmt.Sprintf(`"%s!".matches("((a+)+)+b");`, strings.Repeat("a", 50+i)))))
		u.do("stop")
		u.sees(testID("notice"), english("problem.forced"))
	}
	browser.Run(u.Tab, chromedp.Reload()) // which runs it again, before the worker has answered anything
	u.do("stop")
	u.dropFiles("A.java", mainOf("A", `System.out.print("ended");`))
	u.equal("the console", u.printed(), "ended")
}

func TestALongJobShowsProgressAndCanBeStopped(t *testing.T) {
	u := visit(t, "")
	slow := strings.Replace(countSource, "word.set(token);", `for (long i = 0; i < 1L << offset.get() / 10; i++) word.set(token);`, 1)
	u.Drop(u.within(u.folder("Count.java", slow, "a.txt", strings.Repeat("slower by\n", 60)))...)
	u.Wait(`((bar) => bar?.value > 0 && bar.value < 1)(document.querySelector("[data-testid=progress] progress"))`)
	u.do("stop")
	u.equal("banners and downloads", []int{u.Count(testID("stopped")), u.Count(testID("download"))}, []int{1, 0})
	u.press(kb.Home)
	u.do("move", "next-record")
	u.sees("[data-var=line]", "slower by")
}

func TestADeadWorkerIsRestarted(t *testing.T) {
	u := visit(t, "", probe)
	u.countInJava()
	step := stepIn(u.Tab)
	browser.Eval[bool](u.Tab, "!probe.crashWorker()")
	u.Wait("probe.started === 2")
	u.Settle()
	u.sees(testID("notice"), strings.TrimSuffix(english("problem.worker", "error", ""), "()"))
	wantStep(t, u.Tab, step)
	u.do("dismiss")
	u.equal("the output", u.output(), countedWords)
	u.equal("living workers", browser.Eval[int](u.Tab, "probe.living.size"), 1)
	u.TakeFaults() // the panic
}

func TestAHundredRunsLeakNothing(t *testing.T) {
	u := visit(t, "", probe)
	u.countInJava()
	u.dropFiles("b.txt", "kept\n", "_hidden", strings.Repeat("x", 2<<20))
	// Each run has new source and new data, and is left at a step for which the worker holds a paused replay.
	run := func(times int) {
		for i := range times {
			u.dropFiles("Count.java", fmt.Sprint(countSource, "//", i), "_more", strings.Repeat("y", 1<<20))
			u.shortcut("z")
			u.choose("level", fmt.Sprint(i%2))
		}
	}
	measure := func() map[string]int {
		browser.Call(u.Tab, heapprofiler.CollectGarbage, struct{}{})
		counters := browser.Call(u.Tab, memory.GetDOMCounters, struct{}{})
		return map[string]int{
			"workers": browser.Eval[int](u.Tab, "probe.started"), "nodes": int(counters.Nodes), "listeners": int(counters.JsEventListeners),
			"script MB": int(browser.Call(u.Tab, runtime.GetHeapUsage, struct{}{}).UsedSize) >> 20,
			"page MB":   browser.Eval[int](u.Tab, "memoryBytes()") >> 20, "worker MB": browser.Eval[int](u.Tab, "probe.workerBytes()") >> 20,
		}
	}
	run(20) // until the heaps have reached the size at which they are collected
	before := measure()
	run(30)
	after := measure()
	t.Log(before, after)
	for name, slack := range map[string]int{"workers": 0, "nodes": 500, "listeners": 20, "script MB": 2, "page MB": 16, "worker MB": 32} {
		if after[name] > before[name]+slack {
			t.Errorf("%s: %d after 40 runs, and %d after 100", name, before[name], after[name])
		}
	}
}
