package vfs

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
)

// Disk is the real file system, made safe for a stranger's job. The job reaches only the working
// directory and the places named to NewDisk, wherever links lead, and nothing that was there
// before it is destroyed: see TrashDir.
type Disk struct {
	// Trashed, if set, hears of each file or folder that was moved to the trash.
	Trashed func(name, keptAt string)
	// Refused, if set, hears of each attempt to use a path that is out of reach.
	Refused func(name string)

	// The paths here have their links resolved.
	dir     string          // the working directory
	reach   map[string]bool // the places that a job may use, with all beneath them
	above   map[string]bool // those places, and the folders that hold them
	globbed map[string]bool // folders that a glob must list; those out of reach show only what leads into it
	made    map[string]bool // what this run created
}

// NewDisk returns the file system beneath dir and the other paths, which need not exist yet.
// A path that is a glob also stands for all that it matches now.
func NewDisk(dir string, others ...string) *Disk {
	d := &Disk{dir: followLinks(dir), reach: map[string]bool{}, above: map[string]bool{},
		globbed: map[string]bool{}, made: map[string]bool{}}
	d.allow(dir)
	everything := &Disk{reach: map[string]bool{"/": true}}
	for _, name := range others {
		d.allow(name)
		if !Within(dir, name) {
			_, _, _ = Glob(globTrail{everything, d}, dir, name) // the job gets the error, if it is a glob at all
		}
	}
	return d
}

// Stat implements FS.
func (d *Disk) Stat(name string) (Info, error) {
	target, err := d.target("stat", name)
	if err != nil {
		return Info{}, err
	}
	stat, err := os.Stat(ToOS(target))
	if err != nil {
		return Info{}, diskError(name, err)
	}
	return diskInfo(name, stat), nil
}

// diskError returns an error of the operating system as Mem would give it.
func diskError(name string, err error) error {
	failed, ok := errors.AsType[*fs.PathError](err)
	if !ok {
		return err
	}
	cause := failed.Err
	if errors.Is(cause, syscall.ENOTDIR) {
		cause = ErrNotDir
	} else if errors.Is(cause, syscall.EISDIR) {
		cause = ErrIsDir
	}
	return &fs.PathError{Op: failed.Op, Path: name, Err: cause}
}

func diskInfo(name string, stat fs.FileInfo) Info {
	info := Info{Path: name, IsDir: stat.IsDir(), Modified: stat.ModTime()}
	if !info.IsDir {
		info.Size = stat.Size()
	}
	return info
}

// List implements FS. A link that leads out of reach is listed as an empty file, which fails to open.
func (d *Disk) List(dir string) ([]Info, error) {
	target := followLinks(dir)
	partly := d.globbed[target] && !d.inReach(target)
	if !partly {
		if _, err := d.check("list", dir, target); err != nil {
			return nil, err
		}
	}
	entries, err := os.ReadDir(ToOS(target))
	infos := make([]Info, 0, len(entries))
	for _, entry := range entries {
		info := Info{Path: path.Join(dir, entry.Name())}
		if inTrash(entry.Name()) || partly && !d.above[followLinks(info.Path)] {
			continue
		}
		stat, err := entry.Info()
		if entry.Type()&fs.ModeSymlink != 0 {
			if stat, err = nil, ErrOutOfReach; d.Reaches(info.Path) {
				stat, err = os.Stat(ToOS(info.Path))
			}
		}
		if err == nil {
			info = diskInfo(info.Path, stat)
		}
		infos = append(infos, info)
	}
	return infos, diskError(dir, err)
}

// Open implements FS.
func (d *Disk) Open(name string) (File, error) {
	target, err := d.target("open", name)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(ToOS(target))
	if err != nil {
		return nil, diskError(name, err)
	}
	stat, err := file.Stat()
	if err == nil && stat.IsDir() {
		err = &fs.PathError{Op: "open", Path: name, Err: ErrIsDir}
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return diskFile{file, stat.Size()}, nil
}

type diskFile struct {
	*os.File
	size int64
}

func (f diskFile) Size() int64 { return f.size }

// Create implements FS.
func (d *Disk) Create(name string) (io.WriteCloser, error) {
	target, err := d.target("open", name)
	if err != nil {
		return nil, err
	}
	if err := d.makeRoom("open", name, target); err != nil {
		return nil, err
	}
	return d.openToWrite(target)
}

// Append implements FS.
func (d *Disk) Append(name string) (io.WriteCloser, error) {
	target, err := d.target("open", name)
	if err != nil {
		return nil, err
	}
	return d.openToWrite(target)
}

func (d *Disk) openToWrite(target string) (io.WriteCloser, error) {
	_, missing := os.Lstat(ToOS(target))
	file, err := os.OpenFile(ToOS(target), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, diskError(target, err)
	}
	if missing != nil {
		d.made[target] = true
	}
	return file, nil
}

// makeRoom discards the file at target, if there is one.
func (d *Disk) makeRoom(op, name, target string) error {
	switch stat, err := os.Lstat(ToOS(target)); {
	case err != nil:
		return nil
	case stat.IsDir():
		return &fs.PathError{Op: op, Path: name, Err: ErrIsDir}
	}
	return d.discard(target)
}

// Mkdirs implements FS. The folders above a place in reach may be made too.
func (d *Disk) Mkdirs(dir string) error {
	target := followLinks(dir)
	if !d.above[target] {
		if _, err := d.check("mkdir", dir, target); err != nil {
			return err
		}
	}
	for at := target; at != "/"; at = path.Dir(at) {
		if _, err := os.Lstat(ToOS(at)); err == nil {
			break
		}
		d.made[at] = true
	}
	return diskError(dir, os.MkdirAll(ToOS(target), 0o777))
}

// Rename implements FS.
func (d *Disk) Rename(from, to string) error {
	source, err := d.entry("rename", from)
	if err != nil {
		return err
	}
	target, err := d.entry("rename", to)
	if err != nil {
		return err
	}
	if Within(source, d.dir) {
		return &fs.PathError{Op: "rename", Path: from, Err: fs.ErrPermission}
	}
	if _, err := os.Lstat(ToOS(source)); err != nil || source == target {
		return err
	}
	if err := d.makeRoom("rename", to, target); err != nil {
		return err
	}
	if err := os.Rename(ToOS(source), ToOS(target)); err != nil {
		return err
	}
	return filepath.WalkDir(ToOS(target), func(moved string, _ fs.DirEntry, err error) error {
		was := source + strings.TrimPrefix(FromOS(moved), target)
		d.made[FromOS(moved)] = d.made[was]
		delete(d.made, was)
		return err
	})
}

// Remove implements FS.
func (d *Disk) Remove(name string) error {
	target, err := d.entry("remove", name)
	if err != nil {
		return err
	}
	if _, err := os.Lstat(ToOS(target)); err != nil {
		return err
	}
	return d.discard(target)
}
