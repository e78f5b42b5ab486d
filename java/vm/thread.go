package vm

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/mrplay/mrplay/engine/exception"
)

// Thread is a Java thread. Each has a goroutine, but only one runs at a time: they take turns, in
// the order they started, when one waits and at polls in user code. So every run switches alike.
type Thread struct {
	Object      *Object // its java.lang.Thread; nil for the main thread until that is asked for
	Daemon      bool
	Interrupted bool

	stack    callStack // while it does not run
	wake     chan struct{}
	until    func() bool   // what it waits for, if anything
	deadline time.Duration // by the clock
	blocked  bool          // whether it waits for a monitor
	ended    bool          // its Java code is over
	done     bool          // it takes no more turns, as the main thread does to the last
}

// Forever is a timeout that never ends.
const Forever time.Duration = math.MaxInt64

// ErrDeadlock halts a run that could only hang.
var ErrDeadlock = errors.New("deadlock: every thread waits for another")

var errClosed = errors.New("the run has ended")

type scheduler struct {
	threads      []*Thread // the living; the main thread first
	current      *Thread
	monitors     []*monitor // those that are held or waited on
	initializing int        // static initialisers that are running
}

// Alive reports whether the thread has not ended.
func (t *Thread) Alive() bool { return !t.ended }

// State returns the name of the thread's Thread.State.
func (t *Thread) State() string {
	switch {
	case t.ended:
		return "TERMINATED"
	case t.until == nil:
		return "RUNNABLE"
	case t.blocked:
		return "BLOCKED"
	case t.deadline == Forever:
		return "WAITING"
	}
	return "TIMED_WAITING"
}

// Thread returns the running thread.
func (m *Machine) Thread() *Thread { return m.current }

// Threads returns the living threads.
func (m *Machine) Threads() []*Thread { return m.threads }

// maxThreads stands in for the operating system's limit.
const maxThreads = 10_000

// Spawn starts a thread that invokes a method of its object, which must catch what it throws.
func (m *Machine) Spawn(o *Object, key string) (*Thread, error) {
	if len(m.threads) == maxThreads {
		return nil, exception.New(OutOfMemory, "unable to create new native thread")
	}
	t := &Thread{Object: o, stack: newCallStack(), wake: make(chan struct{}, 1)}
	m.threads = append(m.threads, t)
	go func() {
		<-t.wake
		_, _ = m.Invoke(o, key) // a halt is kept by the machine
		t.ended, t.done = true, true
		next := m.nextThread()
		m.threads = slices.DeleteFunc(m.threads, func(other *Thread) bool { return other == t })
		m.switchTo(next)
	}()
	return t, nil
}

// nextThread chooses who runs next, moving the clock on if all must wait for it.
// After a halt every thread gets to unwind.
func (m *Machine) nextThread() *Thread {
	after := slices.Index(m.threads, m.current) + 1
	var earliest *Thread
	for i := range m.threads {
		switch t := m.threads[(after+i)%len(m.threads)]; {
		case t.done:
		case m.halted != nil || t.until == nil || t.deadline <= m.clock() || t.until():
			return t
		case t.deadline != Forever && (earliest == nil || t.deadline < earliest.deadline):
			earliest = t
		}
	}
	if earliest == nil {
		_ = m.Halt(ErrDeadlock)
		return m.threads[0]
	}
	m.elapsed += earliest.deadline - m.clock()
	return earliest
}

func (m *Machine) switchTo(next *Thread) {
	m.current.stack, m.callStack = m.callStack, next.stack
	m.current, next.stack = next, callStack{}
	next.wake <- struct{}{}
}

// Yield gives each other thread that can run a turn.
func (m *Machine) Yield() error {
	if t, next := m.current, m.nextThread(); next != t {
		m.switchTo(next)
		<-t.wake
	}
	return m.halted
}

// preempt yields only in user code, which makes the library's own code atomic.
func (m *Machine) preempt() error {
	if len(m.threads) == 1 || m.initializing > 0 || !m.top().getMethod().Class.User {
		return nil
	}
	return m.Yield()
}

// block runs other threads until the condition holds or the timeout is over.
func (m *Machine) block(until func() bool, timeout time.Duration) error {
	t := m.current
	t.until, t.deadline = until, Forever
	if now := m.clock(); timeout < Forever-now {
		t.deadline = now + timeout
	}
	err := m.Yield()
	t.until = nil
	return err
}

// Await runs other threads until the condition, which must not run Java, holds or the timeout is
// over. Time passes on the clock only. It throws InterruptedException, with that message.
func (m *Machine) Await(until func() bool, timeout time.Duration, message string) error {
	t := m.current
	if err := m.block(func() bool { return t.Interrupted || until() }, timeout); err != nil {
		return err
	}
	if t.Interrupted && !until() {
		t.Interrupted = false
		return &exception.Error{Class: "java.lang.InterruptedException", Message: message}
	}
	return nil
}

// Sleep is Thread.sleep.
func (m *Machine) Sleep(d time.Duration) error {
	return m.Await(func() bool { return false }, d, "sleep interrupted")
}

// Close ends the run and the goroutines of its threads. Call it when no call is open.
// Objects can still be inspected afterwards.
func (m *Machine) Close() {
	_ = m.Halt(errClosed)
	for len(m.threads) > 1 {
		_ = m.Yield()
	}
}
