package vfs

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine/exception"
)

// Mem is a file system in memory.
type Mem struct{ root *node }

// node is a folder if it has a children map. A file's bytes only ever grow, so readers share them.
type node struct {
	children map[string]*node
	data     []byte
}

// NewMem returns an empty file system.
func NewMem() *Mem { return &Mem{root: newFolder()} }

func newFolder() *node { return &node{children: map[string]*node{}} }

// Clone returns an independent copy that shares the files' bytes until they are written.
func (m *Mem) Clone() *Mem { return &Mem{root: m.root.clone()} }

func (n *node) clone() *node {
	copied := &node{children: maps.Clone(n.children), data: slices.Clip(n.data)}
	for name, child := range n.children {
		copied.children[name] = child.clone()
	}
	return copied
}

// Size returns the bytes of all the files.
func (m *Mem) Size() int64 { return m.root.size() }

func (n *node) size() int64 {
	total := int64(len(n.data))
	for _, child := range n.children {
		total += child.size()
	}
	return total
}

// Put stores data under name without copying it, making its folders.
func (m *Mem) Put(name string, data []byte) error {
	if err := m.Mkdirs(path.Dir(name)); err != nil {
		return err
	}
	return m.place("open", name, &node{data: slices.Clip(data)})
}

func (m *Mem) find(op, name string) (*node, error) {
	at := m.root
	for part := range strings.SplitSeq(name, "/") {
		if part == "" {
			continue
		}
		if at = at.children[part]; at == nil {
			return nil, &fs.PathError{Op: op, Path: name, Err: fs.ErrNotExist}
		}
	}
	return at, nil
}

func (m *Mem) folder(op, name string) (*node, error) {
	dir, err := m.find(op, name)
	if err == nil && dir.children == nil {
		return nil, &fs.PathError{Op: op, Path: name, Err: ErrNotDir}
	}
	return dir, err
}

// place puts n at name, in place of any file there.
func (m *Mem) place(op, name string, n *node) error {
	dir, err := m.folder(op, path.Dir(name))
	if err != nil {
		return err
	}
	if old := dir.children[path.Base(name)]; name == "/" || old != nil && old.children != nil {
		return &fs.PathError{Op: op, Path: name, Err: ErrIsDir}
	}
	dir.children[path.Base(name)] = n
	return nil
}

func (n *node) info(name string) Info {
	return Info{Path: name, Size: int64(len(n.data)), IsDir: n.children != nil}
}

// Stat implements FS.
func (m *Mem) Stat(name string) (Info, error) {
	n, err := m.find("stat", name)
	if err != nil {
		return Info{}, err
	}
	return n.info(name), nil
}

// List implements FS.
func (m *Mem) List(name string) ([]Info, error) {
	dir, err := m.folder("list", name)
	if err != nil {
		return nil, err
	}
	infos := make([]Info, 0, len(dir.children))
	for _, child := range slices.Sorted(maps.Keys(dir.children)) {
		infos = append(infos, dir.children[child].info(path.Join(name, child)))
	}
	return infos, nil
}

// Open implements FS.
func (m *Mem) Open(name string) (File, error) {
	n, err := m.find("open", name)
	if err != nil {
		return nil, err
	}
	if n.children != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: ErrIsDir}
	}
	return &memFile{Reader: *bytes.NewReader(n.data), data: slices.Clip(n.data)}, nil
}

// Create implements FS.
func (m *Mem) Create(name string) (io.WriteCloser, error) {
	file := &node{}
	if err := m.place("open", name, file); err != nil {
		return nil, err
	}
	return (*memWriter)(file), nil
}

// Append implements FS.
func (m *Mem) Append(name string) (io.WriteCloser, error) {
	if file, err := m.find("open", name); err == nil && file.children == nil {
		return (*memWriter)(file), nil
	}
	return m.Create(name)
}

// Mkdirs implements FS.
func (m *Mem) Mkdirs(name string) error {
	at := m.root
	for part := range strings.SplitSeq(name, "/") {
		if part == "" {
			continue
		}
		if at.children[part] == nil {
			at.children[part] = newFolder()
		}
		if at = at.children[part]; at.children == nil {
			return &fs.PathError{Op: "mkdir", Path: name, Err: ErrNotDir}
		}
	}
	return nil
}

// Rename implements FS.
func (m *Mem) Rename(from, to string) error {
	n, err := m.find("rename", from)
	if err != nil || from == to {
		return err
	}
	if Within(from, to) {
		return &fs.PathError{Op: "rename", Path: to, Err: fs.ErrInvalid}
	}
	if err := m.place("rename", to, n); err != nil {
		return err
	}
	return m.Remove(from)
}

// Remove implements FS.
func (m *Mem) Remove(name string) error {
	if _, err := m.find("remove", name); err != nil {
		return err
	}
	if name == "/" {
		return &fs.PathError{Op: "remove", Path: name, Err: fs.ErrPermission}
	}
	dir, _ := m.find("remove", path.Dir(name))
	delete(dir.children, path.Base(name))
	return nil
}

type memFile struct {
	bytes.Reader
	data []byte
}

func (*memFile) Close() error { return nil }

type memWriter node

// MaxMemFile is the most bytes that can be written to one file in memory. While it grows, its earlier
// copies take as much again of WebAssembly's 4 GB.
const MaxMemFile = 512 << 20

func (w *memWriter) Write(p []byte) (int, error) {
	if size := len(w.data) + len(p); size > MaxMemFile {
		return 0, exception.Unsupported(fmt.Sprintf("writing a file of more than %d MB in the page", MaxMemFile>>20))
	} else if size > cap(w.data) { // append would copy a large file far more often
		w.data = append(make([]byte, 0, min(size+len(w.data), MaxMemFile)), w.data...)
	}
	w.data = append(w.data, p...)
	return len(p), nil
}

func (*memWriter) Close() error { return nil }
