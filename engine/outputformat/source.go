package outputformat

import "embed"

// Source holds the files in which steps happen, so that a debugger can show the line that runs.
//
//go:embed text.go sequence.go
var Source embed.FS
