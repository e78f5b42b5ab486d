package workspace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/view"
)

// LessonVersion is that of the lesson format, which docs/teaching.md describes.
const LessonVersion = 1

// LessonFile is the file that makes a folder a lesson.
const LessonFile = "lesson.json"

// Guide is a lesson's text, stops and task.
type Guide struct {
	Title Words  `json:"title"`
	Goal  Words  `json:"goal,omitempty"`
	Stops []Stop `json:"stops,omitempty"`
	Task  *Task  `json:"task,omitempty"`
}

// Words is one text in several languages, by code.
type Words map[string]string

// In returns the text in a language, or else in one that it has.
func (w Words) In(language string) string { return cmp.Or(w[language], w["en"], w["zh"]) }

// Stop is a step worth a remark.
type Stop struct {
	At   view.Anchor `json:"at"`
	Text Words       `json:"text"`
	Tab  string      `json:"tab,omitempty"` // of the inspector, to turn to
}

// Task is a change to make. It is done when the user's program gives the answer's files and counters.
type Task struct {
	Text     Words    `json:"text"`
	Counters []string `json:"counters,omitempty"` // names of those that must match too
	// Settings, Args and Sources are the answer's. In a lesson's folder the first two default to
	// the lesson's, and the sources are those in src with the files in answer laid over them.
	Settings *Settings `json:"settings,omitempty"`
	Args     []string  `json:"args,omitempty"`
	Sources  []Source  `json:"sources,omitempty"`
}

// Answer returns the workspace with a task's answer in place of the user's program.
func (w Workspace) Answer(task *Task) Workspace {
	w.Sources, w.Args, w.Settings, w.Builtin = task.Sources, task.Args, *cmp.Or(task.Settings, &Settings{}), ""
	return w
}

// FindLesson returns a lesson's files by their paths within it, if these are one folder or zip that is a lesson.
func FindLesson(dropped []project.File) ([]project.File, bool) {
	if len(items(dropped)) != 1 {
		return nil, false
	}
	files := dropped
	if project.IsZip(dropped[0].Path) && bytes.Contains(dropped[0].Data, []byte(LessonFile)) {
		files, _ = unpackZips(dropped) // Drop reports what is wrong with it
	}
	var inside []project.File
	for _, file := range files {
		_, name, _ := strings.Cut(file.Path, "/")
		inside = append(inside, project.File{Path: name, Data: file.Data})
	}
	return inside, slices.ContainsFunc(inside, func(f project.File) bool { return f.Path == LessonFile })
}

// FromLesson returns the workspace of a lesson's files. Its Java is in src, and every other file is data.
func FromLesson(files []project.File, decode Decoder) (Workspace, error) {
	var spec struct {
		Version  int `json:"mrplay"`
		Main     string
		Args     []string
		Settings Settings
		Guide
	}
	at := slices.IndexFunc(files, func(f project.File) bool { return f.Path == LessonFile })
	reader := json.NewDecoder(strings.NewReader(NewSource(LessonFile, files[at].Data, decode).Text))
	reader.DisallowUnknownFields()
	if err := reader.Decode(&spec); spec.Version > LessonVersion {
		return Workspace{}, ErrNewer
	} else if err != nil {
		return Workspace{}, fmt.Errorf("%s: %w", LessonFile, err)
	} else if spec.Version < 1 || len(spec.Title) == 0 {
		return Workspace{}, fmt.Errorf(`%s needs "mrplay": %d and a "title"`, LessonFile, LessonVersion)
	}
	w := Workspace{SampleSource: true, Guide: &spec.Guide, Main: spec.Main, Args: spec.Args, Settings: spec.Settings}
	if w.Args == nil {
		w.Args = DefaultArgs()
	}
	var answers []Source
	var data []File
	for _, file := range files {
		switch folder, name, _ := strings.Cut(file.Path, "/"); {
		case folder == "src" && project.IsJava(name):
			w = w.WithSource(NewSource(name, file.Data, decode))
		case folder == "answer" && project.IsJava(name):
			answers = append(answers, NewSource(name, file.Data, decode))
		case file.Path != LessonFile && folder != "src" && folder != "answer" && folder != "output" && path.Base(file.Path) != ".DS_Store":
			data = append(data, File{Path: file.Path, ID: NewID(), Data: file.Data, Sample: true})
		}
	}
	if task := spec.Task; task != nil {
		answer := w
		for _, source := range answers {
			answer = answer.WithSource(source)
		}
		if task.Sources, task.Settings = answer.Sources, cmp.Or(task.Settings, &spec.Settings); task.Args == nil {
			task.Args = w.Args
		}
	}
	w = w.Add(data...)
	return w, w.checkLimits()
}

// LinesWith returns the lines of Java that hold some text.
func (w Workspace) LinesWith(text string) (lines []view.Location) {
	for _, source := range w.Sources {
		for i, line := range strings.Split(source.Text, "\n") {
			if text != "" && strings.Contains(line, text) {
				lines = append(lines, view.Location{File: source.Path, Line: i + 1})
			}
		}
	}
	return lines
}
