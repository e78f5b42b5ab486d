package vm

import (
	"errors"
	"iter"
	"math"
)

// Location is a place in Java code.
type Location struct {
	Method *Method // its Class has File, Path and User
	Line   int     // 0 in a native
}

// maxTrace is how many frames a stack trace keeps, as in the JVM.
const maxTrace = 1024

// Trace returns a stack trace of the running thread, innermost first. For a throwable that is
// being made, it leaves out the frames that make it.
func (m *Machine) Trace(throwable *Object) []Location {
	trace := make([]Location, 0, min(m.depth, maxTrace))
	for f := range m.Frames() {
		method := f.Method
		if m.Host.Root != nil && m.Host.Root(method) {
			break
		}
		making := throwable != nil && len(trace) == 0 && throwable.class.Extends(method.Class) &&
			(method.Name == "<init>" || method.Name == "fillInStackTrace")
		if !making && (method.Flags|method.Class.Flags)&Hidden == 0 {
			if trace = append(trace, f.Location); len(trace) == maxTrace {
				break
			}
		}
	}
	return trace
}

// Frame is an open call. It is valid until the machine runs on.
type Frame struct {
	Location
	FromGo    bool // whether a native or the host called it
	pc        int
	registers []Value
}

// Variable is a local variable, a parameter or this.
type Variable struct {
	Name, Type string
	Kind       Kind
	Value      Value
}

// Depth returns how many calls are open in the running thread.
func (m *Machine) Depth() int { return m.depth }

// UserLocation returns where the innermost frame of user code stands, if there is one.
func (m *Machine) UserLocation() (at Location, ok bool) {
	for depth := m.depth; depth > 0; depth-- {
		if f := &m.frames[depth]; f.getMethod().Class.User {
			return Location{f.getMethod(), f.line()}, true
		}
	}
	return Location{}, false
}

// Frames yields the running thread's open calls, innermost first, hidden ones too. It changes nothing.
func (m *Machine) Frames() iter.Seq[Frame] {
	return func(yield func(Frame) bool) {
		for depth := m.depth; depth > 0; depth-- {
			f := &m.frames[depth]
			view := Frame{
				Location: Location{f.getMethod(), f.line()}, FromGo: f.flags&calledFromGo != 0,
				registers: m.stack[f.base:f.end],
			}
			if view.Method.code != nil {
				view.pc = f.pc()
			}
			if !yield(view) {
				return
			}
		}
	}
}

// Locals returns the variables that are in scope, as the compiler declared them.
func (f Frame) Locals() []Variable {
	if f.Method.code == nil {
		return nil
	}
	var variables []Variable
	for _, l := range f.Method.code.locals {
		if l.start <= f.pc && f.pc < l.end {
			variables = append(variables, Variable{l.name, l.typeName, KindOf(l.typeName), f.registers[l.reg]})
		}
	}
	return variables
}

// Peek reads a static field and changes nothing. It fails if the class is not initialised.
func (m *Machine) Peek(f *Field) (v Value, ok bool) {
	if state := m.initialized(f.Class); state != nil {
		return state.statics[f.offset], true
	}
	return Value{}, false
}

// ErrTooLong ends Java code that [Machine.Aside] ran for too long.
var ErrTooLong = errors.New("the evaluation takes too long")

// Aside lets a hook, or the host after the run, call Java without the run noticing: no hook fires,
// no thread switches, and the clock, the serials, the randomness and any halt are put back.
// What the Java code itself assigns stays assigned. It may take about that many statements.
func (m *Machine) Aside(statements int, call func() error) error {
	saved := *m
	polls := statements / fuelPerPoll
	m.Host.Enter, m.Host.Exit, m.Host.Static, m.Host.Malformed, m.aside = nil, nil, nil, nil, true
	m.Host.Poll = func(*Machine) error {
		if polls--; polls < 0 {
			return ErrTooLong
		}
		return nil
	}
	m.countdown, m.fuel, m.halted, m.inHook = new(int64(math.MaxInt64)), fuelPerPoll, nil, false
	m.threads = []*Thread{m.current}
	err := call()
	m.Close() // of any thread that the call started
	m.Host, m.countdown, m.halted, m.inHook, m.threads = saved.Host, saved.countdown, saved.halted, saved.inHook, saved.threads
	m.fuel, m.elapsed, m.memory, m.serial, m.random = saved.fuel, saved.elapsed, saved.memory, saved.serial, saved.random
	m.aside = saved.aside
	return err
}
