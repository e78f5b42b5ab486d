package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
	"github.com/mrplay/mrplay/internal/server"
	"github.com/mrplay/mrplay/internal/share"
)

// audit fails the test for each violation that axe-core finds in the page, or in its dialog if one is open.
func (u user) audit(what string) {
	u.t.Helper()
	for _, violation := range browser.Eval[[]string](u.Tab, `
		Promise.allSettled(document.getAnimations().filter((a) => a.effect.getComputedTiming().endTime < Infinity).map((a) => a.finished))
		.then(() => axe.run(document.querySelector("dialog[open]") ?? document, { resultTypes: ["violations"], preload: false }))
		.then(({ violations }) => violations.flatMap((v) => v.nodes.slice(0, 3).map((n) => [v.id, n.html, n.failureSummary].join("\n"))))`) {
		u.t.Errorf("%s: %s", what, violation)
	}
}

// dialogs are the clicks that open each dialog, from the last step of the opening lesson.
var dialogs = map[string][]string{
	"help":         {control("menu", "main"), control("help")},
	"settings":     {control("settings")},
	"breakpoints":  {control("menu", "jump"), control("breakpoints")},
	"files":        {control("files")},
	"edit":         {control("new-file")},
	"newSource":    {control("new-source")},
	"viewer":       {control("view", "/job/output/part-r-00000")},
	"viewer input": {control("view", "/job/input/poem.txt")},
	"browse":       {control("browse")},
	"lineage":      {control("lineage")},
	"share":        {control("share")},
	"publish":      {control("share"), control("publish") + ":enabled"},
	"forget":       {control("menu", "main"), control("forget")},
	"export":       {control("menu", "main"), control("export")},
}

func TestAxeFindsNoViolation(t *testing.T) {
	t.Parallel()
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	if err != nil {
		t.Fatal("npm ci installs axe-core:", err)
	}
	publishing := serveUntilEnd(t, server.Handler(builtSite, share.Service{Store: share.Folder(t.TempDir()), Token: "chalk"}))
	for _, look := range [][2]string{{"en", "light"}, {"en", "dark"}, {"zh", "light"}, {"zh", "dark"}} {
		t.Run(look[0]+" "+look[1], func(t *testing.T) {
			u := visitAt(t, publishing.URL+"/?lang="+look[0], fmt.Sprintf("localStorage.setItem('mrplay.theme', %q)", look[1]))
			browser.Call(u.Tab, runtime.Evaluate, runtime.EvaluateParams{Expression: string(axe)})
			u.equal("the theme", u.Attr("html", "data-theme"), look[1])
			u.audit("the first step")
			u.breakAt("PackMapper.java", "context.write")
			u.do("menu", "main")
			name, saved := u.Download(control("save"))
			u.dropFiles(name, string(saved)) // only a workspace of one's own can be deleted
			u.choose("reducers", "2")
			u.toEnd()
			u.audit("the last step")
			for name, clicks := range dialogs {
				for _, selector := range clicks {
					u.WaitFor(selector)
					u.Click(selector)
					u.Settle()
				}
				u.WaitFor("dialog[open]")
				u.audit(name)
				u.do("close")
			}
			if look[0] == "en" && look[1] == "light" || look[0] == "zh" && look[1] == "dark" {
				u.auditOtherStates()
			}
		})
	}
}

func (u user) auditOtherStates() {
	u.press(kb.Home + kb.F8)
	u.do("menu", "jump")
	u.audit("the ladder, and a menu")
	for phase, tab := range map[string]string{"sort": "counters", "shuffle": "hints", "reduce": "stack"} {
		u.do("phase", phase)
		u.do("tab", tab)
		u.audit(phase)
	}
	u.drop(casesDir+"/mistake-map-key-type/src", casesDir+"/mistake-map-key-type/input")
	u.audit("a failure")
	u.dropFiles("Broken.java", mainOf("Broken", "int n = ;"))
	u.audit("a compile error")
}

// tabTo presses Tab until the focus is on an element that matches.
func (u user) tabTo(selector string) {
	u.t.Helper()
	var passed []string
	for !browser.Eval[bool](u.Tab, "document.activeElement.matches(args[0])", selector) {
		if browser.Eval[bool](u.Tab, `document.activeElement.matches(".cm-content")`) {
			u.Press(kb.Escape) // in the editor Tab indents
		}
		u.Press(kb.Tab)
		if passed = append(passed, browser.Eval[string](u.Tab, "((e) => e.dataset.do ?? e.tagName)(document.activeElement)")); len(passed) == 150 {
			u.t.Fatalf("Tab does not reach %s, but only %s", selector, strings.Join(passed, " "))
		}
	}
}

func TestAllByKeyboard(t *testing.T) {
	u := visit(t, "")
	u.equal("the narration's announcement", u.Attr(testID("narration"), "aria-live"), "polite")
	use := func(action string, arg ...string) {
		t.Helper()
		u.tabTo(control(action, arg...))
		u.press(kb.Enter)
	}
	use("new-file")
	u.Type("typed")
	u.tabTo("dialog .primary")
	u.press(kb.Enter)
	u.equal("the focus after a dialog", u.Count("[data-do=new-file]:focus"), 1)
	u.sees("#input", "new.txt")

	u.tabTo(`[data-do=source][data-arg$="PackMapper.java"]`)
	u.press(kb.Enter)
	u.tabTo(".cm-content")
	u.Press(kb.End, chromedp.ModifierCtrl)
	u.Press(kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + kb.F9 + kb.Escape)
	u.press(kb.F8)
	u.equal("the breakpoint", u.runningLine(), "context.write(path, bytes);")
	u.choose("level", "2")
	u.press(kb.Home + kb.ArrowRight) // in main, whose args can be opened
	u.tabTo("[data-do=expand]")
	u.press(" ")
	u.equal("opened variables", u.Count("[data-do=expand][aria-expanded=true]:focus"), 1)

	use("menu", "jump")
	u.tabTo(".menu [data-arg=last]")
	u.press(kb.Enter)
	u.equal("the focus after a menu", u.Count("[data-do=menu][data-arg=jump]:focus"), 1)
	use("lineage")
	u.press(kb.Escape)
	u.Wait(`!document.querySelector("dialog[open]")`)
	u.tabTo(partFile)
	u.equal("the focus shows", browser.Eval[bool](u.Tab, `getComputedStyle(document.activeElement).outlineStyle !== "none"`), true)
	if _, data := u.DownloadBy(func() { u.Press(kb.Enter) }); !strings.Contains(string(data), "typed") {
		t.Errorf("the output is %q", data)
	}
	u.equal("controls that Tab cannot reach", browser.Eval[[]string](u.Tab, `[...document.querySelectorAll("[data-do]:not(form)")].filter((e) => e.tabIndex < 0).map((e) => e.outerHTML)`), []string{})
}
