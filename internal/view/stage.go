package view

import "github.com/mrplay/mrplay/engine/trace"

// Ladder is the layers of a read or a write, each in a fixed place.
type Ladder struct {
	Title  Sentence
	Rungs  []Rung
	Tape   *Tape   `json:",omitempty"`
	Groups *Groups `json:",omitempty"`
}

// Rung is one layer.
type Rung struct {
	Class, Method string
	Role          trace.Role
	Java          bool
	Open, Active  bool
	Marker        Marker `json:",omitempty"`
	Count         int64  // of the records that this layer counts
}

// Marker is what passes through the active rung.
type Marker string

// The markers. A return that gives a boolean is marked by it.
const (
	Down  Marker = "down"
	Up    Marker = "up"
	Threw Marker = "threw"
	True         = Marker(trace.True)
	False        = Marker(trace.False)
	// GotTrue and GotFalse mark a run loop that has its answer.
	GotTrue  Marker = "got-true"
	GotFalse Marker = "got-false"
)

// Tape is the file's bytes around the reader's position.
type Tape struct {
	Before, After []Piece
	Position      int64
}

// Piece is a stretch of a file's bytes, as text.
type Piece struct {
	Text    string
	Outside bool `json:",omitempty"` // on a tape: it lies outside the task's split
	Crosses bool `json:",omitempty"` // it is part of a line that began in the split before
	Gap     bool `json:",omitempty"` // bytes are left out after it
}

// Groups is a reducer's place in its sorted input.
type Groups struct {
	Current    *Record  `json:",omitempty"`
	Ahead      []Record // the next few
	NextIsSame bool
	Undecided  bool `json:",omitempty"` // the look-ahead has not been compared yet
}

// Cutting is the stage of the split phase.
type Cutting struct {
	Files []CutFile
	Total int
}

// CutFile is a file with its splits drawn over its bytes.
type CutFile struct {
	Path   string
	Size   int64
	Splits int
	Parts  []Part // the first few
}

// Part is what one split holds of one file.
type Part struct {
	Map         int
	Start, Size int64
	Pieces      []Piece
}

// Sorting is the stage of a map's sort.
type Sorting struct {
	Map           int
	Buffer        Records // in the order written
	Used, SpillAt int64   // bytes
	Spills        []Spill // the last few
}

// Spill is a sorted buffer.
type Spill struct {
	Number   int
	Combined bool
	Records
}

// ShuffleStage is the maps' output on its way to the reducers.
type ShuffleStage struct {
	Maps    []Source // the first few
	Total   int      // maps
	Loads   Loads
	Reducer int     // the one that is fetching, or -1
	Merged  []Group // its first few keys, once it has merged
	Records int64   // all that it fetched
}

// Source is how many records one map has for each of the reducers shown.
type Source struct {
	Map     int
	Records []int64
}

// Loads is the records that each reducer gets.
type Loads struct {
	Bars     []Load // all, or else the first few and the largest
	Reducers int
	Total    int64
}

// Load is one reducer's share.
type Load struct {
	Reducer int
	Records int64
}

// Group is a key with its first few values.
type Group struct {
	Key    string
	Values []string
	More   bool
}

// Ending is the stage when a job or the whole run is over.
type Ending struct {
	Files   []File // what the run wrote; only at its last step
	Total   int
	Preview *Page `json:",omitempty"` // of the last of them that holds records
	Loads   Loads
	Failure *Failure `json:",omitempty"`
}

// File is a file that the run wrote.
type File struct {
	Path string
	Size int64
}

// Failure is why a job or the program failed.
type Failure struct {
	Trace       string // what Hadoop or Java prints
	Unsupported bool   // then Trace is mrplay's own words
}

// Lineage is where an output record came from.
type Lineage struct {
	Record  Record
	Wrote   int64   // an address, as are all below
	Call    *Origin `json:",omitempty"` // the reduce call; nil without reducers
	Values  []Origin
	Inputs  []Origin
	NValues int64
	NInputs int64
}

// Origin is a record, and the step at which it was handled.
type Origin struct {
	Record
	Where   string // a method's name, or an input file's
	Address int64
}
