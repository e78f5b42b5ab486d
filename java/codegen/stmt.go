package codegen

import (
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

func (g *generator) stmts(list []types.Stmt) {
	for _, s := range list {
		g.stmt(s)
	}
}

func (g *generator) stmt(s types.Stmt) {
	if decl, ok := s.(*types.Decl); ok {
		g.decl(decl)
		return
	}
	g.walk.Enter()
	mark := g.next
	switch s := s.(type) {
	case *types.Block:
		g.stmts(s.Stmts)
	case *types.Eval:
		g.step(s.Pos)
		g.effect(s.X)
	case *types.Delegate:
		g.delegate(s)
	case *types.If:
		g.ifStmt(s)
	case *types.Loop:
		g.loop(s)
	case *types.ForEach:
		g.forEach(s)
	case *types.Labeled:
		g.breakable(s, func(*exit) { g.stmt(s.Body) })
	case *types.Switch:
		g.breakable(s, func(e *exit) { g.switchStmt(s, e.done) })
	case *types.Jump:
		g.step(s.Pos)
		g.leave(departure{target: s.Target, again: s.Continue}, vm.Discard)
	case *types.Return:
		g.returnStmt(s)
	case *types.Throw:
		g.step(s.Pos)
		thrown := g.expr(s.X)
		g.line(s.Pos)
		g.Throw(thrown)
	case *types.Sync:
		g.synchronized(s)
	case *types.Using:
		g.using(s)
	case *types.Try:
		g.try(s)
	}
	g.release(mark)
	g.walk.Leave()
}

func (g *generator) decl(s *types.Decl) {
	r := g.temp()
	if s.Init != nil {
		g.step(s.Pos)
		g.registers[s.Var] = r
		g.into(s.Init, r)
	} else if g.stepping {
		g.Move(r, g.Null()) // so that a debugger does not show what the register held before
	}
	g.declare(s.Var, r)
}

func (g *generator) ifStmt(s *types.If) {
	g.step(s.Pos)
	var otherwise func()
	if s.Else != nil {
		otherwise = func() { g.stmt(s.Else) }
	}
	g.choose(s.Cond, func() { g.stmt(s.Then) }, otherwise)
}

func (g *generator) returnStmt(s *types.Return) {
	g.step(s.Pos)
	value := vm.Discard
	if s.X != nil {
		value = g.expr(s.X)
	}
	g.leave(departure{}, value)
}

// repeat writes a loop with its test at the bottom, so that a turn takes one jump. Test jumps to its label
// to go on.
func (g *generator) repeat(s types.Stmt, testFirst bool, body, update func(), test func(top vm.Label)) {
	g.breakable(s, func(e *exit) {
		bottom := g.NewLabel()
		if testFirst {
			g.Jump(bottom)
		}
		top := g.Here()
		body()
		g.Bind(e.again)
		update()
		g.Bind(bottom)
		test(top)
	})
}

func (g *generator) loop(s *types.Loop) {
	g.stmts(s.Init)
	g.line(s.Pos)
	g.repeat(s, !s.Do && s.Cond != nil, func() { g.stmt(s.Body) }, func() { g.stmts(s.Update) }, func(top vm.Label) {
		if s.Cond == nil {
			g.step(s.Pos)
			g.Jump(top)
		} else {
			g.step(s.Cond.Range().Pos)
			g.branch(s.Cond, true, top)
		}
	})
}

func (g *generator) forEach(s *types.ForEach) {
	g.line(s.Pos)
	source, cursor := g.temp(), g.temp()
	var fetch func(dst vm.Reg)
	var more func(top vm.Label)
	update := func() {}
	g.step(s.Pos)
	g.into(s.X, source)
	if _, isArray := types.Erasure(s.X.Type()).(*types.Array); isArray {
		length := g.temp()
		g.Length(length, source)
		g.Move(cursor, g.Const(vm.Int(0)))
		fetch = func(dst vm.Reg) { g.Load(kindOf(s.Elem), dst, source, cursor) }
		update = func() { g.Binary(vm.Add, vm.KindInt, cursor, cursor, g.Const(vm.Int(1))) }
		more = func(top vm.Label) { g.If(vm.Lt, vm.KindInt, cursor, length, top) }
	} else {
		g.CallVirtual(cursor, g.libraryMethod("java.lang.Iterable", "iterator"), source)
		fetch = func(dst vm.Reg) { g.CallVirtual(dst, g.libraryMethod("java.util.Iterator", "next"), cursor) }
		more = func(top vm.Label) {
			g.CallVirtual(source, g.libraryMethod("java.util.Iterator", "hasNext"), cursor)
			g.IfBool(source, true, top)
		}
	}
	body := func() {
		r := g.temp()
		g.line(s.Pos)
		fetch(r)
		g.operands[s.Elem] = r
		g.into(s.Next, r)
		g.declare(s.Var, r)
		g.stmt(s.Body)
		g.release(r)
	}
	// The step of a turn comes before the test, but the first test shares the step of the statement's start.
	g.repeat(s, true, body, func() { g.step(s.Pos); update() }, more)
}

// libraryMethod returns a method, without overloads, that the language relies on.
func (g *generator) libraryMethod(class, name string) *vm.Method {
	return g.Program.Class(class).Methods(name)[0]
}

func (g *generator) switchStmt(s *types.Switch, done vm.Label) {
	g.step(s.Pos)
	mark, x := g.next, g.expr(s.X)
	labels, fallback := make([]vm.Label, len(s.Cases)), done
	var arms []vm.Case
	for i, c := range s.Cases {
		if labels[i] = g.NewLabel(); c.Value == nil {
			fallback = labels[i]
		} else {
			arms = append(arms, vm.Case{Key: g.expr(c.Value), Target: labels[i]})
		}
	}
	g.Switch(kindOf(s.X), x, arms, fallback)
	g.next = mark
	for i, c := range s.Cases {
		g.Bind(labels[i])
		g.stmts(c.Body)
	}
}
