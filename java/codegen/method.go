package codegen

import (
	"fmt"
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// A generator writes one method. Registers are taken and given back like a stack.
type generator struct {
	*Loader
	*vm.Asm
	owner    *types.Class // the class whose code this is
	this     vm.Reg
	stepping bool // whether a debugger stops here
	faults   []error
	walk     syntax.Depth

	next      vm.Reg // the first free register
	registers map[*types.Var]vm.Reg
	operands  map[*types.Operand]vm.Reg
	scope     []variable
	exits     []*exit
}

// A variable is in a register from start to the end of its scope.
type variable struct {
	name  string
	typ   types.Type
	reg   vm.Reg
	start vm.Label
}

func (g *generator) temp() vm.Reg {
	g.next++
	return g.next - 1
}

// release frees the registers from mark on, and ends the scope of the variables in them.
func (g *generator) release(mark vm.Reg) {
	for g.next = mark; len(g.scope) > 0 && g.scope[len(g.scope)-1].reg >= mark; g.scope = g.scope[:len(g.scope)-1] {
		if v := g.scope[len(g.scope)-1]; v.name != "" && g.owner.Unit.User() {
			g.Local(v.name, types.ErasedName(v.typ), v.reg, v.start, g.Here())
		}
	}
}

// declare says that v is in r from here on. R must be above the registers of all other variables.
func (g *generator) declare(v *types.Var, r vm.Reg) {
	g.registers[v] = r
	g.scope = append(g.scope, variable{v.Name, v.Type, r, g.Here()})
}

func (g *generator) declareThis() {
	g.this = g.temp()
	g.scope = append(g.scope, variable{"this", g.owner.Type, g.this, g.Here()})
}

func (g *generator) declareAll(vars []*types.Var) {
	for _, v := range vars {
		g.declare(v, g.temp())
	}
}

func (g *generator) holdsVariable(r vm.Reg) bool {
	_, found := slices.BinarySearchFunc(g.scope, r, func(v variable, r vm.Reg) int { return int(v.reg - r) })
	return found
}

// line says that the code that follows comes from pos.
func (g *generator) line(pos syntax.Pos) { g.Line(g.owner.Unit.File.Line(pos)) }

// step starts a statement at pos.
func (g *generator) step(pos syntax.Pos) {
	if g.line(pos); g.stepping {
		g.Step()
	}
}

// sound reports whether the checker found no fault in the statements. In the library that shows only now.
func (g *generator) sound(stmts ...types.Stmt) bool {
	for _, d := range g.owner.Unit.Diagnostics() {
		if g.owner.Unit.User() || slices.ContainsFunc(stmts, func(s types.Stmt) bool {
			return s.Range().Pos <= d.Span.Pos && d.Span.Pos < s.Range().End
		}) {
			g.faults = append(g.faults, d)
		}
	}
	return g.faults == nil
}

// unsound notes a node that the checker left unfinished, after a fault in some declaration.
func (g *generator) unsound(n types.Node) {
	file := g.owner.Unit.File
	g.faults = append(g.faults, fmt.Errorf("%s:%d: this uses a declaration that does not compile", file.Name, file.Line(n.Range().Pos)))
}

func (g *generator) method(m *types.Method) {
	g.owner, g.stepping = m.Class, m.Class.Unit.User() && m.Decl != nil
	body := m.Body()
	if body == nil {
		g.faults = append(g.faults, fmt.Errorf("%s.%s has no body", m.Class.Name, m))
		return
	}
	if !g.sound(body.Block, m.Span) {
		return
	}
	if !m.Static() {
		g.declareThis()
	}
	if m.Name == types.Constructor {
		g.constructorParams(body.Params)
	} else {
		g.declareAll(body.Params)
		g.showCaptures()
	}
	g.finish(body.Block)
}

// finish writes the block that ends a method.
func (g *generator) finish(block *types.Block) {
	g.stmts(block.Stmts)
	if braced := len(block.Stmts) != 1 || block.Stmts[0].Range() != block.Span; braced {
		g.step(block.End - 1)
	}
	g.ReturnVoid()
	g.release(0)
}

// showCaptures loads the captured variables of a user's class, so that a debugger finds them among the others.
func (g *generator) showCaptures() {
	if g.stepping {
		for _, v := range g.class(g.owner).captures {
			g.declare(v, g.variable(v))
		}
	}
}

// constructorParams takes the parameters of a constructor, and stores those that the compiler added.
func (g *generator) constructorParams(params []*types.Var) {
	c := g.class(g.owner)
	outer := g.next
	if c.outer != nil {
		g.temp()
	}
	g.declareAll(params)
	g.declareAll(c.captures)
	if c.outer != nil {
		g.SetField(g.this, c.outer, outer)
	}
	for i, v := range c.captures {
		g.SetField(g.this, c.copies[i], g.registers[v])
	}
}

// delegate calls another constructor and then, if that is the superclass's, runs the initializers.
func (g *generator) delegate(s *types.Delegate) {
	g.step(s.Span.Pos)
	if s.Method.Class.Superclass() != nil { // the constructor of Object does nothing
		g.construct(g.this, &s.Invocation, s.Outer)
	}
	if s.Method.Class != g.owner {
		g.initializer(false)
	}
}

func (g *generator) initializer(static bool) {
	stepping := g.stepping
	g.stepping = g.owner.Unit.User()
	if block := g.owner.Initializer(static); g.sound(block.Stmts...) {
		g.stmts(block.Stmts)
	}
	g.stepping = stepping
}

func (g *generator) staticInitializer(c *types.Class) {
	g.owner = c
	g.initializer(true)
	g.ReturnVoid()
}

func (g *generator) bridge(b types.Bridge) {
	from, to := b.Overridden.Signature(), b.Target.Signature()
	args := []vm.Reg{g.temp()}
	for i, param := range to.Params {
		args = append(args, g.temp())
		g.narrow(args[i+1], from.Params[i], param)
	}
	result, target := g.temp(), g.Loader.method(b.Target)
	if slices.Equal(target.Params, erasedNames(from.Params)) {
		g.Call(result, target, args...)
	} else {
		g.CallVirtual(result, target, args...)
	}
	g.narrow(result, to.Result, from.Result)
	g.Return(result)
}

// narrow checks that r, which is sure to be an s, is a t.
func (g *generator) narrow(r vm.Reg, s, t types.Type) {
	if types.NeedsCast(s, t) {
		g.Cast(r, r, g.typeOf(t))
	}
}
