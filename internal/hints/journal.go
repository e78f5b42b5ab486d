package hints

import (
	"io"
	"maps"
	"path"
	"slices"

	"github.com/mrplay/mrplay/engine/vfs"
)

// journal is a file system that remembers what a run has read and made.
type journal struct {
	vfs.FS
	read, made map[string]bool
	// created, if set, hears of each file that is opened for writing.
	created func(*openFile)
}

// openFile is a file that is being written.
type openFile struct {
	io.WriteCloser
	name   string
	size   int64
	closed bool
}

func (f *openFile) Write(p []byte) (int, error) {
	f.size += int64(len(p))
	return f.WriteCloser.Write(p)
}

func (f *openFile) Close() error {
	f.closed = true
	return f.WriteCloser.Close()
}

func newJournal(fsys vfs.FS) *journal {
	return &journal{FS: fsys, read: map[string]bool{}, made: map[string]bool{}}
}

func (j *journal) Open(name string) (vfs.File, error) {
	j.read[name] = true
	return j.FS.Open(name)
}

func (j *journal) Create(name string) (io.WriteCloser, error) {
	file, err := j.FS.Create(name)
	if err != nil {
		return nil, err
	}
	open := &openFile{WriteCloser: file, name: name}
	if j.made[name] = true; j.created != nil {
		j.created(open)
	}
	return open, nil
}

func (j *journal) Rename(from, to string) error {
	j.made[to] = true
	return j.FS.Rename(from, to)
}

// given returns the files that the run has read and did not make.
func (j *journal) given() (files []vfs.Info) {
	for _, name := range slices.Sorted(maps.Keys(j.read)) {
		above := name
		for !j.made[above] && above != path.Dir(above) {
			above = path.Dir(above)
		}
		if file, err := j.Stat(name); err == nil && !file.IsDir && !j.made[above] {
			files = append(files, file)
		}
	}
	return files
}
