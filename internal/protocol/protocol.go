// Package protocol is what the page and its worker say to each other.
//
// The page sends one Request at a time. The worker answers with any number of progress replies
// and then a final one. Both travel as JSON, with bytes beside it.
package protocol

import (
	"time"

	"github.com/mrplay/mrplay/engine/trace"
	"github.com/mrplay/mrplay/internal/view"
	"github.com/mrplay/mrplay/internal/workspace"
)

// Op is the kind of a request.
type Op string

// The requests. Those from Run to Splits are answered with a Screen.
const (
	Run         Op = "run"     // Start
	Move        Op = "move"    // Move, with Breakpoints
	GoTo        Op = "goto"    // Number: a position
	GoToAddress Op = "address" // Number
	GoToPhase   Op = "phase"   // Phase
	GoToAnchor  Op = "anchor"  // Anchor
	SetLevel    Op = "level"   // Level
	SetOpen     Op = "open"    // Open
	Splits      Op = "splits"  // Number: pages to move the list by

	Check     Op = "check"    // Start, of which only the source is used
	Export    Op = "export"   // as Check
	CheckTask Op = "task"     // Start, whose workspace has a Guide; of the files, those of the latest run are used
	MoreHints Op = "hints"    // answered with a Summary
	Read      Op = "read"     // Path, Mode, Number: where the page starts
	Download  Op = "download" // Path, or none for all that the run wrote
	Browse    Op = "browse"   // Task, Number: the first record
	Trace     Op = "lineage"  // Task, Number: the record
)

// Request is a message to the worker.
type Request struct {
	Op          Op
	Start       *Start            `json:",omitempty"`
	Move        view.Move         `json:",omitempty"`
	Number      int64             `json:",omitempty"`
	Phase       view.Phase        `json:",omitempty"`
	Anchor      view.Anchor       `json:",omitzero"`
	Level       trace.Level       `json:",omitempty"`
	Open        []string          `json:",omitempty"` // paths of variables
	Breakpoints []view.Breakpoint `json:",omitempty"`
	Path        string            `json:",omitempty"`
	Mode        view.Mode         `json:",omitempty"`
	Task        view.Task         `json:",omitzero"`

	// Parts are the bytes of the files that Start.Sizes names, or of a file to Read that the worker lacks.
	Parts [][]byte `json:"-"`
}

// Start describes a run.
type Start struct {
	Workspace workspace.Workspace
	// Sizes gives, for each of the workspace's files, the length of its part, or -1 if the worker has it.
	Sizes []int
	Seed  uint64
	Time  time.Time
	// Address is the step to show; 0 for the first, or for where the run failed.
	Address int64
	// NeedsSources asks for the engine's source, which the page keeps.
	NeedsSources bool
}

// HiddenData is an argument of a Verdict that was reached on data which the user cannot see.
const HiddenData = "hidden"

// Reply is a message to the page.
type Reply struct {
	Hello    bool           `json:",omitempty"` // the worker has started; this answers no request
	Progress *view.Progress `json:",omitempty"` // if set, more replies follow
	Problem  *view.Sentence `json:",omitempty"` // why the request was not, or not wholly, carried out

	Screen   *view.Screen      `json:",omitempty"`
	Summary  *view.Summary     `json:",omitempty"`
	Compiled *view.Compiled    `json:",omitempty"`
	Sources  map[string]string `json:",omitempty"` // the engine's files, by path, if Start asked for them
	Page     *view.Page        `json:",omitempty"`
	Records  *view.Records     `json:",omitempty"`
	Lineage  *view.Lineage     `json:",omitempty"`
	Export   *view.Export      `json:",omitempty"`
	Verdict  *view.Sentence    `json:",omitempty"` // on a task
	Files    []view.File       `json:",omitempty"` // whose bytes are in Parts

	Parts [][]byte `json:"-"`
}
