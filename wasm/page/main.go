//go:build js && wasm

// Command page connects package ui to the browser.
package main

import (
	"strings"
	"syscall/js"
	"time"

	"honnef.co/go/js/dom/v2"

	"github.com/mrplay/mrplay/internal/heap"
	"github.com/mrplay/mrplay/internal/html"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/ui"
	"github.com/mrplay/mrplay/wasm/bridge"
)

// browser implements ui.Platform.
type browser struct {
	app      *ui.App
	window   dom.Window
	document dom.HTMLDocument
	glue     js.Value // static/js/main.js
	worker   js.Value
	editor   js.Value

	drawn       ui.Page
	drawnEditor string
	keyboard    bool // the user moves the focus with Tab, so it must stay where it is
	elements    map[string]dom.Element
	preferences map[string]string
}

func main() {
	heap.Floor(16)
	window := dom.GetWindow()
	b := &browser{window: window, document: window.Document().(dom.HTMLDocument), glue: js.Global().Get("mrplay"),
		elements: map[string]dom.Element{}, preferences: map[string]string{}}
	b.drawn.Regions = map[string]html.HTML{}
	b.connectEditor()
	b.connectWorker()
	launch := ui.Launch{Query: map[string]string{}, Languages: strings.Split(js.Global().Get("navigator").Get("languages").Call("join").String(), ",")}
	b.query().Call("forEach", bridge.Func(func(args []js.Value) { launch.Query[args[1].String()] = args[0].String() }))
	b.locate(&launch)
	b.app = ui.New(b, launch)
	b.listen()
	select {}
}

func (b *browser) connectWorker() {
	b.worker = b.glue.Call("connectWorker",
		bridge.Func(func(args []js.Value) {
			var reply protocol.Reply
			parts, err := bridge.Read(args[0], &reply)
			if reply.Parts = parts; err != nil {
				b.app.WorkerDied(err.Error())
				return
			}
			b.app.Receive(reply)
		}),
		bridge.Func(func(args []js.Value) { b.app.WorkerDied(args[0].String()) }))
}

func (b *browser) Send(request protocol.Request) {
	if bridge.Post(b.worker, request, request.Parts); request.Op == protocol.Run {
		go heap.Tidy() // while the worker runs, so that it does not fall on a step
	}
}

func (b *browser) Interrupt() {
	b.worker.Call("postMessage", map[string]any{"interrupt": true}, []any{})
}
func (b *browser) Restart() { b.worker.Call("restart") }

// After does not use dom's SetTimeout result: a timer is never cancelled, which would leak its function.
func (b *browser) After(delay time.Duration, f func()) {
	b.window.SetTimeout(f, int(delay.Milliseconds()))
}

func (b *browser) Download(name string, data []byte) {
	b.glue.Call("download", name, bridge.ToJS(data))
}

func (b *browser) Decode(data []byte, encoding string) string {
	return b.glue.Call("decode", bridge.ToJS(data), encoding).String()
}

// FullScreen asks, and does not mind a refusal: presenter mode works in a window too.
func (b *browser) FullScreen(on bool) {
	document := b.document.Underlying()
	if on && document.Get("fullscreenEnabled").Truthy() {
		bridge.Then(document.Get("documentElement").Call("requestFullscreen"), func(js.Value, error) {})
	} else if !on && document.Get("fullscreenElement").Truthy() {
		document.Call("exitFullscreen")
	}
}

func (b *browser) Preference(name string) string {
	if _, known := b.preferences[name]; !known {
		b.preferences[name] = b.glue.Call("preference", name).String()
	}
	return b.preferences[name]
}

func (b *browser) SetPreference(name, value string) {
	b.preferences[name] = value
	b.glue.Call("preference", name, value)
}

// query returns a URLSearchParams. Package net/url would add to the download.
func (b *browser) query() js.Value {
	return js.Global().Get("URLSearchParams").New(b.window.Location().Search())
}

func (b *browser) SetQuery(parameters map[string]string) {
	values := b.query()
	for name, value := range parameters {
		if values.Call("delete", name); value != "" {
			values.Call("set", name, value)
		}
	}
	js.Global().Get("history").Call("replaceState", nil, "", "?"+values.Call("toString").String())
}
