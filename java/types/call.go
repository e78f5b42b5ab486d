package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

func (c *checker) request(typeArgs []*syntax.Type, args []syntax.Expr) request {
	return request{mapped(typeArgs, c.typeArg), mapped(args, c.operand)}
}

func isDelegation(e *syntax.CallExpr) bool { return e.Name.Text == "this" || e.Name.Text == "super" }

func (c *checker) call(e *syntax.CallExpr) Expr {
	// As in javac the arguments come first, which decides the numbers of anonymous classes.
	r := c.request(e.TypeArgs, e.Args)
	switch {
	case isDelegation(e):
		c.discard(r.args...)
		return c.badf(e, idMisplaced, "a call to %s must be the first statement in a constructor", e.Name.Text)
	case e.X == nil:
		return c.unqualifiedCall(e, r)
	}
	owner := c.qualifier(e.X)
	if array := c.arrayType(owner.site()); array != nil && owner.value != nil && e.Name.Text == "clone" && len(r.args) == 0 {
		return c.cloneArray(e, owner.value, array)
	}
	list := c.candidates(owner.site(), e.Name.Text)
	if list == nil {
		c.unknownMember(e.Name, "method", owner.site())
		c.discard(r.args...)
		return invalid(e)
	}
	chosen := c.resolve(e.Name, list, owner.receiverType(), r)
	if chosen == nil {
		return invalid(e)
	}
	return c.callOn(e, e.Name, owner, chosen, r)
}

func (c *checker) cloneArray(n Node, x Expr, array *Array) Expr {
	clone := Invocation{Method: ClassOf(c.object()).MethodsNamed("clone")[0], Pos: n.Range().Pos}
	return c.convert(&Call{typed: at(n, array), Invocation: clone, X: c.convert(x, array), Super: true}, array)
}

func (c *checker) unqualifiedCall(e *syntax.CallExpr, r request) Expr {
	name := e.Name.Text
	var list []candidate
	instance := func() Expr { return nil }
	for scope, static := range c.outward {
		class := scope.class
		found := c.candidates(class.Type, name)
		if slices.ContainsFunc(found, func(k candidate) bool { return class.inherits(k.method.Class, k.method.Flags) }) {
			list, instance = found, func() Expr { return c.instance(e.Name, scope, static, "method "+name) }
			break
		}
	}
	if list == nil {
		list = c.importedMethods(name)
	}
	if list == nil {
		c.unknownMethod(e.Name)
		c.discard(r.args...)
		return invalid(e)
	}
	chosen := c.resolve(e.Name, list, nil, r)
	if chosen == nil {
		return invalid(e)
	}
	owner := meaning{typ: chosen.method.Class.raw}
	if !chosen.method.Static() {
		owner = meaning{value: instance()}
	}
	return c.callOn(e, e.Name, owner, chosen, r)
}

func (c *checker) importedMethods(name string) (list []candidate) {
	for class := range c.staticImports(name) {
		for _, m := range class.memberMethods(name) {
			if m.Static() {
				class.Unit.reach()
				list = appendNew(list, candidate{method: m})
			}
		}
	}
	return list
}

func (c *checker) unknownMethod(name syntax.Name) {
	if list := c.class.memberMethods(name.Text); len(list) > 0 {
		c.errorf(name, idAccess, "%s of %s is not accessible here", list[0], list[0].Class)
	} else {
		c.unknownName(name, "method")
	}
}

// callOn makes the call of a chosen method of owner.
func (c *checker) callOn(n, name Node, owner meaning, chosen *choice, r request) Expr {
	m := chosen.method
	call := &Call{typed: at(n, Invalid), X: owner.value, Super: owner.value != nil && owner.typ != nil}
	switch {
	case m.Static():
		if m.Class.IsInterface() && owner.value != nil {
			c.errorf(name, idStatic, "the static method %s is called on its interface, %s, not on an object", m, m.Class)
		}
	case owner.value == nil:
		c.discard(r.args...)
		return c.badf(name, idStatic, "non-static method %s cannot be referenced from a static context", m)
	case call.Super && m.Abstract():
		c.errorf(name, idAbstract, "abstract method %s in %s cannot be called directly", m, m.Class)
	default:
		call.X = c.receiver(call.X, m.Class)
	}
	call.Pos = name.Range().End
	p := c.invoke(n, call, &call.Invocation, chosen, r)
	if m.Name == "getClass" && len(r.args) == 0 && m.Class.Name == objectName {
		p.typ = c.classOf(&Wildcard{Upper: Erasure(owner.site())})
	}
	return c.settled(p)
}

// invoke passes the arguments to the chosen method for good.
func (c *checker) invoke(n Node, node Expr, invocation *Invocation, chosen *choice, r request) *pendingCall {
	in, _ := c.apply(chosen.candidate, chosen.phase, r)
	invocation.Method = chosen.method
	return &pendingCall{typed: at(n, c.capture(in.result)), node: node, invocation: invocation, instance: in, args: r.args}
}

// settled completes a call whose type does not depend on its target.
func (c *checker) settled(p *pendingCall) Expr {
	if p.vars == nil || p.unchecked || isProper(p.typ) {
		return c.complete(p, nil)
	}
	// What a function without inferred parameters gives is known now, and counts in choosing the method around.
	for i, arg := range p.args {
		if f, ok := arg.(*pendingFunc); ok && f.functionFor(p.param(i)) != nil {
			if f.target = p.param(i); f.explicit() {
				p.early.Universe = c.Universe
				f.check(&p.early)
			} else {
				f.constrainEarly()
			}
		}
	}
	return p
}
