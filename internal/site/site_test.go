package site

import (
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/andybalholm/brotli"
)

// assembled is the real page with parts that hold only their names, and then a version.
func assembled(t *testing.T, version string) Files {
	parts := Files{}
	for _, name := range []string{"early.js", "main.js", "main.css", "worker.js", "page.wasm", "worker.wasm", "icon.svg"} {
		parts[name] = []byte(name)
	}
	parts["worker.wasm"] = append(parts["worker.wasm"], version...)
	files, err := Assemble(parts, os.DirFS("../../static"))
	if err != nil {
		t.Fatal(err)
	}
	files.Compress(Quick)
	return files
}

func TestPageAndServiceWorkerNameEveryAsset(t *testing.T) {
	files := assembled(t, "")
	index := string(files["index.html"])
	if strings.Contains(index, "{{") || !strings.Contains(index, Policy) || regexp.MustCompile(`(href|src)="(/|http)`).MatchString(index) {
		t.Errorf("the page has a blank, no policy, or an address that is not relative:\n%s", index)
	}
	for name, data := range files {
		if !strings.HasPrefix(name, AssetDir) || IsCompressed(name) {
			continue
		}
		if !strings.Contains(index, name) || !bytes.Contains(files[ServiceWorker], []byte(`"`+name+`":"`+integrity(data))) {
			t.Errorf("%s is not named", name)
		}
		unzipped, _ := gzip.NewReader(bytes.NewReader(files[name+".gz"]))
		for _, r := range []io.Reader{unzipped, brotli.NewReader(bytes.NewReader(files[name+".br"]))} {
			if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, data) {
				t.Errorf("%s unpacks to %q, %v", name, got, err)
			}
		}
	}
}

func TestOnlyAChangeMakesANewVersion(t *testing.T) {
	first, same, next := assembled(t, "1"), assembled(t, "1"), assembled(t, "2")
	if !bytes.Equal(first[ServiceWorker], same[ServiceWorker]) || bytes.Equal(first[ServiceWorker], next[ServiceWorker]) {
		t.Error("the service worker does not follow the site's content")
	}
}

func TestSinglePageNeedsNothingElse(t *testing.T) {
	page := string(assembled(t, "").SinglePage())
	for _, part := range []string{"<script>early.jsmain.js</script>\n</body>", "<style>main.css</style>",
		"script-src '" + integrity([]byte("early.jsmain.js")), "style-src '" + integrity([]byte("main.css")), "connect-src data:;"} {
		if !strings.Contains(page, part) {
			t.Errorf("no %q", part)
		}
	}
	for _, part := range []string{AssetDir + "/", "'self'", "unsafe-inline"} {
		if strings.Contains(page, part) {
			t.Errorf("it has %q", part)
		}
	}
}

func TestWriteReplacesTheFolder(t *testing.T) {
	parent := t.TempDir()
	for _, files := range []Files{{"old.js": nil}, {"assets/new.js": nil}} {
		if err := files.Write(filepath.Join(parent, "site")); err != nil {
			t.Fatal(err)
		}
	}
	if all, _ := fs.Glob(os.DirFS(parent), "*/*"); len(all) != 1 || all[0] != "site/assets" {
		t.Errorf("it holds %q", all)
	}
}

func TestCachedNamesWhatIsMissingAndBuildsOnlyOnce(t *testing.T) {
	for _, name := range []string{"PATH", "HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	sources := fstest.MapFS{"go.mod": {Data: []byte("module a")}}
	var log strings.Builder
	if _, err := Cached(t.Context(), sources, &log); err == nil || !strings.Contains(err.Error(), "needs Go") || !strings.Contains(err.Error(), "needs Node.js") {
		t.Fatalf("with an empty PATH: %v", err)
	}
	dir := regexp.MustCompile(`into (.*)\. This is done once`).FindStringSubmatch(log.String())[1]
	if err := (Files{"index.html": []byte("built")}).Write(dir); err != nil {
		t.Fatal(err)
	}
	files, err := Cached(t.Context(), sources, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	if index, _ := fs.ReadFile(files, "index.html"); string(index) != "built" {
		t.Errorf("index.html is %q", index)
	}
	sources["go.mod"].Data = []byte("module b")
	if _, err := Cached(t.Context(), sources, io.Discard); err == nil {
		t.Error("other sources got the same site")
	}
}

func TestPruneTakesOnlyOldSites(t *testing.T) {
	cache, old := t.TempDir(), time.Now().Add(-2*keptFor)
	for name, used := range map[string]time.Time{"site-old": old, "site-new": time.Now(), "browser": old} {
		_ = os.Mkdir(filepath.Join(cache, name), 0o777)
		_ = os.Chtimes(filepath.Join(cache, name), used, used)
	}
	prune(cache)
	if left, _ := fs.Glob(os.DirFS(cache), "*"); strings.Join(left, " ") != "browser site-new" {
		t.Errorf("left %q", left)
	}
}

func TestSlowCompressionIsDoneOnce(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, t.TempDir())
	}
	for _, step := range [][3]string{{"a", "first", "first"}, {"a", "second", "first"}, {"b", "third", "third"}} {
		if got := remembered(step[0], func() []byte { return []byte(step[1]) }); string(got) != step[2] {
			t.Errorf("%s gave %s", step, got)
		}
	}
}
