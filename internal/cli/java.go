package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mrplay/mrplay/engine/vfs"
	"github.com/mrplay/mrplay/internal/batch"
	"github.com/mrplay/mrplay/java"
	"github.com/mrplay/mrplay/java/hadoop"
	"github.com/mrplay/mrplay/java/hadoop/binder"
)

func checkCommand() *cobra.Command {
	f := new(sourceFlags)
	command := &cobra.Command{
		Use:   "check [--main CLASS] SOURCE",
		Short: "Compile a job without running it",
		Long: "Compile a .java file, a folder or a zip. The exit status is 0 only if it is valid Java 8 and\n" +
			"mrplay supports all that it uses.",
		DisableFlagsInUseLine: true,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) != 1 {
				return usagef("check needs one SOURCE: a .java file, a folder or a zip")
			}
			_, err := f.compile(command, args[0])
			return err
		},
	}
	f.addTo(command)
	return command
}

func (f *runFlags) prepareJava(command *cobra.Command, args []string) (starter, []string, error) {
	if len(args) == 0 {
		return nil, nil, usagef("run needs a SOURCE (a .java file, a folder or a zip), or --builtin")
	}
	program, err := f.compile(command, args[0])
	if err != nil {
		return nil, nil, err
	}
	if drivers := program.Mains(); len(drivers) == 0 {
		return nil, nil, fmt.Errorf("%s has no class with a method public static void main(String[] args)", args[0])
	} else if len(drivers) > 1 && f.main == "" {
		return nil, nil, fmt.Errorf("%s has %d drivers. Choose one, before SOURCE:%s", args[0], len(drivers), listDrivers(drivers))
	}
	for name, place := range f.bindings {
		if place == "" {
			return nil, nil, usagef("--bind %s= needs a file or folder", name)
		}
	}
	return func(ctx context.Context, l launch) batch.Result {
		given := map[string]string{}
		for name, place := range f.bindings {
			given[name] = vfs.Abs(l.Dir, jobPath(place))
		}
		return batch.Java(ctx, l.Settings, program, hadoop.Options{
			Args: args[1:], Start: time.Now(), Stdin: command.InOrStdin(), Properties: f.properties,
			Paths: binder.Config{Reach: l.reach, Given: given},
		})
	}, args[1:], nil
}

func listDrivers(drivers []java.Main) string {
	var list strings.Builder
	for _, driver := range drivers {
		list.WriteString("\n  --main " + strings.ReplaceAll(driver.Class, "$", "."))
	}
	return list.String()
}

// explain adds the flag that helps to the error that stopped a run.
func explain(err error) error {
	if unbound, ok := errors.AsType[*binder.UnboundError](err); ok {
		return fmt.Errorf("%w\nSay what it means, before SOURCE: --bind '%s=PATH'", err, unbound.Name)
	} else if errors.Is(err, batch.ErrOutOfMemory) {
		return fmt.Errorf("%w (--max-memory sets the limit)", err)
	}
	return err
}
