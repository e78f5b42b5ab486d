// Package lessons holds the course. Each lesson is a folder that `mrplay run` can run too;
// docs/teaching.md describes its files.
package lessons

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/workspace"
)

// The folders are named NN-ID, which gives their order.
//
//go:embed all:[0-9]*
var files embed.FS

// Lesson is a job with its data and its guide.
type Lesson struct {
	ID     string
	Folder string
	Guide  *workspace.Guide
	work   workspace.Workspace
}

// All returns the lessons in the order of the course.
var All = sync.OnceValue(func() (all []*Lesson) {
	folders, _ := files.ReadDir(".")
	for _, folder := range folders {
		all = append(all, load(folder.Name()))
	}
	return all
})

func load(folder string) *Lesson {
	var inside []project.File
	_ = fs.WalkDir(files, folder, func(name string, _ fs.DirEntry, _ error) error {
		if data, err := files.ReadFile(name); err == nil { // a folder cannot be read
			inside = append(inside, project.File{Path: strings.TrimPrefix(name, folder+"/"), Data: data})
		}
		return nil
	})
	w, err := workspace.FromLesson(inside, func(data []byte, _ string) string { return string(data) })
	if err != nil {
		panic(fmt.Sprint("lessons/", folder, ": ", err)) // any test finds this
	}
	_, id, _ := strings.Cut(folder, "-")
	guide := w.Guide
	w.Lesson, w.Guide = id, nil
	return &Lesson{id, folder, guide, w}
}

// Find returns the lesson with an ID, or nil.
func Find(id string) *Lesson {
	if at := slices.IndexFunc(All(), func(l *Lesson) bool { return l.ID == id }); at >= 0 {
		return All()[at]
	}
	return nil
}

// Title returns the lesson's title in a language.
func (l *Lesson) Title(language string) string { return l.Guide.Title.In(language) }

// Workspace returns the lesson as it first is.
func (l *Lesson) Workspace() workspace.Workspace { return l.work }
