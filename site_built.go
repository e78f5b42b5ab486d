//go:build site

package main

import (
	"context"
	"embed"
	"io"
	"io/fs"
)

// built is the site that `make build` has just written.
//
//go:embed bin/site
var built embed.FS

func siteFiles(context.Context, io.Writer) (fs.FS, error) { return fs.Sub(built, "bin/site") }
