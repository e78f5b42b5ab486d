package cli

import (
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/mrplay/mrplay/inputformat"
	"github.com/mrplay/mrplay/internal/records"
)

func catCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "cat FILE...",
		Short: "Print text, compressed or SequenceFile output",
		Long: "Print files as 'hadoop fs -text' does. A folder stands for the visible files in it.\n" +
			"In a SequenceFile, objects of a job's own classes are printed in hex.",
		RunE: func(command *cobra.Command, names []string) (failed error) {
			if len(names) == 0 {
				return usagef("cat needs a file")
			}
			for _, name := range names {
				if err := cat(command, name); command.Context().Err() != nil {
					return errInterrupted
				} else if err != nil {
					command.PrintErrln("mrplay:", err)
					failed = exitStatus(statusFailed)
				}
			}
			return failed
		},
	}
}

func cat(command *cobra.Command, name string) error {
	out := stoppable{command}
	if stat, err := os.Stat(name); err != nil || !stat.IsDir() {
		return catFile(out, name)
	}
	entries, err := os.ReadDir(name)
	for _, entry := range entries {
		if err == nil && !entry.IsDir() && !inputformat.Hidden(entry.Name()) {
			err = catFile(out, filepath.Join(name, entry.Name()))
		}
	}
	return err
}

func catFile(out io.Writer, name string) error {
	file, err := os.Open(name)
	if err == nil {
		defer file.Close()
		err = records.Print(out, file, name)
	}
	if err != nil {
		return fileError(name, err)
	}
	return nil
}

// stoppable is a command's standard output, which fails once its context has ended.
type stoppable struct{ command *cobra.Command }

func (s stoppable) Write(p []byte) (int, error) {
	if err := s.command.Context().Err(); err != nil {
		return 0, err
	}
	return s.command.OutOrStdout().Write(p)
}
