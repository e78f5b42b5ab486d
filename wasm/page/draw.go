//go:build js && wasm

package main

import (
	"encoding/json"
	"syscall/js"

	"honnef.co/go/js/dom/v2"

	"github.com/mrplay/mrplay/internal/ui"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/wasm/bridge"
)

// element remembers its answers, because wrapping an element is slow.
func (b *browser) element(id string) dom.Element {
	if b.elements[id] == nil {
		b.elements[id] = b.document.GetElementByID(id)
	}
	return b.elements[id]
}

// Draw changes only what differs from the page before.
func (b *browser) Draw(page ui.Page) {
	was := b.drawn
	b.drawn = page
	b.drawEditor(page.Editor, was.Editor) // first, because it reads the layout, which is still valid
	if len(was.Listings) == 0 {
		for file, text := range page.Listings {
			b.editor.Call("prepare", file, text)
		}
	}
	for id, markup := range page.Regions {
		if markup != was.Regions[id] {
			b.glue.Call("morph", b.element(id).Underlying(), string(markup))
		}
	}
	for id, label := range page.Labels {
		if label != was.Labels[id] {
			b.element(id).SetAttribute("aria-label", label)
		}
	}
	if page.Dialog && !was.Dialog {
		b.element("dialog").Underlying().Call("showModal")
	} else if was.Dialog && !page.Dialog {
		b.element("dialog").Underlying().Call("close")
	}
	if page.Title != was.Title {
		b.document.SetTitle(page.Title)
	}
	for name, value := range page.Root {
		if value != was.Root[name] {
			b.element("root").SetAttribute(name, value)
		}
	}
}

func (b *browser) drawEditor(editor, was ui.Editor) {
	state, _ := json.Marshal(editor)
	if editor.File != was.File || editor.Text != was.Text {
		b.editor.Call("show", string(state), editor.Text)
	} else if string(state) != b.drawnEditor {
		b.editor.Call("show", string(state))
	}
	b.drawnEditor = string(state)
}

func (b *browser) connectEditor() {
	b.editor = b.glue.Call("createCodePane", b.element("editor").Underlying(), map[string]any{
		"edit": bridge.Func(func(args []js.Value) {
			var breakpoints []view.Breakpoint
			_ = json.Unmarshal([]byte(args[2].String()), &breakpoints) // they are the ones that it was given
			b.drawn.Editor.Text = args[1].String()
			b.app.Edit(args[0].String(), b.drawn.Editor.Text, breakpoints)
		}),
		"toggle": bridge.Func(func(args []js.Value) {
			b.app.ToggleBreakpoint(view.Location{File: args[0].String(), Line: args[1].Int()})
		}),
		"condition": bridge.Func(func([]js.Value) { b.app.Do("breakpoints", ui.Event{}) }),
	})
}
