package codegen

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

func kindOf(x types.Expr) vm.Kind { return types.KindOf(x.Type()) }

// expr returns an operand that holds x: a constant, a variable's own register, or one newly taken.
func (g *generator) expr(x types.Expr) vm.Reg {
	switch x := x.(type) {
	case *types.Const:
		if kindOf(x) == vm.KindRef && x.Type() != types.Null {
			return g.String(syntax.Chars(x.Str))
		}
		return g.Const(x.Num)
	case *types.Local:
		return g.variable(x.Var)
	case *types.This:
		return g.instance(x.Class)
	case *types.Operand:
		return g.operands[x]
	case *types.Assign:
		return g.assign(x, true)
	case *types.Convert:
		if isFree(x) {
			g.walk.Enter()
			defer g.walk.Leave()
			return g.expr(x.X)
		}
	}
	r := g.temp()
	g.into(x, r)
	return r
}

// isFree reports whether a conversion leaves the register as it is.
func isFree(x *types.Convert) bool {
	from, to := kindOf(x.X), kindOf(x)
	return from == to && !x.Checked || from < to && (to == vm.KindInt || to == vm.KindLong)
}

// variable returns a register that holds v, which may be captured by the class in hand.
func (g *generator) variable(v *types.Var) vm.Reg {
	r, ok := g.registers[v]
	if !ok {
		c := g.class(g.owner)
		r = g.temp()
		g.GetField(r, g.this, c.copies[slices.Index(c.captures, v)])
	}
	return r
}

// instance returns a register that holds the instance of an enclosing class.
func (g *generator) instance(of *types.Class) vm.Reg {
	if of == g.owner {
		return g.this
	}
	from, r := g.this, g.temp()
	for c := g.owner; c != of; c, from = c.Outer, r {
		g.GetField(r, from, g.class(c).outer)
	}
	return r
}

// values evaluates expressions in order. A variable is copied if what follows, or after, may assign to it.
func (g *generator) values(list []types.Expr, after ...types.Expr) []vm.Reg {
	regs := make([]vm.Reg, len(list))
	for i, x := range list {
		r := g.expr(x)
		changes := func(later types.Expr) bool { return g.assigns(later, r) }
		if !isThis(x) && g.holdsVariable(r) && (slices.ContainsFunc(list[i+1:], changes) || slices.ContainsFunc(after, changes)) {
			r = g.copyOf(r)
		}
		regs[i] = r
	}
	return regs
}

func isThis(x types.Expr) bool {
	_, ok := x.(*types.This)
	return ok
}

func (g *generator) pair(x, y types.Expr) (vm.Reg, vm.Reg) {
	regs := g.values([]types.Expr{x, y})
	return regs[0], regs[1]
}

func (g *generator) copyOf(r vm.Reg) vm.Reg {
	copied := g.temp()
	g.Move(copied, r)
	return copied
}

// assigns reports whether x assigns to the variable in r.
func (g *generator) assigns(x types.Expr, r vm.Reg) (found bool) {
	types.Inspect(x, func(n types.Node) bool {
		if assign, ok := n.(*types.Assign); ok {
			if local, ok := assign.X.(*types.Local); ok && g.registers[local.Var] == r {
				found = true
			}
		}
		_, isLambda := n.(*types.Lambda)
		return !found && !isLambda
	})
	return found
}

// effect evaluates x, if there is one, and drops its value.
func (g *generator) effect(x types.Expr) {
	mark := g.next
	switch x := x.(type) {
	case nil:
	case *types.Assign:
		g.assign(x, false)
	case *types.Call:
		g.call(x, vm.Discard)
	default:
		g.expr(x)
	}
	g.next = mark
}

// into evaluates x into dst. If that is a variable's, it is written last.
func (g *generator) into(x types.Expr, dst vm.Reg) {
	g.walk.Enter()
	mark := g.next
	switch x := x.(type) {
	case *types.Const, *types.Local, *types.This, *types.Operand, *types.Assign:
		g.Move(dst, g.expr(x))
	case *types.New, *types.NewArray, *types.Lambda:
		if g.holdsVariable(dst) {
			g.Move(dst, g.expr(x))
		} else {
			g.allocate(x, dst)
		}
	case *types.FieldRef:
		g.load(g.place(x), dst)
	case *types.Index:
		g.load(g.place(x), dst)
	case *types.Length:
		g.Length(dst, g.first(x.X, dst))
	case *types.Call:
		g.call(x, dst)
	case *types.Unary:
		g.unary(x, dst)
	case *types.Binary:
		g.binary(x, dst)
	case *types.Concat:
		g.concat(x.Parts, dst)
	case *types.Cond:
		g.choose(x.Cond, func() { g.into(x.Then, dst) }, func() { g.into(x.Else, dst) })
	case *types.Convert:
		g.convert(x, dst)
	case *types.InstanceOf:
		g.InstanceOf(dst, g.first(x.X, dst), g.typeOf(x.Of))
	case *types.ClassLit:
		g.ClassLiteral(dst, g.typeOf(x.Of))
	default:
		g.unsound(x)
	}
	g.next = mark
	g.walk.Leave()
}

// first is expr for the first operand of what goes into dst. It uses dst itself where that is free,
// so that a long chain needs no more registers than a short one.
func (g *generator) first(x types.Expr, dst vm.Reg) vm.Reg {
	if dst == vm.Discard || g.holdsVariable(dst) || !isComputed(x) {
		return g.expr(x)
	}
	g.into(x, dst)
	return dst
}

// isComputed reports whether x needs a register of its own.
func isComputed(x types.Expr) bool {
	for {
		switch y := x.(type) {
		case *types.Const, *types.Local, *types.This, *types.Operand, *types.Assign:
			return false
		case *types.Convert:
			if isFree(y) {
				x = y.X
				continue
			}
		}
		return true
	}
}

// valuesFor is values for the operands of what goes into dst.
func (g *generator) valuesFor(dst vm.Reg, list ...types.Expr) []vm.Reg {
	if len(list) == 0 || !isComputed(list[0]) {
		return g.values(list)
	}
	return append([]vm.Reg{g.first(list[0], dst)}, g.values(list[1:])...)
}

func (g *generator) convert(x *types.Convert, dst vm.Reg) {
	if isFree(x) {
		g.into(x.X, dst)
		return
	}
	from, to, r := kindOf(x.X), kindOf(x), g.first(x.X, dst)
	switch {
	case x.Checked:
		g.Cast(dst, r, g.typeOf(x.Type()))
	case to == vm.KindRef:
		g.Box(from, dst, r)
	case from == vm.KindRef:
		g.Unbox(dst, r)
	default:
		g.Convert(from, to, dst, r)
	}
}

func (g *generator) call(x *types.Call, dst vm.Reg) {
	method, operands := g.Loader.method(x.Method), x.Args
	if x.Method.Static() {
		g.effect(x.X)
	} else {
		operands = append([]types.Expr{x.X}, x.Args...)
	}
	args := g.valuesFor(dst, operands...)
	if g.line(x.Pos); x.Method.Static() || x.Super {
		g.Call(dst, method, args...)
	} else {
		g.CallVirtual(dst, method, args...)
	}
}

// allocate makes an object in dst, which is no variable's.
func (g *generator) allocate(x types.Expr, dst vm.Reg) {
	switch x := x.(type) {
	case *types.Lambda:
		g.newLambda(x, dst)
	case *types.New:
		g.New(dst, g.class(x.Method.Class).Class)
		g.construct(dst, &x.Invocation, x.Outer)
	case *types.NewArray:
		if x.Dims != nil {
			g.NewArray(dst, g.typeOf(x.Type()), g.values(x.Dims)...)
			return
		}
		array := g.typeOf(x.Type())
		g.NewArray(dst, array, g.Const(vm.Int(len(x.Elems))))
		for i, elem := range x.Elems {
			mark := g.next
			g.Store(array.Elem.Kind, dst, g.Const(vm.Int(i)), g.expr(elem))
			g.next = mark
		}
	}
}

// construct runs a constructor on object.
func (g *generator) construct(object vm.Reg, call *types.Invocation, outer types.Expr) {
	mark, args := g.next, []vm.Reg{object}
	if outer != nil {
		if args = append(args, g.values([]types.Expr{outer}, call.Args...)...); !isThis(outer) {
			g.NullCheck(args[1])
		}
	}
	args = append(args, g.values(call.Args)...)
	for _, v := range g.class(call.Method.Class).captures {
		args = append(args, g.variable(v))
	}
	g.Call(vm.Discard, g.Loader.method(call.Method), args...)
	g.next = mark
}
