package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/batch"
	"github.com/mrplay/mrplay/internal/builtin"
)

var errTimeout = errors.New("the time limit has passed")

// maxRefusals is how many of the paths that a job was denied are logged.
const maxRefusals = 10

// runFlags are the flags of run.
type runFlags struct {
	sourceFlags
	builtin         string
	properties      pairs
	bindings        pairs
	counters, calls string
	recheck         bool
	timeout         time.Duration
	maxMemory       byteSize
}

// launch is what a program is started with.
type launch struct {
	batch.Settings
	reach []string // the places beside the working directory that it may use
}

// starter runs a program that is ready.
type starter func(context.Context, launch) batch.Result

func runCommand() *cobra.Command {
	f := &runFlags{properties: pairs{}, bindings: pairs{}, maxMemory: 1536 << 20}
	command := &cobra.Command{
		Use:   "run [FLAG...] SOURCE [ARG...]",
		Short: "Run a job, as 'hadoop jar' does",
		Long: "Compile and run a Java job. SOURCE is a .java file, a folder or a zip. Flags stand before it,\n" +
			"and all after it goes to main. The exit status is the program's.\n\n" +
			"A job reaches only the working directory and the paths in its arguments. What it deletes or\n" +
			"overwrites, and did not make itself, is moved to " + vfs.TrashDir + ".",
		Example: "  mrplay run WordCount.java input output\n" +
			"  mrplay run --main demo.Driver -D mapreduce.job.reduces=3 project.zip input output\n" +
			"  mrplay run --builtin wholefile input output",
		DisableFlagsInUseLine: true,
		RunE:                  f.run,
	}
	flags := command.Flags()
	flags.SetInterspersed(false)
	f.addTo(command)
	flags.StringVar(&f.builtin, "builtin", "", "run the Go job `NAME` on the arguments IN and OUT: "+strings.Join(builtin.Names(), " or "))
	flags.VarP(f.properties, "define", "D", "set a property, as `name=value`")
	flags.Var(f.bindings, "bind", "say which file or folder a hard-coded path means, as `written=real`")
	flags.StringVar(&f.counters, "counters", "", "write the counters that are logged to `FILE`")
	flags.StringVar(&f.calls, "calls", "", "write each call through the framework's layers to `FILE`")
	flags.StringVar(&f.hints, "hints", "", "write the hints to `FILE`, as well as to standard error")
	flags.BoolVar(&f.recheck, "recheck", false, "make the checks that need more runs, even if the input is large")
	flags.DurationVar(&f.timeout, "timeout", 0, "stop after this `TIME`, such as 30s")
	flags.Var(&f.maxMemory, "max-memory", "throw OutOfMemoryError past this `SIZE`")
	return command
}

func (f *runFlags) run(command *cobra.Command, args []string) error {
	if f.timeout < 0 {
		return usagef("--timeout must not be negative")
	}
	counters, calls := &reportFile{name: f.counters}, &reportFile{name: f.calls}
	for _, report := range []*reportFile{counters, calls, {name: f.hints}} {
		if err := report.check(); err != nil {
			return err
		}
	}
	prepare := f.prepareJava
	if command.Flags().Changed("builtin") {
		prepare = f.prepareBuiltin
	}
	start, args, err := prepare(command, args)
	if err != nil {
		return err
	}
	console := newConsole(command.OutOrStdout(), command.ErrOrStderr())
	defer console.close()
	l, err := f.newLaunch(console, args)
	if err != nil {
		return err
	}
	if f.calls != "" {
		l.Calls = calls
	}
	result := f.supervise(command.Context(), start, l)
	_, err = counters.Write([]byte(result.Counters))
	if err = cmp.Or(result.Err, err, counters.Close(), calls.Close(), f.reportHints(console.stderr, result.Hints)); err != nil {
		return explain(err)
	}
	return f.exit(console, result)
}

func (f *runFlags) exit(console *console, result batch.Result) error {
	if result.Failure != nil && strings.Contains(result.Failure.Error(), batch.ErrOutOfMemory.Error()) {
		fmt.Fprintf(console.stderr, "mrplay: a run may use %s; --max-memory sets that\n", &f.maxMemory)
	}
	if result.MoreHints {
		fmt.Fprintln(console.stderr, "mrplay: --recheck would run this again, to see whether a combiner or the order of values changes its result")
	}
	if result.Status != 0 {
		return exitStatus(result.Status)
	}
	return nil
}

func (f *runFlags) prepareBuiltin(command *cobra.Command, args []string) (starter, []string, error) {
	for _, name := range []string{"main", "encoding", "bind"} {
		if command.Flags().Changed(name) {
			return nil, nil, usagef("--%s is for Java source, not for --builtin", name)
		}
	}
	if len(args) != 2 || args[0] == "" || args[1] == "" {
		return nil, nil, usagef("--builtin needs two arguments after the flags: IN and OUT")
	}
	job, err := builtin.Job(f.builtin, jobPath(args[0]), jobPath(args[1]), f.properties)
	if err != nil {
		return nil, nil, usageError{err}
	}
	return func(ctx context.Context, l launch) batch.Result { return batch.Go(ctx, l.Settings, job) }, args, nil
}

func (f *runFlags) newLaunch(console *console, args []string) (launch, error) {
	dir, err := os.Getwd()
	if err != nil {
		return launch{}, err
	}
	dir = vfs.FromOS(dir)
	reach := f.reach(dir, args)
	disk := vfs.NewDisk(dir, reach...)
	disk.Trashed = func(name, keptAt string) {
		fmt.Fprintf(console.stderr, "mrplay: the job deleted or overwrote %s; it is kept as %s\n", vfs.ToOS(name), vfs.ToOS(keptAt))
	}
	refused := map[string]bool{}
	disk.Refused = func(name string) {
		if !refused[name] && len(refused) < maxRefusals {
			refused[name] = true
			fmt.Fprintf(console.stderr, "mrplay: the job may not use %s, which is %v\n", vfs.ToOS(name), vfs.ErrOutOfReach)
		}
	}
	return launch{batch.Settings{FS: disk, Dir: dir, Seed: rand.Uint64(), MaxMemory: int64(f.maxMemory), Recheck: f.recheck,
		Stdout: console.stdout, Stderr: console.stderr, Progress: console.progress}, reach}, nil
}

// reach returns the places outside dir that the command line names: in the program's arguments, alone
// or in a list or after name=, and in the values of flags. A lone "/" is taken for a separator.
func (f *runFlags) reach(dir string, args []string) (places []string) {
	words := append(f.properties.values(), f.bindings.values()...)
	for _, arg := range args {
		_, value, _ := strings.Cut(arg, "=")
		words = append(words, arg, value)
	}
	for _, word := range words {
		for _, name := range append(vfs.SplitPaths(word), word) {
			if place := vfs.Abs(dir, jobPath(name)); place != "/" && place != dir {
				places = append(places, place)
			}
		}
	}
	return places
}

// jobPath returns a path of the operating system, or a file: URI, as a job's file system names it.
func jobPath(arg string) string {
	if filepath.IsAbs(arg) {
		return vfs.FromOS(arg)
	} else if name, isURI := strings.CutPrefix(arg, "file:/"); isURI {
		return vfs.FromOS(name)
	}
	return filepath.ToSlash(arg)
}

// supervise runs a program within its limits. It gives up on one that does not heed a stop, as
// when it waits for a pipe. Unfinished output then stays in the job's hidden scratch folder.
func (f *runFlags) supervise(ctx context.Context, start starter, l launch) batch.Result {
	const grace = 3 * time.Second
	if f.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, f.timeout, fmt.Errorf("%w (--timeout %s)", errTimeout, f.timeout))
		defer cancel()
	}
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(int64(f.maxMemory) + int64(f.maxMemory)/4 + 64<<20))
	done := make(chan batch.Result, 1)
	go func() {
		defer func() {
			if fault := recover(); fault != nil {
				done <- batch.Result{Err: fmt.Errorf("this is a fault in mrplay, not in the job: %v\n%s", fault, debug.Stack())}
			}
		}()
		done <- start(ctx, l)
	}()
	select {
	case result := <-done:
		return result
	case <-ctx.Done():
	}
	select {
	case result := <-done:
		return result
	case <-time.After(grace):
		return batch.Result{Err: context.Cause(ctx)}
	}
}
