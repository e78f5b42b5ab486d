//go:build js && wasm

package main

import (
	"encoding/json"
	"syscall/js"

	"honnef.co/go/js/dom/v2"

	"github.com/mrplay/mrplay/internal/ui"
)

const (
	// typing matches where keys are text, or have a meaning of their own.
	typing = ".cm-editor, textarea, select, input:not([type=range], [type=checkbox])"
	// pressable matches where Space means a click.
	pressable = "button, a, input[type=checkbox]"
)

func (b *browser) listen() {
	on := func(target dom.EventTarget, kind string, handle func(dom.Event, js.Value)) {
		target.AddEventListener(kind, true, func(e dom.Event) { handle(e, e.Underlying().Get("target")) })
	}
	on(b.document, "click", b.click)
	on(b.document, "keydown", b.keyDown)
	on(b.document, "change", b.change)
	on(b.document, "submit", b.submit)
	on(b.document, "paste", b.paste)
	on(b.document, "input", func(_ dom.Event, target js.Value) {
		if target.Get("type").String() == "range" {
			b.act(target)
		}
	})
	on(b.element("dialog"), "close", func(dom.Event, js.Value) {
		if !b.element("dialog").HasAttribute("open") && b.drawn.Dialog {
			b.app.Do("close", ui.Event{})
		}
	})
	on(b.window, "pagehide", func(dom.Event, js.Value) { b.app.Leave() })
	on(b.window, "beforeunload", func(e dom.Event, _ js.Value) {
		if b.app.Leave(); b.app.AtRisk() {
			e.PreventDefault()
		}
	})
	b.listenForDrops(on)
}

// closest returns the nearest element at or above a target that matches, or null.
func closest(target js.Value, selector string) js.Value {
	if target.Get("closest").IsUndefined() {
		return js.Null()
	}
	return target.Call("closest", selector)
}

// act does what an element's data-do says.
func (b *browser) act(element js.Value) {
	data := element.Get("dataset")
	event := ui.Event{Value: element.Get("value").String()}
	if arg := data.Get("arg"); arg.Truthy() {
		event.Arg = arg.String()
	}
	b.app.Do(data.Get("do").String(), event)
}

func (b *browser) click(e dom.Event, target js.Value) {
	button := closest(target, "button[data-do]")
	if button.IsNull() {
		if closest(target, "select, input, .menu").IsNull() {
			b.app.Do("", ui.Event{}) // closes a menu
		}
		return
	}
	if byPointer := e.Underlying().Get("detail").Int() > 0; byPointer {
		button.Call("blur") // so that Space goes on meaning play
	} else if menu := closest(button, ".menu"); !menu.IsNull() {
		menu.Get("previousElementSibling").Call("focus") // the menu is about to go, and would take the focus with it
	}
	b.act(button)
}

func (b *browser) change(_ dom.Event, target js.Value) {
	if target.Get("type").String() == "file" {
		b.takeFiles(b.glue.Call("listPicked", target))
	} else if target.Call("matches", "[data-do]:not([type=range])").Bool() {
		if !b.keyboard {
			target.Call("blur") // so that the arrows and Space go on stepping
		}
		b.act(target)
	}
}

func (b *browser) submit(e dom.Event, form js.Value) {
	e.PreventDefault()
	global := js.Global()
	fields := global.Get("Object").Call("fromEntries", global.Get("FormData").New(form))
	event := ui.Event{}
	_ = json.Unmarshal([]byte(global.Get("JSON").Call("stringify", fields).String()), &event.Form) // every field is text
	b.app.Do("submit", event)
}

func (b *browser) keyDown(e dom.Event, target js.Value) {
	event, ok := e.(*dom.KeyboardEvent)
	if !ok || event.Underlying().Get("isComposing").Bool() {
		return
	}
	key := ui.Key{Name: event.Key(), Shift: event.ShiftKey(), Ctrl: event.CtrlKey() || event.MetaKey(), Alt: event.AltKey()}
	key.Editing = !closest(target, typing).IsNull() || key.Name == " " && !closest(target, pressable).IsNull()
	b.keyboard = b.keyboard || key.Name == "Tab"
	if b.app.Press(key) {
		e.PreventDefault()
		e.StopPropagation()
	}
}

func (b *browser) paste(e dom.Event, target js.Value) {
	if closest(target, typing).IsNull() {
		b.app.Paste(e.Underlying().Get("clipboardData").Call("getData", "text/plain").String())
	}
}
