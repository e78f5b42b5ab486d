package inputformat

import "embed"

// Source holds the files in which steps happen, so that a debugger can show the line that runs.
//
//go:embed *_reader.go
var Source embed.FS
