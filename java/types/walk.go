package types

import (
	"slices"

	"github.com/mrplay/mrplay/java/syntax"
)

// Inspect calls visit for n and, while it returns true, for the nodes below, in the order in which they run.
// It enters lambdas, but not the bodies of classes.
func Inspect(n Node, visit func(Node) bool) {
	var depth syntax.Depth
	var walk func(Node)
	walk = func(n Node) {
		if visit(n) {
			depth.Enter()
			children(n, walk)
			depth.Leave()
		}
	}
	walk(n)
}

func each[N Node](f func(Node), nodes ...N) {
	for _, n := range nodes {
		if Node(n) != nil {
			f(n)
		}
	}
}

// children calls f for each node directly below n.
func children(n Node, f func(Node)) {
	switch n := n.(type) {
	case *FieldRef:
		each(f, n.X)
	case *Index:
		each(f, n.X, n.Index)
	case *Length:
		f(n.X)
	case *Call:
		each(f, n.X)
		each(f, n.Args...)
	case *New:
		each(f, n.Outer)
		each(f, n.Args...)
	case *NewArray:
		each(f, n.Dims...)
		each(f, n.Elems...)
	case *Unary:
		f(n.X)
	case *Binary:
		each(f, n.X, n.Y)
	case *Concat:
		each(f, n.Parts...)
	case *Cond:
		each(f, n.Cond, n.Then, n.Else)
	case *Assign:
		each(f, n.X, n.Y)
	case *Convert:
		f(n.X)
	case *InstanceOf:
		f(n.X)
	case *Lambda:
		if n.Receiver != nil {
			f(n.Receiver)
		}
		f(n.Block)
	default:
		statementChildren(n, f)
	}
}

func statementChildren(n Node, f func(Node)) {
	switch n := n.(type) {
	case *Block:
		each(f, n.Stmts...)
	case *Decl:
		each(f, n.Init)
	case *Eval:
		f(n.X)
	case *Delegate:
		each(f, n.Outer)
		each(f, n.Args...)
	case *If:
		each[Node](f, n.Cond, n.Then, n.Else)
	case *Loop:
		each(f, n.Init...)
		each[Node](f, n.Cond, n.Body)
		each(f, n.Update...)
	case *ForEach:
		each[Node](f, n.X, n.Next, n.Body)
	case *Labeled:
		f(n.Body)
	case *Switch:
		f(n.X)
		for _, c := range n.Cases {
			each(f, c.Body...)
		}
	case *Return:
		each(f, n.X)
	case *Throw:
		f(n.X)
	case *Assert:
		each(f, n.Cond, n.Message)
	case *Sync:
		each[Node](f, n.X, n.Body)
	case *Using:
		each[Node](f, n.Resource, n.Body, n.Close)
	case *Try:
		f(n.Body)
		each(f, n.Catches...)
		if n.Finally != nil {
			f(n.Finally)
		}
	case *Catch:
		f(n.Body)
	}
}

// freeNames is what a lambda or a class inside a body takes from around it.
type freeNames struct {
	within  syntax.Span
	vars    []*Var
	classes []*Class // that it instantiates or extends, and so must pass their variables to
	this    bool
}

func contains(outer, inner syntax.Span) bool { return outer.Pos <= inner.Pos && inner.End <= outer.End }

func appendNew[T comparable](list []T, items ...T) []T {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

func (free *freeNames) addVars(vars ...*Var) {
	for _, v := range vars {
		if !contains(free.within, v.Span) {
			free.vars = appendNew(free.vars, v)
		}
	}
}

func (free *freeNames) add(root Node) {
	Inspect(root, func(n Node) bool {
		switch n := n.(type) {
		case *Local:
			free.addVars(n.Var)
		case *This:
			free.this = true
		case *New:
			free.classes = appendNew(free.classes, n.Method.Class)
		case *Delegate:
			free.classes = appendNew(free.classes, n.Method.Class)
		}
		return true
	})
}

// captures returns the variables that free uses itself or must pass on.
func (free *freeNames) captures() []*Var {
	whole := freeNames{within: free.within, vars: slices.Clone(free.vars), classes: slices.Clone(free.classes)}
	for i := 0; i < len(whole.classes); i++ {
		if class := whole.classes[i]; class.inBody() {
			whole.addVars(class.freeNames().vars...)
			whole.classes = appendNew(whole.classes, class.freeNames().classes...)
		}
	}
	return whole.vars
}

// inBody reports whether c is a local class or is declared within one.
func (c *Class) inBody() bool { return c.Local || c.Outer != nil && c.Outer.inBody() }

func (c *Class) freeNames() *freeNames {
	if c.free == nil {
		c.free = &freeNames{within: c.Decl.Span, classes: slices.Clone(c.Nested)}
		for _, block := range c.Code() {
			c.free.add(block)
		}
	}
	return c.free
}

// Code returns the blocks of c's initializers and methods.
func (c *Class) Code() []*Block {
	blocks := []*Block{c.Initializer(true), c.Initializer(false)}
	for _, m := range c.Methods() {
		if body := m.Body(); body != nil {
			blocks = append(blocks, body.Block)
		}
	}
	return blocks
}

// Captures returns the variables from outside c that its instances keep copies of.
func (c *Class) Captures() []*Var {
	if !c.inBody() {
		return nil
	}
	return c.freeNames().captures()
}

// Captures returns the variables from outside l that it keeps copies of, and whether it needs this.
// The variable of Receiver is not among them.
func (l *Lambda) Captures() (vars []*Var, this bool) {
	if l.free == nil {
		l.free = &freeNames{within: l.Span}
		l.free.add(l.Block)
	}
	return l.free.captures(), l.free.this
}
