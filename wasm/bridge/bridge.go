//go:build js && wasm

// Package bridge carries messages and bytes between Go and JavaScript, for the page and the worker.
package bridge

import (
	"encoding/json"
	"syscall/js"
)

// Post sends a message to a worker or from one: a value as JSON, and its parts in one buffer, which is handed over.
func Post(to js.Value, value any, parts [][]byte) {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // the protocol's types are all plain data
	}
	sizes, total := make([]int, 0, 1+len(parts)), 0
	for _, part := range parts {
		sizes, total = append(sizes, len(part)), total+len(part)
	}
	table, _ := json.Marshal(sizes)
	bytes := js.Global().Get("Uint8Array").New(total)
	at := 0
	for _, part := range parts {
		js.CopyBytesToJS(bytes.Call("subarray", at), part)
		at += len(part)
	}
	to.Call("postMessage", map[string]any{"json": string(text), "sizes": string(table), "bytes": bytes}, []any{bytes.Get("buffer")})
}

// Read is the inverse of Post.
func Read(message js.Value, value any) (parts [][]byte, err error) {
	var sizes []int
	if err := json.Unmarshal([]byte(message.Get("sizes").String()), &sizes); err != nil {
		return nil, err
	}
	return Cut(ToGo(message.Get("bytes")), sizes), json.Unmarshal([]byte(message.Get("json").String()), value)
}

// Cut cuts bytes into parts of the given sizes.
func Cut(bytes []byte, sizes []int) [][]byte {
	parts := make([][]byte, len(sizes))
	for i, size := range sizes {
		parts[i], bytes = bytes[:size:size], bytes[size:]
	}
	return parts
}

// ToGo copies a Uint8Array.
func ToGo(array js.Value) []byte {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}

// ToJS copies bytes into a Uint8Array.
func ToJS(bytes []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	return array
}

// Func wraps a handler that lives as long as the program.
func Func(f func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args)
		return nil
	})
}

// Then calls done when a promise settles, with its value or with what it was rejected for.
func Then(promise js.Value, done func(js.Value, error)) {
	var fulfilled, rejected js.Func
	settle := func(value js.Value, err error) {
		fulfilled.Release()
		rejected.Release()
		done(value, err)
	}
	fulfilled = Func(func(args []js.Value) { settle(args[0], nil) })
	rejected = Func(func(args []js.Value) { settle(js.Undefined(), rejection(js.Global().Call("String", args[0]).String())) })
	promise.Call("then", fulfilled, rejected)
}

type rejection string

func (r rejection) Error() string { return string(r) }
