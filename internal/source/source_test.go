package source_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/mrplay/mrplay/internal/project"
	"github.com/mrplay/mrplay/internal/source"
	"github.com/mrplay/mrplay/java"
)

func TestDecode(t *testing.T) {
	for _, test := range []struct {
		data string
		from encoding.Encoding
		want string
	}{
		{"a中\r\n", nil, "a中\r\n"},
		{"\xef\xbb\xbfa中", nil, "a中"},
		{"\xff\xfea\x00\x2d\x4e", nil, "a中"},
		{"\xfe\xff\x00a\x4e\x2d", nil, "a中"},
		{"a\xd6\xd0", simplifiedchinese.GBK, "a中"},
		{"\xef\xbb\xbfa中", simplifiedchinese.GBK, "a中"},
		{"a\xd6\xd0", nil, "a\ufffd\ufffd"},
		{"", nil, ""},
	} {
		if got, err := source.Decode([]byte(test.data), test.from); err != nil || got != test.want {
			t.Errorf("%q: got %q, %v", test.data, got, err)
		}
	}
}

func names(files []java.Source) (list []string) {
	for _, file := range files {
		list = append(list, file.Name)
	}
	return list
}

func zipOf(t *testing.T, files map[string]string) ([]java.Source, error) {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for name, text := range files {
		entry, err := w.Create(name)
		if err == nil {
			_, err = entry.Write([]byte(text))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return source.LoadZip(bytes.NewReader(data.Bytes()), int64(data.Len()), nil)
}

func TestAProjectGivesItsSourceAlone(t *testing.T) {
	kept := []string{"lab/src/main/java/build/Plan.java", "lab/src/main/java/test/作业.java", "org/loose/out/Main.JAVA"}
	folder, entries := fstest.MapFS{}, map[string]string{}
	for _, name := range append(kept, "lab/pom.xml", "lab/target/generated/G.java", "lab/bin/Copy.java",
		"lab/.history/Old.java", "lab/src/main/java/module-info.java", "lab/src/._Plan.java", "__MACOSX/lab/A.java", "lab/A.class") {
		folder[name], entries[strings.ReplaceAll(name, "/", `\`)] = &fstest.MapFile{}, ""
	}
	if files, err := source.Load(folder, nil); err != nil || !slices.Equal(names(files), kept) {
		t.Error("folder:", names(files), err)
	}
	if files, err := zipOf(t, entries); err != nil || !slices.Equal(names(files), kept) {
		t.Error("zip:", names(files), err)
	}
}

func TestLimitsFromBothSides(t *testing.T) {
	many := func(n int) map[string]string {
		files := map[string]string{}
		for i := range n {
			files[fmt.Sprint(i, ".java")] = ""
		}
		return files
	}
	full := strings.Repeat(" ", int(project.SourceLimit.Bytes))
	for i, test := range []struct {
		files map[string]string
		want  string
	}{
		{map[string]string{"A.java": full, "data.txt": full}, "<nil>"},
		{map[string]string{"A.java": full, "B.java": " "}, "the source is larger than 4 MB, which is the limit"},
		{many(project.SourceLimit.Files), "<nil>"},
		{many(project.SourceLimit.Files + 1), "the source has more than 1000 files, which is the limit"},
		{map[string]string{"A.class": ""}, "it holds no .java file"},
	} {
		folder := fstest.MapFS{}
		for name, text := range test.files {
			folder[name] = &fstest.MapFile{Data: []byte(text)}
		}
		if _, err := source.Load(folder, nil); fmt.Sprint(err) != test.want {
			t.Errorf("folder %d: got %v, want %v", i, err, test.want)
		}
		if _, err := zipOf(t, test.files); fmt.Sprint(err) != test.want {
			t.Errorf("%d: got %v, want %v", i, err, test.want)
		}
	}
}

func TestAZipThatClimbsOutIsRefused(t *testing.T) {
	for _, name := range []string{"../A.java", "a/../../A.java", `..\A.java`, "/etc/A.java", `C:\A.java`} {
		if _, err := zipOf(t, map[string]string{"B.java": "", name: ""}); err == nil || !strings.Contains(err.Error(), "leads out") {
			t.Errorf("%s: %v", name, err)
		}
	}
}
