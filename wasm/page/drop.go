//go:build js && wasm

package main

import (
	"encoding/json"
	"syscall/js"

	"honnef.co/go/js/dom/v2"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/wasm/bridge"
)

// mostListed stops the walk through a huge folder. It leaves room for a project's build output.
var mostListed = 2 * project.InputLimit.Files

func (b *browser) listenForDrops(on func(dom.EventTarget, string, func(dom.Event, js.Value))) {
	veil := b.element("veil").Class()
	// transfer returns what is being dragged if it is files, and keeps the browser and the editor from taking it.
	transfer := func(e dom.Event) (js.Value, bool) {
		data := e.Underlying().Get("dataTransfer")
		if !data.Truthy() || !data.Get("types").Call("includes", "Files").Bool() {
			return data, false
		}
		e.PreventDefault()
		e.StopPropagation()
		return data, true
	}
	for _, kind := range []string{"dragenter", "dragover"} {
		on(b.window, kind, func(e dom.Event, _ js.Value) {
			if _, ok := transfer(e); ok {
				veil.Add("shown")
			}
		})
	}
	on(b.window, "dragleave", func(e dom.Event, _ js.Value) {
		if e.Underlying().Get("relatedTarget").IsNull() {
			veil.Remove("shown")
		}
	})
	on(b.window, "drop", func(e dom.Event, _ js.Value) {
		veil.Remove("shown")
		if data, ok := transfer(e); ok {
			b.takeFiles(b.glue.Call("listDropped", data, mostListed))
		}
	})
}

func (b *browser) Pick(folder bool) {
	id := "pick-files"
	if folder {
		id = "pick-folder"
	}
	b.element(id).(dom.HTMLElement).Click()
}

// takeFiles waits for a listing, and reads the files of it that the page wants.
func (b *browser) takeFiles(promise js.Value) {
	b.app.Listing()
	bridge.Then(promise, func(listing js.Value, err error) {
		var offered []workspace.Offer
		if err == nil {
			err = json.Unmarshal([]byte(listing.Get("json").String()), &offered)
		}
		if err != nil {
			b.app.Drop(nil, err)
			return
		}
		wanted, ok := b.app.Reading(offered)
		if !ok {
			return
		}
		indexes, _ := json.Marshal(append([]int{}, wanted...))
		bridge.Then(listing.Call("read", string(indexes)), func(batches js.Value, err error) {
			if err != nil {
				b.app.Drop(nil, err)
				return
			}
			b.app.Drop(cutFiles(batches, offered, wanted), nil)
		})
	})
}

// cutFiles copies batches of bytes, which hold the wanted files one after another.
func cutFiles(batches js.Value, offered []workspace.Offer, wanted []int) []project.File {
	sizes, total := make([]int, len(wanted)), 0
	for i, index := range wanted {
		sizes[i] = int(offered[index].Size)
		total += sizes[i]
	}
	bytes, at := make([]byte, total), 0
	for i := range batches.Length() {
		at += js.CopyBytesToGo(bytes[at:], batches.Index(i))
	}
	files := make([]project.File, len(wanted))
	for i, data := range bridge.Cut(bytes, sizes) {
		files[i] = project.File{Path: offered[wanted[i]].Path, Data: data}
	}
	return files
}
