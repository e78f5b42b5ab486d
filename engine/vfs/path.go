package vfs

import (
	"path"
	"strings"
)

// Abs returns name as a clean absolute path, taking a relative name from dir.
func Abs(dir, name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(dir, name)
}

// Within reports whether name is dir or lies beneath it.
func Within(dir, name string) bool {
	rest, ok := strings.CutPrefix(name, dir)
	return ok && (rest == "" || rest[0] == '/' || dir == "/")
}

// URI returns an absolute path as Hadoop prints it: one slash, nothing escaped.
func URI(name string) string { return "file:" + name }

// Use says why a program names a path.
type Use int

// A hard-coded path that is read means the user's data; any other means a place of the job's own.
const (
	Read  Use = iota // opened, listed or given as input
	Write            // written or deleted
	Test             // asked whether it exists
)

// Resolver turns a name as a program wrote it ("in", `D:\data\in`, "hdfs://node1:9000/in")
// into a path in the file system.
type Resolver func(name string, use Use) (string, error)
