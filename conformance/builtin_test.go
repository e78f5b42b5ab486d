package conformance_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/conformance"
	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/internal/batch"
	"github.com/mrplay/mrplay/internal/builtin"
)

// outcomeOf runs a program on a case's files.
func outcomeOf(t *testing.T, c conformance.Case, run func(batch.Settings) batch.Result) conformance.Outcome {
	t.Helper()
	files, err := c.Mount()
	if err != nil {
		t.Fatal(err)
	}
	var stdout, log, calls strings.Builder
	settings := batch.Settings{FS: files, Dir: conformance.Dir, Stdout: &stdout, Stderr: &log}
	if c.Expected.Calls != "" {
		settings.Calls = &calls
	}
	result := run(settings)
	if result.Err != nil {
		t.Fatalf("%v\n%s", result.Err, &log)
	}
	got := conformance.Outcome{Status: result.Status, Stdout: stdout.String(), Counters: result.Counters, Calls: calls.String()}
	if got.Status != 0 {
		got.Error = conformance.RootCause(result.Failure)
		t.Log(&log)
	}
	if got.Files, err = c.Written(files, conformance.Dir); err != nil {
		t.Fatal(err)
	}
	return got
}

func compare(t *testing.T, want, got conformance.Outcome) {
	t.Helper()
	for _, difference := range want.Diff(got) {
		t.Error(difference)
	}
}

func load(t *testing.T, name string) conformance.Case {
	t.Helper()
	c, err := conformance.Load(os.DirFS("cases"), name)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// jobsOwn matches the classes whose names differ between a built-in job and a case's Java.
var jobsOwn = regexp.MustCompile(`\b(SlurpReader|WholeFileRecordReader|WordCount\.Words|WordMapper|WordCount\.Total|SumReducer)\.`)

func TestBuiltinJobs(t *testing.T) {
	for name, test := range map[string]struct {
		job        string
		properties map[string]string
	}{
		"wholefile-plain":          {job: "wholefile"},
		"wholefile-odd-files":      {job: "wholefile"},
		"wholefile-sync-markers":   {job: "wholefile"},
		"wholefile-three-reducers": {"wholefile", map[string]string{engine.Reducers: "3"}},
		"wordcount":                {job: "wordcount"},
	} {
		t.Run(name, func(t *testing.T) {
			c := load(t, name)
			job, err := builtin.Job(test.job, c.Args[0], c.Args[1], test.properties)
			if err != nil {
				t.Fatal(err)
			}
			got := outcomeOf(t, c, func(s batch.Settings) batch.Result { return batch.Go(t.Context(), s, job) })
			want := c.Expected
			want.Stdout = "" // what a case's own classes print
			got.Calls, want.Calls = jobsOwn.ReplaceAllString(got.Calls, "Own."), jobsOwn.ReplaceAllString(want.Calls, "Own.")
			compare(t, want, got)
		})
	}
}
