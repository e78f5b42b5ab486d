package share

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestFolderShowsOnlyWholeFiles(t *testing.T) {
	folder, data := Folder(filepath.Join(t.TempDir(), "new")), bytes.Repeat([]byte("x"), 1<<20)
	written := make(chan error, 1)
	go func() { written <- folder.Put("key", data) }()
	for done := false; !done; {
		done = len(written) > 0
		if got, err := folder.Get("key"); !bytes.Equal(got, data) && (done || !errors.Is(err, fs.ErrNotExist)) {
			t.Fatalf("read %d bytes: %v", len(got), err)
		}
	}
	if entries, _ := os.ReadDir(string(folder)); <-written != nil || len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}
