package engine_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestALoopingDriverKeepsOnlyItsLatestMapOutput(t *testing.T) {
	runner, job := wordCount(t, strings.Repeat("x", 25<<20))
	for i := range 4 {
		job.OutputDir = fmt.Sprint("out", i)
		if _, err := runner.Run(job); err != nil {
			t.Fatal(err)
		}
	}
	for i, run := range runner.Jobs {
		output := &run.Maps[0].Output[0]
		kept := output.Cursor().More()
		if kept != (i > 0) || kept == run.Forgotten || kept != run.Reduces[0].Input.Cursor().More() {
			t.Errorf("job %d: records kept %v, forgotten %v", i, kept, run.Forgotten)
		}
		if output.Records() != 1 {
			t.Errorf("job %d counts %d records", i, output.Records())
		}
	}
}
