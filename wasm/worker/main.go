//go:build js && wasm

// Command worker runs jobs in a Web Worker, so that the page stays responsive.
package main

import (
	"runtime/debug"
	"syscall/js"

	"github.com/mrplay/mrplay/internal/heap"
	"github.com/mrplay/mrplay/internal/host"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/wasm/bridge"
)

// pollsPerReport keeps the page from drawing progress more often than anyone reads it.
const pollsPerReport = 3

func main() {
	heap.Floor(48)
	// Collect well before WebAssembly's 4 GB run out.
	debug.SetMemoryLimit(2 << 30)

	self := js.Global()
	requests := make(chan js.Value, 1) // the page sends one at a time
	interrupted, polls := false, 0
	self.Call("mrplayListen", bridge.Func(func(args []js.Value) {
		if interrupted = args[0].Get("interrupt").Truthy(); !interrupted {
			requests <- args[0]
		}
	}))
	h := &host.Host{Poll: func(progress view.Progress) bool {
		if polls++; polls%pollsPerReport == 0 {
			bridge.Post(self, protocol.Reply{Progress: &progress}, nil)
		}
		// Going through the event loop lets an interruption in, and lets V8 switch to optimised code.
		turned := make(chan struct{})
		bridge.Then(self.Call("mrplayYield"), func(js.Value, error) { close(turned) })
		<-turned
		return interrupted
	}}
	bridge.Post(self, protocol.Reply{Hello: true}, nil)
	for message := range requests {
		var request protocol.Request
		parts, err := bridge.Read(message, &request)
		if err != nil {
			panic(err) // the page and the worker are built together
		}
		request.Parts, polls = parts, 0
		reply := h.Handle(request)
		bridge.Post(self, reply, reply.Parts)
	}
}
