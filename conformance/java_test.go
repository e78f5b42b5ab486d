package conformance_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/mrplay/mrplay/conformance"
	"github.com/mrplay/mrplay/internal/batch"
	"github.com/mrplay/mrplay/internal/source"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/hadoop"
)

func loadCases(t *testing.T) []conformance.Case {
	cases, err := conformance.LoadAll(os.DirFS("cases"))
	if err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	return cases
}

func sourcesOf(t *testing.T, c conformance.Case) []java.Source {
	sources, err := source.Load(os.DirFS(filepath.Join("cases", c.Name, "src")), nil)
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

func javaRun(t *testing.T, c conformance.Case, sources []java.Source) func(batch.Settings) batch.Result {
	program, err := hadoop.Compile(sources, c.Main)
	if err != nil {
		t.Fatal(err)
	}
	return func(s batch.Settings) batch.Result {
		return batch.Java(t.Context(), s, program, hadoop.Options{Args: c.Args, Start: time.Date(2024, 5, 1, 12, 0, 0, 0, time.UTC)})
	}
}

func TestJava(t *testing.T) {
	for _, c := range loadCases(t) {
		t.Run(c.Name, func(t *testing.T) {
			run := javaRun(t, c, sourcesOf(t, c))
			compare(t, c.Expected, outcomeOf(t, c, func(s batch.Settings) batch.Result {
				result := run(s)
				checkHints(t, c, result.Hints)
				return result
			}))
		})
	}
}
