// Package conformance loads the cases that were recorded on real Hadoop, and compares runs with them.
//
// A case is a folder: cmd holds the main class and its arguments, src the Java, and expected what
// Hadoop did. All but expected is the job's working directory.
package conformance

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/engine/vfs"
)

// Dir is the working directory of a case's job.
const Dir = "/job"

// Case is a program, its files, and what Hadoop did with them.
type Case struct {
	Name     string
	Main     string
	Args     []string
	Files    map[string][]byte // by path within Dir, source included
	Expected Outcome
}

// Outcome is what a run did.
type Outcome struct {
	Status   int
	Stdout   string
	Error    string // the innermost exception, as a line, if Status is not 0
	Counters string
	Calls    string            // empty if none were recorded
	Files    map[string][]byte // those that it made, by path within Dir
}

// LoadAll loads each case in a folder.
func LoadAll(cases fs.FS) ([]Case, error) {
	commands, err := fs.Glob(cases, "*/cmd")
	all := make([]Case, len(commands))
	for i := 0; i < len(all) && err == nil; i++ {
		all[i], err = Load(cases, path.Dir(commands[i]))
	}
	return all, err
}

// word is a word of a cmd file: quoted as a whole, or not at all.
var word = regexp.MustCompile(`'([^']*)'|"([^"]*)"|(\S+)`)

// Load loads one case.
func Load(cases fs.FS, name string) (Case, error) {
	c := Case{Name: name, Files: map[string][]byte{}, Expected: Outcome{Files: map[string][]byte{}}}
	recorded := map[string]string{}
	err := fs.WalkDir(cases, name, func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(cases, file)
		file = strings.TrimPrefix(file, name+"/")
		if made, ok := strings.CutPrefix(file, "expected/files/"); ok {
			c.Expected.Files[made] = data
		} else if report, ok := strings.CutPrefix(file, "expected/"); ok {
			recorded[report] = string(data)
		} else {
			c.Files[file] = data
		}
		return err
	})
	if err != nil {
		return c, err
	}
	for i, match := range word.FindAllStringSubmatch(string(c.Files["cmd"]), -1) {
		if text := strings.Join(match[1:], ""); i == 0 {
			c.Main = text
		} else {
			c.Args = append(c.Args, text)
		}
	}
	e := &c.Expected
	e.Stdout, e.Error, e.Counters, e.Calls = recorded["stdout"], recorded["error"], recorded["counters.tsv"], recorded["calls.txt"]
	if e.Status, err = strconv.Atoi(strings.TrimSpace(recorded["status"])); err != nil {
		return c, errors.New(name + " has no expected/status: record it on Hadoop")
	}
	return c, nil
}

// Mount returns a file system with the case's files in Dir.
func (c Case) Mount() (*vfs.Mem, error) {
	mem := vfs.NewMem()
	for name, data := range c.Files {
		if err := mem.Put(path.Join(Dir, name), bytes.Clone(data)); err != nil {
			return nil, err
		}
	}
	return mem, nil
}

// Written returns the files beneath dir that the case did not start with, but for Hadoop's checksums
// and scratch files.
func (c Case) Written(fsys vfs.FS, dir string) (map[string][]byte, error) {
	files, err := vfs.Files(fsys, dir)
	written := map[string][]byte{}
	for _, file := range files {
		name := strings.TrimPrefix(file.Path, dir+"/")
		if _, given := c.Files[name]; !given && err == nil && path.Ext(name) != ".crc" && !strings.Contains("/"+name, "/_temporary/") {
			written[name], err = vfs.ReadFile(fsys, file.Path)
		}
	}
	return written, err
}

// RootCause returns an exception as Outcome.Error has it.
func RootCause(err error) string {
	if err == nil {
		return ""
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error() + "\n"
}
