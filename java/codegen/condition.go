package codegen

import (
	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// Condition returns a static method that evaluates c, and the names of the variables that it takes,
// of which the first may be this.
func (l *Loader) Condition(c types.Condition) (method *vm.Method, names []string) {
	defer l.lock()()
	vars, needsThis := c.Test.Captures()
	method = &vm.Method{Class: l.class(c.Class).Class, Name: "condition", Result: "boolean", Flags: vm.Static | vm.Synthetic | vm.Hidden}
	if needsThis {
		names, method.Params = []string{"this"}, []string{c.Class.Name}
	}
	for _, v := range vars {
		names, method.Params = append(names, v.Name), append(method.Params, types.ErasedName(v.Type))
	}
	l.bodies[method] = func(g *generator) {
		if g.owner = c.Class; needsThis {
			g.declareThis()
		}
		g.declareAll(vars)
		g.finish(c.Test.Block)
	}
	return method, names
}
