package export_test

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/export"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

func filesOf(p *export.Project) map[string]string {
	files := map[string]string{}
	for _, file := range p.Files(catalogue.Load("en")) {
		files[file.Path] += string(file.Data)
	}
	return files
}

func TestCommandsCarryTheSettings(t *testing.T) {
	w := workspace.Workspace{
		Args: []string{"/job/Li's data", "", "$out"},
		Settings: workspace.Settings{InputFormat: "wholefile", SplitSize: 64, Reducers: new(0), Combiner: "off", SortBytes: 100,
			Properties: map[string]string{"mapreduce.job.reduces": "7", "sep": "\t"}},
	}.Add(workspace.NewFile("Li's data/a", nil), workspace.NewFile("Li's data/b", nil), workspace.NewFile("-f", nil), workspace.NewFile("POM.xml", nil))
	p := export.New(w, &view.Export{Main: "a.Job$Main"})
	want := []string{
		"mvn package",
		"hdfs dfs -mkdir -p .",
		`hdfs dfs -put %2Df 'Li'\''s%20data' _data/POM.xml .`,
		"hadoop jar target/job.jar mrplay.WithSettings -D mapreduce.input.fileinputformat.split.maxsize=64 -D mapreduce.input.fileinputformat.split.minsize=1" +
			" -D mapreduce.job.inputformat.class=mrplay.WholeFileInputFormat -D mapreduce.job.reduces=0 -D mapreduce.task.io.sort.mb=1" +
			" -D mrplay.combiner=off -D 'sep=\t' 'a.Job$Main' 'Li'\\''s data' '' '$out'",
	}
	if diff := cmp.Diff(want, p.Commands); diff != "" {
		t.Error(diff)
	}
	files := filesOf(p)
	for _, class := range []string{"WholeFileInputFormat", "WholeFileRecordReader", "WithSettings"} {
		if !strings.Contains(files["src/main/java/mrplay/"+class+".java"], "public class "+class) {
			t.Errorf("there is no %s", class)
		}
	}
	if readme := files["README.md"]; !strings.Contains(readme, want[3]) || !strings.Contains(readme, "100 B becomes 1 MB") {
		t.Error(readme)
	}
}

func TestEveryInputFormatHasAClass(t *testing.T) {
	for _, format := range workspace.InputFormats {
		p := export.New(workspace.Workspace{Settings: workspace.Settings{InputFormat: format}}, &view.Export{Main: "Job"})
		if command := p.Commands[len(p.Commands)-1]; !strings.HasSuffix(command, "InputFormat Job") {
			t.Errorf("%s: %s", format, command)
		}
	}
}

func TestSourceIsUnchanged(t *testing.T) {
	w := workspace.Workspace{Sources: []workspace.Source{
		{Path: "A.java", Text: "// \ufffd", Raw: []byte("// \xd6\xd0")}, {Path: "W.java", Text: "mine"}, {Path: "Left.java", Text: "out"},
	}}
	files := filesOf(export.New(w, &view.Export{WholeFile: true, Libraries: []string{"g:a:1"},
		Places: map[string]string{"A.java": "p/A.java", "W.java": "mrplay/WholeFileInputFormat.java"}}))
	if len(files) != 5 || files["src/main/java/p/A.java"] != "// \xd6\xd0" || files["src/main/java/mrplay/WholeFileInputFormat.java"] != "mine" {
		t.Errorf("%q", files)
	}
	var pom struct {
		Artifacts []string `xml:"dependencies>dependency>artifactId"`
	}
	if err := xml.Unmarshal([]byte(files["pom.xml"]), &pom); err != nil || !slices.Equal(pom.Artifacts, []string{"hadoop-client", "a"}) {
		t.Errorf("the dependencies are %q: %v", pom.Artifacts, err)
	}
}
