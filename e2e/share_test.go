package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
	"github.com/mrplay/mrplay/internal/server"
	"github.com/mrplay/mrplay/internal/share"
	"github.com/mrplay/mrplay/internal/workspace"
)

// shownStep is what two tabs at the same step have in common.
func shownStep(tab *browser.Tab) string {
	return fmt.Sprintf("%s of %s: %s", tab.Attr("[data-testid=timeline]", "aria-valuenow"), tab.Attr("[data-testid=timeline]", "aria-valuemax"), tab.Text("#narration"))
}

func wantStep(t *testing.T, tab *browser.Tab, want string) {
	t.Helper()
	if got := shownStep(tab); got != want {
		t.Errorf("the step is\n%s, want\n%s", got, want)
	}
}

// sharedText returns one of the Share dialog's fields, and leaves the dialog open.
func sharedText(tab *browser.Tab, field string) string {
	tab.Click("[data-do=share]")
	tab.Wait(`document.querySelector("[data-do=publish]").previousElementSibling.textContent`)
	return tab.Attr(field, "value")
}

func storedWorkspaces(tab *browser.Tab) int {
	return browser.Eval[int](tab, "(await mrplay.store.list()).length")
}

// stepIn goes some way into the run.
func stepIn(tab *browser.Tab) string {
	tab.Press(strings.Repeat(kb.ArrowRight, 9))
	tab.Settle()
	return shownStep(tab)
}

func TestLinkOpensAtTheSameStepAndOverwritesNothing(t *testing.T) {
	sender := chrome.Open(t, siteURL)
	sender.Drop(fileOf(t, "sent.txt", "one two\n"))
	sender.Settle()
	sender.Set("[data-do=level]", "1")
	sender.Settle()
	step, link := stepIn(sender), sharedText(sender, "#share-link")

	receiver := chrome.Open(t, siteURL)
	receiver.Drop(fileOf(t, "mine.txt", "three\n"))
	receiver.Wait("(await mrplay.store.list()).length === 1")
	own := browser.Eval[string](receiver, "location.href")
	receiver.Go(link)
	wantStep(t, receiver, step)
	receiver.Wait("(await mrplay.store.list()).length === 2")
	for _, visit := range []struct{ address, file string }{{browser.Eval[string](receiver, "location.href"), "sent.txt"}, {own, "mine.txt"}} {
		if receiver.Go(visit.address); !strings.Contains(receiver.Text("#input"), visit.file) {
			t.Errorf("%s has no %s", visit.address, visit.file)
		}
	}
	if n := storedWorkspaces(receiver); n != 2 {
		t.Errorf("%d workspaces are stored", n)
	}
}

func TestLinkKeepsTheSeedTheClockAndAStepBeforeAFailure(t *testing.T) {
	sender := chrome.Open(t, siteURL)
	sender.Drop(fileOf(t, "Dice.java", `public class Dice {
  public static void main(String[] args) {
    System.out.println(Math.random() + " " + System.currentTimeMillis());
    int sides = 0;
    sides *= 2;
    System.out.println(6 / sides);
  }
}`))
	sender.Settle()
	sender.Set("[data-do=level]", "2")
	sender.Settle()
	sender.Press(kb.ArrowLeft)
	sender.Settle()
	printed := func(tab *browser.Tab) string {
		tab.Click("[data-do=tab][data-arg=console]")
		return tab.Text(".console")
	}
	want, step := printed(sender), shownStep(sender)
	receiver := chrome.Open(t, sharedText(sender, "#share-link"))
	wantStep(t, receiver, step)
	if got := printed(receiver); got != want || !strings.HasPrefix(got, "0.") && !strings.Contains(got, "E-") {
		t.Errorf("it printed %q, want %q", got, want)
	}
}

func TestLinksOfEveryVersionAndBadOnes(t *testing.T) {
	fixtures, _ := filepath.Glob("../internal/workspace/testdata/formats/link-*.txt")
	tab := chrome.Open(t, siteURL+"#w=AXic")
	if notice := tab.Text("[data-testid=notice]"); !strings.Contains(notice, "damaged or was cut short") || tab.State() != "ready" || len(fixtures) == 0 {
		t.Errorf("the page is %s, and says %q; the fixtures are %q", tab.State(), notice, fixtures)
	}
	for fragment, message := range map[string]string{
		"#w=" + workspace.LinkText([]byte{9}):                              "newer mrplay",
		"#w=" + workspace.LinkText(make([]byte, workspace.MaxLinkBytes+1)): "more than 1 MB",
	} {
		browser.Eval[string](tab, "(location.hash = args[0]).slice(0, 1)", fragment)
		tab.Wait(`document.querySelector("[data-testid=notice]").innerText.includes(args[0])`, message)
	}
	for _, fixture := range fixtures { // pasted, as a link that another copy of mrplay made has to be
		text, _ := os.ReadFile(fixture)
		browser.Eval[bool](tab, `((data) => (data.setData("text/plain", args[0]), document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data }))))(new DataTransfer())`,
			"file:///E:/mrplay.html#w="+string(text))
		if tab.Settle(); !strings.Contains(tab.Text("#input"), "诗.txt") || tab.State() != "ready" {
			t.Errorf("%s shows %q", fixture, tab.Text("#input"))
		}
	}
	tab.Drop(fileOf(t, "big.txt", strings.Repeat("x", workspace.MaxLinkBytes)))
	tab.Settle()
	if tab.Click("[data-do=share]"); !strings.Contains(tab.Text("dialog"), "at most 1 MB") || tab.Count("#share-link") > 0 {
		t.Errorf("the dialog says %q", tab.Text("dialog"))
	}
}

func TestEmbeddedPageFitsItsFrameAndStoresNothing(t *testing.T) {
	tab := chrome.Open(t, siteURL)
	step, frame := stepIn(tab), sharedText(tab, "#share-embed")
	mux := http.NewServeMux()
	mux.Handle("/", server.Static(builtSite))
	mux.HandleFunc("/course", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">`, strings.Replace(frame, siteURL, "/", 1))
	})
	course := serveUntilEnd(t, mux)
	tab.Go(course.URL)
	for range 2 {
		browser.Run(tab, chromedp.Navigate(course.URL+"/course"))
		tab.Wait(`frames[0].document.documentElement?.dataset.state === "ready"`)
		if got := browser.Eval[string](tab, `frames[0].document.getElementById("narration").innerText`); got == "" || !strings.HasSuffix(step, got) {
			t.Errorf("the frame says %q, want %s", got, step)
		}
	}
	if size := browser.Eval[string](tab, "((e) => `${e.scrollWidth}x${e.scrollHeight}`)(frames[0].document.documentElement)"); size != "960x540" {
		t.Errorf("the page takes %s", size)
	}
	if tab.Go(course.URL); storedWorkspaces(tab) != 0 {
		t.Error("the frame stored a workspace")
	}
}

func serveUntilEnd(t *testing.T, handler http.Handler) *httptest.Server {
	s := httptest.NewServer(handler)
	t.Cleanup(s.Close)
	return s
}

// publish makes a short link in a tab, first with a wrong token.
func publish(t *testing.T, tab *browser.Tab, token string) string {
	t.Helper()
	sharedText(tab, "#share-link")
	tab.Click("[data-do=publish]")
	if says := tab.Text("dialog"); !strings.Contains(says, "input/poem.txt") || !strings.Contains(says, "Anyone who has the link") {
		t.Errorf("before the upload it says %q", says)
	}
	tab.Click("[name=token]")
	tab.Type(token[:1])
	tab.Press(kb.Enter)
	tab.Wait(`document.querySelector("dialog .error").innerText.includes("not this server's token")`)
	tab.Type(token[1:])
	tab.Press(kb.Enter)
	tab.Wait(`document.querySelector(".short-link img")?.naturalWidth`)
	wantFault(t, tab, "401")
	return tab.Text("#short-link")
}

func wantFault(t *testing.T, tab *browser.Tab, part string) {
	t.Helper()
	if faults := tab.TakeFaults(); len(faults) != 1 || !strings.Contains(faults[0], part) {
		t.Errorf("the faults are %q, want one with %s", faults, part)
	}
}

func TestClassroomOverPlainHTTP(t *testing.T) {
	host := serveUntilEnd(t, server.Handler(builtSite, share.Service{Store: share.Folder(t.TempDir()), Token: "chalk"}))
	address := strings.Replace(host.URL, "127.0.0.1", browser.ClassroomHost, 1) + "/"
	teacher := chrome.Open(t, address)
	if browser.Eval[bool](teacher, "isSecureContext") {
		t.Fatal("the browser trusts the host, so this would test nothing")
	}
	step := stepIn(teacher)
	teacher.Click("[data-do=share]")
	if teacher.Click("[data-do=copy]"); teacher.Text("[data-do=copy]") != "Copied" {
		t.Error("the link was not copied")
	}
	teacher.Click("dialog [data-do=close]")

	student := chrome.Open(t, publish(t, teacher, "chalk"))
	wantStep(t, student, step)
	packOneFile(t, student)
	if student.Go(address + "#s=0123456789ab"); !strings.Contains(student.Text("[data-testid=notice]"), "no such short link") {
		t.Errorf("an unknown key gives %q", student.Text("[data-testid=notice]"))
	}
	wantFault(t, student, "404")
}
