//go:build !site

package main

import (
	"context"
	"embed"
	"io"
	"io/fs"

	"github.com/mrplay/mrplay/internal/site"
)

// sources are what the site is built from, so that a plain `go install` works with the checkout gone.
//
//go:embed go.mod go.sum package.json package-lock.json .npmrc
//go:embed engine inputformat internal java static wasm all:lessons
var sources embed.FS

func siteFiles(ctx context.Context, log io.Writer) (fs.FS, error) {
	return site.Cached(ctx, sources, log)
}
