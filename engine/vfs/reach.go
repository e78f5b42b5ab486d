package vfs

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// ErrOutOfReach is the cause of an error for a path that a job may not use.
var ErrOutOfReach = outOfReach{}

type outOfReach struct{}

func (outOfReach) Error() string {
	return "outside the working directory and the paths in the job's arguments"
}
func (outOfReach) Is(target error) bool { return target == fs.ErrPermission }

// globTrail is the whole disk. It opens to a job what a glob looks at.
type globTrail struct {
	FS
	job *Disk
}

func (g globTrail) List(dir string) ([]Info, error) {
	g.job.globbed[followLinks(dir)] = true
	return g.FS.List(dir)
}

func (g globTrail) Stat(name string) (Info, error) {
	g.job.allow(name)
	return g.FS.Stat(name)
}

func (d *Disk) allow(name string) {
	name = followLinks(name)
	for d.reach[name] = true; !d.above[name]; name = path.Dir(name) {
		d.above[name] = true
	}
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
	left := maxLinks
	if name = followSome(name, &left); left < 0 {
		return "/" + TrashDir // endless links lead where no job may go
	}
	return name
}

func followSome(name string, left *int) string {
	for ; *left >= 0 && name != "/"; *left-- {
		if target, err := filepath.EvalSymlinks(ToOS(name)); err == nil {
			return FromOS(target)
		}
		name = path.Join(followSome(path.Dir(name), left), path.Base(name))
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
func (d *Disk) Reaches(name string) bool { return d.inReach(followLinks(name)) }

func (d *Disk) inReach(target string) bool {
	root := target
	for !d.reach[root] && root != "/" {
		root = path.Dir(root)
	}
	return d.reach[root] && !inTrash(target)
}

// target returns where name leads, if a job may go there.
func (d *Disk) target(op, name string) (string, error) {
	return d.check(op, name, followLinks(name))
}

// entry is target for operations on a link itself rather than on what it points to.
func (d *Disk) entry(op, name string) (string, error) {
	if target := followLinks(name); d.reach[target] {
		return d.check(op, name, target)
	}
	return d.check(op, name, path.Join(followLinks(path.Dir(name)), path.Base(name)))
}

func (d *Disk) check(op, name, target string) (string, error) {
	if d.inReach(target) {
		return target, nil
	}
	if d.Refused != nil {
		d.Refused(name)
	}
	return "", &fs.PathError{Op: op, Path: name, Err: ErrOutOfReach}
}
