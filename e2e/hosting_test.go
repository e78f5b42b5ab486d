package e2e

import (
	"bytes"
	"io/fs"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"

	"github.com/mrplay/mrplay/e2e/browser"
	"github.com/mrplay/mrplay/internal/records"
	"github.com/mrplay/mrplay/internal/site"
)

const partFile = `[data-testid=download][data-name="part-r-00000"]`

func fileOf(t *testing.T, name, text string) string {
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return file
}

// packOneFile does the opening lesson's job on a file of its own.
func packOneFile(t *testing.T, tab *browser.Tab) {
	t.Helper()
	tab.Drop(fileOf(t, "hi.txt", "hi"))
	tab.Settle()
	tab.Press(kb.End)
	tab.Settle()
	_, data := tab.Download(partFile)
	wantPacked(t, data, "hi.txt\t68 69\n")
}

func wantPacked(t *testing.T, sequenceFile []byte, want string) {
	t.Helper()
	var got strings.Builder
	if err := records.Print(&got, bytes.NewReader(sequenceFile), "part-r-00000"); err != nil || strings.ReplaceAll(got.String(), "file:/job/input/", "") != want {
		t.Errorf("the output is %q, want %q: %v", &got, want, err)
	}
}

func siteFiles(t *testing.T) site.Files {
	files := site.Files{}
	if err := fs.WalkDir(builtSite, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(builtSite, name)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

// plainHost serves beneath a sub-path as the least helpful host would: it compresses nothing,
// lets nothing be cached, and does not know WebAssembly's type.
func plainHost(files *atomic.Pointer[site.Files]) http.Handler {
	return http.StripPrefix(subPath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path
		if name == "" {
			name = "index.html"
		}
		data, found := (*files.Load())[name]
		if !found {
			http.NotFound(w, r)
			return
		}
		kind := map[string]string{".html": "text/html", ".js": "application/javascript", ".css": "text/css", ".svg": "image/svg+xml"}[path.Ext(name)]
		w.Header().Set("Content-Type", kind)
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(data)
	}))
}

const subPath = "/~teacher/big data/"

// nextVersion returns the site with a mark in its script and in its styles.
func nextVersion(t *testing.T, files site.Files, mark string) site.Files {
	parts, hash := site.Files{}, regexp.MustCompile(`-[0-9a-f]+\.`)
	for name, data := range files {
		if path.Dir(name) == site.AssetDir && !site.IsCompressed(name) {
			parts[hash.ReplaceAllString(path.Base(name), ".")] = bytes.Clone(data)
		}
	}
	parts["main.js"] = append(parts["main.js"], "globalThis.version='"+mark+"'"...)
	parts["main.css"] = append(parts["main.css"], ":root{--version:"+mark+"}"...)
	next, err := site.Assemble(parts, os.DirFS("../static"))
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestSubPathOfflineAndUpdates(t *testing.T) {
	var files atomic.Pointer[site.Files]
	put := func(f site.Files) { files.Store(&f) }
	original := siteFiles(t)
	put(nextVersion(t, original, "one"))
	host := serveUntilEnd(t, plainHost(&files))
	tab := chrome.Open(t, host.URL+subPath)
	tab.Wait("navigator.serviceWorker.controller")
	wantVersion := func(want string) {
		t.Helper()
		if tab.Reload(); tab.State() != "ready" {
			t.Fatalf("the page says %q", tab.Text("body"))
		}
		if got := browser.Eval[string](tab, `version + " " + getComputedStyle(document.body).getPropertyValue("--version")`); got != want+" "+want {
			t.Errorf("the script and the styles are of %q, want %s", got, want)
		}
	}
	// update returns the state that the service worker now on the host ends in.
	update := func() string {
		return browser.Eval[string](tab, `navigator.serviceWorker.ready.then((r) => r.update()).then(({ installing, waiting, active }) => new Promise((resolve) => {
			const worker = installing ?? waiting ?? active;
			(worker.onstatechange = () => ["activated", "redundant"].includes(worker.state) && resolve(worker.state))();
		}))`)
	}

	put(nextVersion(t, original, "two"))
	wantVersion("two")
	if state, kept := update(), browser.Eval[int](tab, "(await caches.keys()).length"); state != "activated" || kept != 1 {
		t.Errorf("the update is %s, and %d versions are kept", state, kept)
	}

	halfCopied := nextVersion(t, original, "three")
	for name, data := range halfCopied {
		if path.Ext(name) == ".css" {
			halfCopied[name] = data[:len(data)/2]
		}
	}
	put(halfCopied)
	if state := update(); state != "redundant" {
		t.Errorf("an update with a damaged file is %s", state)
	}
	tab.TakeFaults() // the browser's complaint about that file

	host.Close()
	browser.Call(tab, network.ClearBrowserCache, struct{}{})
	wantVersion("two")
	packOneFile(t, tab)
}

func singlePageURL(t *testing.T) string {
	return "file:///" + strings.TrimPrefix(filepath.ToSlash(fileOf(t, "mrplay.html", string(siteFiles(t).SinglePage()))), "/")
}

func TestSinglePageFromADisk(t *testing.T) {
	tab := chrome.Open(t, singlePageURL(t))
	step, link := stepIn(tab), sharedText(tab, "#share-link")
	tab.Go(link)
	wantStep(t, tab, step)
	packOneFile(t, tab)
	tab.Wait(`(await mrplay.store.list())[0].manifest.includes("hi.txt")`)
	if tab.Reload(); !strings.Contains(tab.Text("#input"), "hi.txt") {
		t.Errorf("after a reload the input is %q", tab.Text("#input"))
	}
}
