//go:build bench

package bench

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mrplay/mrplay/conformance"
)

// workload is a Java job in testdata, and its input.
type workload struct {
	name, job, main string
	input           input
	tinyTasks       bool
	// The least that the page and the command line must be faster than Hadoop by.
	pageFloor, commandFloor float64
}

func (w workload) folder() string    { return abs(filepath.Join("testdata", w.job)) }
func (w workload) sources() []string { return must(filepath.Glob(filepath.Join(w.folder(), "*.java"))) }

var (
	threeFiles = workload{"3-files", "wholefile", "Pack", smallFiles(3, 200), true, 10, 30}
	manyFiles  = workload{"1000-files", "wholefile", "Pack", smallFiles(1000, 2048), true, 10, 30}
	wordCount  = workload{"wordcount", "wordcount", "WordCount", text(19), false, 2, 5}
	csvKey     = workload{"csv-key", "csvkey", "Monthly", readings(600_000), false, 2, 4}

	table = []workload{threeFiles, manyFiles, wordCount, csvKey}
	rest  = []workload{
		{name: "join", job: "join", main: "Join", input: orders},
		{name: "regex", job: "regex", main: "Traffic", input: webLog},
		{name: "format", job: "format", main: "Report", input: readings(150_000)},
		{name: "distinct", job: "distinct", main: "Distinct", input: identifiers},
		{name: "one-group", job: "onegroup", main: "TopWords", input: text(10)},
		{name: "gzip", job: "wordcount", main: "WordCount", input: compressed(".gz", text(10))},
		{name: "bzip2", job: "wordcount", main: "WordCount", input: compressed(".bz2", text(10))},
	}
)

// TestTable holds the page and the command line to their floors.
func TestTable(t *testing.T) { compare(t, table) }

// TestRest times other kinds of work, which have no floor.
func TestRest(t *testing.T) { compare(t, rest) }

func compare(t *testing.T, workloads []workload) {
	const row = "%-12s %-18s %-30s %s\n"
	fmt.Printf("\n"+row, "Workload", "Hadoop", "Page", "Command line")
	for _, w := range workloads {
		t.Run(w.name, func(t *testing.T) {
			dir := w.input.write(t, 1)
			page, command := measure(t, w, dir)
			if !*withHadoop {
				fmt.Printf(row, w.name, "", ms(page.took), ms(command.took))
				return
			}
			hadoop, version := onHadoop(t, w, dir)
			wantOutput(t, "the command line", command, hadoop)
			fmt.Printf(row, w.name, ms(hadoop.took)+" ("+version+")", ratio(t, page, hadoop, w.pageFloor), ratio(t, command, hadoop, w.commandFloor))
		})
	}
}

// measure returns the median runs of the page and the command line, whose outputs must be equal.
func measure(t *testing.T, w workload, dir string) (page, command result) {
	pause() // for a browser that is still starting, or closing a tab
	command = middle(repeat(t, func(t *testing.T) result { return onCommandLine(t, w, dir) }))
	page = middle(repeat(t, func(t *testing.T) result { return inPage(t, w, dir) }))
	wantOutput(t, "the page", page, command)
	return page, command
}

func middle(results []result) result {
	slices.SortFunc(results, func(a, b result) int { return cmp.Compare(a.took, b.took) })
	return results[len(results)/2]
}

func wantOutput(t *testing.T, of string, got, want result) {
	if differences := conformance.DiffFiles(got.output, want.output); len(differences) > 0 || len(got.output) == 0 {
		t.Errorf("%s gives the wrong output, in %d files:\n%s", of, len(got.output), strings.Join(differences, "\n"))
	}
}

func ratio(t *testing.T, mine, hadoop result, floor float64) string {
	times := float64(hadoop.took) / float64(mine.took)
	text := fmt.Sprintf("%8s %5.1fx", ms(mine.took), times)
	if floor > 0 {
		text += fmt.Sprintf(" (%gx %s)", floor, verdict(t, times >= floor))
	}
	return text
}

// TestScaling runs the table's workloads at ten times their size, once each.
func TestScaling(t *testing.T) {
	defer func(n int) { *runs = n }(*runs)
	*runs = 1
	fmt.Println("\nAt ten times the size (time at most 12x, memory at most 10x)")
	for _, w := range table {
		t.Run(w.name, func(t *testing.T) {
			page, command := measure(t, w, w.input.write(t, 1))
			largePage, largeCommand := measure(t, w, w.input.write(t, 10))
			growth(t, w.name+", page", page, largePage)
			growth(t, w.name+", command line", command, largeCommand)
		})
	}
}

func growth(t *testing.T, what string, small, large result) {
	time, memory := float64(large.took)/float64(small.took), float64(large.memory)/float64(max(1, small.memory))
	fmt.Printf("%-26s %8s to %8s %5.1fx %-6s  %4d MB to %4d MB %4.1fx %s\n", what, ms(small.took), ms(large.took), time, verdict(t, time <= 12),
		small.memory/1e6, large.memory/1e6, memory, verdict(t, memory <= 10))
}
