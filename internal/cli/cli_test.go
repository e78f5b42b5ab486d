package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/internal/batch"
)

// inFolder makes a folder with the given files, and works in its subfolder "job".
func inFolder(t *testing.T, files map[string]string) {
	job := filepath.Join(t.TempDir(), "job")
	if err := os.Mkdir(job, 0o777); err != nil {
		t.Fatal(err)
	}
	t.Chdir(job)
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

type result struct {
	status         int
	stdout, stderr string
}

func mrplayWith(ctx context.Context, args ...string) result {
	serve := &cobra.Command{Use: "serve"}
	address := serve.Flags().String("addr", "default", "")
	serve.RunE = func(command *cobra.Command, _ []string) error {
		command.Print("serving ", *address)
		return nil
	}
	var stdout, stderr strings.Builder
	root := Command(serve)
	root.SetArgs(append([]string{}, args...))
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	status := Execute(ctx, root)
	return result{status, stdout.String(), stderr.String()}
}

// mrplay runs a command line and checks its status, and that standard error has each of the parts.
// It returns standard output.
func mrplay(t *testing.T, line string, status int, parts ...string) string {
	t.Helper()
	got := mrplayWith(t.Context(), strings.Fields(line)...)
	if got.status != status {
		t.Errorf("%s: status %d, want %d\n%s", line, got.status, status, got.stderr)
	}
	for _, part := range parts {
		if !strings.Contains(got.stderr, part) {
			t.Errorf("%s: no %q in\n%s", line, part, got.stderr)
		}
	}
	return got.stdout
}

func equal(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestServeIsTheDefault(t *testing.T) {
	equal(t, mrplay(t, "", 0), "serving default")
	equal(t, mrplay(t, "--addr here", 0), "serving here")
	equal(t, mrplay(t, "serve --addr there", 0), "serving there")
	mrplay(t, "rnu", statusFailed, `unknown command "rnu"`, "run")
}

func TestBuiltinJobsAndCat(t *testing.T) {
	inFolder(t, map[string]string{"in/a.txt": "\ufeffto be\r\nto", "in/sub/数据.txt": "be\n", "in/_notes": "x", "../outside/b.log": "far", "../outside/c": "x"})
	equal(t, mrplay(t, "run --builtin wordcount -D mapred.reduce.tasks=2 -Dmapred.output.compress=true --counters c.tsv --calls calls.txt in out", 0,
		"number of splits:2", "/job/in/a.txt:0+12", "/job/in/_notes: Hadoop reads no name", "completed successfully", "\t\tShuffled Maps =4\n"), "")
	equal(t, mrplay(t, "cat out/part-r-00000.deflate out/part-r-00001.deflate", 0), "be\t2\nto\t2\n")
	reports := mrplay(t, "cat c.tsv calls.txt", 0)
	for _, part := range []string{"1\tMap-Reduce Framework\tMap input records\t3\n", "task r_000001\n> Reducer.run\n"} {
		if !strings.Contains(reports, part) {
			t.Errorf("no %q in\n%s", part, reports)
		}
	}
	mrplay(t, "run --builtin wholefile ../outside/*.log ../new/packed", 0)
	if got := mrplay(t, "cat ../new/packed", 0); !strings.HasSuffix(got, "/outside/b.log\t66 61 72\n") || strings.Count(got, "\n") != 1 {
		t.Error(got)
	}
}

func TestMistakesAreNamed(t *testing.T) {
	inFolder(t, map[string]string{"in/a.txt": "a", "bad/a.gz": "plain text, not packed"})
	for line, part := range map[string]string{
		"run":                                         "SOURCE",
		"run --builtin wordcount in":                  "IN and OUT",
		"run --builtin wordcount in out -D a=b":       "after the flags",
		"run --builtin sort in out":                   "choose wholefile or wordcount",
		"run --builtin wordcount --main A in out":     "--main is for Java source",
		"run --builtin wordcount -D reduces in out":   "a name, then =",
		"run --builtin wordcount --timeout 30 in out": "missing unit",
		"run --max-memory 512 A.java":                 "such as 512M",
		"run --fast A.java":                           "unknown flag: --fast",
		"cat":                                         "needs a file",
	} {
		mrplay(t, line, statusUsage, part, "Usage: mrplay")
	}
	for line, part := range map[string]string{
		"run --builtin wordcount out in":                     "FileAlreadyExistsException: Output directory file:/",
		"run --builtin wordcount nope out":                   "InvalidInputException: Input path does not exist",
		"run --builtin wordcount --counters no/c.tsv in out": "no/c.tsv: its folder does not exist",
		"run --builtin wordcount bad failed":                 "java.lang.Exception: java.io.IOException: not a gzip file",
		"cat bad/a.gz":                                       "bad/a.gz: java.io.IOException: not a gzip file",
	} {
		mrplay(t, line, statusFailed, part)
	}
	equal(t, mrplay(t, "cat nope in/a.txt", statusFailed, "mrplay: nope: "), "a")
}

func TestAStoppedRunLeavesNoOutput(t *testing.T) {
	inFolder(t, map[string]string{"in/a.txt": "a", "in/b.txt": "b"})
	mrplay(t, "run --builtin wordcount --timeout 1ns in out", statusTimeout, "--timeout 1ns")
	ctx, cancel := context.WithCancelCause(t.Context())
	defer cancel(nil)
	f := &runFlags{builtin: "wordcount", maxMemory: 1 << 30, properties: pairs{engine.Reducers: "2"}}
	start, args, _ := f.prepareBuiltin(new(cobra.Command), []string{"in", "out"})
	l, err := f.newLaunch(&console{}, args)
	l.Progress = func(job *engine.JobRun) {
		if len(job.Reduces) == 2 { // the first has written its part
			cancel(errInterrupted)
		}
	}
	if got := f.supervise(ctx, start, l); err != nil || got.Err != (batch.Stopped{Cause: errInterrupted}) { //nolint:errorlint // not wrapped
		t.Error(got, err)
	}
	if _, err := os.Stat("out"); err == nil {
		t.Error("the output folder is left")
	}
}

func TestTheBarMakesWayForOutput(t *testing.T) {
	var screen strings.Builder
	c := newConsole(&screen, &screen)
	c.terminal, c.lastDraw = true, time.Time{}
	_, _ = c.stdout.Write([]byte("printed\n"))
	c.progress(&engine.JobRun{Reducers: 4, Reduces: []*engine.ReduceTask{{}, {Task: new(engine.Task)}}})
	_, _ = c.stderr.Write([]byte("logged\n"))
	c.close()
	const drawn = "map [====================] 100%  reduce [=====               ]  25%"
	equal(t, screen.String(), "printed\n\r"+drawn+"\r"+strings.Repeat(" ", len(drawn))+"\rlogged\n")
}
