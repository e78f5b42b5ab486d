package vfs

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Disk is the real file system, made safe for a stranger's job. The job reaches only the working
// directory and the places named to NewDisk, wherever links lead, and nothing that was there
// before it is destroyed: see TrashDir.
type Disk struct {
	// Trashed, if set, hears of each file or folder that was moved to the trash.
	Trashed func(name, keptAt string)

	dir   string          // the working directory, links resolved
	reach []string        // links resolved
	made  map[string]bool // what this run created, links resolved
}

// ErrOutOfReach is the cause of an error for a path that a job may not use.
var ErrOutOfReach = outOfReach{}

type outOfReach struct{}

func (outOfReach) Error() string {
	return "outside the working directory and the paths in the job's arguments"
}
func (outOfReach) Is(target error) bool { return target == fs.ErrPermission }

// NewDisk returns the file system beneath dir and the other paths, which need not exist yet.
func NewDisk(dir string, others ...string) *Disk {
	d := &Disk{dir: followLinks(dir), made: map[string]bool{}}
	for _, name := range append([]string{dir}, others...) {
		d.reach = append(d.reach, followLinks(name))
	}
	return d
}

// FromOS turns an absolute path of the operating system into a name.
func FromOS(osPath string) string {
	return path.Clean("/" + strings.TrimPrefix(filepath.ToSlash(osPath), "/"))
}

// ToOS is the inverse of FromOS.
func ToOS(name string) string {
	if drive := name[1:]; filepath.VolumeName(drive) != "" {
		return filepath.FromSlash(drive + "/")[:max(len(drive), len("C:/"))]
	}
	return filepath.FromSlash(name)
}

// followLinks resolves the links in as much of name as exists. A dangling link is followed too,
// because creating it would create its target.
func followLinks(name string) string {
	const maxLinks = 40
	for range maxLinks {
		if target, err := filepath.EvalSymlinks(ToOS(name)); err == nil {
			return FromOS(target)
		}
		if name == "/" {
			return name
		}
		name = path.Join(followLinks(path.Dir(name)), path.Base(name))
		target, err := os.Readlink(ToOS(name))
		if err != nil {
			return name
		}
		if filepath.IsAbs(target) {
			target = FromOS(target)
		}
		name = Abs(path.Dir(name), filepath.ToSlash(target))
	}
	return name
}

// Reaches reports whether a job may use name.
func (d *Disk) Reaches(name string) bool {
	_, err := d.target("stat", name)
	return err == nil
}

// target returns where name leads, if a job may go there.
func (d *Disk) target(op, name string) (string, error) {
	return d.check(op, name, followLinks(name))
}

// entry is target for operations on a link itself rather than on what it points to.
func (d *Disk) entry(op, name string) (string, error) {
	if target := followLinks(name); slices.Contains(d.reach, target) {
		return target, nil
	}
	return d.check(op, name, path.Join(followLinks(path.Dir(name)), path.Base(name)))
}

func (d *Disk) check(op, name, target string) (string, error) {
	inReach := slices.ContainsFunc(d.reach, func(root string) bool { return Within(root, target) })
	if !inReach || inTrash(target) {
		return "", &fs.PathError{Op: op, Path: name, Err: ErrOutOfReach}
	}
	return target, nil
}

// Stat implements FS.
func (d *Disk) Stat(name string) (Info, error) {
	target, err := d.target("stat", name)
	if err != nil {
		return Info{}, err
	}
	stat, err := os.Stat(ToOS(target))
	if err != nil {
		return Info{}, err
	}
	return diskInfo(name, stat), nil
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
	target, err := d.target("list", dir)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(ToOS(target))
	infos := make([]Info, 0, len(entries))
	for _, entry := range entries {
		info := Info{Path: path.Join(dir, entry.Name())}
		if inTrash(entry.Name()) {
			continue
		} else if entry.Type()&fs.ModeSymlink != 0 {
			if followed, err := d.Stat(info.Path); err == nil {
				info = followed
			}
		} else if stat, err := entry.Info(); err == nil {
			info = diskInfo(info.Path, stat)
		}
		infos = append(infos, info)
	}
	return infos, err
}

// Open implements FS.
func (d *Disk) Open(name string) (File, error) {
	target, err := d.target("open", name)
	if err != nil {
		return nil, err
	}
	file, err := os.Open(ToOS(target))
	if err != nil {
		return nil, err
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
		return nil, err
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
	above := slices.ContainsFunc(d.reach, func(root string) bool { return Within(target, root) })
	if _, err := d.check("mkdir", dir, target); err != nil && !above {
		return err
	}
	for at := target; at != "/"; at = path.Dir(at) {
		if _, err := os.Lstat(ToOS(at)); err == nil {
			break
		}
		d.made[at] = true
	}
	return os.MkdirAll(ToOS(target), 0o777)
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
