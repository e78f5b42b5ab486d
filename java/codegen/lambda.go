package codegen

import (
	"strconv"

	"github.com/mrplay/mrplay/java/types"
	"github.com/mrplay/mrplay/java/vm"
)

// A lambdaClass implements a functional interface for one lambda. The body of a user's lambda is a method
// of the enclosing class, as in Java, so that stack traces show it; any other runs in the interface's method.
type lambdaClass struct {
	*vm.Class
	lambda   *types.Lambda
	owner    *types.Class
	method   *vm.Method
	captures []*types.Var
	copies   []*vm.Field // by captures
	this     *vm.Field   // nil if it needs none
	shared   *vm.Field   // the only instance, if it captures nothing
}

func (g *generator) lambdaClass(x *types.Lambda) *lambdaClass {
	if c := g.lambdas[x]; c != nil {
		return c
	}
	owner := g.class(g.owner)
	simple := "$$Lambda$" + strconv.Itoa(g.owner.Unit.File.Line(x.Pos))
	for g.lambdaNames[owner.Name+simple] {
		simple += "_"
	}
	g.lambdaNames[owner.Name+simple] = true
	c := &lambdaClass{lambda: x, owner: g.owner, Class: &vm.Class{
		Name: owner.Name + simple, SimpleName: owner.SimpleName + simple, File: owner.File, Path: owner.Path,
		Flags: vm.Final | vm.Synthetic | vm.Hidden, User: owner.User,
	}}
	c.Source, g.lambdas[x] = c, c
	interfaces := []types.Type{x.Type()}
	if parts, ok := x.Type().(*types.Intersection); ok {
		interfaces = parts.Types
	}
	for _, t := range interfaces {
		if super := g.typeOf(t); super.Flags&vm.Interface != 0 {
			c.Interfaces = append(c.Interfaces, super)
		}
	}
	c.addFields()
	c.method = header(c.Class, x.Method, vm.Public|vm.Synthetic)
	g.bodies[c.method] = c.enter
	g.Program.Define(c.Class)
	return c
}

func (c *lambdaClass) addFields() {
	captures, needsThis := c.lambda.Captures()
	if c.captures = captures; c.lambda.Receiver != nil {
		c.captures = append(c.captures, c.lambda.Receiver.Var)
	}
	for _, v := range c.captures {
		c.copies = append(c.copies, addField(c.Class, "val$"+v.Name, v.Type, vm.Final|vm.Synthetic))
	}
	if needsThis {
		c.this = addField(c.Class, "this$0", c.owner.Type, vm.Final|vm.Synthetic)
	}
	if c.Fields == nil {
		c.shared = addField(c.Class, "shared", c.lambda.Type(), vm.Static|vm.Synthetic)
	}
}

// newLambda makes the object of a lambda in dst, which is no variable's.
func (g *generator) newLambda(x *types.Lambda, dst vm.Reg) {
	c := g.lambdaClass(x)
	if c.shared != nil {
		done := g.NewLabel()
		g.GetStatic(dst, c.shared)
		g.If(vm.Ne, vm.KindRef, dst, g.Null(), done)
		g.New(dst, c.Class)
		g.SetStatic(c.shared, dst)
		g.Bind(done)
		return
	}
	if r := x.Receiver; r != nil {
		g.registers[r.Var] = g.expr(r.Init)
		g.NullCheck(g.registers[r.Var])
	}
	g.New(dst, c.Class)
	for i, v := range c.captures {
		g.SetField(dst, c.copies[i], g.variable(v))
	}
	if c.this != nil {
		g.SetField(dst, c.this, g.this)
	}
}

// enter writes the interface's method.
func (c *lambdaClass) enter(g *generator) {
	x, self := c.lambda, g.temp()
	g.owner = c.owner
	g.declareAll(x.Params)
	for i, declared := range x.Method.Signature().Params {
		g.narrow(g.registers[x.Params[i]], declared, x.Params[i].Type)
	}
	var args []vm.Reg
	if c.this != nil {
		g.this = g.temp()
		g.GetField(g.this, self, c.this)
		args = append(args, g.this)
	}
	g.declareAll(c.captures)
	for i, v := range c.captures {
		g.GetField(g.registers[v], self, c.copies[i])
		args = append(args, g.registers[v])
	}
	if x.Name == "" {
		g.finish(x.Block)
		return
	}
	for _, v := range x.Params {
		args = append(args, g.registers[v])
	}
	g.Call(self, c.bodyMethod(g.Loader), args...)
	g.Return(self)
}

// bodyMethod returns a method of the enclosing class that takes the captured variables and the parameters.
func (c *lambdaClass) bodyMethod(l *Loader) *vm.Method {
	x := c.lambda
	params := append(c.captures[:len(c.captures):len(c.captures)], x.Params...)
	method := &vm.Method{
		Class: l.class(c.owner).Class, Name: x.Name, Result: c.method.Result, Flags: vm.Private | vm.Synthetic,
		Line: c.owner.Unit.File.Line(x.Pos),
	}
	for _, v := range params {
		method.Params = append(method.Params, types.ErasedName(v.Type))
	}
	if c.this == nil {
		method.Flags |= vm.Static
	}
	l.bodies[method] = func(g *generator) {
		if g.owner, g.stepping = c.owner, true; c.this != nil {
			g.declareThis()
		}
		g.declareAll(params)
		g.finish(x.Block)
	}
	return method
}
