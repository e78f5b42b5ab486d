package inspect_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/export/inspect"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/lessons"
)

var wanted = regexp.MustCompile(`// (export\.[a-z.-]+) (.*)`)

// In testdata, a comment gives the ID of its line's caution and a part of its text. No other line may have one.
func TestCautions(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	if len(names) == 0 {
		t.Fatal("there are no cases")
	}
	say := catalogue.Load("en")
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		var w workspace.Workspace
		want := map[string]string{}
		for _, file := range archive.Files {
			w.Sources = append(w.Sources, workspace.Source{Path: file.Name, Text: string(file.Data)})
			for i, line := range strings.Split(string(file.Data), "\n") {
				if match := wanted.FindStringSubmatch(line); match != nil {
					want[fmt.Sprint(file.Name, ":", i+1, " ", match[1])] = match[2]
				}
			}
		}
		got, err := inspect.Workspace(w)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range got.Cautions {
			key, text := fmt.Sprint(c.File, ":", c.Line, " ", c.Say.ID), say.Text(c.Say)
			if part, ok := want[key]; !ok || !strings.Contains(text, part) || strings.Contains(text, catalogue.Missing) {
				t.Errorf("%s: %s: %s", name, key, text)
			}
			delete(want, key)
		}
		for key := range want {
			t.Errorf("%s: no %s", name, key)
		}
	}
}

func TestMainLessonsHaveNoCautions(t *testing.T) {
	for _, id := range []string{"wholefile", "wordcount", "reduce-join"} {
		if got, err := inspect.Workspace(lessons.Find(id).Workspace()); err != nil || got.Cautions != nil || got.WholeFile != (id == "wholefile") {
			t.Errorf("%s: %+v, %v", id, got, err)
		}
	}
}

func TestPlaces(t *testing.T) {
	const main = " { public static void main(String[] args) {} }"
	w := workspace.Workspace{Main: "Job", Args: []string{`D:\in`, "/job/out"}, Sources: []workspace.Source{
		{Path: "x/Job (2).JAVA", Text: "package a.b; import c.Unused; import org.apache.commons.lang.StringUtils; public class Job" + main},
		{Path: "Unused.java", Text: "package c; public class Unused {}"},
		{Path: "one/util.java", Text: "class One" + main},
		{Path: "two/Util.java", Text: "class Two {}"},
	}}
	want := map[string]string{"x/Job (2).JAVA": "a/b/Job.java", "Unused.java": "c/Unused.java", "one/util.java": "util.java", "two/Util.java": "_/Util.java"}
	check := func(cautions ...string) {
		t.Helper()
		got, err := inspect.Workspace(w)
		if err != nil {
			t.Fatal(err)
		}
		var ids []string
		for _, c := range got.Cautions {
			ids = append(ids, c.Say.ID)
		}
		if diff := cmp.Diff(want, got.Places); diff != "" || !slices.Equal(ids, cautions) || got.Main != "a.b.Job" || len(got.Libraries) != 1 {
			t.Errorf("%s\n%+v", diff, got)
		}
	}
	check("export.argument")

	delete(want, "one/util.java")
	delete(want, "two/Util.java")
	for _, spoiler := range []string{"class Two { int x = y; }", "class Two {", "import org.junit.Test; class Two {}", "class One {}"} {
		w.Sources[3].Text = spoiler
		check("export.left-out", "export.argument")
	}

	w.Main = ""
	if _, err := inspect.Workspace(w); err == nil || !strings.Contains(err.Error(), "several classes") {
		t.Errorf("with two drivers: %v", err)
	}
}
