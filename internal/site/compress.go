package site

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"path"
	"sync"

	"github.com/andybalholm/brotli"
)

// Effort is how hard the site's files are compressed.
type Effort int

// The efforts, as brotli's levels.
const (
	Quick    Effort = 4  // about a second, and a quarter larger than Smallest; for tests
	Small    Effort = 10 // about 15 seconds, and 4% larger
	Smallest Effort = 11 // about 40 seconds
)

// IsCompressed reports whether a file is the NAME.br or NAME.gz of an asset.
func IsCompressed(name string) bool { return path.Ext(name) == ".br" || path.Ext(name) == ".gz" }

// Compress adds NAME.br and NAME.gz beside each asset. What is slow to compress is kept in the user's cache.
func (f Files) Compress(effort Effort) {
	var group sync.WaitGroup
	var lock sync.Mutex
	for name, data := range maps.Clone(f) {
		if path.Dir(name) != AssetDir {
			continue
		}
		for _, suffix := range []string{".br", ".gz"} {
			group.Go(func() {
				packed := effort.compress(data, suffix)
				lock.Lock()
				defer lock.Unlock()
				f[name+suffix] = packed
			})
		}
	}
	group.Wait()
}

func (e Effort) compress(data []byte, suffix string) []byte {
	pack := func() []byte {
		var packed bytes.Buffer
		w := e.encoder(&packed, suffix)
		_, _ = w.Write(data) // into memory
		_ = w.Close()
		return packed.Bytes()
	}
	if e == Quick {
		return pack()
	}
	return remembered(fmt.Sprintf("%x-%d%s", sha256.Sum256(data), e, suffix), pack)
}

func (e Effort) encoder(w io.Writer, suffix string) io.WriteCloser {
	if suffix == ".br" {
		return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: int(e), LGWin: 24})
	}
	z, _ := gzip.NewWriterLevel(w, min(int(e), gzip.BestCompression)) // the level is valid
	return z
}
