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

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/java"
)

// Decode returns a file's text. A byte-order mark decides the encoding; without one it is the given
// one, or UTF-8 for nil. What cannot be decoded becomes U+FFFD, which the compiler refuses outside comments.
func Decode(data []byte, from encoding.Encoding) (string, error) {
	if from == nil {
		from = unicode.UTF8
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(from.NewDecoder()), data)
	return string(text), err
}

func notSource(name string) bool { return !project.IsJava(name) || project.Ignored(name) }

// Load returns the Java files beneath a folder, by name, but for build output, the files of tools
// and a lesson's answer.
func Load(folder fs.FS, from encoding.Encoding) ([]java.Source, error) {
	var names []string
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && project.IsToolFolder(entry.Name()) && name != "." {
			return fs.SkipDir
		} else if err == nil && !entry.IsDir() && !notSource(name) {
			names = append(names, name)
		}
		return errors.Join(err, project.SourceLimit.Check(len(names), 0))
	})
	if err != nil {
		return nil, err
	}
	return LoadFiles(folder, slices.DeleteFunc(names, func(name string) bool { return isAnswer(folder, name) }), from)
}

// isAnswer reports whether a file lies in the answer folder of a lesson.
func isAnswer(folder fs.FS, name string) bool {
	lesson, _, found := strings.Cut("/"+name, "/"+project.AnswerFolder+"/")
	if !found {
		return false
	}
	_, err := fs.Stat(folder, path.Join(".", lesson, project.LessonFile))
	return err == nil
}

// LoadFiles is Load for just the named files. It stops reading as soon as they pass the limit.
func LoadFiles(folder fs.FS, names []string, from encoding.Encoding) ([]java.Source, error) {
	var files []project.File
	var size int64
	for _, name := range names {
		file, err := folder.Open(name)
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(io.LimitReader(file, project.SourceLimit.Bytes-size+1))
		files, size = append(files, project.File{Path: name, Data: data}), size+int64(len(data))
		if err = errors.Join(err, file.Close(), project.SourceLimit.Check(len(files), size)); err != nil {
			return nil, err
		}
	}
	return decodeAll(files, from)
}

// LoadZip is Load for a zip file.
func LoadZip(file io.ReaderAt, size int64, from encoding.Encoding) ([]java.Source, error) {
	files, err := project.UnzipFrom(file, size, project.SourceLimit, notSource)
	if err != nil {
		return nil, err
	}
	if folder, err := zip.NewReader(file, size); err == nil {
		files = slices.DeleteFunc(files, func(f project.File) bool { return isAnswer(folder, f.Path) })
	}
	return decodeAll(files, from)
}

func decodeAll(files []project.File, from encoding.Encoding) ([]java.Source, error) {
	if len(files) == 0 {
		return nil, errors.New("it holds no .java file")
	}
	sources := make([]java.Source, len(files))
	for i, file := range files {
		text, err := Decode(file.Data, from)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Path, err)
		}
		sources[i] = java.Source{Name: file.Path, Text: text}
	}
	slices.SortStableFunc(sources, func(a, b java.Source) int { return strings.Compare(a.Name, b.Name) })
	return sources, nil
}
