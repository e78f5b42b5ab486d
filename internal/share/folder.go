package share

import (
	"errors"
	"os"
	"path/filepath"
)

// Folder is a Store that keeps a file for each key. The first Put makes the folder.
type Folder string

// Get implements Store.
func (f Folder) Get(key string) ([]byte, error) { return os.ReadFile(filepath.Join(string(f), key)) }

// Put implements Store. The file appears whole or not at all.
func (f Folder) Put(key string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	partial, err := os.CreateTemp(string(f), ".partial-")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	_, err = partial.Write(data)
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), filepath.Join(string(f), key))
}
