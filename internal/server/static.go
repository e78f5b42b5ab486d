// Package server serves the page.
package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/mrplay/mrplay/internal/site"
)

// types does not ask the system, whose answer on Windows is often wrong.
var types = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".wasm": "application/wasm",
	".json": "application/json",
	".svg":  "image/svg+xml",
}

var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

// Static returns a handler for a built site.
func Static(files fs.FS) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /", func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = "index.html"
		}
		header := w.Header()
		header.Set("Content-Security-Policy", site.Policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		data, encoding, err := readBest(files, name, r.Header.Get("Accept-Encoding"))
		if err != nil || types[path.Ext(name)] == "" {
			http.NotFound(w, r)
			return
		}
		header.Set("Content-Type", types[path.Ext(name)])
		header.Set("Vary", "Accept-Encoding")
		if encoding != "" {
			header.Set("Content-Encoding", encoding)
			header.Set("Content-Length", strconv.Itoa(len(data)))
		}
		if path.Dir(name) == site.AssetDir {
			header.Set("Cache-Control", site.AssetCaching)
			header.Set("ETag", fmt.Sprintf(`"%s%s"`, path.Base(name), encoding))
		} else {
			header.Set("Cache-Control", "no-cache")
			header.Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(data)))
		}
		r.Header.Del("Range") // of a compressed file it would mislead, and nothing here needs it
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
	return mux
}

// readBest returns a file in the best encoding that the client accepts.
func readBest(files fs.FS, name, accepted string) (data []byte, encoding string, err error) {
	for _, e := range encodings {
		if accepts(accepted, e.name) {
			if data, err := fs.ReadFile(files, name+e.suffix); err == nil {
				return data, e.name, nil
			}
		}
	}
	data, err = fs.ReadFile(files, name)
	return data, "", err
}

func accepts(header, encoding string) bool {
	for item := range strings.SplitSeq(strings.ReplaceAll(header, " ", ""), ",") {
		if name, weight, weighted := strings.Cut(item, ";q="); name == encoding {
			q, _ := strconv.ParseFloat(weight, 64)
			return !weighted || q > 0
		}
	}
	return false
}
