package view

import "github.com/mrplay/mrplay/engine/trace"

// Summary is what holds for a whole run.
type Summary struct {
	Stopped  bool        // by the user, so it ends early
	Failed   bool        // a job or the program
	Counters [][]Counter // of each job, at its end
	Bindings []Binding
	Hints    []Hint
	// MoreHints says that the checks which need a second run were left out, because the input is large.
	MoreHints bool
}

// Hint explains a mistake, or something surprising, with the run's own values.
type Hint struct {
	ID       string // such as "bytes-padding"
	Level    HintLevel
	Range                 // in the user's source; zero if there is no such place
	Counts   trace.Counts // of the step where it shows; zero if there is none
	Say, Fix Sentence
	DataFile string `json:",omitempty"` // a data file that the fix is about
}

// HintLevel says how bad what a hint describes is.
type HintLevel string

// The levels.
const (
	HintError   HintLevel = "error"   // the job fails
	HintWarning HintLevel = "warning" // it succeeds, wrongly
	HintNote    HintLevel = "note"    // it is surprising, but right
)

// Question is something that a user can predict before a step reveals it.
type Question struct {
	Ask, Reveal Sentence
	Choices     []string
	Answer      string
}

// Range is a stretch of source. Lines and columns count from 1, and columns in UTF-16 units.
// With no column it is the whole line.
type Range struct {
	Location
	Column, EndLine, EndColumn int
}

// Binding is where a hard-coded path leads.
type Binding struct {
	Name, Path string // Path is empty if the user has to choose
	Read       bool
}

// Compiled is what the compiler says of the source.
type Compiled struct {
	Problems []Problem
	Hints    []Hint   `json:",omitempty"` // that explain some of them
	Drivers  []string // the classes that have a main method
	Main     string   // the one that runs
}

// Problem is a compile error, or in the editor a hint.
type Problem struct {
	Range
	Message  string
	Severity string `json:",omitempty"` // of a hint, as the editor names it
}

// Task names a task of a run.
type Task struct {
	Job    int
	Reduce bool
	Number int
}

// Mode is a way to show a file.
type Mode string

// The modes. The empty one asks for whichever suits the file.
const (
	AsText    Mode = "text"
	AsHex     Mode = "hex"
	AsRecords Mode = "records" // of a SequenceFile
)

// Page is a part of a file.
type Page struct {
	Path  string
	Size  int64
	Mode  Mode
	Modes []Mode // those that suit the file
	// First counts rows from 0: lines, records, or sixteen bytes.
	First   int64
	Rows    [][]string
	More    bool
	Classes []string `json:",omitempty"` // of a SequenceFile's keys and values
	Error   string   `json:",omitempty"` // why reading stopped
	// Writer is the task that wrote the file, if each row is one of its records.
	Writer *Task `json:",omitempty"`
}

// PageRows is how many rows a Page or a list of records holds.
const PageRows = 100
