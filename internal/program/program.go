// Package program gives the debugger one face for a Go job and a Java program.
package program

import (
	"io"

	"github.com/mrplay/mrplay/engine"
	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
)

// Program can be started any number of times. Equal runners give equal runs.
type Program interface {
	// Start prepares a run whose printing goes to console.
	Start(runner *engine.Runner, console io.Writer) Process
	// Describe returns the text of a serialized object of one of the program's own classes.
	Describe(class string, data []byte) string
	// Brief is Process.Brief for such an object.
	Brief(class string, data []byte) string
}

// Process is one run of a program. Except for Main and Holds, no method runs the user's code or
// changes anything, and all may be called at any step.
type Process interface {
	// Main runs the program to its end.
	Main() Outcome
	// Depth returns how many Java calls are open.
	Depth() int
	// Line returns the line of the user's Java that is running, if any.
	Line() view.Location
	// Frames returns the open calls of the user's Java, outermost first.
	Frames(open Open) []Frame
	// Scope returns the fields of a reader, mapper or reducer.
	Scope(layer any, path string, open Open) view.Scope
	// Var describes a bool, an integer, a string or a Writable.
	Var(name, path string, value any, open Open) view.Var
	// Brief returns a few words for a key or a value.
	Brief(engine.Writable) string
	// Holds evaluates a breakpoint's condition at the current line.
	Holds(condition string) (bool, error)
}

// Open holds the paths of the variables whose children are shown.
type Open map[string]bool

// Frame is an open Java call.
type Frame struct {
	view.Frame
	Traced     *trace.Frame // what stands for it on the tracer's stack, or nil
	FromEngine bool         // the engine called it, perhaps through Hadoop's own Java
	This       uint32       // the identity of the object whose fields its Vars include
}

// Outcome is how a run ended.
type Outcome struct {
	Status   int
	Failure  *view.Failure // of main itself, or else of the first job that failed
	Thrown   view.Location // the user's line in that failure, if any
	Cause    error         // of the failure
	Bindings []view.Binding
	InMain   bool // the failure is that of main itself
}
