// Package lessons holds the course. Each lesson is a folder that `mrplay run` can run too.
package lessons

import (
	"embed"
	"encoding/json"
	"io/fs"
	"strings"
	"sync"

	"github.com/mrplay/mrplay/internal/workspace"
)

//go:embed all:*/*
var files embed.FS

// Lesson is a job with its data.
type Lesson struct {
	ID      string
	Titles  map[string]string `json:"title"`
	Builtin string
}

// All returns the lessons in the order of the course.
var All = sync.OnceValue(func() []*Lesson {
	lesson := &Lesson{ID: "wholefile"}
	text, _ := files.ReadFile("wholefile/lesson.json")
	_ = json.Unmarshal(text, lesson)
	return []*Lesson{lesson}
})

// Find returns the lesson with an ID, or nil.
func Find(id string) *Lesson {
	for _, lesson := range All() {
		if lesson.ID == id {
			return lesson
		}
	}
	return nil
}

// Title returns the lesson's title in a language.
func (l *Lesson) Title(language string) string { return l.Titles[language] }

// Workspace returns the lesson as it first is.
func (l *Lesson) Workspace() workspace.Workspace {
	w := workspace.Workspace{Lesson: l.ID, Builtin: l.Builtin, Args: workspace.DefaultArgs(), SampleSource: true, SampleData: true}
	_ = fs.WalkDir(files, l.ID, func(name string, entry fs.DirEntry, _ error) error {
		data, err := files.ReadFile(name)
		name = strings.TrimPrefix(name, l.ID+"/")
		if source, ok := strings.CutPrefix(name, "src/"); ok && err == nil {
			w = w.WithSource(workspace.Source{Path: source, Text: string(data)})
		} else if strings.Contains(name, "/") && err == nil {
			w = w.Add(workspace.NewFile(name, data))
		}
		return nil
	})
	return w
}
