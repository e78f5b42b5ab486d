package e2e

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"
)

func TestExportDownloadsAMavenProject(t *testing.T) {
	const source = "import org.junit.Test;\npublic class Away {\n  public static void main(String[] args) { String in = \"D:/<b>in\"; }\n}\n"
	tab := chrome.Open(t, siteURL)
	tab.Drop(fileOf(t, "Away.java", source), fileOf(t, "hi.txt", "hi"))
	tab.Settle()
	tab.Click("[data-do=share]")
	tab.Click("dialog [data-do=export]")
	tab.Wait(`document.querySelector("dialog .export")`)
	says := tab.Text("dialog")
	for _, part := range []string{"hadoop jar target/job.jar Away input output", "Away.java:1 Unresolved import org.junit.Test", "Away.java:3 Hard-coded path D:/<b>in"} {
		if !strings.Contains(says, part) {
			t.Errorf("no %q in\n%s", part, says)
		}
	}
	name, data := tab.Download("dialog .primary")
	project, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || name != "Away.zip" {
		t.Fatalf("%s: %v", name, err)
	}
	for file, part := range map[string]string{"src/main/java/Away.java": source, "input/hi.txt": "hi", "pom.xml": "hadoop-client", "README.md": "org.junit.Test"} {
		if got, err := fs.ReadFile(project, "Away/"+file); err != nil || !strings.Contains(string(got), part) {
			t.Errorf("%s is %q: %v", file, got, err)
		}
	}
}
