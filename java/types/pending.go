package types

import "slices"

// The type of some expressions depends on where they stand (JLS 15.2). Such an expression is first checked
// as far as possible and left pending. Overload resolution asks whether it is compatible with each
// parameter; complete then infers the types of a whole nest of them at once, and builds their nodes.

// A pendingCall is a call of a generic method, or a diamond, whose type has inference variables.
type pendingCall struct {
	typed
	node       Expr // a *Call or a *New; nil for a Delegate
	invocation *Invocation
	instance
	args  []Expr
	early inference // what is pending in the lambdas that have been checked already
}

// A pendingCond is a conditional with a reference type.
type pendingCond struct{ Cond }

func isPending(x Expr) bool {
	switch x.(type) {
	case *pendingCall, *pendingCond, *pendingFunc:
		return true
	}
	return false
}

// A context says which conversions are allowed.
type context uint8

const (
	strict    context = iota
	loose             // boxing too
	assigning         // narrowing of constants too
)

// compatible reports whether x fits the type t, and bounds inference variables so that it does.
func (c *checker) compatible(x Expr, t Type, allowed context) bool {
	switch x := x.(type) {
	case *pendingFunc:
		return x.fits(t)
	case *pendingCond:
		c.walk.Enter()
		defer c.walk.Leave()
		return c.compatible(x.Then, t, allowed) && c.compatible(x.Else, t, allowed)
	}
	return c.convertible(x.Type(), t, allowed >= loose) || allowed == assigning && narrows(x, t)
}

// assign converts x to t as an assignment does.
func (c *checker) assign(x Expr, t Type) Expr {
	if !c.accepts(x, t) {
		return &bad{at(x, t)}
	}
	return c.complete(x, t)
}

// accepts is compatible for an assignment. It reports the fault if there is one.
func (c *checker) accepts(x Expr, t Type) bool {
	if c.attempt(func() bool { return c.compatible(x, t, assigning) }) {
		return true
	}
	if culprit := c.misfit(x, t); isPending(culprit) {
		c.errorf(culprit, idMismatch, "incompatible types: %s", c.whyNot(culprit, t))
	} else {
		c.mismatch(culprit, culprit.Type(), t)
	}
	c.discard(x)
	return false
}

// misfit returns the branch of x that does not fit t.
func (c *checker) misfit(x Expr, t Type) Expr {
	for {
		cond, ok := x.(*pendingCond)
		if !ok {
			return x
		}
		if x = cond.Then; c.trial(func() bool { return c.compatible(x, t, assigning) }) {
			x = cond.Else
		}
	}
}

// whyNot words why x does not fit t.
func (c *checker) whyNot(x Expr, t Type) string {
	x = c.misfit(x, t)
	if f, ok := x.(*pendingFunc); ok {
		return f.whyNot(t)
	}
	if v, ok := t.(*inferVar); ok && v.bounds[upperBound] != nil && v.bounds[exactBound] == nil {
		t = c.intersect(slices.Clone(v.bounds[upperBound]))
	}
	return cannotConvert(c.likelyType(x), t)
}

// likelyType returns the type to show for x in a message.
func (c *checker) likelyType(x Expr) Type {
	return rewrite(x.Type(), func(t Type) Type {
		if v, ok := solved(t).(*inferVar); ok {
			if lower := v.properBounds(lowerBound); lower != nil && v.bounds[exactBound] == nil {
				return c.lub(lower)
			}
		}
		return t
	})
}

// discard finishes checking operands that are of no more use, for the faults within them.
func (c *checker) discard(operands ...Expr) {
	for _, x := range operands {
		c.complete(x, Invalid)
	}
}

// standalone finishes checking an operand that has no target type.
func (c *checker) standalone(x Expr) Expr {
	switch x := x.(type) {
	case *pendingCall:
		return c.complete(x, nil)
	case *pendingCond:
		return c.joinBranches(x)
	case *pendingFunc:
		c.discard(x)
		return c.badf(x, idMisplaced, "a %s is not expected here", x.kind())
	}
	return x
}

// An inference is a nest of pending expressions whose types are inferred together.
type inference struct {
	*Universe
	vars    []Type
	waiting []*pendingFunc
}

// complete finishes checking x, which is compatible with t, and converts it. For a call t may be nil.
func (c *checker) complete(x Expr, t Type) Expr {
	if isPending(x) {
		s := &inference{Universe: c.Universe}
		s.adopt(x, t)
		for len(s.waiting) > 0 {
			i := max(slices.IndexFunc(s.waiting, s.ready), 0)
			f := s.waiting[i]
			s.waiting = slices.Delete(s.waiting, i, i+1)
			f.check(s)
		}
		for _, v := range s.vars {
			c.solve(v)
		}
	}
	return c.build(x, t)
}

// adopt makes x, whose target is t, a part of s.
func (s *inference) adopt(x Expr, t Type) {
	s.walk.Enter()
	switch x := x.(type) {
	case *pendingCall:
		s.vars, s.waiting = append(append(s.vars, x.vars...), x.early.vars...), append(s.waiting, x.early.waiting...)
		for i, arg := range x.args {
			if t == Invalid && !all(x.vars, isProper) {
				s.adopt(arg, Invalid)
			} else {
				s.adopt(arg, x.param(i))
			}
		}
	case *pendingCond:
		s.adopt(x.Then, t)
		s.adopt(x.Else, t)
	case *pendingFunc:
		if x.node == nil {
			x.target, s.waiting = t, append(s.waiting, x)
			x.constrainEarly()
		}
	}
	s.walk.Leave()
}

// ready reports whether no other function that waits could tell more about the parameters of f.
func (s *inference) ready(f *pendingFunc) bool {
	if len(s.waiting) == 1 {
		return true
	}
	inputs, _ := f.openVars()
	inputs = dependencies(slices.DeleteFunc(inputs, func(v *inferVar) bool { return v.properBounds(exactBound) != nil }))
	return inputs == nil || all(s.waiting, func(other *pendingFunc) bool {
		_, outputs := other.openVars()
		return other == f || !slices.ContainsFunc(outputs, func(v *inferVar) bool { return slices.Contains(inputs, v) })
	})
}

// build makes the node for x, whose inference variables are solved, and converts it to t unless that is nil.
func (c *checker) build(x Expr, t Type) Expr {
	c.walk.Enter()
	defer c.walk.Leave()
	t = c.solve(t)
	switch p := x.(type) {
	case *pendingCall:
		x = c.buildCall(p)
	case *pendingCond:
		x = foldCond(&Cond{at(p, t), p.Cond.Cond, c.build(p.Then, t), c.build(p.Else, t)})
	case *pendingFunc:
		x = p.build()
	}
	if t == nil || x == nil {
		return x
	}
	return c.convert(x, t)
}

func (c *checker) buildCall(p *pendingCall) Expr {
	args := make([]Expr, len(p.args), len(p.args)+1)
	for i, arg := range p.args {
		args[i] = c.build(arg, p.param(i))
	}
	if last := len(p.params) - 1; p.spread {
		rest := &NewArray{typed: at(p, Erasure(c.solve(p.params[last]))), Elems: slices.Clone(args[last:])}
		args = append(args[:last], rest)
	}
	// The declared type is what the callee relies on, and an inferred intersection may erase to another.
	for i, declared := range p.invocation.Method.Signature().Params {
		args[i] = c.convert(args[i], declared)
	}
	p.invocation.Args, p.invocation.throws = args, mapped(p.throws, c.thrownType)
	t := c.solve(p.typ)
	if p.unchecked {
		t = Erasure(t)
	}
	switch node := p.node.(type) {
	case *Call:
		node.typ = c.capture(bounded(t))
	case *New:
		node.typ = bounded(t)
	}
	return p.node
}

// thrownType solves a type in a throws clause. What a lambda throws is not inferred, so a variable that
// only a lambda could have bounded gives Invalid: anything may be caught, and nothing need be.
func (c *checker) thrownType(t Type) Type {
	if v, ok := t.(*inferVar); ok && v.fromLambda {
		return Invalid
	}
	return c.solve(t)
}
