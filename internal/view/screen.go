// Package view describes what the page shows at one step, as plain data.
//
// A Screen is bounded in size however large the run, and holds no wording: sentences are IDs
// into the catalogue, so the same Screen can be drawn in any language.
package view

import "github.com/mrplay/mrplay/engine/trace"

// Phase is the part of a job that a step belongs to.
type Phase string

// The phases. Driver is the program's own code, outside any job.
const (
	Driver  Phase = "driver"
	Split   Phase = "split"
	Map     Phase = "map"
	Sort    Phase = "sort"
	Shuffle Phase = "shuffle"
	Reduce  Phase = "reduce"
	Output  Phase = "output"
)

// Screen is one step.
type Screen struct {
	Address  int64 // the same at every level
	Timeline Timeline
	Phase    Phase
	Job      int // from 1; 0 before the first
	Jobs     int
	Reducers int // of that job
	Say      Sentence
	At       Breakpoint // the one that would stop here, or zero
	Throws   string     `json:",omitempty"` // the exception, at the step where the run's failure begins
	Question *Question  `json:",omitempty"` // what this step reveals
	Input    Input
	Flow     Flow
	Stack    []Frame // innermost first
	Scopes   []Scope // of the task, whichever frame is selected
	Counters []Counter
	Console  string // its last few thousand bytes

	// The stage: at most one of these is set.
	Ladder  *Ladder       `json:",omitempty"`
	Cutting *Cutting      `json:",omitempty"`
	Sorting *Sorting      `json:",omitempty"`
	Shuffle *ShuffleStage `json:",omitempty"`
	Ending  *Ending       `json:",omitempty"`
}

// Sentence is a catalogue entry and the values for its placeholders.
type Sentence struct {
	ID   string
	Args map[string]string `json:",omitempty"`
}

// Say returns a sentence whose arguments are given as name, value, name, value.
func Say(id string, args ...string) Sentence {
	s := Sentence{ID: id, Args: make(map[string]string, len(args)/2)}
	for i := 0; i+1 < len(args); i += 2 {
		s.Args[args[i]] = args[i+1]
	}
	return s
}

// Timeline places the step among those of its level.
type Timeline struct {
	Level           trace.Level
	Position, Total int64 // from 1
	Segments        []Segment
	Phases          []Phase // those that the step's job goes through
}

// Segment is a stretch of the timeline: one task, all the tasks of a phase, or a whole job.
type Segment struct {
	Label Sentence
	From  int64 // a position
}

// Location is a line of source: the user's Java, or the engine's Go.
type Location struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
}

// Frame is an open call.
type Frame struct {
	Name string
	Location
	Java bool
	Vars []Var `json:",omitempty"`
}

// Scope is the fields of one of a task's objects.
type Scope struct {
	Name string // its class
	ID   uint32 `json:",omitempty"` // its identity, if it is a Java object
	Vars []Var
}

// Var is a variable, a field or an element.
type Var struct {
	Name     string
	Path     string // identifies it from step to step
	Type     string `json:",omitempty"`
	ID       uint32 `json:",omitempty"` // a Java object's identity
	Value    string
	Used     int    `json:",omitempty"` // of a byte buffer: the bytes in use,
	Capacity int    `json:",omitempty"` // all its bytes,
	Tail     string `json:",omitempty"` // and what lies in the unused ones
	Changed  bool   `json:",omitempty"`
	Parent   bool   `json:",omitempty"` // it can be opened
	Children []Var  `json:",omitempty"` // if it is open
}

// Counter is a counter's value so far in the job.
type Counter struct {
	Group, Name string
	Value       int64
	Changed     bool `json:",omitempty"`
}

// Record is a key and a value, shortened for display.
type Record struct {
	Key, Value string
	Partition  int
	Others     int64 `json:",omitempty"` // further records of this key that it stands for
}

// Records is some records out of many.
type Records struct {
	Shown []Record
	First int64 // the index of Shown[0]
	Total int64
}

// State says how far a task has got.
type State string

// The states.
const (
	Waiting State = "waiting"
	Running State = "running"
	Done    State = "done"
	Failed  State = "failed"
)

// Input is a page of the job's splits.
type Input struct {
	Splits  []InputSplit
	Total   int
	Skipped []string // paths; the first few
	Hidden  int      // how many were skipped in all
}

// InputSplit is a map task's input.
type InputSplit struct {
	Map        int
	Path       string // of its first file, or its own description if it is not made of files
	Files      int
	Start      int64
	Size, Read int64
	Partial    bool // it is a part of its file
	State      State
}

// Flow is the data on its way from the maps to the output.
type Flow struct {
	Maps, Reduces, Outputs []Lane
}

// Lane is the records of one task.
type Lane struct {
	Task   int
	Name   string `json:",omitempty"` // of an output file
	State  State
	Latest bool `json:",omitempty"` // the records shown are the last so far, not the first
	Records
}
