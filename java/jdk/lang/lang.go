// Package lang holds the members of java.lang and java.lang.reflect that are written in Go.
package lang

import "github.com/mrplay/mrplay/java/vm"

// Register adds the members to a library.
func Register(lib *vm.Library) {
}
