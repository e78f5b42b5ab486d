package workspace_test

import (
	"archive/zip"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/workspace"
)

// sound fails unless the files could lie in one folder, and the workspace opens again once saved.
func sound(t *testing.T, w workspace.Workspace) {
	t.Helper()
	for i, file := range w.Files {
		_, blocked := w.File(path.Dir(file.Path))
		if !fs.ValidPath(file.Path) || file.Path == "." || blocked || i > 0 && w.Files[i-1].Path >= file.Path {
			t.Fatalf("%q is no place for a file, among %q", file.Path, listing(w))
		}
	}
	again, err := workspace.Open(w.Save())
	if err != nil || !again.SameWork(w) {
		t.Fatalf("saved as %q, it opens as %q, %v", listing(w), listing(again), err)
	}
}

func TestOddNamesOpenAgainOnceSaved(t *testing.T) {
	w, _, err := lesson().Drop(named(" ", "a ", " b", "d / e", `f\g`, `..\..\h`, "f_g", "i:j", "k\n", "l."), decode)
	if err != nil || len(w.Files) != 10 {
		t.Fatalf("got %q, %v", listing(w), err)
	}
	sound(t, w)
}

func read(f *testing.F, name string) []byte {
	data, err := os.ReadFile(name)
	if err != nil {
		f.Fatal(err)
	}
	return data
}

// holding returns a small file for each line of names.
func holding(names string) []project.File { return named(strings.Split(names, "\n")...) }

// FuzzOpen tries its bytes as a saved file, and as its manifest, which the checksum would otherwise shield.
func FuzzOpen(f *testing.F) {
	saved := read(f, "testdata/formats/workspace-1.mrplay")
	w, _ := workspace.Open(saved)
	f.Add(saved, "")
	f.Add(w.Manifest(), "files/cache/raw.bin\nfiles/input/诗.txt")
	f.Add([]byte(`{"mrplay":1,"files":[{"path":"a"},{"path":"a/b"}],"guide":{"stops":[{}],"task":{}}}`), "files/a\nfiles/a/b")
	f.Fuzz(func(t *testing.T, data []byte, names string) {
		files := append(holding(names), project.File{Path: "mrplay.json", Data: data})
		for _, saved := range [][]byte{data, project.Zip(files, zip.Store)} {
			if w, err := workspace.Open(saved); err == nil {
				sound(t, w)
			}
		}
	})
}

// FuzzLesson drops a zip of a lesson's folder, which is taken as plain files if it is no lesson.
func FuzzLesson(f *testing.F) {
	f.Add(read(f, "../../lessons/01-wholefile/lesson.json"), "a/src/A.java\na/answer/A.java\na/input/b.txt")
	f.Add([]byte(`{"mrplay":1,"title":{"en":"A"},"args":["a"],"settings":{"reducers":2},"task":{"counters":["A"]}}`), "a/input\na/input/b")
	f.Add([]byte("{}"), "src/A.java\ntarget/A.class\ninput/a b.txt")
	f.Fuzz(func(t *testing.T, spec []byte, names string) {
		files := append(holding(names), project.File{Path: "a/" + project.LessonFile, Data: spec})
		dropped := []project.File{{Path: "a.zip", Data: project.Zip(files, zip.Store)}}
		w, _, err := lesson().Drop(dropped, decode)
		if inside, ok := workspace.FindLesson(dropped); ok {
			w, err = workspace.FromLesson(inside, decode)
		}
		if err == nil {
			sound(t, w)
		} else if !utf8.ValidString(err.Error()) {
			t.Errorf("%q is not text", err)
		}
	})
}
