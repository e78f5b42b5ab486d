// Package heap tunes Go's collector for mrplay's three programs.
package heap

import "runtime"

var ballast []byte //nolint:unused // only the collector looks at it

// Floor keeps a small heap from being collected every few megabytes, by counting so many more as
// live. They are never touched, and so take no real memory.
func Floor(megabytes int) { ballast = make([]byte, megabytes<<20) }

// Tidy collects now if that is nearly due, for a moment when nobody waits on this program.
func Tidy() {
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.HeapAlloc > stats.NextGC/3*2 {
		runtime.GC()
	}
}
