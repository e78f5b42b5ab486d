//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/mrplay/mrplay/internal/ui"
	"github.com/mrplay/mrplay/wasm/bridge"
)

// locate tells a launch where the page is, and passes on a link that is opened later in the same tab.
func (b *browser) locate(launch *ui.Launch) {
	global := js.Global()
	address := global.Get("URL").New(global.Get("location").Get("href"))
	address.Set("search", "")
	address.Set("hash", "")
	launch.Address, launch.Fragment = address.Get("href").String(), fragment()
	global.Call("addEventListener", "hashchange", bridge.Func(func([]js.Value) { b.app.OpenLink(fragment()) }))
}

func fragment() string { return js.Global().Get("location").Get("hash").String() }

func (b *browser) Fetch(path, token string, body []byte, done func(int, []byte)) {
	bridge.Then(b.glue.Call("request", path, token, bridge.ToJS(body)), func(answer js.Value, err error) {
		if err != nil {
			done(0, nil)
			return
		}
		done(answer.Get("status").Int(), bridge.ToGo(answer.Get("body")))
	})
}

// Copy does not use the clipboard API, which a page served over plain HTTP lacks.
func (b *browser) Copy(id string) bool {
	document := b.document.Underlying()
	focused := document.Get("activeElement")
	document.Call("getElementById", id).Call("select")
	copied := document.Call("execCommand", "copy").Bool()
	if copied {
		focused.Call("focus")
	}
	return copied
}

func (b *browser) OpenTab(address string) { js.Global().Call("open", address, "_blank", "noopener") }
