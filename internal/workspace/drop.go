package workspace

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mrplay/mrplay/internal/project"
)

// Decoder turns bytes into text, dropping a byte-order mark.
type Decoder func(data []byte, encoding string) string

// Dropped says what a drop did.
type Dropped struct {
	Sources, Files int
	Replaced       bool // a lesson's samples made way
}

// Offer is a dropped file that has not been read yet.
type Offer struct {
	Path string
	Size int64
}

// Admit returns the indexes of the files that Drop would use, or an error if they are past a limit.
func (w Workspace) Admit(offered []Offer) (wanted []int, err error) {
	files := make([]project.File, len(offered))
	for i, offer := range offered {
		files[i].Path = offer.Path
	}
	hasJava := items(files)
	var sources, data struct {
		files int
		bytes int64
	}
	if own := w.withoutSamples(func(File) bool { return true }); len(offered) != 1 || path.Ext(offered[0].Path) != Extension {
		data.files, data.bytes = len(own.Files), own.DataSize()
	}
	for i, offer := range offered {
		tally := &data
		if isToolFile(offer.Path, hasJava) {
			continue
		} else if project.IsJava(offer.Path) {
			tally = &sources
		}
		wanted, tally.files, tally.bytes = append(wanted, i), tally.files+1, tally.bytes+offer.Size
	}
	return wanted, errors.Join(project.InputLimit.Check(data.files, data.bytes), project.SourceLimit.Check(sources.files, sources.bytes))
}

// isToolFile reports whether a file lies in a dropped project, and is no part of the job.
func isToolFile(name string, hasJava map[string]bool) bool {
	item, inside, isFolder := strings.Cut(name, "/")
	if item == "src" {
		inside = name
	}
	return isFolder && hasJava[item] && project.Ignored(inside)
}

// Drop takes in files as they were dropped, with paths that start at the dropped item.
//
// A folder or zip that holds Java is a project: its tools' files are left out, and its other files
// keep their place beneath the working directory. All else is data, and goes to the input folder.
// After an error the workspace is as it was.
func (w Workspace) Drop(dropped []project.File, decode Decoder) (Workspace, Dropped, error) {
	files, err := unpackZips(dropped)
	if err != nil {
		return w, Dropped{}, err
	}
	sources, data := w.sortOut(files, decode)
	next, report := w, Dropped{Sources: len(sources), Files: len(data)}
	if len(sources) > 0 {
		if w.SampleSource {
			next = Workspace{Lesson: w.Lesson, Files: w.Files, Args: DefaultArgs()}
		}
		next.Builtin, report.Replaced = "", w.SampleSource
		for _, source := range sources {
			next = next.WithSource(next.placeSource(source, sources))
		}
	}
	newInput := slices.ContainsFunc(data, File.inInput)
	next = next.withoutSamples(func(sample File) bool {
		return newInput && sample.inInput() || slices.ContainsFunc(data, func(f File) bool { return f.Path == sample.Path })
	})
	report.Replaced = report.Replaced || len(next.Files) < len(w.Files)
	next = next.Add(data...)
	if err := next.checkLimits(); err != nil {
		return w, Dropped{}, err
	}
	return next, report, nil
}

func (f File) inInput() bool { return strings.HasPrefix(f.Path, InputDir+"/") }

func (w Workspace) withoutSamples(matching func(File) bool) Workspace {
	w.Files = slices.DeleteFunc(slices.Clone(w.Files), func(f File) bool { return f.Sample && matching(f) })
	return w
}

func unpackZips(dropped []project.File) (files []project.File, err error) {
	room := project.InputLimit
	for _, file := range dropped {
		if !project.IsZip(file.Path) || strings.Contains(file.Path, "/") {
			files = append(files, file)
			continue
		}
		entries, err := project.Unzip(file.Data, room, func(name string) bool { return strings.HasPrefix(name, "__MACOSX/") })
		if past, ok := errors.AsType[*project.LimitError](err); ok {
			return nil, &project.LimitError{Limit: project.InputLimit, TooMany: past.TooMany}
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", file.Path, err)
		}
		folder := strings.TrimSuffix(file.Path, path.Ext(file.Path)) + "/"
		if len(items(entries)) == 1 && strings.Contains(entries[0].Path, "/") {
			folder = "" // the zip holds one folder
		}
		for _, entry := range entries {
			files = append(files, project.File{Path: folder + entry.Path, Data: entry.Data})
			room.Bytes, room.Files = room.Bytes-int64(len(entry.Data)), room.Files-1
		}
	}
	return files, nil
}

// items returns the dropped files and folders, and for each whether it holds Java.
func items(files []project.File) map[string]bool {
	hasJava := map[string]bool{}
	for _, file := range files {
		item, _, _ := strings.Cut(file.Path, "/")
		hasJava[item] = hasJava[item] || project.IsJava(file.Path)
	}
	return hasJava
}

func (w Workspace) sortOut(files []project.File, decode Decoder) (sources []Source, data []File) {
	hasJava := items(files)
	dataItems := 0
	for _, java := range hasJava {
		if !java {
			dataItems++
		}
	}
	// A lone folder that starts the input is the input.
	isInput := dataItems == 1 && !slices.ContainsFunc(w.Files, func(f File) bool { return f.inInput() && !f.Sample })
	for _, file := range files {
		item, inside, isFolder := strings.Cut(file.Path, "/")
		switch {
		case isToolFile(file.Path, hasJava):
		case project.IsJava(file.Path):
			sources = append(sources, NewSource(file.Path, file.Data, decode))
		case isFolder && hasJava[item]:
			data = append(data, NewFile(inside, file.Data))
		case isFolder && (isInput || item == InputDir):
			data = append(data, NewFile(path.Join(InputDir, inside), file.Data))
		default:
			data = append(data, NewFile(path.Join(InputDir, file.Path), file.Data))
		}
	}
	return sources, data
}

// NewSource decodes a Java file. Line endings become LF, as the editor holds them.
func NewSource(name string, data []byte, decode Decoder) Source {
	encoding := "UTF-8"
	if marked, ok := byteOrderMarks[string(data[:min(2, len(data))])]; ok {
		encoding = marked
	}
	source := Source{Path: name, Text: newlines.Replace(decode(data, encoding))}
	if !utf8.Valid(data) && strings.ContainsRune(source.Text, utf8.RuneError) {
		source.Raw = data
	}
	return source
}

// Redecode reads a source's bytes again in another encoding.
func (s Source) Redecode(encoding string, decode Decoder) Source {
	if s.Text = newlines.Replace(decode(s.Raw, encoding)); !strings.ContainsRune(s.Text, utf8.RuneError) {
		s.Raw = nil
	}
	return s
}

var (
	byteOrderMarks = map[string]string{"\xff\xfe": "UTF-16LE", "\xfe\xff": "UTF-16BE"}
	newlines       = strings.NewReplacer("\r\n", "\n", "\r", "\n")
)

// placeSource makes a loose file a new version of the one file that has its name, and keeps two
// files of one name apart when they come in the same drop.
func (w Workspace) placeSource(source Source, drop []Source) Source {
	named := func(s Source) bool { return path.Base(s.Path) == source.Path }
	if count(drop, func(s Source) bool { return s.Path == source.Path }) > 1 {
		for n := 2; w.Source(source.Path) >= 0; n++ {
			source.Path = fmt.Sprintf("%d/%s", n, path.Base(source.Path))
		}
	} else if count(w.Sources, named) == 1 && count(drop, named) == 1 {
		source.Path = w.Sources[slices.IndexFunc(w.Sources, named)].Path
	}
	return source
}

func count[T any](list []T, matches func(T) bool) (n int) {
	for _, item := range list {
		if matches(item) {
			n++
		}
	}
	return n
}

func (w Workspace) checkLimits() error {
	var size int64
	for _, source := range w.Sources {
		size += int64(len(source.Text))
	}
	if err := project.SourceLimit.Check(len(w.Sources), size); err != nil {
		return err
	}
	return project.InputLimit.Check(len(w.Files), w.DataSize())
}
