// Package jdk is the part of Java 8's class library that programs can use.
//
// A class is a .java file under src, by package path. It is parsed when a program names it, and a
// method is compiled at its first call. Members that are hot, or that need the machine, are written
// in Go in a sub-package, each beside its Java signature; see package vm.
package jdk

import (
	"embed"
	"io/fs"

	"github.com/mrplay/mrplay/java/jdk/files"
	"github.com/mrplay/mrplay/java/jdk/lang"
	"github.com/mrplay/mrplay/java/jdk/text"
	"github.com/mrplay/mrplay/java/jdk/util"
	"github.com/mrplay/mrplay/java/vm"
)

//go:embed src
var sources embed.FS

// Library returns a new library that holds the JDK. Others may add to it.
func Library() *vm.Library {
	lib := new(vm.Library)
	tree, _ := fs.Sub(sources, "src") // fails only for a malformed name
	lib.AddSources(tree)
	lang.Register(lib)
	util.Register(lib)
	files.Register(lib)
	text.Register(lib)
	return lib
}
