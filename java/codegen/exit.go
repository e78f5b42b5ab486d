package codegen

import (
	"slices"

	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// An exit is an enclosing statement that matters to a break, continue or return: either a possible target,
// or one that has a cleanup to run on the way out.
type exit struct {
	stmt        types.Stmt // nil for a cleanup
	done, again vm.Label   // where break and continue go; done is also where a cleanup starts

	// A cleanup is written once. It is entered with the number of a departure in choice, and with
	// what is being returned or thrown in value.
	choice, value vm.Reg
	departures    []departure
}

// A departure is a break or continue of target, or else a return.
type departure struct {
	target types.Stmt
	again  bool
}

// The choices of a cleanup. Departures are numbered from 0.
const (
	completed = -1
	threw     = -2
)

func (g *generator) within(e *exit, body func()) {
	g.exits = append(g.exits, e)
	body()
	g.exits = g.exits[:len(g.exits)-1]
}

func (g *generator) breakable(s types.Stmt, body func(*exit)) {
	e := &exit{stmt: s, done: g.NewLabel(), again: g.NewLabel()}
	g.within(e, func() { body(e) })
	g.Bind(e.done)
}

// leave goes as far as the next cleanup on the way, or else all the way. Value is what a return gives, or Discard.
func (g *generator) leave(d departure, value vm.Reg) {
	for _, e := range slices.Backward(g.exits) {
		switch {
		case e.stmt == nil:
			if !slices.Contains(e.departures, d) {
				e.departures = append(e.departures, d)
			}
			if value != vm.Discard {
				g.Move(e.value, value)
			}
			g.Move(e.choice, g.Const(vm.Int(slices.Index(e.departures, d))))
			g.Jump(e.done)
		case e.stmt != d.target:
			continue
		case d.again:
			g.Jump(e.again)
		default:
			g.Jump(e.done)
		}
		return
	}
	if value == vm.Discard {
		g.ReturnVoid()
	} else {
		g.Return(value)
	}
}

// protect runs body, and then cleanup however body ends. If body throws and onThrow is given, that runs instead.
func (g *generator) protect(body, cleanup func(), onThrow func(thrown vm.Reg)) {
	e := &exit{done: g.NewLabel(), choice: g.temp(), value: g.temp()}
	start := g.Here()
	g.within(e, body)
	end := g.Here()
	g.Move(e.choice, g.Const(vm.Int(completed)))
	g.Jump(e.done)

	g.Catch(start, end, g.Here(), nil, e.value)
	if onThrow != nil {
		onThrow(e.value)
		g.Throw(e.value)
	}
	g.Move(e.choice, g.Const(vm.Int(threw)))
	g.Bind(e.done)
	cleanup()

	when := func(choice int, then func()) {
		skip := g.NewLabel()
		g.If(vm.Ne, vm.KindInt, e.choice, g.Const(vm.Int(choice)), skip)
		then()
		g.Bind(skip)
	}
	for i, d := range e.departures {
		value := e.value
		if d.target != nil {
			value = vm.Discard
		}
		when(i, func() { g.leave(d, value) })
	}
	if onThrow == nil {
		when(threw, func() { g.Throw(e.value) })
	}
}

func (g *generator) synchronized(s *types.Sync) {
	g.step(s.Pos)
	lock := g.temp()
	g.into(s.X, lock)
	g.MonitorEnter(lock)
	g.protect(func() { g.stmt(s.Body) }, func() { g.MonitorExit(lock) }, nil)
}

func (g *generator) using(s *types.Using) {
	g.decl(s.Resource)
	closeIt := func() {
		skip := g.NewLabel()
		g.step(s.End - 1)
		g.If(vm.Eq, vm.KindRef, g.registers[s.Resource.Var], g.Null(), skip)
		g.effect(s.Close)
		g.Bind(skip)
	}
	g.protect(func() { g.stmt(s.Body) }, closeIt, func(thrown vm.Reg) {
		start, suppressed, done := g.Here(), g.temp(), g.NewLabel()
		closeIt()
		g.Jump(done)
		handler := g.Here()
		g.Catch(start, handler, handler, nil, suppressed)
		g.CallVirtual(vm.Discard, g.libraryMethod("java.lang.Throwable", "addSuppressed"), thrown, suppressed)
		g.Bind(done)
	})
}

func (g *generator) try(s *types.Try) {
	if s.Finally == nil {
		g.catching(s)
	} else {
		g.protect(func() { g.catching(s) }, func() { g.stmt(s.Finally) }, nil)
	}
}

func (g *generator) catching(s *types.Try) {
	start, done := g.Here(), g.NewLabel()
	g.stmt(s.Body)
	end := g.Here()
	for _, c := range s.Catches {
		g.Jump(done)
		caught, handler := g.temp(), g.Here()
		for _, t := range c.Types {
			g.Catch(start, end, handler, g.typeOf(t), caught)
		}
		g.declare(c.Var, caught)
		g.step(c.Pos)
		g.stmt(c.Body)
		g.release(caught)
	}
	g.Bind(done)
}
