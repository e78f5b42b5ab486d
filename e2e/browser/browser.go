// Package browser drives the page in a headless Chrome, Chromium or Edge, for tests and benchmarks.
//
// A Tab belongs to a test. Its methods end the test when they fail, and the test fails if the page
// logs an error, breaks its content security policy or asks another host for anything.
package browser

import (
	"context"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"testing/fstest"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/mrplay/mrplay/internal/server"
	"github.com/mrplay/mrplay/internal/site"
)

// Patience bounds every wait. It is there to end a test that hangs, and measures nothing.
var Patience = time.Minute

// ClassroomHost leads to loopback, but the browser trusts it no more than an address on a LAN.
const ClassroomHost = "classroom.test"

// Browser is a running browser.
type Browser struct {
	ctx  context.Context
	stop context.CancelFunc
}

// Start finds or installs a browser, and starts it.
func Start() (*Browser, error) {
	path, err := Find()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(Patience),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", isRoot()),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP "+ClassroomHost+" 127.0.0.1"))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ := chromedp.NewContext(allocator)
	if err := chromedp.Do(ctx); err != nil {
		stop()
		return nil, fmt.Errorf("%s did not start (%s chooses another browser): %w", path, PathVariable, err)
	}
	return &Browser{ctx, stop}, nil
}

// Close ends the browser.
func (b *Browser) Close() {
	_ = chromedp.Cancel(b.ctx) // if it does not close by itself, stop kills it
	b.stop()
}

// BuildSite builds the site of the module in a folder, compressing it quickly.
func BuildSite(module string) (fs.FS, error) {
	files, err := site.Build(context.Background(), module, site.Quick)
	built := fstest.MapFS{}
	for name, data := range files {
		built[name] = &fstest.MapFile{Data: data}
	}
	return built, err
}

// Serve serves a built site on a free loopback port, as the command does.
func Serve(files fs.FS) *httptest.Server { return httptest.NewServer(server.Static(files)) }
