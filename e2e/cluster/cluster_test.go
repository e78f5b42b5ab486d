//go:build cluster

// Package cluster runs exported projects on a real HDFS and YARN. It is slow, so `make test-cluster` runs it.
package cluster

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/spf13/cobra"

	"github.com/mrplay/mrplay/internal/cli"
	"github.com/mrplay/mrplay/internal/host"
	"github.com/mrplay/mrplay/internal/protocol"
	"github.com/mrplay/mrplay/internal/records"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/lessons"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// systemJava goes before Maven, because an old JDK 8 may lack the repository's certificate.
const systemJava = "command -v java && unset JAVA_HOME; "

func shell(t *testing.T, dir, line string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "sh", "-c", line)
	command.Dir = dir
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", line, err, output)
	}
}

// stubborn has every setting, names that need quoting, and a comment that is not UTF-8.
func stubborn(t *testing.T) workspace.Workspace {
	text, err := os.ReadFile("testdata/Stubborn.java")
	must(t, err)
	source := workspace.NewSource("Stubborn (1).java", append(text, "// \xd6\xd0\xb9\xfa\n"...), func(data []byte, _ string) string {
		return strings.ToValidUTF8(string(data), "\ufffd")
	})
	return workspace.Workspace{
		Sources: []workspace.Source{source}, Args: []string{"Li's 数据", "output"},
		Settings: workspace.Settings{InputFormat: "keyvalue", SplitSize: 20, Reducers: new(2), Combiner: "on", SortBytes: 2 << 20,
			Properties: map[string]string{"mark": ` <"it's" & $HOME>`}},
	}.Add(workspace.NewFile("Li's 数据/a b.txt", []byte("fig\t1\npear\t2\nfig\t3\nplum\t4\nfig\t5\npear\t6\n")), workspace.NewFile("src/100% spare", nil))
}

// export writes a project, builds it with its first command, and returns its other commands.
func export(t *testing.T, w workspace.Workspace, dir string) (script string) {
	saved := filepath.Join(t.TempDir(), "job"+workspace.Extension)
	must(t, os.WriteFile(saved, w.Save(), 0o666))
	var printed strings.Builder
	root := cli.Command(&cobra.Command{Use: "serve"})
	root.SetArgs([]string{"export", saved, dir})
	root.SetOut(&printed)
	if status := cli.Execute(t.Context(), root); status != 0 || !strings.Contains(printed.String(), "found nothing that would break") {
		t.Fatalf("export gave status %d and\n%s", status, &printed)
	}
	commands := regexp.MustCompile(`(?m)^    .*\n`).FindAllString(printed.String(), -1)
	shell(t, dir, systemJava+commands[0])
	return strings.Join(commands[1:], "")
}

// home is the folder that a relative path starts from, in the page or on HDFS.
var home = regexp.MustCompile(`file:/job/|hdfs://localhost:\d+/user/root/`)

func readable(t *testing.T, name string, data []byte) string {
	var text strings.Builder
	must(t, records.Print(&text, bytes.NewReader(data), name))
	return home.ReplaceAllString(text.String(), "~/")
}

// inPage returns the output that the page's worker gives.
func inPage(t *testing.T, w workspace.Workspace) map[string]string {
	request := protocol.Request{Op: protocol.Run, Start: &protocol.Start{Workspace: w, Time: time.Now()}}
	for _, file := range w.Files {
		request.Start.Sizes, request.Parts = append(request.Start.Sizes, len(file.Data)), append(request.Parts, file.Data)
	}
	var worker host.Host
	if reply := worker.Handle(request); reply.Summary == nil || reply.Summary.Failed {
		t.Fatalf("the job fails in mrplay: %+v %+v", reply.Problem, reply.Compiled)
	}
	reply, output := worker.Handle(protocol.Request{Op: protocol.Download}), map[string]string{}
	for i, file := range reply.Files {
		output[path.Base(file.Path)] = readable(t, file.Path, reply.Parts[i])
	}
	return output
}

func TestExportedJobsGiveTheSameOutputOnHadoop3(t *testing.T) {
	jobs := map[string]workspace.Workspace{"stubborn": stubborn(t)}
	for _, id := range []string{"wholefile", "wordcount", "reduce-join"} {
		jobs[id] = lessons.Find(id).Workspace()
	}
	dir, script := t.TempDir(), "set -ex\n"
	must(t, os.CopyFS(dir, os.DirFS("testdata/minicluster")))
	shell(t, dir, systemJava+"mvn --batch-mode --quiet org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies")
	for name, w := range jobs {
		script += fmt.Sprintf("(cd %s\n%shdfs dfs -get output fetched\nhdfs dfs -rm -r /user/root)\n", name, export(t, w, filepath.Join(dir, name)))
	}
	must(t, os.WriteFile(filepath.Join(dir, "jobs.sh"), []byte(script), 0o666))
	shell(t, dir, "sh run.sh sh jobs.sh >log 2>&1 || { tail -n 200 log; exit 1; }")

	log, _ := os.ReadFile(filepath.Join(dir, "log"))
	if n := bytes.Count(log, []byte("Launched map tasks=")); n != len(jobs) { // a counter that LocalJobRunner lacks
		t.Errorf("%d of %d jobs ran on YARN:\n%s", n, len(jobs), log)
	}
	for name, w := range jobs {
		want, got := inPage(t, w), map[string]string{}
		files, _ := filepath.Glob(filepath.Join(dir, name, "fetched", "*"))
		for _, file := range files {
			data, err := os.ReadFile(file)
			must(t, err)
			got[filepath.Base(file)] = readable(t, file, data)
		}
		if diff := cmp.Diff(want, got); diff != "" || want["part-r-00000"]+want["part-r-00001"] == "" {
			t.Errorf("%s (-mrplay +Hadoop):\n%s", name, diff)
		}
		t.Logf("%s: %.300q", name, got)
	}
}
