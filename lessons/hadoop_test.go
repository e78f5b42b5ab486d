//go:build hadoop

package lessons_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mrplay/mrplay/conformance"
	"github.com/mrplay/mrplay/internal/workspace"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/lessons"
)

// TestOnHadoop checks each recording on real Hadoop, and makes those that are missing.
func TestOnHadoop(t *testing.T) {
	for _, lesson := range lessons.All() {
		t.Run(lesson.ID, func(t *testing.T) {
			for _, j := range jobsOf(t, lesson) {
				j.onHadoop(t)
			}
		})
	}
}

func (j job) onHadoop(t *testing.T) {
	dir := t.TempDir()
	folder, kept := filepath.Join(dir, j.name), filepath.Join(recordings, j.name, "expected")
	j.writeCase(t, folder)
	if out, err := exec.CommandContext(t.Context(), "../conformance/hadoop.sh", folder).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	fresh, err := conformance.Load(os.DirFS(dir), j.name)
	if _, missing := os.Stat(kept); err == nil && missing != nil {
		err = os.CopyFS(kept, os.DirFS(filepath.Join(folder, "expected")))
	}
	if err != nil {
		t.Fatal(err)
	}
	j.compare(t, fresh.Expected)
}

// writeCase writes the job as a conformance case, with the whole-file format that an export would get.
func (j job) writeCase(t *testing.T, folder string) {
	mains, err := hadoop.Compiler().Mains(j.sources)
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{"cmd": {Data: []byte(mains[0].Class + " " + strings.Join(workspace.DefaultArgs(), " "))}}
	for _, source := range j.sources {
		files[source.Name] = &fstest.MapFile{Data: []byte(source.Text)}
	}
	for _, file := range j.files {
		files[file.Path] = &fstest.MapFile{Data: file.Data}
	}
	if err = os.CopyFS(folder, files); err == nil {
		err = os.CopyFS(filepath.Join(folder, "src"), os.DirFS("../internal/export/java"))
	}
	if err != nil {
		t.Fatal(err)
	}
}
