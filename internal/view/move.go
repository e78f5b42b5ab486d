package view

import "github.com/mrplay/mrplay/engine/trace"

// Breakpoint stops at each call of a layer, or before a line of Java. It is part of the
// stored workspace.
type Breakpoint struct {
	Role trace.Role `json:"role,omitempty"`
	Location
	Condition string `json:"condition,omitempty"` // a Java expression; for a line only
}

// Anchor names a step by what happens in it, so that it survives edits and other data.
// It is part of the lesson format. Empty fields match anything.
type Anchor struct {
	Event  trace.Event  `json:"event,omitempty"`
	Role   trace.Role   `json:"role,omitempty"` // of the innermost traced call
	Answer trace.Answer `json:"answer,omitempty"`
	Phase  Phase        `json:"phase,omitempty"`
	Job    int          `json:"job,omitempty"`
	// Code is text on a line of the Java, and stands for that line being about to run.
	Code string `json:"code,omitempty"`
	// Nth chooses among the steps that match, from 1. The default is the first.
	Nth int `json:"nth,omitempty"`
}

// Progress says how far a pass over the run has got.
type Progress struct {
	Phase       Phase
	Task, Tasks int
	Records     int64   // read by the running task
	Share       float64 // from 0 to 1, or negative if unknown
}

// Move names a way from one step to another.
type Move string

// The moves.
const (
	Step           Move = "step"
	Back           Move = "back"
	Over           Move = "over"
	Out            Move = "out"
	First          Move = "first"
	Last           Move = "last"
	NextRecord     Move = "next-record"
	PreviousRecord Move = "previous-record"
	NextTask       Move = "next-task"
	PreviousTask   Move = "previous-task"
	NextPhase      Move = "next-phase"
	PreviousPhase  Move = "previous-phase"
	Continue       Move = "continue"
	ContinueBack   Move = "continue-back"
	ToFailure      Move = "to-failure"
)
