// Package cli is mrplay's command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// Exit statuses of mrplay's own. A program that runs to its end gives its own.
const (
	statusFailed      = 1
	statusUsage       = 2
	statusTimeout     = 124 // as timeout(1)
	statusInterrupted = 130 // as a shell gives for Ctrl-C
)

var errInterrupted = errors.New("interrupted")

// Main runs the process's command line and returns its exit status. The serve command is also the
// default, and its context ends on Ctrl-C.
func Main(serve *cobra.Command) int {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		signal.Stop(signals) // a second one ends the process at once
		cancel(errInterrupted)
	}()
	return Execute(ctx, Command(serve))
}

// Command returns the root command.
func Command(serve *cobra.Command) *cobra.Command {
	root := &cobra.Command{
		Use:           "mrplay",
		Short:         "A MapReduce playground that behaves like Hadoop 2.7",
		Long:          "mrplay runs and debugs Hadoop MapReduce jobs without Hadoop or a JDK.\nWith no command it serves the page.",
		Version:       version(),
		RunE:          serve.RunE,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.Flags().AddFlagSet(serve.Flags())
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return usageError{err} })
	root.AddCommand(serve, runCommand(), checkCommand(), catCommand(), exportCommand())
	return root
}

// Execute runs a command from Command, prints its error, and returns the exit status.
func Execute(ctx context.Context, root *cobra.Command) int {
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	root.PrintErrln("mrplay:", err)
	switch _, usage := errors.AsType[usageError](err); {
	case usage:
		root.PrintErrf("Usage: %s\nRun '%s --help' for more.\n", command.UseLine(), command.CommandPath())
		return statusUsage
	case errors.Is(err, errInterrupted):
		return statusInterrupted
	case errors.Is(err, errTimeout):
		return statusTimeout
	}
	return statusFailed
}

// exitStatus is the error of a command that has said all there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// usageError is a mistake in the command line itself.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// fileError words an error about a file without Go's name for the operation.
func fileError(name string, err error) error {
	if failed, ok := errors.AsType[*os.PathError](err); ok && failed.Path == name {
		err = failed.Err
	}
	return fmt.Errorf("%s: %w", name, err)
}
