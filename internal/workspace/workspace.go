// Package workspace is what a user has on the page: source, data, settings and breakpoints.
//
// A Workspace is a value. Its methods return a changed copy and share what they leave alone, so
// undo is keeping the old one.
package workspace

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/internal/view"
)

// InputDir is where dropped data lands, beneath the working directory.
const InputDir = "input"

// Workspace is everything that a run depends on, and the breakpoints.
type Workspace struct {
	Lesson  string `json:"lesson,omitempty"`  // the one that it began as
	Builtin string `json:"builtin,omitempty"` // a Go job that runs instead of the Java

	Sources []Source `json:"sources,omitempty"`
	Files   []File   `json:"files,omitempty"` // sorted by path
	// SampleSource says that the source is a lesson's, edited or not, which the first drop of Java replaces.
	SampleSource bool `json:"sampleSource,omitempty"`
	// Guide is that of a teacher's own lesson. A built-in lesson's is not stored.
	Guide *Guide `json:"guide,omitempty"`

	Main        string            `json:"main,omitempty"` // empty if the source has one driver
	Args        []string          `json:"args"`
	Settings    Settings          `json:"settings,omitzero"`
	Bindings    map[string]string `json:"bindings,omitempty"` // a hard-coded path to one in the workspace
	Breakpoints []view.Breakpoint `json:"breakpoints,omitempty"`
}

// Source is a Java file.
type Source struct {
	Path string `json:"path"`
	Text string `json:"text"`
	// Raw is the file's bytes, kept only while they are not UTF-8, so that it can be read again.
	Raw []byte `json:"raw,omitempty"`
}

// File is a data file. Its bytes never change: an edit makes a File with a new ID.
type File struct {
	Path string `json:"path"` // beneath the working directory
	ID   string `json:"id"`
	Data []byte `json:"-"`
	// Sample says that it is a lesson's, which a drop of data replaces.
	Sample bool `json:"sample,omitempty"`
}

// NewFile returns a file with an ID of its own.
func NewFile(name string, data []byte) File { return File{Path: name, ID: NewID(), Data: data} }

// NewID returns a name that nothing else has. It need not be secret.
func NewID() string { return fmt.Sprintf("%016x", rand.Uint64()) }

// Settings override what the driver asks for. A zero field leaves the driver's choice.
type Settings struct {
	InputFormat string            `json:"inputFormat,omitempty"` // one of InputFormats
	SplitSize   int64             `json:"splitSize,omitempty"`   // bytes
	Reducers    *int              `json:"reducers,omitempty"`
	Combiner    string            `json:"combiner,omitempty"`  // "on" or "off"
	SortBytes   int64             `json:"sortBytes,omitempty"` // the size of the sort buffer
	Properties  map[string]string `json:"properties,omitempty"`
}

// InputFormats are the formats that Settings can choose.
var InputFormats = []string{"wholefile", "text", "keyvalue", "nline", "combine", "sequence"}

// Count returns how many settings override the driver.
func (s Settings) Count() int {
	n := len(s.Properties)
	for _, set := range []bool{s.InputFormat != "", s.SplitSize != 0, s.Reducers != nil, s.Combiner != "", s.SortBytes != 0} {
		if set {
			n++
		}
	}
	return n
}

// DefaultArgs returns what main gets unless the user says otherwise.
func DefaultArgs() []string { return []string{InputDir, "output"} }

// File returns the data file at a path.
func (w Workspace) File(name string) (File, bool) {
	at, found := w.find(name)
	if !found {
		return File{}, false
	}
	return w.Files[at], true
}

func (w Workspace) find(name string) (int, bool) {
	return slices.BinarySearchFunc(w.Files, name, func(f File, name string) int { return strings.Compare(f.Path, name) })
}

// SameWork reports whether two workspaces have the same source and data.
func (w Workspace) SameWork(other Workspace) bool {
	return slices.EqualFunc(w.Sources, other.Sources, func(a, b Source) bool { return a.Path == b.Path && a.Text == b.Text }) &&
		slices.EqualFunc(w.Files, other.Files, func(a, b File) bool { return a.Path == b.Path && bytes.Equal(a.Data, b.Data) })
}

// DataSize returns the bytes in all data files.
func (w Workspace) DataSize() (size int64) {
	for _, file := range w.Files {
		size += int64(len(file.Data))
	}
	return size
}

// Remove drops a data file, or a folder with all that is in it.
func (w Workspace) Remove(name string) Workspace {
	w.Files = slices.DeleteFunc(slices.Clone(w.Files), func(f File) bool {
		return f.Path == name || strings.HasPrefix(f.Path, name+"/")
	})
	return w
}

// Add adds data files. None replaces another: one whose name is taken gets a number. A backslash
// becomes _, since in a zip or on Windows it would lead to another folder.
func (w Workspace) Add(files ...File) Workspace {
	isDir := map[string]bool{InputDir: true} // by each path that is taken
	claim := func(name string) {
		isDir[name] = false
		for dir := path.Dir(name); dir != "." && !isDir[dir]; dir = path.Dir(dir) {
			isDir[dir] = true
		}
	}
	for _, file := range w.Files {
		claim(file.Path)
	}
	w.Files = slices.Clone(w.Files)
	for _, file := range files {
		file.Path = freePath(strings.ReplaceAll(file.Path, `\`, "_"), isDir)
		claim(file.Path)
		w.Files = append(w.Files, file)
	}
	slices.SortFunc(w.Files, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return w
}

// freePath numbers a name that is taken, and likewise a folder whose name is that of a file.
func freePath(name string, isDir map[string]bool) (free string) {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		extension := path.Ext(part)
		candidate := path.Join(free, part)
		for n := 2; ; n++ {
			if dir, taken := isDir[candidate]; !taken || dir && i < len(parts)-1 {
				break
			}
			candidate = path.Join(free, fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(part, extension), n, extension))
		}
		free = candidate
	}
	return free
}

// CleanPath returns a path that a user typed as one beneath the working directory, or false if it is not one.
func CleanPath(typed string) (string, bool) {
	name := strings.TrimPrefix(strings.ReplaceAll(strings.TrimSpace(typed), `\`, "/"), "/job/")
	clean := path.Clean(name)
	ok := clean != "." && clean != ".." && !path.IsAbs(clean) && !strings.HasPrefix(clean, "../") && !strings.HasSuffix(name, "/")
	return clean, ok
}

// Source returns the index of the Java file at a path, or -1.
func (w Workspace) Source(name string) int {
	return slices.IndexFunc(w.Sources, func(s Source) bool { return s.Path == name })
}

// WithSource adds a Java file, in place of any of the same path.
func (w Workspace) WithSource(source Source) Workspace {
	w.Sources = slices.Clone(w.Sources)
	if at := w.Source(source.Path); at >= 0 {
		w.Sources[at] = source
	} else {
		w.Sources = append(w.Sources, source)
	}
	return w
}

// WithoutSource drops a Java file and its breakpoints.
func (w Workspace) WithoutSource(name string) Workspace {
	w.Sources = slices.DeleteFunc(slices.Clone(w.Sources), func(s Source) bool { return s.Path == name })
	w.Breakpoints = slices.DeleteFunc(slices.Clone(w.Breakpoints), func(b view.Breakpoint) bool { return b.File == name })
	return w
}

// Breakpoint returns the index of the breakpoint at the same layer or line as b, or -1.
func (w Workspace) Breakpoint(b view.Breakpoint) int {
	return slices.IndexFunc(w.Breakpoints, func(other view.Breakpoint) bool { return other.Role == b.Role && other.Location == b.Location })
}

// ToggleBreakpoint adds a breakpoint, or removes the one that is there.
func (w Workspace) ToggleBreakpoint(b view.Breakpoint) Workspace {
	if at := w.Breakpoint(b); at >= 0 {
		w.Breakpoints = slices.Delete(slices.Clone(w.Breakpoints), at, at+1)
	} else {
		w.Breakpoints = append(slices.Clip(w.Breakpoints), b)
	}
	return w
}
