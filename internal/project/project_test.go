package project_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/internal/project"
)

func keepAll(string) bool { return false }

func file(name, text string) project.File { return project.File{Path: name, Data: []byte(text)} }

func TestIgnored(t *testing.T) {
	for want, names := range map[bool][]string{
		true: {"target/classes/A.class", "bin/A.java", "out/x.txt", ".idea/misc.xml", ".git/HEAD", "pom.xml", "lib/hadoop.jar", "src/._A.java",
			"app/target/generated/A.java", "input/.a.crc", "src/module-info.java"},
		false: {"A.java", "src/out/A.java", "src/main/java/build/A.java", "input/a.txt", "input/_hidden", "bin", "output.txt"},
	} {
		for _, name := range names {
			if project.Ignored(name) != want {
				t.Errorf("Ignored(%q) is not %v", name, want)
			}
		}
	}
}

func TestZipRoundTrip(t *testing.T) {
	files := []project.File{file("a/你好.txt", strings.Repeat("text ", 100)), file("empty", ""), file("binary", "\x00\xff")}
	for _, method := range []uint16{zip.Store, zip.Deflate} {
		got, err := project.Unzip(project.Zip(files, method), project.InputLimit, keepAll)
		if difference := cmp.Diff(files, got); err != nil || difference != "" {
			t.Errorf("method %d: %v\n%s", method, err, difference)
		}
	}
}

func TestUnzipLimits(t *testing.T) {
	packed := project.Zip([]project.File{file("a", "12345"), file("b", "678"), file("skipped", "a long one")}, zip.Deflate)
	for limit, want := range map[project.Limit]error{
		{Bytes: 8, Files: 2}: nil,
		{Bytes: 7, Files: 2}: &project.LimitError{Limit: project.Limit{Bytes: 7, Files: 2}},
		{Bytes: 8, Files: 1}: &project.LimitError{Limit: project.Limit{Bytes: 8, Files: 1}, TooMany: true},
	} {
		if _, err := project.Unzip(packed, limit, func(name string) bool { return name == "skipped" }); !cmp.Equal(want, err) {
			t.Errorf("%+v gave %v", limit, err)
		}
	}
}

// rawZip returns a zip of one stored entry, whose header may lie.
func rawZip(t *testing.T, header zip.FileHeader, content string) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	header.CompressedSize64 = uint64(len(content))
	entry, err := w.CreateRaw(&header)
	if err == nil {
		_, err = entry.Write([]byte(content))
	}
	if err := errors.Join(err, w.Close()); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func TestUnzipRefuses(t *testing.T) {
	named := func(name string) []byte { return project.Zip([]project.File{file(name, "x")}, zip.Store) }
	for _, test := range []struct {
		data []byte
		want string
	}{
		{nil, "cannot be read as a zip"},
		{named("a")[:40], "cannot be read as a zip"},
		{named("../a"), "leads out"},
		{named("a/../../b"), "leads out"},
		{named(`..\a`), "leads out"},
		{named("/a"), "leads out"},
		{named(`C:\a`), "leads out"},
		{rawZip(t, zip.FileHeader{Name: "short", UncompressedSize64: 1}, "longer than it says"), "damaged"},
		{rawZip(t, zip.FileHeader{Name: "huge", UncompressedSize64: 1 << 63}, "x"), "larger than 256 MB"},
	} {
		if _, err := project.Unzip(test.data, project.InputLimit, keepAll); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %q", err, test.want)
		}
	}
}

func TestUnzipTakesOnlyFiles(t *testing.T) {
	link := zip.FileHeader{Name: "link"}
	link.SetMode(fs.ModeSymlink)
	for _, header := range []zip.FileHeader{link, {Name: "folder/"}, {Name: `folder\`}} {
		if files, err := project.Unzip(rawZip(t, header, ""), project.InputLimit, keepAll); len(files) > 0 || err != nil {
			t.Errorf("%s gave %v, %v", header.Name, files, err)
		}
	}
}
