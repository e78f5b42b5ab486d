package workspace

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mrplay/mrplay/internal/view"
)

// LessonError is a mistake in a lesson's folder.
type LessonError struct{ Say view.Sentence }

func (e *LessonError) Error() string { return fmt.Sprint(e.Say.ID, " ", e.Say.Args) }

func mistake(id string, args ...string) error {
	return &LessonError{view.Say("lesson.bad."+id, args...)}
}

// The values that a lesson's file may hold, by field.
var lessonValues = map[string][]string{
	"event": strings.Fields(`call return ask told wrote line planned map spill sorted spilled merge-spills maps-done
		fetched merged task-failed job-done ended`),
	"role": strings.Fields(`mapper.run mapper.setup mapper.map mapper.cleanup reducer.run reducer.setup reducer.reduce
		reducer.cleanup reader.initialize reader.next reader.close partitioner writer map.wrapped.next map.context.next
		map.tracking.initialize map.tracking.next map.tracking.close reduce.wrapped.next reduce.context.next
		reduce.context.load reduce.values.next write.wrapped write.context write.collector write.buffer write.tracking
		write.combined`),
	"answer":      {"true", "false"},
	"phase":       {"driver", "split", "map", "sort", "shuffle", "reduce", "output"},
	"tab":         {"variables", "stack", "counters", "console", "hints"},
	"inputFormat": InputFormats,
	"combiner":    {"on", "off"},
}

// checkLesson returns the first mistake that can be seen without running the lesson.
func (w Workspace) checkLesson() error {
	if len(w.Sources) == 0 {
		return mistake("no-java")
	}
	err := cmp.Or(needWords("title", w.Guide.Title), needWords("goal", w.Guide.Goal), checkSettings("settings.", w.Settings))
	for i, stop := range w.Guide.Stops {
		err = cmp.Or(err, w.checkStop("stops["+strconv.Itoa(i)+"].", stop))
	}
	if task := w.Guide.Task; task != nil {
		err = cmp.Or(err, w.checkTask(task))
	}
	return err
}

func (w Workspace) checkStop(place string, stop Stop) error {
	at := stop.At
	if at.Code != "" && w.LinesWith(at.Code) == nil {
		return mistake("code", "field", place+"at.code", "value", at.Code)
	}
	return cmp.Or(needWords(place+"text", stop.Text), oneOf(place, "tab", stop.Tab), w.needSource(place, stop.File),
		oneOf(place+"at.", "event", string(at.Event)), oneOf(place+"at.", "role", string(at.Role)),
		oneOf(place+"at.", "answer", string(at.Answer)), oneOf(place+"at.", "phase", string(at.Phase)))
}

func (w Workspace) checkTask(task *Task) error {
	size := 0
	for _, file := range task.Solution.Check {
		size += len(file.Data)
	}
	if size > maxCheckBytes {
		return mistake("check-size", "size", strconv.Itoa(maxCheckBytes))
	} else if task.Settings == nil && task.Args == nil && w.SameWork(w.Answer(task)) {
		return mistake("no-answer")
	}
	return cmp.Or(needWords("task.text", task.Text), w.needSource("task.", task.File), checkSettings("task.settings.", task.Solution.Settings))
}

func checkSettings(place string, s Settings) error {
	return cmp.Or(oneOf(place, "inputFormat", s.InputFormat), oneOf(place, "combiner", s.Combiner))
}

func oneOf(place, field, value string) error {
	if value == "" || slices.Contains(lessonValues[field], value) {
		return nil
	}
	return mistake("value", "field", place+field, "value", value, "choices", strings.Join(lessonValues[field], ", "))
}

func needWords(field string, words Words) error {
	if words.In("en") != "" {
		return nil
	}
	return mistake("text", "field", field)
}

func (w Workspace) needSource(place, name string) error {
	if name == "" || w.Source(name) >= 0 {
		return nil
	}
	return mistake("file", "field", place+"file", "value", name)
}
