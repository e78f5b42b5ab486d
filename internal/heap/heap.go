// Package heap tunes Go's collector for mrplay's three programs.
package heap

var ballast []byte //nolint:unused // only the collector looks at it

// Floor keeps a small heap from being collected every few megabytes, by counting so many more as
// live. They are never touched, and so take no real memory.
func Floor(megabytes int) { ballast = make([]byte, megabytes<<20) }
