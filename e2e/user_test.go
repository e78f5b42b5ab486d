package e2e

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/mrplay/mrplay/conformance"
	"github.com/mrplay/mrplay/e2e/browser"
	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/view"
)

// user is someone at a tab. Each of their actions waits until the page has settled.
type user struct {
	*browser.Tab
	t *testing.T
}

// visit opens the page in a fresh profile, and lets the test run beside others. Scripts run before the page's own.
func visit(t *testing.T, query string, scripts ...string) user {
	t.Helper()
	return visitAt(t, siteURL+query, scripts...)
}

func visitAt(t *testing.T, address string, scripts ...string) user {
	t.Helper()
	t.Parallel()
	u := user{chrome.NewTab(t), t}
	for _, script := range scripts {
		u.OnLoad(script)
	}
	u.Go(address)
	return u
}

// part runs a subtest in the same tab, with the lesson as it first was. A tab is slow to open.
func (u user) part(name string, test func(u user)) {
	u.t.Run(name, func(t *testing.T) {
		u := user{u.For(t), t}
		if u.Count("dialog[open]") > 0 {
			u.do("close")
		}
		u.fromMenu("reset")
		test(u)
	})
}

func (u user) equal(what string, got, want any) {
	u.t.Helper()
	if difference := cmp.Diff(want, got, cmpopts.EquateEmpty()); difference != "" {
		u.t.Errorf("%s (-want +got):\n%s", what, difference)
	}
}

func testID(id string) string { return "[data-testid=" + id + "]" }

// control matches the controls for an action, with an argument if one is given.
func control(action string, arg ...string) string {
	selector := "[data-do=" + action + "]"
	for _, arg := range arg {
		selector += "[data-arg=" + strconv.Quote(arg) + "]"
	}
	return ":is(dialog[open], body:not(:has(dialog[open]))) " + selector
}

func (u user) do(action string, arg ...string) {
	u.t.Helper()
	u.Click(control(action, arg...))
	u.Settle()
}

func (u user) choose(action, value string) {
	u.t.Helper()
	u.Set(control(action), value)
	u.Settle()
}

func (u user) fromMenu(action string) {
	u.t.Helper()
	u.do("menu", "main")
	u.do(action)
}

func (u user) press(keys string, modifiers ...chromedp.Modifier) {
	u.t.Helper()
	u.Press(keys, modifiers...)
	u.Settle()
}

// submit fills in the open dialog's fields, given as name, value, name, value, and sends it.
func (u user) submit(fields ...string) {
	u.t.Helper()
	for field := range slices.Chunk(fields, 2) {
		u.Set("dialog [name="+strconv.Quote(field[0])+"]", field[1])
	}
	u.Click("dialog form button.primary:not([type=button])")
	u.Settle()
}

func (u user) settings(fields ...string) {
	u.t.Helper()
	u.do("settings")
	u.submit(fields...)
}

func (u user) drop(paths ...string) {
	u.t.Helper()
	u.Drop(paths...)
	u.Settle()
}

// dropFiles drops files and folders, given as path, content, path, content.
func (u user) dropFiles(pairs ...string) {
	u.t.Helper()
	u.drop(u.within(u.folder(pairs...))...)
}

// folder writes files, given as path, content, path, content, into a new folder.
func (u user) folder(pairs ...string) string {
	u.t.Helper()
	dir := u.t.TempDir()
	for pair := range slices.Chunk(pairs, 2) {
		file := filepath.Join(dir, pair[0])
		u.must(os.MkdirAll(filepath.Dir(file), 0o777))
		u.must(os.WriteFile(file, []byte(pair[1]), 0o666))
	}
	return dir
}

// within returns the paths of all that is in a folder.
func (u user) within(dir string) (paths []string) {
	u.t.Helper()
	entries, err := os.ReadDir(dir)
	u.must(err)
	for _, entry := range entries {
		paths = append(paths, filepath.Join(dir, entry.Name()))
	}
	return paths
}

func (u user) must(err error) {
	u.t.Helper()
	if err != nil {
		u.t.Fatal(err)
	}
}

func (u user) position() int {
	u.t.Helper()
	return u.timeline("aria-valuenow")
}

func (u user) timeline(attribute string) int {
	u.t.Helper()
	n, err := strconv.Atoi(u.Attr(testID("timeline"), attribute))
	if err != nil {
		u.t.Fatalf("there is no timeline; the page is %s, and says:\n%s", u.State(), u.Text("body"))
	}
	return n
}

// inputs returns the paths of the files on the input panel, beneath the input folder and sorted.
func (u user) inputs() []string {
	u.t.Helper()
	paths := u.Attrs("#input [data-do=view]", "data-arg")
	for i := range paths {
		paths[i] = strings.TrimPrefix(paths[i], "/job/input/")
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// sees checks that an element has each of some texts in it.
func (u user) sees(selector string, texts ...string) {
	u.t.Helper()
	got := browser.Eval[string](u.Tab, `[...document.querySelectorAll(args[0])].map((e) => e.textContent).join("\n")`, selector)
	for _, text := range texts {
		if !strings.Contains(got, text) {
			u.t.Errorf("%s says %q, want %q in it", selector, got, text)
		}
	}
}

// isTold waits for a notice: an English sentence of the catalogue, with its arguments.
func (u user) isTold(id string, args ...string) {
	u.t.Helper()
	u.Wait(`document.querySelector("[data-testid=notice]")?.textContent.includes(args[0])`, english(id, args...))
}

func english(id string, args ...string) string {
	return catalogue.Load("en").Text(view.Say(id, args...))
}

// output runs to the end, and downloads the first reducer's file.
func (u user) output() string {
	u.t.Helper()
	u.toEnd()
	_, data := u.Download(partFile)
	return string(data)
}

func (u user) toEnd() {
	u.t.Helper()
	browser.Eval[bool](u.Tab, "!document.activeElement.blur()") // End means something else in a field
	u.press(kb.End)
}

// written runs to the end, and downloads all that the run wrote.
func (u user) written() map[string][]byte {
	u.t.Helper()
	files := map[string][]byte{}
	if u.toEnd(); u.Count(testID("download-all")) == 0 {
		return files
	}
	_, data := u.Download(testID("download-all"))
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	u.must(err)
	for _, file := range archive.File {
		files[file.Name], err = fs.ReadFile(archive, file.Name)
		u.must(err)
	}
	return files
}

const casesDir = "../conformance/cases"

// getsHadoopsBytes downloads each output file by itself, and compares them with those of a conformance case.
func (u user) getsHadoopsBytes(name string) {
	u.t.Helper()
	c, err := conformance.Load(os.DirFS(casesDir), name)
	u.must(err)
	u.toEnd()
	got := map[string][]byte{}
	for _, file := range u.Attrs(testID("download"), "data-name") {
		_, got["output/"+file] = u.Download(testID("download") + "[data-name=" + strconv.Quote(file) + "]")
	}
	u.equal("differences from Hadoop", conformance.DiffFiles(got, c.Expected.Files), []string{})
}

// variable returns the value that the inspector shows for a variable.
func (u user) variable(name string) string {
	u.t.Helper()
	return u.Attr("[data-var="+strconv.Quote(name)+"] .text", "title")
}

// runningLine returns the text of the line that the editor marks.
func (u user) runningLine() string {
	u.t.Helper()
	u.WaitFor(".sheet.shown .running") // the editor draws it once it has scrolled there
	return strings.TrimSpace(u.Text(".sheet.shown .running"))
}

// find puts the editor's cursor on a text, by searching for it, and selects it.
func (u user) find(file, text string) {
	u.t.Helper()
	u.Click("#code [data-do=source][data-arg$=" + strconv.Quote(file) + "]")
	browser.Eval[bool](u.Tab, `!document.querySelector(".cm-content").focus()`)
	u.shortcut("f")
	u.WaitFor(".cm-search input:focus")
	u.Type(text)
	u.Press(kb.End + kb.Enter + kb.Escape) // the search takes the field's text when a key goes up
	u.Wait(`document.activeElement.matches(".cm-content") && getSelection().toString() === args[0]`, text)
}

// replace types over a text in a source file.
func (u user) replace(file, old, text string) {
	u.t.Helper()
	u.find(file, old)
	u.Type(text)
	u.Wait(`document.querySelector("html[data-stale=true], html[data-state=error]")`)
}

// breakAt toggles the breakpoint of the line with a text, and leaves the editor.
func (u user) breakAt(file, text string) {
	u.t.Helper()
	u.find(file, text)
	u.Press(kb.F9 + kb.Escape + kb.Escape)
	u.Wait(`!document.activeElement.matches(".cm-content")`)
}

// shortcut presses a key with Ctrl, or on a Mac with Command.
func (u user) shortcut(key string) {
	u.t.Helper()
	modifier := chromedp.ModifierCtrl
	if browser.Eval[bool](u.Tab, `navigator.platform.startsWith("Mac")`) {
		modifier = chromedp.ModifierMeta
	}
	u.press(key, modifier)
}

// paste pastes text outside any field.
func (u user) paste(text string) {
	u.t.Helper()
	browser.Eval[bool](u.Tab, `((data) => (data.setData("text/plain", args[0]), document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: data }))))(new DataTransfer())`, text)
	u.Settle()
}

// fits checks that the page needs no scrolling.
func (u user) fits() {
	u.t.Helper()
	u.equal("the page's size", browser.Eval[[]int](u.Tab, "((e) => [e.scrollWidth, e.scrollHeight])(document.documentElement)"), []int{browser.Width, browser.Height})
}
