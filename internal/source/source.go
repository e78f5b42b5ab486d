// Package source finds a program's Java files in a folder or a zip, and decodes them.
package source

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits on a program's source.
const (
	MaxBytes = 4 << 20
	MaxFiles = 1000
)

// Errors for a folder or zip that cannot be a program's source.
var (
	ErrNoSource = errors.New("it holds no .java file")
	ErrTooLarge = fmt.Errorf("the source is larger than the limit of %d MB", MaxBytes>>20)
	ErrTooMany  = fmt.Errorf("the source has more than the limit of %d files", MaxFiles)
)

// File is a Java file.
type File struct {
	Name string // slash-separated, within the folder or zip
	Text string
}

// Decode returns a file's text. A byte-order mark decides the encoding; without one it is the given
// one, or UTF-8 for nil. What cannot be decoded becomes U+FFFD, which the compiler refuses outside comments.
func Decode(data []byte, from encoding.Encoding) (string, error) {
	if from == nil {
		from = unicode.UTF8
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), data)
	return string(text), err
}

// Load returns the Java files beneath a folder that Select keeps, by name.
func Load(folder fs.FS, from encoding.Encoding) ([]File, error) {
	var names []string
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && isToolsOwn(entry.Name()):
			return fs.SkipDir
		case !entry.IsDir():
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return Read(Select(names), func(name string) (io.ReadCloser, error) { return folder.Open(name) }, from)
}

// LoadZip is Load for a zip file. It refuses one with an entry that climbs out of its folder.
func LoadZip(file io.ReaderAt, size int64, from encoding.Encoding) ([]File, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // the loop below names the entry
		return nil, err
	}
	entries := map[string]*zip.File{}
	var names []string
	for _, entry := range archive.File {
		name := path.Clean(strings.ReplaceAll(entry.Name, `\`, "/")) // some Windows tools write backslashes
		if name == ".." || strings.HasPrefix(name, "../") || path.IsAbs(name) || strings.Index(name, ":/") == 1 {
			return nil, fmt.Errorf("the entry %q lies outside the zip's own folder", entry.Name)
		}
		if entry.Mode().IsRegular() && entries[name] == nil {
			entries[name], names = entry, append(names, name)
		}
	}
	return Read(Select(names), func(name string) (io.ReadCloser, error) { return entries[name].Open() }, from)
}

// Read reads and decodes the named files. It stops as soon as they pass a limit.
func Read(names []string, open func(name string) (io.ReadCloser, error), from encoding.Encoding) ([]File, error) {
	if len(names) == 0 {
		return nil, ErrNoSource
	} else if len(names) > MaxFiles {
		return nil, ErrTooMany
	}
	files, room := make([]File, len(names)), int64(MaxBytes)
	for i, name := range names {
		in, err := open(name)
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(io.LimitReader(in, room+1))
		if err = errors.Join(err, in.Close()); err == nil {
			files[i].Name = strings.ToValidUTF8(name, "\ufffd")
			files[i].Text, err = Decode(data, from)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if room -= int64(len(data)); room < 0 {
			return nil, ErrTooLarge
		}
	}
	return files, nil
}

// Select returns, sorted, those of a project's files that are its Java source. It leaves out the files
// of IDEs and other tools, build output, and the tests of a Maven or Gradle project.
func Select(names []string) []string {
	exists := map[string]bool{}
	for _, name := range names {
		for ; name != "." && name != "/" && !exists[name]; name = path.Dir(name) {
			exists[name] = true
		}
	}
	selected := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		if !IsJava(name) || path.Base(name) == "module-info.java" {
			return true
		}
		for ; name != "." && name != "/"; name = path.Dir(name) {
			if isToolsOwn(path.Base(name)) || isBesideSource(name, exists) {
				return true
			}
		}
		return false
	})
	slices.Sort(selected)
	return selected
}

// IsJava reports whether a file's name is that of Java source.
func IsJava(name string) bool { return strings.EqualFold(path.Ext(name), ".java") }

func isToolsOwn(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "node_modules"
}

// isBesideSource tells a folder of build output or tests from a package that has the same name.
func isBesideSource(folder string, exists map[string]bool) bool {
	beside := func(name string) bool { return exists[path.Join(path.Dir(folder), name)] }
	switch path.Base(folder) {
	case "target", "build", "out", "bin":
		return beside("src") || beside("pom.xml") || beside("build.gradle")
	case "test":
		return beside("main/java")
	}
	return false
}
