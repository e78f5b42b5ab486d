package source_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/source"
	"github.com/mrplay/mrplay/java"
)

func TestOnlyALessonsAnswerIsLeftOut(t *testing.T) {
	for _, prefix := range []string{"", "mine/"} {
		folder := fstest.MapFS{}
		var files []project.File
		for _, name := range []string{"lesson.json", "answer/A.java", "src/A.java", "src/answer/B.java"} {
			folder[prefix+name], files = &fstest.MapFile{}, append(files, project.File{Path: prefix + name})
		}
		want := []java.Source{{Name: prefix + "src/A.java"}, {Name: prefix + "src/answer/B.java"}}
		if got, err := source.Load(folder, nil); !slices.Equal(got, want) {
			t.Errorf("the folder gives %v, %v", got, err)
		}
		zipped := bytes.NewReader(project.Zip(files, zip.Store))
		if got, err := source.LoadZip(zipped, zipped.Size(), nil); !slices.Equal(got, want) {
			t.Errorf("the zip gives %v, %v", got, err)
		}
	}
}
