package binder

import (
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/engine/vfs"
)

// searchDepth is how many levels of folders are searched for a name.
const searchDepth = 4

// findByName returns the user's file or folder of that name: the shallowest, and of those the one
// in the input folder.
func (b *Binder) findByName(name string) (string, bool) {
	level := append([]string{b.config.InputDir}, b.reach...)
	for _, root := range level {
		if root != b.dir && path.Base(root) == name && vfs.Exists(b.fs, root) {
			return root, true
		}
	}
	for range searchDepth {
		var next []string
		for _, dir := range level {
			children, _ := b.fs.List(dir) // what cannot be listed holds nothing for the job
			for _, child := range children {
				switch {
				case strings.HasPrefix(child.Name(), ".") || child.Path == path.Join(b.dir, OwnFolder):
				case child.Name() == name:
					return child.Path, true
				case child.IsDir:
					next = append(next, child.Path)
				}
			}
		}
		level = next
	}
	return "", false
}

// holdsFiles reports whether name is a file, or a folder with a file directly in it.
func holdsFiles(fsys vfs.FS, name string) bool {
	info, err := fsys.Stat(name)
	if err != nil || !info.IsDir {
		return err == nil
	}
	children, _ := fsys.List(name)
	return slices.ContainsFunc(children, func(child vfs.Info) bool { return !child.IsDir })
}
