// Command buildsite builds the site from the module in the working directory.
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"github.com/mrplay/mrplay/internal/site"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "bin/site", "the folder to replace with the site")
	single := flag.String("single", "", "also write the site as this one HTML file")
	edge := flag.String("edge", "", "also write the site and its Worker for Cloudflare into this folder")
	quick := flag.Bool("quick", false, "compress quickly rather than well")
	flag.Parse()
	effort := site.Smallest
	if *quick {
		effort = site.Quick
	}
	ctx := context.Background()
	files, err := site.Build(ctx, ".", effort)
	if err == nil {
		err = files.Write(*out)
	}
	if err == nil && *single != "" {
		err = os.WriteFile(*single, files.SinglePage(), 0o666)
	}
	if err == nil && *edge != "" {
		err = files.WriteEdge(ctx, ".", *edge)
	}
	if err != nil {
		log.Fatal(err)
	}
}
