package lessons_test

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/conformance"
	"github.com/mrplay/mrplay/internal/batch"
	"github.com/mrplay/mrplay/internal/source"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/lessons"
)

// recordings holds what real Hadoop did with each job, in the form of a conformance case.
const recordings = "testdata/recorded"

// job is a lesson as it stands, or its answer.
type job struct {
	name    string
	sources []java.Source
	files   []workspace.File
}

// jobsOf loads the lesson's own Java from its folder, as the command line does.
func jobsOf(t *testing.T, lesson *lessons.Lesson) []job {
	sources, err := source.Load(os.DirFS(lesson.Folder), nil)
	if err != nil {
		t.Fatal(err)
	}
	var answer []java.Source
	for _, file := range lesson.Guide.Task.Solution.Sources {
		answer = append(answer, java.Source{Name: path.Join("src", file.Path), Text: file.Text})
	}
	files := lesson.Workspace().Files
	return []job{{lesson.ID, sources, files}, {lesson.ID + "-answer", answer, files}}
}

// compare reports how an outcome differs from the job's recording.
func (j job) compare(t *testing.T, got conformance.Outcome) {
	recorded, err := conformance.Load(os.DirFS(recordings), j.name)
	if err != nil {
		t.Fatal(err, "; make test-hadoop records it")
	}
	if j.name == "spill" { // Hadoop's map runs on during a spill, so their number varies
		got.Counters, recorded.Expected.Counters = withoutSpills(got.Counters), withoutSpills(recorded.Expected.Counters)
	}
	for _, difference := range recorded.Expected.Diff(got) {
		t.Errorf("%s: %s", j.name, difference)
	}
}

func withoutSpills(counters string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(counters, "\n"), func(row string) bool { return strings.Contains(row, "Spilled Records") }), "\n")
}

func (j job) run(t *testing.T) conformance.Outcome {
	c := conformance.Case{Files: map[string][]byte{}}
	for _, file := range j.files {
		c.Files[file.Path] = file.Data
	}
	files, err := c.Mount()
	if err != nil {
		t.Fatal(err)
	}
	program, err := hadoop.Compile(j.sources, "")
	if err != nil {
		t.Fatal(err)
	}
	var stdout, log strings.Builder
	result := batch.Java(t.Context(), batch.Settings{FS: files, Dir: conformance.Dir, Stdout: &stdout, Stderr: &log},
		program, hadoop.Options{Args: workspace.DefaultArgs()})
	written, err := c.Written(files, conformance.Dir)
	if err != nil || result.Err != nil {
		t.Fatal(err, result.Err)
	}
	return conformance.Outcome{Status: result.Status, Stdout: stdout.String(), Counters: result.Counters,
		Error: conformance.RootCause(result.Failure), Files: written}
}

func TestLessonsGiveWhatHadoopGave(t *testing.T) {
	eachLesson(t, func(t *testing.T, lesson *lessons.Lesson) {
		for _, j := range jobsOf(t, lesson) {
			j.compare(t, j.run(t))
		}
	})
}

func TestEveryRecordingHasALesson(t *testing.T) {
	names, _ := fs.Glob(os.DirFS(recordings), "*") // the pattern is valid
	for _, name := range names {
		if lessons.Find(strings.TrimSuffix(name, "-answer")) == nil {
			t.Error("no lesson has the recording", name)
		}
	}
}
