package conformance_test

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/conformance"
)

func TestLoadSplitsTheCommandAsAShellDoes(t *testing.T) {
	c := load(t, "format-globs")
	want := []string{"logs/2024-0[1-2]/*.log,logs/{extra,spare}/?.txt,archive,logs/2024-01/app.log", "output"}
	if c.Main != "Sources" || !slices.Equal(c.Args, want) {
		t.Errorf("got %s %q", c.Main, c.Args)
	}
}

func TestDiffSeesEachKindOfChange(t *testing.T) {
	want := load(t, "format-compressed-output").Expected
	want.Calls = "task m_000000\n"
	if differences := want.Diff(want); differences != nil {
		t.Fatal(differences)
	}
	const gz, block = "output/gzip/part-r-00000.gz", "output/block/part-r-00000"
	for what, change := range map[string]func(*conformance.Outcome){
		"status":               func(o *conformance.Outcome) { o.Status = 1 },
		"stdout":               func(o *conformance.Outcome) { o.Stdout += "x" },
		"error":                func(o *conformance.Outcome) { o.Error = "x\n" },
		"counters":             func(o *conformance.Outcome) { o.Counters = strings.TrimSuffix(o.Counters, "\n") },
		"calls":                func(o *conformance.Outcome) { o.Calls = "" },
		"extra":                func(o *conformance.Outcome) { o.Files["extra"] = nil },
		gz:                     func(o *conformance.Outcome) { o.Files[gz] = bytes.Repeat(o.Files[gz], 2) },
		block:                  func(o *conformance.Outcome) { o.Files[block] = o.Files["output/record/part-r-00000"] },
		"output/gzip/_SUCCESS": func(o *conformance.Outcome) { delete(o.Files, "output/gzip/_SUCCESS") },
	} {
		got := want
		got.Files = maps.Clone(want.Files)
		change(&got)
		if differences := want.Diff(got); len(differences) != 1 || !strings.HasPrefix(differences[0], what) {
			t.Errorf("changed %s, got %q", what, differences)
		}
	}
}
