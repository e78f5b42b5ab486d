package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

// AssetDir holds the files whose names contain their hash, and so can be cached for ever.
const AssetDir = "assets"

// AssetCaching is the Cache-Control header of those files.
const AssetCaching = "public, max-age=31536000, immutable"

// Files is a built site. Beside each asset are NAME.br and NAME.gz.
type Files map[string][]byte

// IsCompressed reports whether a file is the NAME.br or NAME.gz of an asset.
func IsCompressed(name string) bool { return path.Ext(name) == ".br" || path.Ext(name) == ".gz" }

// Assemble returns the site, not yet compressed. It names each part after its hash, and fills those
// names into index.html, which it reads from static.
func Assemble(parts Files, static fs.FS) (Files, error) {
	index, err := fs.ReadFile(static, "index.html")
	if err != nil {
		return nil, err
	}
	script, err := fs.ReadFile(static, ServiceWorker)
	if err != nil {
		return nil, err
	}
	files, names := Files{}, []string{"{{policy}}", Policy}
	for part, data := range parts {
		base, extension, _ := strings.Cut(part, ".")
		hash := sha256.Sum256(data)
		name := fmt.Sprintf("%s/%s-%x.%s", AssetDir, base, hash[:6], extension)
		files[name], names = data, append(names, "{{"+part+"}}", name)
	}
	files["index.html"] = []byte(strings.NewReplacer(names...).Replace(string(index)))
	files["api/server.json"] = []byte(`{"publishing":false}`) // a server with short links answers in its place
	files[ServiceWorker] = files.serviceWorker(script)
	return files, nil
}

// Compress adds NAME.br and NAME.gz beside each asset.
func (f Files) Compress(effort Effort) {
	encoders := map[string]func(io.Writer) io.WriteCloser{
		".br": func(w io.Writer) io.WriteCloser {
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: int(effort), LGWin: 24})
		},
		".gz": func(w io.Writer) io.WriteCloser {
			z, _ := gzip.NewWriterLevel(w, min(int(effort), gzip.BestCompression))
			return z
		},
	}
	var group sync.WaitGroup
	var lock sync.Mutex
	for name, data := range maps.Clone(f) {
		if path.Dir(name) != AssetDir {
			continue
		}
		for suffix, encoder := range encoders {
			group.Go(func() {
				var packed bytes.Buffer
				w := encoder(&packed)
				_, _ = w.Write(data) // into memory
				_ = w.Close()
				lock.Lock()
				defer lock.Unlock()
				f[name+suffix] = packed.Bytes()
			})
		}
	}
	group.Wait()
}

// Write makes a folder hold the site and nothing else. The folder appears whole or not at all.
func (f Files) Write(dir string) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o777); err != nil {
		return err
	}
	partial := fmt.Sprintf("%s.%d.partial", dir, os.Getpid())
	defer os.RemoveAll(partial)
	for name, data := range f {
		if err := os.MkdirAll(filepath.Join(partial, path.Dir(name)), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(partial, name), data, 0o666); err != nil {
			return err
		}
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return os.Rename(partial, dir)
}
