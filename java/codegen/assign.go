package codegen

import (
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// A place is a field or an array element whose operands have been evaluated.
type place struct {
	field         *vm.Field // nil for an element
	kind          vm.Kind
	object, index vm.Reg
}

// place evaluates the operands of a *types.FieldRef or a *types.Index, so that they outlast after.
func (g *generator) place(x types.Expr, after ...types.Expr) place {
	ref, ok := x.(*types.FieldRef)
	if !ok {
		index := x.(*types.Index)
		regs := g.values([]types.Expr{index.X, index.Index}, after...)
		return place{kind: kindOf(x), object: regs[0], index: regs[1]}
	}
	p := place{field: g.field(ref.Field)}
	if ref.Field.Static() {
		g.effect(ref.X)
	} else {
		p.object = g.values([]types.Expr{ref.X}, after...)[0]
	}
	return p
}

func (g *generator) load(p place, dst vm.Reg) {
	switch {
	case p.field == nil:
		g.Load(p.kind, dst, p.object, p.index)
	case p.field.Flags&vm.Static != 0:
		g.GetStatic(dst, p.field)
	default:
		g.GetField(dst, p.object, p.field)
	}
}

func (g *generator) store(p place, x vm.Reg) {
	switch {
	case p.field == nil:
		g.Store(p.kind, p.object, p.index, x)
	case p.field.Flags&vm.Static != 0:
		g.SetStatic(p.field, x)
	default:
		g.SetField(p.object, p.field, x)
	}
}

// assign makes an assignment and, if it is used, returns its value.
func (g *generator) assign(x *types.Assign, used bool) vm.Reg {
	g.walk.Enter()
	defer g.walk.Leave()
	if local, ok := x.X.(*types.Local); ok {
		r := g.registers[local.Var]
		result := r
		if x.Old != nil {
			if g.operands[x.Old] = r; used && x.Postfix {
				result = g.copyOf(r)
			}
		}
		g.into(x.Y, r)
		return result
	}
	p := g.place(x.X, x.Y)
	if x.Old != nil {
		g.operands[x.Old] = g.temp()
		g.load(p, g.operands[x.Old])
	}
	value := g.expr(x.Y)
	if g.store(p, value); x.Postfix {
		return g.operands[x.Old]
	}
	return value
}
