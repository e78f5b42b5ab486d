package scene_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/debugger"
	"github.com/mrplay/mrplay/internal/debugger/debugtest"
	"github.com/mrplay/mrplay/internal/scene"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("(-want +got)\n%s", difference)
	}
}

func walk(t *testing.T, w workspace.Workspace, level trace.Level) []*view.Screen {
	config := debugtest.Config(t, w)
	config.Level = level
	return debugtest.Walk(t, debugtest.Start(t, config))
}

func TestEveryStep(t *testing.T) {
	languages := []catalogue.Catalogue{catalogue.Load("en"), catalogue.Load("zh")}
	debugtest.Each(t, debugtest.Small(), func(t *testing.T, config debugger.Config) {
		for _, screen := range debugtest.Walk(t, debugtest.Start(t, config)) {
			for _, language := range languages {
				for _, sentence := range sentences(screen) {
					if text := language.Text(sentence); strings.Contains(text, catalogue.Missing) {
						t.Errorf("%s is %q", sentence.ID, text)
					}
				}
			}
			checkSource(t, screen)
			checkStage(t, screen)
			if t.Failed() {
				t.Fatalf("at step %d: %v", screen.Timeline.Position, screen.Say)
			}
		}
	})
}

func sentences(screen *view.Screen) []view.Sentence {
	all := []view.Sentence{screen.Say}
	for _, segment := range screen.Timeline.Segments {
		all = append(all, segment.Label)
	}
	if screen.Ladder != nil {
		all = append(all, screen.Ladder.Title)
		for _, rung := range screen.Ladder.Rungs {
			all = append(all, view.Say("rung."+string(rung.Role), "count", "1"))
		}
	}
	return all
}

// checkSource wants every open call to be at a line, and one of Go to be at a statement.
func checkSource(t *testing.T, screen *view.Screen) {
	if len(screen.Stack) == 0 && !strings.HasPrefix(screen.Say.ID, "say.ended") {
		t.Error("no line runs")
	}
	for _, frame := range screen.Stack {
		lines := strings.Split(scene.GoSources()[frame.File], "\n")
		if frame.Line < 1 || !frame.Java && frame.Line > len(lines) {
			t.Errorf("%s is at %v", frame.Name, frame.Location)
		} else if !frame.Java {
			if text := strings.TrimSpace(lines[frame.Line-1]); text == "" || text == "}" || strings.HasPrefix(text, "//") {
				t.Errorf("%s is at %v, which is %q", frame.Name, frame.Location, text)
			}
		}
	}
}

func checkStage(t *testing.T, s *view.Screen) {
	stages := slices.DeleteFunc([]bool{s.Ladder != nil, s.Cutting != nil, s.Sorting != nil, s.Shuffle != nil, s.Ending != nil}, func(set bool) bool { return !set })
	if len(stages) != 1 && s.Phase != view.Driver {
		t.Errorf("there are %d stages", len(stages))
	}
	if s.Ladder == nil {
		return
	}
	active := slices.DeleteFunc(slices.Clone(s.Ladder.Rungs), func(r view.Rung) bool { return !r.Active })
	if between := len(s.Stack) == 0 || s.Stack[0].Name == "LocalJobRunner"; len(active) > 1 || len(active) == 0 && !between {
		t.Errorf("the active rungs are %+v, and the stack is %+v", active, s.Stack)
	}
}

func TestReduceWaitsForEveryMapAndCountersOnlyRise(t *testing.T) {
	debugtest.Each(t, debugtest.Small(), func(t *testing.T, config debugger.Config) {
		counts := map[string]int64{}
		for _, screen := range debugtest.Walk(t, debugtest.Start(t, config)) {
			unfinished := slices.ContainsFunc(screen.Input.Splits, func(s view.InputSplit) bool { return s.State == view.Waiting || s.State == view.Running })
			if unfinished && slices.ContainsFunc(screen.Flow.Reduces, func(l view.Lane) bool { return l.State != view.Waiting || l.Total > 0 }) {
				t.Fatalf("at step %d a reducer has begun before the maps have ended", screen.Timeline.Position)
			}
			for _, counter := range screen.Counters {
				name := fmt.Sprint(screen.Job, counter.Group, counter.Name)
				if counter.Value < counts[name] && screen.Ending == nil { // Hadoop drops a failed task's
					t.Fatalf("at step %d, %s falls from %d to %d", screen.Timeline.Position, counter.Name, counts[name], counter.Value)
				}
				counts[name] = counter.Value
			}
		}
	})
}

func TestTheWholeFileLesson(t *testing.T) {
	var markers, flags []string
	for _, screen := range walk(t, debugtest.Go("wholefile", workspace.Settings{}, map[string]string{"a.txt": "abc"}), trace.Layers) {
		if screen.Phase != view.Map || screen.Ladder == nil {
			continue
		}
		for i, rung := range screen.Ladder.Rungs {
			if rung.Marker != "" && (rung.Method == "nextKeyValue" || rung.Method == "map" || strings.HasPrefix(string(rung.Marker), "got")) {
				markers = append(markers, fmt.Sprint(i, " ", rung.Marker))
			}
		}
		for _, scope := range screen.Scopes {
			for _, v := range scope.Vars {
				if v.Changed {
					flags = append(flags, fmt.Sprintf("%s = %s at %s", v.Name, v.Value, screen.Say.ID))
				}
			}
		}
	}
	same(t, []string{
		"1 down", "2 down", "3 down", "4 down", "4 true", "3 true", "2 true", "1 true", "0 got-true", "5 down", "5 up",
		"1 down", "2 down", "3 down", "4 down", "4 false", "3 false", "2 false", "1 false", "0 got-false",
	}, markers)
	const at = " at say.return.reader.next.true.whole"
	same(t, []string{"processed = true" + at, `key = "file:/job/input/a.txt"` + at, "value = 61 62 63" + at}, flags)
}

func TestHiddenFilesAreSkipped(t *testing.T) {
	first := walk(t, debugtest.Go("wholefile", workspace.Settings{}, map[string]string{"a": "1", "_b": "2", ".c": "3", "d/_e": "4"}), trace.Layers)[0]
	slices.Sort(first.Input.Skipped)
	same(t, view.Input{
		Splits: []view.InputSplit{{Path: "/job/input/a", Files: 1, Size: 1, State: view.Waiting}}, Total: 1,
		Skipped: []string{"/job/input/.c", "/job/input/_b", "/job/input/d/_e"}, Hidden: 3,
	}, first.Input)
}

func TestALineThatCrossesASplitIsMarked(t *testing.T) {
	first := walk(t, debugtest.Go("wordcount", workspace.Settings{SplitSize: 6}, map[string]string{"a": "one\ntwo 2\nsix\nabcd"}), trace.Layers)[0]
	var parts []string
	for _, part := range first.Cutting.Files[0].Parts {
		text := ""
		for _, piece := range part.Pieces {
			if piece.Crosses {
				piece.Text = "[" + piece.Text + "]"
			}
			text += piece.Text
		}
		parts = append(parts, text)
	}
	same(t, []string{"one↵tw", "[o 2↵]si", "[x↵]abcd"}, parts)
}

func TestTheLoadsAddUp(t *testing.T) {
	screens := walk(t, debugtest.Go("wordcount", workspace.Settings{Reducers: new(3)}, map[string]string{"a": "a b c a", "b": "a d"}), trace.Layers)
	// A one-letter Text hashes to 31 plus its byte: a and d go to 2, b to 0 and c to 1.
	same(t, view.Loads{Bars: []view.Load{{Reducer: 0, Records: 1}, {Reducer: 1, Records: 1}, {Reducer: 2, Records: 4}}, Reducers: 3, Total: 6},
		screens[len(screens)-1].Ending.Loads)
}

func TestAScreenStaysSmallInALargeRun(t *testing.T) {
	input := map[string]string{"long line": strings.Repeat("x", 1<<20), "lines": debugtest.Lines(5000)}
	for i := range 300 {
		input[fmt.Sprint("file", i)], input[fmt.Sprint("_hidden", i)] = fmt.Sprint("word", i), ""
	}
	s := debugtest.Start(t, debugtest.Config(t, debugtest.Go("wordcount", workspace.Settings{Reducers: new(200), SortBytes: 20_000}, input)))
	check := func(err error) {
		t.Helper()
		debugtest.Must(t, err)
		if text, _ := json.Marshal(s.Screen()); len(text) > 64<<10 {
			t.Errorf("%v takes %d bytes", s.Screen().Say.ID, len(text))
		}
	}
	for _, phase := range []view.Phase{view.Split, view.Map, view.Sort, view.Shuffle, view.Reduce, view.Output} {
		check(s.GoToPhase(phase))
		for range 25 {
			check(s.Move(view.Step))
		}
	}
}
