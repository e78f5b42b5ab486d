package vm

import (
	"io"
	"math"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/mrplay/mrplay/engine/vfs"
)

// Host is the world that a Machine runs in. Every field may be left zero.
type Host struct {
	FS             vfs.FS
	Dir            string       // the working directory
	Resolve        vfs.Resolver // see [Machine.Resolve]
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Seed           uint64    // of identity hashes and unseeded randomness
	Start          time.Time // what the clock shows at first
	MaxMemory      int64     // bytes; 0 for DefaultMaxMemory

	// An error from any hook below halts the machine. A hook may block, and may look at the machine
	// through Frames, Peek and the methods of Object.

	// Countdown loses 1 before each statement of user code. Step is called when that leaves it negative.
	Countdown *int64
	Step      func(m *Machine) error
	// Poll is called about once a millisecond, in any code.
	Poll func(m *Machine) error
	// Enter and Exit surround each call of a method chosen by [Program.Mark], while it is the top
	// frame. Exit gets the result or the exception; it is not called once the machine has halted.
	Enter func(m *Machine, method *Method, args []Value) error
	Exit  func(m *Machine, method *Method, result Value, thrown error) error
	// Static is called after user code reads or writes a static field of a user's class.
	Static func(m *Machine, field *Field, write bool) error
	// Root chooses the methods at which a stack trace ends, as if what they call had a thread of its own.
	Root func(*Method) bool
	// Malformed is told of bytes that are not UTF-8, as they are made a String.
	Malformed func(text []byte)
}

// Machine is one run of a Program. Its methods act for the Java thread that is running.
type Machine struct {
	callStack // the running thread's

	fuel      int64 // statements and loop turns until the next poll
	countdown *int64
	Program   *Program
	Host      Host

	classes      []*classState // by id
	literals     []*Object
	interned     map[internKey]*Object
	boxes        [KindRef]*[256]*Object
	spareBuilder *Builder
	stringArrays batch[arrayWith[[7]*Object]]
	states       []any

	slab                 *[slabSize / wordSize]uint64
	slabFree             int // bytes, at its start
	serial, sharedSerial uint32
	sharing              bool
	random               rand.PCG
	elapsed              time.Duration // by the clock, when the fuel runs out
	halted               error
	inHook, aside        bool
	memory               memory
	scheduler
}

const (
	// fuelPerPoll is short enough that V8 soon gets to swap in optimised code, which it does only on entry.
	fuelPerPoll = 20_000
	// timePerFuel is how far the clock moves for a statement or a loop turn.
	timePerFuel = 10 * time.Nanosecond
)

// NewMachine starts a run. [Machine.Close] ends it.
func NewMachine(p *Program, host Host) *Machine {
	if host.Stdout == nil {
		host.Stdout = io.Discard
	}
	if host.Stderr == nil {
		host.Stderr = io.Discard
	}
	if host.Dir == "" {
		host.Dir = "/"
	}
	if host.FS == nil {
		host.FS = vfs.NewMem()
	}
	if host.MaxMemory == 0 {
		host.MaxMemory = DefaultMaxMemory
	}
	if host.Start.IsZero() {
		host.Start = time.Unix(0, 0)
	}
	if host.Countdown == nil || host.Step == nil {
		host.Countdown = new(int64(math.MaxInt64))
	}
	m := &Machine{
		Program: p, Host: host, countdown: host.Countdown, callStack: newCallStack(),
		interned: map[internKey]*Object{}, sharedSerial: FirstSharedSerial,
		random: *rand.NewPCG(host.Seed, 0),
	}
	m.current = &Thread{wake: make(chan struct{}, 1)}
	m.threads = []*Thread{m.current}
	m.setFuel(fuelPerPoll)
	return m
}

// State returns the machine's one value of type T, which starts as zero. It is where a library
// package keeps what would otherwise be global.
func State[T any](m *Machine) *T {
	for _, state := range m.states {
		if found, ok := state.(*T); ok {
			return found
		}
	}
	state := new(T)
	m.states = append(m.states, state)
	return state
}

// Resolve turns a file name as the program wrote it into a path in Host.FS.
func (m *Machine) Resolve(name string, use vfs.Use) (string, error) {
	if m.Host.Resolve == nil {
		return vfs.Abs(m.Host.Dir, name), nil
	}
	return m.Host.Resolve(name, use)
}

// Random returns the next 64 bits of the run's seeded randomness.
func (m *Machine) Random() uint64 { return m.random.Uint64() }

// Now reads the clock, which moves with the work done, with each reading and with sleep.
func (m *Machine) Now() time.Time {
	m.elapsed += time.Microsecond
	return m.Host.Start.Add(m.clock()).UTC()
}

func (m *Machine) clock() time.Duration { return m.elapsed - time.Duration(m.fuel)*timePerFuel }

func (m *Machine) setFuel(fuel int64) {
	m.elapsed += time.Duration(fuel-m.fuel) * timePerFuel
	m.fuel = fuel
}

// Poll is for natives that loop long without calling Java: it counts work, in units of about one
// statement, and now and then lets the host stop the run and checks memory. Return its error.
func (m *Machine) Poll(work int) error {
	if m.fuel -= int64(work); m.fuel >= 0 {
		return nil
	}
	return m.poll()
}

func (m *Machine) poll() error {
	if m.halted != nil {
		return m.halted
	}
	m.setFuel(fuelPerPoll)
	// WebAssembly has no preemption. Unless Go's collector gets a turn, its marking drags on, and
	// all that time every store of a reference pays for a write barrier.
	runtime.Gosched()
	if m.Host.Poll != nil {
		if err := m.hook(m.Host.Poll); err != nil {
			return err
		}
	}
	m.memory.since += bytesPerPoll
	return m.Reserve(0)
}

// hook calls the host, and halts on its error.
func (m *Machine) hook(call func(*Machine) error) error {
	m.inHook = true
	return m.afterHook(call(m))
}

func (m *Machine) afterHook(err error) error {
	if m.inHook = false; err != nil {
		err = m.Halt(err)
	}
	return err
}
