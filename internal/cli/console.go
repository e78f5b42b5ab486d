package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/inputformat"
)

// tick is how often held-back output is written and the progress bar is drawn.
const tick = 100 * time.Millisecond

// console is a run's two output streams. It buffers standard output without changing the order of
// the two, and on a terminal it keeps a progress bar beneath them.
type console struct {
	stdout, stderr io.Writer

	mu       sync.Mutex
	out      *bufio.Writer
	log      io.Writer
	terminal bool
	drawn    bool // the bar is on the screen
	midLine  bool // so the bar must wait
	lastDraw time.Time
	closed   chan struct{}
}

func newConsole(stdout, stderr io.Writer) *console {
	c := &console{out: bufio.NewWriterSize(stdout, 64<<10), log: stderr, terminal: isTerminal(stderr),
		lastDraw: time.Now(), closed: make(chan struct{})}
	c.stdout, c.stderr = consoleStream{c, c.out, isTerminal(stdout)}, consoleStream{c, stderr, true}
	go c.flushNowAndThen()
	return c
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" {
		return false
	}
	stat, err := file.Stat()
	return err == nil && stat.Mode()&os.ModeCharDevice != 0
}

type consoleStream struct {
	*console
	to       io.Writer
	onScreen bool
}

func (s consoleStream) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.onScreen && len(p) > 0 {
		s.erase()
		s.midLine = p[len(p)-1] != '\n'
	}
	if s.to != io.Writer(s.out) {
		_ = s.out.Flush() // out keeps its error for its next write
	}
	return s.to.Write(p)
}

func (c *console) flushNowAndThen() {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for {
		select {
		case <-c.closed:
			return
		case <-ticker.C:
			c.mu.Lock()
			_ = c.out.Flush()
			c.mu.Unlock()
		}
	}
}

func (c *console) close() {
	close(c.closed)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.erase()
	c.terminal = false
	_ = c.out.Flush()
}

func (c *console) erase() {
	if c.drawn {
		fmt.Fprintf(c.log, "\r%s\r", strings.Repeat(" ", len(bar(0, 0))))
		c.drawn = false
	}
}

func (c *console) progress(job *engine.JobRun) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if job.Done {
		c.erase()
	} else if c.terminal && !c.midLine && time.Since(c.lastDraw) >= tick {
		_ = c.out.Flush()
		fmt.Fprint(c.log, "\r", bar(shares(job)))
		c.drawn, c.lastDraw = true, time.Now()
	}
}

func bar(mapped, reduced float64) string {
	fill := func(share float64) string { return strings.Repeat("=", int(20*share)) }
	return fmt.Sprintf("map [%-20s] %3.0f%%  reduce [%-20s] %3.0f%%", fill(mapped), 100*mapped, fill(reduced), 100*reduced)
}

// shares returns how much of each phase is done, from 0 to 1. It runs none of the job's own code.
func shares(job *engine.JobRun) (mapped, reduced float64) {
	if len(job.Reduces) == 0 {
		if len(job.Maps) == 0 {
			return 0, 0
		}
		within := inputformat.Progress(job.Maps[len(job.Maps)-1].Reader)
		return (float64(len(job.Maps)-1) + float64(within)) / float64(len(job.Splits)), 0
	}
	task := job.Reduces[len(job.Reduces)-1]
	var records int64
	for _, run := range task.Fetched {
		records += run.Records()
	}
	within := float64(task.Counters.Value(engine.FrameworkGroup, engine.ReduceInputRecords)) / float64(max(1, records))
	return 1, (float64(len(job.Reduces)-1) + min(1, within)) / float64(job.Reducers)
}
