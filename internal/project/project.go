// Package project reads what users hand in, on the page or on the command line: loose files,
// project folders and zips.
package project

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// File is a file under a relative, slash-separated path.
type File struct {
	Path string
	Data []byte
}

// Limit bounds a set of files.
type Limit struct {
	What  string // "source" or "input"
	Bytes int64
	Files int
}

// The limits on a program's source, and on the data that the page holds.
var (
	SourceLimit = Limit{"source", 4 << 20, 1000}
	InputLimit  = Limit{"input", 256 << 20, 20_000}
)

// LimitError says that a set of files is past a limit.
type LimitError struct {
	Limit
	TooMany bool // rather than too large
}

func (e *LimitError) Error() string {
	if e.TooMany {
		return fmt.Sprintf("the %s has more than %d files, which is the limit", e.What, e.Files)
	}
	return fmt.Sprintf("the %s is larger than %d MB, which is the limit", e.What, e.Bytes>>20)
}

// Check returns a *LimitError if so many files of this total size are past the limit.
func (l Limit) Check(files int, bytes int64) error {
	if files > l.Files || bytes > l.Bytes {
		return &LimitError{l, files > l.Files}
	}
	return nil
}

// LessonFile makes a folder a lesson. The Java in that folder's AnswerFolder is no part of its job.
const (
	LessonFile   = "lesson.json"
	AnswerFolder = "answer"
)

// IsJava reports whether a file is Java source.
func IsJava(name string) bool { return strings.EqualFold(path.Ext(name), ".java") }

// IsZip reports whether a file is to be unpacked.
func IsZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

var (
	toolFolders  = []string{"__MACOSX", "node_modules"}
	buildFolders = []string{"target", "build", "bin", "out"}
	toolFiles    = []string{".classpath", ".project", ".gitignore", ".DS_Store", "Thumbs.db", "desktop.ini", "pom.xml", "build.gradle", "module-info.java"}
	toolSuffixes = []string{".class", ".jar", ".iml", ".crc"}
)

// IsToolFolder reports whether a folder of this name belongs to an IDE or another tool.
func IsToolFolder(name string) bool {
	return strings.HasPrefix(name, ".") && name != "." || slices.Contains(toolFolders, name)
}

// Ignored reports whether a file in a Java project is build output or belongs to a tool. A folder
// called "out" or "build" is a package, and is kept, if it lies beneath src or holds Java deep down.
func Ignored(name string) bool {
	const packageDepth = 2
	parts := strings.Split(name, "/")
	inSource := false
	for depth, folder := range parts[:len(parts)-1] {
		inSource = inSource || depth >= packageDepth && IsJava(name)
		if IsToolFolder(folder) || !inSource && slices.Contains(buildFolders, folder) {
			return true
		}
		inSource = inSource || folder == "src" || folder == "java"
	}
	base := parts[len(parts)-1]
	return slices.Contains(toolFiles, base) || slices.Contains(toolSuffixes, path.Ext(base)) || strings.HasPrefix(base, "._")
}
