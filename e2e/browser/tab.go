package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// The size of a tab's viewport, in CSS pixels.
const (
	Width  = 1280
	Height = 720
)

// Tab is one page of the browser.
type Tab struct {
	t         testing.TB
	ctx       context.Context
	events    *events
	downloads string // the folder
}

// Open opens an address in a fresh profile, and waits until the page has settled.
func (b *Browser) Open(t testing.TB, address string) *Tab {
	t.Helper()
	tab := b.NewTab(t)
	tab.Go(address)
	return tab
}

// NewTab returns a blank tab in a fresh profile. It is closed when the test ends.
func (b *Browser) NewTab(t testing.TB) *Tab {
	t.Helper()
	downloads := t.TempDir()
	tab := newTab(t, b.ctx, chromedp.WithNewBrowserContext())
	tab.saveDownloadsIn(downloads)
	return tab
}

// Sibling opens an address in another tab of the same profile, and waits until the page has settled.
func (tab *Tab) Sibling(address string) *Tab {
	tab.t.Helper()
	other := newTab(tab.t, tab.ctx)
	other.downloads = tab.downloads
	other.Go(address)
	return other
}

func newTab(t testing.TB, parent context.Context, options ...chromedp.ContextOption) *Tab {
	t.Helper()
	tab := &Tab{t: t, events: &events{}}
	ctx, closeTab := chromedp.NewContext(parent, append(options, chromedp.WithListener(tab.events.record))...)
	tab.ctx = ctx
	t.Cleanup(closeTab)
	tab.must(chromedp.Do(ctx)) // without a deadline, which would become the tab's own
	t.Cleanup(func() {
		for _, fault := range tab.TakeFaults() {
			t.Error(fault)
		}
	})
	tab.Resize(Width, Height)
	return tab
}

// For returns the same tab, failing another test: a subtest that shares it.
func (tab *Tab) For(t testing.TB) *Tab {
	shared := *tab
	shared.t = t
	return &shared
}

func (tab *Tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func try[T any](tab *Tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, Patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Run runs any of chromedp's actions in a tab.
func Run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.t.Helper()
	result, err := try(tab, action)
	tab.must(err)
	return result
}

// Call sends a tab any command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	return Run(tab, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// Eval returns the value of a JavaScript expression, awaiting it if it is a promise.
// The expression sees the arguments as args[0], args[1] and so on.
func Eval[T any](tab *Tab, expression string, args ...any) T {
	tab.t.Helper()
	return Run(tab, evaluate[T](expression, args))
}

func evaluate[T any](expression string, args []any) chromedp.Action[T] {
	list, _ := json.Marshal(args) // they are strings and numbers
	return chromedp.Evaluate[T](fmt.Sprintf("(async (args) => (%s))(%s)", expression, list), chromedp.EvalAwaitPromise)
}

// OnLoad runs a script in every page that the tab loads from now on, before the page's own.
func (tab *Tab) OnLoad(script string) {
	tab.t.Helper()
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Go loads an address, and waits until the page has settled. Its host is the only one that the page may ask.
func (tab *Tab) Go(address string) {
	tab.t.Helper()
	tab.must(tab.events.allowHost(address))
	Run(tab, chromedp.Navigate(address))
	tab.Settle()
}

// Reload loads the page again, and waits until it has settled.
func (tab *Tab) Reload() {
	tab.t.Helper()
	Run(tab, chromedp.Reload())
	tab.Settle()
}

// Resize sets the size of the viewport.
func (tab *Tab) Resize(width, height int64) {
	tab.t.Helper()
	Run(tab, chromedp.EmulateViewport(width, height))
}

// until asks a question again and again, and reports whether the answer became yes.
func until(done func() bool) bool {
	ticker := time.NewTicker(5 * time.Millisecond)
	defer ticker.Stop()
	for deadline := time.Now().Add(Patience); !done(); <-ticker.C {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Wait waits until a JavaScript expression is truthy. Its arguments are as for Eval.
func (tab *Tab) Wait(expression string, args ...any) {
	tab.t.Helper()
	if !until(func() bool { return Eval[bool](tab, "Boolean(await ("+expression+"))", args...) }) {
		tab.t.Fatalf("never true: %s %q\nthe page is %s, and says:\n%s", expression, args, tab.State(), tab.Text("body"))
	}
}

// WaitFor waits until an element matches a selector.
func (tab *Tab) WaitFor(selector string) {
	tab.t.Helper()
	tab.Wait("document.querySelector(args[0])", selector)
}

// Settle waits until the page's state is ready or error.
func (tab *Tab) Settle() {
	tab.t.Helper()
	tab.WaitFor("html:is([data-state=ready], [data-state=error])")
}

// State returns the page's data-state hook.
func (tab *Tab) State() string {
	tab.t.Helper()
	return tab.Attr("html", "data-state")
}

// Attr returns an attribute of the first element that matches, or "" if there is none.
func (tab *Tab) Attr(selector, name string) string {
	tab.t.Helper()
	return Eval[string](tab, `document.querySelector(args[0])?.getAttribute(args[1]) ?? ""`, selector, name)
}

// Attrs returns an attribute of every element that matches.
func (tab *Tab) Attrs(selector, name string) []string {
	tab.t.Helper()
	return Eval[[]string](tab, `[...document.querySelectorAll(args[0])].map((e) => e.getAttribute(args[1]) ?? "")`, selector, name)
}

// Text returns the text of the first element that matches, as it is rendered, or "" if there is none.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	return Eval[string](tab, `document.querySelector(args[0])?.innerText ?? ""`, selector)
}

// Texts returns the text of every element that matches.
func (tab *Tab) Texts(selector string) []string {
	tab.t.Helper()
	return Eval[[]string](tab, `[...document.querySelectorAll(args[0])].map((e) => e.innerText ?? e.textContent)`, selector)
}

// Count returns how many elements match.
func (tab *Tab) Count(selector string) int {
	tab.t.Helper()
	return Eval[int](tab, `document.querySelectorAll(args[0]).length`, selector)
}

// Screenshot writes the viewport to a PNG file.
func (tab *Tab) Screenshot(file string) {
	tab.t.Helper()
	tab.must(os.WriteFile(file, Run(tab, chromedp.CaptureScreenshot()), 0o666))
}
