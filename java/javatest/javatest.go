// Package javatest runs tests that are written in Java.
//
// A program, testdata/Name.java, has its standard output beside it in Name.out, as a real JDK 8 gave it.
// A source that must not compile has its faults as comments on their lines:
//
//	int n = "one"; // ERROR String cannot be converted to int
//
// With MRPLAY_JDK set to the folder of a JDK 8, the tests record each .out afresh, and check that javac
// finds faults on just the lines that are marked.
package javatest

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/vm"
)

// Programs runs each file that matches pattern, such as "testdata/*.java", as a subtest. The class that is
// named like the file has the main method, and must end normally. It runs in an empty working directory.
func Programs(t *testing.T, compiler *java.Compiler, pattern string) {
	t.Helper()
	eachFile(t, pattern, func(t *testing.T, file string, source java.Source) {
		class, recording := strings.TrimSuffix(source.Name, ".java"), strings.TrimSuffix(file, ".java")+".out"
		if jdk := os.Getenv("MRPLAY_JDK"); jdk != "" {
			record(t, jdk, file, class, recording)
		}
		want, err := os.ReadFile(recording)
		if err != nil {
			t.Fatalf("%v: set MRPLAY_JDK to record it", err)
		}
		got := Output(t, compiler, class, source)
		if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(got, "\n")); diff != "" {
			t.Errorf("output differs (-Java +mrplay):\n%s", diff)
		}
	})
}

func eachFile(t *testing.T, pattern string, test func(t *testing.T, file string, source java.Source)) {
	t.Helper()
	files, err := filepath.Glob(pattern)
	if err != nil || files == nil {
		t.Fatalf("no file matches %s", pattern)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".java"), func(t *testing.T) {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			test(t, file, java.Source{Name: filepath.Base(file), Text: string(text)})
		})
	}
}

// Host returns a host with a fixed seed and clock, and an empty working directory in memory.
func Host(tb testing.TB) vm.Host {
	tb.Helper()
	const dir = "/job"
	fs := vfs.NewMem()
	if err := fs.Mkdirs(dir); err != nil {
		tb.Fatal(err)
	}
	return vm.Host{FS: fs, Dir: dir, Seed: 1, Start: time.Date(2020, time.February, 3, 4, 5, 6, 0, time.UTC)}
}

// Output compiles and runs a program, and returns its standard output. The test fails unless it ends normally.
func Output(tb testing.TB, compiler *java.Compiler, main string, sources ...java.Source) string {
	tb.Helper()
	program, err := compiler.Compile(sources, main)
	if err != nil {
		tb.Fatal(err)
	}
	var stdout, stderr bytes.Buffer
	host := Host(tb)
	host.Stdout, host.Stderr = &stdout, &stderr
	if outcome := program.Run("", nil, host); outcome.Err != nil || outcome.Status != 0 {
		tb.Errorf("exit status %d, error %v, standard error:\n%s", outcome.Status, outcome.Err, &stderr)
	}
	return stdout.String()
}

// javac compiles a file into a new folder, and returns that and what the compiler said.
func javac(t *testing.T, jdk, file string) (classes, messages string, err error) {
	classes = t.TempDir()
	out, err := exec.Command(filepath.Join(jdk, "bin", "javac"), "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn",
		"-Xmaxerrs", "1000", "-d", classes, file).CombinedOutput()
	return classes, string(out), err
}

func record(t *testing.T, jdk, file, class, recording string) {
	classes, messages, err := javac(t, jdk, file)
	if err != nil {
		t.Fatalf("javac: %v\n%s", err, messages)
	}
	run := exec.Command(filepath.Join(jdk, "bin", "java"), "-Dfile.encoding=UTF-8", "-Duser.timezone=UTC", "-Duser.language=en",
		"-Duser.country=US", "-XX:-OmitStackTraceInFastThrow", "-cp", classes+string(os.PathListSeparator)+os.Getenv("CLASSPATH"), class)
	var stderr bytes.Buffer
	run.Dir, run.Stderr = t.TempDir(), &stderr
	out, err := run.Output()
	if err != nil {
		t.Fatalf("java: %v\n%s", err, &stderr)
	}
	if err := os.WriteFile(recording, out, 0o644); err != nil {
		t.Fatal(err)
	}
}
