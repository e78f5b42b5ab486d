//go:build js && wasm

package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/mrplay/mrplay/internal/ui"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/wasm/bridge"
)

func (b *browser) store(method string, args ...any) js.Value {
	return b.glue.Get("store").Call(method, args...)
}

func stored(record js.Value) ui.Stored {
	return ui.Stored{Key: record.Get("key").String(), Title: record.Get("title").String(), Revision: record.Get("revision").Int()}
}

// List gives nothing where there is no store. The first Put says so.
func (b *browser) List(done func([]ui.Stored)) {
	bridge.Then(b.store("list"), func(records js.Value, err error) {
		var all []ui.Stored
		for i := 0; err == nil && i < records.Length(); i++ {
			all = append(all, stored(records.Index(i)))
		}
		done(all)
	})
}

func (b *browser) Load(key string, done func(ui.Stored, []byte, map[string][]byte, error)) {
	bridge.Then(b.store("load", key), func(found js.Value, err error) {
		if err != nil || !found.Truthy() {
			done(ui.Stored{}, nil, nil, err)
			return
		}
		record, ids, contents := found.Get("record"), found.Get("ids"), found.Get("contents")
		files := map[string][]byte{}
		for i := range ids.Length() {
			files[ids.Index(i).String()] = bridge.ToGo(contents.Index(i))
		}
		done(stored(record), []byte(record.Get("manifest").String()), files, nil)
	})
}

func (b *browser) Put(s ui.Stored, w workspace.Workspace, done func(error)) {
	ids := make([]string, len(w.Files))
	for i, file := range w.Files {
		ids[i] = file.ID
	}
	list, _ := json.Marshal(ids)
	bytesOf := js.FuncOf(func(_ js.Value, args []js.Value) any { return bridge.ToJS(w.Files[args[0].Int()].Data) })
	record := map[string]any{"key": s.Key, "title": s.Title, "revision": s.Revision, "manifest": string(w.Manifest())}
	bridge.Then(b.store("put", record, string(list), bytesOf), func(written js.Value, err error) {
		bytesOf.Release()
		if err == nil && !written.Bool() {
			err = ui.ErrConflict
		}
		done(err)
	})
}

func (b *browser) Delete(key string) { bridge.Then(b.store("remove", key), func(js.Value, error) {}) }
