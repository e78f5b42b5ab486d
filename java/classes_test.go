package java_test

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite docs/java-classes.md")

const classesHeading = `# Classes

The public classes that a job can use; [Java](java.md) has the differences from Hadoop.
` + "`go test ./java -run ClassList -update`" + ` writes this page from the library.

| Package | Classes |
|---|---|
`

// publicClasses returns the library's public top-level classes, by package.
func publicClasses(t *testing.T) map[string][]string {
	public, classes := regexp.MustCompile(`(?m)^public `), map[string][]string{}
	for _, root := range []string{"jdk/src", "hadoop/src", "shims/src"} {
		tree := os.DirFS(root)
		err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasPrefix(name, "mrplay/internal/") {
				return err
			}
			text, err := fs.ReadFile(tree, name)
			if pkg := strings.ReplaceAll(path.Dir(name), "/", "."); public.Match(text) {
				classes[pkg] = append(classes[pkg], strings.TrimSuffix(entry.Name(), ".java"))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return classes
}

func TestClassListIsCurrent(t *testing.T) {
	const page = "../docs/java-classes.md"
	classes, want := publicClasses(t), []byte(classesHeading)
	for _, pkg := range slices.Sorted(maps.Keys(classes)) {
		want = fmt.Appendf(want, "| `%s` | %s |\n", pkg, strings.Join(classes[pkg], ", "))
	}
	if *update {
		if err := os.WriteFile(page, want, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := os.ReadFile(page)
	if diff := cmp.Diff(string(want), string(got)); diff != "" {
		t.Errorf("%s is out of date; -update rewrites it (-want +got):\n%s", page, diff)
	}
}
