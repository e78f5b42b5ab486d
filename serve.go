// Command mrplay serves the playground's page, and runs MapReduce jobs from the command line.
package main

import (
	"os"

	"github.com/mrplay/mrplay/internal/cli"
	"github.com/mrplay/mrplay/internal/heap"
	"github.com/mrplay/mrplay/internal/server"
)

func main() {
	heap.Floor(16)
	os.Exit(cli.Main(server.Command(siteFiles)))
}
