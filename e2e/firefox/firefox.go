// Package firefox drives a headless Firefox over WebDriver BiDi, as far as one test needs.
// A Tab's methods end the test when they fail, and the test fails if the page logs anything.
package firefox

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// patience bounds the whole test. It is there to end one that hangs, and measures nothing.
const patience = 3 * time.Minute

// preferences send downloads to a folder, and all but loopback's requests to nowhere.
const preferences = `user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
`

type object = map[string]any

// Tab is the one tab of a Firefox with a fresh profile.
type Tab struct {
	t         *testing.T
	ctx       context.Context
	socket    *websocket.Conn
	serial    int
	context   string
	downloads string
}

// Start finds or installs Firefox, and runs it until the test ends.
func Start(t *testing.T) *Tab {
	profile := t.TempDir()
	tab := &Tab{t: t, downloads: t.TempDir()}
	path, err := find()
	tab.must(err)
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	tab.ctx = ctx
	t.Cleanup(cancel)
	tab.must(os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, preferences, tab.downloads), 0o666))
	command := exec.CommandContext(ctx, path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	command.Env = append(os.Environ(), "HOME="+profile)
	tab.must(command.Start())
	t.Cleanup(func() {
		if tab.socket == nil || wsjson.Write(ctx, tab.socket, object{"id": 0, "method": "browser.close", "params": object{}}) != nil {
			cancel()
		}
		_ = command.Wait()
	})
	tab.connect(profile)
	return tab
}

func (tab *Tab) connect(profile string) {
	var server struct {
		Host string `json:"ws_host"`
		Port int    `json:"ws_port"`
	}
	tab.until("Firefox listens", func() bool {
		text, _ := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return json.Unmarshal(text, &server) == nil
	})
	socket, _, err := websocket.Dial(tab.ctx, fmt.Sprintf("ws://%s:%d/session", server.Host, server.Port), nil)
	tab.must(err)
	tab.socket = socket
	socket.SetReadLimit(-1)
	tab.call("session.new", object{"capabilities": object{}})
	tab.context = tab.call("browsingContext.create", object{"type": "tab"}).Context
	tab.call("session.subscribe", object{"events": []string{"log.entryAdded"}, "contexts": []string{tab.context}})
	tab.call("browsingContext.setViewport", object{"context": tab.context, "viewport": object{"width": 1280, "height": 720}})
}

func (tab *Tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatal(err)
	}
}

func (tab *Tab) until(what string, done func() bool) {
	tab.t.Helper()
	for ticker := time.NewTicker(20 * time.Millisecond); !done(); <-ticker.C {
		if err := tab.ctx.Err(); err != nil {
			tab.t.Fatalf("waiting until %s: %v", what, err)
		}
	}
}

// result has the fields that are used of any command's result.
type result struct {
	Context          string
	ExceptionDetails *struct{ Text string }
	Result           struct {
		Value    any
		SharedID string
	}
}

func (tab *Tab) call(method string, params object) result {
	tab.t.Helper()
	tab.serial++
	tab.must(wsjson.Write(tab.ctx, tab.socket, object{"id": tab.serial, "method": method, "params": params}))
	for {
		var message struct {
			Type, Message string
			Result        result
			Params        struct{ Text string }
		}
		tab.must(wsjson.Read(tab.ctx, tab.socket, &message))
		switch {
		case message.Type == "event":
			tab.t.Error("the page logged:", message.Params.Text)
		case message.Type == "error":
			tab.t.Fatal(method, message.Message)
		case message.Result.ExceptionDetails != nil:
			tab.t.Fatal(params["expression"], message.Result.ExceptionDetails.Text)
		default:
			return message.Result
		}
	}
}

func (tab *Tab) evaluate(expression string) result {
	tab.t.Helper()
	return tab.call("script.evaluate", object{"expression": expression, "target": object{"context": tab.context}, "awaitPromise": true})
}

// Eval returns the value of a JavaScript expression, as a string.
func (tab *Tab) Eval(expression string) string {
	tab.t.Helper()
	return fmt.Sprint(tab.evaluate("String(" + expression + ")").Result.Value)
}

// Wait waits until a JavaScript expression is truthy.
func (tab *Tab) Wait(expression string) {
	tab.t.Helper()
	tab.until(expression, func() bool { return tab.Eval("Boolean("+expression+")") == "true" })
}

// Settle waits until the page has drawn its step.
func (tab *Tab) Settle() {
	tab.t.Helper()
	const state = "document.documentElement.dataset.state"
	if tab.Wait(`["ready", "error"].includes(` + state + `)`); tab.Eval(state) == "error" {
		tab.t.Fatal("the page says:", tab.Eval("document.body.innerText"))
	}
}

// Go loads an address, and waits until the page has settled.
func (tab *Tab) Go(address string) {
	tab.t.Helper()
	tab.call("browsingContext.navigate", object{"context": tab.context, "url": address, "wait": "complete"})
	tab.Settle()
}

// WebDriver's codes for some keys.
const (
	Left  = "\ue012"
	Right = "\ue014"
	End   = "\ue010"
)

// Press presses a key, and waits until the page has settled.
func (tab *Tab) Press(key string) {
	tab.t.Helper()
	tab.perform("key", object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	tab.Settle()
}

func (tab *Tab) perform(device string, actions ...object) {
	tab.t.Helper()
	tab.call("input.performActions", object{"context": tab.context, "actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func (tab *Tab) element(selector string) object {
	tab.t.Helper()
	return object{"sharedId": tab.evaluate(fmt.Sprintf("document.querySelector(%q)", selector)).Result.SharedID}
}

// Pick chooses files in a file field.
func (tab *Tab) Pick(selector string, paths ...string) {
	tab.t.Helper()
	tab.call("input.setFiles", object{"context": tab.context, "element": tab.element(selector), "files": paths})
}

// Download clicks an element, and returns the bytes that the browser saves under a name.
func (tab *Tab) Download(selector, name string) (data []byte) {
	tab.t.Helper()
	tab.perform("pointer", object{"type": "pointerMove", "x": 0, "y": 0, "origin": object{"type": "element", "element": tab.element(selector)}},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	tab.until(name+" is saved", func() bool {
		data, _ = os.ReadFile(filepath.Join(tab.downloads, name)) // it is empty until it is whole
		return len(data) > 0
	})
	return data
}
