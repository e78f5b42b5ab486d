package cli

import (
	"os"
	"strings"
	"testing"
)

const exported = "package demo;\r\nimport org.junit.Test; // \xd6\xd0\r\npublic class Job { public static void main(String[] args) {} }\r\n"

func wantExported(t *testing.T, printed string, parts []string, files map[string]string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(printed, part) {
			t.Errorf("no %q in\n%s", part, printed)
		}
	}
	for name, want := range files {
		if got, err := os.ReadFile(name); err != nil || string(got) != want {
			t.Errorf("%s is %q, want %q: %v", name, got, want, err)
		}
	}
}

func TestExport(t *testing.T) {
	inFolder(t, map[string]string{"src/Job.java": exported, "input/deep/a.bin": "\x00\xff", "logs.txt": "log"})
	wantExported(t, mrplay(t, "export src one", 0),
		[]string{"hdfs dfs -put input .\n", "hadoop jar target/job.jar demo.Job input output\n", "Job.java:2: Unresolved import org.junit.Test"},
		map[string]string{"one/src/main/java/demo/Job.java": exported, "one/input/deep/a.bin": "\x00\xff"})
	wantExported(t, mrplay(t, "export --encoding GBK --input logs.txt -D a=b src/Job.java two logs.txt out -n", 0),
		[]string{"mrplay.WithSettings -D a=b demo.Job logs.txt out -n\n"},
		map[string]string{"two/src/main/java/demo/Job.java": strings.Replace(exported, "\xd6\xd0", "中", 1), "two/logs.txt": "log"})
}

func TestExportRefusesAndWritesNothing(t *testing.T) {
	inFolder(t, map[string]string{"Job.java": exported, "Plain.java": "class Plain {}", "mine/notes.txt": "", "a/x": "", "b/x": "", "bad.mrplay": "?"})
	mrplay(t, "export Job.java", statusUsage, "needs a SOURCE and then a DIR")
	mrplay(t, "export Job.java --main Job", statusUsage, "after any flags")
	mrplay(t, "export Job.java mine", statusFailed, "mine is there already")
	mrplay(t, "export Job.java Plain.java", statusFailed, "Plain.java is there already")
	mrplay(t, "export Plain.java new", statusFailed, "no class has a method")
	mrplay(t, "export --input gone Job.java new", statusFailed, "gone: ")
	mrplay(t, "export --input a/x --input b/x Job.java new", statusUsage, "two inputs are named x")
	mrplay(t, "export bad.mrplay new", statusFailed, "damaged")
	if os.Symlink("../mine/notes.txt", "a/link") == nil { // Windows may not allow it
		mrplay(t, "export --input a Job.java new", statusFailed, "is a link")
	}
	if _, err := os.Stat("new"); err == nil {
		t.Error("a refused export made its folder")
	}
}
