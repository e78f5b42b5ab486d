//go:build js && wasm

// Command edge serves short links on Cloudflare Workers, from KV. Cloudflare itself serves the page's files.
package main

import (
	"encoding/base64"
	"io/fs"
	"net/http"

	"github.com/syumai/workers"
	"github.com/syumai/workers/cloudflare"
	"github.com/syumai/workers/cloudflare/kv"

	"github.com/mrplay/mrplay/internal/share"
)

// namespace is the KV binding in deploy/cloudflare/wrangler.toml.
const namespace = "SHARES"

func main() {
	shares, err := kv.NewNamespace(namespace)
	if err != nil {
		workers.Serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, "this Worker has no KV namespace bound as "+namespace, http.StatusInternalServerError)
		}))
		return
	}
	workers.Serve(share.Service{Store: store{shares}, Token: cloudflare.Getenv("MRPLAY_TOKEN")}.Handler())
}

// store implements share.Store. It keeps text, because the library's reader of bytes panics on a
// key that is not there.
type store struct{ shares *kv.Namespace }

func (s store) Put(key string, data []byte) error {
	return s.shares.PutString(key, base64.StdEncoding.EncodeToString(data), nil)
}

func (s store) Get(key string) ([]byte, error) {
	text, err := s.shares.GetString(key, nil)
	if err != nil {
		return nil, err
	} else if text == "<null>" {
		return nil, fs.ErrNotExist
	}
	return base64.StdEncoding.DecodeString(text)
}
