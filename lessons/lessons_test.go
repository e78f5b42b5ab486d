package lessons_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/mrplay/mrplay/internal/host"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/lessons"
)

func eachLesson(t *testing.T, test func(*testing.T, *lessons.Lesson)) {
	for _, lesson := range lessons.All() {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			test(t, lesson)
		})
	}
}

func start(w workspace.Workspace) *protocol.Start {
	return &protocol.Start{Workspace: w, Seed: 1, Time: time.Unix(0, 0)}
}

// run runs a workspace as the page does.
func run(t *testing.T, w workspace.Workspace) (*host.Host, protocol.Reply) {
	t.Helper()
	request := protocol.Request{Op: protocol.Run, Start: start(w)}
	for _, file := range w.Files {
		request.Start.Sizes, request.Parts = append(request.Start.Sizes, len(file.Data)), append(request.Parts, file.Data)
	}
	worker := new(host.Host)
	reply := worker.Handle(request)
	if reply.Screen == nil || reply.Problem != nil || len(reply.Compiled.Problems) > 0 {
		t.Fatalf("it does not run: %+v %+v", reply.Problem, reply.Compiled)
	}
	return worker, reply
}

func TestLessonsAreNumberedAndComplete(t *testing.T) {
	for i, lesson := range lessons.All() {
		if want := fmt.Sprintf("%02d-%s", i+1, lesson.ID); lesson.Folder != want || lessons.Find(lesson.ID) != lesson {
			t.Errorf("%s should be %s, and the only lesson of that ID", lesson.Folder, want)
		}
		if guide := lesson.Guide; len(guide.Stops) < 3 || guide.Task == nil || guide.Task.Solution.Check == nil {
			t.Errorf("%s needs three stops, a task and data to check it on", lesson.ID)
		}
		if w := lesson.Workspace(); w.Main != "" || w.Settings.Count() > 0 || !reflect.DeepEqual(w.Args, workspace.DefaultArgs()) {
			t.Errorf("%s would not be the same under `mrplay run . input output`", lesson.ID)
		}
	}
}

// marked returns the parts of a text that are marked as code.
func marked(text string) (code []string) {
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			code = append(code, part)
		}
	}
	return code
}

func TestEveryTextIsInBothLanguages(t *testing.T) {
	const longest = 150 // characters that the guide has room for; a Chinese one is as wide as two
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	eachLesson(t, func(t *testing.T, lesson *lessons.Lesson) {
		texts := []workspace.Words{lesson.Guide.Title, lesson.Guide.Goal, lesson.Guide.Task.Text}
		for _, stop := range lesson.Guide.Stops {
			texts = append(texts, stop.Text)
		}
		for _, words := range texts {
			en, zh := words["en"], words["zh"]
			if en == "" || strings.ContainsFunc(en, isHan) || !strings.ContainsFunc(zh, isHan) {
				t.Errorf("%q is %q in Chinese", en, zh)
			}
			for _, code := range marked(zh) {
				if !slices.Contains(marked(en), code) {
					t.Errorf("only the Chinese of %q names %s", en, code)
				}
			}
			if plain := strings.NewReplacer("`", "", "*", "").Replace(en); utf8.RuneCountInString(plain) > longest {
				t.Errorf("%q is longer than %d characters", en, longest)
			}
		}
	})
}

func TestJavaFitsTheCodePane(t *testing.T) {
	const widest = 68
	eachLesson(t, func(t *testing.T, lesson *lessons.Lesson) {
		for _, source := range slices.Concat(lesson.Workspace().Sources, lesson.Guide.Task.Solution.Sources) {
			for line := range strings.SplitSeq(source.Text, "\n") {
				if len(line) > widest && !strings.HasPrefix(line, "import ") {
					t.Errorf("%s has a line of %d characters: %s", source.Path, len(line), line)
				}
			}
		}
	})
}

// A puzzle's first stop is the symptom, from which it goes back.
func TestStopsComeInOrder(t *testing.T) {
	eachLesson(t, func(t *testing.T, lesson *lessons.Lesson) {
		worker, _ := run(t, lesson.Workspace())
		var before int64
		for i, stop := range lesson.Guide.Stops {
			reply := worker.Handle(protocol.Request{Op: protocol.GoToAnchor, Anchor: stop.At})
			if reply.Problem != nil {
				t.Fatalf("stop %d: %v", i+1, reply.Problem)
			} else if reply.Screen.Address <= before {
				t.Errorf("stop %d is at step %d, and the one before it at %d", i+1, reply.Screen.Address, before)
			}
			if i > 0 || !lesson.Guide.Puzzle {
				before = reply.Screen.Address
			}
		}
	})
}

// traps holds the hint that each puzzle earns.
var traps = map[string][]string{
	"bug-list": {"reused-value"}, "bug-average": {"combiner-changes-result"}, "bug-bytes": {"bytes-padding"}, "bug-crash": {"bad-record"},
}

func warnings(t *testing.T, w workspace.Workspace) (ids []string) {
	_, reply := run(t, w)
	for _, hint := range reply.Summary.Hints {
		if hint.Level != view.HintNote {
			ids = append(ids, hint.ID)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func TestOnlyTrapsAreWarnedOf(t *testing.T) {
	eachLesson(t, func(t *testing.T, lesson *lessons.Lesson) {
		if got := warnings(t, lesson.Workspace()); !slices.Equal(got, traps[lesson.ID]) {
			t.Errorf("the lesson gets the hints %v, want %v", got, traps[lesson.ID])
		}
		if got := warnings(t, lesson.Workspace().Answer(lesson.Guide.Task)); got != nil {
			t.Errorf("the answer gets the hints %v", got)
		}
	})
}
