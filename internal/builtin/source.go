package builtin

import "embed"

// Source holds the files in which steps happen, so that a debugger can show the line that runs.
//
//go:embed wholefile.go wordcount.go
var Source embed.FS
