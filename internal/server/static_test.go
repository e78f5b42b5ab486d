package server

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"

	"github.com/mrplay/mrplay/internal/site"
)

// tinySite's files each hold their own name.
func tinySite() fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range []string{"index.html", "service-worker.js", "api/server.json", "assets/a.wasm", "assets/a.wasm.br", "assets/a.wasm.gz", "assets/a.js", "assets/a.css", "assets/a.svg"} {
		files[name] = &fstest.MapFile{Data: []byte(name)}
	}
	return files
}

func get(path string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest("GET", path, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	Static(tinySite()).ServeHTTP(response, request)
	return response
}

func TestTypesCachingAndPolicy(t *testing.T) {
	for path, want := range map[string][2]string{
		"/":                  {"text/html; charset=utf-8", "no-cache"},
		"/?lesson=x":         {"text/html; charset=utf-8", "no-cache"},
		"/service-worker.js": {"text/javascript; charset=utf-8", "no-cache"},
		"/api/server.json":   {"application/json", "no-cache"},
		"/assets/a.wasm":     {"application/wasm", site.AssetCaching},
		"/assets/a.js":       {"text/javascript; charset=utf-8", site.AssetCaching},
		"/assets/a.css":      {"text/css; charset=utf-8", site.AssetCaching},
		"/assets/a.svg":      {"image/svg+xml", site.AssetCaching},
	} {
		header := get(path).Header()
		if got := [2]string{header.Get("Content-Type"), header.Get("Cache-Control")}; got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
		if header.Get("Content-Security-Policy") != site.Policy || header.Get("X-Content-Type-Options") != "nosniff" {
			t.Errorf("%s is unguarded: %v", path, header)
		}
		if again := get(path, "If-None-Match", header.Get("ETag")); again.Code != http.StatusNotModified {
			t.Errorf("%s again: status %d", path, again.Code)
		}
	}
}

func TestCompression(t *testing.T) {
	for accepted, want := range map[string][2]string{
		"":                        {"", "assets/a.wasm"},
		"gzip, deflate":           {"gzip", "assets/a.wasm.gz"},
		"gzip, deflate, br, zstd": {"br", "assets/a.wasm.br"},
		"br;q=0, gzip; q=0.5":     {"gzip", "assets/a.wasm.gz"},
		"zebra":                   {"", "assets/a.wasm"},
	} {
		response := get("/assets/a.wasm", "Accept-Encoding", accepted, "Range", "bytes=0-1")
		if got := [2]string{response.Header().Get("Content-Encoding"), response.Body.String()}; got != want || response.Header().Get("Vary") != "Accept-Encoding" {
			t.Errorf("%q: got %q, want %q; %v", accepted, got, want, response.Header())
		}
	}
	if response := get("/assets/a.js", "Accept-Encoding", "br"); response.Body.String() != "assets/a.js" {
		t.Errorf("a file with no compressed form gave %q", response.Body)
	}
}

func TestOnlyTheSitesFilesAreServed(t *testing.T) {
	for _, path := range []string{"/assets", "/assets/", "/assets/b.js", "/assets/a.wasm.br", "/%2e%2e/index.html"} {
		if response := get(path); response.Code != http.StatusNotFound || response.Header().Get("Cache-Control") != "" {
			t.Errorf("%s: status %d, %v", path, response.Code, response.Header())
		}
	}
}
