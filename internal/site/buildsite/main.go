// Command buildsite builds the site from the module in the working directory.
package main

import (
	"context"
	"flag"
	"log"

	"github.com/mrplay/mrplay/internal/site"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "bin/site", "the folder to replace with the site")
	quick := flag.Bool("quick", false, "compress quickly rather than well")
	flag.Parse()
	effort := site.Smallest
	if *quick {
		effort = site.Quick
	}
	files, err := site.Build(context.Background(), ".", effort)
	if err == nil {
		err = files.Write(*out)
	}
	if err != nil {
		log.Fatal(err)
	}
}
