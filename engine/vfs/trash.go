package vfs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// TrashDir is the folder, in the working directory, that takes what a job deletes or overwrites
// and did not itself create. Jobs cannot see it.
const TrashDir = ".mrplay-trash"

// inTrash folds case, as the file systems of Windows and macOS do.
func inTrash(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.EqualFold(part, TrashDir)
	})
}

// discard deletes target if this run made all of it, and otherwise moves it to the trash.
func (d *Disk) discard(target string) error {
	if Within(target, d.dir) {
		return d.discardChildren(target)
	}
	ours := true
	err := filepath.WalkDir(ToOS(target), func(name string, _ fs.DirEntry, err error) error {
		ours = ours && d.made[FromOS(name)]
		delete(d.made, FromOS(name))
		return err
	})
	if err != nil {
		return err
	}
	if ours {
		return os.RemoveAll(ToOS(target))
	}
	return d.moveToTrash(target)
}

// discardChildren empties a folder that must stay because the trash is beneath it.
func (d *Disk) discardChildren(dir string) error {
	entries, err := os.ReadDir(ToOS(dir))
	for _, entry := range entries {
		if !inTrash(entry.Name()) {
			err = errors.Join(err, d.discard(path.Join(dir, entry.Name())))
		}
	}
	return err
}

func (d *Disk) moveToTrash(target string) error {
	trash := path.Join(d.dir, TrashDir)
	if err := os.MkdirAll(ToOS(trash), 0o777); err != nil {
		return err
	}
	if stat, err := os.Lstat(ToOS(trash)); err != nil || !stat.IsDir() { // a link could lead anywhere
		return &fs.PathError{Op: "remove", Path: trash, Err: ErrNotDir}
	}
	keptAt := path.Join(trash, path.Base(target))
	for n := 2; ; n++ {
		if _, err := os.Lstat(ToOS(keptAt)); err != nil {
			break
		}
		keptAt = path.Join(trash, fmt.Sprintf("%s.%d", path.Base(target), n))
	}
	if err := move(ToOS(target), ToOS(keptAt)); err != nil {
		return err
	}
	if d.Trashed != nil {
		d.Trashed(target, keptAt)
	}
	return nil
}

// move renames, or copies and then deletes where the trash is on another device.
func move(from, to string) error {
	if os.Rename(from, to) == nil {
		return nil
	}
	stat, err := os.Lstat(from)
	if err != nil {
		return err
	}
	if stat.IsDir() {
		err = os.CopyFS(to, os.DirFS(from))
	} else {
		var data []byte
		if data, err = os.ReadFile(from); err == nil {
			err = os.WriteFile(to, data, stat.Mode().Perm())
		}
	}
	if err != nil {
		return err
	}
	return os.RemoveAll(from)
}
