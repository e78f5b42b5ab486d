package browser

import (
	"path/filepath"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// These methods act as a user does, and do not wait for the result: follow them with Settle or a Wait.

// Press presses keys, each a character or a constant of chromedp's package kb.
func (tab *Tab) Press(keys string, modifiers ...chromedp.Modifier) {
	tab.t.Helper()
	Run(tab, chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// Type puts text where the focus is, in place of the selection.
func (tab *Tab) Type(text string) {
	tab.t.Helper()
	Call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// reach gives the middle of the element that matches args[0] and has the text args[1] in it,
// or null while there is none, or it is disabled or covered.
const reach = `(() => {
	const element = [...document.querySelectorAll(args[0])].find((e) => e.textContent.includes(args[1]) && e.checkVisibility({ visibilityProperty: true }));
	if (!element || element.disabled) return null;
	element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
	const box = element.getBoundingClientRect();
	const middle = [box.x + box.width / 2, box.y + box.height / 2];
	return element.contains(document.elementFromPoint(...middle)) ? middle : null;
})()`

// Click clicks the first visible element that matches, once the pointer can reach it.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.ClickText(selector, "")
}

// ClickText clicks the first visible element that matches and contains a text.
func (tab *Tab) ClickText(selector, text string) {
	tab.t.Helper()
	var at []float64
	if !until(func() bool { at = Eval[[]float64](tab, reach, selector, text); return at != nil }) {
		tab.t.Fatalf("%s %q is missing, disabled or covered; the page says:\n%s", selector, text, tab.Text("body"))
	}
	Run(tab, chromedp.MouseClickXY(at[0], at[1]))
}

// Set gives a select, a slider or a field a value, and fires the events that a user's change would.
func (tab *Tab) Set(selector, value string) {
	tab.t.Helper()
	tab.WaitFor(selector)
	if !Eval[bool](tab, `(() => {
		const field = document.querySelector(args[0]);
		field.value = args[1];
		return field.value === args[1] && ["input", "change"].every((kind) => field.dispatchEvent(new Event(kind, { bubbles: true })));
	})()`, selector, value) {
		tab.t.Fatalf("%s does not take the value %q; the page says:\n%s", selector, value, tab.Text("body"))
	}
}

// Drop drags files and folders from the disk onto the middle of the window. When it returns the
// page has seen the drop.
func (tab *Tab) Drop(paths ...string) {
	tab.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, DragOperationsMask: 1}
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		tab.must(err)
		data.Files = append(data.Files, absolute)
	}
	middle := Eval[[]float64](tab, `(
		globalThis.dropSeen = false,
		addEventListener("drop", () => (globalThis.dropSeen = true), { capture: true, once: true }),
		[innerWidth / 2, innerHeight / 2])`)
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		Call(tab, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: middle[0], Y: middle[1], Data: data})
	}
	tab.Wait("globalThis.dropSeen")
}
