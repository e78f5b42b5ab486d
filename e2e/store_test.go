package e2e

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
	"github.com/mrplay/mrplay/lessons"
)

// awaitStored waits until a workspace in the browser's store has a text in its manifest.
func (u user) awaitStored(text string) {
	u.t.Helper()
	u.Wait("(await mrplay.store.list()).some((w) => w.manifest.includes(args[0]))", text)
}

// work changes each part of the workspace.
func (u user) work() {
	u.t.Helper()
	u.countInJava()
	u.settings("properties", "mapreduce.output.textoutputformat.separator==")
	u.replace("Count.java", "new IntWritable(1)", "new IntWritable(5)")
	u.breakAt("Count.java", "sum += count.get();")
}

// hasWork checks for all that work did.
func (u user) hasWork() {
	u.t.Helper()
	u.equal("the output", u.output(), "be=10\nnot=5\nor=5\nto=10\n")
	u.press(kb.Home + kb.F8)
	u.equal("the breakpoint", u.runningLine(), "sum += count.get();")
}

func TestWorkSurvivesAReloadAndAnotherLesson(t *testing.T) {
	u := visit(t, "")
	u.work()
	u.awaitStored("breakpoints")
	u.Reload()
	u.hasWork()

	other := lessons.All()[1]
	u.replace("Count.java", "int sum = 0;", "int sum = 0; // just typed")
	u.choose("lesson", other.ID)
	u.sees("#code", other.Workspace().Sources[0].Path)
	u.awaitStored("just typed")
	u.Go(siteURL + "?lesson=" + lessons.All()[0].ID)
	u.hasWork()
	u.sees(".cm-content", "just typed")
}

func TestAWorkspaceIsSavedAndOpenedAsOneFile(t *testing.T) {
	u := visit(t, "")
	u.work()
	u.do("menu", "main")
	name, saved := u.Download(control("save"))
	u.fromMenu("reset")
	u.dropFiles("mine.txt", "mine")
	u.dropFiles(name, string(saved[:len(saved)/2]))
	u.isTold("problem.damaged")
	u.dropFiles(name, string(saved))
	u.hasWork()
	u.choose("lesson", lessons.All()[0].ID)
	u.equal("the other work", u.inputs(), []string{"mine.txt"})
	u.drop("../internal/workspace/testdata/formats/workspace-1.mrplay")
	u.sees("#input", "诗.txt")
}

func TestASecondTabKeepsACopyOfItsOwn(t *testing.T) {
	first := visit(t, "")
	second := user{first.Sibling(siteURL), t}
	second.dropFiles("second.txt", "2")
	second.awaitStored("second.txt")
	first.dropFiles("first.txt", "1")
	first.isTold("notice.forked")
	first.awaitStored("first.txt")
	for name, u := range map[string]user{"first.txt": first, "second.txt": second} {
		u.Reload()
		u.equal("the input", u.inputs(), []string{name})
	}
}

func TestAFullStoreLosesNothingSilently(t *testing.T) {
	u := visit(t, "")
	origin := strings.TrimSuffix(siteURL, "/")
	browser.Call(u.Tab, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(1.0)})
	noise := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	u.choose("job", "wordcount")
	u.dropFiles("a.txt", "to be or not to be", "_noise", string(noise))
	u.Wait(`document.querySelector("[data-testid=notice]")?.textContent.includes("Quota")`)
	u.equal("leaving is allowed", browser.Eval[bool](u.Tab, `dispatchEvent(new Event("beforeunload", { cancelable: true }))`), false)
	u.do("menu", "main")
	name, saved := u.Download(control("save"))

	elsewhere := user{chrome.Open(t, siteURL), t}
	elsewhere.dropFiles(name, string(saved))
	elsewhere.equal("the output", elsewhere.output(), countedWords)
}

func TestThePageWorksWithNoStore(t *testing.T) {
	u := visit(t, "", `for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get() { throw new DOMException("no storage here", "SecurityError"); } })`)
	u.countWords()
	u.Wait(`document.querySelector("[data-testid=notice]")?.textContent.includes("no storage here")`)
	u.do("dismiss")
	u.equal("the output", u.output(), countedWords)
}
