//go:build js && wasm

// Command edge serves short links on Cloudflare Workers, from KV. Cloudflare itself serves the page's files.
package main

import (
	"bytes"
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

// store implements share.Store.
type store struct{ shares *kv.Namespace }

func (s store) Put(key string, data []byte) error {
	return s.shares.PutReader(key, bytes.NewReader(data), nil)
}

// Get asks for text first, because the library's reader panics on a key that is not there.
func (s store) Get(key string) ([]byte, error) {
	if text, err := s.shares.GetString(key, nil); err != nil {
		return nil, err
	} else if text == "<null>" && key != share.Key([]byte(text)) {
		return nil, fs.ErrNotExist
	}
	r, err := s.shares.GetReader(key, nil)
	if err != nil {
		return nil, err
	}
	var data bytes.Buffer
	_, err = data.ReadFrom(r)
	return data.Bytes(), err
}
