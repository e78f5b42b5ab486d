package conformance_test

import (
	"io/fs"
	"os"
	"path"
	"testing"
	"time"

	"github.com/mrplay/mrplay/conformance"
	"github.com/mrplay/mrplay/internal/batch"
	"github.com/mrplay/mrplay/internal/source"
	"github.com/mrplay/mrplay/java/hadoop"
)

func TestJava(t *testing.T) {
	folder := os.DirFS("cases")
	cases, err := conformance.LoadAll(folder)
	if err != nil || len(cases) == 0 {
		t.Fatal("no cases:", err)
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			src, _ := fs.Sub(folder, path.Join(c.Name, "src")) // the name is valid
			sources, err := source.Load(src, nil)
			if err != nil {
				t.Fatal(err)
			}
			program, err := hadoop.Compile(sources, c.Main)
			if err != nil {
				t.Fatal(err)
			}
			compare(t, c.Expected, outcomeOf(t, c, func(s batch.Settings) batch.Result {
				return batch.Java(t.Context(), s, program, hadoop.Options{Args: c.Args, Start: time.Date(2024, 5, 1, 12, 0, 0, 0, time.UTC)})
			}))
		})
	}
}
