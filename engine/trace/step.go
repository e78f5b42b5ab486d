package trace

// Level is how much detail a step is. A level shows its own steps and those of the levels before it.
type Level uint8

// The levels, coarsest first.
const (
	Layers Level = iota // the read chains, the user's methods and the milestones
	Writes              // the layers beneath context.write
	Lines               // statements of the user's Java
	levels
)

// Counts holds how many steps of each level a run has taken.
type Counts [levels]int64

// Position returns how many steps a viewer at this level has seen.
func (c Counts) Position(level Level) (n int64) {
	for _, count := range c[:level+1] {
		n += count
	}
	return n
}

// Address is a step's number among the steps of all levels. The first is 1.
func (c Counts) Address() int64 { return c.Position(Lines) }

// Role says what a frame does, whatever its class is called. The values are stable identifiers.
type Role string

// Roles that a job's own classes can fill. The engine's layers declare theirs where they are defined.
const (
	ReaderInitialize Role = "reader.initialize"
	ReaderNext       Role = "reader.next"
	ReaderClose      Role = "reader.close"
	MapperRun        Role = "mapper.run"
	MapperSetup      Role = "mapper.setup"
	MapperMap        Role = "mapper.map"
	MapperCleanup    Role = "mapper.cleanup"
	ReducerRun       Role = "reducer.run"
	ReducerSetup     Role = "reducer.setup"
	ReducerReduce    Role = "reducer.reduce"
	ReducerCleanup   Role = "reducer.cleanup"
	Partition        Role = "partitioner" // at level Writes
	WriterWrite      Role = "writer"      // at level Writes
)

// Frame is a traced method, under its Hadoop name.
type Frame struct {
	Class, Method string
	Role          Role
	Level         Level // Layers frames go through Call, and Writes frames through Enter
	Java          bool  // its source is the user's Java rather than the engine's Go
}

// Name returns the frame as a call trace prints it, such as "MapContextImpl.nextKeyValue".
func (f *Frame) Name() string { return f.Class + "." + f.Method }

// Event says what happens at a step. The values are stable identifiers.
type Event string

// Events within a task.
const (
	Call   Event = "call"
	Return Event = "return" // or a throw, if the step has an error
	Ask    Event = "ask"    // a run loop is about to test its condition
	Told   Event = "told"   // a run loop has its answer
	Wrote  Event = "wrote"  // a written record has reached the buffer or the output
	Line   Event = "line"   // a Java statement is about to run
)

// Milestones, which an observer never skips.
const (
	Planned     Event = "planned" // a job's splits are known
	MapStart    Event = "map"
	Spill       Event = "spill"  // the map's buffer is about to be sorted
	Sorted      Event = "sorted" // ... and has been, but not yet combined
	Spilled     Event = "spilled"
	SpillsMerge Event = "merge-spills"
	MapsDone    Event = "maps-done"
	Fetched     Event = "fetched" // a reduce task starts, with its part of each map's output
	Merged      Event = "merged"
	TaskFailed  Event = "task-failed"
	JobDone     Event = "job-done" // or failed, if the step has an error
)

// Answer is the boolean that a step carries, if any.
type Answer string

// The answers; the zero value is none.
const (
	True  Answer = "true"
	False Answer = "false"
)

func answer(yes bool) Answer {
	if yes {
		return True
	}
	return False
}

// Step is one moment of a run.
type Step struct {
	Event     Event
	Level     Level
	Milestone bool
	Answer    Answer
	Err       error
}

// Layer is implemented by a reader, writer, partitioner, mapper or reducer that can be shown on a ladder.
type Layer interface {
	// Frame returns its main method: nextKeyValue, write, getPartition, map or reduce.
	Frame() *Frame
}

// Var is a named value for a debugger to show: a bool, an integer, a string or a Writable.
type Var struct {
	Name  string
	Value any
}

// Inspector is implemented by a layer that has state worth showing. Vars changes nothing.
type Inspector interface {
	Vars() []Var
}
