// Package vfs is the file system that jobs see, in memory or on disk.
//
// Names are absolute, clean and slash-separated on every platform ("/job/input", "/C:/data").
// Errors are *fs.PathError values that wrap fs.ErrNotExist, fs.ErrPermission or one of this package's.
package vfs

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"time"

	"github.com/mrplay/mrplay/engine/exception"
)

// Causes of a *fs.PathError, worded as the operating system words them for Java.
var (
	ErrIsDir  = errors.New("Is a directory")  //nolint:staticcheck // Java prints it verbatim
	ErrNotDir = errors.New("Not a directory") //nolint:staticcheck // Java prints it verbatim
)

// AsHadoop returns an error of a file system as Hadoop's local one throws it.
func AsHadoop(err error) error {
	switch failed, ok := errors.AsType[*fs.PathError](err); {
	case ok && isMissing(err):
		return exception.New(exception.FileNotFound, "File %s does not exist", URI(failed.Path))
	case ok && errors.Is(err, ErrIsDir):
		return exception.New(exception.FileNotFound, "%s (%v)", failed.Path, ErrIsDir)
	}
	return exception.FromIO(err)
}

// FS is a file system.
type FS interface {
	Stat(name string) (Info, error)
	// List returns a folder's children, sorted by name.
	List(dir string) ([]Info, error)
	Open(name string) (File, error)
	// Create makes or empties a file, and Append makes or extends one. The folder must exist.
	Create(name string) (io.WriteCloser, error)
	Append(name string) (io.WriteCloser, error)
	// Mkdirs makes a folder and its missing parents.
	Mkdirs(dir string) error
	// Rename moves a file or folder into an existing folder. It replaces a file, never a folder.
	Rename(from, to string) error
	// Remove deletes a file, or a folder with all that is in it.
	Remove(name string) error
}

// Info describes a file or folder.
type Info struct {
	Path     string
	Size     int64 // bytes; 0 for a folder
	IsDir    bool
	Modified time.Time // zero in memory, so that runs repeat
}

// Name returns the last element of the path.
func (i Info) Name() string { return path.Base(i.Path) }

// File is a file open for reading.
type File interface {
	io.ReadSeekCloser
	io.ReaderAt
	Size() int64
}

// ReadFile returns a file's bytes. The caller must not change them.
func ReadFile(fsys FS, name string) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if mem, ok := file.(*memFile); ok {
		return mem.data, nil
	}
	data := make([]byte, file.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

// CreateAll is Create after making the file's folders.
func CreateAll(fsys FS, name string) (io.WriteCloser, error) {
	if err := fsys.Mkdirs(path.Dir(name)); err != nil {
		return nil, err
	}
	return fsys.Create(name)
}

// WriteFile stores data under name, making its folders.
func WriteFile(fsys FS, name string, data []byte) error {
	w, err := CreateAll(fsys, name)
	if err != nil {
		return err
	}
	_, err = w.Write(data)
	return errors.Join(err, w.Close())
}

// Exists reports whether name is a file or a folder.
func Exists(fsys FS, name string) bool {
	_, err := fsys.Stat(name)
	return err == nil
}

// Files returns every file beneath dir, depth first and by name.
func Files(fsys FS, dir string) ([]Info, error) {
	children, err := fsys.List(dir)
	if err != nil {
		return nil, err
	}
	var files []Info
	for _, child := range children {
		if !child.IsDir {
			files = append(files, child)
			continue
		}
		below, err := Files(fsys, child.Path)
		if err != nil {
			return nil, err
		}
		files = append(files, below...)
	}
	return files, nil
}
