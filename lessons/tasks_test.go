package lessons_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/lessons"
)

// verdict presses Check. The result is a sentence's ID, with "hidden" after it if it is about the hidden data.
func verdict(t *testing.T, lesson *lessons.Lesson, attempt workspace.Workspace) string {
	t.Helper()
	shown := lesson.Workspace() // the attempt itself may not end
	shown.Files, attempt.Guide = attempt.Files, lesson.Guide
	worker, _ := run(t, shown)
	reply := worker.Handle(protocol.Request{Op: protocol.CheckTask, Start: start(attempt)})
	if reply.Verdict == nil {
		t.Fatal(reply.Problem)
	} else if reply.Verdict.Args[protocol.HiddenData] != "" {
		return reply.Verdict.ID + " hidden"
	}
	return reply.Verdict.ID
}

// edited replaces texts in the Java, given as old, new, old, new.
func edited(t *testing.T, w workspace.Workspace, pairs ...string) workspace.Workspace {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !slices.ContainsFunc(w.Sources, func(s workspace.Source) bool { return strings.Contains(s.Text, pair[0]) }) {
			t.Fatalf("the Java has no %q", pair[0])
		}
		for _, source := range w.Sources {
			w = w.WithSource(workspace.Source{Path: source.Path, Text: strings.ReplaceAll(source.Text, pair[0], pair[1])})
		}
	}
	return w
}

func TestTheAnswerPassesAndTheLessonDoesNot(t *testing.T) {
	eachLesson(t, func(t *testing.T, lesson *lessons.Lesson) {
		w := lesson.Workspace()
		if got := verdict(t, lesson, w.Answer(lesson.Guide.Task)); got != "task.done" {
			t.Errorf("the answer gets %s", got)
		}
		if got := verdict(t, lesson, w); got == "task.done" || strings.HasSuffix(got, "hidden") {
			t.Errorf("the untouched lesson gets %s", got)
		}
		if got := verdict(t, lesson, w.Remove(workspace.InputDir).Add(workspace.NewFile("input/empty", nil))); !strings.HasSuffix(got, "hidden") {
			t.Errorf("the untouched lesson on an empty file gets %s", got)
		}
	})
}

func TestAttempts(t *testing.T) {
	const write = "context.write(fruit, new IntWritable(sum));"
	for _, test := range []struct {
		lesson, name, want string
		edits              []string
	}{
		{"wholefile", "off by one", "task.short hidden", []string{"context.write(", "if (bytes.getLength() > 10) context.write("}},
		{"reader", "no flag", "task.failed", []string{"return false; //", "return true; //"}},
		{"reader", "a loop for ever", "task.endless", []string{"return false; //", "for (;;); //"}},
		{"wordcount", "the whole line in lower case", "task.done", []string{"line.toString()", "line.toString().toLowerCase()"}},
		{"wordcount", "only the words on show", "task.row hidden", []string{"line.toString()", `line.toString().replace("R", "r").replace("G", "g")`}},
		{"wordcount", "a slip", "task.no-compile", []string{"line.toString()", "line.toLowerCase()"}},
		{"splits", "an equal test", "task.done", []string{"context.write(", "if (end - offset.get() <= line.getLength()) context.write("}},
		{"small-files", "three files and one", "task.done", []string{"job.setMapperClass", "FileInputFormat.setMaxInputSplitSize(job, 40); job.setMapperClass"}},
		{"small-files", "a task a file", "task.extra", []string{"job.setMapperClass", "FileInputFormat.setMaxInputSplitSize(job, 16); job.setMapperClass"}},
		{"partitioner", "two reducers still", "task.failed", []string{"'m'", "'h'", "return 1;", "return letter <= 'p' ? 1 : 2;"}},
		{"combiner", "a combiner that filters", "task.row", []string{write, "if (sum >= 10) " + write}},
		{"combiner", "no combiner", "task.counter", []string{write, "if (sum >= 10) " + write, "job.setCombinerClass(SumReducer.class);", ""}},
		{"spill", "a larger buffer", "task.done", []string{`mb", "1"`, `mb", "10"`}},
		{"spill", "two spills", "task.counter", []string{`"0.0001"`, `"0.0002"`}},
		{"sort", "the whole order reversed", "task.row", []string{"? order : name", "? -order : -name"}},
		{"sort", "a minus sign", "task.done", []string{"? order", "? -order"}},
		{"grouping", "no grouping", "task.row", []string{"x.city.compareTo(y.city)", "x.compareTo(y)"}},
		{"reduce-join", "plum by name", "task.row hidden", []string{"Collections.sort", `if (name.equals("plum")) orders.add("none"); Collections.sort`}},
		{"map-join", "no counter", "task.counter", []string{"context.write(", "if (name != null) context.write("}},
		{"output-format", "a fixed total", "task.row hidden", []string{"out.close();", `out.write("total,6\n"); out.close();`}},
		{"chain", "another folder between the jobs", "task.done", []string{`"counts"`, `"between"`, "return ((", "return -((",
			"rank.setMapperClass", "rank.setSortComparatorClass(Descending.class); rank.setMapperClass"}},
		{"bug-list", "strings", "task.done", []string{"List<Text> list", "List<String> list", "add(city)", "add(city.toString())"}},
		{"bug-average", "five off", "task.row hidden", []string{"sum / count", "sum == 60 && count == 2 ? 25 : sum / count"}},
		{"bug-bytes", "copyBytes", "task.done", []string{"getBytes", "copyBytes"}},
		{"bug-crash", "catching", "task.done", []string{"String[] cells", "try { String[] cells", "(sold));", "(sold)); } catch (RuntimeException e) {}"}},
		{"bug-crash", "every first line skipped", "task.row", []string{"String[] cells", "if (offset.get() == 0 || line.getLength() == 0) return; String[] cells"}},
	} {
		t.Run(test.lesson+"/"+test.name, func(t *testing.T) {
			t.Parallel()
			lesson := lessons.Find(test.lesson)
			if got := verdict(t, lesson, edited(t, lesson.Workspace(), test.edits...)); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestSettingsCountOnlyInATaskAboutThem(t *testing.T) {
	lesson := *lessons.Find("bug-average")
	noCombiner, answer := lesson.Workspace(), lesson.Workspace().Answer(lesson.Guide.Task)
	noCombiner.Settings.Combiner, answer.Settings.Reducers, answer.Args = "off", new(3), []string{"input", "elsewhere"}
	if got := verdict(t, &lesson, noCombiner); got != "task.row" {
		t.Errorf("a setting in place of a fix gets %s", got)
	}
	if got := verdict(t, &lesson, answer); got != "task.done" {
		t.Errorf("the answer with settings left over gets %s", got)
	}
	task := *lesson.Guide.Task
	task.Settings, lesson.Guide = &noCombiner.Settings, &workspace.Guide{Task: &task}
	if got := verdict(t, &lesson, noCombiner); got != "task.done" {
		t.Errorf("the setting that a task asks for gets %s", got)
	}
}
