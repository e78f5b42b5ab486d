package site

import (
	"context"
	"maps"
	"path/filepath"
)

// headers is in the form that Cloudflare's static assets take. It says what the Go server does.
const headers = `/*
  Content-Security-Policy: ` + Policy + `
  X-Content-Type-Options: nosniff
  Referrer-Policy: no-referrer
/` + AssetDir + `/*
  Cache-Control: ` + AssetCaching + `
`

// WriteEdge writes what deploy/cloudflare/wrangler.toml names: the site into dir/public, and the
// Worker, built from the module in source, into dir/worker.
func (f Files) WriteEdge(ctx context.Context, source, dir string) error {
	public := maps.Clone(f)
	maps.DeleteFunc(public, func(name string, _ []byte) bool { return IsCompressed(name) }) // Cloudflare compresses for itself
	public["_headers"] = []byte(headers)
	if err := public.Write(filepath.Join(dir, "public")); err != nil {
		return err
	}
	worker, err := filepath.Abs(filepath.Join(dir, "worker"))
	if err != nil {
		return err
	}
	b := builder{ctx: ctx, source: source}
	if _, err := b.run(nil, "go", "run", "github.com/syumai/workers/cmd/workers-assets-gen", "-mode=go", "-o", worker); err != nil {
		return err
	}
	return b.compileOne("edge", filepath.Join(worker, "app.wasm"))
}
