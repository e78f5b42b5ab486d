// Package shims holds the everyday parts of the libraries that jobs find on Hadoop's class path:
// Apache Commons, Guava and the loggers. Each class is a .java file under src, by package path.
package shims

import (
	"embed"
	"io/fs"

	"github.com/mrplay/mrplay/java/vm"
)

//go:embed src
var sources embed.FS

// Register adds the classes to a library that holds the JDK.
func Register(lib *vm.Library) {
	tree, _ := fs.Sub(sources, "src") // fails only for a malformed name
	lib.AddSources(tree)
}
