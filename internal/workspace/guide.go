package workspace

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/view"
)

// Guide is a lesson's text, stops and task.
type Guide struct {
	Title Words  `json:"title"`
	Goal  Words  `json:"goal,omitempty"`
	Stops []Stop `json:"stops,omitempty"`
	Task  *Task  `json:"task,omitempty"`
	// Puzzle keeps the hints from opening unasked, since they would give the answer away.
	Puzzle bool `json:"puzzle,omitempty"`
}

// Words is one text in several languages, by code.
type Words map[string]string

// In returns the text in a language, or else in one that it has.
func (w Words) In(language string) string { return cmp.Or(w[language], w["en"], w["zh"]) }

// UnmarshalJSON also takes a plain string, which then serves for every language.
func (w *Words) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) == nil {
		*w = Words{"en": text}
		return nil
	}
	return json.Unmarshal(data, (*map[string]string)(w))
}

// Stop is a step worth a remark.
type Stop struct {
	At   view.Anchor `json:"at"`
	Text Words       `json:"text"`
	Tab  string      `json:"tab,omitempty"`  // of the inspector, to turn to
	File string      `json:"file,omitempty"` // of the Java, to show in place of the code that runs
}

// Task is a change to make. It is done when the user's program gives the answer's files and counters.
type Task struct {
	Text     Words    `json:"text"`
	File     string   `json:"file,omitempty"`     // of the Java, to turn to
	Folder   string   `json:"folder,omitempty"`   // if set, files written elsewhere may differ
	Counters []string `json:"counters,omitempty"` // names of those that must match too
	// Settings and Args are the answer's, if it needs others than the lesson's.
	Settings *Settings `json:"settings,omitempty"`
	Args     []string  `json:"args,omitempty"`

	Solution Solution `json:"solution"` // made from the lesson's folder
}

// Solution is all that it takes to run a task's answer.
type Solution struct {
	Sources  []Source       `json:"sources"`
	Settings Settings       `json:"settings,omitzero"`
	Args     []string       `json:"args"`
	Check    []project.File `json:"check,omitempty"` // data that the user does not see, in place of the samples
}

// Answer returns the workspace with a task's answer in place of the user's program.
func (w Workspace) Answer(task *Task) Workspace {
	w.Sources, w.Args, w.Settings, w.Builtin = task.Solution.Sources, task.Solution.Args, task.Solution.Settings, ""
	return w
}

// Attempt returns the workspace as a task's check runs it. The user's settings and arguments
// count only if the task is about them, so that they neither stand in for the code nor spoil it.
func (w Workspace) Attempt(task *Task) Workspace {
	if w.Builtin = ""; task.Settings == nil {
		w.Settings = task.Solution.Settings
	}
	if task.Args == nil {
		w.Args = task.Solution.Args
	}
	return w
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
