package workspace

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/internal/project"
)

// LessonVersion is that of the lesson format, which docs/teaching.md describes.
const LessonVersion = 1

// maxCheckBytes bounds a task's hidden data, which is stored in the manifest.
const maxCheckBytes = 1 << 20

// lessonSpec is the content of a lesson's file.
type lessonSpec struct {
	Version  int      `json:"mrplay"`
	Main     string   `json:"main"`
	Args     []string `json:"args"`
	Settings Settings `json:"settings"`
	Guide
}

// FindLesson returns a lesson's files by their paths within it, if these are a lesson: one folder
// or zip, or the contents of one.
func FindLesson(dropped []project.File) ([]project.File, bool) {
	if slices.ContainsFunc(dropped, isLessonFile) {
		return dropped, slices.ContainsFunc(dropped, func(f project.File) bool { return strings.HasPrefix(f.Path, "src/") })
	} else if len(items(dropped)) != 1 {
		return nil, false
	}
	files := dropped
	if project.IsZip(dropped[0].Path) && bytes.Contains(dropped[0].Data, []byte(project.LessonFile)) {
		files, _ = unpackZips(dropped) // Drop reports what is wrong with it
	}
	var inside []project.File
	for _, file := range files {
		_, name, _ := strings.Cut(file.Path, "/")
		inside = append(inside, project.File{Path: name, Data: file.Data})
	}
	return inside, slices.ContainsFunc(inside, isLessonFile)
}

func isLessonFile(f project.File) bool { return f.Path == project.LessonFile }

// FromLesson returns the workspace of what FindLesson found. A mistake in it gives a *LessonError.
func FromLesson(files []project.File, decode Decoder) (Workspace, error) {
	spec, err := parseLesson(NewSource("", files[slices.IndexFunc(files, isLessonFile)].Data, decode))
	if err != nil {
		return Workspace{}, err
	}
	w := Workspace{SampleSource: true, Guide: &spec.Guide, Main: spec.Main, Args: spec.Args, Settings: spec.Settings}
	if w.Args == nil {
		w.Args = DefaultArgs()
	}
	var answers []Source
	var data []File
	var check []project.File
	for _, file := range files {
		switch folder, name, _ := strings.Cut(file.Path, "/"); {
		case isLessonFile(file) || project.Ignored(file.Path) || folder == "output":
		case folder == "check":
			check = append(check, project.File{Path: name, Data: file.Data})
		case folder != "src" && folder != project.AnswerFolder:
			data = append(data, File{Path: file.Path, ID: NewID(), Data: file.Data, Sample: true})
		case project.IsJava(name) && folder == "src":
			w = w.WithSource(NewSource(name, file.Data, decode))
		case project.IsJava(name):
			answers = append(answers, NewSource(name, file.Data, decode))
		}
	}
	slices.SortFunc(w.Sources, func(a, b Source) int { return strings.Compare(a.Path, b.Path) })
	if w = w.Add(data...); spec.Task != nil {
		spec.Task.solve(w, answers, check)
	}
	return w, cmp.Or(w.checkLimits(), w.checkLesson())
}

// solve lays the answer's files, settings and arguments over the lesson's.
func (t *Task) solve(w Workspace, answers []Source, check []project.File) {
	for _, source := range answers {
		w = w.WithSource(source)
	}
	if t.Solution = (Solution{w.Sources, *cmp.Or(t.Settings, &w.Settings), t.Args, check}); t.Args == nil {
		t.Solution.Args = w.Args
	}
}

func parseLesson(file Source) (spec lessonSpec, err error) {
	var version struct{ Mrplay int }
	err = json.Unmarshal([]byte(file.Text), &version)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(file.Text[:max(0, syntax.Offset-1)], "\n")
		return spec, mistake("syntax", "line", strconv.Itoa(line), "error", err.Error())
	}
	switch {
	case file.Raw != nil:
		return spec, mistake("encoding")
	case version.Mrplay > LessonVersion:
		return spec, ErrNewer
	case version.Mrplay < 1:
		return spec, mistake("version", "version", strconv.Itoa(LessonVersion))
	}
	reader := json.NewDecoder(strings.NewReader(file.Text))
	reader.DisallowUnknownFields()
	err = reader.Decode(&spec)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return spec, mistake("type", "field", strings.TrimPrefix(wrong.Field, "Guide."), "kind", wrong.Value)
	} else if err != nil { // the library has no type for an unknown field
		return spec, mistake("field", "field", strings.TrimPrefix(err.Error(), "json: unknown field "))
	}
	return spec, nil
}
