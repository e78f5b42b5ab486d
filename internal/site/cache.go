package site

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// keptFor is how long a site, or a part of one, stays in the cache after it was last used.
const keptFor = 7 * 24 * time.Hour

// Cached returns the site of a module's sources, which it builds into the user's cache the first
// time. It tells log when it does.
func Cached(ctx context.Context, sources fs.FS, log io.Writer) (fs.FS, error) {
	cache, err := cacheDir()
	if err != nil {
		return nil, fmt.Errorf("there is no cache folder to build the page in: %w", err)
	}
	hash, err := hashOf(sources)
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(cache, "site-"+hash)
	if os.Chtimes(dir, time.Now(), time.Now()) == nil {
		return os.DirFS(dir), nil
	}
	_, _ = fmt.Fprintf(log, "Building the page into %s. This is done once, and takes about a minute.\n", dir)
	unpacked, err := os.MkdirTemp("", "mrplay-source")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(unpacked)
	if err := os.CopyFS(unpacked, sources); err != nil {
		return nil, err
	}
	files, err := Build(ctx, unpacked, Small)
	if err != nil {
		return nil, err
	}
	return os.DirFS(dir), files.Write(dir)
}

func cacheDir() (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "mrplay"), err
}

// remembered returns what compute gives, which it keeps in the user's cache under a key, where it can.
func remembered(key string, compute func() []byte) []byte {
	cache, err := cacheDir()
	if err != nil {
		return compute()
	}
	dir := filepath.Join(cache, "site-part-"+key)
	if data, err := os.ReadFile(filepath.Join(dir, "data")); err == nil {
		_ = os.Chtimes(dir, time.Now(), time.Now())
		return data
	}
	data := compute()
	prune(cache)
	_ = Files{"data": data}.Write(dir)
	return data
}

func hashOf(sources fs.FS) (string, error) {
	hash := sha256.New()
	err := fs.WalkDir(sources, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(sources, name)
		_, _ = fmt.Fprintf(hash, "%s %d %s", name, len(data), data)
		return err
	})
	return fmt.Sprintf("%x", hash.Sum(nil)[:8]), err
}

// prune deletes old sites where it can. One that stays does no harm.
func prune(cache string) {
	entries, _ := os.ReadDir(cache)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasPrefix(entry.Name(), "site-") && time.Since(info.ModTime()) > keptFor {
			_ = os.RemoveAll(filepath.Join(cache, entry.Name()))
		}
	}
}
