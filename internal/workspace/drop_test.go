package workspace_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/workspace"
)

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if difference := cmp.Diff(want, got); difference != "" {
		t.Errorf("(-want +got)\n%s", difference)
	}
}

// decode does what a browser's TextDecoder does.
func decode(data []byte, name string) string {
	encoding, _ := htmlindex.Get(name)
	text, _ := encoding.NewDecoder().Bytes(data)
	return strings.TrimPrefix(string(text), "\ufeff")
}

// named returns files that each hold their own path, so that a test can tell where each went.
func named(paths ...string) (files []project.File) {
	for _, name := range paths {
		files = append(files, project.File{Path: name, Data: []byte(name)})
	}
	return files
}

func zipped(name string, paths ...string) []project.File {
	return []project.File{{Path: name, Data: project.Zip(named(paths...), zip.Deflate)}}
}

// listing gives "path < content" for each source and then each data file.
func listing(w workspace.Workspace) (lines []string) {
	for _, source := range w.Sources {
		lines = append(lines, source.Path+" < "+source.Text)
	}
	for _, file := range w.Files {
		lines = append(lines, file.Path+" < "+string(file.Data))
	}
	return lines
}

func lesson() workspace.Workspace {
	return workspace.Workspace{
		Lesson: "first", Builtin: "wholefile", Main: "Sample", Args: []string{"x"}, Settings: workspace.Settings{Reducers: new(2)},
		SampleSource: true, Sources: []workspace.Source{{Path: "Sample.java", Text: "sample"}},
		Files: []workspace.File{{Path: "input/sample", ID: "1", Data: []byte("sample"), Sample: true}},
	}
}

func drop(t *testing.T, w workspace.Workspace, files []project.File) workspace.Workspace {
	t.Helper()
	before := listing(w)
	next, _, err := w.Drop(files, decode)
	if err != nil {
		t.Fatal(err)
	}
	same(t, before, listing(w)) // undo relies on it
	return next
}

func TestDrop(t *testing.T) {
	const source, data = "Sample.java < sample", "input/sample < sample"
	type drops = [][]project.File
	for name, test := range map[string]struct {
		drops drops
		want  []string
	}{
		"nothing":                     {drops{nil}, []string{source, data}},
		"files replace the samples":   {drops{named("b", "_a")}, []string{source, "input/_a < _a", "input/b < b"}},
		"later files add":             {drops{named("b"), named("a")}, []string{source, "input/a < a", "input/b < b"}},
		"a lone folder is the input":  {drops{named("d/a", "d/sub/b")}, []string{source, "input/a < d/a", "input/sub/b < d/sub/b"}},
		"two folders keep their name": {drops{named("d/a", "e/a")}, []string{source, "input/d/a < d/a", "input/e/a < e/a"}},
		"a later folder does too":     {drops{named("a"), named("d/a")}, []string{source, "input/a < a", "input/d/a < d/a"}},
		"unless it is called input":   {drops{named("a"), named("input/b")}, []string{source, "input/a < a", "input/b < input/b"}},
		"one name three times": {drops{named("a.txt", "a.txt"), named("a.txt")},
			[]string{source, "input/a (2).txt < a.txt", "input/a (3).txt < a.txt", "input/a.txt < a.txt"}},
		"a folder named as a file": {drops{named("a"), named("a/b", "a/c")}, []string{source, "input/a < a", "input/a (2)/b < a/b", "input/a (2)/c < a/c"}},
		"a file named as a folder": {drops{named("a/b", "c"), named("a")}, []string{source, "input/a (2) < a", "input/a/b < a/b", "input/c < c"}},
		"a data folder keeps all":  {drops{named("d/bin/a", "d/pom.xml")}, []string{source, "input/bin/a < d/bin/a", "input/pom.xml < d/pom.xml"}},

		"Java replaces the sample source": {drops{named("A.java")}, []string{"A.java < A.java", data}},
		"later Java adds":                 {drops{named("A.java"), named("B.java")}, []string{"A.java < A.java", "B.java < B.java", data}},
		"a loose file is a new version":   {drops{named("p/src/A.java"), named("A.java")}, []string{"p/src/A.java < A.java", data}},
		"two sources of one name":         {drops{named("A.java", "A.java")}, []string{"A.java < A.java", "2/A.java < A.java", data}},
		"Java beside a data folder":       {drops{named("src/A.java", "d/a")}, []string{"src/A.java < src/A.java", "input/a < d/a"}},
		"a project": {drops{named("p/src/out/A.java", "p/input/a", "p/cache/b", "p/pom.xml", "p/target/B.java", "p/.idea/x", "p/bin/A.class")},
			[]string{"p/src/out/A.java < p/src/out/A.java", "cache/b < p/cache/b", "input/a < p/input/a"}},
		"a project with no input": {drops{named("p/A.java", "p/notes")}, []string{"p/A.java < p/A.java", data, "notes < p/notes"}},

		"a zip of files":    {drops{zipped("z.zip", "a", "b", "__MACOSX/._a")}, []string{source, "input/a < a", "input/b < b"}},
		"a zip of a folder": {drops{zipped("Z.ZIP", "d/a", "d/s/b")}, []string{source, "input/a < d/a", "input/s/b < d/s/b"}},
		"a zip of a project": {drops{zipped("z.zip", "src/A.java", "input/a", "target/A.class")},
			[]string{"z/src/A.java < src/A.java", "input/a < input/a"}},
		"a zip in a folder is data": {drops{named("d/z.zip")}, []string{source, "input/z.zip < d/z.zip"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := lesson()
			for _, files := range test.drops {
				w = drop(t, w, files)
			}
			same(t, test.want, listing(w))
		})
	}
}

func TestOnlyTheFirstDropOfJavaResetsTheSettings(t *testing.T) {
	same(t, lesson().Settings, drop(t, lesson(), named("a")).Settings)
	w := drop(t, lesson(), named("A.java"))
	same(t, workspace.Workspace{Lesson: "first", Sources: w.Sources, Files: w.Files, Args: []string{"input", "output"}}, w)
	w.Args = []string{"mine"}
	same(t, w.Args, drop(t, w, named("B.java")).Args)
}

func TestADamagedZipChangesNothing(t *testing.T) {
	w, _, err := lesson().Drop(named("a", "broken.zip"), decode)
	if same(t, lesson(), w); err == nil || !strings.Contains(err.Error(), "broken.zip") {
		t.Errorf("the error is %v", err)
	}
}

func TestLimitsFromBothSides(t *testing.T) {
	megabyte := []byte(strings.Repeat(" ", 1<<20))
	many := func(n int, extension string, data []byte) (files []project.File) {
		for i := range n {
			files = append(files, project.File{Path: fmt.Sprint(i, extension), Data: data})
		}
		return files
	}
	for _, test := range []struct {
		full     []project.File
		oneMore  string
		exceeded project.LimitError
	}{
		{many(20_000, ".txt", nil), "x", project.LimitError{Limit: project.InputLimit, TooMany: true}},
		{many(256, ".txt", megabyte), "x", project.LimitError{Limit: project.InputLimit}},
		{many(1000, ".java", nil), "X.java", project.LimitError{Limit: project.SourceLimit, TooMany: true}},
		{many(4, ".java", megabyte), "X.java", project.LimitError{Limit: project.SourceLimit}},
	} {
		t.Run(test.exceeded.Error(), func(t *testing.T) {
			refused := func(err error) {
				t.Helper()
				past, _ := errors.AsType[*project.LimitError](err)
				same(t, &test.exceeded, past)
			}
			tooMuch := slices.Concat(test.full, named(test.oneMore))
			_, err := lesson().Admit(offers(tooMuch))
			refused(err)
			w, _, err := lesson().Drop(tooMuch, decode)
			refused(err)
			same(t, lesson(), w)

			if wanted, err := lesson().Admit(offers(test.full)); err != nil || len(wanted) != len(test.full) {
				t.Errorf("at the limit, %d files are admitted: %v", len(wanted), err)
			}
			_, _, err = drop(t, lesson(), test.full).Drop(named(test.oneMore), decode)
			refused(err)
		})
	}
}

func offers(files []project.File) (offered []workspace.Offer) {
	for _, file := range files {
		offered = append(offered, workspace.Offer{Path: file.Path, Size: int64(len(file.Data))})
	}
	return offered
}

func TestBuildOutputIsNeitherReadNorCounted(t *testing.T) {
	wanted, err := lesson().Admit([]workspace.Offer{{Path: "p/target/all.jar", Size: 1 << 40}, {Path: "p/src/A.java", Size: 1}, {Path: "p/input/a", Size: 1}})
	if same(t, []int{1, 2}, wanted); err != nil {
		t.Error(err)
	}
}

func TestSourceEncodings(t *testing.T) {
	const gbk = "// \xc4\xe3\xba\xc3"
	for data, want := range map[string]workspace.Source{
		"\xef\xbb\xbf// 你好\r\nx\ry":  {Text: "// 你好\nx\ny"},
		"\xff\xfea\x00\x60\x4f":      {Text: "a你"},
		"// \ufffd is in the source": {Text: "// \ufffd is in the source"},
		gbk:                          {Text: decode([]byte(gbk), "UTF-8"), Raw: []byte(gbk)},
	} {
		same(t, want, workspace.NewSource("", []byte(data), decode))
	}
	same(t, workspace.Source{Text: "// 你好"}, workspace.NewSource("", []byte(gbk), decode).Redecode("GBK", decode))
}
