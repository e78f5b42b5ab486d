package e2e

import (
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/conformance"
	"github.com/mrplay/mrplay/e2e/browser"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// Package conformance holds the command line to the same recordings.
func TestEveryConformanceCaseInThePage(t *testing.T) {
	t.Parallel()
	cases, err := conformance.LoadAll(os.DirFS(casesDir))
	if err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	const tabs = 2
	for tab := range tabs {
		t.Run(fmt.Sprint("tab ", tab), func(t *testing.T) {
			u := visit(t, "", probe)
			for i := tab; i < len(cases); i += tabs {
				u.part(cases[i].Name, func(u user) { u.conforms(cases[i]) })
			}
		})
	}
}

// conforms drops a case as a project folder, and compares what the page shows and gives with what Hadoop did.
func (u user) conforms(c conformance.Case) {
	var files []string
	for name, data := range c.Files {
		files = append(files, path.Join(c.Name, name), string(data))
	}
	u.dropFiles(files...)
	if args := workspace.JoinArgs(c.Args); args != "input output" || u.State() != "ready" {
		if u.Count("dialog[open]") == 0 { // it opens by itself to ask about a path
			u.do("settings")
		}
		u.submit("main", c.Main, "args", args)
	}
	written := u.written()
	maps.DeleteFunc(written, func(name string, _ []byte) bool {
		return path.Ext(name) == ".crc" || strings.Contains(name, "_temporary/")
	})
	u.equal("differences from Hadoop", conformance.DiffFiles(written, c.Expected.Files), []string{})
	u.sees(testID("failure"), strings.TrimSpace(c.Expected.Error))

	// Hadoop's counters are recorded for the jobs that log them, which may not be all.
	var jobs []string
	for _, counters := range browser.Eval[view.Summary](u.Tab, "probe.summary").Counters {
		jobs = append(jobs, "")
		for _, counter := range counters {
			jobs[len(jobs)-1] += fmt.Sprintf("\t%s\t%s\t%d\n", counter.Group, counter.Name, counter.Value)
		}
	}
	for job := 1; strings.Contains("\n"+c.Expected.Counters, fmt.Sprintf("\n%d\t", job)); job++ {
		want := regexp.MustCompile(fmt.Sprintf(`(?m)^%d(\t.*\n)`, job)).FindAllStringSubmatch(c.Expected.Counters, -1)
		at := slices.IndexFunc(jobs, func(got string) bool {
			return !slices.ContainsFunc(want, func(line []string) bool { return !strings.Contains(got, line[1]) })
		})
		if at < 0 {
			u.t.Fatalf("none of these has the counters of Hadoop's job %d:\n%s", job, strings.Join(jobs, "\n"))
		}
		jobs = jobs[at+1:]
	}

	// The console holds the end of what was printed, with standard error mixed in.
	const kept = 4000
	u.do("tab", "console")
	lines := strings.Split(c.Expected.Stdout[max(0, len(c.Expected.Stdout)-kept):], "\n")
	if len(c.Expected.Stdout) > kept {
		lines = lines[1:]
	}
	u.sees(testID("console"), lines...)
}
