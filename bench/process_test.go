//go:build bench

package bench

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// result is one run of a job.
type result struct {
	took   time.Duration
	memory int64 // the most resident bytes; 0 if unknown
	output map[string][]byte
}

// execute runs a process, and returns the most memory that it was seen to hold. What the system
// reports at its exit would include this process's.
func execute(t *testing.T, dir, name string, args ...string) (memory int64) {
	var log bytes.Buffer
	process, done := exec.Command(name, args...), make(chan error)
	process.Dir, process.Stdout, process.Stderr = dir, &log, &log
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { done <- process.Wait() }()
	for {
		select {
		case <-time.After(5 * time.Millisecond):
			memory = max(memory, peakMemory(int64(process.Process.Pid)))
		case err := <-done:
			if err != nil {
				t.Fatalf("%s: %v\n%s", process, err, &log)
			}
			return memory
		}
	}
}

var peakResident = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMemory returns the most bytes that a process has had resident, or 0 on a system without /proc.
func peakMemory(id int64) int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", id))
	if match := peakResident.FindSubmatch(status); match != nil {
		return must(strconv.ParseInt(string(match[1]), 10, 64)) << 10
	}
	return 0
}

// runJob times a process from its start to its exit, and takes away the folder output that it wrote.
func runJob(t *testing.T, dir, name string, args ...string) result {
	start := time.Now()
	memory := execute(t, dir, name, args...)
	r := result{took: time.Since(start), memory: memory, output: map[string][]byte{}}
	output := filepath.Join(dir, "output")
	for _, file := range must(os.ReadDir(output)) {
		if strings.HasPrefix(file.Name(), "part-") {
			r.output[file.Name()] = must(os.ReadFile(filepath.Join(output, file.Name())))
		}
	}
	must(0, os.RemoveAll(output))
	return r
}

// onCommandLine includes compiling the Java.
func onCommandLine(t *testing.T, w workload, dir string) result {
	return runJob(t, dir, abs(*command), "run", w.folder(), "input", "output")
}
