package vfs_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/engine/vfs"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// contents lists the files beneath dir as "name=text".
func contents(t *testing.T, fsys vfs.FS, dir string) string {
	t.Helper()
	files, err := vfs.Files(fsys, dir)
	must(t, err)
	var list []string
	for _, file := range files {
		data, err := vfs.ReadFile(fsys, file.Path)
		must(t, err)
		list = append(list, strings.TrimPrefix(file.Path, dir+"/")+"="+string(data))
	}
	return strings.Join(list, " ")
}

func appendTo(fsys vfs.FS, name, text string) error {
	w, err := fsys.Append(name)
	if err != nil {
		return err
	}
	_, err = w.Write([]byte(text))
	return errors.Join(err, w.Close())
}

func onBoth(t *testing.T, test func(t *testing.T, fsys vfs.FS, dir string)) {
	t.Run("memory", func(t *testing.T) { test(t, vfs.NewMem(), "/job[1]") })
	t.Run("disk", func(t *testing.T) {
		dir := vfs.FromOS(t.TempDir())
		test(t, vfs.NewDisk(dir), dir+"/job[1]")
	})
}

func TestFiles(t *testing.T) {
	onBoth(t, func(t *testing.T, fsys vfs.FS, dir string) {
		must(t, vfs.WriteFile(fsys, dir+"/b/数据 1.txt", []byte("old")), vfs.WriteFile(fsys, dir+"/b/数据 1.txt", []byte("1")),
			appendTo(fsys, dir+"/a", "2"), appendTo(fsys, dir+"/a", "3"), vfs.WriteFile(fsys, dir+"/gone/x", nil),
			vfs.WriteFile(fsys, dir+"/z", nil), fsys.Rename(dir+"/b", dir+"/c"), fsys.Rename(dir+"/a", dir+"/z"), fsys.Remove(dir+"/gone"))
		if got := contents(t, fsys, dir); got != "c/数据 1.txt=1 z=23" {
			t.Error(got)
		}
		_, missing := fsys.Open(dir + "/a")
		_, folder := fsys.Open(dir + "/c")
		_, noParent := fsys.Create(dir + "/no/file")
		_, fileListed := fsys.List(dir + "/z")
		for i, test := range [][2]error{
			{missing, fs.ErrNotExist}, {folder, vfs.ErrIsDir}, {noParent, fs.ErrNotExist}, {fileListed, vfs.ErrNotDir},
			{fsys.Rename(dir+"/z", dir+"/c"), vfs.ErrIsDir}, {fsys.Remove(dir + "/a"), fs.ErrNotExist},
			{fsys.Mkdirs(dir + "/z/below"), vfs.ErrNotDir},
		} {
			if !errors.Is(test[0], test[1]) {
				t.Errorf("%d: got %v, want %v", i, test[0], test[1])
			}
		}
	})
}

func TestACloneIsIndependent(t *testing.T) {
	first := vfs.NewMem()
	must(t, first.Mkdirs("/d"), appendTo(first, "/d/a", "1"), appendTo(first, "/d/a", "2"), appendTo(first, "/d/a", "3"))
	second := first.Clone()
	must(t, appendTo(first, "/d/a", "x"), appendTo(second, "/d/a", "y"), second.Put("/d/b", nil))
	if a, b := contents(t, first, "/d"), contents(t, second, "/d"); a != "a=123x" || b != "a=123y b=" {
		t.Error(a, b)
	}
}

func TestAFileInMemoryHasALimit(t *testing.T) {
	w, _ := vfs.NewMem().Create("/a")
	if _, err := w.Write([]byte("a")); err != nil {
		t.Fatal(err)
	}
	if _, err := w.Write(make([]byte, vfs.MaxMemFile)); err == nil || !strings.Contains(err.Error(), "512 MB") {
		t.Errorf("got %v", err)
	}
}

// The results are those of Hadoop 2.7.3's globStatus, but sorted. It gives null where there is no pattern.
func TestGlob(t *testing.T) {
	onBoth(t, func(t *testing.T, fsys vfs.FS, dir string) {
		for _, name := range []string{"a1", "b-", "d/x", "]"} {
			must(t, vfs.WriteFile(fsys, dir+"/"+name, nil))
		}
		for pattern, want := range map[string]string{
			"{a1}": "[a1]", "{zz}": "[]", "{a1,a*}": "[a1]", "[!a]?": "[b-]", "[^a]?": "[b-]", "{d/x,a1}": "[a1 x]",
			"*/x": "[x]", "zz": "null", "zz*": "[]", "b[-]": "[b-]", "b[a-]": "[b-]", "]": "[]]", `\a1`: "[a1]", "a}": "null",
			"{a{1,2},d}": "[a1 d]", dir + "/?": "[] d]", "a1/x": "null",
			"[a": "java.io.IOException: Illegal file pattern: Unclosed character class near index 2\n[a",
			"{a": "java.io.IOException: Illegal file pattern: Unclosed group near index 2\n{a",
		} {
			matches, isPattern, err := vfs.Glob(fsys, dir, pattern)
			var names []string
			for _, match := range matches {
				names = append(names, match.Name())
			}
			got := fmt.Sprint(names)
			if err != nil {
				got = err.Error()
			} else if names == nil && !isPattern {
				got = "null"
			}
			if got != want {
				t.Errorf("%s: got %s, want %s", pattern, got, want)
			}
		}
	})
}

func TestSplitPaths(t *testing.T) {
	if got := fmt.Sprintf("%q", vfs.SplitPaths(`a,{b,{c,d}}/e,D:\,f`)); got != `["a" "{b,{c,d}}/e" "D:\\" "f"]` {
		t.Error(got)
	}
}
