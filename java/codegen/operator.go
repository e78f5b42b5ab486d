package codegen

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

var operators = [...]vm.Op{
	syntax.Add: vm.Add, syntax.Sub: vm.Sub, syntax.Mul: vm.Mul, syntax.Div: vm.Div, syntax.Rem: vm.Rem, syntax.And: vm.And,
	syntax.Or: vm.Or, syntax.Xor: vm.Xor, syntax.Shl: vm.Shl, syntax.Shr: vm.Shr, syntax.Ushr: vm.Ushr,
}

var comparisons = [...]vm.Cond{
	syntax.Eq: vm.Eq, syntax.Ne: vm.Ne, syntax.Lt: vm.Lt, syntax.Le: vm.Le, syntax.Gt: vm.Gt, syntax.Ge: vm.Ge,
}

func (g *generator) unary(x *types.Unary, dst vm.Reg) {
	switch r := g.first(x.X, dst); x.Op {
	case syntax.Sub:
		g.Negate(kindOf(x), dst, r)
	case syntax.Not:
		g.Binary(vm.Xor, vm.KindBoolean, dst, r, g.Const(vm.Bool(true)))
	default:
		g.Binary(vm.Xor, kindOf(x), dst, r, g.Const(vm.Int(-1)))
	}
}

func (g *generator) binary(x *types.Binary, dst vm.Reg) {
	if x.Op < syntax.Add {
		set := func(b bool) func() { return func() { g.Move(dst, g.Const(vm.Bool(b))) } }
		g.choose(x, set(true), set(false))
		return
	}
	regs := g.valuesFor(dst, x.X, x.Y)
	if x.Op == syntax.Div || x.Op == syntax.Rem {
		g.line(x.OpPos)
	}
	g.Binary(operators[x.Op], kindOf(x), dst, regs[0], regs[1])
}

// choose runs then if cond holds, and otherwise the other, which may be nil.
func (g *generator) choose(cond types.Expr, then, otherwise func()) {
	skip := g.NewLabel()
	g.branch(cond, false, skip)
	if then(); otherwise != nil {
		done := g.NewLabel()
		g.Jump(done)
		g.Bind(skip)
		otherwise()
		skip = done
	}
	g.Bind(skip)
}

// branch jumps to target if the boolean x is want.
func (g *generator) branch(x types.Expr, want bool, target vm.Label) {
	g.walk.Enter()
	defer g.walk.Leave()
	defer func(mark vm.Reg) { g.next = mark }(g.next)
	switch x := x.(type) {
	case *types.Const:
		if x.Num.Bool() == want {
			g.Jump(target)
		}
		return
	case *types.Unary:
		g.branch(x.X, !want, target)
		return
	case *types.Binary:
		if x.Op == syntax.AndAnd || x.Op == syntax.OrOr {
			g.shortCircuit(x, want, target)
			return
		}
		if x.Op < syntax.Add {
			cond := comparisons[x.Op]
			if !want {
				cond = cond.Not()
			}
			left, right := g.pair(x.X, x.Y)
			g.If(cond, kindOf(x.X), left, right, target)
			return
		}
	}
	g.IfBool(g.expr(x), want, target)
}

func (g *generator) shortCircuit(x *types.Binary, want bool, target vm.Label) {
	decisive, done := x.Op == syntax.OrOr, g.NewLabel()
	if decisive == want {
		g.branch(x.X, decisive, target)
	} else {
		g.branch(x.X, decisive, done)
	}
	g.branch(x.Y, want, target)
	g.Bind(done)
}

// maxParts is how many operands one concatenation takes.
const maxParts = 64

// concat joins parts. An object is turned to text before any later part runs code, which might change it.
func (g *generator) concat(parts []types.Expr, dst vm.Reg) {
	var joined []vm.Part
	for start := g.next; ; {
		n := min(len(parts), maxParts)
		if i := slices.IndexFunc(parts[:n], isMutable); i >= 0 {
			if j := slices.IndexFunc(parts[i+1:n], runsCode); j >= 0 {
				n = i + 1 + j
			}
		}
		for i, r := range g.values(parts[:n]) {
			joined = append(joined, vm.Part{Reg: r, Kind: kindOf(parts[i])})
		}
		if parts = parts[n:]; len(parts) == 0 {
			g.Concat(dst, joined)
			return
		}
		g.next = start
		g.Concat(g.temp(), joined)
		joined = []vm.Part{{Reg: start, Kind: vm.KindRef}}
	}
}

func isMutable(x types.Expr) bool { return !types.IsValue(x.Type()) }

func runsCode(x types.Expr) (found bool) {
	types.Inspect(x, func(n types.Node) bool {
		switch n.(type) {
		case *types.Call, *types.New, *types.Assign, *types.FieldRef:
			found = true
		}
		return !found
	})
	return found
}
