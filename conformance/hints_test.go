package conformance_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mrplay/mrplay/conformance"
	"github.com/mrplay/mrplay/internal/batch"
	"github.com/mrplay/mrplay/internal/catalogue"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/java"
)

var update = flag.Bool("update", false, "rewrite each case's hints.txt")

// checkHints compares a run's hints with the case's hints.txt. A case without that file must get none.
func checkHints(t *testing.T, c conformance.Case, hints []view.Hint) {
	t.Helper()
	english := catalogue.Load("en")
	var got strings.Builder
	for _, h := range hints {
		fmt.Fprintf(&got, "%s %s %s:%d\n  %s\n  %s\n", h.Level, h.ID, h.File, h.Line, english.Text(h.Say), english.Text(h.Fix))
	}
	if file := filepath.Join("cases", c.Name, "hints.txt"); *update && hints == nil {
		_ = os.Remove(file) // most cases have none
	} else if *update {
		if err := os.WriteFile(file, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(string(c.Files["hints.txt"]), got.String()); diff != "" {
		t.Errorf("hints (-want +got):\n%s", diff)
	}
	if strings.Contains(got.String(), catalogue.Missing) || hints == nil && strings.HasPrefix(c.Name, "mistake-") {
		t.Errorf("the mistake is not explained: %q", &got)
	}
}

// corrected applies a twin.txt, in which each line "- text" is followed by its replacement, "+ text".
func corrected(t *testing.T, sources []java.Source, twin string) []java.Source {
	lines := strings.Split(strings.TrimSuffix(twin, "\n"), "\n")
	for i := 0; i+1 < len(lines); i += 2 {
		found := 0
		for j := range sources {
			found += strings.Count(sources[j].Text, lines[i][2:])
			sources[j].Text = strings.ReplaceAll(sources[j].Text, lines[i][2:], lines[i+1][2:])
		}
		if found != 1 {
			t.Fatalf("%q is in the source %d times", lines[i], found)
		}
	}
	return sources
}

func TestACorrectedTwinGetsNoHint(t *testing.T) {
	for _, c := range loadCases(t) {
		twin := string(c.Files["twin.txt"])
		if twin == "" && !strings.HasPrefix(c.Name, "mistake-") {
			continue
		}
		t.Run(c.Name, func(t *testing.T) {
			run := javaRun(t, c, corrected(t, sourcesOf(t, c), twin))
			outcomeOf(t, c, func(s batch.Settings) batch.Result {
				result := run(s)
				if result.Status != 0 || result.Failure != nil || result.Hints != nil {
					t.Errorf("status %d, failure %v, hints %+v", result.Status, result.Failure, result.Hints)
				}
				return result
			})
		})
	}
}
