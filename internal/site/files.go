package site

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// AssetDir holds the files whose names contain their hash, and so can be cached for ever.
const AssetDir = "assets"

// AssetCaching is the Cache-Control header of those files.
const AssetCaching = "public, max-age=31536000, immutable"

// Files is a built site. Beside each asset are NAME.br and NAME.gz.
type Files map[string][]byte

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
