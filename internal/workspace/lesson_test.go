package workspace_test

import (
	"archive/zip"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// lessonFolder returns the fixture of version 1, with a prefix to each path.
func lessonFolder(t *testing.T, prefix string) (files []project.File) {
	folder := os.DirFS("testdata/formats/lesson-1")
	err := fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if data, isFolder := fs.ReadFile(folder, name); isFolder == nil {
			files = append(files, project.File{Path: prefix + name, Data: []byte(strings.ReplaceAll(string(data), "\r", ""))})
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func openLesson(t *testing.T, dropped []project.File) (workspace.Workspace, error) {
	files, found := workspace.FindLesson(dropped)
	if !found {
		t.Fatal("it is not taken for a lesson")
	}
	w, err := workspace.FromLesson(files, decode)
	for i := range w.Files {
		w.Files[i].ID = ""
	}
	return w, err
}

func TestLessonOfVersion1(t *testing.T) {
	driver := workspace.Source{Path: "Driver.java", Text: "class Driver {}\n"}
	noReducers, args := workspace.Settings{Reducers: new(0)}, []string{"input", "output", "4"}
	want := workspace.Workspace{
		SampleSource: true, Main: "Driver", Args: []string{"input", "output", "3"},
		Sources: []workspace.Source{driver, {Path: "Helper.java", Text: "class Helper {}\n"}},
		Files:   []workspace.File{{Path: "input/a.txt", Data: []byte("fig\n"), Sample: true}, {Path: "tables/t.txt", Data: []byte("lime\n"), Sample: true}},
		Settings: workspace.Settings{InputFormat: "text", SplitSize: 32, Reducers: new(2), Combiner: "off", SortBytes: 200,
			Properties: map[string]string{"a": "b"}},
		Guide: &workspace.Guide{
			Title: workspace.Words{"en": "Every field", "zh": "所有字段"}, Goal: workspace.Words{"en": "One text for both languages."}, Puzzle: true,
			Stops: []workspace.Stop{
				{At: view.Anchor{Event: "return", Role: "reader.next", Answer: "true", Phase: "map", Job: 1, Nth: 2}, Tab: "counters", Text: workspace.Words{"en": "A layer."}},
				{At: view.Anchor{Code: "class Driver"}, File: "Helper.java", Text: workspace.Words{"en": "A line."}},
			},
			Task: &workspace.Task{Text: workspace.Words{"en": "Change it."}, File: "Helper.java", Folder: "output/last",
				Counters: []string{"Spilled Records"}, Settings: &noReducers, Args: args,
				Solution: workspace.Solution{Settings: noReducers, Args: args,
					Sources: []workspace.Source{driver, {Path: "Helper.java", Text: "class Helper { int n; }\n"}},
					Check:   []project.File{{Path: "input/b.txt", Data: []byte("kiwi\n")}}}},
		},
	}
	litter := named("mine/.DS_Store", "mine/input/Thumbs.db", "mine/check/.DS_Store", "mine/output/part-r-00000", "mine/.git/HEAD")
	for name, dropped := range map[string][]project.File{
		"a folder":          slices.Concat(lessonFolder(t, "mine/"), litter),
		"its contents":      lessonFolder(t, ""),
		"a zip of it":       {{Path: "a.zip", Data: project.Zip(lessonFolder(t, "mine/"), zip.Deflate)}},
		"a zip of contents": {{Path: "a.zip", Data: project.Zip(lessonFolder(t, ""), zip.Deflate)}},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := openLesson(t, dropped)
			if err != nil {
				t.Fatal(err)
			}
			same(t, want, got)
		})
	}
	saved, err := workspace.Open(want.Save())
	if same(t, want.Guide, saved.Guide); err != nil {
		t.Error(err)
	}
}

func TestALoneLessonFileIsData(t *testing.T) {
	if _, found := workspace.FindLesson(named("lesson.json", "other.json")); found {
		t.Error("it is taken for a lesson")
	}
}

func TestMistakesInALessonAreNamed(t *testing.T) {
	for _, test := range []struct{ old, new, want string }{
		{`"puzzle": true,`, `"puzzle": true`, "not JSON at line 6"},
		{`"A line."}`, `"A line."},`, "not JSON at line 12"},
		{`"mrplay": 1,`, ``, `"mrplay": 1`},
		{`所有`, "\xcb\xf9\xd3\xd0", "not UTF-8"},
		{`"stops"`, `"steps"`, `unknown field, "steps"`},
		{`"nth": 2`, `"nth": "2"`, "at.nth cannot be a JSON string"},
		{`"A line."`, `["A line."]`, "text cannot be a JSON array"},
		{`"Change it."`, `{"de": "Los."}`, "a text for task.text"},
		{`"return"`, `"returned"`, "stops[0].at.event is returned. It can be: call, return,"},
		{`"reader.next"`, `"reader.nextKeyValue"`, "stops[0].at.role is reader.nextKeyValue"},
		{`"counters", "text"`, `"Counters", "text"`, "stops[0].tab is Counters"},
		{`"off"`, `"no"`, "settings.combiner is no"},
		{`"class Driver"`, `"class Diver"`, "stops[1].at.code is class Diver, but no line"},
		{`"Helper.java", "folder"`, `"Helper", "folder"`, "task.file is Helper, but src has no such file"},
	} {
		files := lessonFolder(t, "")
		for i := range files {
			if files[i].Path == project.LessonFile {
				files[i].Data = []byte(strings.Replace(string(files[i].Data), test.old, test.new, 1))
			}
		}
		wantMistake(t, files, test.want)
	}
	const least = `{"mrplay": 1, "title": "t", "goal": "g", "task": {"text": "x"}}`
	spec := project.File{Path: "a/lesson.json", Data: []byte(least)}
	wantMistake(t, append(named("a/Job.java"), spec), "no Java")
	wantMistake(t, append(named("a/src/Job.java"), spec), "no answer")
	wantMistake(t, append(named("a/src/Job.java"), spec, project.File{Path: "a/check/big", Data: make([]byte, 1<<20+1)}), "larger than 1.0 MB")
	if _, err := openLesson(t, []project.File{{Path: spec.Path, Data: []byte(`{"new": 1, "mrplay": 2}`)}}); !errors.Is(err, workspace.ErrNewer) {
		t.Errorf("a newer lesson gives %v", err)
	}
}

func wantMistake(t *testing.T, files []project.File, want string) {
	t.Helper()
	_, err := openLesson(t, files)
	if mistake, ok := errors.AsType[*workspace.LessonError](err); !ok {
		t.Errorf("got %v, want %q", err, want)
	} else if got := catalogue.Load("en").Text(mistake.Say); !strings.Contains(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAStopCanNameEveryRung(t *testing.T) {
	for _, frame := range slices.Concat(engine.MapReadChain, engine.ReduceReadChain, engine.MapWriteChain, engine.ReduceWriteChain, engine.CombineWriteChain) {
		spec := `{"mrplay": 1, "title": "t", "goal": "g", "stops": [{"text": "x", "at": {"role": "` + string(frame.Role) + `"}}]}`
		if _, err := openLesson(t, append(named("src/Job.java"), project.File{Path: project.LessonFile, Data: []byte(spec)})); err != nil {
			t.Error(err)
		}
	}
}
