// Command mrplay serves the playground's page, and runs MapReduce jobs from the command line.
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/mrplay/mrplay/internal/cli"
	"github.com/mrplay/mrplay/internal/server"
)

func main() { os.Exit(cli.Main(serveCommand())) }

func serveCommand() *cobra.Command {
	command := &cobra.Command{Use: "serve", Short: "Serve the page and print its URL", Args: cobra.NoArgs}
	address := command.Flags().String("addr", "127.0.0.1:8080", "the `address` to listen on")
	command.RunE = func(command *cobra.Command, _ []string) error {
		listener, err := server.Listen(*address)
		if err != nil {
			return err
		}
		defer listener.Close()
		files, err := siteFiles(command.Context(), command.ErrOrStderr())
		if err != nil {
			return err
		}
		_, _ = fmt.Fprintf(command.OutOrStdout(), "mrplay is at http://%s/\n", listener.Addr())
		return server.Serve(command.Context(), listener, server.Static(files))
	}
	return command
}
